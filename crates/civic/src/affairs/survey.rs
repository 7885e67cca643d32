//! Taking in the town as it stands: its sites, its districts, and how well each is served.

use kinstead_foundation::{BuildingId, BusinessId, DistrictId, IdVec, Key};

use super::{Civic, Hour};
use crate::district::{Count, next_seat, squared_distance};
use crate::{Charter, District, Network, Reliance, Scenario, Service, Site, Spot};

impl Civic {
    /// None while the town has no districts.
    pub fn district_at(&self, spot: Spot) -> Option<DistrictId> {
        self.districts
            .iter()
            .min_by_key(|(_, it)| squared_distance(spot, it.seat))
            .map(|(id, _)| id)
    }

    /// Links the sites, and returns the districts that the town has grown enough to form. `street`
    /// names the street of a building, for a district to be called after.
    pub fn survey(
        &mut self,
        hour: Hour,
        sites: Vec<Site>,
        by_road: impl Fn(BuildingId, BuildingId) -> Option<u32>,
        suppliers: impl Fn(BusinessId) -> Vec<Spot>,
        street: impl Fn(BuildingId) -> String,
    ) -> Vec<DistrictId> {
        self.network = Network::link(hour.charter, sites, by_road, suppliers);
        let formed: Vec<_> = std::iter::from_fn(|| self.form_district(hour, &street)).collect();
        self.measure(hour.charter);
        formed
            .iter()
            .for_each(|id| self.districts[*id].settle(&hour.charter.rules.districts, [1.0; 2]));
        formed
    }

    pub fn providers<'a>(
        &'a self,
        charter: &'a Charter,
        service: Service,
    ) -> impl Iterator<Item = &'a Site> {
        self.network
            .sites
            .iter()
            .filter(move |site| charter.sites[site.kind].provides == Some(service))
    }

    /// Counts the staff of each provider afresh.
    pub fn muster(&mut self, charter: &Charter, staff: impl Fn(BusinessId) -> usize) {
        for site in &mut self.network.sites {
            if let Some(business) =
                site.business.filter(|_| charter.sites[site.kind].provides.is_some())
            {
                site.staff = staff(business) as u16;
            }
        }
        self.reckon_cover(charter);
    }

    /// The share of the town's residents that a public service is known to cover.
    pub fn cover(&self, service: Service) -> f32 {
        let covered =
            self.districts.iter().map(|(id, it)| self.cover_in(id, service) * it.residents as f32);
        covered.sum::<f32>() / self.residents().max(1) as f32
    }

    pub fn cover_in(&self, district: DistrictId, service: Service) -> f32 {
        let place = Service::PUBLIC.iter().position(|it| *it == service);
        place.map_or(0.0, |place| self.districts[district].cover[place])
    }

    /// The share of its load that a provider is known to cope with: none if it is down, or if it
    /// needs staff and has none.
    pub fn strength(&self, charter: &Charter, site: &Site) -> f32 {
        if self.known_outage(site.at).shut.is_some() {
            return 0.0;
        }
        let load = self.network.load_on(site.at).max(1) as f32;
        charter.sites[site.kind]
            .each_serves
            .map_or(1.0, |each| (each * f32::from(site.staff) / load).min(1.0))
    }

    /// Whether a site is known to lack something that it relies on strategically.
    pub fn is_unbacked(&self, charter: &Charter, site: &Site) -> bool {
        let is_missing = |(service, reliance): &(Service, Reliance)| {
            *reliance == Reliance::Strategic
                && *service != Service::Supplies
                && site.links.iter().all(|link| link.service != *service)
        };
        let mut backers = site.links.iter().filter(|link| link.reliance == Reliance::Strategic);
        charter.sites[site.kind].needs.iter().any(is_missing)
            || backers.any(|link| {
                self.network.at(link.provider).is_some_and(|it| self.strength(charter, it) == 0.0)
            })
    }

    /// The districts from the poorest up, as a scenario counts them.
    pub(super) fn set_districts(
        &mut self,
        charter: &Charter,
        scenario: &Scenario,
    ) -> Vec<DistrictId> {
        let mut ranked: Vec<DistrictId> = self.districts.ids().collect();
        ranked.sort_by(|a, b| self.districts[*a].wealth.total_cmp(&self.districts[*b].wealth));
        let pairs = || ranked.iter().zip(&scenario.districts);
        pairs().for_each(|(id, set)| self.districts[*id].set_by_hand(set));
        self.measure(charter);
        for (id, set) in pairs() {
            self.districts[*id].settle(&charter.rules.districts, [1.0; 2]);
            self.districts[*id].finish_by_hand(set);
        }
        ranked
    }

    pub(super) fn reckon_cover(&mut self, charter: &Charter) {
        let mut covered = IdVec::<DistrictId, [f32; 7]>::default();
        for (provider, loads) in &self.network.loads {
            let strength = self.network.at(*provider).map_or(0.0, |it| self.strength(charter, it));
            for ((service, district), residents) in loads {
                if let Some(place) = Service::PUBLIC.iter().position(|it| it == service) {
                    covered.slot(*district)[place] += strength * *residents as f32;
                }
            }
        }
        for id in self.districts.ids() {
            let district = &mut self.districts[id];
            district.cover = covered.slot(id).map(|it| it / district.residents.max(1) as f32);
        }
    }

    fn form_district(
        &mut self,
        hour: Hour,
        street: impl Fn(BuildingId) -> String,
    ) -> Option<DistrictId> {
        let (rules, sites) = (&hour.charter.rules.districts, &self.network.sites);
        let residents: u32 = sites.iter().map(|site| u32::from(site.residents)).sum();
        if self.districts.len()
            >= (rules.count.at(residents as f32) as usize).clamp(1, u8::MAX.into())
        {
            return None;
        }
        let seats: Vec<Spot> = self.districts.iter().map(|(_, it)| it.seat).collect();
        let seat = next_seat(sites, &seats, Key(hour.seed.0))?;
        let mut dice = hour.seed.dice(seat.key(), const { Key::of("district") }, 0);

        let (stem, endings) = (street(seat.building?), &rules.name_endings);
        let first = dice.below(endings.len());
        let names = endings.iter().cycle().skip(first).take(endings.len());
        let mut names: Vec<String> =
            names.map(|ending| format!("{stem} {}", ending.trim())).collect();
        names.sort_by_key(|name| self.districts.iter().any(|(_, it)| it.name == *name));
        Some(self.districts.push(District::new(rules, seat.at, names.swap_remove(0), &mut dice)))
    }

    fn measure(&mut self, charter: &Charter) {
        let (mut counts, mut town) = (IdVec::<DistrictId, Count>::default(), Count::default());
        for at in 0..self.network.sites.len() {
            let Some(district) = self.district_at(self.network.sites[at].at) else { return };
            let site = &mut self.network.sites[at];
            site.district = district;
            counts.slot(district).add(site);
            town.add(site);
        }
        for id in self.districts.ids() {
            self.districts[id].measure(&charter.rules.districts, *counts.slot(id), town);
        }
        self.network.count_loads();
        self.reckon_cover(charter);
    }
}
