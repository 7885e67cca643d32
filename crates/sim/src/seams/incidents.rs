//! The town hall's hour, and the log entry for each thing in it.

use std::sync::Arc;

use kinstead_civic::{Dated, Hour, Incident, Onset, Site, Source, Upshot};
use kinstead_events::{About, Basis, Entry, Odds, Origin, Place};
use kinstead_foundation::{BuildingId, BusinessId, DistrictId, IncidentId, KindId, Span};

use crate::World;

impl World {
    /// Where an incident is said to be. A plant has no name, so there it is the district.
    pub fn scene_of(&self, incident: &Incident) -> Place {
        scene(incident.business, incident.building, incident.district)
    }

    pub(crate) fn keep_the_civic_hour(&mut self) {
        let content = Arc::clone(&self.content);
        let (hour, before) = (self.hour_under(&content), self.log.next_seq());
        self.count_lost_work();
        if hour.now.opens(Span::DAY) {
            self.civic.muster(hour.charter, |business| self.workforce.staff(business).count());
        }

        self.civic.onsets(hour).into_iter().for_each(|onset| self.begin_incident(hour, onset));
        self.discover_incidents(hour);
        self.civic.cascades(hour).into_iter().for_each(|onset| self.begin_incident(hour, onset));
        // A cascade is seen at once.
        self.discover_incidents(hour);
        self.finish_remedies(hour);
        if self.log.next_seq() != before {
            self.spread_outages();
        }
        self.civic.apply_effects(hour);
        self.write_headlines(hour);
        self.let_the_council_act();
        self.check_endings();
    }

    pub(crate) fn begin_incident(&mut self, hour: Hour, onset: Onset) {
        let is_in_use =
            |site: &&Site| site.business.is_none_or(|it| self.businesses[it].closed.is_none());
        let Some(site) = self.civic.site_of(hour, &onset).filter(is_in_use) else { return };
        let has_culprit = hour.charter.threats[onset.threat].has_culprit;
        let culprit = has_culprit.then(|| self.find_culprit(site.district)).flatten();
        if has_culprit && culprit.is_none() {
            return;
        }

        let (basis, cause) = match onset.source {
            Source::Chance => (Basis::Yearly, None),
            Source::Scenario => (Basis::Once, Some(self.town.founded)),
            Source::Cascade(of) | Source::Twin(of) => {
                (Basis::Once, Some(self.civic.incident(of).began.entry))
            }
            Source::Relapse(of) => (
                Basis::Once,
                self.civic.incident(of).repair(hour.charter).map(|it| it.ordered.entry),
            ),
        };
        let origin = if onset.source == Source::Scenario {
            Origin::Rule
        } else {
            Origin::Chance(Odds::new(onset.odds, basis))
        };
        let entry = Entry::new(hour.now, self.content.kinds.incident_began, culprit.as_slice())
            .at(scene(site.business, site.building, site.district))
            .about(About::Threat(onset.threat))
            .because(cause);
        let began = self.record(Entry { origin, ..entry });

        let id = self.civic.begin(hour, onset, began);
        self.strike_victims(hour, id, culprit);
        if let Some(twin) = self.civic.twin_of(hour, id) {
            self.begin_incident(hour, twin);
        }
    }

    /// An entry about an incident, with no cause yet.
    pub(super) fn entry_about(&self, id: IncidentId, kind: KindId) -> Entry {
        let incident = self.civic.incident(id);
        Entry::new(self.now(), kind, &[])
            .at(self.scene_of(incident))
            .about(About::Threat(incident.threat))
    }

    fn discover_incidents(&mut self, hour: Hour) {
        let kinds = self.content.kinds;
        for id in self.civic.discoveries(hour) {
            let began = self.civic.incident(id).began;
            let days = Some(days_since(hour, began) as u16).filter(|days| *days > 0);
            let found = self.record(Entry {
                count: days,
                ..self.entry_about(id, kinds.incident_found).because([began.entry])
            });
            self.civic.find(hour, id, found);

            if let Some(culprit) =
                self.log[began.entry].subject().filter(|it| self.households.is_resident(*it))
            {
                let named = self.entry_about(id, kinds.was_behind_it).because([began.entry, found]);
                self.record(named.naming(&[culprit]));
            }
        }
    }

    fn finish_remedies(&mut self, hour: Hour) {
        let kinds = self.content.kinds;
        for (id, upshot) in self.civic.finish_remedies(hour) {
            let (kind, cause) = match upshot {
                Upshot::Repaired(order) => (kinds.incident_ended, order),
                Upshot::Backfired(order) => (kinds.remedy_backfired, order),
                Upshot::PromiseBroken(order) => (kinds.promise_broken, order),
                Upshot::Passed => (kinds.incident_passed, self.civic.incident(id).began.entry),
            };
            let entry = self.record(self.entry_about(id, kind).because([cause]));
            if matches!(upshot, Upshot::Repaired(_) | Upshot::Passed) {
                self.civic.end(hour, id, entry);
            }
        }
    }

    fn write_headlines(&mut self, hour: Hour) {
        for id in self.civic.scandals(hour) {
            let Some(found) = self.civic.incident(id).found else { continue };
            let entry =
                self.entry_about(id, self.content.kinds.incident_dragged_on).because([found.entry]);
            let entry = self.record(entry.counting(days_since(hour, found)));
            self.civic.publish(id, Dated { minute: hour.now, entry });
        }
    }
}

pub(super) fn days_since(hour: Hour, then: Dated) -> usize {
    ((hour.now - then.minute).0 / Span::DAY.0) as usize
}

fn scene(
    business: Option<BusinessId>,
    building: Option<BuildingId>,
    district: DistrictId,
) -> Place {
    business
        .map(Place::Business)
        .or(building.map(Place::Building))
        .unwrap_or(Place::District(district))
}
