//! A few earlier states of a town, from which its journal can be played again.
//!
//! One is taken just before an act, unless there is a recent one, so a town that is left alone
//! keeps none. It holds no log, since the log of that time is the beginning of today's.

use std::mem;
use std::sync::Arc;

use kinstead_foundation::{Key, Minute, Seq, Span};
use kinstead_persistence::FormatError;
use kinstead_records::{self as records, Persist};

use crate::World;
use crate::content::RULES_VERSION;

/// These two are for each set of rules. Beyond so many bytes, only its first is sure to be kept.
const MOST_KEPT: usize = 5;
const ROOM: usize = 64 << 20;
/// For those of all other mods together, so that they can never make a town too large to save.
const ROOM_FOR_OTHER_RULES: usize = 256 << 20;
const CLOSEST: Span = Span::YEAR;

/// Oldest first. One that was taken with other content waits until that is in use again.
#[derive(Clone, Debug, Default)]
pub(crate) struct Checkpoints(Vec<Arc<Checkpoint>>);

#[derive(Clone, Debug, Persist)]
pub(crate) struct Checkpoint {
    pub(crate) minute: Minute,
    /// How many acts had been made.
    pub(crate) acts: usize,
    next_entry: Seq,
    rules_version: i64,
    rules: Key,
    state: Vec<u8>,
}

impl Checkpoints {
    /// The first stays, so that every act can be reached. Of the others, the one goes whose loss
    /// adds least to a replay, in proportion to the time that has to be replayed anyway.
    fn thin(&mut self, rules: Key, now: Minute) {
        let (mut own, mut others): (Vec<_>, Vec<_>) =
            mem::take(&mut self.0).into_iter().partition(|it| it.rules == rules);
        let bytes = |kept: &[Arc<Checkpoint>]| kept.iter().map(|it| it.state.len()).sum::<usize>();
        while own.len() > MOST_KEPT || own.len() > 1 && bytes(&own) > ROOM {
            let loss = |at: &usize| {
                let (earlier, this) = (own[at - 1].minute, own[*at].minute);
                1000 * (this - earlier).0 / (now + CLOSEST - this).0
            };
            own.remove((1..own.len()).min_by_key(loss).unwrap_or(1));
        }
        while bytes(&others) > ROOM_FOR_OTHER_RULES {
            others.remove(0);
        }
        self.0 = [others, own].concat();
        self.0.sort_by_key(|it| (it.minute, it.acts));
    }
}

impl Persist<Vec<records::Checkpoint>> for Checkpoints {
    fn to_record(&self) -> Vec<records::Checkpoint> {
        self.0.iter().map(|it| it.to_record()).collect()
    }

    /// No old rules are kept in code, so those of an earlier version could never be used again.
    fn from_record(record: Vec<records::Checkpoint>) -> Self {
        let usable = record.into_iter().filter(|it| it.rules_version >= RULES_VERSION);
        Self(usable.map(Checkpoint::from_record).map(Arc::new).collect())
    }
}

impl World {
    /// The minutes that the town can be taken back to, oldest first.
    pub fn checkpoints(&self) -> impl Iterator<Item = Minute> {
        self.usable_checkpoints().map(|it| it.minute)
    }

    /// The latest that can be used from before the act at this place in the journal.
    pub(crate) fn checkpoint_before(&self, act: usize) -> Option<&Checkpoint> {
        self.usable_checkpoints().rfind(|it| it.acts <= act)
    }

    pub(crate) fn has_checkpoint_under(&self, rules: Key) -> bool {
        self.checkpoints.0.iter().any(|it| it.rules == rules)
    }

    pub(crate) fn keep_checkpoint(&mut self) {
        let (minute, acts, next_entry) = (self.now(), self.journal.len(), self.log.next_seq());
        let last_act = self.journal.last().map(|act| act.minute);
        let is_covered = |last: Minute| {
            (minute - last < CLOSEST || last_act == Some(minute))
                && self.lived_under_other_rules(last) == Span::ZERO
        };
        if self.checkpoints().last().is_some_and(is_covered) {
            return;
        }
        let log = mem::take(&mut self.log);
        let (state, rules) = (self.pack_state(), self.content.fingerprint);
        self.log = log;
        // A town that is too large to be saved cannot be gone back to either.
        let Ok(state) = state else { return };
        let checkpoint =
            Checkpoint { minute, acts, next_entry, rules_version: RULES_VERSION, rules, state };
        self.checkpoints.0.push(Arc::new(checkpoint));
        self.checkpoints.thin(rules, minute);
    }

    /// This town as it was at one of its checkpoints.
    pub(crate) fn as_of(&self, checkpoint: &Checkpoint) -> Result<Self, FormatError> {
        let mut world = Self::unpack_state(Arc::clone(&self.content), &checkpoint.state)?;
        world.log = self.log.clone();
        world.log.retract(checkpoint.next_entry);
        world.rule_periods = self.rule_periods.until(checkpoint.minute);
        world.journal = self.journal[..checkpoint.acts].to_vec();
        let is_earlier =
            |it: &&Arc<Checkpoint>| (it.minute, it.acts) <= (checkpoint.minute, checkpoint.acts);
        world.checkpoints =
            Checkpoints(self.checkpoints.0.iter().filter(is_earlier).cloned().collect());
        world.rebuild_derived();
        Ok(world)
    }

    fn usable_checkpoints(&self) -> impl DoubleEndedIterator<Item = &Checkpoint> {
        self.checkpoints.0.iter().map(Arc::as_ref).filter(|it| it.rules == self.content.fingerprint)
    }
}
