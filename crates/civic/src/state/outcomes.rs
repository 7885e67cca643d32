//! What comes of the remedies that were ordered.

use kinstead_foundation::{Dice, IncidentId, Key, Seq, Span};

use super::onsets::Relapse;
use super::{Civic, CivicContext};
use crate::{Incident, LoggedAt, OrderedRemedy, Remedy};

/// What has come of an incident this hour, with the entry that ordered whatever brought it about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IncidentOutcome {
    Repaired(Seq),
    Backfired(Seq),
    PromiseBroken(Seq),
    /// The incident blew over, or its site is gone.
    Passed,
}

impl Civic {
    /// Finishes the remedies that are due. An incident that is repaired or has passed takes the
    /// rest of its remedies with it, but is still open until it is [ended](Self::end).
    pub fn finish_remedies(&mut self, hour: CivicContext) -> Vec<(IncidentId, IncidentOutcome)> {
        let mut outcomes = Vec::new();
        for id in Vec::from_iter(self.known_open_incidents().map(|(id, _)| id)) {
            let mut own = Vec::new();
            for place in 0..self.incidents[id].responses.len() {
                self.advance_response(hour, id, place, &mut own);
            }
            let is_repaired = own.iter().any(|it| matches!(it, IncidentOutcome::Repaired(_)));
            let has_passed = !is_repaired && self.has_passed(hour, &self.incidents[id]);
            if is_repaired || has_passed {
                self.close_responses(hour, id, &mut own);
            }
            if has_passed {
                own.push(IncidentOutcome::Passed);
            }
            outcomes.extend(own.into_iter().map(|outcome| (id, outcome)));
        }
        outcomes
    }

    /// Closes an incident, and cancels the harm that was still to come of it.
    pub fn end_incident(&mut self, hour: CivicContext, id: IncidentId, entry: Seq) {
        self.incidents[id].ended = Some(LoggedAt { minute: hour.now, entry });
        self.blazes.remove(&id);
        self.open.retain(|open| *open != id);
        self.cancel_avertable_effects(hour.now, id);
    }

    fn advance_response(
        &mut self,
        hour: CivicContext,
        id: IncidentId,
        place: usize,
        outcomes: &mut Vec<IncidentOutcome>,
    ) {
        let is_repair_ordered = self.incidents[id].repair(hour.content).is_some();
        let response = &mut self.incidents[id].responses[place];
        if response.is_under_way && response.finishes <= hour.now {
            response.is_under_way = false;
            let response = *response;
            self.apply_remedy(hour, id, response, outcomes);
        } else if response.promised_by.take_if(|by| *by <= hour.now).is_some()
            && !is_repair_ordered
            && let Some(promise) = &hour.content.remedies[response.remedy].promise
        {
            outcomes.push(IncidentOutcome::PromiseBroken(response.ordered.entry));
            self.schedule(hour, &promise.broken, self.scope_of(id));
        }
    }

    /// Winds up the remedies of an incident that is over. A repair that is still under way comes to
    /// nothing, and any other remedy finishes early.
    fn close_responses(
        &mut self,
        hour: CivicContext,
        id: IncidentId,
        outcomes: &mut Vec<IncidentOutcome>,
    ) {
        for place in 0..self.incidents[id].responses.len() {
            let response = &mut self.incidents[id].responses[place];
            if std::mem::take(&mut response.is_under_way)
                && !hour.content.remedies[response.remedy].repairs
            {
                let response = *response;
                self.apply_remedy(hour, id, response, outcomes);
            }
        }
    }

    fn apply_remedy(
        &mut self,
        hour: CivicContext,
        id: IncidentId,
        response: OrderedRemedy,
        outcomes: &mut Vec<IncidentOutcome>,
    ) {
        let remedy = &hour.content.remedies[response.remedy];
        let order = response.ordered.entry;
        let name = hour.content.remedy_names.name(response.remedy);
        let mut dice = hour.seed.dice(self.incidents[id].key, Key::of(name), 0);
        let backfire = remedy.risk.as_ref().filter(|risk| dice.chance(risk.chance.0));
        let effects = backfire.map_or(&remedy.effects, |risk| &risk.instead);
        self.schedule(hour, effects, self.scope_of(id));
        if backfire.is_some() {
            outcomes.push(IncidentOutcome::Backfired(order));
        }
        if remedy.repairs {
            self.roll_relapse(hour, id, remedy, &mut dice);
            outcomes.push(IncidentOutcome::Repaired(order));
        }
    }

    fn roll_relapse(
        &mut self,
        hour: CivicContext,
        id: IncidentId,
        remedy: &Remedy,
        dice: &mut Dice,
    ) {
        if let Some(odds) = self.odds_of_relapse(hour, id, remedy).filter(|odds| dice.chance(*odds))
        {
            let [soonest, latest] = hour.content.rules.incidents.recurs_in_days.map(|it| it.0);
            let due = hour.now + Span::HOUR * (24.0 * dice.between(soonest, latest)) as i64;
            self.relapses.push(Relapse { due, of: id, odds });
        }
    }

    fn has_passed(&self, hour: CivicContext, incident: &Incident) -> bool {
        let lasts = hour.content.threats[incident.threat].passes_after;
        !self.still_stands(incident)
            || lasts.is_some_and(|lasts| incident.began.minute + lasts <= hour.now)
    }
}
