//! Setting a town up as a scenario has it.

use kinstead_foundation::{DistrictId, ThreatId};

use super::{Civic, CivicContext, Onset};
use crate::{CivicContent, Incident, IncidentSource, NotedSite, Scenario, Site};

impl Civic {
    /// Sets things as a scenario has them, and returns what has just gone wrong. The sites must then be linked afresh.
    pub fn apply_scenario(&mut self, hour: CivicContext, scenario: &Scenario) -> Vec<Onset> {
        let ranked = self.override_districts(hour.content, scenario);
        self.note_sites(scenario, &ranked);
        scenario.settings.iter().for_each(|(setting, value)| self.set_setting(*setting, *value));
        for (gauge, value) in &scenario.gauges {
            self.move_town_gauge(gauge.0, value.0 - self.read_figure(hour, gauge.0));
        }
        self.readings.clear();
        self.record_gauges(hour);

        // If the district has nothing that it could strike, it strikes wherever there is something.
        let onset = |(id, place): &(ThreatId, usize)| {
            let threat = &hour.content.threats[*id];
            let sites = self.network.sites.iter();
            let there = sites.clone().filter(|site| Some(&site.district) == ranked.get(*place));
            let site = self
                .pick_site(hour.content, threat, there, threat.key)
                .or_else(|| self.pick_site(hour.content, threat, sites, threat.key))?;
            Some(Onset::new(*id, site.at, IncidentSource::Scenario, 1.0))
        };
        scenario.incidents.iter().filter_map(onset).collect()
    }

    /// The headlines that a scenario has written for an incident's building, or else for its district.
    pub fn own_headlines(&self, incident: &Incident) -> &[String] {
        let noted = self
            .noted_sites
            .iter()
            .find(|it| Some(it.building) == incident.building && !it.headlines.is_empty());
        noted
            .map(|it| &it.headlines)
            .or(self.local_headlines.get(&incident.district))
            .map_or(&[], Vec::as_slice)
    }

    /// Applies a scenario's figures to the districts, and returns them from the poorest up.
    fn override_districts(
        &mut self,
        content: &CivicContent,
        scenario: &Scenario,
    ) -> Vec<DistrictId> {
        let mut ranked: Vec<DistrictId> = self.districts.ids().collect();
        ranked.sort_by(|a, b| self.districts[*a].wealth.total_cmp(&self.districts[*b].wealth));
        let pairs = || ranked.iter().zip(&scenario.districts);
        pairs().for_each(|(id, set)| self.districts[*id].override_measures(set));
        self.measure(content);
        for (id, set) in pairs() {
            self.districts[*id].move_toward_usual(&content.rules.districts, [1.0; 2]);
            self.districts[*id].override_gauges(set);
        }
        ranked
    }

    /// Each is the first building of its kind in its district or, if that has none, anywhere.
    fn note_sites(&mut self, scenario: &Scenario, ranked: &[DistrictId]) {
        for (district, set) in
            ranked.iter().zip(&scenario.districts).filter(|(_, it)| !it.headlines.is_empty())
        {
            self.local_headlines.insert(*district, set.headlines.clone());
        }
        for wanted in &scenario.buildings {
            let is_free =
                |site: &&Site| self.noted_sites.iter().all(|it| Some(it.building) != site.building);
            let alike =
                self.network.sites.iter().filter(|it| it.kind == wanted.kind).filter(is_free);
            let site = alike.min_by_key(|it| Some(&it.district) != ranked.get(wanted.district));
            if let Some(building) = site.and_then(|it| it.building) {
                self.noted_sites.push(NotedSite {
                    building,
                    needs: wanted.needs.clone(),
                    headlines: wanted.headlines.clone(),
                });
            }
        }
    }
}
