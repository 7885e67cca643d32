//! Playing the acts of a journal again.

use kinstead_foundation::Seq;
use kinstead_state::Act;

use crate::{Refusal, World};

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
