//! What can be done about an incident, from `data/remedies/`, and how a council chooses.

use std::collections::BTreeMap;

use kinstead_foundation::data::{AnyCase, DataError, Dollars, Listed, Names, Number, Share, Word};
use kinstead_foundation::{Curve, RemedyId, Span};
use serde::Deserialize;

use crate::figure::Named;
use crate::{Domain, Effect, Test};

/// The data file explains each field.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Remedy {
    pub(crate) id: Word,
    /// "Patch it", and as in "You ordered a patch".
    pub label: String,
    pub ordered: String,
    pub summary: String,
    pub(crate) price: Dollars,
    #[serde(default)]
    pub(crate) price_by: BTreeMap<Named, Curve>,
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
    pub effects: Vec<Effect>,
    pub risk: Option<Risk>,
    pub promise: Option<Promise>,
    /// These multiply the incident's neglect and its odds of cascading.
    pub neglect: Option<Number<0, 10>>,
    pub cascades: Option<Number<0, 10>>,
}

/// What may come of a remedy instead of its effects.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Risk {
    pub chance: Share,
    pub instead: Vec<Effect>,
}

/// What follows if no repair is ordered in time.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Promise {
    pub hours: Number<1, 10_000>,
    pub broken: Vec<Effect>,
}

/// How the council answers incidents.
#[derive(Clone, Debug)]
pub struct Policy {
    pub id: String,
    pub label: String,
    pub summary: String,
    /// How long it deliberates.
    pub waits: Span,
    /// Each hour it orders the first of these that is possible and whose tests pass.
    pub(crate) choices: Vec<(RemedyId, Vec<Test>)>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WrittenPolicy {
    pub(crate) id: Word,
    label: String,
    summary: String,
    waits_hours: Number<0, 10_000>,
    orders: Vec<WrittenChoice>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenChoice {
    remedy: Word,
    #[serde(default, rename = "if")]
    tests: Vec<Test>,
}

impl Remedy {
    pub fn suits(&self, domain: Domain) -> bool {
        self.only_for.as_ref().is_none_or(|domains| domains.iter().any(|it| it.0 == domain))
    }
}

impl Policy {
    pub(crate) fn compile(
        id: &str,
        Listed { file, item }: &Listed<WrittenPolicy>,
        remedies: &Names<RemedyId>,
    ) -> Result<Self, DataError> {
        let choice = |it: &WrittenChoice| {
            Ok((remedies.resolve(*file, &it.remedy, "remedy")?, it.tests.clone()))
        };
        Ok(Self {
            id: id.into(),
            label: item.label.trim().into(),
            summary: item.summary.trim().into(),
            waits: Span::HOUR * item.waits_hours.0 as i64,
            choices: item.orders.iter().map(choice).collect::<Result<_, _>>()?,
        })
    }
}
