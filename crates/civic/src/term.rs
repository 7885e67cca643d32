//! A mayor's term, and the ways in which it ends.

use kinstead_foundation::data::{DataError, DataFile, Names, Number, Word};
use kinstead_foundation::{KindId, Minute, Span};
use kinstead_records::Persist;
use serde::Deserialize;

use crate::{FigureCondition, GaugeReading, LoggedAt};

#[derive(Clone, Debug, Persist)]
pub struct Term {
    pub began: LoggedAt,
    pub opening: TermSnapshot,
    /// The notice of its ending, when that was, and how things stood.
    pub closing: Option<(KindId, LoggedAt, TermSnapshot)>,
    /// The endings whose tests pass, each with the time since which they have.
    pub looming: Vec<(KindId, Minute)>,
}

#[derive(Clone, Debug, Persist)]
#[persist(as = Snapshot)]
pub struct TermSnapshot {
    pub town: GaugeReading,
    /// Each district's trust and infrastructure.
    pub districts: Vec<[f32; 2]>,
}

#[derive(Clone, Debug)]
pub struct Ending {
    /// The notice that tells of the ending, which is also what identifies it.
    pub notice: KindId,
    pub label: String,
    /// What brings it about, for a briefing.
    pub summary: String,
    pub is_loss: bool,
    /// Whether it waits for the mayor to choose it.
    pub is_chosen: bool,
    /// Whether it comes only of a scenario's aims, and has no tests of its own.
    pub is_by_aims: bool,
    /// How long its tests must have passed.
    pub after: Span,
    pub(crate) tests: Vec<FigureCondition>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RawEnding {
    notice: Word,
    label: String,
    summary: String,
    #[serde(default)]
    loss: bool,
    #[serde(default)]
    chosen: bool,
    #[serde(default)]
    by_aims: bool,
    for_days: Option<Number<0, 10_000>>,
    #[serde(default, rename = "if")]
    tests: Vec<FigureCondition>,
}

impl Ending {
    pub(crate) fn compile(
        file: DataFile,
        raw: &RawEnding,
        notices: &Names<KindId>,
    ) -> Result<Self, DataError> {
        Ok(Self {
            notice: notices.resolve(file, &raw.notice, "notice")?,
            label: raw.label.trim().into(),
            summary: raw.summary.trim().into(),
            is_loss: raw.loss,
            is_chosen: raw.chosen,
            is_by_aims: raw.by_aims,
            after: Span::DAY * raw.for_days.map_or(0, |days| days.0 as i64),
            tests: raw.tests.clone(),
        })
    }
}
