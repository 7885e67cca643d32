//! How well the town's services are known to cope.

use kinstead_foundation::{BusinessId, DistrictId, IdVec};

use super::Civic;
use crate::network::{needs_of, steps};
use crate::{CivicContent, Reliance, Service, Site};

impl Civic {
    pub fn providers<'a>(
        &'a self,
        content: &'a CivicContent,
        service: Service,
    ) -> impl Iterator<Item = &'a Site> {
        self.network
            .sites
            .iter()
            .filter(move |site| content.sites[site.kind].provides == Some(service))
    }

    /// Counts the staff of each provider afresh.
    pub fn recount_staff(&mut self, content: &CivicContent, staff: impl Fn(BusinessId) -> usize) {
        for site in &mut self.network.sites {
            if let Some(business) =
                site.business.filter(|_| content.sites[site.kind].provides.is_some())
            {
                site.staff = staff(business) as u16;
            }
        }
        self.post_crews(content);
        self.update_cover(content);
    }

    /// The site whose staff run one that has no positions of its own.
    pub fn crew_for<'a>(&'a self, content: &'a CivicContent, site: &Site) -> Option<&'a Site> {
        self.providers(content, content.sites[site.kind].crewed_by?)
            .min_by_key(|it| steps(it.at, site.at))
    }

    /// How many times over a provider's staff could serve its load.
    pub fn strength_of(&self, content: &CivicContent, site: &Site) -> f32 {
        let load = self.network.load_on(site.at).max(1) as f32;
        content.sites[site.kind].each_serves.map_or(1.0, |each| each * f32::from(site.staff) / load)
    }

    /// The share of the town's residents that a public service is known to cover.
    pub fn cover(&self, service: Service) -> f32 {
        let covered =
            self.districts.iter().map(|(id, it)| self.cover_in(id, service) * it.residents as f32);
        covered.sum::<f32>() / self.residents().max(1) as f32
    }

    pub fn cover_in(&self, district: DistrictId, service: Service) -> f32 {
        service.public_index().map_or(0.0, |place| self.districts[district].cover[place])
    }

    /// The share of its load that a provider is known to cope with: none if it is down, or if it
    /// needs staff and has none.
    pub fn provider_coverage(&self, content: &CivicContent, site: &Site) -> f32 {
        if self.known_outage(site.at).shut.is_some() {
            return 0.0;
        }
        self.strength_of(content, site).min(1.0)
    }

    /// Whether a site is known to lack something that it relies on strategically.
    pub(crate) fn is_unbacked(&self, content: &CivicContent, site: &Site) -> bool {
        let is_missing = |(service, reliance): &(Service, Reliance)| {
            *reliance == Reliance::Strategic
                && *service != Service::Supplies
                && site.links.iter().all(|link| link.service != *service)
        };
        let mut backers = site.links.iter().filter(|link| link.reliance == Reliance::Strategic);
        needs_of(content, &self.noted_sites, site).iter().any(is_missing)
            || backers.any(|link| {
                self.network
                    .at(link.provider)
                    .is_some_and(|it| self.provider_coverage(content, it) == 0.0)
            })
    }

    pub(super) fn post_crews(&mut self, content: &CivicContent) {
        for place in 0..self.network.sites.len() {
            if content.sites[self.network.sites[place].kind].crewed_by.is_some() {
                let crew =
                    self.crew_for(content, &self.network.sites[place]).map_or(0, |it| it.staff);
                self.network.sites[place].staff = crew;
            }
        }
    }

    pub(super) fn update_cover(&mut self, content: &CivicContent) {
        let mut covered = IdVec::<DistrictId, [f32; 7]>::default();
        for (provider, loads) in &self.network.loads {
            let strength =
                self.network.at(*provider).map_or(0.0, |it| self.provider_coverage(content, it));
            for ((service, district), residents) in loads {
                if let Some(place) = service.public_index() {
                    covered.slot(*district)[place] += strength * *residents as f32;
                }
            }
        }
        for id in self.districts.ids() {
            let district = &mut self.districts[id];
            district.cover = covered.slot(id).map(|it| it / district.residents.max(1) as f32);
        }
    }
}
