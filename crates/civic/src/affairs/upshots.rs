//! What comes of the remedies that were ordered.

use kinstead_foundation::{Dice, IncidentId, Key, Seq, Span};

use super::onsets::Relapse;
use super::{Civic, Hour};
use crate::{Dated, Incident, Remedy, Response};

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
    /// Finishes the remedies that are due. An incident that is repaired or has passed takes the
    /// rest of its remedies with it, but is still open until it is [ended](Self::end).
    pub fn finish_remedies(&mut self, hour: Hour) -> Vec<(IncidentId, Upshot)> {
        let mut upshots = Vec::new();
        for id in Vec::from_iter(self.known().map(|(id, _)| id)) {
            let mut own = Vec::new();
            for place in 0..self.incidents[id].responses.len() {
                self.follow_up(hour, id, place, &mut own);
            }
            let is_repaired = own.iter().any(|it| matches!(it, Upshot::Repaired(_)));
            let has_passed = !is_repaired && self.has_passed(hour, &self.incidents[id]);
            if is_repaired || has_passed {
                self.cut_short(hour, id, &mut own);
            }
            own.extend(has_passed.then_some(Upshot::Passed));
            upshots.extend(own.into_iter().map(|upshot| (id, upshot)));
        }
        upshots
    }

    /// The harm still to come is averted.
    pub fn end(&mut self, hour: Hour, id: IncidentId, entry: Seq) {
        self.incidents[id].ended = Some(Dated { minute: hour.now, entry });
        self.open.retain(|open| *open != id);
        self.avert(hour.now, id);
    }

    fn follow_up(&mut self, hour: Hour, id: IncidentId, place: usize, upshots: &mut Vec<Upshot>) {
        let is_repair_ordered = self.incidents[id].repair(hour.charter).is_some();
        let response = &mut self.incidents[id].responses[place];
        if response.is_under_way && response.finishes <= hour.now {
            response.is_under_way = false;
            let response = *response;
            self.take_effect(hour, id, response, upshots);
        } else if response.promised_by.take_if(|by| *by <= hour.now).is_some()
            && !is_repair_ordered
            && let Some(promise) = &hour.charter.remedies[response.remedy].promise
        {
            upshots.push(Upshot::PromiseBroken(response.ordered.entry));
            self.schedule(hour, &promise.broken, self.about(id));
        }
    }

    /// A repair that is still under way comes to nothing, and any other remedy finishes early.
    fn cut_short(&mut self, hour: Hour, id: IncidentId, upshots: &mut Vec<Upshot>) {
        for place in 0..self.incidents[id].responses.len() {
            let response = &mut self.incidents[id].responses[place];
            if std::mem::take(&mut response.is_under_way)
                && !hour.charter.remedies[response.remedy].repairs
            {
                let response = *response;
                self.take_effect(hour, id, response, upshots);
            }
        }
    }

    fn take_effect(
        &mut self,
        hour: Hour,
        id: IncidentId,
        response: Response,
        upshots: &mut Vec<Upshot>,
    ) {
        let (remedy, order) = (&hour.charter.remedies[response.remedy], response.ordered.entry);
        let name = hour.charter.remedy_names.name(response.remedy);
        let mut dice = hour.seed.dice(self.incidents[id].key, Key::of(name), 0);
        let backfire = remedy.risk.as_ref().filter(|risk| dice.chance(risk.chance.0));
        let effects = backfire.map_or(&remedy.effects, |risk| &risk.instead);
        self.schedule(hour, effects, self.about(id));
        upshots.extend(backfire.map(|_| Upshot::Backfired(order)));
        if remedy.repairs {
            self.risk_a_relapse(hour, id, remedy, &mut dice);
            upshots.push(Upshot::Repaired(order));
        }
    }

    fn risk_a_relapse(&mut self, hour: Hour, id: IncidentId, remedy: &Remedy, dice: &mut Dice) {
        if let Some(odds) = self.odds_of_relapse(hour, id, remedy).filter(|odds| dice.chance(*odds))
        {
            let [soonest, latest] = hour.charter.rules.incidents.recurs_in_days.map(|it| it.0);
            let due = hour.now + Span::HOUR * (24.0 * dice.between(soonest, latest)) as i64;
            self.relapses.push(Relapse { due, of: id, odds });
        }
    }

    fn has_passed(&self, hour: Hour, incident: &Incident) -> bool {
        let lasts = hour.charter.threats[incident.threat].passes_after;
        !self.still_stands(incident)
            || lasts.is_some_and(|lasts| incident.began.minute + lasts <= hour.now)
    }
}
