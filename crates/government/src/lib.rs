//! What a town hall sets, and how well the town is served for it.
//!
//! - A [`Lever`] is a number that the player sets: the funding of a [`Department`], or a [`Levy`].
//! - An [`Enactment`] is an ordinance in force, for the town or for one district.
//! - [`Government`] is how all of those stand in one town.
//! - A department's *standard* is what its staff can do, in per cent of what is needed. Its *shortfall* is
//!   what people miss of that, from 0 to 100, given what they expect of a place of that size.
//! - The [`WaitingList`] is who needs a doctor, and [`Reputation`] is how the town has struck outsiders.
//!
//! This crate knows nothing of the map, the log or what an ordinance does.

mod council;
mod levers;
mod reputation;
mod rules;
mod waiting_list;

pub use council::CouncilRules;
pub use levers::{Department, Enactment, Government, Lever, Levy, Takings};
pub use reputation::{Reputation, TownTerm};
pub use rules::{DepartmentRules, FILE, GovernmentRules};
pub use waiting_list::{Patient, WaitingList};
