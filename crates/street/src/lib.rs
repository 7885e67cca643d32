//! The street: life's trips, acted out on real routes so that they can be watched.
//!
//! Life says who sets off, when and how. The [`Street`] finds the route and takes as long over it as
//! the traffic allows. It is never saved or hashed, and never changes a life. Positions are in
//! *street units*, about half a car's length, with x east and y south.
//!
//! Vehicles cannot collide, because none drives onto a tile until it has *claimed* its *move* across
//! it. A claim is granted only when every move that crosses it is clear, and a claim on a junction
//! only when the driver is *sure* of getting out on the other side.
//!
//! The [`taxi`] alone claims nothing, and so can hit things. The others brake for it, and *swerve*
//! round it within their own half of the road.
//!
//! This crate knows nothing of money or of the log.

mod buses;
mod driver;
mod fittings;
mod fleet;
mod footpath;
mod itinerary;
mod mover;
mod moves;
mod outline;
mod path;
mod right_of_way;
mod roadway;
mod routing;
mod signal;
mod street;
mod swerving;
pub mod taxi;
#[cfg(test)]
mod tests;
mod timetable;
mod traveller;
mod walker;

pub use fittings::{FurnitureKind, StreetFurniture};
pub use itinerary::StreetTrip;
pub use mover::{Delivery, Mover, MoverPurpose, Vehicle};
pub use moves::{GATE_ASIDE, GATE_OUT};
pub use signal::Signal;
pub use street::{Punctuality, Street};
pub use timetable::{TRACK_ASIDE, next_train};

/// The side of a tile, in street units.
pub const TILE: f32 = 12.0;
/// The street steps thirty times a second, and a game minute lasts two and a half seconds.
pub const STEPS_PER_MINUTE: u32 = 75;
pub const STEPS_PER_SECOND: u32 = 30;

/// A time, counted from minute 0, or a length of time.
type Steps = i64;
const SECOND: Steps = STEPS_PER_SECOND as Steps;
const MINUTE: Steps = STEPS_PER_MINUTE as Steps;
/// One step, in seconds.
const STEP: f32 = 1.0 / STEPS_PER_SECOND as f32;

/// Converts a speed from tiles a game minute to street units a second.
fn units_a_second(tiles_a_minute: f32) -> f32 {
    tiles_a_minute * TILE / (MINUTE as f32 * STEP)
}
