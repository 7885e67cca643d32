//! Ordering remedies.

use kinstead_foundation::{Cents, IncidentId, RemedyId, Seq, Span};

use super::{Civic, CivicContext, CivicRefusal, Scope};
use crate::{Figure, FigureCondition, Incident, LoggedAt, OrderedRemedy, Remedy};

/// No remedy costs more than so many times its written price.
const MAX_PRICE_MULTIPLIER: f32 = 1e4;

/// What a remedy would take, for one incident.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RemedyOffer {
    pub remedy: RemedyId,
    pub price: Cents,
    pub takes: Span,
}

impl Civic {
    /// The price and the time of a remedy, whether or not it [can be ordered](Self::check).
    pub fn remedy_offer(
        &self,
        hour: CivicContext,
        id: IncidentId,
        remedy_id: RemedyId,
    ) -> RemedyOffer {
        let incident = &self.incidents[id];
        let rules = &hour.content.rules;
        let remedy = &hour.content.remedies[remedy_id];
        let read = |figure| self.figure(hour, self.scope_of(id), figure);
        let size = rules.districts.size.at(self.districts[incident.district].residents as f32);
        let job = if remedy.repairs {
            hour.content.threats[incident.threat].job * self.blaze(id)
        } else {
            1.0
        };
        let times = remedy
            .price_by
            .iter()
            .fold(size * job, |times, (it, curve)| times * curve.at(read(it.0)));

        let dollars = remedy.price.0.scaled(times.min(MAX_PRICE_MULTIPLIER)).as_dollars() as i64;
        let stretch =
            if remedy.repairs { job * self.repair_time_multiplier(hour, incident) } else { 1.0 };
        RemedyOffer {
            remedy: remedy_id,
            price: Cents::dollars(dollars / 10 * 10),
            takes: Span::HOUR * (remedy.hours.0 * stretch).ceil() as i64,
        }
    }

    /// The terms of a remedy, or why it cannot be ordered. Each may be ordered once for an
    /// incident, and only one that repairs.
    pub fn check_remedy(
        &self,
        hour: CivicContext,
        id: IncidentId,
        remedy: RemedyId,
    ) -> Result<RemedyOffer, CivicRefusal> {
        let incident = &self.incidents[id];
        let remedy = hour.content.fitting_remedy(incident.threat, remedy);
        let offer = self.remedy_offer(hour, id, remedy);
        let remedy = &hour.content.remedies[remedy];
        let domain = incident.domain(hour.content);
        let funds = (hour.treasury + self.overdraft(hour.content)).max(Cents::ZERO);
        Err(if incident.found.is_none() || incident.ended.is_some() {
            CivicRefusal::NoIncident
        } else if incident.responses.iter().any(|it| it.remedy == offer.remedy) {
            CivicRefusal::AlreadyDone
        } else if hour.content.remedies_against(incident.threat).all(|it| it != offer.remedy) {
            CivicRefusal::Unfitting
        } else if !remedy.suits(domain) {
            CivicRefusal::Unsuited(domain)
        } else if remedy.compensates && incident.reached == 0 {
            CivicRefusal::NobodyReached
        } else if (remedy.repairs || remedy.stands_in) && incident.repair(hour.content).is_some() {
            CivicRefusal::UnderRepair
        } else if offer.price > funds && !remedy.on_credit {
            CivicRefusal::TooDear { price: offer.price, funds }
        } else {
            return Ok(offer);
        })
    }

    /// The chance that a fault comes back after a remedy. None for a threat that comes only as a
    /// cascade, and so cannot come back by itself.
    pub fn odds_of_relapse(
        &self,
        hour: CivicContext,
        id: IncidentId,
        remedy: &Remedy,
    ) -> Option<f32> {
        let threat = &hour.content.threats[self.incidents[id].threat];
        remedy.recurs.filter(|_| threat.yearly > 0.0).map(|it| it.0)
    }

    pub fn order_remedy(
        &mut self,
        hour: CivicContext,
        id: IncidentId,
        offer: RemedyOffer,
        entry: Seq,
    ) {
        let promise = hour.content.remedies[offer.remedy].promise.as_ref();
        self.incidents[id].responses.push(OrderedRemedy {
            remedy: offer.remedy,
            ordered: LoggedAt { minute: hour.now, entry },
            price: offer.price,
            finishes: hour.now + offer.takes,
            is_under_way: true,
            promised_by: promise.map(|it| hour.now + Span::HOUR * it.hours.0 as i64),
        });
    }

    /// What the council orders for an incident this hour. It orders nothing during a term.
    pub fn council_remedy(&self, hour: CivicContext, id: IncidentId) -> Option<RemedyOffer> {
        let policy = self.policy(hour.content);
        if self.present_term().is_some()
            || hour.now - self.incidents[id].found?.minute < policy.waits
        {
            return None;
        }
        policy.choices.iter().find_map(|(remedy, tests)| {
            let offer = self.check_remedy(hour, id, *remedy).ok()?;
            let scope = Scope { price: offer.price, ..self.scope_of(id) };
            FigureCondition::all_pass(tests, |figure| self.figure(hour, scope, figure))
                .then_some(offer)
        })
    }

    /// What the state of the town multiplies the time of a repair by.
    fn repair_time_multiplier(&self, hour: CivicContext, incident: &Incident) -> f32 {
        let stressors = &hour.content.rules.stressors;
        let rules = &hour.content.rules.incidents;
        let is_unbacked =
            self.network.at(incident.at).is_some_and(|it| self.is_unbacked(hour.content, it));
        (1.0 + stressors.underfunding_slows_repairs.0 * self.gauge_share(Figure::Underfunding))
            * (1.0
                + stressors.split_authority_slows_repairs.0
                    * self.gauge_share(Figure::SplitAuthority))
            * rules.repairs_by_legitimacy.at(self.read_figure(hour, Figure::Legitimacy))
            * if is_unbacked { rules.unbacked.0 } else { 1.0 }
    }
}
