//! Prices and rates, from `data/economy.yaml`.

use kinstead_foundation::data::{AgeRange, Count, DataError, DataFiles, Dollars, Number, Share};
use kinstead_foundation::{Cents, Curve, Key, Minute, Span};
use serde::Deserialize;

use crate::{BankRules, ByAgeGroup};

/// The terms on which the town earns and spends. The data file explains each.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EconomyRules {
    pub opening_treasury: Dollars,
    pub opening_tax: Number<0, 20>,
    grant: Curve,
    child_benefit: Dollars,
    savings_on_arrival: Curve,
    purse_on_arrival: Dollars,
    comfortable_savings: Dollars,
    pub legacy_worth_telling: Dollars,
    pub keepsake_worth_telling: Dollars,
    pub households: HouseholdRules,
    pub bank: BankRules,
    pub(crate) markets: MarketRules,
    pub(crate) businesses: BusinessRules,
    pub(crate) openings: OpeningRules,
    pub(crate) new_town: NewTownRules,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HouseholdRules {
    pub(crate) elder_from: Number<18, 120>,
    pub bare_minimum: Share,
    pub(crate) spent_of_spare_income: Curve,
    pub(crate) spent_of_savings: Share,
    pub(crate) thrift_by_spare_income: Curve,
    pub(crate) thrift_by_savings: Curve,
    pub(crate) treats_out_of_town: Share,
    pub months_to_eviction: Number<1, 120>,
    pub months_of_rent_forborne: Number<0, 120>,
    pub months_of_deposit: Number<0, 120>,
    pub bearable_rent: Share,
    pub worth_moving_for: Share,
    pub chance_of_a_room: Share,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct MarketRules {
    pub(crate) import_premium: Share,
    pub(crate) freight: Share,
    pub(crate) price_step: Share,
    pub(crate) steps_at_once: Count<1, 100>,
    pub(crate) cuts_price_below: Share,
    pub(crate) raises_price_above: Share,
    pub(crate) price_sensitivity: Number<0, 20>,
    pub(crate) world_prices: Fluctuation,
    pub(crate) swings_to_slump: Number<0, 10>,
    pub(crate) opening_share_of_premium: Share,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct BusinessRules {
    pub(crate) overheads: Number<0, 10>,
    pub(crate) luck: Fluctuation,
    pub(crate) by_years_open: Curve,
    pub(crate) drawn_of_profit: Share,
    pub(crate) months_of_stock: Number<0, 12>,
    pub(crate) price_in_months_of_profit: Number<0, 600>,
    pub(crate) months_in_reserve: Number<0, 24>,
    pub(crate) months_of_debt: Number<0, 24>,
    pub(crate) months_to_trouble: Number<1, 120>,
    pub(crate) months_to_shrink: Number<1, 120>,
    pub(crate) months_to_grow: Number<1, 120>,
    pub(crate) margin_to_grow: Share,
    pub(crate) busy_from: Share,
    pub(crate) short_handed_below: Share,
    pub(crate) school_shrinks_below: Share,
    pub(crate) years_remembered: Count<0, 100>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct OpeningRules {
    pub(crate) months_vacant: Number<0, 120>,
    pub(crate) chance_a_month: Share,
    pub(crate) worth_building_from: Number<0, 10>,
    pub(crate) pull_of_unmet_demand: Curve,
    pub(crate) pull_of_exports: Curve,
    pub(crate) founding_ages: AgeRange,
    pub(crate) people_asked: Count<1, 100_000>,
    pub(crate) founders_weighed: Count<1, 1000>,
    pub(crate) keenness_of_the_idle: u16,
    pub(crate) stake_of_savings: Share,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct NewTownRules {
    pub(crate) positions_per_worker: Number<0, 2>,
    pub(crate) treats_per_adult: Dollars,
    pub(crate) seats_per_pupil: Number<0, 10>,
    pub(crate) expected_busy: Share,
    pub(crate) workers_per_position: Count<1, 1000>,
}

/// How far something wanders from 1, and how long it takes to turn.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Fluctuation {
    pub(crate) by: Share,
    pub(crate) months: Number<1, 1200>,
}

impl Fluctuation {
    pub(crate) fn at(self, key: Key, now: Minute) -> f32 {
        let period = Span::MONTH * self.months.0 as i64;
        libm::expf(self.by.0 * key.drift(now, period))
    }
}

impl EconomyRules {
    pub fn load(files: &DataFiles) -> Result<Self, DataError> {
        files.parse("economy.yaml")
    }

    /// Returns a month's grant to a town with this many `residents`.
    pub fn grant(&self, residents: usize) -> Cents {
        Cents::dollars(self.grant.at(residents as f32) as i64).max(Cents::ZERO)
    }

    /// How far back a business's trouble is traced to a rival, a supplier or its own growth.
    pub fn business_memory(&self) -> Span {
        Span::YEAR * self.businesses.years_remembered.0 as i64
    }

    /// A household's child benefit for a month.
    pub fn child_benefit(&self, [children, ..]: ByAgeGroup<u16>) -> Cents {
        self.child_benefit.0 * children.into()
    }

    pub fn comfortable_savings(&self) -> Cents {
        self.comfortable_savings.0
    }

    /// What a newcomer brings, given their `luck` from 0 to 1.
    pub fn savings_on_arrival(&self, (age, is_adult): (i32, bool), luck: f32) -> Cents {
        let savings =
            Cents::dollars((self.savings_on_arrival.at(age as f32) * 3.0 * luck * luck) as i64);
        savings + self.purse_on_arrival.0 * is_adult.into()
    }
}
