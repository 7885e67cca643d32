//! How one failure brings on another.

use kinstead_foundation::{IncidentId, Key};

use super::{Civic, CivicContext, Onset};
use crate::{Figure, Incident, IncidentSource, Reliance, Setting};

impl Civic {
    /// The incidents that others bring on this hour. Each unanswered incident has one roll as it is
    /// found, and one each day after. So a cascade runs as deep as the dependencies do.
    pub fn cascades(&self, hour: CivicContext) -> Vec<Onset> {
        let may_spread = |it: &Incident| {
            it.is_daily_step_due(hour.now)
                && it.is_unanswered(hour.content)
                && it.cascades < hour.content.rules.incidents.most_cascades
        };
        self.known_open_incidents()
            .filter(|(_, it)| may_spread(it))
            .filter_map(|(id, _)| self.cascade_from(hour, id))
            .collect()
    }

    fn cascade_from(&self, hour: CivicContext, id: IncidentId) -> Option<Onset> {
        let incident = &self.incidents[id];
        let content = hour.content;
        let mut dice = hour.dice(incident.key, const { Key::of("cascade") });
        let is_townwide = dice.chance(self.gauge_share(Figure::SoleSupplier));
        let chance = dice.key();

        let deprived = self.deprived_by(content, incident).filter(|(site, link)| {
            link.reliance > Reliance::Strategic
                && (is_townwide || site.district == incident.district)
        });
        let exposed = deprived.flat_map(|(site, link)| {
            let threats = content.threats.iter().filter(move |(_, threat)| {
                threat.follows.contains(&link.service) && self.may_strike(threat, site)
            });
            threats.map(move |(id, threat)| (id, threat, site, link.reliance))
        });
        // The threat is drawn first, or the many homes would crowd out the few providers.
        let (threat_id, threat, site, reliance) = exposed
            .min_by_key(|(_, threat, site, _)| (threat.key.and(chance), site.key().and(chance)))?;

        let rules = &content.rules.incidents;
        let base = if reliance == Reliance::Critical {
            rules.cascade_critical
        } else {
            rules.cascade_operational
        };
        let by_response =
            incident.responses.iter().filter_map(|it| content.remedies[it.remedy].cascades);
        let odds = by_response.fold(base.0, |odds, times| odds * times.0)
            * content.rules.districts.failure.at(self.districts[site.district].infrastructure)
            * self.guard_multiplier(hour, threat, site.district)
            * self.multiplier(Setting::Cascade);
        let odds = odds.min(rules.likeliest_cascade.0);
        dice.chance(odds).then(|| Onset::new(threat_id, site.at, IncidentSource::Cascade(id), odds))
    }
}
