//! Towns with a predicament set by hand, from `data/scenarios/`.

use std::collections::BTreeMap;

use kinstead_foundation::data::{AnyCase, DataError, Dollars, Listed, Names, Number, Word};
use kinstead_foundation::{Cents, Seed, SiteKindId, ThreatId};
use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::figure::{Stressor, TownGauge};
use crate::rules::Percent;
use crate::service::needs;
use crate::{Reliance, Service, Setting};

#[derive(Clone, Debug)]
pub struct Scenario {
    pub id: String,
    pub name: String,
    pub briefing: String,
    pub seed: Seed,
    pub people: usize,
    pub treasury: Cents,
    pub(crate) settings: Vec<(Setting, u16)>,
    pub(crate) gauges: BTreeMap<TownGauge, Percent>,
    /// What is set in each of the town's districts, from the poorest up.
    pub(crate) districts: Vec<DistrictOverrides>,
    /// The incidents that it opens with, each with the index of its district in `districts`.
    pub(crate) incidents: Vec<(ThreatId, usize)>,
    pub(crate) buildings: Vec<BuildingOverrides>,
}

/// What a scenario sets for one building.
#[derive(Clone, Debug)]
pub(crate) struct BuildingOverrides {
    pub(crate) kind: SiteKindId,
    /// The index of its district in `districts`.
    pub(crate) district: usize,
    pub(crate) needs: Vec<(Service, Reliance)>,
    pub(crate) headlines: Vec<String>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct RawBuilding {
    site: Word,
    #[serde(default)]
    critical: Vec<AnyCase<Service>>,
    #[serde(default)]
    operational: Vec<AnyCase<Service>>,
    #[serde(default)]
    strategic: Vec<AnyCase<Service>>,
    #[serde(default)]
    headlines: Vec<String>,
}

/// What a scenario sets in one district. Whatever is left out stays as it is measured.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct DistrictOverrides {
    pub(crate) name: Option<String>,
    pub(crate) wealth: Option<Percent>,
    pub(crate) density: Option<Number<0, 10_000>>,
    pub(crate) infrastructure: Option<Percent>,
    pub(crate) influence: Option<Number<0, 10>>,
    pub(crate) media: Option<Number<0, 10>>,
    pub(crate) trust: Option<Percent>,
    #[serde(default)]
    pub(crate) stressors: BTreeMap<Stressor, Number<0, 10>>,
    /// What has just gone wrong there.
    #[serde(default)]
    incidents: Vec<Word>,
    #[serde(default)]
    pub(crate) headlines: Vec<String>,
    #[serde(default)]
    buildings: Vec<RawBuilding>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RawScenario {
    pub(crate) id: Word,
    name: String,
    briefing: String,
    seed: u64,
    people: Number<10, 100_000>,
    treasury: Dollars,
    #[serde(default)]
    settings: Vec<Word>,
    #[serde(default)]
    gauges: BTreeMap<TownGauge, Percent>,
    #[serde(default)]
    districts: Vec<DistrictOverrides>,
    // These are about people and the map, and are read with the content that knows of those.
    #[serde(default, rename = "staging")]
    _staging: IgnoredAny,
    #[serde(default, rename = "aims")]
    _aims: IgnoredAny,
    #[serde(default, rename = "extras")]
    _extras: IgnoredAny,
    #[serde(default, rename = "bridge_surcharge")]
    _bridge_surcharge: IgnoredAny,
}

impl Scenario {
    pub(crate) fn compile(
        id: &str,
        Listed { file, item }: &Listed<RawScenario>,
        (threats, sites): (&Names<ThreatId>, &Names<SiteKindId>),
    ) -> Result<Self, DataError> {
        let setting = |word: &Word| {
            let (name, value) = word.value.trim().split_once(' ').unwrap_or((&word.value, ""));
            Setting::parse(name, value).map_err(|problem| file.error(word, "settings", problem))
        };
        let incidents = item.districts.iter().enumerate().flat_map(|(place, district)| {
            let placed = move |word| Ok((threats.resolve(*file, word, "incidents")?, place));
            district.incidents.iter().map(placed)
        });
        let buildings = item.districts.iter().enumerate().flat_map(|(district, set)| {
            set.buildings.iter().map(move |it| {
                Ok(BuildingOverrides {
                    kind: sites.resolve(*file, &it.site, "site")?,
                    needs: needs([&it.critical, &it.operational, &it.strategic]),
                    headlines: it.headlines.clone(),
                    district,
                })
            })
        });
        Ok(Self {
            buildings: buildings.collect::<Result<_, _>>()?,
            id: id.into(),
            name: item.name.trim().into(),
            briefing: item.briefing.trim().into(),
            seed: Seed(item.seed),
            people: item.people.0 as usize,
            treasury: item.treasury.0,
            settings: item.settings.iter().map(setting).collect::<Result<_, _>>()?,
            gauges: item.gauges.clone(),
            incidents: incidents.collect::<Result<_, _>>()?,
            districts: item.districts.clone(),
        })
    }
}
