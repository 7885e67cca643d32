//! What can be done about an incident, from `data/remedies/`, and how a council chooses.

use std::collections::BTreeMap;

use kinstead_foundation::data::{AnyCase, DataError, Dollars, Listed, Names, Number, Share, Word};
use kinstead_foundation::{Curve, RemedyId, Span};
use serde::Deserialize;

use crate::figure::NamedFigure;
use crate::{Domain, FigureCondition, GaugeEffect};

/// An answer to an incident. The data file explains each field.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Remedy {
    pub(crate) id: Word,
    /// What a button says, such as "Patch it".
    pub label: String,
    /// The words that follow "You ordered", such as "a stopgap".
    pub ordered: String,
    pub summary: String,
    pub(crate) instead_of: Option<Word>,
    pub(crate) price: Dollars,
    #[serde(default)]
    pub(crate) price_by: BTreeMap<NamedFigure, Curve>,
    pub(crate) hours: Number<0, 10_000>,
    #[serde(default)]
    pub repairs: bool,
    pub(crate) recurs: Option<Share>,
    /// Whether its price goes to the people whom the incident reached.
    #[serde(default)]
    pub compensates: bool,
    /// Whether it may be ordered however deep in debt the treasury is.
    #[serde(default)]
    pub(crate) on_credit: bool,
    /// Whether it may be ordered only while no repair is.
    #[serde(default)]
    pub(crate) stands_in: bool,
    pub(crate) only_for: Option<Vec<AnyCase<Domain>>>,
    #[serde(default)]
    pub effects: Vec<GaugeEffect>,
    pub risk: Option<Risk>,
    pub promise: Option<Promise>,
    /// What it multiplies the harm of the incident's neglect by.
    pub neglect: Option<Number<0, 10>>,
    /// What it multiplies the incident's odds of cascading by.
    pub cascades: Option<Number<0, 10>>,
}

/// What may come of a remedy instead of its effects.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Risk {
    pub chance: Share,
    pub instead: Vec<GaugeEffect>,
}

/// What follows if no repair is ordered in time.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Promise {
    pub hours: Number<1, 10_000>,
    pub broken: Vec<GaugeEffect>,
}

/// How the council answers incidents.
#[derive(Clone, Debug)]
pub struct Policy {
    pub id: String,
    pub label: String,
    pub summary: String,
    /// How long the council deliberates.
    pub waits: Span,
    /// Each hour the council orders the first of these that is possible and whose tests pass.
    pub(crate) choices: Vec<(RemedyId, Vec<FigureCondition>)>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RawPolicy {
    pub(crate) id: Word,
    label: String,
    summary: String,
    waits_hours: Number<0, 10_000>,
    orders: Vec<RawChoice>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct RawChoice {
    remedy: Word,
    #[serde(default, rename = "if")]
    tests: Vec<FigureCondition>,
}

impl Remedy {
    pub fn suits(&self, domain: Domain) -> bool {
        self.only_for.as_ref().is_none_or(|domains| domains.iter().any(|it| it.0 == domain))
    }
}

impl Policy {
    pub(crate) fn compile(
        id: &str,
        Listed { file, item }: &Listed<RawPolicy>,
        remedies: &Names<RemedyId>,
    ) -> Result<Self, DataError> {
        let choice =
            |it: &RawChoice| Ok((remedies.resolve(*file, &it.remedy, "remedy")?, it.tests.clone()));
        Ok(Self {
            id: id.into(),
            label: item.label.trim().into(),
            summary: item.summary.trim().into(),
            waits: Span::HOUR * item.waits_hours.0 as i64,
            choices: item.orders.iter().map(choice).collect::<Result<_, _>>()?,
        })
    }
}
