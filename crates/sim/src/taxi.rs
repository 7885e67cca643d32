//! The Taxi seat: a [`Shift`] of driving, its [`Replay`], and the [`Leaderboard`] of those that
//! have been verified.
//!
//! A shift runs a street of its own from the minute at which it begins, so it is a pure function of
//! the town then and of the [`Controls`] at each step. Whatever it does to the town is a
//! [`TaxiDeed`](crate::TaxiDeed) in the journal.

mod hails;
mod leaderboard;
mod replay;
mod shift;
mod summary;

pub use kinstead_street::taxi::{Car, Controls, Course, MOST_STARS, Mishap, Pilot, Stop, Taxi};

pub use self::hails::{Hail, Ride};
pub use self::leaderboard::{Leaderboard, Score};
pub use self::replay::{Replay, Unverified, Verified};
pub use self::shift::{Beat, NoRoad, Shift};
pub use self::summary::{Ending, Payment, Summary};
