//! The valley and what stands in it.
//!
//! - A [`Map`] is a square of tiles, each with its natural [`Terrain`] and whatever [`Cover`]s it.
//! - A [`Building`] takes one tile, and has its door on a road beside it.
//! - Life asks the map for a [`road_distance`](Map::road_distance), which is looked up in a table
//!   between *regions* of 8 by 8 tiles. [`TravelRules`] turns that into a way and a time, by the *load*
//!   on the roads: how many people drive over them to work. Only the street finds exact routes.
//! - A tile that is zoned is a [`Lot`], which gains and loses levels. The [`Land`] says how each
//!   stands for a road, power, smoke and demand, on the Classic board and in a living town
//!   alike.
//! - The *planner* lays out a settled town to a [`TownRequirements`].
//!
//! This crate knows nothing of people.

mod addresses;
mod building;
mod bus_lines;
mod doors;
mod driving;
mod freight;
mod grid;
mod land;
mod loads;
mod map;
mod noise;
mod planner;
mod roads;
mod roadway;
mod rules;
mod sign_locations;
mod stock;
mod terminals;
mod terrain;
mod title;
mod travel;
mod weather;
mod works;
mod zoning;

pub use building::{Amenity, Building, BuildingUse, HomeForm, Wealth, WorkplaceImpact};
pub use bus_lines::{BusLines, Ride};
pub use driving::{COST_UNITS_PER_MINUTE, Lanes};
pub use grid::{Grid, Side, Tile};
pub use land::{GrowthBlocker, Land, LotGrowth};
pub use map::{Cover, Map};
pub use noise::noise;
pub use planner::{Siting, TownRequirements, map_size_for, plan_town};
pub use roads::{Access, Locality};
pub use roadway::{Fixture, JunctionControl, Road};
pub use rules::{TownRules, Upkeep};
pub use sign_locations::SignLocation;
pub use stock::MapCounts;
pub use terrain::{Terrain, wild_terrain};
pub use title::Title;
pub use travel::{RoadConditions, TravelMode, TravelRules};
pub use weather::{Weather, WeatherContent};
pub use works::{BuildError, Paving, Works};
pub use zoning::{DemandRules, Headcount, LandValue, Lot, Smoke, Zone, Zoning, round_half_up};
