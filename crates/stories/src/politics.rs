//! Petitions, campaigns, counts, and the aims of careers and scenarios, in words.

mod aims;
mod count;
mod press;
mod requests;

use kinstead_sim::politics::{Nominee, Politician};
use kinstead_sim::{PersonId, World};

pub use self::aims::{Progress, describe_tool};
pub use self::count::{CommonReason, Count, describe_ballot};
pub(crate) use self::press::{agreeing, town_hall_column};
pub use self::requests::ToldRequest;
use crate::Prose;

/// "You", or a name that is a link.
pub fn nominee_name(world: &World, nominee: &Nominee) -> Prose {
    politician_name(world, nominee.politician, nominee.person)
}

/// Who is in charge, and when that will next be put to the vote.
pub fn describe_office(world: &World) -> Prose {
    let who = match world.mayor() {
        Some(Politician::Player) => match world.politics().players_person {
            Some(person) => Prose::new("You are mayor, as ").person(world, person).text("."),
            None => Prose::new("You are mayor."),
        },
        Some(Politician::Resident(mayor)) => {
            Prose::default().person(world, mayor).text(" is mayor.")
        }
        None => Prose::new("There is no mayor, and the council is in charge."),
    };
    who.text(format!(" The next election is on {}.", world.election_day().date()))
}

fn politician_name(world: &World, politician: Politician, person: Option<PersonId>) -> Prose {
    match (politician, person) {
        (Politician::Resident(person), _) => Prose::default().person(world, person),
        (Politician::Player, Some(person)) => Prose::default().person(world, person).text(" (you)"),
        (Politician::Player, None) => Prose::new("you"),
    }
}
