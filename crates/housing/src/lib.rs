//! Where households live, and what keeps them there.
//!
//! - A home is a building with one or more *dwellings*, each with a
//!   [`DwellingId`](kinstead_foundation::DwellingId). [`Dwellings`] says who lives in each, and
//!   which homes are to let.
//! - [`Deeds`] says who owns each, and the [`HomeMarket`] what moves its rent and its price.
//! - A search for a home looks at a few [`Listing`]s, however large the town, and chooses by the
//!   [`HousingRules`].
//! - A household that cannot pay its rent is in [`Arrears`], until it catches up or is evicted.
//!
//! This crate knows nothing of tiles or of the log: whoever searches says how far away each home is.

mod arrears;
mod deeds;
mod dwellings;
mod market;
mod rules;
mod search;
mod terms;

pub use arrears::{Arrears, ArrearsChange, Debt};
pub use deeds::{Deed, Deeds, Owner, Tenure};
pub use dwellings::Dwellings;
pub use market::{HomeMarket, Influence, LocalFactors, MarketStep, Step, TownFactors, Valuation};
pub use rules::{HousingRules, MarketRules, RentRules};
pub use search::{Listing, Means, rent_share};
pub use terms::HomeTerm;
