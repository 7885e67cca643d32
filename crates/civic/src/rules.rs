//! The figures of `data/civic.yaml`, which explains each.

use std::collections::BTreeMap;

use kinstead_foundation::Curve;
use kinstead_foundation::data::{AnyCase, Dollars, Number, Share, Word};
use serde::Deserialize;

use crate::figure::TownGauge;
use crate::term::WrittenEnding;
use crate::{Effect, Service, Test};

pub(crate) const FILE: &str = "civic.yaml";

pub(crate) type Percent = Number<0, 100>;
type Times = Number<0, 100>;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Rules {
    pub(crate) districts: Districts,
    pub(crate) gauges: BTreeMap<TownGauge, Gauge>,
    pub(crate) daily: Vec<Drift>,
    pub(crate) incidents: Incidents,
    pub(crate) stressors: Stressors,
    pub(crate) money: Money,
    pub(crate) inspections: Vec<Inspection>,
    pub(crate) lenders: Vec<Lender>,
    pub(crate) usual_policy: Word,
    pub(crate) endings: Vec<WrittenEnding>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Districts {
    pub(crate) count: Curve,
    pub(crate) name_endings: Vec<String>,
    pub(crate) wealth: Curve,
    pub(crate) poor_below: Percent,
    pub(crate) rich_from: Percent,
    pub(crate) infrastructure: Curve,
    pub(crate) influence: Curve,
    pub(crate) media: Curve,
    pub(crate) trust: Curve,
    pub(crate) hours_hidden: Curve,
    pub(crate) failure: Curve,
    pub(crate) size: Curve,
    pub(crate) exposure: [Times; 2],
    pub(crate) trust_settles: Share,
    pub(crate) infrastructure_settles: Share,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Gauge {
    pub(crate) rests_at: Percent,
    pub(crate) settles: Share,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Drift {
    #[serde(rename = "if")]
    pub(crate) tests: Vec<Test>,
    pub(crate) then: Vec<Effect>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Incidents {
    pub(crate) neglected_after_hours: Number<0, 10_000>,
    pub(crate) in_the_news_after_hours: Number<0, 10_000>,
    pub(crate) each_day_unanswered: Vec<Effect>,
    pub(crate) each_day_neglected: Vec<Effect>,
    pub(crate) each_day_under_repair: Vec<Effect>,
    pub(crate) odds_by_neglected: Curve,
    pub(crate) by_cover: Curve,
    pub(crate) unbacked: Times,
    pub(crate) unstaffed: Times,
    pub(crate) slowed_by: Share,
    pub(crate) cascade_critical: Share,
    pub(crate) cascade_operational: Share,
    pub(crate) likeliest_cascade: Share,
    pub(crate) most_cascades: u8,
    pub(crate) recurs_in_days: [Number<1, 10_000>; 2],
    pub(crate) repairs_by_legitimacy: Curve,
}

/// What each does at a level of 100.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Stressors {
    pub(crate) underfunding_slows_repairs: Times,
    pub(crate) thin_stocks_hasten_hours: Number<0, 1000>,
    pub(crate) thin_stocks_worsen_cascades: Times,
    pub(crate) sole_supplier_doubles: Share,
    pub(crate) split_authority_slows_repairs: Times,
    pub(crate) split_authority_worsens_neglect: Times,
    pub(crate) spin_worsens_neglect: Times,
    pub(crate) inequality_scales_losses: [Number<-10, 10>; 3],
    pub(crate) least_loss: Share,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Money {
    pub(crate) dues: BTreeMap<AnyCase<Service>, Dollars>,
    pub(crate) dues_by_residents: Curve,
    pub(crate) councils_dues_by_treasury: Curve,
    pub(crate) tax_paid_by_trust: Curve,
    pub(crate) fine_by_pressure: Curve,
    pub(crate) overdraft: Dollars,
    pub(crate) scale: Curve,
}

/// How hard the town looks for hidden faults.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Inspection {
    pub id: String,
    pub label: String,
    /// What it multiplies the time until a fault is found by.
    pub delay: Times,
    pub(crate) per_resident: Dollars,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lender {
    pub id: String,
    pub label: String,
    pub(crate) lends: Dollars,
    /// In per cent a year, on what is still owed.
    pub interest: Percent,
    pub months: Number<1, 1200>,
    #[serde(default, rename = "if")]
    pub tests: Vec<Test>,
    pub effects: Vec<Effect>,
}
