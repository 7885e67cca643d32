//! What tells one town from another that began just like it.

use std::fmt;

use kinstead_persistence::fingerprint;
use kinstead_records::Persist;
use uuid::Uuid;

/// Enough for a town's own autosaves, with some named saves and runs in between.
const ANCESTORS_KEPT: usize = 16;

/// Every founding and every branch has its own. It is no part of the town, so it is outside the
/// hash and no die is thrown with it.
#[derive(Clone, Debug, PartialEq, Eq, Persist)]
pub struct Identity {
    id: u128,
    /// Which of the sets of autosaves under this town's name and seed is its own, from 1.
    pub autosave_set: u32,
    /// The fingerprints of the latest files that it has grown out of, oldest first.
    ancestors: Vec<u64>,
}

impl Identity {
    pub fn fresh() -> Self {
        Self { id: Uuid::new_v4().as_u128(), autosave_set: 1, ancestors: Vec::new() }
    }

    /// A town that has never been in a file has nothing to be told apart from, and keeps its id.
    pub fn branch_off(self, autosave_set: u32) -> Self {
        let own = if self.ancestors.is_empty() { self } else { Self::fresh() };
        Self { autosave_set, ..own }
    }

    /// Whether this file holds an earlier moment of this very town, so that nothing is lost with it.
    pub fn descends_from(&self, file: &[u8]) -> bool {
        self.ancestors.contains(&fingerprint(file))
    }

    pub fn descend_from(&mut self, file: &[u8]) {
        self.ancestors.push(fingerprint(file));
        self.ancestors.drain(..self.ancestors.len().saturating_sub(ANCESTORS_KEPT));
    }
}

impl fmt::Display for Identity {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        Uuid::from_u128(self.id).fmt(formatter)
    }
}
