//! The Taxi seat: a [`TaxiShift`] of driving, its [`Replay`], and the [`Leaderboard`] of those that
//! have been verified.
//!
//! A shift runs a street of its own from the minute at which it begins, so it is a pure function of
//! the town then and of the [`Controls`] at each step. Whatever it does to the town is a
//! [`TaxiAction`](crate::TaxiAction) in the journal.

mod hails;
mod replay;
mod shift;
mod summary;

pub use kinstead_state::{Leaderboard, Score};
pub use kinstead_street::taxi::{
    Autopilot, Car, Controls, MOST_STARS, Taxi, TaxiEvent, TaxiRoute, TaxiStop,
};

pub use self::hails::{Hail, Ride};
pub use self::replay::{Replay, ReplayRefusal, VerifiedShift};
pub use self::shift::{NoRoad, ShiftEvent, TaxiShift};
pub use self::summary::{Payment, ShiftEnding, ShiftSummary};
