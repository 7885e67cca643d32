//! How one failure brings on another.

use kinstead_foundation::{IncidentId, Key};

use super::{Civic, Hour, Onset};
use crate::{Figure, Incident, Reliance, Setting, Source};

impl Civic {
    /// Each unanswered incident has one roll as it is found, and one each day after. What it brings
    /// on goes no further.
    pub fn cascades(&self, hour: Hour) -> Vec<Onset> {
        let may_spread = |it: &Incident| {
            it.has_its_day(hour.now)
                && it.is_unanswered(hour.charter)
                && !matches!(it.source, Source::Cascade(_))
                && it.cascades < hour.charter.rules.incidents.most_cascades
        };
        self.known()
            .filter(|(_, it)| may_spread(it))
            .filter_map(|(id, _)| self.cascade_from(hour, id))
            .collect()
    }

    fn cascade_from(&self, hour: Hour, id: IncidentId) -> Option<Onset> {
        let (incident, charter) = (&self.incidents[id], hour.charter);
        let mut dice = hour.dice(incident.key, const { Key::of("cascade") });
        let (is_townwide, chance) = (dice.chance(self.level(Figure::SoleSupplier)), dice.key());

        let deprived = self.deprived_by(charter, incident).filter(|(site, link)| {
            link.reliance > Reliance::Strategic
                && (is_townwide || site.district == incident.district)
        });
        let exposed = deprived.flat_map(|(site, link)| {
            let threats = charter.threats.iter().filter(move |(_, threat)| {
                threat.follows.contains(&link.service) && self.may_strike(threat, site)
            });
            threats.map(move |(id, threat)| (id, threat, site, link.reliance))
        });
        // The threat is drawn first, or the many homes would crowd out the few providers.
        let (threat_id, threat, site, reliance) = exposed
            .min_by_key(|(_, threat, site, _)| (threat.key.and(chance), site.key().and(chance)))?;

        let rules = &charter.rules.incidents;
        let base = if reliance == Reliance::Critical {
            rules.cascade_critical
        } else {
            rules.cascade_operational
        };
        let by_response =
            incident.responses.iter().filter_map(|it| charter.remedies[it.remedy].cascades);
        let odds = by_response.fold(base.0, |odds, times| odds * times.0)
            * charter.rules.districts.failure.at(self.districts[site.district].infrastructure)
            * self.guard(hour, threat, site.district)
            * self.multiplier(Setting::Cascade);
        let odds = odds.min(rules.likeliest_cascade.0);
        dice.chance(odds).then(|| Onset::new(threat_id, site.at, Source::Cascade(id), odds))
    }
}
