//! What can go wrong, from `data/threats/`. `docs/modding.md` explains each field.

use std::collections::BTreeMap;

use kinstead_foundation::data::{
    AnyCase, DataError, Listed, Names, Number, Word, any_case, some_any_case,
};
use kinstead_foundation::{Curve, Key, KindId, RemedyId, SiteKindId, Span, ThreatId};
use serde::Deserialize;
use serde::de::IgnoredAny;
use strum::IntoStaticStr;

use crate::figure::{NamedFigure, Stressor};
use crate::{Domain, Figure, GaugeEffect, Service};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "lowercase")]
pub enum ThreatCategory {
    Wear,
    #[strum(to_string = "human error")]
    Error,
    Supply,
    Crime,
    Protest,
    #[strum(to_string = "hostile act")]
    Hostile,
}

#[derive(Clone, Debug)]
pub struct Threat {
    /// What a player reads, such as "pump failure".
    pub label: String,
    pub category: ThreatCategory,
    /// The threat's domain, where it is not that of the site that it strikes.
    pub(crate) domain: Option<Domain>,
    pub(crate) key: Key,
    pub(crate) strikes: Vec<SiteKindId>,
    /// How many times a year it strikes one district, before anything weighs on it.
    pub(crate) yearly: f32,
    /// What each stressor multiplies `yearly` by at its worst.
    pub(crate) worsened_by: Vec<(Figure, f32)>,
    pub(crate) factors: Vec<(Figure, Curve)>,
    /// The services whose failure can bring it on as a cascade.
    pub(crate) follows: Vec<Service>,
    /// The services that the town must have for it to happen.
    pub(crate) needs: Vec<Service>,
    /// Its own remedies, and the usual ones that are no use against it.
    pub(crate) answered_by: Vec<RemedyId>,
    pub(crate) not_by: Vec<RemedyId>,
    pub(crate) guarded_by: Option<Service>,
    /// Whether the site stops, or a home there cannot be lived in.
    pub(crate) shuts: bool,
    /// A service that is lost, and within how many steps of the site.
    pub(crate) cuts: Option<(Service, i16)>,
    pub is_fire: bool,
    /// Multiplies the price and the time of a repair.
    pub(crate) job: f32,
    pub(crate) found_within: Option<Span>,
    pub(crate) passes_after: Option<Span>,
    pub(crate) effects: Vec<GaugeEffect>,
    pub(crate) daily: Vec<GaugeEffect>,
    pub victims: Option<Victims>,
    pub has_culprit: bool,
}

/// Those whom an incident strikes as it begins.
#[derive(Clone, Copy, Debug)]
pub struct Victims {
    /// What is logged of each.
    pub notice: KindId,
    pub among: VictimGroup,
    pub(crate) most: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum VictimGroup {
    /// Whoever is at the site at that moment.
    Occupants,
    /// The adults who live there, or the owner of the business.
    Keepers,
    /// The households that buy there.
    Customers,
    /// Those who live in the nearest homes.
    Neighbours,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RawThreat {
    pub(crate) id: Word,
    label: Option<String>,
    #[serde(deserialize_with = "any_case")]
    category: ThreatCategory,
    #[serde(default, deserialize_with = "some_any_case")]
    domain: Option<Domain>,
    strikes: Vec<Word>,
    yearly: Option<Number<0, 100>>,
    #[serde(default)]
    worsened_by: BTreeMap<Stressor, Number<1, 10>>,
    #[serde(default)]
    factors: BTreeMap<NamedFigure, Curve>,
    #[serde(default)]
    follows: Vec<AnyCase<Service>>,
    #[serde(default)]
    needs: Vec<AnyCase<Service>>,
    #[serde(default)]
    answered_by: Vec<Word>,
    #[serde(default)]
    not_by: Vec<Word>,
    #[serde(default, deserialize_with = "some_any_case")]
    guarded_by: Option<Service>,
    #[serde(default)]
    shuts: bool,
    cuts: Option<RawCut>,
    #[serde(default)]
    fire: bool,
    job: Option<Number<0, 100>>,
    found_within_hours: Option<Number<0, 10_000>>,
    passes_after_days: Option<Number<1, 10_000>>,
    #[serde(default)]
    effects: Vec<GaugeEffect>,
    #[serde(default)]
    daily: Vec<GaugeEffect>,
    victims: Option<RawVictims>,
    #[serde(default)]
    culprit: bool,
    /// The headline and the report are wording, which is compiled with the stories.
    #[serde(rename = "headline")]
    _headline: IgnoredAny,
    #[serde(rename = "report")]
    _report: IgnoredAny,
    #[serde(rename = "retold")]
    _retold: Option<IgnoredAny>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct RawCut {
    #[serde(deserialize_with = "any_case")]
    service: Service,
    within: Number<0, 64>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct RawVictims {
    notice: Word,
    #[serde(deserialize_with = "any_case")]
    among: VictimGroup,
    most: Number<1, 100>,
}

impl Threat {
    pub(crate) fn compile(
        id: ThreatId,
        Listed { file, item }: &Listed<RawThreat>,
        (names, sites, notices): (&Names<ThreatId>, &Names<SiteKindId>, &Names<KindId>),
        remedies: &Names<RemedyId>,
    ) -> Result<Self, DataError> {
        let remedies = |words: &[Word], field| {
            words.iter().map(|it| remedies.resolve(*file, it, field)).collect::<Result<_, _>>()
        };
        let strikes = item.strikes.iter().map(|it| sites.resolve(*file, it, "strikes"));
        let victims = item.victims.as_ref().map(|it| {
            let notice = notices.resolve(*file, &it.notice, "victims")?;
            Ok(Victims { notice, among: it.among, most: it.most.0 })
        });
        let threat = Self {
            label: names.label(id, item.label.as_ref()),
            category: item.category,
            domain: item.domain,
            key: Key::of(names.name(id)),
            strikes: strikes.collect::<Result<_, _>>()?,
            yearly: item.yearly.map_or(0.0, |it| it.0),
            worsened_by: item.worsened_by.iter().map(|(it, times)| (it.0, times.0)).collect(),
            factors: item.factors.iter().map(|(it, curve)| (it.0, curve.clone())).collect(),
            follows: item.follows.iter().map(|it| it.0).collect(),
            needs: item
                .needs
                .iter()
                .map(|it| it.0)
                .chain(item.cuts.as_ref().map(|it| it.service))
                .collect(),
            answered_by: remedies(&item.answered_by, "answered_by")?,
            not_by: remedies(&item.not_by, "not_by")?,
            guarded_by: item.guarded_by,
            shuts: item.shuts,
            cuts: item.cuts.as_ref().map(|it| (it.service, it.within.0 as i16)),
            is_fire: item.fire,
            job: item.job.map_or(1.0, |it| it.0),
            found_within: item.found_within_hours.map(|it| Span::HOUR * it.0 as i64),
            passes_after: item.passes_after_days.map(|it| Span::DAY * it.0 as i64),
            effects: item.effects.clone(),
            daily: item.daily.clone(),
            victims: victims.transpose()?,
            has_culprit: item.culprit,
        };
        match threat.find_mistake() {
            Some((field, problem)) => Err(file.error(&item.id, field, problem)),
            None => Ok(threat),
        }
    }

    fn find_mistake(&self) -> Option<(&'static str, &'static str)> {
        Some(if self.strikes.is_empty() {
            ("strikes", "at least one kind of site is needed")
        } else if self.yearly == 0.0 && self.follows.is_empty() {
            ("yearly", "it would never happen: it has no `yearly` rate and `follows` nothing")
        } else if !self.shuts && self.cuts.is_none() && self.victims.is_none() {
            ("shuts", "it would reach nobody: give it `shuts`, `cuts` or `victims`")
        } else {
            return None;
        })
    }
}

impl ThreatCategory {
    pub fn label(self) -> &'static str {
        self.into()
    }
}
