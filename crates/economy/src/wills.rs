//! Whom people have named as their heirs.

use std::collections::BTreeMap;

use kinstead_foundation::{PersonId, Seq};
use kinstead_records::Persist;

/// It leaves everything to one person, and lapses if they die first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist)]
pub struct Will {
    pub heir: PersonId,
    pub cause: Seq,
}

#[derive(Clone, Debug, Default, Persist)]
pub struct Wills(BTreeMap<PersonId, Will>);

impl Wills {
    pub fn of(&self, person: PersonId) -> Option<Will> {
        self.0.get(&person).copied()
    }

    pub fn make(&mut self, person: PersonId, will: Will) {
        self.0.insert(person, will);
    }

    pub fn revoke(&mut self, person: PersonId) {
        self.0.remove(&person);
    }
}
