//! Which seller a household goes to, of those that it could.

use kinstead_foundation::{BusinessId, Cents, Minute, Seed};

use crate::good::{nearness, share_in_town};
use crate::{Blueprint, Business, EconomyRules, Good};

/// A park or a library draws half as many from this many tiles away.
const REACH_OF_PUBLIC_PLACES: f32 = 25.0;

/// The sellers of one good as one neighbourhood sees them, each with the running total of pulls.
#[derive(Clone, Debug)]
pub struct Catchment {
    pulls: Vec<(f32, BusinessId)>,
    /// The total, and the pull of going out of town.
    all: f32,
}

impl Catchment {
    /// Each seller comes with its [`draw`](EconomyRules::draw) and its distance in tiles. With no `good`,
    /// they are public places.
    pub fn new(good: Option<&Good>, sellers: impl Iterator<Item = (BusinessId, f32, u32)>) -> Self {
        let mut total = 0.0;
        let mut nearest = 0.0_f32;
        let pulls = sellers.filter(|(_, draw, _)| *draw > 0.0).map(|(seller, draw, tiles)| {
            let near = nearness(tiles, good.map_or(REACH_OF_PUBLIC_PLACES, |good| good.reach));
            total += draw * near;
            nearest = nearest.max(near);
            (total, seller)
        });
        Self { pulls: pulls.collect(), all: total / share_in_town(nearest).max(f32::EPSILON) }
    }

    /// The seller that a `fraction` from 0 up to 1 falls on; none for out of town.
    pub fn pick(&self, fraction: f32) -> Option<BusinessId> {
        let at = self.pulls.partition_point(|(total, _)| *total <= fraction * self.all);
        self.pulls.get(at).map(|(_, seller)| *seller)
    }
}

impl EconomyRules {
    /// How strongly a business draws custom from next door: by what its staff can make, and by how
    /// cheap it is.
    pub fn attractiveness(
        &self,
        (business, blueprint): (&Business, &Blueprint),
        work: Cents,
        seed: Seed,
        now: Minute,
    ) -> f32 {
        if blueprint.sells.is_none() {
            return business.size.into();
        }
        let capacity = work.as_dollars() as f32
            * blueprint.output_per_wage
            * self.productivity(business, seed, now);
        capacity * libm::powf(business.price.max(0.1), -self.markets.price_sensitivity.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn households_go_where_the_pull_is_and_out_of_town_when_all_is_far() {
        let picks = |sellers: &[(f32, u32)]| {
            let catchment = Catchment::new(
                None,
                (0..).zip(sellers).map(|(id, it)| (BusinessId(id), it.0, it.1)),
            );
            let share = |seller| {
                (0..100).filter(|n| catchment.pick((*n as f32 + 0.5) / 100.0) == seller).count()
            };
            [Some(BusinessId(0)), Some(BusinessId(1)), None].map(share)
        };
        assert_eq!(picks(&[(3.0, 0), (1.0, 0)]), [75, 25, 0]);
        assert_eq!(picks(&[(1.0, 0), (1.0, 25)]), [67, 33, 0]);
        assert_eq!(picks(&[(1.0, 50), (0.0, 0)]), [40, 0, 60]);
        assert_eq!(picks(&[]), [0, 0, 100]);
    }
}
