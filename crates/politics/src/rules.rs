//! The figures of `data/politics.yaml`, which explains each. Its `matters`, `turnout` and `effects` name other content, and are
//! compiled with that.

use kinstead_foundation::data::{Count, DataError, DataFiles, Dollars, Number, Share};
use kinstead_foundation::{Curve, Span};
use serde::Deserialize;
use serde::de::IgnoredAny;

pub const FILE: &str = "politics.yaml";

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PoliticsRules {
    pub elections: ElectionRules,
    pub word: WordRules,
    pub petitions: PetitionRules,
    pub mayors: MayorRules,
    pub career_treasury: Dollars,
    pub career_incident_rate: Count<0, 1000>,
    #[serde(rename = "matters")]
    _matters: IgnoredAny,
    #[serde(rename = "turnout")]
    _turnout: IgnoredAny,
    #[serde(rename = "effects")]
    _effects: IgnoredAny,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(transparent)]
pub struct Days(Count<1, 36_000>);

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ElectionRules {
    pub every_days: Days,
    pub campaign_days: Days,
    pub recall_days: Days,
    pub hour: Count<0, 23>,
    pub least_voters: Count<1, 100_000>,
    pub nominees: Count<2, 8>,
    pub sounded_out: Count<1, 1000>,
    pub polled: Count<10, 10_000>,
    pub planks: Count<0, 10>,
    pub most_pledges: Count<0, 10>,
    pub platform_counts_for: Share,
    pub days_to_keep_a_pledge: Days,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WordRules {
    pub close_from_warmth: Number<-100, 100>,
    pub told_for_days: Days,
    pub readers_by_age: Curve,
    pub story_by_people: Curve,
    pub forgotten_below: Number<0, 100>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PetitionRules {
    pub every_days: Days,
    pub sounded_out: Count<0, 1000>,
    pub days_apart: Days,
    pub least_signers: Curve,
    pub most_signers: Count<2, 1000>,
    pub most_open: Count<0, 20>,
    pub days_to_answer: Days,
    pub days_to_keep_a_promise: Days,
    pub days_before_asking_again: Days,
    pub least_protest: Count<1, 1000>,
    pub strike_days: Days,
    pub funding_step: Count<1, 100>,
    pub tax_step: Count<1, 20>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MayorRules {
    pub spends_above_months: Number<0, 120>,
    pub retrenches_below_months: Number<0, 120>,
    pub trifle: Share,
    pub most_new_upkeep: Share,
    pub builds_from_residents: Number<0, 100_000>,
    pub yields_to_share_of_residents: Share,
}

impl Days {
    pub fn span(self) -> Span {
        Span::DAY * self.0.0 as i64
    }
}

impl PoliticsRules {
    pub fn load(files: &DataFiles) -> Result<Self, DataError> {
        files.parse(FILE)
    }
}
