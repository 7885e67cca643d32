//! Money, and the businesses that move it.
//!
//! - The [`Ledger`] holds every account, the outside world's too, and always sums to zero.
//! - A [`Good`] is anything sold, from grain to haircuts. It is counted in dollars' worth at *par*,
//!   its usual price, so a price of 1.1 is a tenth dearer than usual.
//! - A [`Blueprint`] is a kind of business; a [`Business`] is one that opened. Its *capacity* is
//!   what its staff could make in a month. A *public* one sells nothing, and the treasury pays
//!   for it.
//! - Each month households pay their [`Bills`], and set money aside for what they buy *over the
//!   counter*, on visits to a seller from their [`Catchment`]. All shopping goes into the *market*,
//!   a clearing account that a round of [`Trading`] empties again. Then each business meets its
//!   [`Fate`].
//! - Sellers over the counter rent [`Signs`], whose *views* lift their custom. The taxi's fares are
//!   in the [`Tariff`].
//!
//! This crate knows nothing of tiles or of the log: whoever asks for trade says how far apart any
//! two buildings are.

mod arrears;
mod basket;
mod blueprint;
mod business;
mod catchment;
mod earnings;
mod fate;
mod good;
mod ledger;
mod living;
mod markets;
mod new_town;
mod openings;
mod premises;
mod purpose;
mod renting;
mod signs;
mod stalls;
mod statistics;
mod tariff;
mod tax;
mod terms;
mod trades;
mod trading;

pub use arrears::{Arrears, Debt, Standing};
pub use basket::{Ages, Basket, Shoppers};
pub use blueprint::Blueprint;
pub use business::{Books, Business, Businesses, Purchase};
pub use catchment::Catchment;
pub use fate::{Fate, Situation, Trouble};
pub use good::Good;
pub use ledger::{Account, Ledger};
pub use living::{Bills, Paid};
pub use markets::{Custom, Markets, Report};
pub use new_town::{Settlers, deal_homes};
pub use openings::Gaps;
pub use premises::{Ground, Premises, Sector};
pub use purpose::{Flows, Purpose, Statement};
pub use renting::rent_share;
pub use signs::{Holder, Medium, Sign, SignTerms, Signs};
pub use statistics::{Budget, Incomes};
pub use tariff::{Frights, Hire, Tariff, Traveller};
pub use terms::Terms;
pub use trades::Trades;
pub use trading::{Reach, Trading};
