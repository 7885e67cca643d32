//! How the town looks from outside.

use std::collections::BTreeMap;

use kinstead_foundation::{BuildingId, Key, Minute, Seq};
use kinstead_records::Persist;

use crate::Department;

/// Something that an outsider can learn of the town, and of the home that they are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TownTerm {
    /// In per cent of the labour force.
    Unemployment,
    Vacancies,
    /// The home's, in dollars a month.
    Rent,
    /// In per cent of what they could expect to earn.
    Tax,
    Shortfall(Department),
    Crime,
    Smoke,
    Parks,
    Dark,
    /// Whether an ordinance there pays newcomers.
    Welcome,
    /// Whether they have been offered a public post.
    Post,
}

#[derive(Clone, Debug, Default, Persist)]
pub struct Reputation {
    /// The homes that have lately gained dwellings and not yet filled them, each with when and by what entry.
    pub new_homes: BTreeMap<BuildingId, (Minute, Seq)>,
    /// How many households have looked and stayed away, by what most put them off: this year, and last.
    put_off: [BTreeMap<Key, u32>; 2],
}

impl TownTerm {
    pub const NAMES: [(&str, Self); 15] = [
        ("unemployment", Self::Unemployment),
        ("vacancies", Self::Vacancies),
        ("rent", Self::Rent),
        ("tax", Self::Tax),
        ("short_of_schooling", Self::Shortfall(Department::Schools)),
        ("short_of_doctors", Self::Shortfall(Department::Health)),
        ("short_of_police", Self::Shortfall(Department::Police)),
        ("short_of_fire_cover", Self::Shortfall(Department::Fire)),
        ("bad_water", Self::Shortfall(Department::Water)),
        ("crime", Self::Crime),
        ("smoke", Self::Smoke),
        ("parks", Self::Parks),
        ("dark", Self::Dark),
        ("welcome", Self::Welcome),
        ("post", Self::Post),
    ];
}

impl Reputation {
    /// Counts a household that stayed away, by the key of the consideration that most weighed against.
    pub fn count_refusal(&mut self, reason: Key) {
        *self.put_off[0].entry(reason).or_default() += 1;
    }

    pub fn begin_year(&mut self) {
        self.put_off = [BTreeMap::new(), std::mem::take(&mut self.put_off[0])];
    }

    /// Those of this year and last together.
    pub fn refusals(&self) -> BTreeMap<Key, u32> {
        let mut both = self.put_off[0].clone();
        self.put_off[1]
            .iter()
            .for_each(|(reason, count)| *both.entry(*reason).or_default() += count);
        both
    }
}
