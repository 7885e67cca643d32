//! The files in `data/` that change how a town is told, and never what happens in it.

use kinstead_sim::yaml::{DataFile, Word};
use kinstead_sim::{Data, DataError, KindId, Template, World};

use crate::biography::Thread;
use crate::crises::Desk;
use crate::paper::Newsroom;
use crate::small_talk::Patter;
use crate::story::Pattern;

/// `data/stories/`, `data/biography/`, `data/paper.yaml`, `data/small_talk.yaml` and the wording of
/// `data/threats/`, compiled and checked.
#[derive(Clone, Debug)]
pub struct Lore {
    pub(crate) patterns: Vec<Pattern>,
    pub(crate) threads: Vec<Thread>,
    pub(crate) newsroom: Newsroom,
    pub(crate) desk: Desk,
    pub(crate) patter: Patter,
}

impl Lore {
    pub fn load(data: &Data) -> Result<Self, DataError> {
        Ok(Self {
            patterns: Pattern::load(data)?,
            threads: Thread::load(data)?,
            newsroom: Newsroom::load(data)?,
            desk: Desk::load(data)?,
            patter: Patter::load(data)?,
        })
    }

    /// The id of every pattern of story.
    pub fn patterns(&self) -> impl ExactSizeIterator<Item = &str> {
        self.patterns.iter().map(|pattern| pattern.id.as_str())
    }
}

/// Some kinds of entry. They are kept by name, because each save numbers them in its own way.
#[derive(Clone, Debug, Default)]
pub(crate) struct KindNames(Vec<String>);

impl KindNames {
    pub(crate) fn check(
        data: &Data,
        file: DataFile,
        words: &[Word],
        field: &str,
    ) -> Result<Self, DataError> {
        let names = &data.content().catalogue.kind_names;
        let checked =
            words.iter().map(|word| Ok(names.name(names.resolve(file, word, field)?).to_owned()));
        checked.collect::<Result<_, _>>().map(Self)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn has(&self, world: &World, kind: KindId) -> bool {
        let name = world.content().catalogue.kind_names.name(kind);
        self.0.iter().any(|it| it == name)
    }

    /// For a pass over many entries.
    pub(crate) fn ids(&self, world: &World) -> Vec<KindId> {
        world.content().catalogue.kinds.ids().filter(|kind| self.has(world, *kind)).collect()
    }
}

pub(crate) fn templates(
    file: DataFile,
    (texts, field): (&[Word], &str),
    roles: &[String],
    own: &[&str],
) -> Result<Vec<Template>, DataError> {
    let parse = |text: &Word| {
        Template::parse(&text.value, roles, own).map_err(|it| file.error(text, field, it))
    };
    texts.iter().map(parse).collect()
}
