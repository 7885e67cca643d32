//! The contents of `data/memories/`, `data/considerations/`, `data/decisions/` and `data/goals/`.

use std::fmt::Debug;

use kinstead_foundation::data::{DataError, DataFile, DataFiles, Listed, Names, Word, choose};
use kinstead_foundation::{Key, KindId, Predicate, StateId};

use crate::consideration::{Conditions, RawConsideration};
use crate::decision::RawDecision;
use crate::goal::RawGoal;
use crate::memory::RawMemory;
use crate::{Consideration, Decision, Goal, MemoryKind};

/// The types of the things that other content defines. A fact or a text may name the `subject`, whose
/// mind it is, and the `other`.
pub trait Terms: Clone + Debug {
    type Fact: Copy + Debug;
    type Text: Clone + Debug;
    /// Something that has just happened to someone.
    type Trigger: Copy + Debug + PartialEq;
    /// A way to find the other person.
    type Search: Copy + Debug;
}

/// How to read the words for those.
pub trait Vocabulary<T: Terms> {
    fn fact(&self, name: &str) -> Result<T::Fact, String>;
    fn text(&self, text: &str) -> Result<T::Text, String>;
    fn kind(&self, name: &str) -> Result<KindId, String>;
    fn state(&self, name: &str) -> Result<StateId, String>;
    fn trigger(&self, name: &str) -> Result<T::Trigger, String>;
    /// The trigger for the second person of an entry.
    fn offer(&self, name: &str) -> Result<T::Trigger, String>;
    fn search(&self, name: &str) -> Result<T::Search, String>;
}

/// Each item is known by the key of its id, which is what a town stores.
#[derive(Clone, Debug)]
pub struct MindContent<T: Terms> {
    pub memories: Vec<MemoryKind<T::Text>>,
    pub considerations: Vec<Consideration<T>>,
    pub decisions: Vec<Decision<T::Text>>,
    pub goals: Vec<Goal<T>>,
}

/// What one item's words are read against.
pub(crate) struct Scope<'a, T> {
    pub(crate) file: DataFile<'a>,
    pub(crate) id: &'a str,
    pub(crate) vocabulary: &'a dyn Vocabulary<T>,
}

impl<T: Terms> MindContent<T> {
    pub fn load(files: &DataFiles, vocabulary: &dyn Vocabulary<T>) -> Result<Self, DataError> {
        let (memory_names, raw) =
            Names::index("memory", files.list("memories")?, |it: &RawMemory| &it.id, &[])?;
        let memories = each(&memory_names, &raw, vocabulary, RawMemory::compile)?;
        let (names, raw) = Names::index(
            "consideration",
            files.list("considerations")?,
            |it: &RawConsideration| &it.id,
            &[],
        )?;
        let considerations =
            each(&names, &raw, vocabulary, |it, scope| it.compile(scope, &memory_names))?;
        let (decision_names, raw) =
            Names::index("decision", files.list("decisions")?, |it: &RawDecision| &it.id, &[])?;
        let mut offered = Vec::new();
        let decisions = each(&decision_names, &raw, vocabulary, |it, scope| {
            it.compile(scope, &names, &mut offered)
        })?;
        let (goal_names, raw) =
            Names::index("goal", files.list("goals")?, |it: &RawGoal| &it.id, &[])?;
        let goals =
            each(&goal_names, &raw, vocabulary, |it, scope| match decision_names.find(scope.id) {
                Ok(_) => Err(scope.file.error(&it.id, "id", "a decision has this name")),
                Err(_) => it.compile(scope, &names),
            })?;
        Ok(Self { memories, considerations, decisions, goals })
    }

    /// The decision that an event is an option of. Such an event happens only by being chosen.
    pub fn decision_offering(&self, event: KindId) -> Option<&Decision<T::Text>> {
        self.decisions.iter().find(|it| it.options.iter().any(|it| it.event == Some(event)))
    }

    /// Every decision, those of whether to take up a goal among them.
    pub fn all_decisions(&self) -> impl Iterator<Item = &Decision<T::Text>> {
        self.decisions.iter().chain(self.goals.iter().map(|it| &it.decision))
    }

    pub fn decision(&self, key: Key) -> Option<&Decision<T::Text>> {
        self.all_decisions().find(|it| it.key == key)
    }

    pub fn decision_named(&self, id: &str) -> Result<&Decision<T::Text>, String> {
        choose(
            "decision",
            id,
            self.all_decisions().map(|it| (it.id.as_str(), it)).collect::<Vec<_>>(),
        )
    }

    pub fn consideration(&self, key: Key) -> Option<&Consideration<T>> {
        self.considerations.iter().find(|it| it.key == key)
    }

    pub fn goal(&self, state: StateId) -> Option<&Goal<T>> {
        self.goals.iter().find(|it| it.state == state)
    }
}

impl<T: Terms> Scope<'_, T> {
    pub(crate) fn read<R>(
        &self,
        word: &Word,
        field: &str,
        read: impl FnOnce(&str) -> Result<R, String>,
    ) -> Result<R, DataError> {
        read(&word.value).map_err(|problem| self.file.error(word, field, problem))
    }

    pub(crate) fn read_all<R>(
        &self,
        words: &[Word],
        field: &str,
        read: impl Fn(&str) -> Result<R, String>,
    ) -> Result<Vec<R>, DataError> {
        words.iter().map(|word| self.read(word, field, &read)).collect()
    }

    pub(crate) fn text(&self, word: &Word, field: &str) -> Result<T::Text, DataError> {
        self.read(word, field, |it| self.vocabulary.text(it))
    }

    pub(crate) fn conditions(&self, words: &[Word]) -> Result<Conditions<T::Fact>, DataError> {
        let condition = |text: &str| {
            let Predicate { name, accepts } = text.parse()?;
            Ok((self.vocabulary.fact(&name)?, accepts))
        };
        self.read_all(words, "when", condition).map(Conditions)
    }
}

fn each<Raw, Item, T: Terms>(
    names: &Names<usize>,
    raw: &[Listed<Raw>],
    vocabulary: &dyn Vocabulary<T>,
    mut compile: impl FnMut(&Raw, &Scope<T>) -> Result<Item, DataError>,
) -> Result<Vec<Item>, DataError> {
    let items = names.iter().zip(raw);
    items.map(|((_, id), it)| compile(&it.item, &Scope { file: it.file, id, vocabulary })).collect()
}
