//! What people thank or blame a mayor for, from the `matters` of `data/politics.yaml`.

use kinstead_events::EventContent;
use kinstead_foundation::data::{Count, DataError, DataFile, Number, Word};
use kinstead_foundation::{Key, KindId, Span};
use serde::Deserialize;

#[derive(Clone, Debug)]
pub struct Matter {
    pub key: Key,
    pub id: String,
    /// What follows "12 people", such as "lost their home".
    pub label: String,
    pub is_good: bool,
    /// The entries that it is found in, and the acts that it can be laid to.
    pub upon: Vec<KindId>,
    pub by: Vec<KindId>,
    /// The most causes that may lie between the two.
    pub steps: usize,
    /// Whether it befalls everyone in its entry, and not only the subject.
    pub befalls_everyone: bool,
    /// Whether people speak of it to those close to them.
    pub is_told: bool,
    /// How many people it must befall in a month for the paper to print it.
    pub printed_from: Option<usize>,
    years_to_halve: f32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RawMatter {
    id: Word,
    label: String,
    #[serde(default)]
    good: bool,
    upon: Vec<Word>,
    by: Vec<Word>,
    steps: Count<0, 6>,
    #[serde(default)]
    everyone: bool,
    #[serde(default)]
    told: bool,
    printed_from: Option<Count<1, 100_000>>,
    years_to_halve: Number<0, 100>,
}

impl Matter {
    pub(crate) fn compile(
        file: DataFile,
        raw: &RawMatter,
        events: &EventContent,
    ) -> Result<Self, DataError> {
        let kinds = |words: &[Word], field| {
            words
                .iter()
                .map(|it| events.kind_names.resolve(file, it, field))
                .collect::<Result<_, _>>()
        };
        let id = raw.id.value.trim().to_lowercase();
        Ok(Self {
            key: Key::of(&id),
            id,
            label: raw.label.trim().into(),
            is_good: raw.good,
            upon: kinds(&raw.upon, "upon")?,
            by: kinds(&raw.by, "by")?,
            steps: raw.steps.0,
            befalls_everyone: raw.everyone,
            is_told: raw.told,
            printed_from: raw.printed_from.map(|it| it.0),
            years_to_halve: raw.years_to_halve.0.max(f32::EPSILON),
        })
    }

    /// What one case of it weighs after some time, from 100 when it is fresh.
    pub fn weight_after(&self, time: Span) -> f32 {
        100.0 * libm::exp2f(-time.years() / self.years_to_halve)
    }
}
