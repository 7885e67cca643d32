//! Events and notices as they are written in `data/`.

use kinstead_foundation::Curve;
use kinstead_foundation::data::{Number, Share, Word, any_case, some_any_case};
use serde::Deserialize;

use crate::{AgeTable, Newsworthiness, Relation, RoleSearch, Topic};

/// One kind of log entry. A notice has only the first nine fields.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RawEvent {
    pub(crate) id: Word,
    #[serde(deserialize_with = "any_case")]
    pub(crate) topic: Topic,
    #[serde(deserialize_with = "any_case")]
    pub(crate) news: Newsworthiness,
    pub(crate) text: Vec<Word>,
    #[serde(default)]
    pub(crate) otherwise: Vec<Word>,
    #[serde(default)]
    pub(crate) why: Vec<Word>,
    #[serde(default)]
    pub(crate) aside: Vec<Word>,
    #[serde(default)]
    pub(crate) luck: Vec<Word>,
    pub(crate) upshot: Option<String>,
    #[serde(default)]
    pub(crate) roles: Vec<RawRole>,
    #[serde(default)]
    pub(crate) when: Vec<Word>,
    #[serde(default)]
    pub(crate) in_mind_when: Vec<Word>,
    #[serde(default)]
    pub(crate) because: Vec<Word>,
    pub(crate) rate: Option<Number<0, 365>>,
    #[serde(default, deserialize_with = "some_any_case")]
    pub(crate) table: Option<AgeTable>,
    #[serde(default)]
    pub(crate) any_hour: bool,
    #[serde(default)]
    pub(crate) together: bool,
    pub(crate) gathering: Option<Word>,
    #[serde(default)]
    pub(crate) upon: Vec<Word>,
    #[serde(default)]
    pub(crate) answers: Vec<Word>,
    pub(crate) after: Option<RawDelay>,
    pub(crate) chance: Option<Share>,
    #[serde(default)]
    pub(crate) factors: Vec<RawFactor>,
    #[serde(default)]
    pub(crate) effects: Vec<Word>,
}

impl RawEvent {
    pub(crate) fn is_event(&self) -> bool {
        let lists = [
            &self.when,
            &self.in_mind_when,
            &self.because,
            &self.upon,
            &self.answers,
            &self.effects,
        ];
        lists.iter().any(|list| !list.is_empty())
            || self.rate.is_some()
            || self.table.is_some()
            || self.any_hour
            || self.together
            || self.gathering.is_some()
            || self.after.is_some()
            || self.chance.is_some()
            || !self.factors.is_empty()
    }
}

/// With neither `relation` nor `search`, the role is the other person in the trigger.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RawRole {
    pub(crate) name: Word,
    #[serde(default, deserialize_with = "some_any_case")]
    pub(crate) relation: Option<Relation>,
    #[serde(default, deserialize_with = "some_any_case")]
    pub(crate) search: Option<RoleSearch>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RawDelay {
    pub(crate) state: Word,
    pub(crate) days: Number<1, 36_000>,
}

/// Either a `curve` over the fact, or what to multiply by (`times`) when the fact is yes.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RawFactor {
    pub(crate) of: Word,
    pub(crate) curve: Option<Curve>,
    pub(crate) times: Option<Number<0, 1000>>,
    /// The value of the fact that is to blame for nothing.
    pub(crate) neutral: Option<Number<-1000, 100_000_000>>,
}
