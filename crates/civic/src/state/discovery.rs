//! How hidden incidents come to be known, and neglected ones to be news.

use kinstead_foundation::{IncidentId, Key, Seq, Span};

use super::{Civic, CivicContext, Onset};
use crate::{Domain, Figure, Incident, IncidentSource, LoggedAt, Setting, Site};

impl Civic {
    /// The hidden incidents whose time is up. Inspections that begin later hasten them too.
    pub fn due_discoveries(&self, hour: CivicContext) -> Vec<IncidentId> {
        let pace = self.multiplier(Setting::Discovery) * self.inspection(hour.content).delay.0;
        let is_due =
            |it: &Incident| (hour.now - it.began.minute).0 as f32 >= it.hides_for.0 as f32 * pace;
        self.all_open()
            .filter(|(_, it)| it.found.is_none() && is_due(it))
            .map(|(id, _)| id)
            .collect()
    }

    /// Marks an incident as found, and schedules its effects. Their delays count from its
    /// beginning, so any that are overdue fall now.
    pub fn mark_found(&mut self, hour: CivicContext, id: IncidentId, entry: Seq) {
        self.incidents[id].found = Some(LoggedAt { minute: hour.now, entry });
        let incident = &self.incidents[id];
        let rules = &hour.content.rules.stressors;
        let stocks = self.gauge_share(Figure::ThinStocks);
        let sooner = Span((rules.thin_stocks_hasten_hours.0 * stocks * 60.0) as i64);
        let runs_out = matches!(incident.source, IncidentSource::Cascade(_))
            && matches!(incident.domain(hour.content), Domain::Transport | Domain::Commerce);
        let weight = 1.0 + f32::from(runs_out) * rules.thin_stocks_worsen_cascades.0 * stocks;

        let effects = &hour.content.threats[incident.threat].effects;
        self.schedule_from(
            incident.began.minute - sooner,
            effects,
            self.scope_of(id),
            weight,
            true,
        );
    }

    /// The neglected incidents that the press takes up now: sooner where it pays more attention.
    pub fn newly_newsworthy(&self, hour: CivicContext) -> Vec<IncidentId> {
        let is_due = |it: &Incident| {
            let hours = it.found.map_or(0, |found| (hour.now - found.minute).0) as f32 / 60.0;
            hours * self.districts[it.district].media
                >= hour.content.rules.incidents.in_the_news_after_hours.0
        };
        let untold =
            self.known_open_incidents().filter(|(_, it)| it.in_the_news.is_none() && is_due(it));
        untold.filter(|(_, it)| it.is_neglected(hour.content, hour.now)).map(|(id, _)| id).collect()
    }

    pub fn mark_in_the_news(&mut self, id: IncidentId, headline: LoggedAt) {
        self.incidents[id].in_the_news = Some(headline);
    }

    pub(super) fn time_hidden(&self, hour: CivicContext, onset: &Onset, site: &Site) -> Span {
        let luck = hour.dice(site.key(), const { Key::of("discovery") }).fraction();
        let usual =
            hour.content.rules.districts.hours_hidden.at(self.districts[site.district].wealth);
        let minutes = match (onset.source, hour.content.threats[onset.threat].found_within) {
            (IncidentSource::Cascade(_), _) => 0.0,
            (_, Some(within)) => within.0 as f32 * luck,
            _ => 60.0 * usual * hour.content.sites[site.kind].obscurity * (2.0 + 2.0 * luck) / 3.0,
        };
        Span(minutes as i64)
    }
}
