//! Which entries are remembered, by whom, and for how long.

use kinstead_foundation::data::{AnyCase, Count, DataError, Number, Share, Word};
use kinstead_foundation::{Key, KindId, Minute, PersonId, Seq};
use kinstead_records::Persist;
use serde::Deserialize;

use crate::content::Scope;
use crate::{MindContent, Terms};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist)]
pub struct Memory {
    pub kind: Key,
    pub entry: Seq,
    pub since: Minute,
    /// Whom they thank or blame.
    pub toward: Option<PersonId>,
    /// What it weighed when it was new, up to 100.
    pub weight: u8,
}

/// Who remembers an entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Holder {
    Subject,
    /// Its second person.
    Other,
    Everyone,
    /// The subject's partner at the time.
    Partner,
    /// The children of its first two people.
    Children,
    /// The children of either of its first two people, toward the other, unless they are children of both.
    ChildrenOfEach,
}

#[derive(Clone, Debug)]
pub struct MemoryKind<Text> {
    pub key: Key,
    /// How it sits with them, such as "resents {other}".
    pub feeling: Text,
    pub upon: Vec<KindId>,
    /// The entries that take half its weight off.
    pub eased_by: Vec<KindId>,
    /// Those that put an end to it, in its holders and in their own two people.
    pub ended_by: Vec<KindId>,
    pub held_by: Vec<Holder>,
    /// The youngest and oldest that someone can be for it to stay with them.
    pub ages: [i32; 2],
    pub weight: u8,
    years_to_halve: f32,
    /// The share of it that lasts for life.
    stays: f32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RawMemory {
    pub(crate) id: Word,
    feeling: Word,
    upon: Vec<Word>,
    #[serde(default)]
    eased_by: Vec<Word>,
    #[serde(default)]
    ended_by: Vec<Word>,
    held_by: Vec<AnyCase<Holder>>,
    ages: Option<[Count<0, 200>; 2]>,
    weight: Count<1, 100>,
    years_to_halve: Number<0, 100>,
    stays: Option<Share>,
}

impl RawMemory {
    pub(crate) fn compile<T: Terms>(
        &self,
        scope: &Scope<T>,
    ) -> Result<MemoryKind<T::Text>, DataError> {
        let kinds = |words, field| scope.read_all(words, field, |it| scope.vocabulary.kind(it));
        if self.upon.is_empty() || self.held_by.is_empty() {
            return Err(scope.file.error(
                &self.id,
                "upon",
                "a memory needs something to be `upon`, and someone to be `held_by`",
            ));
        }
        Ok(MemoryKind {
            key: Key::of(scope.id),
            feeling: scope.text(&self.feeling, "feeling")?,
            upon: kinds(&self.upon, "upon")?,
            eased_by: kinds(&self.eased_by, "eased_by")?,
            ended_by: kinds(&self.ended_by, "ended_by")?,
            held_by: self.held_by.iter().map(|it| it.0).collect(),
            ages: self.ages.map_or([0, i32::MAX], |ages| ages.map(|it| it.0 as i32)),
            weight: self.weight.0 as u8,
            years_to_halve: self.years_to_halve.0.max(f32::EPSILON),
            stays: self.stays.map_or(0.0, |it| it.0),
        })
    }
}

impl<T: Terms> MindContent<T> {
    pub fn memory_kind(&self, key: Key) -> Option<&MemoryKind<T::Text>> {
        self.memories.iter().find(|it| it.key == key)
    }

    /// Whether a kind of memory counts only in choices about the person whom it is toward.
    pub fn is_personal(&self, kind: Key) -> bool {
        !self.considerations.iter().any(|it| it.recalls_toward_anyone(kind))
    }

    /// What a memory weighs now. One whose kind has been removed weighs nothing.
    pub fn weight_of(&self, memory: &Memory, now: Minute) -> f32 {
        self.memory_kind(memory.kind).map_or(0.0, |kind| {
            let halvings = (now - memory.since).years() / kind.years_to_halve;
            f32::from(memory.weight) * (kind.stays + (1.0 - kind.stays) * libm::exp2f(-halvings))
        })
    }
}
