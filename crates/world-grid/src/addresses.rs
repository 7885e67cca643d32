//! What towns, streets and buildings are called. Names follow from position, so none is stored.

use kinstead_foundation::{Key, Seed};

use crate::{Building, Side, TownRules};

impl TownRules {
    pub fn town_name(&self, seed: Seed) -> String {
        let mut dice = seed.dice(Key(0), Key::of("town name"), 0);
        format!("{}{}", dice.pick(&self.town_beginnings), dice.pick(&self.town_endings))
    }

    /// The street that a building's door is on, in two parts: "Alder" and "Lane".
    pub fn street(&self, seed: Seed, building: &Building) -> [&str; 2] {
        let names = &self.street_names;
        let endings = &self.street_endings;
        let place =
            usize::from(building.street()) + Key(seed.0).with(0).0 as u16 as usize % names.len();
        let name = place % names.len();
        let lap = place / names.len();
        let ending = Key(seed.0).with(name as i64).0 as u16 as usize % endings.len() + lap;
        [&names[name], &endings[ending % endings.len()]]
    }
}

impl Building {
    /// Which street its door is on. Rows and columns alternate, so that no two near each other
    /// take the same name.
    pub fn street(&self) -> u16 {
        let door = self.doorstep();
        (if runs_east_west(self) { 2 * door.y } else { 2 * door.x + 1 }) as u16
    }

    /// The house number, which is odd on one side of the street and even on the other.
    pub fn number(&self) -> i16 {
        let along = if runs_east_west(self) { self.tile.x } else { self.tile.y };
        2 * along + 1 + i16::from(matches!(self.facing, Side::North | Side::West))
    }
}

fn runs_east_west(building: &Building) -> bool {
    matches!(building.facing, Side::North | Side::South)
}
