//! Squares of tiles that are rebuilt together, and which of them an edit has touched.

use std::collections::BTreeSet;

use kinstead_sim::{Cover, Grid, Map, Terrain, Tile};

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

/// The map as it was when it was last drawn.
#[derive(Default)]
pub(super) struct Survey(Option<(u32, Grid<(Cover, Terrain)>)>);

impl Survey {
    /// The cells with a tile that has changed or is beside one; at first, all of them.
    pub(super) fn changed_cells(&mut self, map: &Map) -> BTreeSet<Cell> {
        if self.0.as_ref().is_some_and(|(revision, _)| *revision == map.revision()) {
            return BTreeSet::new();
        }
        let now = Grid::from_fn(map.size(), |tile| (map.cover(tile), map.terrain(tile)));
        let changed = map
            .tiles()
            .filter(|tile| self.0.as_ref().is_none_or(|(_, before)| before[*tile] != now[*tile]));
        let touched = changed.flat_map(around).filter(|tile| map.contains(*tile));
        let cells = touched.map(|tile| Cell::new(tile.x / CELL, tile.y / CELL)).collect();
        self.0 = Some((map.revision(), now));
        cells
    }
}
