//! Accounts, businesses, markets, debts and signs.

use serde::{Deserialize, Serialize};

use super::*;
use crate::Unordered;

/// A month's money into and out of one account, for each purpose that format 2 began with.
#[derive(Serialize, Deserialize)]
pub struct Flows(pub [[Cents; 2]; 27]);

/// A month of one person's account, for the first eight of those purposes.
#[derive(Serialize, Deserialize)]
pub struct Statement(pub [Cents; 8]);

#[derive(Serialize, Deserialize)]
pub struct Ledger {
    pub outside: Coffer,
    pub treasury: Coffer,
    pub market: Cents,
    pub taxi: Cents,
    /// In per cent of wages and of owners' profits.
    pub tax: u8,
    /// The share of that which people do not pay.
    pub withheld: f32,
    pub purses: Unordered<(PersonId, Purse)>,
    pub tills: Unordered<(BusinessId, Cents)>,
    /// Last month's statements, and the incomes of each of the last twelve months, oldest first.
    /// Both are in order of id, and kept apart from the purses, which every payment touches.
    pub statements: Vec<(PersonId, Statement)>,
    pub incomes: Vec<Vec<(PersonId, Cents)>>,
}

#[derive(Serialize, Deserialize)]
pub struct Coffer {
    pub balance: Cents,
    pub this_month: Flows,
    pub last_month: Flows,
}

#[derive(Serialize, Deserialize)]
pub struct Purse {
    pub balance: Cents,
    pub this_month: Statement,
}

#[derive(Serialize, Deserialize)]
pub struct Business {
    pub key: Key,
    pub blueprint: BlueprintId,
    pub name: String,
    pub size: u8,
    pub building: BuildingId,
    pub opened: Minute,
    /// When it began to make a name for itself, which for a new town's is before the records.
    pub established: Minute,
    pub closed: Option<Minute>,
    /// The entries about it, oldest first. The first is its opening.
    pub chronicle: Vec<Seq>,
    /// Its first owner.
    pub founder: Option<PersonId>,
    /// Always one of its staff. A public business has none, and nor has one with no staff.
    pub owner: Option<PersonId>,
    /// What it asks in town, against par.
    pub price: f32,
    /// The entry for the losses that it has not yet recovered from.
    pub trouble: Option<Seq>,
    /// Oldest first.
    pub books: Vec<Books>,
    /// Where last month's supplies came from.
    pub purchases: Vec<Purchase>,
    /// Months running of profit, or below 0 of loss, at its present size.
    pub streak: i16,
    /// Paid so far this month.
    pub wages: Cents,
    /// The share of this month's work that it has lost so far, to incidents.
    pub lost: f32,
}

/// One month's takings and costs.
#[derive(Serialize, Deserialize)]
pub struct Books {
    pub from_households: Cents,
    pub from_businesses: Cents,
    pub exports: Cents,
    /// From the treasury, to a public business.
    pub funding: Cents,
    pub wages: Cents,
    pub supplies: Cents,
    pub overheads: Cents,

    /// The share of its capacity that it sold.
    pub busy: f32,
    /// How many times someone came in to buy or to spend time.
    pub visits: u32,
}

#[derive(Serialize, Deserialize)]
pub struct Purchase {
    pub good: GoodId,
    /// None for an import.
    pub seller: Option<BusinessId>,
    pub cost: Cents,
}

/// Every business, open or closed.
#[derive(Serialize, Deserialize)]
pub struct Businesses {
    pub all: Vec<Business>,
}

/// One good's month. Quantities are at par.
#[derive(Serialize, Deserialize)]
pub struct Report {
    /// What households and businesses bought.
    pub demand: f32,
    /// The part of that which no business in town supplied.
    pub imported: f32,
    pub exported: f32,
    /// The mean that buyers paid, against par.
    pub price: f32,
    /// The entry for the fall in its world price, while that lasts.
    pub slump: Option<Seq>,
}

#[derive(Serialize, Deserialize)]
pub struct Markets {
    pub reports: Vec<Report>,
    /// What the market holds so far this month: from each business's visitors, and for each good
    /// that was ordered from no business in particular.
    pub custom: Unordered<(BusinessId, Custom)>,
    pub orders: Vec<Cents>,
}

#[derive(Serialize, Deserialize)]
pub struct Custom {
    pub visits: u32,
    pub spent: Cents,
}

#[derive(Serialize, Deserialize)]
pub struct Debt {
    pub owed: Cents,
    /// How many rent days running it has been owed on.
    pub months: u16,
    /// The entry for falling behind.
    pub cause: Seq,
    /// A debt is to one landlord, who writes it off when the household leaves.
    pub home: BuildingId,
}

#[derive(Serialize, Deserialize)]
pub struct Arrears(pub Unordered<(HouseholdId, Debt)>);

#[derive(Serialize, Deserialize)]
pub enum Medium {
    Screen,
    Billboard,
    Storefront,
    /// The sponsorship of one fare in each of the taxi's shifts.
    Fare,
}

#[derive(Serialize, Deserialize)]
pub struct Sign {
    pub medium: Medium,
    /// None for a fare.
    pub at: Option<BuildingId>,
    pub holder: Holder,
    /// Of last month.
    pub views: u32,
    /// How often the taxi has brought it views this month.
    pub visits: u32,
}

#[derive(Serialize, Deserialize)]
pub enum Holder {
    Nobody,
    Tenant {
        business: BusinessId,
        until: Minute,
    },
    /// With what they have written on it.
    Player(String),
}

#[derive(Serialize, Deserialize)]
pub struct Signs {
    pub all: Vec<Sign>,
    /// How many times its usual custom each advertiser draws this month.
    pub lifts: Unordered<(BusinessId, f32)>,
}

/// A month's money into and out of the treasury.
#[derive(Serialize, Deserialize)]
pub struct Budget {
    /// Tax, grant, dues, and estates with no heir.
    pub income: Cents,
    /// Upkeep, public businesses, remedies, inspections, fines and interest.
    pub running_costs: Cents,
    pub building: Cents,
}

/// A month's household incomes, before tax.
#[derive(Serialize, Deserialize)]
pub struct Incomes {
    /// A tenth of households had less than the first, half less than the second, and a tenth more
    /// than the third.
    pub low_middle_high: [Cents; 3],
    /// How many could not buy all that they needed.
    pub going_without: u64,
}
