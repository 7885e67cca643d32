//! The businesses that have opened in town.

use std::collections::{BTreeSet, VecDeque};

use kinstead_foundation::{
    BlueprintId, BuildingId, BusinessId, Cents, GoodId, IdVec, Key, Minute, PagedVec, PersonId,
    Seq, Span,
};
use kinstead_records::{self as records, Persist};

/// How many months of books a business keeps.
const MONTHS_KEPT: usize = 36;

#[derive(Clone, Debug, Persist)]
pub struct Business {
    pub key: Key,
    pub blueprint: BlueprintId,
    pub name: String,
    pub size: u8,
    pub building: BuildingId,
    pub opened: Minute,
    /// When it began to make a name for itself, which for a new town's is before the records.
    pub(crate) established: Minute,
    pub closed: Option<Minute>,
    /// The entries about it, oldest first. The first is its opening.
    #[persist(as = chronicle)]
    pub entries: Vec<Seq>,
    /// The business's first owner.
    pub founder: Option<PersonId>,
    /// The owner, who is always one of the staff. A public business has none, and nor has one with
    /// no staff.
    pub owner: Option<PersonId>,
    /// What it asks in town, against par.
    pub price: f32,
    /// The entry for the losses that it has not yet recovered from.
    pub trouble: Option<Seq>,
    /// The books of the latest months, oldest first.
    pub books: VecDeque<MonthlyBooks>,
    /// Where last month's supplies came from.
    pub purchases: Vec<Purchase>,
    /// The number of consecutive months of profit at the present size, or if negative of loss.
    pub streak: i16,
    /// The wages paid so far this month.
    pub(crate) wages: Cents,
    /// The share of this month's work that it has lost so far, to incidents.
    pub(crate) lost: f32,
    #[persist(skip)]
    pub operations: Operations,
}

#[derive(Clone, Copy, Debug, Default, Persist)]
pub struct Operations {
    /// What a shop has on its shelves and in its stockroom, at par.
    pub stock: f32,
    /// The part of this month's wages that is above the worth of the work, and so makes nothing.
    pub(crate) premium: Cents,
}

/// One month's takings and costs.
#[derive(Clone, Copy, Debug, Default, Persist)]
#[persist(as = Books)]
pub struct MonthlyBooks {
    pub from_households: Cents,
    pub from_businesses: Cents,
    pub exports: Cents,
    /// What the treasury paid to a public business.
    pub funding: Cents,
    pub wages: Cents,
    pub supplies: Cents,
    pub overheads: Cents,

    /// The share of its capacity that it sold.
    pub busy: f32,
    /// How many times someone came in to buy or to spend time.
    pub visits: u32,
}

#[derive(Clone, Copy, Debug, Persist)]
pub struct Purchase {
    pub good: GoodId,
    /// The supplier, or `None` for an import.
    pub seller: Option<BusinessId>,
    pub cost: Cents,
}

impl Business {
    /// Makes a business that opens now, with no owner yet.
    pub fn new(
        (key, building): (Key, BuildingId),
        (blueprint, size): (BlueprintId, u8),
        name: String,
        price: f32,
        now: Minute,
    ) -> Self {
        Self {
            key,
            blueprint,
            name,
            size,
            building,
            opened: now,
            established: now,
            closed: None,
            entries: Vec::new(),
            founder: None,
            owner: None,
            price,
            trouble: None,
            books: VecDeque::new(),
            purchases: Vec::new(),
            streak: 0,
            wages: Cents::ZERO,
            lost: 0.0,
            operations: Operations::default(),
        }
    }

    /// Returns last month's books, which are blank until the business has traded for a month.
    pub fn last_month(&self) -> MonthlyBooks {
        self.books.back().copied().unwrap_or_default()
    }

    /// Returns the average profit over the latest months.
    pub fn mean_profit(&self, months: usize) -> Cents {
        let latest = self.books.iter().rev().take(months);
        latest.clone().map(|books| books.profit()).sum::<Cents>().share(1, latest.count() as i64)
    }

    /// The profit of the latest months, as a share of their costs.
    pub fn margin(&self, months: usize) -> f32 {
        let latest = || self.books.iter().rev().take(months);
        let costs: Cents = latest().map(|it| it.costs()).sum();
        latest().map(|it| it.profit()).sum::<Cents>().0 as f32 / costs.0.max(1) as f32
    }

    /// Counts an hour in which a `share` of its work could not be done.
    pub fn record_lost_hour(&mut self, share: f32) {
        self.lost += share * Span::HOUR.0 as f32 / Span::MONTH.0 as f32;
    }

    pub fn resize(&mut self, size: u8) {
        self.size = size;
        self.streak = 0;
    }

    pub(crate) fn push_books(&mut self, books: MonthlyBooks) {
        if self.books.len() == MONTHS_KEPT {
            self.books.pop_front();
        }
        self.books.push_back(books);
        self.lost = 0.0;
        self.operations.premium = Cents::ZERO;
        self.streak = if books.profit() < Cents::ZERO {
            self.streak.min(0).saturating_sub(1)
        } else {
            self.streak.max(0).saturating_add(1)
        };
    }
}

impl MonthlyBooks {
    pub fn takings(self) -> Cents {
        self.from_households + self.from_businesses + self.exports + self.funding
    }

    /// The share of its capacity that the town bought.
    pub fn sold_in_town(self) -> f32 {
        self.busy * self.local_takings().0 as f32 / self.takings().0.max(1) as f32
    }

    pub fn costs(self) -> Cents {
        self.wages + self.supplies + self.overheads
    }

    pub fn profit(self) -> Cents {
        self.takings() - self.costs()
    }
}

/// Every business, open or closed.
#[derive(Clone, Debug, Default)]
pub struct Businesses {
    all: PagedVec<BusinessId, Business, 16>,
    /// The latest business in each building.
    tenants: IdVec<BuildingId, Option<BusinessId>>,
    open: BTreeSet<BusinessId>,
}

impl Businesses {
    pub fn add(&mut self, business: Business) -> BusinessId {
        let building = business.building;
        let is_open = business.closed.is_none();
        let id = self.all.push(business);
        *self.tenants.slot(building) = Some(id);
        if is_open {
            self.open.insert(id);
        }
        id
    }

    pub fn all(&self) -> &PagedVec<BusinessId, Business, 16> {
        &self.all
    }

    /// Lists the open businesses, oldest first.
    pub fn open(&self) -> impl Iterator<Item = (BusinessId, &Business)> + Clone {
        self.open.iter().map(|id| (*id, &self.all[*id]))
    }

    pub fn open_ids(&self) -> Vec<BusinessId> {
        self.open.iter().copied().collect()
    }

    /// The business that is, or last was, in a building.
    pub fn tenant(&self, building: BuildingId) -> Option<BusinessId> {
        self.tenants.get(building).copied().flatten()
    }

    /// The closed businesses whose buildings nobody has taken since.
    pub fn closed_with_vacant_building(&self) -> impl Iterator<Item = &Business> {
        let tenants = self.tenants.iter().filter_map(|(_, tenant)| Some(&self.all[(*tenant)?]));
        tenants.filter(|tenant| tenant.closed.is_some())
    }

    /// The businesses that bought from one last month.
    pub fn customers_of(&self, seller: BusinessId) -> impl Iterator<Item = (BusinessId, Purchase)> {
        let purchases = self
            .open()
            .flat_map(|(id, it)| it.purchases.iter().map(move |purchase| (id, *purchase)));
        purchases.filter(move |(_, purchase)| purchase.seller == Some(seller))
    }

    pub fn close(&mut self, id: BusinessId, now: Minute) {
        self.all[id].closed = Some(now);
        self.all[id].purchases = Vec::new();
        self.open.remove(&id);
    }
}

impl Persist<records::Businesses> for Businesses {
    fn to_record(&self) -> records::Businesses {
        let operations = self.all.iter().map(|(_, it)| it.operations.to_record());
        records::Businesses { all: self.all.to_record(), operations: operations.collect() }
    }

    fn from_record(record: records::Businesses) -> Self {
        let mut businesses = Self::default();
        let mut operations = record.operations.into_iter().map(Operations::from_record);
        for business in record.all {
            let operations = operations.next().unwrap_or_default();
            businesses.add(Business { operations, ..Business::from_record(business) });
        }
        businesses
    }
}

impl std::ops::Index<BusinessId> for Businesses {
    type Output = Business;

    fn index(&self, id: BusinessId) -> &Business {
        &self.all[id]
    }
}

impl std::ops::IndexMut<BusinessId> for Businesses {
    fn index_mut(&mut self, id: BusinessId) -> &mut Business {
        &mut self.all[id]
    }
}
