//! What people of each age want of each good, at this month's prices.

use kinstead_foundation::{BuildingId, Cents, GoodId, IdVec};

use crate::{BusinessContent, EconomyRules, Markets};

/// Something for each of children, adults and elders.
pub type ByAgeGroup<T> = [T; 3];

/// What the households of one neighbourhood have brought to market.
#[derive(Clone, Copy, Debug, Default)]
pub struct Shoppers {
    /// A home among them. To the homeless, everywhere is equally near.
    pub at: Option<BuildingId>,
    pub(crate) needs: ByAgeGroup<Cents>,
    pub(crate) treats: ByAgeGroup<Cents>,
    pub(crate) fees: Cents,
}

#[derive(Clone, Debug)]
pub struct Basket {
    /// A month's needs for one person.
    pub(crate) cost: ByAgeGroup<Cents>,
    /// Each good's share of what is spent on needs, and on treats.
    shares: IdVec<GoodId, [ByAgeGroup<f32>; 2]>,
    tuition: GoodId,
    /// The goods that are paid for on visits through the month, and not on rent day.
    over_the_counter: Vec<GoodId>,
}

impl Shoppers {
    pub fn join(&mut self, household: &Self) {
        for age in 0..self.needs.len() {
            self.needs[age] += household.needs[age];
            self.treats[age] += household.treats[age];
        }
        self.fees += household.fees;
    }
}

impl EconomyRules {
    /// Which of the [`ByAgeGroup`] someone belongs to.
    pub fn age_group(&self, age: i32, is_adult: bool) -> usize {
        usize::from(is_adult) + usize::from(age as f32 >= self.households.elder_from.0)
    }
}

impl Basket {
    /// Needs are bought whatever they cost; treats go to what is cheap.
    pub fn at_prices(content: &BusinessContent, markets: &Markets) -> Self {
        // In cents, so that the totals do not depend on the order of the goods.
        let weights = content.goods.iter().map(|(id, good)| {
            let price = markets.report(id).price;
            let treat =
                Cents::about((good.treat * libm::powf(price, 1.0 - good.elasticity)).into());
            [good.need.scaled(price), treat]
                .map(|weight| good.appeal.map(|appeal| weight.scaled(appeal)))
        });
        let weights: Vec<[ByAgeGroup<Cents>; 2]> = weights.collect();
        let totals = [0, 1]
            .map(|part| [0, 1, 2].map(|age| weights.iter().map(|it| it[part][age]).sum::<Cents>()));
        let shares = weights.iter().map(|weight| {
            [0, 1].map(|part| {
                [0, 1, 2].map(|age| weight[part][age].0 as f32 / totals[part][age].0.max(1) as f32)
            })
        });
        let [needs, _treats] = totals;
        Self {
            cost: needs,
            shares: shares.collect(),
            tuition: content.tuition,
            over_the_counter: Vec::new(),
        }
    }

    pub fn with_counters(self, goods: impl Iterator<Item = GoodId>) -> Self {
        Self { over_the_counter: goods.collect(), ..self }
    }

    pub(crate) fn is_over_the_counter(&self, good: GoodId) -> bool {
        self.over_the_counter.contains(&good)
    }

    /// What one household sets aside for a good that it will go out to buy.
    pub fn allowance(&self, household: &Shoppers, good: GoodId) -> Cents {
        Cents((self.budget(household, good) * 100.0) as i64)
    }

    /// The same, for all such goods.
    pub(crate) fn allowances(&self, household: &Shoppers) -> Cents {
        self.over_the_counter.iter().map(|good| self.allowance(household, *good)).sum()
    }

    /// Returns the cost of a month's needs, given the number of people in each age group.
    pub fn needs(&self, heads: ByAgeGroup<u16>) -> Cents {
        self.cost.into_iter().zip(heads).map(|(cost, heads)| cost * heads.into()).sum()
    }

    /// The dollars that some shoppers have for one good.
    pub(crate) fn budget(&self, shoppers: &Shoppers, good: GoodId) -> f32 {
        let parts = [shoppers.needs, shoppers.treats].into_iter().zip(self.shares[good]);
        let spent = parts.flat_map(|(sums, shares)| sums.into_iter().zip(shares));
        let fees = if good == self.tuition { shoppers.fees } else { Cents::ZERO };
        spent.chain([(fees, 1.0)]).map(|(sum, share)| sum.as_dollars() as f32 * share).sum()
    }
}
