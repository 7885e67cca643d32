//! What is remembered of a change to a home, so that it can be refunded.

use kinstead_daily_life::PointOfSale;
use kinstead_foundation::{Cents, HouseholdId};
use kinstead_records::Persist;

#[derive(Clone, Copy, Debug, Persist)]
pub struct Receipt {
    pub household: HouseholdId,
    pub price: Cents,
    /// Where it was paid. With none it was a sale, to a dealer out of town.
    pub till: Option<PointOfSale>,
}
