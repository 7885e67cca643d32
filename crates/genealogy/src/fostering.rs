//! Who has brought up someone else's child.

use std::collections::BTreeSet;

use kinstead_foundation::{Minute, PersonId};

use crate::People;
use crate::relatives::PersonList;

/// The ties between guardians and wards. Each is kept both ways round, and lasts for life.
#[derive(Clone, Debug, Default)]
pub(crate) struct Fosterings {
    by_guardian: BTreeSet<(PersonId, PersonId)>,
    by_ward: BTreeSet<(PersonId, PersonId)>,
}

impl People {
    /// Makes a child the ward of an adult, and of whoever was married to that adult `when` it
    /// began. A parent is nobody's guardian.
    pub fn foster(&mut self, ward: PersonId, adult: PersonId, when: Minute) {
        if self[ward].parents().any(|parent| parent == adult) {
            return;
        }
        let marriage = self.unions_of(adult).find(|union| {
            union.married.is_some_and(|wedding| wedding <= when)
                && union.ended.is_none_or(|(ended, _)| when < ended)
        });
        for guardian in [adult].into_iter().chain(marriage.map(|union| union.other(adult))) {
            if self[ward].parents().all(|parent| parent != guardian) {
                self.fosterings.by_guardian.insert((guardian, ward));
                self.fosterings.by_ward.insert((ward, guardian));
            }
        }
    }

    /// Returns the children whom someone has fostered, oldest first.
    pub fn wards(&self, guardian: PersonId) -> PersonList {
        self.tied_to(guardian, &self.fosterings.by_guardian)
    }

    pub fn guardians(&self, ward: PersonId) -> PersonList {
        self.tied_to(ward, &self.fosterings.by_ward)
    }

    /// Returns those who share a parent or a guardian with someone, and are not their siblings by
    /// birth.
    pub fn foster_siblings(&self, person: PersonId) -> PersonList {
        let guardians = self.guardians(person);
        let elders = self[person].parents().chain(guardians.iter().copied());
        let children = guardians.iter().flat_map(|guardian| self.children(*guardian)).copied();
        let mut found = self.oldest_first(elders.flat_map(|it| self.wards(it)).chain(children));
        found.retain(|it| *it != person && !self.siblings(person).contains(it));
        found
    }

    fn tied_to(&self, person: PersonId, ties: &BTreeSet<(PersonId, PersonId)>) -> PersonList {
        let own = ties.range((person, PersonId(0))..=(person, PersonId(u32::MAX)));
        self.oldest_first(own.map(|(_, other)| *other))
    }
}
