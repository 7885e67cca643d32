//! What comes of the remedies that were ordered.

use kinstead_foundation::{IncidentId, Key, Seq, Span};

use super::onsets::Relapse;
use super::{Civic, Hour};
use crate::{Dated, Incident, Remedy};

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
                self.schedule(hour, &remedy.effects, self.about(id));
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
        self.schedule(hour, &remedy.promise.as_ref()?.broken, self.about(id));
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
        self.schedule(hour, effects, self.about(id));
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
