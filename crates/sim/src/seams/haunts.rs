//! Where each household shops this month.

use std::collections::BTreeMap;

use kinstead_daily_life::{Counter, Haunt, Mode};
use kinstead_economy::Catchment;
use kinstead_foundation::{BuildingId, BusinessId, HouseholdId, Key, Span};
use kinstead_world_grid::Going;

use crate::World;

impl World {
    pub(super) fn choose_haunts(&mut self, households: &[HouseholdId]) {
        let counters = &self.content.daily.counters;
        let (sellers, mut localities) = (self.sellers(), BTreeMap::new());
        let catchments = |home: Option<BuildingId>| -> Vec<Catchment> {
            let tiles = |to: BusinessId| {
                home.map_or(Some(0), |home| {
                    self.map.road_distance(home, self.businesses[to].building)
                })
            };
            let each = counters.iter().zip(&sellers).map(|(counter, sellers)| {
                let good = if let Counter::Good(good) = counter {
                    Some(&self.content.trades.goods[*good])
                } else {
                    None
                };
                Catchment::new(
                    good,
                    sellers.iter().filter_map(|(id, draw)| Some((*id, *draw, tiles(*id)?))),
                )
            });
            each.collect()
        };
        let mut haunts = Vec::new();
        for id in households.iter().copied() {
            let home = self.households[id].home;
            let catchments = localities
                .entry(home.map(|it| self.map.locality(it)))
                .or_insert_with(|| catchments(home));
            let mut dice = self.seed().dice(
                self.households[id].key,
                const { Key::of("haunts") },
                self.now().count(Span::MONTH),
            );
            haunts.clear();
            haunts.extend(catchments.iter().map(|catchment| {
                let business = catchment.pick(dice.fraction())?;
                let ends = home.map(|home| [home, self.businesses[business].building]);
                let journey = ends
                    .and_then(|it| self.roads().journey(it, Some(Mode::Drive), Going::RUSH_HOUR));
                Some(Haunt { business, way: journey.map_or(Span::ZERO, |it| it.takes) })
            }));
            self.days.frequent(&self.content.daily, id, |counter| haunts[counter]);
        }
    }

    /// For each counter, the open businesses that serve it and how strongly each draws.
    fn sellers(&self) -> Vec<Vec<(BusinessId, f32)>> {
        let content = &self.content;
        let mut sellers = vec![Vec::new(); content.daily.counters.len()];
        for (id, business) in self.businesses.open() {
            if self.is_shut(id) || self.map.is_cut_off(business.building) {
                continue;
            }
            let blueprint = self.blueprint(id);
            let serves =
                [Some(Counter::Trade(business.blueprint)), blueprint.sells.map(Counter::Good)];
            for (_, sellers) in content
                .daily
                .counters
                .iter()
                .zip(&mut sellers)
                .filter(|(it, _)| serves.contains(&Some(**it)))
            {
                let wage_bill = self.workforce.wage_bill(&content.careers, id);
                let draw =
                    content.terms.draw((business, blueprint), wage_bill, self.seed(), self.now());
                sellers.push((id, draw * self.signs.lift(id)));
            }
        }
        sellers
    }
}
