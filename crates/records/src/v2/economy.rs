//! Accounts, markets, businesses and pay.

use serde::{Deserialize, Serialize};

use super::*;
use crate::Unordered;

#[derive(Serialize, Deserialize)]
pub struct Ledger {
    pub outside: Coffer,
    pub treasury: Coffer,
    pub market: Cents,
    pub taxi: Cents,
    pub bank: Cents,
    pub tax: u8,
    /// This month's rates, each with when it came into force.
    pub tax_rates: Vec<(Minute, u8)>,
    pub withheld: f32,
    pub purses: Unordered<(PersonId, Purse)>,
    pub tills: Unordered<(BusinessId, Cents)>,
    /// Last month's, in order of id.
    pub statements: Vec<(PersonId, ByPurpose<Cents>)>,
    /// Of each of the last twelve months, oldest first.
    pub incomes: Vec<Vec<(PersonId, Cents)>>,
}

/// It lists only the purposes that have a sum.
pub type ByPurpose<Sum> = Unordered<(Purpose, Sum)>;

/// Each sum is what was received, and then what was paid.
#[derive(Serialize, Deserialize)]
pub struct Coffer {
    pub balance: Cents,
    pub this_month: ByPurpose<[Cents; 2]>,
    pub last_month: ByPurpose<[Cents; 2]>,
}

#[derive(Serialize, Deserialize)]
pub struct Purse {
    pub balance: Cents,
    pub this_month: ByPurpose<Cents>,
}

/// A new one goes at the end, wherever it stands in the game's own list.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Purpose {
    Wages,
    Profit,
    Benefits,
    Tax,
    Rent,
    Shopping,
    Fees,
    Fortune,
    Imports,
    Exports,
    Supplies,
    Overheads,
    Funding,
    Capital,
    WriteOff,
    Migration,
    Inheritance,
    Upkeep,
    Grant,
    Dues,
    Remedies,
    Inspections,
    Fines,
    Loans,
    Interest,
    Fares,
    Construction,
    Property,
    Ordinances,
    Tolls,
}

#[derive(Serialize, Deserialize)]
pub struct Markets {
    pub reports: Unordered<(GoodId, Report)>,
    pub custom: Unordered<(BusinessId, Custom)>,
    pub orders: Unordered<(GoodId, Cents)>,
}

/// An estate that waits for an heir to be born.
#[derive(Serialize, Deserialize)]
pub struct HeldEstate {
    pub of: PersonId,
    pub sum: Cents,
    pub cause: Seq,
}

#[derive(Serialize, Deserialize)]
pub struct Businesses {
    pub all: Vec<Business>,
    /// Of each, in the same order. Those beyond its end have the default.
    pub operations: Vec<Operations>,
}

#[derive(Serialize, Deserialize)]
pub struct Operations {
    pub stock: f32,
    pub premium: Cents,
}

/// A worker, a job or a business that one of the last three does not list has the default.
#[derive(Serialize, Deserialize)]
pub struct Workforce {
    pub employers: Unordered<(BusinessId, Employer)>,
    pub posts: Unordered<(PersonId, Post)>,
    pub changes: Unordered<(PersonId, (Minute, Seq))>,
    pub pay: Unordered<(PersonId, Pay)>,
    pub scarcity: Unordered<(JobId, f32)>,
    pub pay_premiums: Unordered<(BusinessId, i8)>,
}

#[derive(Serialize, Deserialize)]
pub struct Pay {
    pub rate: f32,
    pub merit: f32,
    pub is_part_time: bool,
}
