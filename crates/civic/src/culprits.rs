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
    /// Whether they have turned to crime.
    pub is_lawless: bool,
    pub recklessness: u32,
}

impl CivicContent {
    /// The ages, in years, at which someone can be a culprit.
    pub fn suspects_ages(&self) -> Range<i64> {
        let rules = &self.rules.culprits;
        rules.from_age.0 as i64..rules.below_age.0 as i64
    }

    /// Picks one of the first few adults who have turned to crime: a local if any is, and the most
    /// reckless. For an incident that is `bound_to_happen`, any local will do if there is none. A tie
    /// goes to the later one.
    pub fn choose_culprit(
        &self,
        adults: impl Iterator<Item = Suspect>,
        bound_to_happen: bool,
    ) -> Option<PersonId> {
        let rules = &self.rules.culprits;
        adults
            .take(rules.searched.0 as usize)
            .filter(|it| it.is_lawless || bound_to_happen && it.is_local)
            .take(rules.suspects.0 as usize)
            .max_by_key(|it| (it.is_lawless, it.is_local, it.recklessness))
            .map(|it| it.person)
    }

    /// The homes within this many steps of a site are its neighbours.
    pub fn neighbourhood(&self) -> i16 {
        self.rules.incidents.neighbours_within.0 as i16
    }
}
