//! What someone is doing this minute.

use kinstead_sim::{Errand, Mode, PersonId, Trip, Whereabouts, World};

use crate::Prose;

/// None for anyone who is not a resident.
pub fn doing(world: &World, person: PersonId) -> Option<Prose> {
    let Some(home) = world.households().of(person)?.home else {
        return Some(Prose::new("Without a home"));
    };
    let at = |text: &str, building| Prose::new(text).building(world, building);
    let laid_up = world.is_in_state(person, |state| state.housebound);
    let cut_off = world.workplace(person).is_some() && world.commute(person).is_none();
    Some(match world.whereabouts(person)? {
        Whereabouts::Asleep => at("Asleep at ", home),
        Whereabouts::AtHome if laid_up => at("Resting in bed at ", home),
        Whereabouts::AtHome if cut_off => at("With no road to work, stuck at ", home),
        Whereabouts::AtHome => at("At home at ", home),
        Whereabouts::Out(place, Errand::Work) => at("Working at ", place),
        Whereabouts::Out(place, Errand::School) => at("In class at ", place),
        Whereabouts::Out(place, Errand::Nursery) => at("In the nursery at ", place),
        Whereabouts::Out(place, Errand::Outing) => at("Visiting ", place),
        Whereabouts::OutOfTown => Prose::new("Away at work, out of town"),
        Whereabouts::Travelling(Trip { away, errand, homeward, mode, arrives, .. }) => {
            let going = match mode {
                Mode::Walk => "Walking",
                Mode::Cycle => "Cycling",
                Mode::Drive => "Driving",
                Mode::Taken => "Being taken",
            };
            let way = match (homeward, errand) {
                (true, _) => "home from",
                (false, Errand::Work) => "to work at",
                (false, _) => "to",
            };
            at(&format!("{going} {way} "), away).text(format!(", due at {}", arrives.clock()))
        }
    })
}
