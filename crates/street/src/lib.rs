//! The street: life's trips, acted out on real routes so that they can be watched.
//!
//! Life says who sets off when and when they arrive; the street finds the route and keeps the
//! appointment. It is never saved or hashed, and never changes a life. Positions are in *street
//! units*, about half a car's length, with x east and y south.
//!
//! This crate knows nothing of money or of the log.

mod loads;
mod path;
mod traffic;

pub use loads::Loads;
pub use traffic::{Mover, Passage, Street, Vehicle};

/// The side of a tile, in street units.
pub const TILE: f32 = 12.0;
/// The street steps thirty times a second, and a game minute lasts two and a half seconds.
pub const STEPS_PER_MINUTE: u32 = 75;
pub const STEPS_PER_SECOND: u32 = 30;
