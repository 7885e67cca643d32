//! Money, and the businesses that move it.
//!
//! - The [`Ledger`] holds every account, the outside world's too, and always sums to zero.
//! - A [`Blueprint`] is a kind of business; a [`Business`] is one that opened.
//! - Each month households spend at the *market*, a clearing account that [`trade`] empties again:
//!   to the town's businesses as far as their staff can serve, and to the outside world for the
//!   rest.
//!
//! This crate knows nothing of tiles or of the log.

mod blueprint;
mod business;
mod ledger;
mod living;
mod market;
mod terms;

pub use blueprint::{Blueprint, Blueprints, Premises};
pub use business::{Books, Business, Businesses};
pub use ledger::{Account, Flows, Ledger, Purpose};
pub use living::{Home, pay_cost_of_living};
pub use market::{Sector, trade};
pub use terms::Terms;
