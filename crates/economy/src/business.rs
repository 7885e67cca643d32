//! The businesses that have opened in town.

use kinstead_foundation::{BlueprintId, BuildingId, BusinessId, Cents, IdVec, Key, Minute, Seq};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Business {
    pub key: Key,
    pub blueprint: BlueprintId,
    pub name: String,
    pub size: u8,
    pub building: BuildingId,
    pub opened: Minute,
    /// The entry for its opening.
    pub cause: Seq,
    pub closed: Option<Minute>,
    pub this_month: Books,
    pub last_month: Books,
}

/// One month's takings and costs.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Books {
    pub local_sales: Cents,
    pub exports: Cents,
    pub wages: Cents,
    pub supplies: Cents,
}

impl Books {
    pub fn profit(self) -> Cents {
        self.local_sales + self.exports - self.wages - self.supplies
    }
}

/// Every business, open or closed.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(from = "IdVec<BusinessId, Business>")]
pub struct Businesses {
    all: IdVec<BusinessId, Business>,
    /// The latest business in each building.
    #[serde(skip)]
    tenants: IdVec<BuildingId, Option<BusinessId>>,
}

impl Businesses {
    pub fn add(&mut self, business: Business) -> BusinessId {
        let building = business.building;
        let id = self.all.push(business);
        *self.tenants.slot(building) = Some(id);
        id
    }

    pub fn all(&self) -> &IdVec<BusinessId, Business> {
        &self.all
    }

    pub fn open(&self) -> impl Iterator<Item = (BusinessId, &Business)> {
        self.all.iter().filter(|(_, business)| business.closed.is_none())
    }

    /// The business that is, or last was, in a building.
    pub fn tenant(&self, building: BuildingId) -> Option<BusinessId> {
        self.tenants.get(building).copied().flatten()
    }

    pub(crate) fn book_wages(&mut self, id: BusinessId, wages: Cents) {
        self.all[id].this_month.wages += wages;
    }

    pub fn close(&mut self, id: BusinessId, now: Minute) {
        self.all[id].closed = Some(now);
    }

    pub(crate) fn each_open(&mut self, mut change: impl FnMut(BusinessId, &mut Business)) {
        for id in self.all.ids() {
            if self.all[id].closed.is_none() {
                change(id, &mut self.all[id]);
            }
        }
    }
}

impl From<IdVec<BusinessId, Business>> for Businesses {
    fn from(all: IdVec<BusinessId, Business>) -> Self {
        let mut tenants = IdVec::default();
        for (id, business) in all.iter() {
            *tenants.slot(business.building) = Some(id);
        }
        Self { all, tenants }
    }
}

impl std::ops::Index<BusinessId> for Businesses {
    type Output = Business;

    fn index(&self, id: BusinessId) -> &Business {
        &self.all[id]
    }
}
