//! What payments are for, and a month's sums by purpose.

use kinstead_foundation::Cents;
use kinstead_records::{ByPurpose, Persist};
use strum::VariantArray;

/// What a payment is for. Those before `Fortune` have a line of their own on a [`Statement`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist, VariantArray)]
#[persist(as = Purpose)]
pub enum Purpose {
    Wages,
    /// What owners take from their businesses, and landlords from their tenants.
    Profit,
    /// Pensions, grants and allowances.
    Benefits,
    Tax,
    /// Rent, or the instalments on a mortgage.
    Rent,
    Shopping,
    /// Fees for courses.
    Fees,
    /// Windfalls, gifts and bills that come of life events.
    Fortune,
    Imports,
    Exports,
    Supplies,
    /// Businesses' premises, power and insurance.
    Overheads,
    /// What the treasury pays for public businesses.
    Funding,
    /// What is put into a business at its start, and taken out at its end.
    Capital,
    /// The debts of a bankrupt business, which its creditors outside town bear.
    WriteOff,
    /// What people bring when they come and take when they go.
    Migration,
    Inheritance,
    /// The upkeep of roads, parks and power, and a household's running costs.
    Upkeep,
    /// A grant from outside to the treasury.
    Grant,
    /// Payments from outside for the services that cover residents.
    Dues,
    Remedies,
    Inspections,
    /// Fines levied on the town by its regulator.
    Fines,
    /// What is borrowed, and what is repaid.
    Loans,
    Interest,
    /// All that the taxi is paid, and pays.
    Fares,
    Construction,
    /// The price of a dwelling or a business, and the fees on its sale.
    Property,
    /// What ordinances cost, beyond what they pay to people.
    Ordinances,
    /// The town's takings from trade.
    Tolls,
}

const PURPOSES: usize = Purpose::VARIANTS.len();
const STATEMENT_LINES: usize = Purpose::Fortune as usize + 1;

/// A month's money into and out of one account, by purpose.
#[derive(Clone, Debug, Default)]
pub struct Flows([[Cents; 2]; PURPOSES]);

impl Flows {
    pub fn received(&self, purpose: Purpose) -> Cents {
        let [received, _] = self.0[purpose as usize];
        received
    }

    pub fn paid(&self, purpose: Purpose) -> Cents {
        let [_, paid] = self.0[purpose as usize];
        paid
    }

    /// Counts money that came in or, below zero, went out.
    pub(crate) fn post(&mut self, purpose: Purpose, change: Cents) {
        let [received, paid] = &mut self.0[purpose as usize];
        if change < Cents::ZERO {
            *paid -= change;
        } else {
            *received += change;
        }
    }
}

/// A month of one person's account.
#[derive(Clone, Copy, Debug, Default)]
pub struct Statement([Cents; STATEMENT_LINES]);

impl Statement {
    /// Returns what was received less what was paid. `Fortune` stands for every purpose with no
    /// line of its own.
    pub fn net(&self, purpose: Purpose) -> Cents {
        self.0[line_of(purpose)]
    }

    /// Wages, profit and benefits, before tax.
    pub fn income(&self) -> Cents {
        self.net(Purpose::Wages) + self.net(Purpose::Profit) + self.net(Purpose::Benefits)
    }

    pub(crate) fn post(&mut self, purpose: Purpose, change: Cents) {
        self.0[line_of(purpose)] += change;
    }
}

fn line_of(purpose: Purpose) -> usize {
    (purpose as usize).min(STATEMENT_LINES - 1)
}

impl Persist<ByPurpose<[kinstead_records::Cents; 2]>> for Flows {
    fn to_record(&self) -> ByPurpose<[kinstead_records::Cents; 2]> {
        let sums = Purpose::VARIANTS.iter().copied().zip(self.0);
        sums.filter(|(_, sums)| *sums != [Cents::ZERO; 2]).map(|line| line.to_record()).collect()
    }

    fn from_record(record: ByPurpose<[kinstead_records::Cents; 2]>) -> Self {
        let mut flows = Self::default();
        for (purpose, sums) in record {
            flows.0[Purpose::from_record(purpose) as usize] = Persist::from_record(sums);
        }
        flows
    }
}

impl Persist<ByPurpose<kinstead_records::Cents>> for Statement {
    fn to_record(&self) -> ByPurpose<kinstead_records::Cents> {
        let sums = Purpose::VARIANTS.iter().copied().zip(self.0);
        sums.filter(|(_, sum)| *sum != Cents::ZERO).map(|line| line.to_record()).collect()
    }

    fn from_record(record: ByPurpose<kinstead_records::Cents>) -> Self {
        let mut statement = Self::default();
        for (purpose, sum) in record {
            statement.post(Purpose::from_record(purpose), Cents::from_record(sum));
        }
        statement
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_purpose_is_stored_by_name_with_its_own_sums() {
        for purpose in Purpose::VARIANTS.iter().copied() {
            let mut flows = Flows::default();
            flows.post(purpose, Cents(7));
            flows.post(purpose, Cents(-2));
            let record = flows.to_record();
            assert_eq!(record.0.len(), 1);
            let read = Flows::from_record(record);
            assert_eq!([read.received(purpose), read.paid(purpose)], [Cents(7), Cents(2)]);
        }
    }
}
