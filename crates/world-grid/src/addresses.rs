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
        let (names, endings) = (&self.street_names, &self.street_endings);
        let door = building.doorstep();
        // Rows and columns take names alternately from the list, so that no two near each other
        // match.
        let line = if runs_east_west(building) { 2 * door.y } else { 2 * door.x + 1 } as usize;
        let place = line + Key(seed.0).with(0).0 as u16 as usize % names.len();
        let (name, lap) = (place % names.len(), place / names.len());
        let ending = Key(seed.0).with(name as i64).0 as u16 as usize % endings.len() + lap;
        [&names[name], &endings[ending % endings.len()]]
    }

    /// "14 Alder Lane", with odd numbers on one side and even on the other.
    pub fn address(&self, seed: Seed, building: &Building) -> String {
        let [name, ending] = self.street(seed, building);
        let along = if runs_east_west(building) { building.tile.x } else { building.tile.y };
        let side = i16::from(matches!(building.facing, Side::North | Side::West));
        format!("{} {name} {ending}", 2 * along + 1 + side)
    }
}

fn runs_east_west(building: &Building) -> bool {
    matches!(building.facing, Side::North | Side::South)
}
