//! What every resident has on their mind.

use std::collections::VecDeque;

use kinstead_foundation::{DenseMap, Key, Minute, PersonId, Seq, Span};
use kinstead_records::Persist;

use crate::{Memory, MindContent, Terms};

/// A new memory pushes out whichever weighs least.
pub const MOST_MEMORIES: usize = 8;
/// A memory that weighs less than this is forgotten.
pub(crate) const FAINTEST: f32 = 5.0;

#[derive(Clone, Debug, Default, Persist)]
pub struct Minds {
    memories: DenseMap<PersonId, Vec<Memory>>,
    /// In the order in which they fall due.
    pending: VecDeque<PendingDecision>,
    /// The resident whose household the player decides for.
    pub played: Option<PersonId>,
}

/// A decision that has come up, and is yet to be settled.
#[derive(Clone, Debug, PartialEq, Eq, Persist)]
pub struct PendingDecision {
    pub due: Minute,
    pub decision: Key,
    pub person: PersonId,
    /// Whom it came up about.
    pub other: Option<PersonId>,
    /// What brought it up.
    pub causes: Vec<Seq>,
    /// The option that the player has chosen for them, and the entry for that act.
    pub forced: Option<(Key, Seq)>,
    /// Whether it was the player who brought it up.
    pub is_prompted: bool,
}

impl PendingDecision {
    /// One that the player brings up `now`.
    pub fn prompted(person: PersonId, decision: Key, now: Minute) -> Self {
        Self {
            due: now + Span::MINUTE,
            decision,
            person,
            other: None,
            causes: Vec::new(),
            forced: None,
            is_prompted: true,
        }
    }
}

impl Minds {
    /// Oldest first. Some may have faded away, and not yet been pushed out.
    pub fn memories(&self, person: PersonId) -> &[Memory] {
        self.memories.get(person).map_or(&[], Vec::as_slice)
    }

    /// What someone still feels, each with its weight, heaviest first.
    pub fn felt<T: Terms>(
        &self,
        content: &MindContent<T>,
        person: PersonId,
        now: Minute,
    ) -> Vec<(Memory, f32)> {
        let weighed = self.memories(person).iter().map(|it| (*it, content.weight_of(it, now)));
        let mut felt = Vec::from_iter(weighed.filter(|(_, weight)| *weight >= FAINTEST));
        felt.sort_by(|(_, a), (_, b)| b.total_cmp(a));
        felt
    }

    pub fn remember<T: Terms>(
        &mut self,
        content: &MindContent<T>,
        person: PersonId,
        memory: Memory,
    ) {
        let held = self.memories.or_default(person);
        let weight = |it: &Memory| content.weight_of(it, memory.since);
        held.retain(|it| {
            weight(it) >= FAINTEST && (it.kind, it.entry) != (memory.kind, memory.entry)
        });
        held.push(memory);
        let faintest =
            (0..held.len()).min_by(|a, b| weight(&held[*a]).total_cmp(&weight(&held[*b])));
        if let Some(faintest) = faintest.filter(|_| held.len() > MOST_MEMORIES) {
            held.remove(faintest);
        }
    }

    /// Halves someone's memories of one kind that are `toward` one person, or toward nobody.
    pub fn ease(&mut self, person: PersonId, kind: Key, toward: Option<PersonId>) {
        let held = self.memories.get_mut(person).into_iter().flatten();
        held.filter(|it| (it.kind, it.toward) == (kind, toward)).for_each(|it| it.weight /= 2);
    }

    /// Takes away the same.
    pub fn put_to_rest(&mut self, person: PersonId, kind: Key, toward: Option<PersonId>) {
        if let Some(held) = self.memories.get_mut(person) {
            held.retain(|it| (it.kind, it.toward) != (kind, toward));
        }
    }

    pub fn forget(&mut self, person: PersonId) {
        self.memories.remove(person);
    }

    pub fn pending(&self) -> impl Iterator<Item = &PendingDecision> {
        self.pending.iter()
    }

    /// Whether the same question is on their mind already.
    pub fn is_pending(&self, new: &PendingDecision) -> bool {
        let question = |it: &PendingDecision| (it.person, it.decision, it.other);
        self.pending.iter().any(|it| question(it) == question(new))
    }

    pub fn bring_up(&mut self, new: PendingDecision) {
        self.pending.insert(self.pending.partition_point(|it| it.due <= new.due), new);
    }

    /// Has someone take an option, in whichever of their decisions of one kind fall due next.
    pub fn force(&mut self, person: PersonId, decision: Key, option: Key, act: Seq) {
        let mut theirs = self
            .pending
            .iter_mut()
            .filter(|it| (it.person, it.decision) == (person, decision))
            .peekable();
        let due = theirs.peek().map(|it| it.due);
        theirs.take_while(|it| Some(it.due) == due).for_each(|it| it.forced = Some((option, act)));
    }

    pub fn take_due(&mut self, now: Minute) -> Option<PendingDecision> {
        self.pending.pop_front_if(|it| it.due <= now)
    }
}
