//! The files in `data/` that change how a town is told, and never what happens in it.

use kinstead_sim::yaml::{DataFile, Word};
use kinstead_sim::{Data, DataError, Template};

use crate::biography::Thread;
use crate::crises::ThreatTexts;
use crate::paper::PaperContent;
use crate::small_talk::SmallTalk;
use crate::story::Pattern;

/// The compiled and checked content of `data/stories/`, `data/biography/`, `data/paper.yaml`,
/// `data/small_talk.yaml` and the wording in `data/threats/`.
#[derive(Clone, Debug)]
pub struct StoryContent {
    pub(crate) patterns: Vec<Pattern>,
    pub(crate) threads: Vec<Thread>,
    pub(crate) paper: PaperContent,
    pub(crate) threat_texts: ThreatTexts,
    pub(crate) small_talk: SmallTalk,
}

impl StoryContent {
    pub fn load(data: &Data) -> Result<Self, DataError> {
        Ok(Self {
            patterns: Pattern::load(data)?,
            threads: Thread::load(data)?,
            paper: PaperContent::load(data)?,
            threat_texts: ThreatTexts::load(data)?,
            small_talk: SmallTalk::load(data)?,
        })
    }

    /// Lists the id of every story pattern.
    pub fn patterns(&self) -> impl ExactSizeIterator<Item = &str> {
        self.patterns.iter().map(|pattern| pattern.id.as_str())
    }
}

/// Parses one template, whose placeholders may name `roles` or be among `own`. An error is reported
/// against `field` of `file`.
pub(crate) fn parse_template(
    file: DataFile,
    text: &Word,
    field: &str,
    roles: &[String],
    own: &[&str],
) -> Result<Template, DataError> {
    Template::parse(&text.value, roles, own).map_err(|it| file.error(text, field, it))
}

/// Applies [`parse_template`] to each of a list of alternative wordings.
pub(crate) fn parse_templates(
    file: DataFile,
    texts: &[Word],
    field: &str,
    roles: &[String],
    own: &[&str],
) -> Result<Vec<Template>, DataError> {
    texts.iter().map(|text| parse_template(file, text, field, roles, own)).collect()
}
