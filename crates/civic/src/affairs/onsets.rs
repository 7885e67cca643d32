//! How incidents begin.

use kinstead_foundation::{DistrictId, IncidentId, Key, Minute, Seq, Span, ThreatId};
use kinstead_records::Persist;

use super::{About, Civic, Hour};
use crate::{
    Category, Dated, Figure, Incident, Scenario, Setting, Site, Source, Spot, Threat, Weighed,
};

const HOURS_A_YEAR: f32 = (Span::YEAR.0 / Span::HOUR.0) as f32;
/// No district has an incident in more than this share of hours, so the odds need be worked out in
/// only that share of them.
const HOURLY_CEILING: f32 = 0.01;
/// A lesser factor is not worth telling.
const WEIGHT_WORTH_TELLING: f32 = 1.15;

/// An incident that is about to begin.
#[derive(Clone, Debug)]
pub struct Onset {
    pub threat: ThreatId,
    pub at: Spot,
    pub source: Source,
    /// By the year for one that comes by chance, and otherwise those of its one roll.
    pub odds: f32,
    raised_by: Vec<(Weighed, f32)>,
}

/// A repair that will not hold.
#[derive(Clone, Copy, Debug, Persist)]
pub(super) struct Relapse {
    pub(super) due: Minute,
    pub(super) of: IncidentId,
    pub(super) odds: f32,
}

impl Onset {
    pub(super) fn new(threat: ThreatId, at: Spot, source: Source, odds: f32) -> Self {
        Self { threat, at, source, odds, raised_by: Vec::new() }
    }
}

impl Civic {
    /// This hour's: faults that come back, and then at most one new one in each district.
    pub fn onsets(&mut self, hour: Hour) -> Vec<Onset> {
        let due: Vec<Relapse> = self.relapses.extract_if(.., |it| it.due <= hour.now).collect();
        if self.setting(Setting::Rate) == 0 {
            return Vec::new();
        }
        let again = due.into_iter().map(|Relapse { of, odds, .. }| {
            Onset::new(self.incidents[of].threat, self.incidents[of].at, Source::Relapse(of), odds)
        });
        again.chain(self.districts.ids().filter_map(|id| self.onset_in(hour, id))).collect()
    }

    /// Another site that a fault of supply strikes too, for having the same supplier.
    pub fn twin_of(&self, hour: Hour, id: IncidentId) -> Option<Onset> {
        let (incident, rules) = (&self.incidents[id], &hour.charter.rules.stressors);
        let threat = &hour.charter.threats[incident.threat];
        let odds = rules.sole_supplier_doubles.0 * self.level(Figure::SoleSupplier);
        let mut dice = hour.dice(incident.key, const { Key::of("twin") });
        let doubles = threat.category == Category::Supply
            && incident.source == Source::Chance
            && dice.chance(odds);
        let site =
            self.target(threat, self.network.sites.iter().filter(|_| doubles), dice.key())?;
        Some(Onset::new(incident.threat, site.at, Source::Twin(id), odds))
    }

    /// Sets things as a scenario has them, and returns what has just gone wrong.
    pub fn stage(&mut self, hour: Hour, scenario: &Scenario) -> Vec<Onset> {
        let ranked = self.set_districts(hour.charter, scenario);
        scenario.settings.iter().for_each(|(setting, value)| self.set(*setting, *value));
        for (gauge, value) in &scenario.gauges {
            self.shift_town(gauge.0, value.0 - self.read(hour, gauge.0));
        }
        self.readings.clear();
        self.take_reading(hour);

        // If the district has nothing that it could strike, it strikes wherever there is something.
        let onset = |(id, place): &(ThreatId, usize)| {
            let (threat, sites) = (&hour.charter.threats[*id], self.network.sites.iter());
            let there = sites.clone().filter(|site| Some(&site.district) == ranked.get(*place));
            let site = self
                .target(threat, there, threat.key)
                .or_else(|| self.target(threat, sites, threat.key))?;
            Some(Onset::new(*id, site.at, Source::Scenario, 1.0))
        };
        scenario.incidents.iter().filter_map(onset).collect()
    }

    /// The site of an onset, unless it has gone, has changed its kind, or has an incident already.
    pub fn site_of(&self, hour: Hour, onset: &Onset) -> Option<&Site> {
        self.network
            .at(onset.at)
            .filter(|site| self.may_strike(&hour.charter.threats[onset.threat], site))
    }

    /// The onset must have [a site](Self::site_of).
    pub fn begin(&mut self, hour: Hour, onset: Onset, entry: Seq) -> IncidentId {
        let site = self.network.at(onset.at).expect("an onset has a site");
        let key = site.key().and(hour.charter.threats[onset.threat].key).with(hour.now.0);
        let id = self.incidents.push(Incident {
            threat: onset.threat,
            at: site.at,
            building: site.building,
            business: site.business,
            district: site.district,
            source: onset.source,
            began: Dated { minute: hour.now, entry },
            found: None,
            in_the_news: None,
            ended: None,
            responses: Vec::new(),
            relapses: match onset.source {
                Source::Relapse(of) => self.incidents[of].relapses.saturating_add(1),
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
        if let Source::Cascade(parent) = onset.source {
            self.incidents[parent].cascades += 1;
        }
        self.open.push(id);
        id
    }

    /// How many people an incident strikes as it begins. Whatever guards against it saves some.
    pub fn toll(&self, hour: Hour, id: IncidentId) -> usize {
        let (incident, by_cover) = (&self.incidents[id], &hour.charter.rules.incidents.by_cover);
        let threat = &hour.charter.threats[incident.threat];
        let guarded =
            self.guard(hour, threat, incident.district) / by_cover.at(0.0).max(f32::EPSILON);
        let share = hour.dice(incident.key, const { Key::of("toll") }).between(0.5, 1.0);
        threat.victims.map_or(0, |it| (it.most * share * guarded.min(1.0)).ceil() as usize)
    }

    pub fn count_reached(&mut self, id: IncidentId, people: usize) {
        self.incidents[id].reached += people as u32;
    }

    pub(super) fn may_strike(&self, threat: &Threat, site: &Site) -> bool {
        threat.strikes.contains(&site.kind) && self.all_open().all(|(_, it)| it.at != site.at)
    }

    /// What the cover of the service that guards against a threat does to its odds.
    pub(super) fn guard(&self, hour: Hour, threat: &Threat, district: DistrictId) -> f32 {
        let by_cover = &hour.charter.rules.incidents.by_cover;
        threat.guarded_by.map_or(1.0, |service| by_cover.at(self.cover_in(district, service)))
    }

    fn onset_in(&self, hour: Hour, id: DistrictId) -> Option<Onset> {
        let (district, charter) = (&self.districts[id], hour.charter);
        let mut dice = hour.dice(district.key(), const { Key::of("onset") });
        let mut mark = Some(dice.fraction()).filter(|it| *it < HOURLY_CEILING)? * HOURS_A_YEAR;

        let scale = charter.rules.districts.size.at(district.residents as f32)
            * self.multiplier(Setting::Rate);
        let sites: Vec<&Site> =
            self.network.sites.iter().filter(|site| site.district == id).collect();
        let chance = dice.key();
        charter.in_turn.iter().find_map(|id| {
            let threat = Some(&charter.threats[*id]).filter(|it| it.yearly > 0.0)?;
            let site = self.target(threat, sites.iter().copied(), chance)?;
            let mut raised_by = self.weights(hour, threat, site);
            let odds =
                raised_by.iter().fold(threat.yearly * scale, |odds, (_, times)| odds * times);
            mark -= odds;
            (mark < 0.0).then(|| {
                raised_by.retain(|(_, times)| *times >= WEIGHT_WORTH_TELLING);
                raised_by.sort_by(|a, b| b.1.total_cmp(&a.1));
                Onset { raised_by, ..Onset::new(*id, site.at, Source::Chance, odds) }
            })
        })
    }

    fn target<'a>(
        &self,
        threat: &Threat,
        among: impl Iterator<Item = &'a Site>,
        chance: Key,
    ) -> Option<&'a Site> {
        among.filter(|site| self.may_strike(threat, site)).min_by_key(|site| site.key().and(chance))
    }

    /// Everything that multiplies a threat's odds at one site.
    fn weights(&self, hour: Hour, threat: &Threat, site: &Site) -> Vec<(Weighed, f32)> {
        let (rules, district) = (&hour.charter.rules, &self.districts[site.district]);
        let read = |figure| {
            self.figure(hour, About { district: Some(site.district), ..About::default() }, figure)
        };
        let stressors = threat.worsened_by.iter().map(|(stressor, at_worst)| {
            let exposure = stressor.as_stressor().map_or(1.0, |place| district.exposure[place]);
            (*stressor, 1.0 + self.level(*stressor) * exposure * (at_worst - 1.0))
        });
        let factors =
            threat.factors.iter().map(|(figure, curve)| (*figure, curve.at(read(*figure))));
        let always = [
            (Figure::Infrastructure, rules.districts.failure.at(district.infrastructure)),
            (Figure::Neglected, rules.incidents.odds_by_neglected.at(read(Figure::Neglected))),
        ];
        let is_unstaffed = hour.charter.sites[site.kind].each_serves.is_some() && site.staff == 0;
        let of_the_site = [
            self.is_unbacked(hour.charter, site)
                .then_some((Weighed::Unbacked, rules.incidents.unbacked.0)),
            is_unstaffed.then_some((Weighed::Unstaffed, rules.incidents.unstaffed.0)),
            Some((Weighed::Unguarded, self.guard(hour, threat, site.district))),
        ];
        let figures =
            stressors.chain(factors).chain(always).map(|(it, times)| (Weighed::Figure(it), times));
        figures.chain(of_the_site.into_iter().flatten()).collect()
    }
}
