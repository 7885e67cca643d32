//! A mayor's term, and the ways in which it ends.

use kinstead_foundation::data::{DataError, DataFile, Names, Number, Word};
use kinstead_foundation::{KindId, Minute, Span};
use kinstead_records::Persist;
use serde::Deserialize;

use crate::{Dated, Reading, Test};

#[derive(Clone, Debug, Persist)]
pub struct Term {
    pub began: Dated,
    pub opening: Snapshot,
    /// The notice of its ending, when that was, and how things stood.
    pub closing: Option<(KindId, Dated, Snapshot)>,
    /// The endings whose tests pass, each since when.
    pub looming: Vec<(KindId, Minute)>,
}

#[derive(Clone, Debug, Persist)]
pub struct Snapshot {
    pub town: Reading,
    /// Each district's trust and infrastructure.
    pub districts: Vec<[f32; 2]>,
}

#[derive(Clone, Debug)]
pub struct Ending {
    /// It is known by the notice that tells of it.
    pub notice: KindId,
    pub label: String,
    /// What brings it about, for a briefing.
    pub summary: String,
    pub is_loss: bool,
    /// Whether it waits for the mayor to choose it.
    pub is_chosen: bool,
    /// How long its tests must have passed.
    pub after: Span,
    pub(crate) tests: Vec<Test>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WrittenEnding {
    notice: Word,
    label: String,
    summary: String,
    #[serde(default)]
    loss: bool,
    #[serde(default)]
    chosen: bool,
    for_days: Option<Number<0, 10_000>>,
    #[serde(default, rename = "if")]
    tests: Vec<Test>,
}

impl Ending {
    pub(crate) fn compile(
        file: DataFile,
        written: &WrittenEnding,
        notices: &Names<KindId>,
    ) -> Result<Self, DataError> {
        Ok(Self {
            notice: notices.resolve(file, &written.notice, "notice")?,
            label: written.label.trim().into(),
            summary: written.summary.trim().into(),
            is_loss: written.loss,
            is_chosen: written.chosen,
            after: Span::DAY * written.for_days.map_or(0, |days| days.0 as i64),
            tests: written.tests.clone(),
        })
    }
}
