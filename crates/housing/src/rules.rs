//! The figures of housing, from `data/housing.yaml`, which explains each.

use kinstead_foundation::data::{Count, DataError, DataFiles, Dollars, Number, Share};
use kinstead_foundation::{Cents, Curve, Span};
use serde::Deserialize;

use crate::Influence;

#[derive(Clone, Debug)]
pub struct HousingRules {
    pub rent: RentRules,
    /// How many homes one search looks at.
    pub viewings: usize,
    /// A loss or a move from longer ago than this is not blamed for arrears.
    pub time_to_adjust: Span,
    pub market: MarketRules,
    pub sales: SaleRules,
    pub improvements: ImprovementRules,
    pub settlers: SettlerRules,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MarketRules {
    pub months_between_surveys: Count<1, 12>,
    pace: Share,
    pub(crate) step: Share,
    price_in_months_of_rent: Number<1, 1000>,
    price_swing: Number<0, 5>,
    pub upkeep_of_rent: Share,
    pub social_rent: Share,
    pub employers_counted: Count<1, 100>,
    pub crime_for_fear: Number<0, 10_000>,
    pub shabby_below: Number<0, 10>,
    pub smart_from: Number<0, 10>,
    incomes: Curve,
    empty_homes: Curve,
    smoke: Curve,
    school: Curve,
    jobs: Curve,
    crime: Curve,
    neighbours: Curve,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SaleRules {
    pub offered_of_empty: Share,
    pub offered_of_let: Share,
    pub buyers_fees: Share,
    sellers_fees: Share,
    pub kept_in_hand: Dollars,
    cut_a_month: Share,
    pub outside_buyer_a_month: Share,
    pub quick_sale: Share,
    pub forced_sale: Share,
    pub paid_outright_up_to: Share,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ImprovementRules {
    worth_of_floor: Share,
    worth_of_garden: Curve,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SettlerRules {
    pub first_buy_at: Count<18, 100>,
    pub years_to_buy: Curve,
    pub deposit: Share,
    pub saved_a_year: Curve,
    pub study_loan: Dollars,
}

impl MarketRules {
    /// What an influence multiplies a rent by, at some reading. That of greenery is its own factor.
    pub fn factor(&self, influence: Influence, reading: f32) -> f32 {
        let factor = match influence {
            Influence::Incomes => self.incomes.at(reading),
            Influence::EmptyHomes => self.empty_homes.at(reading),
            Influence::Greenery => reading,
            Influence::Smoke => self.smoke.at(reading),
            Influence::School => self.school.at(reading),
            Influence::Jobs => self.jobs.at(reading),
            Influence::Crime => self.crime.at(reading),
            Influence::Neighbours => self.neighbours.at(reading),
        };
        // Steps are ratios, so a mod's curve must not reach nothing.
        factor.max(0.01)
    }

    /// A reading moves only part of the way at each survey, since people take time to believe it.
    pub fn smoothed(&self, earlier: f32, latest: f32) -> f32 {
        earlier + (latest - earlier) * self.pace.0
    }

    /// The price of a dwelling, given its base rent and what its influences multiply that by.
    pub fn price(&self, base_rent: Cents, factor: f32) -> Cents {
        let months = self.price_in_months_of_rent.0 * libm::powf(factor, self.price_swing.0);
        to_the_hundred(base_rent.scaled(months))
    }
}

impl SaleRules {
    /// What a seller is left with of a price.
    pub fn after_fees(&self, price: Cents) -> Cents {
        price - price.scaled(self.sellers_fees.0)
    }

    /// What is asked for a dwelling that has been on the market for some time.
    pub fn asking_price(&self, price: Cents, listed_for: Span) -> Cents {
        let months = (listed_for.0 / Span::MONTH.0) as f32;
        to_the_hundred(price.scaled(libm::powf(1.0 - self.cut_a_month.0, months)))
    }
}

impl ImprovementRules {
    /// What a house's rent and price are multiplied by, given its floor over what it was built with,
    /// and what is in its garden.
    pub fn factor(&self, floor: f32, garden: Cents) -> f32 {
        1.0 + (floor - 1.0) * self.worth_of_floor.0
            + self.worth_of_garden.at(garden.as_dollars() as f32)
    }
}

fn to_the_hundred(sum: Cents) -> Cents {
    Cents(sum.0 / 10_000 * 10_000)
}

/// The figures about rent, which stand beside a household's other spending in `data/economy.yaml`.
#[derive(Clone, Copy, Debug)]
pub struct RentRules {
    pub months_to_eviction: f32,
    pub months_owed_tolerated: f32,
    pub months_of_deposit: f32,
    pub bare_minimum: f32,
    pub bearable_rent: f32,
    pub worth_moving_for: f32,
    pub chance_of_a_room: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RawHousing {
    viewings: Count<1, 1000>,
    years_to_adjust: Count<0, 100>,
    market: MarketRules,
    sales: SaleRules,
    improvements: ImprovementRules,
    settlers: SettlerRules,
}

impl HousingRules {
    pub fn load(files: &DataFiles, rent: RentRules) -> Result<Self, DataError> {
        let RawHousing { viewings, years_to_adjust, market, sales, improvements, settlers } =
            files.parse("housing.yaml")?;
        let time_to_adjust = Span::YEAR * years_to_adjust.0 as i64;
        Ok(Self {
            rent,
            viewings: viewings.0,
            time_to_adjust,
            market,
            sales,
            improvements,
            settlers,
        })
    }
}

#[cfg(test)]
pub(crate) fn example() -> HousingRules {
    let rent = RentRules {
        months_to_eviction: 3.0,
        months_owed_tolerated: 1.5,
        months_of_deposit: 4.0,
        bare_minimum: 0.5,
        bearable_rent: 0.25,
        worth_moving_for: 0.125,
        chance_of_a_room: 0.5,
    };
    let mut files = DataFiles::default();
    files.insert("housing.yaml", include_str!("../../../data/housing.yaml"));
    HousingRules { viewings: 3, ..HousingRules::load(&files, rent).unwrap() }
}
