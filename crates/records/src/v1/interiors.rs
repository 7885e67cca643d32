//! The homes that the player has changed.

use serde::{Deserialize, Serialize};

use super::*;
use crate::Unordered;

/// A workplace, or one dwelling of a home.
#[derive(Serialize, Deserialize)]
pub struct Interior {
    pub building: BuildingId,
    /// From 0.
    pub dwelling: u8,
}

/// The plans that have been changed. Each change has a `Receipt`, by which it is refunded.
#[derive(Serialize, Deserialize)]
pub struct Interiors {
    pub changed: Unordered<(Interior, Plan)>,
    /// Latest last.
    pub changes: Vec<Change>,
}

#[derive(Serialize, Deserialize)]
pub struct Change {
    pub interior: Interior,
    pub made: Minute,
    pub before: Option<Plan>,
    pub receipt: Receipt,
}

#[derive(Serialize, Deserialize)]
pub struct Plan {
    /// Cells across, and from back to front.
    pub size: [i8; 2],
    /// The cell inside the front door.
    pub entrance: Cell,
    /// What its rooms may be called.
    pub room_kinds: Vec<RoomId>,
    /// For each kind of partition and each side, the cells that have one there.
    pub partitions: [[Cells; 4]; 3],
    pub surfaces: Vec<Surface>,
    pub items: Vec<Item>,
    // These two, and whether each item can be reached, are as of the last survey.
    pub rooms: Vec<Cells>,
    pub walkable: Cells,
}

/// What stands on an edge.
#[derive(Serialize, Deserialize)]
pub enum Partition {
    Wall,
    Window,
    Door,
}

#[derive(Serialize, Deserialize)]
pub enum Floor {
    Boards,
    Tiles,
    Carpet,
    Stone,
}

#[derive(Serialize, Deserialize)]
pub struct Surface {
    pub floor: Floor,
    /// Of the walls that face the cell, as an index into `PAINTS`.
    pub paint: u8,
}

/// An object where it stands.
#[derive(Serialize, Deserialize)]
pub struct Item {
    pub kind: ObjectId,
    /// The back left corner of what it covers, and the extent of that, as it is turned.
    pub corner: Cell,
    pub extent: [i8; 2],
    pub facing: Facing,
    /// Whether someone could walk up to it from the front door.
    pub is_reachable: bool,
}

/// Counted from the back left corner, with z toward the street.
#[derive(Serialize, Deserialize)]
pub struct Cell {
    pub x: i8,
    pub z: i8,
}

#[derive(Serialize, Deserialize)]
pub enum Facing {
    /// Toward the street.
    Front,
    Right,
    Back,
    Left,
}

/// One side of a cell.
#[derive(Serialize, Deserialize)]
pub struct Edge {
    pub cell: Cell,
    pub side: Facing,
}

/// A set of the cells of one floor.
#[derive(Serialize, Deserialize)]
pub struct Cells(pub u128);

/// Where a good is paid for.
#[derive(Serialize, Deserialize)]
pub struct Till {
    pub good: GoodId,
    /// None for an order from out of town.
    pub seller: Option<BusinessId>,
}

/// What a change cost. With no till it was a sale, to a dealer out of town.
#[derive(Serialize, Deserialize)]
pub struct Receipt {
    pub household: HouseholdId,
    pub price: Cents,
    pub till: Option<Till>,
}
