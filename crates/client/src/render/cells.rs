//! Squares of tiles that are rebuilt together, and which tiles an edit has touched.

use std::collections::BTreeSet;

use kinstead_sim::{BusinessId, Cover, Grid, Lot, Map, Span, Terrain, Tile};

use crate::art::Subject;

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

/// The cells that come within `reach` of any of some tiles.
pub(super) fn cells_near(map: &Map, tiles: &[Tile], reach: i16) -> BTreeSet<Cell> {
    let corners = |tile: &Tile| {
        [[-1, -1], [-1, 1], [1, -1], [1, 1]].map(|[x, y]| tile.offset([x * reach, y * reach]))
    };
    let on_map = |along: i16| along.clamp(0, map.size() - 1) / CELL;
    tiles.iter().flat_map(corners).map(|tile| Cell::new(on_map(tile.x), on_map(tile.y))).collect()
}

/// The map as it was when it was last drawn.
#[derive(Default)]
pub(super) struct Survey {
    stamp: Option<Stamp>,
    looks: Grid<Option<Look>>,
}

/// The map's revision, the month and the number of open businesses. No tile changes its look while
/// all three stay the same.
type Stamp = (u32, Option<(i64, usize)>);
/// What is on a tile, with the business there, its size and whether it is open.
type Look = (Cover, Terrain, Option<Lot>, Option<(BusinessId, u8, bool)>);

impl Survey {
    /// At first, all of them.
    pub(super) fn changed_tiles(&mut self, subject: Subject) -> Vec<Tile> {
        let (map, businesses) =
            (subject.land.map, subject.world.map(kinstead_sim::World::businesses));
        let stamp = (
            map.revision(),
            subject.world.map(|it| (it.now().count(Span::MONTH), it.businesses().open().count())),
        );
        match self.stamp.replace(stamp) {
            Some(drawn) if drawn == stamp => return Vec::new(),
            Some(_) => {}
            None => self.looks = Grid::from_fn(map.size(), |_| None),
        }
        let tenant = |tile| {
            let (businesses, id) =
                businesses.and_then(|it| Some((it, it.tenant(map.building_at(tile)?)?)))?;
            Some((id, businesses[id].size, businesses[id].closed.is_none()))
        };
        let has_changed = |tile: &Tile| {
            let look = (map.cover(*tile), map.terrain(*tile), map.lot(*tile), tenant(*tile));
            self.looks[*tile].replace(look) != Some(look)
        };
        map.tiles().filter(has_changed).collect()
    }
}
