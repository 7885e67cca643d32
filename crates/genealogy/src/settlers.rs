//! Drawing the households that a new town begins with.

use std::collections::BTreeSet;

use kinstead_foundation::{Dice, Minute, PersonId};

use crate::{Demography, Elsewhere, People};

/// The search ends once this many consecutive households have been the wrong size.
const MOST_REFUSED: usize = 300;
/// The last household may overshoot the headcount by one part in this many.
const OVERSHOOT: usize = 20;

/// What a new town has room for.
#[derive(Clone, Copy, Debug)]
pub struct TownCapacity {
    pub people: usize,
    /// The number of dwellings, or 0 if they are yet to be built to fit whoever comes.
    pub dwellings: usize,
}

impl Elsewhere {
    /// Takes households away until they fill an empty town, those with a `favoured` head first.
    /// Where the dwellings stand already, it takes only households that are large enough for
    /// everyone to fit into them.
    pub fn take_settlers(
        &mut self,
        people: &People,
        demography: &Demography,
        now: Minute,
        dice: &mut Dice,
        room: TownCapacity,
        favoured: impl Fn(PersonId) -> bool,
    ) -> Vec<Vec<PersonId>> {
        let mut households = Vec::new();
        let mut taken = BTreeSet::new();
        for anyone in [false, true] {
            let mut refused = 0;
            while taken.len() < room.people
                && refused < MOST_REFUSED
                && (room.dwellings == 0 || households.len() < room.dwellings)
                && let Some(party) = self.draw_household(
                    people,
                    demography,
                    now,
                    dice,
                    |it| taken.contains(&it),
                    |it| anyone || favoured(it),
                )
            {
                let empty = room.dwellings.saturating_sub(households.len());
                let least = (room.people - taken.len()).checked_div(empty).unwrap_or(0);
                let most = room.people + room.people / OVERSHOOT - taken.len();
                if !(least..=most).contains(&party.len()) {
                    refused += 1;
                    continue;
                }
                refused = 0;
                party.iter().for_each(|person| self.remove(*person, people));
                taken.extend(party.iter().copied());
                households.push(party);
            }
        }
        households
    }
}
