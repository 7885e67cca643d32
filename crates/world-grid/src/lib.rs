//! The valley and what stands in it.
//!
//! - A [`Map`] is a square of tiles, each with its natural [`Terrain`] and whatever [`Cover`]s it.
//! - A [`Building`] takes one tile, and has its door on a road beside it.
//! - Life asks the map for a [`road_distance`](Map::road_distance), which is looked up in a table
//!   between *zones* of 8 by 8 tiles. Only the street asks for an exact [`route`](Map::route).
//! - A tile that is zoned is a [`Lot`], which gains and loses levels. The [`Land`] says how each
//!   stands for a road, power, smoke and demand, on the [`classic`] board and in a living town
//!   alike.
//! - The *planner* lays out a settled town to a [`Brief`].
//!
//! This crate knows nothing of people.

mod addresses;
mod building;
pub mod classic;
mod grid;
mod land;
mod map;
mod noise;
mod planner;
mod roads;
mod rules;
mod stock;
mod terrain;
mod title;
mod works;
mod zoning;

pub use building::{Building, HomeForm, Presence, Use, Wealth};
pub use grid::{Grid, Side, Tile};
pub use land::{Lack, Land, Verdict};
pub use map::{Cover, Map};
pub use planner::{Brief, Siting, plan_town, size_for};
pub use roads::Locality;
pub use rules::{TownRules, Upkeep, Way};
pub use stock::Stock;
pub use terrain::Terrain;
pub use title::Title;
pub use works::{Obstacle, Works};
pub use zoning::{Headcount, Lot, Zone, Zoning};
