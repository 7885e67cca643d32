//! The contents of `data/memories/`, `data/considerations/` and `data/decisions/`.

use kinstead_foundation::data::{DataError, DataFile, DataFiles, Listed, Names, Word};
use kinstead_foundation::{Key, KindId};

use crate::consideration::RawConsideration;
use crate::decision::RawDecision;
use crate::memory::RawMemory;
use crate::{Consideration, Decision, MemoryKind};

/// How to read the words that other content defines. A fact or a text may name the `subject`, whose
/// mind it is, and the `other`.
pub trait Vocabulary {
    type Fact: Copy;
    type Text;

    fn fact(&self, name: &str) -> Result<Self::Fact, String>;
    fn text(&self, text: &str) -> Result<Self::Text, String>;
    fn kind(&self, name: &str) -> Result<KindId, String>;
}

/// Each item is known by the key of its id, which is what a town stores.
#[derive(Clone, Debug)]
pub struct MindContent<Fact, Text> {
    pub memories: Vec<MemoryKind<Text>>,
    pub considerations: Vec<Consideration<Fact, Text>>,
    pub decisions: Vec<Decision<Text>>,
}

/// What one item's words are read against.
pub(crate) struct Scope<'a, V> {
    pub(crate) file: DataFile<'a>,
    pub(crate) id: &'a str,
    pub(crate) vocabulary: &'a V,
}

impl<Fact: Copy, Text> MindContent<Fact, Text> {
    pub fn load<V: Vocabulary<Fact = Fact, Text = Text>>(
        files: &DataFiles,
        vocabulary: &V,
    ) -> Result<Self, DataError> {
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
        Ok(Self { memories, considerations, decisions })
    }

    /// The decision that an event is an option of. Such an event happens only by being chosen.
    pub fn decision_offering(&self, event: KindId) -> Option<&Decision<Text>> {
        self.decisions.iter().find(|it| it.options.iter().any(|it| it.event == Some(event)))
    }

    pub fn decision(&self, key: Key) -> Option<&Decision<Text>> {
        self.decisions.iter().find(|it| it.key == key)
    }

    pub fn consideration(&self, key: Key) -> Option<&Consideration<Fact, Text>> {
        self.considerations.iter().find(|it| it.key == key)
    }
}

impl<V> Scope<'_, V> {
    pub(crate) fn read<T>(
        &self,
        word: &Word,
        field: &str,
        read: impl FnOnce(&str) -> Result<T, String>,
    ) -> Result<T, DataError> {
        read(&word.value).map_err(|problem| self.file.error(word, field, problem))
    }

    pub(crate) fn read_all<T>(
        &self,
        words: &[Word],
        field: &str,
        read: impl Fn(&str) -> Result<T, String>,
    ) -> Result<Vec<T>, DataError> {
        words.iter().map(|word| self.read(word, field, &read)).collect()
    }
}

fn each<Raw, T, V>(
    names: &Names<usize>,
    raw: &[Listed<Raw>],
    vocabulary: &V,
    mut compile: impl FnMut(&Raw, &Scope<V>) -> Result<T, DataError>,
) -> Result<Vec<T>, DataError> {
    let items = names.iter().zip(raw);
    items.map(|((_, id), it)| compile(&it.item, &Scope { file: it.file, id, vocabulary })).collect()
}
