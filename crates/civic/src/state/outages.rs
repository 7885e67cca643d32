//! What the open incidents come to at each site.

use std::collections::{BTreeMap, BTreeSet};

use kinstead_foundation::{BusinessId, DistrictId, IdVec, IncidentId};
use kinstead_records::Persist;

use super::Civic;
use crate::network::{needs_of, steps};
use crate::{CivicContent, Incident, Reliance, Service, ServiceLink, Site, Spot};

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
    /// The incident because of which the site counts as down, if it does.
    pub fn down(self) -> Option<IncidentId> {
        self.shut.or(self.no_water).or(self.no_power)
    }
}

impl Civic {
    /// What people at a spot are going through, whether or not the town hall knows.
    pub fn actual_outage(&self, spot: Spot) -> Outage {
        self.felt.get(&spot).copied().unwrap_or_default()
    }

    /// What the town hall knows to be wrong at a spot.
    pub fn known_outage(&self, spot: Spot) -> Outage {
        self.known.get(&spot).copied().unwrap_or_default()
    }

    pub fn known_outages(&self) -> impl Iterator<Item = (Spot, Outage)> {
        self.known.iter().map(|(spot, outage)| (*spot, *outage))
    }

    /// Each business that is held up, and the share of its work that it is losing.
    pub fn business_losses<'a>(
        &'a self,
        content: &'a CivicContent,
    ) -> impl Iterator<Item = (BusinessId, f32)> + 'a {
        self.felt.iter().filter_map(|(spot, outage)| {
            let share = match outage {
                Outage { shut: Some(_), .. } => 1.0,
                Outage { slowed: Some(_), .. } => content.rules.incidents.slowed_by.0,
                _ => return None,
            };
            Some((self.network.at(*spot)?.business?, share))
        })
    }

    /// Works the outages out afresh, after any change to the incidents or the sites. Returns each
    /// spot at which what is felt has changed, with how it was.
    pub fn update_outages(&mut self, content: &CivicContent) -> Vec<(Spot, Outage)> {
        let felt = self.outages_of(content, self.all_open());
        let before = std::mem::replace(&mut self.felt, felt);
        self.known = self.outages_of(content, self.known_open_incidents());
        self.update_cover(content);

        let spots: BTreeSet<Spot> = before.keys().chain(self.felt.keys()).copied().collect();
        let was = |spot: Spot| (spot, before.get(&spot).copied().unwrap_or_default());
        spots.into_iter().map(was).filter(|(spot, was)| self.actual_outage(*spot) != *was).collect()
    }

    /// The sites that an incident leaves without something, each with what and how much it matters.
    pub(super) fn deprived_by<'a>(
        &'a self,
        content: &'a CivicContent,
        incident: &'a Incident,
    ) -> impl Iterator<Item = (&'a Site, ServiceLink)> {
        let threat = &content.threats[incident.threat];
        let dependants = threat.shuts.then(|| self.network.dependants(incident.at));
        let cut_off = threat.cuts.into_iter().flat_map(move |(service, within)| {
            let near = self
                .network
                .sites
                .iter()
                .filter(move |it| steps(it.at, incident.at) <= within as u32);
            near.filter_map(move |site| {
                let (_, reliance) = needs_of(content, &self.noted_sites, site)
                    .iter()
                    .find(|(it, _)| *it == service)?;
                Some((site, ServiceLink { provider: incident.at, service, reliance: *reliance }))
            })
        });
        dependants.into_iter().flatten().chain(cut_off)
    }

    /// Whether an incident's site has been neither demolished nor closed down.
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
        content: &CivicContent,
        incidents: impl Iterator<Item = (IncidentId, &'a Incident)>,
    ) -> BTreeMap<Spot, Outage> {
        let mut outages = BTreeMap::<Spot, Outage>::new();
        for (id, incident) in incidents.filter(|(_, it)| self.still_stands(it)) {
            if content.threats[incident.threat].shuts {
                outages.entry(incident.at).or_default().shut.get_or_insert(id);
            }
            for (site, link) in self.deprived_by(content, incident) {
                let is_trade = site.business.is_some();
                let has_reserves = content.sites[site.kind].provides.is_some();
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
