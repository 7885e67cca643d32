//! Who everyone is, whom they come from and whom they live with.
//!
//! - [`People`] is the one family graph. Nobody is ever removed from it, and age and [`Kinship`]
//!   are worked out from it when asked for.
//! - A *resident* is someone in one of the town's [`Households`]. Everyone else who is alive is
//!   [`Elsewhere`], living a coarse life that is planned a year at a time.
//! - A *draw* takes a household's worth of people from elsewhere to fill a home.
//!
//! This crate knows nothing of the map or of money.

mod arrangement;
mod cohorts;
mod courtship;
mod custody;
mod demography;
mod draw;
mod elsewhere;
mod fostering;
mod further_afield;
mod heredity;
mod households;
mod kinship;
mod names;
mod new_family;
mod people;
mod person;
mod relatives;
mod settlers;
mod union;

#[cfg(test)]
mod fixture;

pub use arrangement::HouseholdKind;
pub use cohorts::Cohorts;
pub use custody::{Custody, Party};
pub use demography::Demography;
pub use elsewhere::{Elsewhere, ElsewhereEvent};
pub use heredity::{Looks, Traits};
pub use households::{Household, Households, Stay};
pub use kinship::Kinship;
pub use names::Name;
pub use new_family::{FamilyError, Means, NewFamily, NewFamilyMember};
pub use people::{BirthContext, People};
pub use person::{Attraction, Person, Sex};
pub use settlers::TownCapacity;
pub use union::{Union, UnionEnding};
