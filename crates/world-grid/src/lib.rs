//! The valley and what stands in it.
//!
//! - A [`Map`] is a square of tiles, each with its natural [`Terrain`] and whatever [`Cover`]s it.
//! - A [`Building`] takes one tile, and has its door on a road beside it.
//! - Life asks the map for a [`road_distance`](Map::road_distance), which is looked up in a table
//!   between *zones* of 8 by 8 tiles. Only the street asks for an exact [`route`](Map::route).
//! - The *planner* lays out a settled town to a [`Brief`].
//!
//! This crate knows nothing of people.

mod addresses;
mod building;
mod grid;
mod map;
mod noise;
mod planner;
mod roads;
mod rules;
mod terrain;
mod works;

pub use building::{Building, HomeForm, Use, Wealth};
pub use grid::{Grid, Side, Tile};
pub use map::{Cover, Map};
pub use planner::{Brief, Siting, plan_town, size_for};
pub use roads::Locality;
pub use rules::{TownRules, Way};
pub use terrain::Terrain;
pub use works::{Obstacle, Works};
