//! How incidents begin.

use kinstead_foundation::{
    DistrictId, IncidentId, Key, Minute, Seq, Span, ThreatId, count_decisive,
};
use kinstead_records::Persist;

use super::{Civic, CivicContext, Scope};
use crate::{
    CivicContent, Figure, Incident, IncidentSource, LoggedAt, OddsFactor, Setting, Site, Spot,
    Threat, ThreatCategory,
};

const HOURS_PER_YEAR: f32 = (Span::YEAR.0 / Span::HOUR.0) as f32;
/// No district has an incident in more than this share of hours, so the odds need be worked out in
/// only that share of them.
const HOURLY_CEILING: f32 = 0.01;

/// An incident that is about to begin.
#[derive(Clone, Debug)]
pub struct Onset {
    pub threat: ThreatId,
    pub at: Spot,
    pub source: IncidentSource,
    /// The odds are yearly for an incident that comes by chance. Otherwise they are those of its
    /// one roll.
    pub odds: f32,
    raised_by: Vec<(OddsFactor, f32)>,
    /// How many of those, from the first, it would not have begun without.
    decisive: usize,
}

/// A repair that will not hold.
#[derive(Clone, Copy, Debug, Persist)]
pub(super) struct Relapse {
    pub(super) due: Minute,
    pub(super) of: IncidentId,
    pub(super) odds: f32,
}

impl Onset {
    pub(crate) fn new(threat: ThreatId, at: Spot, source: IncidentSource, odds: f32) -> Self {
        Self { threat, at, source, odds, raised_by: Vec::new(), decisive: 0 }
    }

    /// The factors without which its draw would have failed.
    pub fn decisive_factors(&self) -> impl ExactSizeIterator<Item = OddsFactor> {
        self.raised_by[..self.decisive].iter().map(|(factor, _)| *factor)
    }
}

impl Civic {
    /// The incidents that begin this hour: faults that come back, and then at most one new one in
    /// each district.
    pub fn onsets(&mut self, hour: CivicContext) -> Vec<Onset> {
        let due: Vec<Relapse> = self.relapses.extract_if(.., |it| it.due <= hour.now).collect();
        if self.setting(Setting::Rate) == 0 {
            return Vec::new();
        }
        let again = due.into_iter().map(|Relapse { of, odds, .. }| {
            Onset::new(
                self.incidents[of].threat,
                self.incidents[of].at,
                IncidentSource::Relapse(of),
                odds,
            )
        });
        again.chain(self.districts.ids().filter_map(|id| self.onset_in(hour, id))).collect()
    }

    /// Another site that a fault of supply strikes too, for having the same supplier.
    pub fn twin_onset(&self, hour: CivicContext, id: IncidentId) -> Option<Onset> {
        let incident = &self.incidents[id];
        let rules = &hour.content.rules.stressors;
        let threat = &hour.content.threats[incident.threat];
        let odds = rules.sole_supplier_doubles.0 * self.gauge_share(Figure::SoleSupplier);
        let mut dice = hour.dice(incident.key, const { Key::of("twin") });
        let doubles = threat.category == ThreatCategory::Supply
            && incident.source == IncidentSource::Chance
            && dice.chance(odds);
        if !doubles {
            return None;
        }
        let site = self.pick_site(hour.content, threat, self.network.sites.iter(), dice.key())?;
        Some(Onset::new(incident.threat, site.at, IncidentSource::Twin(id), odds))
    }

    /// The site of an onset, unless it has gone, has changed its kind, or has an incident already.
    pub fn site_of(&self, hour: CivicContext, onset: &Onset) -> Option<&Site> {
        let threat = &hour.content.threats[onset.threat];
        self.network.at(onset.at).filter(|site| {
            self.may_strike(threat, site) && self.has_what_it_needs(hour.content, threat)
        })
    }

    /// Opens an incident. The onset must have [a site](Self::site_of).
    pub fn begin_incident(&mut self, hour: CivicContext, onset: Onset, entry: Seq) -> IncidentId {
        let site = self.network.at(onset.at).expect("an onset has a site");
        let key = site.key().and(hour.content.threats[onset.threat].key).with(hour.now.0);
        let id = self.incidents.push(Incident {
            threat: onset.threat,
            at: site.at,
            building: site.building,
            business: site.business,
            district: site.district,
            source: onset.source,
            began: LoggedAt { minute: hour.now, entry },
            found: None,
            in_the_news: None,
            ended: None,
            responses: Vec::new(),
            relapses: match onset.source {
                IncidentSource::Relapse(of) => self.incidents[of].relapses.saturating_add(1),
                _ => 0,
            },
            reached: 0,
            key,
            site: site.kind,
            hides_for: self.time_hidden(hour, &onset, site),
            grievance: 0.0,
            cascades: 0,
            raised_by: onset.raised_by,
        });
        if let IncidentSource::Cascade(parent) = onset.source {
            self.incidents[parent].cascades += 1;
        }
        self.open.push(id);
        id
    }

    /// How many people an incident strikes as it begins. Whatever guards against it saves some, as a
    /// fire's crew do by coming soon.
    pub fn victim_count(&self, hour: CivicContext, id: IncidentId) -> usize {
        let incident = &self.incidents[id];
        let by_cover = &hour.content.rules.incidents.by_cover;
        let threat = &hour.content.threats[incident.threat];
        let guarded = self.guard_multiplier(hour, threat, incident.district)
            / by_cover.at(0.0).max(f32::EPSILON);
        let least = hour.content.rules.incidents.least_toll.0;
        let share = hour.dice(incident.key, const { Key::of("toll") }).between(least, 1.0);
        let harm = self.blazes.get(&id).map_or(guarded, |it| it / 2.0).min(1.0);
        threat.victims.map_or(0, |it| (it.most * share * harm).ceil() as usize)
    }

    /// Sets what a fire's victims and its repair are multiplied by. At 2 it strikes all that it can.
    pub fn set_blaze(&mut self, id: IncidentId, harm: f32) {
        self.blazes.insert(id, harm);
    }

    pub(super) fn blaze(&self, id: IncidentId) -> f32 {
        self.blazes.get(&id).copied().unwrap_or(1.0)
    }

    pub fn add_people_reached(&mut self, id: IncidentId, people: usize) {
        self.incidents[id].reached += people as u32;
    }

    pub(super) fn may_strike(&self, threat: &Threat, site: &Site) -> bool {
        threat.strikes.contains(&site.kind) && self.all_open().all(|(_, it)| it.at != site.at)
    }

    /// What the cover of the service that guards against a threat does to its odds.
    pub(super) fn guard_multiplier(
        &self,
        hour: CivicContext,
        threat: &Threat,
        district: DistrictId,
    ) -> f32 {
        let by_cover = &hour.content.rules.incidents.by_cover;
        threat.guarded_by.map_or(1.0, |service| by_cover.at(self.cover_in(district, service)))
    }

    fn onset_in(&self, hour: CivicContext, id: DistrictId) -> Option<Onset> {
        let district = &self.districts[id];
        let content = hour.content;
        let mut dice = hour.dice(district.key(), const { Key::of("onset") });
        let roll = dice.fraction();
        if roll >= HOURLY_CEILING {
            return None;
        }
        // Each threat in turn takes its yearly odds off this, and the one that exhausts it strikes.
        let mut remaining = roll * HOURS_PER_YEAR;

        let scale = content.rules.districts.size.at(district.residents as f32)
            * self.multiplier(Setting::Rate);
        let sites: Vec<&Site> =
            self.network.sites.iter().filter(|site| site.district == id).collect();
        let chance = dice.key();
        content.threat_order.iter().find_map(|id| {
            let threat = Some(&content.threats[*id]).filter(|it| it.yearly > 0.0)?;
            let site = self.pick_site(content, threat, sites.iter().copied(), chance)?;
            let mut raised_by = self.odds_factors(hour, threat, site);
            let odds =
                raised_by.iter().fold(threat.yearly * scale, |odds, (_, times)| odds * times);
            remaining -= odds;
            (remaining < 0.0).then(|| {
                raised_by.sort_by(|a, b| b.1.total_cmp(&a.1));
                let lifts = raised_by.iter().map(|(_, times)| libm::logf(*times));
                let decisive = count_decisive(lifts, libm::logf(odds / (remaining + odds)));
                let worth_telling = raised_by.partition_point(|(_, times)| {
                    *times >= content.rules.incidents.worth_telling.0
                });
                raised_by.truncate(worth_telling.max(decisive));
                Onset {
                    raised_by,
                    decisive,
                    ..Onset::new(*id, site.at, IncidentSource::Chance, odds)
                }
            })
        })
    }

    pub(super) fn pick_site<'a>(
        &self,
        content: &CivicContent,
        threat: &Threat,
        among: impl Iterator<Item = &'a Site>,
        chance: Key,
    ) -> Option<&'a Site> {
        let site = among
            .filter(|site| self.may_strike(threat, site))
            .min_by_key(|site| site.key().and(chance));
        site.filter(|_| self.has_what_it_needs(content, threat))
    }

    fn has_what_it_needs(&self, content: &CivicContent, threat: &Threat) -> bool {
        threat.needs.iter().all(|it| self.network.has(content, *it))
    }

    /// Everything that multiplies a threat's odds at one site.
    fn odds_factors(
        &self,
        hour: CivicContext,
        threat: &Threat,
        site: &Site,
    ) -> Vec<(OddsFactor, f32)> {
        let rules = &hour.content.rules;
        let district = &self.districts[site.district];
        let read = |figure| {
            self.figure(hour, Scope { district: Some(site.district), ..Scope::default() }, figure)
        };
        let stressors = threat.worsened_by.iter().map(|(stressor, at_worst)| {
            let exposure = stressor.stressor_index().map_or(1.0, |place| district.exposure[place]);
            (*stressor, 1.0 + self.gauge_share(*stressor) * exposure * (at_worst - 1.0))
        });
        let factors =
            threat.factors.iter().map(|(figure, curve)| (*figure, curve.at(read(*figure))));
        let always = [
            (Figure::Infrastructure, rules.districts.failure.at(district.infrastructure)),
            (Figure::Neglected, rules.incidents.odds_by_neglected.at(read(Figure::Neglected))),
        ];
        let kind = &hour.content.sites[site.kind];
        let is_unstaffed =
            (kind.each_serves.is_some() || kind.crewed_by.is_some()) && site.staff == 0;

        let figures = stressors
            .chain(factors)
            .chain(always)
            .map(|(it, times)| (OddsFactor::Figure(it), times));
        let mut all = Vec::from_iter(figures);
        if self.is_unbacked(hour.content, site) {
            all.push((OddsFactor::Unbacked, rules.incidents.unbacked.0));
        }
        if is_unstaffed {
            all.push((OddsFactor::Unstaffed, rules.incidents.unstaffed.0));
        }
        all.push((OddsFactor::Unguarded, self.guard_multiplier(hour, threat, site.district)));
        all
    }
}
