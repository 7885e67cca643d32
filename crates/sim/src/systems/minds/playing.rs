//! Whose household the player decides for.

use kinstead_foundation::{PersonId, Seq};
use kinstead_genealogy::{Means, Party};
use kinstead_state::{Clothes, PersonRef, State};

use crate::Refusal;
use crate::consequence::{Consequence, Destination, Movers};
use crate::town::{Town, system};

system!(Playing changes minds, dynasty);

/// Any resident can be played, and so can the grown heirs of whoever was played before.
pub(crate) fn check(state: &State, person: PersonId) -> Result<(), Refusal> {
    let is_an_heir = || state.played_so_far().any(|it| state.heirs(it).contains(&person));
    match state.households().is_resident(person) || is_an_heir() {
        true => Ok(()),
        false => Err(Refusal::NoHeir),
    }
}

pub(crate) fn take_up(town: &mut Town<Playing>, person: Option<PersonId>) -> Seq {
    let act = town.note(town.act(town.content.kinds.began_playing, person.as_slice()));
    town.edit().minds.played = person;
    if let Some(heir) = person.filter(|it| !town.households().is_resident(*it)) {
        let party = Party::from_vec(town.family_elsewhere(heir));
        let to = town
            .home_for_a_new_family(Means::Usual)
            .map_or(Destination::Homeless, Destination::Dwelling);
        town.queue(Consequence::moving(Movers::Party(party), to, act));
    }
    act
}

/// The household stays played when one of it dies or leaves, for as long as anyone is left in it.
pub(crate) fn pass_on(town: &mut Town<Playing>, gone: PersonId) {
    if town.minds().played == Some(gone) {
        let others = town.households().members_with(gone).iter().copied().filter(|it| *it != gone);
        let next = others.min_by_key(|it| town.people()[*it].born);
        town.edit().minds.played = next;
    }
}

/// Finds someone of the played household.
pub(crate) fn find_played(state: &State, who: &PersonRef) -> Result<PersonId, Refusal> {
    Some(state.find_resident(who)?).filter(|it| state.is_played(*it)).ok_or(Refusal::NotPlayed)
}

pub(crate) fn dress(town: &mut Town<Playing>, person: PersonId, clothes: Clothes) -> Seq {
    town.edit().dynasty.clothes.insert(person, clothes);
    town.note(town.act(town.content.kinds.dressed, &[person]))
}
