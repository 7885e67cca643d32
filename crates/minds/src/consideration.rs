//! One thing that can count for or against an option.

use kinstead_foundation::data::{DataError, Names, Number, Word};
use kinstead_foundation::{Interval, Key, PersonId, Seq};
use serde::Deserialize;

use crate::content::Scope;
use crate::{Memory, Terms};

/// No more memories than this are cited for one reason.
const MOST_CITED: usize = 3;
/// The points from which a reason is told in its stronger words, if it has any.
const MUCH: i16 = 20;

#[derive(Clone, Debug)]
pub struct Consideration<T: Terms> {
    pub key: Key,
    pub id: String,
    /// A clause that is true whenever it has any strength, such as "they had fought over money".
    pub text: T::Text,
    /// The same in the present tense, for a choice that is yet to be made.
    pub text_now: T::Text,
    /// A stronger clause, for when it counted for much.
    strong_text: Option<T::Text>,
    /// Sentences that give the facts behind it. The first that can be filled is said.
    pub detail: Vec<T::Text>,
    /// Whether it is too usual a reason to be given in a life's story.
    pub goes_without_saying: bool,
    conditions: Conditions<T::Fact>,
    measure: Option<Measure<T::Fact>>,
    /// The values of the measure at which its strength is 0 and 1.
    scale: [f32; 2],
}

/// Facts, each with the values that it must have.
#[derive(Clone, Debug)]
pub struct Conditions<Fact>(pub(crate) Vec<(Fact, Interval)>);

#[derive(Clone, Debug)]
enum Measure<Fact> {
    Fact(Fact),
    /// The sum of their weights.
    Memories {
        kinds: Vec<Key>,
        are_toward_other: bool,
    },
}

/// How things stand for someone who weighs one option.
pub trait Situation<Fact> {
    /// It is `None` for a fact about the other person, if the option has none.
    fn value(&self, fact: Fact) -> Option<f32>;
    /// The entries that gave a fact its value.
    fn causes(&self, fact: Fact) -> Vec<Seq>;
    /// What they [still feel](crate::Minds::felt).
    fn memories(&self) -> &[(Memory, f32)];
    fn other(&self) -> Option<PersonId>;
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RawConsideration {
    pub(crate) id: Word,
    text: Word,
    now: Option<Word>,
    strongly: Option<Word>,
    #[serde(default)]
    detail: Vec<Word>,
    #[serde(default)]
    goes_without_saying: bool,
    #[serde(default)]
    when: Vec<Word>,
    of: Option<Word>,
    #[serde(default)]
    remembers: Vec<Word>,
    #[serde(default)]
    toward_other: bool,
    scale: Option<[Number<-1000, 100_000_000>; 2]>,
}

impl<Fact: Copy> Conditions<Fact> {
    pub fn hold(&self, situation: &impl Situation<Fact>) -> bool {
        self.0
            .iter()
            .all(|(fact, accepts)| situation.value(*fact).is_some_and(|it| accepts.contains(it)))
    }

    /// The entries that made them hold.
    pub fn causes(&self, situation: &impl Situation<Fact>) -> impl Iterator<Item = Seq> {
        self.0.iter().flat_map(|(fact, _)| situation.causes(*fact))
    }
}

impl<T: Terms> Consideration<T> {
    /// Its clause, for a past choice in which it counted for so many points either way.
    pub fn text_for(&self, points: i16) -> &T::Text {
        self.strong_text.as_ref().filter(|_| points.abs() >= MUCH).unwrap_or(&self.text)
    }

    /// How strongly it holds, from 0 to 1.
    pub fn strength(&self, situation: &impl Situation<T::Fact>) -> f32 {
        if !self.conditions.hold(situation) {
            return 0.0;
        }
        let value = match &self.measure {
            None => return 1.0,
            Some(Measure::Fact(fact)) => situation.value(*fact),
            Some(Measure::Memories { .. }) => {
                Some(self.recalled(situation).map(|(_, weight)| weight).sum())
            }
        };
        let [none, full] = self.scale;
        value.map_or(0.0, |it| ((it - none) / (full - none)).clamp(0.0, 1.0))
    }

    /// The entries that it rests on. One that holds because memories have faded rests on none of them.
    pub fn cites(&self, situation: &impl Situation<T::Fact>) -> Vec<Seq> {
        let measured = if let Some(Measure::Fact(fact)) = self.measure { Some(fact) } else { None };
        let memories = self.recalled(situation).filter(|_| self.rises_with_it());
        let mut cites = Vec::from_iter(self.conditions.causes(situation));
        cites.extend(measured.into_iter().flat_map(|it| situation.causes(it)));
        cites.extend(memories.take(MOST_CITED).map(|(memory, _)| memory.entry));
        cites.sort_unstable();
        cites.dedup();
        cites
    }

    /// The fact that gives it its strength, if one does.
    pub fn fact(&self) -> Option<T::Fact> {
        match self.measure {
            Some(Measure::Fact(fact)) => Some(fact),
            _ => None,
        }
    }

    /// Whether it is the stronger, the higher its measure is.
    pub fn rises_with_it(&self) -> bool {
        self.scale[0] < self.scale[1]
    }

    /// Whether it reads what someone remembers of the other person.
    pub fn is_a_grudge_or_a_debt(&self) -> bool {
        matches!(self.measure, Some(Measure::Memories { are_toward_other: true, .. }))
    }

    /// Whether it rests on a past that the other person has no part in, and so cannot know.
    pub fn is_private(&self) -> bool {
        matches!(self.measure, Some(Measure::Memories { are_toward_other: false, .. }))
    }

    /// Whether it reads a kind of memory whomever that is toward.
    pub(crate) fn recalls_toward_anyone(&self, kind: Key) -> bool {
        matches!(&self.measure, Some(Measure::Memories { kinds, are_toward_other: false }) if kinds.contains(&kind))
    }

    /// The facts that its conditions test.
    pub fn requirements(&self) -> impl Iterator<Item = T::Fact> {
        self.conditions.0.iter().map(|(fact, _)| *fact)
    }

    fn recalled<'a>(
        &'a self,
        situation: &'a impl Situation<T::Fact>,
    ) -> impl Iterator<Item = (Memory, f32)> {
        situation.memories().iter().copied().filter(|(memory, _)| match &self.measure {
            Some(Measure::Memories { kinds, are_toward_other }) => {
                kinds.contains(&memory.kind)
                    && (!are_toward_other || memory.toward == situation.other())
            }
            _ => false,
        })
    }
}

impl RawConsideration {
    pub(crate) fn compile<T: Terms>(
        &self,
        scope: &Scope<T>,
        memories: &Names<usize>,
    ) -> Result<Consideration<T>, DataError> {
        let refuse = |field, problem| Err(scope.file.error(&self.id, field, problem));
        let memory = |name: &str| memories.find(name).map(|it| Key::of(memories.name(it)));
        let kinds = scope.read_all(&self.remembers, "remembers", memory)?;
        let scale = self.scale.map_or([0.0, 100.0], |ends| ends.map(|it| it.0));
        let measure = match (&self.of, kinds.is_empty()) {
            _ if scale[0] == scale[1] => return refuse("scale", "its two ends must differ"),
            (Some(_), false) => return refuse("of", "give either `of` or `remembers`"),
            (None, true) if self.when.is_empty() => {
                return refuse("when", "it needs `when`, `of` or `remembers`");
            }
            (Some(fact), true) => {
                Some(Measure::Fact(scope.read(fact, "of", |it| scope.vocabulary.fact(it))?))
            }
            (None, false) => Some(Measure::Memories { kinds, are_toward_other: self.toward_other }),
            (None, true) => None,
        };
        Ok(Consideration {
            key: Key::of(scope.id),
            id: scope.id.into(),
            text: scope.text(&self.text, "text")?,
            text_now: scope.text(self.now.as_ref().unwrap_or(&self.text), "now")?,
            strong_text: self.strongly.as_ref().map(|it| scope.text(it, "strongly")).transpose()?,
            detail: scope.read_all(&self.detail, "detail", |it| scope.vocabulary.text(it))?,
            goes_without_saying: self.goes_without_saying,
            conditions: scope.conditions(&self.when)?,
            measure,
            scale,
        })
    }
}
