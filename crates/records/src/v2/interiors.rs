//! The homes that have been changed. A floor may be 14 cells each way, where format 1 allowed 11.

use serde::{Deserialize, Serialize};

use super::*;
use crate::Unordered;

#[derive(Serialize, Deserialize)]
pub struct Interiors {
    pub changed: Unordered<(Interior, Plan)>,
    pub changes: Vec<Change>,
}

#[derive(Serialize, Deserialize)]
pub struct Change {
    pub interior: Interior,
    pub made: Minute,
    pub before: Vec<(Interior, Option<Plan>)>,
    pub receipt: Receipt,
}

#[derive(Serialize, Deserialize)]
pub struct Plan {
    pub size: [i8; 2],
    pub entrance: Cell,
    pub room_kinds: Vec<RoomId>,
    pub partitions: [[Cells; 4]; 3],
    /// 14 rows of 14.
    pub surfaces: Vec<Surface>,
    pub items: Vec<Item>,
    pub rooms: Vec<Cells>,
    pub walkable: Cells,
}

/// A row of bits for each z.
#[derive(Serialize, Deserialize)]
pub struct Cells(pub [u16; 16]);

#[derive(Serialize, Deserialize)]
pub enum HomeLevel {
    Ground,
    Upstairs,
    Garden,
}

#[derive(Serialize, Deserialize)]
pub enum Improvement {
    MoveWall { side: Facing, is_outward: bool },
    AddStorey,
    Edit { level: HomeLevel, edit: Edit },
}
