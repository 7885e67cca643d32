//! The files in `data/` that change how a town is told, and never what happens in it.

use kinstead_sim::yaml::{DataFile, Word};
use kinstead_sim::{Data, DataError, Template};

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
