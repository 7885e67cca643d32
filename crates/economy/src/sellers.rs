//! Sharing out the buyers of one good among its sellers. No money moves here.

use kinstead_foundation::{BuildingId, BusinessId};

use crate::Good;
use crate::good::share_in_town;

/// Shoppers who find a seller sold out try the others, this many times in all.
const TRIES: usize = 3;
/// What a business would pay, against par, to have a supplier one tile nearer.
const WORTH_OF_A_TILE: f32 = 0.001;

/// One seller's month. Quantities are at par, and takings in dollars.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Seller {
    pub(crate) business: BusinessId,
    pub(crate) at: BuildingId,
    pub(crate) price: f32,
    pub(crate) capacity: f32,
    /// What it had kept from earlier months.
    pub(crate) stock: f32,
    pub(crate) left: f32,
    pub(crate) from_households: f32,
}

impl Seller {
    pub(crate) fn sold(&self) -> f32 {
        self.capacity + self.stock - self.left
    }

    /// Takes as many of households' dollars as it has goods for.
    fn sell(&mut self, asked: f32) -> f32 {
        let takings = asked.min(self.left * self.price);
        self.from_households += takings;
        self.left = if takings < asked { 0.0 } else { (self.left - takings / self.price).max(0.0) };
        takings
    }
}

/// The sellers of one good.
pub(crate) struct Sellers<'a, Distance> {
    pub(crate) good: &'a Good,
    pub(crate) sellers: &'a mut [Seller],
    pub(crate) distance: &'a Distance,
}

impl<Distance: Fn(BuildingId, BuildingId) -> Option<u32>> Sellers<'_, Distance> {
    /// Sells up to `wanted` to a business, from whoever is cheapest once distance is counted.
    /// Returns the seller and the quantity.
    pub(crate) fn supply(&mut self, buyer: BuildingId, wanted: f32) -> Option<(Seller, f32)> {
        let stocked = self.sellers.iter_mut().filter(|seller| seller.left > 0.0);
        let offers = stocked.filter_map(|seller| {
            Some((
                seller.price + WORTH_OF_A_TILE * (self.distance)(buyer, seller.at)? as f32,
                seller,
            ))
        });
        let (_, seller) = offers.min_by(|a, b| a.0.total_cmp(&b.0))?;
        let sold = wanted.min(seller.left);
        seller.left -= sold;
        Some((*seller, sold))
    }

    /// Gives each seller what its visitors `spent`, as far as it had the goods. Returns the rest,
    /// from each seller's door: what it had to get in from its rivals, or from out of town.
    pub(crate) fn serve_visitors(
        &mut self,
        spent: impl Fn(BusinessId) -> f32,
    ) -> Vec<(Option<BuildingId>, f32)> {
        let overflows = self.sellers.iter_mut().filter_map(|seller| {
            let asked = spent(seller.business);
            Some((Some(seller.at), asked - seller.sell(asked))).filter(|(_, over)| *over > 0.0)
        });
        overflows.collect()
    }

    /// Spends each neighbourhood's dollars with the sellers, in proportion to their capacity,
    /// cheapness and nearness. Returns the dollars that found nothing to buy, or nothing near
    /// enough.
    pub(crate) fn serve(
        &mut self,
        budgets: &[(Option<BuildingId>, f32)],
        price_sensitivity: f32,
    ) -> f32 {
        let total: f32 = budgets.iter().map(|(_, dollars)| dollars).sum();
        if self.sellers.is_empty() || total == 0.0 {
            return total;
        }
        let draws: Vec<f32> = self
            .sellers
            .iter()
            .map(|it| it.capacity * libm::powf(it.price, -price_sensitivity))
            .collect();
        let mut pulls = Vec::with_capacity(budgets.len() * draws.len());
        let mut purses = Vec::new();
        for (home, dollars) in budgets {
            let mut nearest: f32 = 0.0;
            for (seller, draw) in self.sellers.iter().zip(draws.iter().copied()) {
                let tiles = home.map_or(Some(0), |home| (self.distance)(home, seller.at));
                let nearness =
                    tiles.filter(|_| draw > 0.0).map_or(0.0, |tiles| self.good.nearness(tiles));
                nearest = nearest.max(nearness);
                pulls.push(draw * nearness);
            }
            purses.push(dollars * share_in_town(nearest));
        }
        let takings = |sellers: &[Seller]| sellers.iter().map(|it| it.from_households).sum::<f32>();
        let before = takings(self.sellers);
        (0..TRIES).for_each(|_| self.shop_once(&mut pulls, &mut purses));
        (total - (takings(self.sellers) - before)).max(0.0)
    }

    /// Runs one round of shopping. `pulls` has a row for each purse and a column for each seller. A
    /// seller that is asked for more than it has serves everyone the same share, and has no pull
    /// after that.
    fn shop_once(&mut self, pulls: &mut [f32], purses: &mut [f32]) {
        let count = self.sellers.len();
        let per_pull = |row: &[f32], purse: f32| {
            Some(row.iter().sum::<f32>()).filter(|all| *all > 0.0).map_or(0.0, |all| purse / all)
        };
        let mut asked = vec![0.0; count];
        for (row, purse) in pulls.chunks(count).zip(&*purses) {
            let dollars = per_pull(row, *purse);
            asked.iter_mut().zip(row).for_each(|(asked, pull)| *asked += dollars * pull);
        }
        let served = self.sellers.iter_mut().zip(asked).map(|(seller, asked)| {
            let takings = seller.sell(asked);
            if takings < asked { takings / asked } else { 1.0 }
        });
        let served: Vec<f32> = served.collect();
        for (row, purse) in pulls.chunks_mut(count).zip(purses) {
            let dollars = per_pull(row, *purse);
            *purse = 0.0;
            for (pull, served) in row.iter_mut().zip(&served).filter(|(_, served)| **served < 1.0) {
                *purse += dollars * std::mem::take(pull) * (1.0 - served);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use kinstead_foundation::{Cents, Key};

    use super::*;

    /// What each seller takes of $1,000 from building 0, and what is left to import. A seller is
    /// its price, its capacity, and its distance if a road leads there.
    fn takings<const N: usize>(given: [(f32, f32, Option<u32>); N]) -> ([i32; N], i32) {
        let good = Good {
            label: String::new(),
            exported: false,
            key: Key(0),
            need: Cents::ZERO,
            treat: 1.0,
            appeal: [1.0; 3],
            elasticity: 1.0,
            reach: 20.0,
        };
        let mut sellers: [Seller; N] = std::array::from_fn(|at| Seller {
            business: BusinessId(at as u32),
            at: BuildingId(at as u32),
            stock: 0.0,
            price: given[at].0,
            capacity: given[at].1,
            left: given[at].1,
            from_households: 0.0,
        });
        let distance = |_, to: BuildingId| given[to.0 as usize].2;
        let mut market = Sellers { good: &good, sellers: &mut sellers, distance: &distance };
        let unmet = market.serve(&[(Some(BuildingId(0)), 1000.0)], 2.0);
        (sellers.map(|seller| seller.from_households.round() as i32), unmet.round() as i32)
    }

    #[test]
    fn sellers_compete_by_capacity_price_and_distance() {
        assert_eq!(takings([(1.0, 3000.0, Some(0)), (1.0, 1000.0, Some(0))]), ([750, 250], 0));
        assert_eq!(takings([(1.0, 2000.0, Some(0)), (2.0, 2000.0, Some(0))]), ([800, 200], 0));
        assert_eq!(takings([(1.0, 2000.0, Some(0)), (1.0, 2000.0, Some(40))]), ([833, 167], 0));
    }

    #[test]
    fn custom_overflows_to_rivals_and_then_out_of_town() {
        assert_eq!(takings([(1.0, 600.0, Some(0)), (1.0, 600.0, Some(20))]), ([600, 400], 0));
        assert_eq!(takings([(1.0, 300.0, Some(0)), (1.0, 200.0, Some(20))]), ([300, 200], 500));
        assert_eq!(takings([(1.0, 5000.0, Some(40)), (1.0, 5000.0, None)]), ([400, 0], 600));
    }
}
