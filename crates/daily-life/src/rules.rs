//! The figures of everyday life, from `data/daily.yaml`, which explains each.

use kinstead_foundation::Curve;
use kinstead_foundation::data::{Dollars, Number, Share, Word};
use serde::Deserialize;

use crate::needs::ByNeed;

pub(crate) const FILE: &str = "daily.yaml";

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Rules {
    pub(crate) needs: ByNeed<NeedRules>,
    pub(crate) pace_asleep: Share,
    pub(crate) hours_of_sleep: Curve,
    pub(crate) minutes_that_halve: [Number<1, 1000>; 2],
    pub(crate) hours: Hours,
    pub(crate) mood: MoodRules,
    pub(crate) feelings: FeelingRules,
    pub(crate) prices: Prices,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct NeedRules {
    pub(crate) per_hour: Number<0, 100>,
    pub(crate) felt_at: Number<0, 100>,
    pub(crate) urgency: Curve,
    pub(crate) hurts: Number<0, 100>,
    pub(crate) feels: String,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Hours {
    pub(crate) school: [Number<0, 24>; 2],
    pub(crate) college: [Number<0, 24>; 2],
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct MoodRules {
    pub(crate) usual: Number<0, 100>,
    pub(crate) too_low_to_learn: Number<0, 100>,
    pub(crate) untidy: Number<-100, 0>,
    pub(crate) snubbed: Number<-100, 0>,
    pub(crate) comfort: Curve,
    pub(crate) causes: Vec<WrittenCause>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WrittenCause {
    pub(crate) label: String,
    pub(crate) when: Vec<Word>,
    pub(crate) by: Number<-100, 100>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct FeelingRules {
    pub(crate) usual: Number<-100, 100>,
    pub(crate) spread: Number<0, 100>,
    pub(crate) at_home: Number<0, 100>,
    pub(crate) days_to_halve: Number<1, 36_000>,
    pub(crate) liked_from: Number<0, 100>,
    pub(crate) disliked_from: Number<-100, 0>,
    pub(crate) consent: Curve,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Prices {
    pub(crate) wall: Dollars,
    pub(crate) window: Dollars,
    pub(crate) door: Dollars,
    pub(crate) floor: Dollars,
    pub(crate) paint: Dollars,
    pub(crate) resale: Share,
    pub(crate) paid_to: Word,
}
