//! Ordering remedies.

use kinstead_foundation::{Cents, IncidentId, RemedyId, Seq, Span};

use super::{About, Civic, Hour, Objection};
use crate::{Dated, Figure, Incident, Remedy, Response, Test};

/// No remedy costs more than so many times its written price.
const DEAREST: f32 = 1e4;

/// What a remedy would take, for one incident.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    pub remedy: RemedyId,
    pub price: Cents,
    pub takes: Span,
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

        let dollars = remedy.price.0.scaled(times.min(DEAREST)).as_dollars() as i64;
        let stretch = if remedy.repairs { job * self.slowness(hour, incident) } else { 1.0 };
        Offer {
            remedy: remedy_id,
            price: Cents::dollars(dollars / 10 * 10),
            takes: Span::HOUR * (remedy.hours.0 * stretch).ceil() as i64,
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

    /// What the state of the town multiplies the time of a repair by.
    fn slowness(&self, hour: Hour, incident: &Incident) -> f32 {
        let (stressors, rules) = (&hour.charter.rules.stressors, &hour.charter.rules.incidents);
        let is_unbacked =
            self.network.at(incident.at).is_some_and(|it| self.is_unbacked(hour.charter, it));
        (1.0 + stressors.underfunding_slows_repairs.0 * self.level(Figure::Underfunding))
            * (1.0 + stressors.split_authority_slows_repairs.0 * self.level(Figure::SplitAuthority))
            * rules.repairs_by_legitimacy.at(self.read(hour, Figure::Legitimacy))
            * if is_unbacked { rules.unbacked.0 } else { 1.0 }
    }
}
