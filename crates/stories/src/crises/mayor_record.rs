//! What a mayor did and left undone.

use kinstead_sim::civic::{Incident, IncidentSource, Remedy};
use kinstead_sim::{Minute, Origin, Seq, Span, World};

use crate::timing::describe_short_span;

/// A mayor's record over one term, or over as much of it as has passed.
pub(super) struct MayorRecord<'a> {
    pub(super) world: &'a World,
    pub(super) from: Minute,
    pub(super) until: Minute,
}

impl MayorRecord<'_> {
    pub(super) fn includes(&self, minute: Minute) -> bool {
        (self.from..=self.until).contains(&minute)
    }

    /// Whether an incident was known and open at any time in the term.
    pub(super) fn was_open(&self, incident: &Incident) -> bool {
        incident.found.is_some_and(|found| found.minute <= self.until)
            && incident.ended.is_none_or(|ended| ended.minute > self.from)
    }

    /// Returns how long an incident went unanswered, if that was long enough to be neglect.
    pub(super) fn time_neglected(&self, incident: &Incident) -> Option<Span> {
        let charter = &self.world.content().civic;
        let answered = incident.repair(charter).map(|it| it.ordered).or(incident.ended);
        let end = answered.map_or(self.until, |it| it.minute.min(self.until));
        incident.neglected_from(charter).filter(|neglected| *neglected.max(&self.from) < end)?;
        Some(end - incident.found?.minute.max(self.from))
    }

    /// Describes what the mayor did for the people whom an incident reached.
    pub(super) fn describe_help(&self, incident: &Incident) -> Option<String> {
        let remedies = &self.world.content().civic.remedies;
        let is_prompt = self.time_neglected(incident).is_none();
        let helps = |remedy: &Remedy| remedy.compensates || remedy.repairs && is_prompt;
        let orders = incident
            .responses
            .iter()
            .filter(|it| self.is_mayors_order(it.ordered.entry) && helps(&remedies[it.remedy]));
        let orders = Vec::from_iter(orders.map(|it| remedies[it.remedy].ordered.as_str()));
        let when = if is_prompt { " in good time" } else { "" };
        (!orders.is_empty()).then(|| format!("You ordered {}{when}.", orders.join(" and ")))
    }

    /// Describes how the mayor was to blame for an incident.
    pub(super) fn describe_blame(&self, incident: &Incident) -> Option<String> {
        let civic = self.world.civic();
        let charter = &self.world.content().civic;
        let label = |it: &Incident| &charter.threats[it.threat].label;
        if let Some(waited) = self.time_neglected(incident) {
            return Some(format!(
                "You left the {} for {}.",
                label(incident),
                describe_short_span(waited)
            ));
        }
        match incident.source {
            IncidentSource::Cascade(of) => {
                let of = civic.incident(of);
                let could_have_stopped_it = incident.began.minute > of.found?.minute.max(self.from);
                could_have_stopped_it.then(|| {
                    format!("It spread from the {}, which you had not answered.", label(of))
                })
            }
            IncidentSource::Relapse(of) => {
                let repair = civic
                    .incident(of)
                    .repair(charter)
                    .filter(|it| self.is_mayors_order(it.ordered.entry))?;
                Some(format!(
                    "You had ordered {}, and it did not hold.",
                    charter.remedies[repair.remedy].ordered
                ))
            }
            _ => None,
        }
    }

    fn is_mayors_order(&self, order: Seq) -> bool {
        let entry = &self.world.log()[order];
        entry.origin == Origin::Player && self.includes(entry.minute)
    }
}
