//! What moves the gauges.

use kinstead_foundation::{DistrictId, IncidentId, Key, Minute, Span};
use kinstead_records::Persist;

use super::readings::READING_INTERVAL;
use super::{Civic, CivicContext, Scope};
use crate::{District, Figure, FigureCondition, GaugeEffect, Incident};

/// A move of a gauge that is yet to come.
#[derive(Clone, Copy, Debug, Persist)]
#[persist(as = Pending)]
pub(super) struct PendingEffect {
    due: Minute,
    gauge: Figure,
    by: f32,
    district: Option<DistrictId>,
    incident: Option<IncidentId>,
    manner: EffectPhase,
}

#[derive(Clone, Copy, Debug, PartialEq, Persist)]
#[persist(as = Manner)]
enum EffectPhase {
    /// A move that is taken back after `lasts`, if that is given. If it is avertable, the end of
    /// its incident cancels it.
    Effect { lasts: Option<Span>, is_avertable: bool },
    /// The taking back of a temporary effect, by exactly as much as that moved the gauge.
    Reversal,
}

/// What the people of a district have lately lived through.
#[derive(Clone, Copy, Debug, Default, Persist)]
pub struct Experience {
    /// What it adds to the trust that the district settles toward.
    pub points: f32,
    /// Those who lost their homes there. They are not among its residents, and still have a voice.
    pub homeless: u32,
}

impl Civic {
    pub fn experience(&self, district: DistrictId) -> Experience {
        self.experience.get(district).copied().unwrap_or_default()
    }

    pub fn set_experience(&mut self, district: DistrictId, experience: Experience) {
        *self.experience.slot(district) = experience;
    }

    /// Moves gauges of the town, and of one district or else of all.
    pub fn affect(
        &mut self,
        hour: CivicContext,
        effects: &[GaugeEffect],
        district: Option<DistrictId>,
    ) {
        self.schedule(hour, effects, Scope { district, ..Scope::default() });
    }

    /// What a loss or a gain of local trust comes to in a district. The media magnify both, and
    /// inequality only a loss.
    pub fn local_trust_change(&self, hour: CivicContext, district: DistrictId, by: f32) -> f32 {
        let district = &self.districts[district];
        let rules = &hour.content.rules.stressors;
        let slope = rules.inequality_scales_losses[district.class as usize].0;
        let inequality =
            (1.0 + slope * self.gauge_share(Figure::Inequality)).max(rules.least_loss.0);
        by * district.media * if by < 0.0 { inequality } else { 1.0 }
    }

    /// Applies the hour's effects: each known incident's daily ones, those that have fallen due,
    /// and at midnight the town's drift.
    pub fn apply_effects(&mut self, hour: CivicContext) {
        for id in Vec::from_iter(self.known_open_incidents().map(|(id, _)| id)) {
            self.troubled = hour.now;
            let incident = &self.incidents[id];
            if incident.is_daily_step_due(hour.now)
                && incident.found.is_some_and(|it| it.minute < hour.now)
            {
                self.apply_daily_effects(hour, id);
            }
        }
        self.accrue_inspections(hour);
        if hour.now.opens(Span::DAY) {
            self.apply_daily_rules(hour);
        }
        for pending in Vec::from_iter(self.pending.extract_if(.., |it| it.due <= hour.now)) {
            self.apply(hour, pending);
        }
        if hour.now.opens(READING_INTERVAL) {
            self.record_gauges(hour);
        }
    }

    /// The town's trust: the mean of the districts', plus whatever has befallen the town as a
    /// whole. The second part is kept apart, so that no averaging can erase it.
    pub(super) fn trust(&self) -> f32 {
        // Where nobody is left, each district is remembered as it was.
        let voices =
            |id, it: &District| it.trust_weight(self.experience(id).homeless).max(f32::EPSILON);
        let sum = |of: fn(&District) -> f32| {
            self.districts.iter().map(|(id, it)| voices(id, it) * of(it)).sum::<f32>()
        };
        let mean = if self.districts.is_empty() { 50.0 } else { sum(|it| it.trust) / sum(|_| 1.0) };
        (mean + self.gauges[Figure::Trust as usize]).clamp(0.0, 100.0)
    }

    /// Schedules effects as they are written. They count from now, and cannot be averted.
    pub(super) fn schedule(&mut self, hour: CivicContext, effects: &[GaugeEffect], scope: Scope) {
        self.schedule_from(hour.now, effects, scope, 1.0, false);
    }

    /// Schedules effects whose delays count `from` some minute, each multiplied by a `weight`.
    pub(super) fn schedule_from(
        &mut self,
        from: Minute,
        effects: &[GaugeEffect],
        scope: Scope,
        weight: f32,
        is_avertable: bool,
    ) {
        for effect in effects {
            let pending = |district| PendingEffect {
                due: from + effect.after,
                gauge: effect.gauge,
                by: effect.by * weight,
                district,
                incident: scope.incident,
                manner: EffectPhase::Effect { lasts: effect.lasts, is_avertable },
            };
            let Some(class) = effect.only_in else {
                self.pending.push(pending(scope.district));
                continue;
            };
            // What concerns no one district concerns each of that class.
            let concerned = self.districts.iter().filter(|(id, district)| {
                district.class == class && scope.district.is_none_or(|it| it == *id)
            });
            self.pending.extend(concerned.map(|(id, _)| pending(Some(id))));
        }
    }

    pub(super) fn cancel_avertable_effects(&mut self, now: Minute, id: IncidentId) {
        let is_avertable = |it: &PendingEffect| {
            matches!(it.manner, EffectPhase::Effect { is_avertable: true, .. })
        };
        self.pending.retain(|it| !(it.incident == Some(id) && now < it.due && is_avertable(it)));
    }

    /// Moves a gauge of the town within its bounds, and returns how far it really moved.
    pub fn move_town_gauge(&mut self, gauge: Figure, by: f32) -> f32 {
        let present =
            if gauge == Figure::Trust { self.trust() } else { self.gauges[gauge as usize] };
        let moved = (present + by).clamp(0.0, 100.0) - present;
        self.gauges[gauge as usize] += moved;
        moved
    }

    fn apply_daily_effects(&mut self, hour: CivicContext, id: IncidentId) {
        let incident = &self.incidents[id];
        let scope = self.scope_of(id);
        let rules = &hour.content.rules.incidents;
        let neglect = incident
            .is_neglected(hour.content, hour.now)
            .then(|| self.neglect_multiplier(hour, incident));
        let usual = if incident.is_unanswered(hour.content) {
            &rules.each_day_unanswered
        } else {
            &rules.each_day_under_repair
        };
        for effects in [&hour.content.threats[incident.threat].daily, usual] {
            self.schedule(hour, effects, scope);
        }
        if let Some(weight) = neglect {
            self.schedule_from(hour.now, &rules.each_day_neglected, scope, weight, false);
        }
    }

    /// What the effects of a day's neglect are multiplied by. A remedy that came with a promise
    /// lessens them only until the promise falls due.
    fn neglect_multiplier(&self, hour: CivicContext, incident: &Incident) -> f32 {
        let rules = &hour.content.rules.stressors;
        let soothing = incident.responses.iter().filter_map(|response| {
            let remedy = &hour.content.remedies[response.remedy];
            remedy.neglect.filter(|_| remedy.promise.is_none() || response.promised_by.is_some())
        });
        soothing.fold(1.0, |weight, times| weight * times.0)
            * (1.0
                + rules.split_authority_worsens_neglect.0
                    * self.gauge_share(Figure::SplitAuthority))
            * (1.0 + rules.spin_worsens_neglect.0 * self.gauge_share(Figure::Spin))
    }

    fn apply_daily_rules(&mut self, hour: CivicContext) {
        let rules = &hour.content.rules;
        for drift in &rules.daily {
            if FigureCondition::all_pass(&drift.tests, |figure| self.read_figure(hour, figure)) {
                self.schedule(hour, &drift.then, Scope::default());
            }
        }
        for (name, gauge) in &rules.gauges {
            let value = &mut self.gauges[name.0 as usize];
            *value += (gauge.rests_at.0 - *value) * gauge.settles.0;
        }
        let settles = [rules.districts.trust_settles.0, rules.districts.infrastructure_settles.0];
        for id in self.districts.ids() {
            let lived = self.experience(id).points * settles[0];
            let district = &mut self.districts[id];
            district.move_toward_usual(&rules.districts, settles);
            district.trust = (district.trust + lived).clamp(0.0, 100.0);
        }
        self.accrue_day(hour);
    }

    fn apply(&mut self, hour: CivicContext, mut pending: PendingEffect) {
        if pending.gauge == Figure::TrustElsewhere {
            let chance = hour.dice(Key(0), const { Key::of("elsewhere") }).key();
            let others = self.districts.iter().filter(|(id, _)| Some(*id) != pending.district);
            let other = others.min_by_key(|(_, it)| it.key().and(chance)).map(|(id, _)| id);
            pending = PendingEffect {
                gauge: Figure::LocalTrust,
                district: other.or(pending.district),
                incident: None,
                ..pending
            };
        }
        let moved = match (pending.gauge, pending.district) {
            (Figure::LocalTrust | Figure::Infrastructure, Some(district)) => {
                self.move_district_gauge(hour, district, pending)
            }
            (Figure::LocalTrust | Figure::Infrastructure, None) => {
                for id in self.districts.ids() {
                    self.apply(hour, PendingEffect { district: Some(id), ..pending });
                }
                return;
            }
            (gauge, _) => self.move_town_gauge(gauge, pending.by),
        };
        if let EffectPhase::Effect { lasts: Some(lasts), .. } = pending.manner {
            self.pending.push(PendingEffect {
                due: hour.now + lasts,
                by: -moved,
                manner: EffectPhase::Reversal,
                ..pending
            });
        }
    }

    /// Moves a district's trust or infrastructure, and returns how far it really moved. A remedy
    /// wins back no more trust than its incident has cost, so that no incident is worth having.
    fn move_district_gauge(
        &mut self,
        hour: CivicContext,
        id: DistrictId,
        pending: PendingEffect,
    ) -> f32 {
        let mut by = pending.by;
        let is_trust = pending.gauge == Figure::LocalTrust;
        if is_trust && pending.manner != EffectPhase::Reversal {
            by = self.local_trust_change(hour, id, by);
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
