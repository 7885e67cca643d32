//! The player's acts in order, from which a town can be played again.

use kinstead_foundation::{Key, Minute, Seq};
use kinstead_records::Persist;

use crate::{Command, Refusal, World};

/// A command that was carried out.
#[derive(Clone, Debug, PartialEq, Eq, Persist)]
pub struct Act {
    pub minute: Minute,
    pub command: Command,
    /// The entry that says so.
    pub entry: Seq,
    /// The rules and content that it was made under.
    pub(crate) rules: Key,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReplayError {
    #[error(
        "an act was made under other rules or content, so replaying it would not give the same town"
    )]
    RulesChanged,
    #[error("an act is earlier than the town that it is to be replayed on")]
    OutOfOrder,
}

impl World {
    pub fn journal(&self) -> &[Act] {
        &self.journal
    }

    /// Carries out each act at its minute, and returns those that are refused this time.
    pub fn replay<'a>(&mut self, acts: &'a [Act]) -> Result<Vec<(&'a Act, Refusal)>, ReplayError> {
        if acts.iter().any(|act| act.rules != self.content.fingerprint) {
            return Err(ReplayError::RulesChanged);
        }
        if ![self.now()].into_iter().chain(acts.iter().map(|act| act.minute)).is_sorted() {
            return Err(ReplayError::OutOfOrder);
        }
        Ok(acts.iter().filter_map(|act| Some((act, self.repeat(act).err()?))).collect())
    }

    /// Waits for an act's minute, and makes it.
    pub(crate) fn repeat(&mut self, act: &Act) -> Result<Seq, Refusal> {
        self.advance(act.minute - self.now());
        self.execute(&act.command)
    }
}
