//! What moves the gauges.

use kinstead_foundation::{DistrictId, IncidentId, Key, Minute, Span};
use kinstead_records::Persist;

use super::readings::BETWEEN_READINGS;
use super::{About, Civic, Hour};
use crate::{District, Effect, Figure, Incident, Test};

/// A move of a gauge that is yet to come.
#[derive(Clone, Copy, Debug, Persist)]
pub(super) struct Pending {
    due: Minute,
    gauge: Figure,
    by: f32,
    district: Option<DistrictId>,
    incident: Option<IncidentId>,
    manner: Manner,
}

#[derive(Clone, Copy, Debug, PartialEq, Persist)]
enum Manner {
    /// It is taken back after so long, if at all, and may be averted by its incident's ending.
    Effect { lasts: Option<Span>, is_avertable: bool },
    /// The taking back, which is of just what was given.
    Reversal,
}

impl Civic {
    /// What a loss or a gain of local trust comes to in a district. The media magnify both, and
    /// inequality only a loss.
    pub fn felt_locally(&self, hour: Hour, district: DistrictId, by: f32) -> f32 {
        let (district, rules) = (&self.districts[district], &hour.charter.rules.stressors);
        let slope = rules.inequality_scales_losses[district.class as usize].0;
        let inequality = (1.0 + slope * self.level(Figure::Inequality)).max(rules.least_loss.0);
        by * district.media * if by < 0.0 { inequality } else { 1.0 }
    }

    /// The hour's effects: those of each known incident's own day, those that were waiting for
    /// now, and at midnight the town's drift.
    pub fn apply_effects(&mut self, hour: Hour) {
        for id in Vec::from_iter(self.known().map(|(id, _)| id)) {
            self.troubled = hour.now;
            let incident = &self.incidents[id];
            if incident.has_its_day(hour.now)
                && incident.found.is_some_and(|it| it.minute < hour.now)
            {
                self.suffer_a_day(hour, id);
            }
        }
        self.book_an_hours_inspections(hour);
        if hour.now.opens(Span::DAY) {
            self.drift(hour);
        }
        for pending in Vec::from_iter(self.pending.extract_if(.., |it| it.due <= hour.now)) {
            self.apply(hour, pending);
        }
        if hour.now.opens(BETWEEN_READINGS) {
            self.take_reading(hour);
        }
    }

    /// The mean of the districts', and whatever has befallen the town as a whole. That is kept
    /// apart, so that no averaging can erase it.
    pub(super) fn trust(&self) -> f32 {
        let sum =
            |of: fn(&District) -> f32| self.districts.iter().map(|(_, it)| of(it)).sum::<f32>();
        let voices = sum(District::voice);
        let mean = if voices > 0.0 { sum(|it| it.voice() * it.trust) / voices } else { 50.0 };
        (mean + self.gauges[Figure::Trust as usize]).clamp(0.0, 100.0)
    }

    /// The effects are as they are written, count from now, and cannot be averted.
    pub(super) fn schedule(&mut self, hour: Hour, effects: &[Effect], about: About) {
        self.schedule_from(hour.now, effects, about, 1.0, false);
    }

    /// Each effect counts its delay `from` some minute, and is multiplied by a `weight`.
    pub(super) fn schedule_from(
        &mut self,
        from: Minute,
        effects: &[Effect],
        about: About,
        weight: f32,
        is_avertable: bool,
    ) {
        for effect in effects {
            let pending = |district| Pending {
                due: from + effect.after,
                gauge: effect.gauge,
                by: effect.by * weight,
                district,
                incident: about.incident,
                manner: Manner::Effect { lasts: effect.lasts, is_avertable },
            };
            let Some(class) = effect.only_in else {
                self.pending.push(pending(about.district));
                continue;
            };
            // What concerns no one district concerns each of that class.
            let concerned = self.districts.iter().filter(|(id, district)| {
                district.class == class && about.district.is_none_or(|it| it == *id)
            });
            self.pending.extend(concerned.map(|(id, _)| pending(Some(id))));
        }
    }

    pub(super) fn avert(&mut self, now: Minute, id: IncidentId) {
        let is_avertable =
            |it: &Pending| matches!(it.manner, Manner::Effect { is_avertable: true, .. });
        self.pending.retain(|it| !(it.incident == Some(id) && now < it.due && is_avertable(it)));
    }

    /// Returns how far the gauge really moved.
    pub(super) fn shift_town(&mut self, gauge: Figure, by: f32) -> f32 {
        let present =
            if gauge == Figure::Trust { self.trust() } else { self.gauges[gauge as usize] };
        let moved = (present + by).clamp(0.0, 100.0) - present;
        self.gauges[gauge as usize] += moved;
        moved
    }

    fn suffer_a_day(&mut self, hour: Hour, id: IncidentId) {
        let (incident, about, rules) =
            (&self.incidents[id], self.about(id), &hour.charter.rules.incidents);
        let neglect = incident
            .is_neglected(hour.charter, hour.now)
            .then(|| self.weight_of_neglect(hour, incident));
        let usual = if incident.is_unanswered(hour.charter) {
            &rules.each_day_unanswered
        } else {
            &rules.each_day_under_repair
        };
        for effects in [&hour.charter.threats[incident.threat].daily, usual] {
            self.schedule(hour, effects, about);
        }
        if let Some(weight) = neglect {
            self.schedule_from(hour.now, &rules.each_day_neglected, about, weight, false);
        }
    }

    /// A remedy that came with a promise soothes only until that falls due.
    fn weight_of_neglect(&self, hour: Hour, incident: &Incident) -> f32 {
        let rules = &hour.charter.rules.stressors;
        let soothing = incident.responses.iter().filter_map(|response| {
            let remedy = &hour.charter.remedies[response.remedy];
            remedy.neglect.filter(|_| remedy.promise.is_none() || response.promised_by.is_some())
        });
        soothing.fold(1.0, |weight, times| weight * times.0)
            * (1.0 + rules.split_authority_worsens_neglect.0 * self.level(Figure::SplitAuthority))
            * (1.0 + rules.spin_worsens_neglect.0 * self.level(Figure::Spin))
    }

    fn drift(&mut self, hour: Hour) {
        let rules = &hour.charter.rules;
        for drift in &rules.daily {
            if Test::all_pass(&drift.tests, |figure| self.read(hour, figure)) {
                self.schedule(hour, &drift.then, About::default());
            }
        }
        for (name, gauge) in &rules.gauges {
            let value = &mut self.gauges[name.0 as usize];
            *value += (gauge.rests_at.0 - *value) * gauge.settles.0;
        }
        let settles = [rules.districts.trust_settles.0, rules.districts.infrastructure_settles.0];
        self.districts.ids().for_each(|id| self.districts[id].settle(&rules.districts, settles));
        self.book_a_day(hour);
    }

    fn apply(&mut self, hour: Hour, mut pending: Pending) {
        if pending.gauge == Figure::TrustElsewhere {
            let chance = hour.dice(Key(0), const { Key::of("elsewhere") }).key();
            let others = self.districts.iter().filter(|(id, _)| Some(*id) != pending.district);
            let other = others.min_by_key(|(_, it)| it.key().and(chance)).map(|(id, _)| id);
            pending = Pending {
                gauge: Figure::LocalTrust,
                district: other.or(pending.district),
                incident: None,
                ..pending
            };
        }
        let moved = match (pending.gauge, pending.district) {
            (Figure::LocalTrust | Figure::Infrastructure, Some(district)) => {
                self.shift_district(hour, district, pending)
            }
            (Figure::LocalTrust | Figure::Infrastructure, None) => {
                for id in self.districts.ids() {
                    self.apply(hour, Pending { district: Some(id), ..pending });
                }
                return;
            }
            (gauge, _) => self.shift_town(gauge, pending.by),
        };
        if let Manner::Effect { lasts: Some(lasts), .. } = pending.manner {
            self.pending.push(Pending {
                due: hour.now + lasts,
                by: -moved,
                manner: Manner::Reversal,
                ..pending
            });
        }
    }

    /// A remedy wins back no more trust than its incident has cost, so none is worth having.
    fn shift_district(&mut self, hour: Hour, id: DistrictId, pending: Pending) -> f32 {
        let mut by = pending.by;
        let is_trust = pending.gauge == Figure::LocalTrust;
        if is_trust && pending.manner != Manner::Reversal {
            by = self.felt_locally(hour, id, by);
            if let Some(incident) = pending.incident.map(|it| &mut self.incidents[it]) {
                by = by.min(incident.grievance);
                incident.grievance -= by;
            }
        }
        let district = &mut self.districts[id];
        let value = if is_trust { &mut district.trust } else { &mut district.infrastructure };
        let before = std::mem::replace(value, (*value + by).clamp(0.0, 100.0));
        *value - before
    }
}
