//! Squares of tiles that are rebuilt together, and which tiles an edit has touched.

use std::collections::BTreeMap;

use kinstead_sim::{BusinessId, Cover, Fixture, Grid, Lot, Map, Side, Span, Terrain, Tile};

use crate::art::Subject;

/// The side of a cell, in tiles. Every map is a whole number of cells across.
pub(super) const CELL: i16 = 8;

/// A cell is named as a tile is, on a grid of cells.
pub(super) type Cell = Tile;

pub(super) fn first_tile(cell: Cell) -> Tile {
    Tile::new(cell.x * CELL, cell.y * CELL)
}

/// A tile or a cell, and the eight round it.
pub(super) fn around(middle: Tile) -> impl Iterator<Item = Tile> {
    middle.offset([-1, -1]).area_to(middle.offset([1, 1]))
}

/// A rectangle of tiles.
#[derive(Clone, Copy)]
pub(super) struct Patch {
    pub(super) first: Tile,
    pub(super) last: Tile,
}

impl Patch {
    pub(super) fn of(cell: Cell) -> Self {
        Self { first: first_tile(cell), last: first_tile(cell).offset([CELL - 1; 2]) }
    }

    pub(super) fn whole(map: &Map) -> Self {
        Self { first: Tile::new(0, 0), last: Tile::new(map.size() - 1, map.size() - 1) }
    }

    pub(super) fn size(self) -> [usize; 2] {
        [self.last.x - self.first.x, self.last.y - self.first.y].map(|far| far as usize + 1)
    }

    pub(super) fn tiles(self) -> impl Iterator<Item = Tile> {
        self.first.area_to(self.last)
    }
}

/// For each cell that comes within `reach` of any of some tiles, a patch that holds all of it that
/// does.
pub(super) fn patches(map: &Map, tiles: &[Tile], reach: i16) -> BTreeMap<Cell, Patch> {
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
pub(super) struct Survey {
    stamp: Option<Stamp>,
    looks: Grid<Option<Look>>,
}

/// The map's revision, the month and the number of open businesses. No tile changes its look while
/// all three stay the same.
type Stamp = (u32, Option<(i64, usize)>);
/// What is on a tile; the business there, its size and whether it is open; and what is fitted to its
/// road and the sides that are barred.
type Look = (Cover, Terrain, Option<Lot>, Option<(BusinessId, u8, bool)>, Fittings);
type Fittings = (Option<Fixture>, [bool; 4]);

impl Survey {
    /// At first, all of them.
    pub(super) fn changed_tiles(&mut self, subject: Subject) -> Vec<Tile> {
        let map = subject.land.map;
        let businesses = subject.world.map(kinstead_sim::World::businesses);
        let stamp = (
            map.revision(),
            subject.world.map(|it| (it.now().count(Span::MONTH), it.businesses().open().count())),
        );
        let drawn = self.stamp.replace(stamp);
        if drawn.is_none() {
            self.looks = Grid::from_fn(map.size(), |_| None);
        }
        let edited =
            drawn.filter(|drawn| drawn.1 == stamp.1).and_then(|drawn| map.changed_since(drawn.0));
        let tenant = |tile| {
            let (businesses, id) =
                businesses.and_then(|it| Some((it, it.tenant(map.building_at(tile)?)?)))?;
            Some((id, businesses[id].size, businesses[id].closed.is_none()))
        };
        let has_changed = |tile: &Tile| {
            let fittings = (map.fixture(*tile), Side::ALL.map(|side| map.is_barred(*tile, side)));
            let look =
                (map.cover(*tile), map.terrain(*tile), map.lot(*tile), tenant(*tile), fittings);
            self.looks[*tile].replace(look) != Some(look)
        };
        match edited {
            Some(edited) => edited.filter(has_changed).collect(),
            None => map.tiles().filter(has_changed).collect(),
        }
    }
}
