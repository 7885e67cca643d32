//! Prices and rates, from `data/economy.yaml`.

use kinstead_foundation::data::{DataError, DataFiles, Dollars, Number, Share};
use kinstead_foundation::{BusinessId, Cents, Curve, PersonId};
use serde::Deserialize;

use crate::{Account, Businesses, Ledger, Purpose, Sector};

const FILE: &str = "economy.yaml";

/// The terms on which the town earns and spends. The data file explains each.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Terms {
    pub opening_treasury: Dollars,
    positions_per_worker: Number<0, 2>,
    income_tax: Share,
    savings_on_arrival: Curve,
    pub(crate) cost_per_home: Dollars,
    pub(crate) cost_per_adult: Dollars,
    pub(crate) cost_per_child: Dollars,
    pub(crate) spent_of_spare_income: Share,
    pub(crate) spent_of_savings: Share,
    pub(crate) basket: Vec<(Sector, Share)>,
    pub(crate) output_per_wage: Number<0, 10>,
    pub(crate) supplies_per_output: Share,
    pub(crate) months_in_reserve: Number<0, 24>,
}

impl Terms {
    pub fn load(files: &DataFiles) -> Result<Self, DataError> {
        let terms: Self = files.parse(FILE)?;
        if terms.basket.iter().map(|(_, share)| share.0).sum::<f32>() > 1.001 {
            return Err(DataError::about(FILE, "the shares in `basket` add up to more than 1"));
        }
        Ok(terms)
    }

    /// How many positions a new town needs.
    pub fn positions_for(&self, workers: usize) -> usize {
        (workers as f32 * self.positions_per_worker.0) as usize
    }

    /// Pays wages, and the tax on them.
    pub fn pay_wages(
        &self,
        ledger: &mut Ledger,
        businesses: &mut Businesses,
        earner: PersonId,
        (employer, wages): (BusinessId, Cents),
    ) {
        let earner = Account::Person(earner);
        businesses.book_wages(employer, wages);
        ledger.transfer(Account::Business(employer), earner, wages, Purpose::Wages);
        ledger.transfer(earner, Account::Treasury, wages.scaled(self.income_tax.0), Purpose::Tax);
    }

    /// What a newcomer brings, given their `luck` from 0 to 1.
    pub fn savings_on_arrival(&self, age: i32, luck: f32) -> Cents {
        Cents::dollars((self.savings_on_arrival.at(age as f32) * 3.0 * luck * luck) as i64)
    }
}
