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
//!   a clearing account that a round of [`MonthlyTrade`] empties again. Then each business meets its
//!   [`BusinessChange`].
//! - The bank keeps the [`Loans`]. [`Fortunes`] has how each life has stood, and [`Wills`] who is to
//!   inherit.
//! - Sellers over the counter rent [`Signs`], whose *views* lift their custom. The taxi's fares are
//!   in the [`TaxiRules`].
//!
//! This crate knows nothing of tiles or of the log: whoever asks for trade says how far apart any
//! two buildings are.

mod bank;
mod basket;
mod bills;
mod blueprint;
mod business;
mod business_change;
mod catchment;
mod content;
mod earnings;
mod estates;
mod fortunes;
mod good;
mod influences;
mod ledger;
mod loans;
mod markets;
mod new_town;
mod openings;
mod premises;
mod purpose;
mod rules;
mod sellers;
mod signs;
mod statistics;
mod succession;
mod tax;
mod taxi_rules;
mod trading;
mod wills;

pub use bank::{BankRules, Borrowers, LoanRefusal};
pub use basket::{Basket, ByAgeGroup, Shoppers};
pub use bills::{Bills, BillsPaid};
pub use blueprint::Blueprint;
pub use business::{Business, Businesses, MonthlyBooks, Purchase};
pub use business_change::{BusinessChange, BusinessSituation, LossReason};
pub use catchment::Catchment;
pub use content::BusinessContent;
pub use estates::{Estate, HeldEstates};
pub use fortunes::{Fortune, Fortunes, YearOfLife};
pub use good::Good;
pub use influences::Influence;
pub use ledger::{Account, Ledger};
pub use loans::{Advance, Loan, LoanKind, Loans};
pub use markets::{MarketReport, Markets, VisitorSales};
pub use new_town::{SettlerCounts, assign_homes};
pub use openings::MarketGaps;
pub use premises::{LotKind, Premises, Sector};
pub use purpose::{Flows, Purpose, Statement};
pub use rules::{EconomyRules, HouseholdRules};
pub use signs::{Sign, SignHolder, SignKind, SignRules, Signs};
pub use statistics::{Incomes, TreasuryBudget};
pub use succession::{FounderCandidate, Successor};
pub use taxi_rules::{RideIncidents, TaxiHire, TaxiRules, Traveller};
pub use trading::{MonthlyTrade, TradeReach};
pub use wills::{Will, Wills};
