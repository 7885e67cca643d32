//! The valley and what stands in it.
//!
//! - A [`Map`] is a square of tiles, each with its natural [`Terrain`] and whatever [`Cover`]s it.
//! - A [`Building`] takes one tile, and has its door on a road beside it.
//! - Life asks the map for a [`road_distance`](Map::road_distance), which is looked up in a table
//!   between *zones* of 8 by 8 tiles. [`Travel`] turns that into a way and a time, by the *load* on
//!   the roads: how many people drive over them to work. Only the street finds exact routes.
//! - A tile that is zoned is a [`Lot`], which gains and loses levels. The [`Land`] says how each
//!   stands for a road, power, smoke and demand, on the [`classic`] board and in a living town
//!   alike.
//! - The *planner* lays out a settled town to a [`Brief`].
//!
//! This crate knows nothing of people.

mod addresses;
mod building;
mod bus_lines;
pub mod classic;
mod driving;
mod freight;
mod grid;
mod land;
mod loads;
mod map;
mod noise;
mod pitches;
mod planner;
mod roads;
mod roadway;
mod rules;
mod stock;
mod terminals;
mod terrain;
mod title;
mod travel;
mod weather;
mod works;
mod zoning;

pub use building::{Amenity, Building, HomeForm, Presence, Use, Wealth};
pub use bus_lines::{BusLines, Ride};
pub use driving::{Lanes, TICKS_PER_MINUTE};
pub use grid::{Grid, Side, Tile};
pub use land::{Lack, Land, Verdict};
pub use map::{Cover, Map};
pub use pitches::Pitch;
pub use planner::{Brief, Siting, plan_town, size_for};
pub use roads::{Access, Locality};
pub use roadway::{Control, Fixture, Road};
pub use rules::{TownRules, Upkeep};
pub use stock::Stock;
pub use terrain::Terrain;
pub use title::Title;
pub use travel::{Going, Travel, Way};
pub use weather::{Climate, Weather};
pub use works::{Obstacle, Paving, Works};
pub use zoning::{Headcount, Lot, Zone, Zoning};
