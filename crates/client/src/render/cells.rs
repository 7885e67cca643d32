//! Squares of tiles that are rebuilt together, and which of them an edit has touched.

use std::collections::BTreeSet;

use kinstead_sim::{BusinessId, Cover, Grid, Span, Terrain, Tile, World};

/// The side of a cell, in tiles. Every map is a whole number of cells across.
pub(super) const CELL: i16 = 8;

/// A cell is named as a tile is, on a grid of cells.
pub(super) type Cell = Tile;

pub(super) fn first_tile(cell: Cell) -> Tile {
    Tile::new(cell.x * CELL, cell.y * CELL)
}

pub(super) fn tiles_of(cell: Cell) -> impl Iterator<Item = Tile> {
    first_tile(cell).area_to(first_tile(cell).offset([CELL - 1; 2]))
}

/// A tile or a cell, and the eight round it.
pub(super) fn around(middle: Tile) -> impl Iterator<Item = Tile> {
    middle.offset([-1, -1]).area_to(middle.offset([1, 1]))
}

/// The cells that a tile is in or beside.
pub(super) fn touched_by(world: &World, tile: Tile) -> impl Iterator<Item = Cell> {
    let on_map = around(tile).filter(|tile| world.map().contains(*tile));
    on_map.map(|tile| Cell::new(tile.x / CELL, tile.y / CELL))
}

/// The map as it was when it was last drawn.
#[derive(Default)]
pub(super) struct Survey(Option<(Stamp, Grid<Look>)>);

/// The map's revision, the month and the number of open businesses. No tile changes its look while
/// all three stay the same.
type Stamp = (u32, i64, usize);
/// What is on a tile, with the business there, its size and whether it is open.
type Look = (Cover, Terrain, Option<(BusinessId, u8, bool)>);

impl Survey {
    /// The cells with a tile that has changed or is beside one; at first, all of them.
    pub(super) fn changed_cells(&mut self, world: &World) -> BTreeSet<Cell> {
        let (map, businesses) = (world.map(), world.businesses());
        let stamp = (map.revision(), world.now().count(Span::MONTH), businesses.open().count());
        if self.0.as_ref().is_some_and(|(drawn, _)| *drawn == stamp) {
            return BTreeSet::new();
        }
        let now = Grid::from_fn(map.size(), |tile| {
            let tenant = map.building_at(tile).and_then(|building| businesses.tenant(building));
            let state = tenant.map(|id| (id, businesses[id].size, businesses[id].closed.is_none()));
            (map.cover(tile), map.terrain(tile), state)
        });
        let changed = map
            .tiles()
            .filter(|tile| self.0.as_ref().is_none_or(|(_, before)| before[*tile] != now[*tile]));
        let cells = changed.flat_map(|tile| touched_by(world, tile)).collect();
        self.0 = Some((stamp, now));
        cells
    }
}
