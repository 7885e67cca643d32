//! How hidden incidents come to be known, and neglected ones to be news.

use kinstead_foundation::{IncidentId, Key, Seq, Span};

use super::{Civic, Hour, Onset};
use crate::{Dated, Domain, Figure, Incident, Setting, Site, Source};

impl Civic {
    /// The hidden incidents whose time is up. Inspections that begin later hasten them too.
    pub fn discoveries(&self, hour: Hour) -> Vec<IncidentId> {
        let pace = self.multiplier(Setting::Discovery) * self.inspection(hour.charter).delay.0;
        let is_due =
            |it: &Incident| (hour.now - it.began.minute).0 as f32 >= it.hides_for.0 as f32 * pace;
        self.all_open()
            .filter(|(_, it)| it.found.is_none() && is_due(it))
            .map(|(id, _)| id)
            .collect()
    }

    /// Its effects count from its beginning, and those that are overdue all fall now.
    pub fn find(&mut self, hour: Hour, id: IncidentId, entry: Seq) {
        self.incidents[id].found = Some(Dated { minute: hour.now, entry });
        let (incident, rules) = (&self.incidents[id], &hour.charter.rules.stressors);
        let stocks = self.level(Figure::ThinStocks);
        let sooner = Span((rules.thin_stocks_hasten_hours.0 * stocks * 60.0) as i64);
        let runs_out = matches!(incident.source, Source::Cascade(_))
            && matches!(incident.domain(hour.charter), Domain::Transport | Domain::Commerce);
        let weight = 1.0 + f32::from(runs_out) * rules.thin_stocks_worsen_cascades.0 * stocks;

        let effects = &hour.charter.threats[incident.threat].effects;
        self.schedule_from(incident.began.minute - sooner, effects, self.about(id), weight, true);
    }

    /// The neglected incidents that the press takes up now: sooner where it pays more attention.
    pub fn scandals(&self, hour: Hour) -> Vec<IncidentId> {
        let is_due = |it: &Incident| {
            let hours = it.found.map_or(0, |found| (hour.now - found.minute).0) as f32 / 60.0;
            hours * self.districts[it.district].media
                >= hour.charter.rules.incidents.in_the_news_after_hours.0
        };
        let untold = self.known().filter(|(_, it)| it.in_the_news.is_none() && is_due(it));
        untold.filter(|(_, it)| it.is_neglected(hour.charter, hour.now)).map(|(id, _)| id).collect()
    }

    pub fn publish(&mut self, id: IncidentId, headline: Dated) {
        self.incidents[id].in_the_news = Some(headline);
    }

    pub(super) fn time_hidden(&self, hour: Hour, onset: &Onset, site: &Site) -> Span {
        let luck = hour.dice(site.key(), const { Key::of("discovery") }).fraction();
        let usual =
            hour.charter.rules.districts.hours_hidden.at(self.districts[site.district].wealth);
        let minutes = match (onset.source, hour.charter.threats[onset.threat].found_within) {
            (Source::Cascade(_), _) => 0.0,
            (_, Some(within)) => within.0 as f32 * luck,
            _ => 60.0 * usual * hour.charter.sites[site.kind].obscurity * (2.0 + 2.0 * luck) / 3.0,
        };
        Span(minutes as i64)
    }
}
