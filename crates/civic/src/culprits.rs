//! Which resident is behind an incident.

use std::ops::Range;

use kinstead_foundation::PersonId;

use crate::CivicContent;

/// An adult who might be behind an incident.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Suspect {
    pub person: PersonId,
    /// Whether they live in the incident's district, or have no home.
    pub is_local: bool,
    pub is_employed: bool,
    pub recklessness: u32,
}

impl CivicContent {
    /// The ages, in years, at which someone can be a culprit.
    pub fn suspects_ages(&self) -> Range<i64> {
        let rules = &self.rules.culprits;
        rules.from_age.0 as i64..rules.below_age.0 as i64
    }

    /// Picks the most reckless of the first few local adults, preferring those who are out of
    /// work. A tie goes to the later one.
    pub fn choose_culprit(&self, adults: impl Iterator<Item = Suspect>) -> Option<PersonId> {
        let rules = &self.rules.culprits;
        adults
            .take(rules.searched.0 as usize)
            .filter(|suspect| suspect.is_local)
            .take(rules.suspects.0 as usize)
            .max_by_key(|suspect| (!suspect.is_employed, suspect.recklessness))
            .map(|suspect| suspect.person)
    }

    /// The homes within this many steps of a site are its neighbours.
    pub fn neighbourhood(&self) -> i16 {
        self.rules.incidents.neighbours_within.0 as i16
    }
}
