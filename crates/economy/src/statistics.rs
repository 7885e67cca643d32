//! A month's money, summed up for the town as a whole.

use kinstead_foundation::Cents;
use kinstead_records::Persist;

use crate::{Ledger, Purpose};

/// A month's money into and out of the treasury.
#[derive(Clone, Copy, Debug, Default, Persist)]
#[persist(as = Budget)]
pub struct TreasuryBudget {
    /// Taxes, grant, dues, tolls, and estates with no heir.
    pub income: Cents,
    /// Upkeep, public businesses, remedies, inspections, fines, interest and ordinances.
    pub running_costs: Cents,
    pub building: Cents,
}

/// A month's household incomes, before tax.
#[derive(Clone, Copy, Debug, Default, Persist)]
pub struct Incomes {
    /// A tenth of households had less than the first, half less than the second, and a tenth more
    /// than the third.
    pub low_middle_high: [Cents; 3],
    /// How many could not buy all that they needed.
    pub going_without: usize,
}

impl Incomes {
    pub fn of(mut incomes: Vec<Cents>, going_without: usize) -> Self {
        incomes.sort_unstable();
        let at =
            |tenths: usize| incomes.get(incomes.len() * tenths / 10).copied().unwrap_or_default();
        Self { low_middle_high: [1, 5, 9].map(at), going_without }
    }
}

/// Totals for the last month that has ended.
impl Ledger {
    pub fn budget(&self) -> TreasuryBudget {
        use Purpose::*;
        let treasury = self.treasury_flows();
        let income = [Tax, Grant, Dues, Tolls, Inheritance];
        let costs = [Upkeep, Funding, Remedies, Inspections, Fines, Interest, Benefits, Ordinances];
        TreasuryBudget {
            income: income.into_iter().map(|it| treasury.received(it)).sum(),
            running_costs: costs.into_iter().map(|it| treasury.paid(it)).sum(),
            building: treasury.paid(Construction) + treasury.paid(Property),
        }
    }

    /// Returns what households and businesses spent on imports.
    pub fn imports(&self) -> Cents {
        let outside = self.outside_flows();
        outside.received(Purpose::Imports) + outside.received(Purpose::Supplies)
    }

    pub fn exports(&self) -> Cents {
        self.outside_flows().paid(Purpose::Exports)
    }
}
