//! The record of one thing that went wrong.

use kinstead_foundation::{
    BuildingId, BusinessId, Cents, DistrictId, IncidentId, Key, Minute, RemedyId, Seq, SiteKindId,
    Span, ThreatId,
};
use kinstead_records::Persist;

use crate::{CivicContent, Domain, Figure, Spot};

/// A moment, with the entry that records it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist)]
#[persist(as = Dated)]
pub struct LoggedAt {
    pub minute: Minute,
    pub entry: Seq,
}

#[derive(Clone, Debug, Persist)]
pub struct Incident {
    pub threat: ThreatId,
    pub at: Spot,
    pub building: Option<BuildingId>,
    pub business: Option<BusinessId>,
    pub district: DistrictId,
    pub source: IncidentSource,
    /// What made it more likely, the weightiest first.
    pub raised_by: Vec<(OddsFactor, f32)>,
    pub began: LoggedAt,
    pub found: Option<LoggedAt>,
    /// When the press took it up as neglected.
    pub in_the_news: Option<LoggedAt>,
    pub ended: Option<LoggedAt>,
    /// The remedies that were ordered, earliest first.
    pub responses: Vec<OrderedRemedy>,
    /// How many times the same fault had come before.
    pub relapses: u8,
    /// How many people it has struck, or left without something.
    pub reached: u32,
    pub(crate) key: Key,
    pub(crate) site: SiteKindId,
    /// How long it stays hidden, with no inspections and the usual setting.
    pub(crate) hides_for: Span,
    /// The local trust that it has cost, less what remedies have won back.
    pub(crate) grievance: f32,
    pub(crate) cascades: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist)]
#[persist(as = IncidentSource)]
pub enum IncidentSource {
    Chance,
    /// It came of the failure of something that its site depends on.
    Cascade(IncidentId),
    /// The same fault again, after a repair that did not hold.
    Relapse(IncidentId),
    /// A second site that relied on the same supplier.
    Twin(IncidentId),
    Scenario,
}

/// Something that weighs on the odds of an incident.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist)]
#[persist(as = Weighed)]
pub enum OddsFactor {
    Figure(Figure),
    /// Its site lacked something that it relies on strategically.
    Unbacked,
    Unstaffed,
    Unguarded,
}

/// One remedy that was ordered.
#[derive(Clone, Copy, Debug, Persist)]
#[persist(as = Response)]
pub struct OrderedRemedy {
    pub remedy: RemedyId,
    pub ordered: LoggedAt,
    pub price: Cents,
    pub finishes: Minute,
    /// Whether the remedy has yet to take effect.
    pub(crate) is_under_way: bool,
    /// When its promise falls due, if it made one and that time is still to come.
    pub(crate) promised_by: Option<Minute>,
}

impl Incident {
    pub fn domain(&self, content: &CivicContent) -> Domain {
        content.threats[self.threat].domain.unwrap_or(content.sites[self.site].domain)
    }

    /// The response that puts it right.
    pub fn repair(&self, content: &CivicContent) -> Option<&OrderedRemedy> {
        self.responses.iter().find(|it| content.remedies[it.remedy].repairs)
    }

    /// When it began, or will begin, to count as neglected. None while it is hidden, and if a
    /// repair was ordered or it ended before then.
    pub fn neglected_from(&self, content: &CivicContent) -> Option<Minute> {
        let grace = Span::HOUR * content.rules.incidents.neglected_after_hours.0 as i64;
        let answered = self.repair(content).map(|it| it.ordered).or(self.ended);
        Some(self.found?.minute + grace).filter(|from| answered.is_none_or(|it| *from < it.minute))
    }

    pub fn is_neglected(&self, content: &CivicContent, now: Minute) -> bool {
        self.is_unanswered(content) && self.neglected_from(content).is_some_and(|from| from <= now)
    }

    /// Whether it is known and open, with no repair ordered.
    pub fn is_unanswered(&self, content: &CivicContent) -> bool {
        self.found.is_some() && self.ended.is_none() && self.repair(content).is_none()
    }

    /// Whether a whole number of days has passed since it was found.
    pub(crate) fn is_daily_step_due(&self, now: Minute) -> bool {
        self.found
            .is_some_and(|found| (now.count(Span::HOUR) - found.minute.count(Span::HOUR)) % 24 == 0)
    }
}
