//! A few earlier states of a town, from which its journal can be played again.
//!
//! One is taken when time first passes under some rules, and then each year and before an act, unless
//! there is a recent one. It begins as a snapshot, which costs nothing at the time. It is packed when the town is
//! saved or the month ends, by which time it shares little with the town. A packed checkpoint holds
//! no log, since the log of that time is the beginning of today's.

use std::mem;
use std::sync::Arc;

use kinstead_content::RULES_VERSION;
use kinstead_foundation::{Key, Minute, Seq, Shared, Span};
use kinstead_persistence::FormatError;
use kinstead_records::{self as records, Persist};
use parking_lot::Mutex;

use crate::State;

/// How many checkpoints are kept for each set of rules.
const MOST_KEPT: usize = 5;
/// When those of one set of rules take more bytes than this, only its first is sure to be kept.
const ROOM: usize = 64 << 20;
/// The bytes for those of all other mods together, so that they cannot make a town too large to save.
const ROOM_FOR_OTHER_RULES: usize = 256 << 20;
const CLOSEST: Span = Span::YEAR;

/// A town's checkpoints, oldest first. One that was taken with other content waits until that is in
/// use again.
#[derive(Clone, Debug, Default)]
pub struct Checkpoints(Vec<Arc<Checkpoint>>);

#[derive(Debug)]
pub struct Checkpoint {
    pub minute: Minute,
    /// How many acts had been made.
    pub acts: usize,
    next_entry: Seq,
    rules_version: i64,
    rules: Key,
    /// Every snapshot of the town shares this, so whichever packs it frees the memory for all.
    form: Mutex<Form>,
}

#[derive(Clone, Debug)]
enum Form {
    Snapshot(Box<State>),
    Packed(Arc<[u8]>),
}

impl Checkpoint {
    fn form(&self) -> Form {
        self.form.lock().clone()
    }

    /// The packed bytes, unless the town was too large to be saved.
    fn pack(&self) -> Option<Arc<[u8]>> {
        let bytes = match self.form() {
            Form::Packed(bytes) => return Some(bytes),
            Form::Snapshot(mut state) => {
                state.log = Shared::default();
                Arc::from(state.pack().ok()?)
            }
        };
        let snapshot = mem::replace(&mut *self.form.lock(), Form::Packed(Arc::clone(&bytes)));
        drop(snapshot);
        Some(bytes)
    }

    fn packed_size(&self) -> usize {
        match &*self.form.lock() {
            Form::Snapshot(_) => 0,
            Form::Packed(bytes) => bytes.len(),
        }
    }
}

impl Checkpoints {
    /// Packs those that are still snapshots, and drops any that there is then no room for.
    pub fn pack(&mut self, rules: Key, now: Minute) {
        self.0.retain(|checkpoint| checkpoint.pack().is_some());
        self.thin(rules, now);
    }

    pub fn has_any_under(&self, rules: Key) -> bool {
        self.0.iter().any(|it| it.rules == rules)
    }

    /// The first stays, so that every act and choice can be reached. Of the others, the one goes whose loss
    /// adds least to a replay, in proportion to the time that has to be replayed anyway.
    fn thin(&mut self, rules: Key, now: Minute) {
        let (mut own, mut others): (Vec<_>, Vec<_>) =
            mem::take(&mut self.0).into_iter().partition(|it| it.rules == rules);
        let bytes =
            |kept: &[Arc<Checkpoint>]| kept.iter().map(|it| it.packed_size()).sum::<usize>();
        while own.len() > MOST_KEPT || own.len() > 1 && bytes(&own) > ROOM {
            let loss = |at: &usize| {
                let earlier = own[at - 1].minute;
                let this = own[*at].minute;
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
        let record = |it: &Arc<Checkpoint>| {
            Some(records::Checkpoint {
                minute: it.minute.to_record(),
                acts: it.acts.to_record(),
                next_entry: it.next_entry.to_record(),
                rules_version: it.rules_version,
                rules: it.rules.to_record(),
                state: it.pack()?.to_vec(),
            })
        };
        self.0.iter().filter_map(record).collect()
    }

    /// No old rules are kept in code, so those of an earlier version could never be used again.
    fn from_record(record: Vec<records::Checkpoint>) -> Self {
        let usable = record.into_iter().filter(|it| it.rules_version >= RULES_VERSION);
        let checkpoint = |it: records::Checkpoint| Checkpoint {
            minute: Persist::from_record(it.minute),
            acts: Persist::from_record(it.acts),
            next_entry: Persist::from_record(it.next_entry),
            rules_version: it.rules_version,
            rules: Persist::from_record(it.rules),
            form: Mutex::new(Form::Packed(it.state.into())),
        };
        Self(usable.map(checkpoint).map(Arc::new).collect())
    }
}

impl State {
    /// The checkpoints that were taken under the present rules, oldest first.
    pub fn usable_checkpoints(&self) -> impl DoubleEndedIterator<Item = &Checkpoint> {
        self.checkpoints.0.iter().map(Arc::as_ref).filter(|it| it.rules == self.content.fingerprint)
    }

    /// The latest usable checkpoint that is no later than a minute, with no more than so many acts made.
    pub fn checkpoint_before(&self, minute: Minute, acts: usize) -> Option<&Checkpoint> {
        self.usable_checkpoints().rfind(|it| it.minute <= minute && it.acts <= acts)
    }

    /// Whether the present could be reached from a checkpoint.
    pub fn has_checkpoint(&self) -> bool {
        let latest = self.usable_checkpoints().next_back();
        latest.is_some_and(|it| self.lived_under_other_rules(it.minute) == Span::ZERO)
    }

    /// Takes a checkpoint, unless there is a recent one.
    pub fn take_checkpoint(&mut self) {
        let minute = self.now();
        let follows_an_act = self.journal.last().is_some_and(|act| act.minute == minute);
        let is_recent = |last: &Checkpoint| minute - last.minute < CLOSEST || follows_an_act;
        if self.has_checkpoint() && self.usable_checkpoints().next_back().is_some_and(is_recent) {
            return;
        }
        let rules = self.content.fingerprint;
        let checkpoint = Checkpoint {
            minute,
            acts: self.journal.len(),
            next_entry: self.log.next_seq(),
            rules_version: RULES_VERSION,
            rules,
            form: Mutex::new(Form::Snapshot(Box::new(self.clone()))),
        };
        self.checkpoints.0.push(Arc::new(checkpoint));
        self.checkpoints.thin(rules, minute);
    }

    /// This town as it was at one of its checkpoints.
    pub fn as_of(&self, checkpoint: &Checkpoint) -> Result<Self, FormatError> {
        let mut state = match checkpoint.form() {
            Form::Snapshot(state) => *state,
            Form::Packed(bytes) => {
                let mut state = Self::unpack(Arc::clone(&self.content), &bytes)?;
                state.log = self.log.clone();
                state.log.truncate(checkpoint.next_entry);
                *state.rule_periods = self.rule_periods.until(checkpoint.minute);
                *state.journal = self.journal[..checkpoint.acts].to_vec();
                state.rebuild_derived();
                state
            }
        };
        let mut earlier = self.checkpoints.0.clone();
        earlier.retain(|it| (it.minute, it.acts) <= (checkpoint.minute, checkpoint.acts));
        state.checkpoints = Shared::new(Checkpoints(earlier));
        Ok(state)
    }
}
