//! Squares of tiles that are rebuilt together, and which tiles an edit has touched.

use std::collections::BTreeMap;

use kinstead_sim::{Cover, Fixture, Grid, Lot, Map, Side, Terrain, Tile};

use crate::scene::{HomeLook, Landscape, Tenant};

/// The side of a cell, in tiles. Every map is a whole number of cells across.
pub(crate) const CELL: i16 = 8;

/// A cell is named as a tile is, on a grid of cells.
pub(crate) type Cell = Tile;

pub(crate) fn first_tile(cell: Cell) -> Tile {
    Tile::new(cell.x * CELL, cell.y * CELL)
}

/// A tile or a cell, and the eight round it.
pub(crate) fn around(middle: Tile) -> impl Iterator<Item = Tile> {
    middle.offset([-1, -1]).area_to(middle.offset([1, 1]))
}

/// A rectangle of tiles.
#[derive(Clone, Copy)]
pub(crate) struct Patch {
    pub(crate) first: Tile,
    pub(crate) last: Tile,
}

impl Patch {
    pub(crate) fn of(cell: Cell) -> Self {
        Self { first: first_tile(cell), last: first_tile(cell).offset([CELL - 1; 2]) }
    }

    pub(crate) fn whole(map: &Map) -> Self {
        Self { first: Tile::new(0, 0), last: Tile::new(map.size() - 1, map.size() - 1) }
    }

    pub(crate) fn size(self) -> [usize; 2] {
        [self.last.x - self.first.x, self.last.y - self.first.y].map(|far| far as usize + 1)
    }

    pub(crate) fn tiles(self) -> impl Iterator<Item = Tile> {
        self.first.area_to(self.last)
    }
}

/// For each cell that comes within `reach` of any of some tiles, a patch that holds all of it that
/// does.
pub(crate) fn patches(map: &Map, tiles: &[Tile], reach: i16) -> BTreeMap<Cell, Patch> {
    let least = |a: Tile, b: Tile| Tile::new(a.x.min(b.x), a.y.min(b.y));
    let most = |a: Tile, b: Tile| Tile::new(a.x.max(b.x), a.y.max(b.y));
    let cell_of = |tile: Tile| Cell::new(tile.x / CELL, tile.y / CELL);
    let mut patches = BTreeMap::new();
    for tile in tiles {
        let first = most(tile.offset([-reach; 2]), Tile::new(0, 0));
        let last = least(tile.offset([reach; 2]), Tile::new(map.size() - 1, map.size() - 1));
        for cell in cell_of(first).area_to(cell_of(last)) {
            let first = most(first, Patch::of(cell).first);
            let last = least(last, Patch::of(cell).last);
            let patch = patches.entry(cell).or_insert(Patch { first, last });
            *patch = Patch { first: least(patch.first, first), last: most(patch.last, last) };
        }
    }
    patches
}

/// The map as it was when it was last drawn.
#[derive(Default)]
pub(crate) struct ChangeTracker {
    stamp: Option<Stamp>,
    looks: Grid<Option<Look>>,
}

/// The map's revision and the tenants' epoch. No tile changes its look while both stay the same.
type Stamp = (u32, Option<u32>);
/// What is on a tile, the business or home there, and what is fitted to its road and which sides are
/// barred.
type Look = (Cover, Terrain, Option<Lot>, Option<Tenant>, Option<HomeLook>, Fittings);
type Fittings = (Option<Fixture>, [bool; 4]);

impl ChangeTracker {
    /// Returns the tiles that look different since the last call. The first call returns them all.
    pub(crate) fn changed_tiles(&mut self, landscape: Landscape) -> Vec<Tile> {
        let map = landscape.map;
        let stamp = (map.revision(), landscape.tenants.map(|it| it.epoch));
        let drawn = self.stamp.replace(stamp);
        if drawn.is_none() {
            self.looks = Grid::from_fn(map.size(), |_| None);
        }
        let edited =
            drawn.filter(|drawn| drawn.1 == stamp.1).and_then(|drawn| map.changed_since(drawn.0));

        let has_changed = |tile: &Tile| {
            let fittings = (map.fixture(*tile), Side::ALL.map(|side| map.is_barred(*tile, side)));
            let look = (
                map.cover(*tile),
                map.terrain(*tile),
                map.lot(*tile),
                landscape.tenant_at(*tile),
                landscape.home_at(*tile),
                fittings,
            );
            self.looks[*tile].replace(look) != Some(look)
        };
        match edited {
            Some(edited) => edited.filter(has_changed).collect(),
            None => map.tiles().filter(has_changed).collect(),
        }
    }
}
