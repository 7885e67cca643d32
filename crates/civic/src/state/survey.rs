//! Taking in the town as it stands: its sites, and the districts that they make up.

use kinstead_foundation::{BuildingId, BusinessId, DistrictId, IdVec, Key};

use super::{Civic, CivicContext};
use crate::district::{SiteTotals, next_seat, squared_distance};
use crate::{CivicContent, District, ServiceNetwork, Site, Spot};

impl Civic {
    /// The district whose seat is nearest to a spot. None while the town has no districts.
    pub fn district_at(&self, spot: Spot) -> Option<DistrictId> {
        self.districts
            .iter()
            .min_by_key(|(_, it)| squared_distance(spot, it.seat))
            .map(|(id, _)| id)
    }

    /// Links the sites, and returns the districts that the town has grown enough to form. `street`
    /// names the street of a building, for a district to be called after.
    pub fn update_sites(
        &mut self,
        hour: CivicContext,
        sites: Vec<Site>,
        by_road: impl Fn(BuildingId, BuildingId) -> Option<u32>,
        suppliers: impl Fn(BusinessId) -> Vec<Spot>,
        street: impl Fn(BuildingId) -> String,
    ) -> Vec<DistrictId> {
        self.network =
            ServiceNetwork::link(hour.content, sites, &self.noted_sites, by_road, suppliers);
        let formed: Vec<_> = std::iter::from_fn(|| self.form_district(hour, &street)).collect();
        self.measure(hour.content);
        for id in &formed {
            self.districts[*id].move_toward_usual(&hour.content.rules.districts, [1.0; 2]);
        }
        formed
    }

    fn form_district(
        &mut self,
        hour: CivicContext,
        street: impl Fn(BuildingId) -> String,
    ) -> Option<DistrictId> {
        let rules = &hour.content.rules.districts;
        let sites = &self.network.sites;
        let residents: u32 = sites.iter().map(|site| u32::from(site.residents)).sum();
        if self.districts.len()
            >= (rules.count.at(residents as f32) as usize).clamp(1, u8::MAX.into())
        {
            return None;
        }
        let seats: Vec<Spot> = self.districts.iter().map(|(_, it)| it.seat).collect();
        let seat = next_seat(sites, &seats, Key(hour.seed.0))?;
        let mut dice = hour.seed.dice(seat.key(), const { Key::of("district") }, 0);

        let stem = street(seat.building?);
        let endings = &rules.name_endings;
        let first = dice.below(endings.len());
        let names = endings.iter().cycle().skip(first).take(endings.len());
        let mut names: Vec<String> =
            names.map(|ending| format!("{stem} {}", ending.trim())).collect();
        names.sort_by_key(|name| self.districts.iter().any(|(_, it)| it.name == *name));
        Some(self.districts.push(District::new(rules, seat.at, names.swap_remove(0), &mut dice)))
    }

    pub(super) fn measure(&mut self, content: &CivicContent) {
        let mut counts = IdVec::<DistrictId, SiteTotals>::default();
        let mut town = SiteTotals::default();
        for at in 0..self.network.sites.len() {
            let Some(district) = self.district_at(self.network.sites[at].at) else { return };
            let site = &mut self.network.sites[at];
            site.district = district;
            counts.slot(district).add(site);
            town.add(site);
        }
        for id in self.districts.ids() {
            self.districts[id].measure(&content.rules.districts, *counts.slot(id), town);
        }
        self.network.count_loads();
        self.post_crews(content);
        self.update_cover(content);
    }
}
