//! Kinds of site, from `data/sites/`: what each provides, and what it relies on.

use kinstead_foundation::data::{
    AnyCase, DataError, Listed, Number, Word, any_case, choose, some_any_case,
};
use kinstead_records::Persist;
use serde::Deserialize;
use strum::IntoStaticStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "lowercase")]
pub enum Domain {
    Energy,
    Water,
    Communications,
    Transport,
    #[strum(to_string = "public services")]
    PublicServices,
    Commerce,
    Housing,
}

/// What one site gets from another.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Persist, IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "lowercase")]
pub enum Service {
    /// What a plant makes. It serves as power wherever no substation does.
    #[strum(to_string = "current")]
    Generation,
    Power,
    Water,
    #[strum(to_string = "telephone lines")]
    Lines,
    Freight,
    #[strum(to_string = "medical care")]
    Care,
    Police,
    #[strum(to_string = "fire cover")]
    Fire,
    /// What a business buys from another.
    Supplies,
}

/// What it means to a site when one of its providers fails.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Persist, IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "lowercase")]
pub enum Reliance {
    /// The site fails more often, and takes longer to repair. It does so too with no provider at
    /// all.
    Strategic,
    /// The site works more slowly.
    Operational,
    /// The site stops, unless it is a provider itself, which runs on its reserves until a cascade.
    Critical,
}

#[derive(Clone, Debug)]
pub struct SiteKind {
    pub domain: Domain,
    pub provides: Option<Service>,
    /// How many residents each of its staff can cover. None for what runs unstaffed.
    pub each_serves: Option<f32>,
    /// What has no positions of its own is run by the staff of the nearest provider of this.
    pub crewed_by: Option<Service>,
    /// Whether the town's food goes through it.
    pub(crate) feeds: bool,
    pub(crate) needs: Vec<(Service, Reliance)>,
    /// Multiplies the time for which a fault there stays hidden.
    pub(crate) obscurity: f32,
    /// The trades, sectors and other buildings that are of this kind.
    pub(crate) words: Vec<String>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RawSiteKind {
    pub(crate) id: Word,
    is: Vec<Word>,
    #[serde(deserialize_with = "any_case")]
    domain: Domain,
    #[serde(default, deserialize_with = "some_any_case")]
    provides: Option<Service>,
    each_serves: Option<Number<1, 1_000_000>>,
    #[serde(default, deserialize_with = "some_any_case")]
    crewed_by: Option<Service>,
    #[serde(default)]
    feeds: bool,
    obscurity: Number<0, 100>,
    #[serde(default)]
    critical: Vec<AnyCase<Service>>,
    #[serde(default)]
    operational: Vec<AnyCase<Service>>,
    #[serde(default)]
    strategic: Vec<AnyCase<Service>>,
}

impl SiteKind {
    pub(crate) fn compile(
        Listed { file, item }: &Listed<RawSiteKind>,
        buildings: &[String],
    ) -> Result<Self, DataError> {
        let known = buildings.iter().map(|it| (it.as_str(), it));
        let word = |word: &Word| {
            let found = choose("trade, sector or building", &word.value, known.clone());
            found.cloned().map_err(|problem| file.error(word, "is", problem))
        };
        Ok(Self {
            domain: item.domain,
            provides: item.provides,
            each_serves: item.each_serves.map(|it| it.0),
            needs: needs([&item.critical, &item.operational, &item.strategic]),
            crewed_by: item.crewed_by,
            feeds: item.feeds,
            obscurity: item.obscurity.0,
            words: item.is.iter().map(word).collect::<Result<_, _>>()?,
        })
    }
}

/// From what data lists as critical, operational and strategic, in that order.
pub(crate) fn needs(lists: [&[AnyCase<Service>]; 3]) -> Vec<(Service, Reliance)> {
    let lists =
        lists.into_iter().zip([Reliance::Critical, Reliance::Operational, Reliance::Strategic]);
    lists.flat_map(|(all, how)| all.iter().map(move |it| (it.0, how))).collect()
}

impl Domain {
    pub fn label(self) -> &'static str {
        self.into()
    }
}

impl Service {
    /// The services that residents have cover of.
    pub const PUBLIC: [Self; 7] = [
        Self::Power,
        Self::Water,
        Self::Lines,
        Self::Freight,
        Self::Care,
        Self::Police,
        Self::Fire,
    ];

    pub fn label(self) -> &'static str {
        self.into()
    }

    /// The service's index in [`Self::PUBLIC`], if it is public.
    pub(crate) fn public_index(self) -> Option<usize> {
        Self::PUBLIC.iter().position(|it| *it == self)
    }
}

impl Reliance {
    pub fn label(self) -> &'static str {
        self.into()
    }
}
