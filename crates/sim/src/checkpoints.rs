//! A few earlier states of a town, from which its journal can be played again.
//!
//! One is taken just before an act, unless there is a recent one, so a town that is left alone
//! keeps none. It holds no log, since the log of that time is the beginning of today's.

use std::mem;
use std::sync::Arc;

use kinstead_foundation::{Key, Minute, Seq, Span};
use kinstead_persistence::FormatError;
use serde::{Deserialize, Serialize};

use crate::World;

const MOST_KEPT: usize = 5;
/// Beyond this many bytes in all, only the first is sure to be kept.
const ROOM: usize = 64 << 20;
const CLOSEST: Span = Span::YEAR;

/// Oldest first. All were taken under the present rules and content.
#[derive(Clone, Debug, Default)]
pub(crate) struct Checkpoints(Vec<Arc<Checkpoint>>);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Checkpoint {
    pub(crate) minute: Minute,
    /// How many acts had been made.
    pub(crate) acts: usize,
    next_entry: Seq,
    rules: Key,
    state: Vec<u8>,
}

impl Checkpoints {
    /// Those of a save, but for any that other rules have made useless.
    pub(crate) fn under(rules: Key, saved: Vec<Checkpoint>) -> Self {
        Self(saved.into_iter().filter(|it| it.rules == rules).map(Arc::new).collect())
    }

    pub(crate) fn to_saved(&self) -> Vec<Checkpoint> {
        self.0.iter().map(|it| Checkpoint::clone(it)).collect()
    }

    /// The latest from before the act at this place in the journal.
    pub(crate) fn before(&self, act: usize) -> Option<&Checkpoint> {
        self.0.iter().rfind(|it| it.acts <= act).map(Arc::as_ref)
    }

    /// The first stays, so that every act can be reached. Of the others, the one goes whose loss
    /// adds least to a replay, in proportion to the time that has to be replayed anyway.
    fn thin(&mut self, now: Minute) {
        let bytes = |kept: &[Arc<Checkpoint>]| kept.iter().map(|it| it.state.len()).sum::<usize>();
        while self.0.len() > MOST_KEPT || self.0.len() > 1 && bytes(&self.0) > ROOM {
            let loss = |at: &usize| {
                let (earlier, own) = (self.0[at - 1].minute, self.0[*at].minute);
                1000 * (own - earlier).0 / (now + CLOSEST - own).0
            };
            self.0.remove((1..self.0.len()).min_by_key(loss).unwrap_or(1));
        }
    }
}

impl World {
    /// The minutes that the town can be taken back to, oldest first.
    pub fn checkpoints(&self) -> impl Iterator<Item = Minute> {
        self.checkpoints.0.iter().map(|it| it.minute)
    }

    pub(crate) fn keep_checkpoint(&mut self) {
        let (minute, acts, next_entry) = (self.now(), self.journal.len(), self.log.next_seq());
        let last_act = self.journal.last().map(|act| act.minute);
        let is_covered = |last: Minute| minute - last < CLOSEST || last_act == Some(minute);
        if self.checkpoints().last().is_some_and(is_covered) {
            return;
        }
        let log = mem::take(&mut self.log);
        let (state, rules) = (self.pack_state(), self.content.fingerprint);
        self.log = log;
        // A town that is too large to be saved cannot be gone back to either.
        let Ok(state) = state else { return };
        self.checkpoints.0.push(Arc::new(Checkpoint { minute, acts, next_entry, rules, state }));
        self.checkpoints.thin(minute);
    }

    /// This town as it was at one of its checkpoints.
    pub(crate) fn as_of(&self, checkpoint: &Checkpoint) -> Result<Self, FormatError> {
        let mut world = Self::blank(Arc::clone(&self.content), self.seed(), checkpoint.minute);
        world.unpack_state(&checkpoint.state)?;
        world.log = self.log.clone();
        world.log.retract(checkpoint.next_entry);
        world.journal = self.journal[..checkpoint.acts].to_vec();
        let earlier = self.checkpoints.0.iter().filter(|it| it.minute <= checkpoint.minute);
        world.checkpoints = Checkpoints(earlier.cloned().collect());
        world.rebuild_derived();
        Ok(world)
    }
}
