//! The land and what stands on it.

use serde::{Deserialize, Serialize};

use super::*;

/// What people have put on a tile.
#[derive(Serialize, Deserialize)]
pub enum Cover {
    None,
    /// Over water, it is a bridge.
    Road(Road),
    Building(BuildingId),
    Park,
    Square,
    Field,
    /// Zoned, with no building. On the Classic board, every lot is.
    Lot,
    /// A power plant.
    Plant,
    /// Of the railway. Only a road can take their place.
    Arches,
}

#[derive(Serialize, Deserialize)]
pub struct Map {
    pub terrain: Grid<Terrain>,
    pub cover: Grid<Cover>,
    pub lots: Grid<Option<Lot>>,
    pub buildings: Vec<Building>,
    pub fittings: Grid<Fittings>,
    pub loads: Grid<u16>,
    pub loads_counted: u32,
    pub terminals: Terminals,
}

/// A square of land. `x` runs east and `y` south from the north-west corner.
#[derive(Serialize, Deserialize)]
pub struct Tile {
    pub x: i16,
    pub y: i16,
}

#[derive(Serialize, Deserialize)]
pub enum Side {
    North,
    East,
    South,
    West,
}

/// One value for each tile of a square map.
#[derive(Serialize, Deserialize)]
pub struct Grid<T> {
    pub size: i16,
    pub cells: Vec<T>,
}

#[derive(Serialize, Deserialize)]
pub enum Terrain {
    Meadow,
    Woods,
    Water,
}

#[derive(Serialize, Deserialize)]
pub struct Building {
    pub tile: Tile,
    /// The side that its door is on.
    pub facing: Side,
    pub used_as: Use,
    pub wealth: Wealth,
    pub built: Minute,
    pub demolished: Option<Minute>,
    /// How many dwellings it was built with.
    pub room: u8,
}

#[derive(Serialize, Deserialize)]
pub enum Use {
    Home(HomeForm),
    Workplace(Presence),
    Amenity(Amenity),
}

/// What a town has that nobody lives or works in.
#[derive(Serialize, Deserialize)]
pub enum Amenity {
    CarPark,
    Station,
    Quay,
    ClockTower,
    Minster,
    WaterTower,
}

/// What a workplace is to those who live near it.
#[derive(Serialize, Deserialize)]
pub enum Presence {
    Quiet,
    Smoky,
    /// As good as a park.
    Green,
}

#[derive(Serialize, Deserialize)]
pub enum HomeForm {
    House,
    Terrace,
    Flats,
    Tower,
}

/// How well-off a building's quarter was when it was built.
#[derive(Serialize, Deserialize)]
pub enum Wealth {
    Modest,
    Middling,
    Rich,
}

/// Each has right of way over those before it.
#[derive(Serialize, Deserialize)]
pub enum Road {
    Street,
    Avenue,
    Ring,
}

#[derive(Serialize, Deserialize)]
pub enum Fixture {
    Signals,
    Roundabout,
    BusStop,
}

#[derive(Serialize, Deserialize)]
pub struct Fittings {
    /// A bit for each side by which a one-way street forbids driving off the tile.
    pub barred: u8,
    pub fixture: Option<Fixture>,
}

/// Only the planner lays these out.
#[derive(Serialize, Deserialize)]
pub struct Terminals {
    pub railway: Option<i16>,
    pub station: Option<BuildingId>,
    pub quay: Option<BuildingId>,
}

#[derive(Serialize, Deserialize)]
pub enum Zone {
    Homes,
    Shops,
    Workshops,
}

/// A zoned tile. At level 0 nothing stands on it.
#[derive(Serialize, Deserialize)]
pub struct Lot {
    pub zone: Zone,
    pub level: u8,
}

/// What demand is read from: the workers who have homes, and the jobs in shops and in workshops.
#[derive(Serialize, Deserialize)]
pub struct Headcount(pub [f64; 3]);

#[derive(Serialize, Deserialize)]
pub enum Title {
    OpenCountry,
    Hamlet,
    Village,
    Town,
    City,
    Metropolis,
}
