//! The figures of `data/civic.yaml`, which explains each.

use std::collections::BTreeMap;

use kinstead_foundation::Curve;
use kinstead_foundation::data::{AnyCase, Dollars, Number, Share, Word};
use serde::Deserialize;

use crate::figure::TownGauge;
use crate::term::RawEnding;
use crate::{FigureCondition, GaugeEffect, Service};

pub(crate) const FILE: &str = "civic.yaml";

pub(crate) type Percent = Number<0, 100>;
type Multiplier = Number<0, 100>;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct CivicRules {
    pub(crate) districts: DistrictRules,
    pub(crate) gauges: BTreeMap<TownGauge, GaugeRules>,
    pub(crate) daily: Vec<DailyRule>,
    pub(crate) incidents: IncidentRules,
    pub(crate) culprits: CulpritRules,
    pub(crate) stressors: StressorRules,
    pub(crate) money: MoneyRules,
    pub(crate) inspections: Vec<Inspection>,
    pub(crate) lenders: Vec<Lender>,
    pub(crate) usual_policy: Word,
    pub(crate) usual_term_days: Number<30, 7200>,
    pub(crate) endings: Vec<RawEnding>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct DistrictRules {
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
    pub(crate) exposure: [Multiplier; 2],
    pub(crate) trust_settles: Share,
    pub(crate) infrastructure_settles: Share,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct GaugeRules {
    pub(crate) rests_at: Percent,
    pub(crate) settles: Share,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct DailyRule {
    #[serde(rename = "if")]
    pub(crate) tests: Vec<FigureCondition>,
    pub(crate) then: Vec<GaugeEffect>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct IncidentRules {
    pub(crate) neglected_after_hours: Number<0, 10_000>,
    pub(crate) in_the_news_after_hours: Number<0, 10_000>,
    pub(crate) each_day_unanswered: Vec<GaugeEffect>,
    pub(crate) each_day_neglected: Vec<GaugeEffect>,
    pub(crate) each_day_under_repair: Vec<GaugeEffect>,
    pub(crate) odds_by_neglected: Curve,
    pub(crate) by_cover: Curve,
    pub(crate) unbacked: Multiplier,
    pub(crate) unstaffed: Multiplier,
    pub(crate) slowed_by: Share,
    pub(crate) cascade_critical: Share,
    pub(crate) cascade_operational: Share,
    pub(crate) likeliest_cascade: Share,
    pub(crate) most_cascades: u8,
    pub(crate) recurs_in_days: [Number<1, 10_000>; 2],
    pub(crate) repairs_by_legitimacy: Curve,
    pub(crate) worth_telling: Number<1, 100>,
    pub(crate) least_toll: Share,
    pub(crate) neighbours_within: Number<0, 32>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct CulpritRules {
    pub(crate) from_age: Number<18, 120>,
    pub(crate) below_age: Number<18, 120>,
    pub(crate) suspects: Number<1, 1000>,
    pub(crate) searched: Number<1, 100_000>,
}

/// What each stressor does at a level of 100.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StressorRules {
    pub(crate) underfunding_slows_repairs: Multiplier,
    pub(crate) thin_stocks_hasten_hours: Number<0, 1000>,
    pub(crate) thin_stocks_worsen_cascades: Multiplier,
    pub(crate) sole_supplier_doubles: Share,
    pub(crate) split_authority_slows_repairs: Multiplier,
    pub(crate) split_authority_worsens_neglect: Multiplier,
    pub(crate) spin_worsens_neglect: Multiplier,
    pub(crate) inequality_scales_losses: [Number<-10, 10>; 3],
    pub(crate) least_loss: Share,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct MoneyRules {
    pub(crate) dues: BTreeMap<AnyCase<Service>, Dollars>,
    pub(crate) dues_by_residents: Curve,
    pub(crate) councils_dues_by_treasury: Curve,
    pub(crate) tax_paid_by_trust: Curve,
    pub(crate) fine_by_pressure: Curve,
    pub(crate) overdraft: Dollars,
    pub(crate) scale: Curve,
    pub(crate) tolls: TollRules,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct TollRules {
    pub(crate) a_worker: Dollars,
    pub(crate) lost_for_each: Share,
    pub(crate) felt_among: Number<1, 1_000_000>,
}

/// How hard the town looks for hidden faults.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Inspection {
    pub id: String,
    pub label: String,
    /// What it multiplies the time until a fault is found by.
    pub delay: Multiplier,
    pub(crate) per_resident: Dollars,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lender {
    pub id: String,
    pub label: String,
    pub(crate) lends: Dollars,
    /// The rate in per cent a year, on what is still owed.
    pub interest: Percent,
    pub months: Number<1, 1200>,
    #[serde(default, rename = "if")]
    pub tests: Vec<FigureCondition>,
    pub effects: Vec<GaugeEffect>,
}
