//! What the open incidents come to at each site.

use std::collections::{BTreeMap, BTreeSet};

use kinstead_foundation::{BusinessId, DistrictId, IdVec, IncidentId};
use kinstead_records::Persist;

use super::Civic;
use crate::network::steps;
use crate::{Charter, Incident, Link, Reliance, Service, Site, Spot};

/// Each thing that is wrong at a site, with the oldest incident that is to blame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Persist)]
pub struct Outage {
    /// A business has stopped, or a home cannot be lived in.
    pub shut: Option<IncidentId>,
    pub slowed: Option<IncidentId>,
    pub no_water: Option<IncidentId>,
    pub no_power: Option<IncidentId>,
}

impl Outage {
    /// The incident for which it counts as down.
    pub fn down(self) -> Option<IncidentId> {
        self.shut.or(self.no_water).or(self.no_power)
    }
}

impl Civic {
    /// What people there are going through, whether or not the town hall knows.
    pub fn felt(&self, spot: Spot) -> Outage {
        self.felt.get(&spot).copied().unwrap_or_default()
    }

    pub fn known_outage(&self, spot: Spot) -> Outage {
        self.known.get(&spot).copied().unwrap_or_default()
    }

    pub fn known_outages(&self) -> impl Iterator<Item = (Spot, Outage)> {
        self.known.iter().map(|(spot, outage)| (*spot, *outage))
    }

    /// Each business that is held up, and the share of its work that it is losing.
    pub fn losses<'a>(
        &'a self,
        charter: &'a Charter,
    ) -> impl Iterator<Item = (BusinessId, f32)> + 'a {
        self.felt.iter().filter_map(|(spot, outage)| {
            let share = outage
                .shut
                .map(|_| 1.0)
                .or(outage.slowed.map(|_| charter.rules.incidents.slowed_by.0));
            Some((self.network.at(*spot)?.business?, share?))
        })
    }

    /// Works the outages out afresh, after any change to the incidents or the sites. Returns each
    /// spot at which what is felt has changed, with how it was.
    pub fn reckon_outages(&mut self, charter: &Charter) -> Vec<(Spot, Outage)> {
        let felt = self.outages_of(charter, self.all_open());
        let before = std::mem::replace(&mut self.felt, felt);
        self.known = self.outages_of(charter, self.known());
        self.reckon_cover(charter);

        let spots: BTreeSet<Spot> = before.keys().chain(self.felt.keys()).copied().collect();
        let was = |spot: Spot| (spot, before.get(&spot).copied().unwrap_or_default());
        spots.into_iter().map(was).filter(|(spot, was)| self.felt(*spot) != *was).collect()
    }

    /// The sites that an incident leaves without something, each with what and how much it matters.
    pub(super) fn deprived_by<'a>(
        &'a self,
        charter: &'a Charter,
        incident: &'a Incident,
    ) -> impl Iterator<Item = (&'a Site, Link)> {
        let threat = &charter.threats[incident.threat];
        let dependants = threat.shuts.then(|| self.network.dependants(incident.at));
        let cut_off = threat.cuts.into_iter().flat_map(move |(service, within)| {
            let near = self
                .network
                .sites
                .iter()
                .filter(move |it| steps(it.at, incident.at) <= within as u32);
            near.filter_map(move |site| {
                let (_, reliance) =
                    charter.sites[site.kind].needs.iter().find(|(it, _)| *it == service)?;
                Some((site, Link { provider: incident.at, service, reliance: *reliance }))
            })
        });
        dependants.into_iter().flatten().chain(cut_off)
    }

    /// Whether its site has been neither demolished nor closed down.
    pub(super) fn still_stands(&self, incident: &Incident) -> bool {
        let site = self.network.at(incident.at);
        site.is_some_and(|it| (it.building, it.business) == (incident.building, incident.business))
    }

    pub(super) fn share_of_districts_down(&self) -> f32 {
        if self.known.is_empty() {
            return 0.0;
        }
        let mut margins = IdVec::<DistrictId, i32>::default();
        for site in &self.network.sites {
            *margins.slot(site.district) +=
                if self.known_outage(site.at).down().is_some() { 1 } else { -1 };
        }
        margins.iter().filter(|(_, margin)| **margin > 0).count() as f32
            / self.districts.len().max(1) as f32
    }

    fn outages_of<'a>(
        &self,
        charter: &Charter,
        incidents: impl Iterator<Item = (IncidentId, &'a Incident)>,
    ) -> BTreeMap<Spot, Outage> {
        let mut outages = BTreeMap::<Spot, Outage>::new();
        for (id, incident) in incidents.filter(|(_, it)| self.still_stands(it)) {
            if charter.threats[incident.threat].shuts {
                outages.entry(incident.at).or_default().shut.get_or_insert(id);
            }
            for (site, link) in self.deprived_by(charter, incident) {
                let is_trade = site.business.is_some();
                let has_reserves = charter.sites[site.kind].provides.is_some();
                let mut outage = outages.get(&site.at).copied().unwrap_or_default();
                let blame = match (link.reliance, link.service) {
                    (Reliance::Critical, _) if is_trade && !has_reserves => &mut outage.shut,
                    (Reliance::Critical | Reliance::Operational, _) if is_trade => {
                        &mut outage.slowed
                    }
                    (Reliance::Critical, Service::Water) => &mut outage.no_water,
                    (Reliance::Critical, Service::Power) => &mut outage.no_power,
                    _ => continue,
                };
                blame.get_or_insert(id);
                outages.insert(site.at, outage);
            }
        }
        outages
    }
}
