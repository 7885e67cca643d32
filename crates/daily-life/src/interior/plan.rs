//! One floor: its walls, what stands on it, and the rooms and paths that follow from those.

use kinstead_foundation::{ObjectId, RoomId};
use kinstead_records::Persist;
use serde::Deserialize;
use strum::{EnumCount, IntoStaticStr, VariantArray};

use super::{Cell, Cells, Edge, Facing};

/// The colours that walls can be painted, by name.
pub const PAINTS: [&str; 8] = ["cream", "sand", "clay", "rose", "sage", "sky", "lilac", "slate"];

#[derive(Clone, Debug, PartialEq, Eq, Persist)]
#[persist(as = Plan)]
pub struct FloorPlan {
    /// The number of cells across, and from back to front.
    pub size: [i8; 2],
    /// The cell inside the front door.
    pub entrance: Cell,
    /// What its rooms may be called.
    pub(super) room_kinds: Vec<RoomId>,
    /// For each kind of partition and each side, the cells that have one there.
    partitions: [[Cells; 4]; 3],
    surfaces: Vec<Surface>,
    pub(super) items: Vec<PlacedObject>,
    // `rooms`, `walkable` and whether each item can be reached are as of the last `recompute`.
    rooms: Vec<Cells>,
    walkable: Cells,
}

/// What stands on an edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist, EnumCount, VariantArray)]
pub enum Partition {
    Wall,
    Window,
    Door,
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Deserialize,
    Persist,
    EnumCount,
    VariantArray,
    IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[persist(as = Floor)]
pub enum Flooring {
    #[default]
    Boards,
    Tiles,
    Carpet,
    Stone,
}

impl Flooring {
    pub const ALL: [Self; Self::COUNT] =
        *Self::VARIANTS.as_array().expect("the count is of the variants");

    pub fn label(self) -> &'static str {
        self.into()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Persist)]
pub struct Surface {
    pub floor: Flooring,
    /// The paint on the walls that face the cell, as an index into [`PAINTS`].
    pub paint: u8,
}

/// An object where it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist)]
#[persist(as = Item)]
pub struct PlacedObject {
    pub kind: ObjectId,
    /// The back left corner of what it covers, and the extent of that, as it is turned.
    pub corner: Cell,
    pub extent: [i8; 2],
    pub facing: Facing,
    /// Whether someone could walk up to it from the front door.
    pub is_reachable: bool,
}

impl Partition {
    pub const ALL: [Self; Self::COUNT] =
        *Self::VARIANTS.as_array().expect("the count is of the variants");
}

impl PlacedObject {
    /// An object whose kind has this `size`, before it is turned.
    pub fn new(kind: ObjectId, [across, deep]: [i8; 2], corner: Cell, facing: Facing) -> Self {
        let is_turned = matches!(facing, Facing::Left | Facing::Right);
        let extent = if is_turned { [deep, across] } else { [across, deep] };
        Self { kind, corner, extent, facing, is_reachable: false }
    }

    pub fn cells(self) -> Cells {
        Cells::rectangle(self.corner, self.extent)
    }

    /// The edges along one of its sides, from within.
    pub(super) fn side(self, toward: Facing) -> impl Iterator<Item = Edge> {
        let cells = self.cells();
        let outermost = cells.iter().filter(move |cell| !cells.contains(cell.toward(toward)));
        outermost.map(move |cell| cell.edge(toward))
    }
}

impl FloorPlan {
    /// Makes a plan with no walls yet.
    pub(super) fn new(size: [i8; 2], entrance: Cell, room_kinds: Vec<RoomId>) -> Self {
        Self {
            size,
            entrance,
            room_kinds,
            partitions: Default::default(),
            surfaces: vec![Surface::default(); (Cell::MOST_ACROSS as usize).pow(2)],
            items: Vec::new(),
            rooms: Vec::new(),
            walkable: Cells::default(),
        }
    }

    pub fn floor(&self) -> Cells {
        Cells::rectangle(Cell::CORNER, self.size)
    }

    /// Returns each stretch of floor that walls, windows and doors enclose.
    pub fn rooms(&self) -> &[Cells] {
        &self.rooms
    }

    pub fn room_at(&self, cell: Cell) -> Option<Cells> {
        self.rooms.iter().copied().find(|room| room.contains(cell))
    }

    pub fn items(&self) -> &[PlacedObject] {
        &self.items
    }

    pub fn item_at(&self, cell: Cell) -> Option<PlacedObject> {
        self.items.iter().copied().find(|item| item.cells().contains(cell))
    }

    /// Every cell that someone could walk to from the front door.
    pub fn walkable(&self) -> Cells {
        self.walkable
    }

    pub fn surface(&self, cell: Cell) -> Surface {
        cell.index().map(|index| self.surfaces[index]).unwrap_or_default()
    }

    pub fn partition(&self, Edge { cell, side }: Edge) -> Option<Partition> {
        Partition::ALL
            .into_iter()
            .find(|it| self.partitions[*it as usize][side as usize].contains(cell))
    }

    /// Where someone could stand to use an object, each with the way that they would face. Its
    /// front comes first.
    pub fn approaches(&self, item: PlacedObject) -> impl Iterator<Item = Edge> {
        let edges = (0..4).flat_map(move |quarters| item.side(item.facing.turned(quarters)));
        let open = edges.filter(|edge| self.partition(*edge).is_none()).map(Edge::reversed);
        open.filter(|edge| self.walkable.contains(edge.cell))
    }

    /// A shortest walk, both ends included; just the end if there is none.
    pub fn path(&self, from: Cell, to: Cell) -> Vec<Cell> {
        let barred = self.barred(&[Partition::Wall, Partition::Window]);
        let within = self.walkable;
        let mut rings = vec![Cells::from_iter([from])];
        while let Some(reached) = rings.last().copied().filter(|it| !it.contains(to)) {
            let wider = widen(reached, within, barred);
            if wider == reached {
                return vec![to];
            }
            rings.push(wider);
        }
        let mut path = vec![to];
        for ring in rings.iter().rev().skip(1) {
            let here = path[path.len() - 1];
            let open =
                Facing::ALL.into_iter().filter(|side| !barred[*side as usize].contains(here));
            path.extend(open.map(|side| here.toward(side)).find(|cell| ring.contains(*cell)));
        }
        path.reverse();
        path
    }

    /// Whether only the furniture tells it from another.
    pub fn is_built_like(&self, other: &Self) -> bool {
        self.size == other.size
            && self.partitions == other.partitions
            && self.surfaces == other.surfaces
    }

    pub(super) fn set_partition(&mut self, edge: Edge, to: Option<Partition>) {
        let floor = self.floor();
        for Edge { cell, side } in [edge, edge.reversed()] {
            for kind in Partition::ALL {
                let is_there = Some(kind) == to && floor.contains(cell);
                self.partitions[kind as usize][side as usize].set(cell, is_there);
            }
        }
    }

    pub(super) fn resurface(&mut self, cells: Cells, change: impl Fn(&mut Surface)) {
        cells.iter().filter_map(Cell::index).for_each(|index| change(&mut self.surfaces[index]));
    }

    pub(super) fn taken(&self) -> Cells {
        self.items.iter().fold(Cells::default(), |all, item| all | item.cells())
    }

    /// The cells on either side of a door.
    pub(super) fn doorways(&self) -> Cells {
        self.barred(&[Partition::Door]).into_iter().fold(Cells::default(), |all, side| all | side)
    }

    /// Finds the rooms, the walkable floor and what can be reached, after any change.
    pub(super) fn recompute(&mut self) {
        let mut left = self.floor();
        let walls = self.barred(&Partition::ALL);
        self.rooms.clear();
        while let Some(cell) = left.iter().next() {
            self.rooms.push(flood(cell, left, walls));
            left = left - self.rooms[self.rooms.len() - 1];
        }
        let barred = self.barred(&[Partition::Wall, Partition::Window]);
        self.walkable = flood(self.entrance, self.floor() - self.taken(), barred);
        for at in 0..self.items.len() {
            let is_reachable = self.approaches(self.items[at]).next().is_some();
            self.items[at].is_reachable = is_reachable;
        }
    }

    /// Returns, for each side, the cells that have one of some partitions there.
    fn barred(&self, by: &[Partition]) -> [Cells; 4] {
        let on = |side: usize| by.iter().map(move |kind| self.partitions[*kind as usize][side]);
        [0, 1, 2, 3].map(|side| on(side).fold(Cells::default(), |all, cells| all | cells))
    }
}

fn flood(from: Cell, within: Cells, barred: [Cells; 4]) -> Cells {
    let mut reached = Cells::from_iter([from]);
    while let Some(wider) = Some(widen(reached, within, barred)).filter(|wider| *wider != reached) {
        reached = wider;
    }
    reached
}

fn widen(reached: Cells, within: Cells, barred: [Cells; 4]) -> Cells {
    let step = |side: Facing| (reached - barred[side as usize]).stepped(side) & within;
    Facing::ALL.into_iter().fold(reached, |all, side| all | step(side))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Four cells square, with a wall down the middle that has an `opening` at the front.
    fn halved(opening: Partition) -> FloorPlan {
        let mut plan = FloorPlan::new([4, 4], Cell::CORNER, Vec::new());
        for z in 0..4 {
            let partition = if z == 3 { opening } else { Partition::Wall };
            plan.set_partition(Cell { x: 1, z }.edge(Facing::Right), Some(partition));
        }
        plan.recompute();
        plan
    }

    #[test]
    fn a_door_parts_two_rooms_and_the_path_goes_round_through_it() {
        let plan = halved(Partition::Door);
        assert_eq!(plan.rooms().len(), 2);
        let path = plan.path(Cell { x: 1, z: 0 }, Cell { x: 2, z: 0 });
        let expected = [(1, 0), (1, 1), (1, 2), (1, 3), (2, 3), (2, 2), (2, 1), (2, 0)];
        assert_eq!(path, expected.map(|(x, z)| Cell { x, z }));
    }

    #[test]
    fn nobody_walks_through_a_window() {
        assert_eq!(halved(Partition::Window).walkable(), Cell::CORNER.spanning([2, 4]).collect());
    }
}
