//! Ordering remedies, and what comes of them.

use kinstead_foundation::{Cents, IncidentId, Key, RemedyId, Seq, Span};

use super::onsets::Relapse;
use super::{About, Civic, Hour, Objection};
use crate::{Dated, Figure, Incident, Remedy, Response, Test};

/// What a remedy would take, for one incident.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    pub remedy: RemedyId,
    pub price: Cents,
    pub takes: Span,
}

/// What has come of an incident this hour, with the entry that ordered whatever brought it about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Upshot {
    Repaired(Seq),
    Backfired(Seq),
    PromiseBroken(Seq),
    /// It blew over, or its site is gone.
    Passed,
}

impl Civic {
    /// The terms, whether or not the remedy [can be ordered](Self::check).
    pub fn offer(&self, hour: Hour, id: IncidentId, remedy_id: RemedyId) -> Offer {
        let (incident, rules) = (&self.incidents[id], &hour.charter.rules);
        let remedy = &hour.charter.remedies[remedy_id];
        let read = |figure| self.figure(hour, self.about(id), figure);
        let size = rules.districts.size.at(self.districts[incident.district].residents as f32);
        let job = if remedy.repairs { hour.charter.threats[incident.threat].job } else { 1.0 };
        let times = remedy
            .price_by
            .iter()
            .fold(size * job, |times, (it, curve)| times * curve.at(read(it.0)));

        let is_unbacked =
            self.network.at(incident.at).is_some_and(|it| self.is_unbacked(hour.charter, it));
        let slowness = (1.0
            + rules.stressors.underfunding_slows_repairs.0 * self.level(Figure::Underfunding))
            * (1.0
                + rules.stressors.split_authority_slows_repairs.0
                    * self.level(Figure::SplitAuthority))
            * rules.incidents.repairs_by_legitimacy.at(read(Figure::Legitimacy))
            * if is_unbacked { rules.incidents.unbacked.0 } else { 1.0 };
        let hours = remedy.hours.0 * if remedy.repairs { job * slowness } else { 1.0 };
        Offer {
            remedy: remedy_id,
            price: Cents::dollars(
                remedy.price.0.scaled(times.min(1e4)).as_dollars() as i64 / 10 * 10,
            ),
            takes: Span::HOUR * hours.ceil() as i64,
        }
    }

    /// Each remedy may be ordered once for an incident, and only one repair.
    pub fn check(&self, hour: Hour, id: IncidentId, remedy: RemedyId) -> Result<Offer, Objection> {
        let (incident, offer) = (&self.incidents[id], self.offer(hour, id, remedy));
        let (remedy, domain) = (&hour.charter.remedies[remedy], incident.domain(hour.charter));
        let funds = (hour.treasury + self.overdraft(hour.charter)).max(Cents::ZERO);
        Err(if incident.found.is_none() || incident.ended.is_some() {
            Objection::NoIncident
        } else if incident.responses.iter().any(|it| it.remedy == offer.remedy) {
            Objection::AlreadyDone
        } else if !remedy.suits(domain) {
            Objection::Unsuited(domain)
        } else if remedy.compensates && incident.reached == 0 {
            Objection::NobodyReached
        } else if (remedy.repairs || remedy.stands_in) && incident.repair(hour.charter).is_some() {
            Objection::UnderRepair
        } else if offer.price > funds && !remedy.on_credit {
            Objection::TooDear { price: offer.price, funds }
        } else {
            return Ok(offer);
        })
    }

    /// None for what comes only of another failure, and so cannot come back by itself.
    pub fn odds_of_relapse(&self, hour: Hour, id: IncidentId, remedy: &Remedy) -> Option<f32> {
        let threat = &hour.charter.threats[self.incidents[id].threat];
        remedy.recurs.filter(|_| threat.yearly > 0.0).map(|it| it.0)
    }

    pub fn order(&mut self, hour: Hour, id: IncidentId, offer: Offer, entry: Seq) {
        let promise = hour.charter.remedies[offer.remedy].promise.as_ref();
        self.incidents[id].responses.push(Response {
            remedy: offer.remedy,
            ordered: Dated { minute: hour.now, entry },
            price: offer.price,
            finishes: hour.now + offer.takes,
            is_under_way: true,
            promised_by: promise.map(|it| hour.now + Span::HOUR * it.hours.0 as i64),
        });
    }

    /// What the council orders for an incident this hour. It orders nothing during a term.
    pub fn councils_choice(&self, hour: Hour, id: IncidentId) -> Option<Offer> {
        let policy = self.policy(hour.charter);
        if self.present_term().is_some()
            || hour.now - self.incidents[id].found?.minute < policy.waits
        {
            return None;
        }
        policy.choices.iter().find_map(|(remedy, tests)| {
            let offer = self.check(hour, id, *remedy).ok()?;
            let about = About { price: offer.price, ..self.about(id) };
            Test::all_pass(tests, |figure| self.figure(hour, about, figure)).then_some(offer)
        })
    }

    /// Finishes the remedies that are due. An incident that is repaired or has passed is still
    /// open until it is [ended](Self::end).
    pub fn finish_remedies(&mut self, hour: Hour) -> Vec<(IncidentId, Upshot)> {
        let mut upshots = Vec::new();
        for id in Vec::from_iter(self.known().map(|(id, _)| id)) {
            let responses = 0..self.incidents[id].responses.len();
            let mut own: Vec<Upshot> =
                responses.filter_map(|place| self.follow_up(hour, id, place)).collect();
            if !own.iter().any(|it| matches!(it, Upshot::Repaired(_)))
                && self.has_passed(hour, &self.incidents[id])
            {
                own.push(Upshot::Passed);
            }
            upshots.extend(own.into_iter().map(|upshot| (id, upshot)));
        }
        upshots
    }

    /// Whatever else was under way for it is finished with it, and the harm still to come is averted.
    pub fn end(&mut self, hour: Hour, id: IncidentId, entry: Seq) {
        for place in 0..self.incidents[id].responses.len() {
            let remedy = &hour.charter.remedies[self.incidents[id].responses[place].remedy];
            if std::mem::take(&mut self.incidents[id].responses[place].is_under_way)
                && !remedy.repairs
            {
                self.schedule(&remedy.effects, self.about(id), (hour.now, 1.0), false);
            }
        }
        self.incidents[id].ended = Some(Dated { minute: hour.now, entry });
        self.open.retain(|open| *open != id);
        self.avert(hour.now, id);
    }

    fn follow_up(&mut self, hour: Hour, id: IncidentId, place: usize) -> Option<Upshot> {
        let is_repair_ordered = self.incidents[id].repair(hour.charter).is_some();
        let response = &mut self.incidents[id].responses[place];
        let (remedy, order) = (&hour.charter.remedies[response.remedy], response.ordered.entry);
        if response.is_under_way && response.finishes <= hour.now {
            response.is_under_way = false;
            return self.take_effect(hour, id, remedy, order);
        }
        response.promised_by.take_if(|by| *by <= hour.now).filter(|_| !is_repair_ordered)?;
        self.schedule(&remedy.promise.as_ref()?.broken, self.about(id), (hour.now, 1.0), false);
        Some(Upshot::PromiseBroken(order))
    }

    fn take_effect(
        &mut self,
        hour: Hour,
        id: IncidentId,
        remedy: &Remedy,
        order: Seq,
    ) -> Option<Upshot> {
        let mut dice = hour.seed.dice(self.incidents[id].key, Key::of(remedy.id.value.trim()), 0);
        let backfire = remedy.risk.as_ref().filter(|risk| dice.chance(risk.chance.0));
        let effects = backfire.map_or(&remedy.effects, |risk| &risk.instead);
        self.schedule(effects, self.about(id), (hour.now, 1.0), false);
        if !remedy.repairs {
            return backfire.map(|_| Upshot::Backfired(order));
        }

        if let Some(odds) = self.odds_of_relapse(hour, id, remedy).filter(|odds| dice.chance(*odds))
        {
            let [soonest, latest] = hour.charter.rules.incidents.recurs_in_days.map(|it| it.0);
            let due = hour.now + Span::HOUR * (24.0 * dice.between(soonest, latest)) as i64;
            self.relapses.push(Relapse { due, of: id, odds });
        }
        Some(Upshot::Repaired(order))
    }

    fn has_passed(&self, hour: Hour, incident: &Incident) -> bool {
        let lasts = hour.charter.threats[incident.threat].passes_after;
        !self.still_stands(incident)
            || lasts.is_some_and(|lasts| incident.began.minute + lasts <= hour.now)
    }
}
