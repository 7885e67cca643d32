//! Prices and rates, from `data/economy.yaml`.

use std::ops::Range;

use kinstead_foundation::data::{DataError, DataFiles, Dollars, Number, Share};
use kinstead_foundation::{Cents, Curve, Key, Minute, Span};
use serde::Deserialize;

use crate::Ages;

/// The terms on which the town earns and spends. The data file explains each.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Terms {
    pub opening_treasury: Dollars,
    pub opening_tax: Number<0, 20>,
    grant: Curve,
    child_benefit: Dollars,
    savings_on_arrival: Curve,
    purse_on_arrival: Dollars,
    pub(crate) households: HouseholdTerms,
    pub(crate) markets: MarketTerms,
    pub(crate) businesses: BusinessTerms,
    pub(crate) openings: OpeningTerms,
    pub(crate) new_town: NewTownTerms,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct HouseholdTerms {
    pub(crate) elder_from: Number<18, 120>,
    pub(crate) bare_minimum: Share,
    pub(crate) spent_of_spare_income: Curve,
    pub(crate) spent_of_savings: Share,
    pub(crate) treats_out_of_town: Share,
    pub(crate) months_to_eviction: Number<1, 120>,
    pub(crate) months_of_rent_forborne: Number<0, 120>,
    pub(crate) months_of_deposit: Number<0, 120>,
    pub(crate) bearable_rent: Share,
    pub(crate) worth_moving_for: Share,
    pub(crate) chance_of_a_room: Share,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct MarketTerms {
    pub(crate) import_premium: Share,
    pub(crate) freight: Share,
    pub(crate) price_step: Share,
    pub(crate) cuts_price_below: Share,
    pub(crate) raises_price_above: Share,
    pub(crate) price_sensitivity: Number<0, 20>,
    pub(crate) world_prices: Swing,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct BusinessTerms {
    pub(crate) overheads: Number<0, 10>,
    pub(crate) luck: Swing,
    pub(crate) by_years_open: Curve,
    pub(crate) drawn_of_profit: Share,
    pub(crate) months_in_reserve: Number<0, 24>,
    pub(crate) months_of_debt: Number<0, 24>,
    pub(crate) months_to_trouble: Number<1, 120>,
    pub(crate) months_to_shrink: Number<1, 120>,
    pub(crate) months_to_grow: Number<1, 120>,
    pub(crate) margin_to_grow: Share,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct OpeningTerms {
    pub(crate) months_vacant: Number<0, 120>,
    pub(crate) chance_a_month: Share,
    pub(crate) pull_of_unmet_demand: Curve,
    pub(crate) pull_of_exports: Curve,
    pub(crate) founding_ages: [u8; 2],
    pub(crate) keenness_of_the_idle: u16,
    pub(crate) stake_of_savings: Share,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct NewTownTerms {
    pub(crate) positions_per_worker: Number<0, 2>,
    pub(crate) treats_per_adult: Dollars,
    pub(crate) seats_per_pupil: Number<0, 10>,
}

/// How far something wanders from 1, and how long it takes to turn.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Swing {
    pub(crate) by: Share,
    pub(crate) months: Number<1, 1200>,
}

impl Swing {
    pub(crate) fn at(self, key: Key, now: Minute) -> f32 {
        let period = Span::MONTH * self.months.0 as i64;
        libm::expf(self.by.0 * key.drift(now, period))
    }
}

impl Terms {
    /// For how many months a household must be behind, and how many months' rent it must owe.
    pub fn grounds_for_eviction(&self) -> [f32; 2] {
        [self.households.months_to_eviction.0, self.households.months_of_rent_forborne.0]
    }

    pub fn load(files: &DataFiles) -> Result<Self, DataError> {
        files.parse("economy.yaml")
    }

    /// For a month, to a place with so many residents.
    pub fn grant(&self, residents: usize) -> Cents {
        Cents::dollars(self.grant.at(residents as f32) as i64).max(Cents::ZERO)
    }

    /// For a month, to a household.
    pub fn child_benefit(&self, [children, ..]: Ages<u16>) -> Cents {
        self.child_benefit.0 * children.into()
    }

    /// What a newcomer brings, given their `luck` from 0 to 1.
    pub fn savings_on_arrival(&self, (age, is_adult): (i32, bool), luck: f32) -> Cents {
        let savings =
            Cents::dollars((self.savings_on_arrival.at(age as f32) * 3.0 * luck * luck) as i64);
        savings + self.purse_on_arrival.0 * is_adult.into()
    }

    /// The ages at which someone would found a business or take over the family's.
    pub fn founding_ages(&self) -> Range<i64> {
        let [from, until] = self.openings.founding_ages.map(i64::from);
        from..until.max(from)
    }

    /// How keen someone is to found one, given their daring and ambition.
    pub fn keenness(&self, traits: [u8; 2], is_idle: bool) -> u32 {
        traits.into_iter().map(u32::from).sum::<u32>()
            + u32::from(self.openings.keenness_of_the_idle) * u32::from(is_idle)
    }

    /// What a founder with these savings puts in.
    pub fn stake(&self, savings: Cents) -> Cents {
        savings.scaled(self.openings.stake_of_savings.0)
    }
}
