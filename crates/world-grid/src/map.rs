//! The map: terrain, what covers it, and its buildings.

use std::collections::VecDeque;
use std::sync::{Arc, OnceLock};

use kinstead_foundation::{BuildingId, IdVec, Seed};
use kinstead_records::Persist;

use crate::roads::RoadCache;
use crate::roadway::Fittings;
use crate::terminals::Terminals;
use crate::{Building, Grid, Lot, MapCounts, Road, Side, Terrain, Tile, Zone, wild_terrain};

/// What people have put on a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist)]
pub enum Cover {
    None,
    /// A road, which over water is a bridge.
    Road(Road),
    Building(BuildingId),
    Park,
    Square,
    Field,
    /// Land that is zoned, with no building. On the Classic board, every lot is like this.
    Lot,
    /// A power plant.
    Plant,
    /// The railway's arches. Only a road can take their place.
    Arches,
}

impl Cover {
    pub const STREET: Self = Self::Road(Road::Street);
    pub const AVENUE: Self = Self::Road(Road::Avenue);

    pub fn road(self) -> Option<Road> {
        if let Self::Road(road) = self { Some(road) } else { None }
    }

    pub fn is_road(self) -> bool {
        self.road().is_some()
    }
}

#[derive(Clone, Debug, Persist)]
pub struct Map {
    pub(crate) terrain: Grid<Terrain>,
    pub(crate) cover: Grid<Cover>,
    pub(crate) lots: Grid<Option<Lot>>,
    pub(crate) buildings: IdVec<BuildingId, Building>,
    pub(crate) fittings: Grid<Fittings>,
    pub(crate) loads: Grid<u16>,
    pub(crate) loads_counted: u32,
    pub(crate) terminals: Terminals,
    #[persist(skip)]
    edits: Edits,
    #[persist(skip)]
    pub(crate) road_cache: RoadCache,
    #[persist(skip)]
    pub(crate) stock: OnceLock<Arc<MapCounts>>,
}

/// A log of changes, so that a picture of the map can tell whether it is out of date, and where.
#[derive(Clone, Debug, Default)]
struct Edits {
    count: u32,
    /// The latest few tiles to change, oldest first.
    tiles: VecDeque<Tile>,
}

impl Edits {
    const KEPT: usize = 1024;

    fn note(&mut self, tile: Tile) {
        self.count += 1;
        if self.tiles.len() == Self::KEPT {
            self.tiles.pop_front();
        }
        self.tiles.push_back(tile);
    }
}

impl Map {
    /// The longest side that a map can have, in tiles.
    pub const LARGEST: i16 = 256;

    /// Land with nothing built on it.
    pub fn generate(seed: Seed, size: i16) -> Self {
        Self::from_terrain(wild_terrain(seed, size.min(Self::LARGEST)))
    }

    /// The given land, with nothing built on it.
    pub fn from_terrain(terrain: Grid<Terrain>) -> Self {
        Self {
            cover: Grid::from_fn(terrain.size(), |_| Cover::None),
            lots: Grid::from_fn(terrain.size(), |_| None),
            fittings: Grid::from_fn(terrain.size(), |_| Fittings::default()),
            loads: Grid::from_fn(terrain.size(), |_| 0),
            loads_counted: 0,
            terminals: Terminals::default(),
            terrain,
            stock: OnceLock::new(),
            buildings: IdVec::default(),
            edits: Edits::default(),
            road_cache: RoadCache::default(),
        }
    }

    /// The length of each side, in tiles.
    pub fn size(&self) -> i16 {
        self.cover.size()
    }

    pub fn middle(&self) -> Tile {
        Tile::new(self.size() / 2, self.size() / 2)
    }

    pub fn revision(&self) -> u32 {
        self.edits.count
    }

    /// The tiles that have changed since a revision. None if that is too long ago to be known.
    pub fn changed_since(&self, revision: u32) -> Option<impl Iterator<Item = Tile>> {
        let first =
            self.edits.tiles.len().checked_sub(self.edits.count.checked_sub(revision)? as usize)?;
        Some(self.edits.tiles.range(first..).copied())
    }

    /// Marks this map as newer than one that it has been put back in place of.
    pub fn reset_revision_after(&mut self, revision: u32) {
        self.edits = Edits { count: revision + 1, tiles: VecDeque::new() };
    }

    pub fn contains(&self, tile: Tile) -> bool {
        self.cover.contains(tile)
    }

    pub fn tiles(&self) -> impl Iterator<Item = Tile> + use<> {
        self.cover.tiles()
    }

    /// A tile's terrain. Off the map, it is the terrain at the nearest edge.
    pub fn terrain(&self, tile: Tile) -> Terrain {
        let last = self.size() - 1;
        self.terrain[Tile::new(tile.x.clamp(0, last), tile.y.clamp(0, last))]
    }

    pub fn cover(&self, tile: Tile) -> Cover {
        self.cover.get(tile).copied().unwrap_or(Cover::None)
    }

    pub fn lot(&self, tile: Tile) -> Option<Lot> {
        self.lots.get(tile).copied().flatten()
    }

    pub fn is_road(&self, tile: Tile) -> bool {
        self.cover(tile).is_road()
    }

    /// Every building that ever stood.
    pub fn buildings(&self) -> &IdVec<BuildingId, Building> {
        &self.buildings
    }

    /// How many households its homes have room for.
    pub fn dwellings(&self) -> usize {
        self.buildings.iter().map(|(_, building)| building.dwellings()).sum()
    }

    pub fn building_at(&self, tile: Tile) -> Option<BuildingId> {
        match self.cover(tile) {
            Cover::Building(building) => Some(building),
            _ => None,
        }
    }

    /// The side on which a building here would have its door: on an avenue if it can, and otherwise
    /// on the road that runs straightest past it. Bridges have no doors on them.
    pub fn door_side(&self, tile: Tile) -> Option<Side> {
        let roads = Side::ALL.into_iter().filter(|side| {
            self.is_road(tile.toward(*side)) && self.terrain(tile.toward(*side)) != Terrain::Water
        });
        roads.max_by_key(|side| {
            let road = tile.toward(*side);
            let [x, y] = side.step();
            let along = [-3, -2, -1, 1, 2, 3].into_iter().map(|n| road.offset([y * n, x * n]));
            (self.cover(road) == Cover::AVENUE, along.filter(|tile| self.is_road(*tile)).count())
        })
    }

    /// Changes the land itself. It is for a map that is still being made, so no edit is noted.
    pub fn set_terrain(&mut self, tile: Tile, terrain: Terrain) {
        self.terrain[tile] = terrain;
    }

    /// Covers a tile, felling any trees on it.
    pub fn set_cover(&mut self, tile: Tile, cover: Cover) {
        if cover.is_road() || self.is_road(tile) {
            self.road_cache = RoadCache::default();
        }
        self.road_cache.doors.take();
        if self.terrain[tile] == Terrain::Woods {
            self.terrain[tile] = Terrain::Meadow;
        }
        let before = std::mem::replace(&mut self.cover[tile], cover);
        if let Some(stock) = self.stock.get_mut().map(Arc::make_mut) {
            stock.count(tile, before, -1);
            stock.count(tile, cover, 1);
        }
        self.edits.note(tile);
    }

    pub(crate) fn edit_fittings(&mut self, tile: Tile, change: impl FnOnce(&mut Fittings)) {
        let before = self.fittings[tile];
        change(&mut self.fittings[tile]);
        if self.fittings[tile] != before {
            if let Some(stock) = self.stock.get_mut().map(Arc::make_mut) {
                stock.fixtures += usize::from(self.fittings[tile].fixture.is_some());
                stock.fixtures -= usize::from(before.fixture.is_some());
            }
            self.road_cache = RoadCache::default();
            self.edits.note(tile);
        }
    }

    /// Makes a tile an empty lot of a zone.
    pub fn zone(&mut self, tile: Tile, zone: Zone) {
        self.set_cover(tile, Cover::Lot);
        self.lots[tile] = Some(Lot { zone, level: 0 });
    }

    /// Leaves a tile bare and unzoned.
    pub fn clear(&mut self, tile: Tile) {
        for side in self.arms(tile).collect::<Vec<_>>() {
            self.set_one_way(tile, side, false);
        }
        self.edit_fittings(tile, |it| *it = Fittings::default());
        self.loads[tile] = 0;
        self.set_cover(
            tile,
            if self.railway() == Some(tile.y) { Cover::Arches } else { Cover::None },
        );
        self.lots[tile] = None;
    }

    /// Sets a lot's level. A tile that is not zoned is left as it is.
    pub fn set_level(&mut self, tile: Tile, level: u8) {
        if let Some(lot) = self.lots[tile].as_mut().filter(|lot| lot.level != level) {
            lot.level = level;
            self.edits.note(tile);
        }
    }

    pub(crate) fn add_building(&mut self, building: Building) -> BuildingId {
        let tile = building.tile;
        let id = self.buildings.push(building);
        self.set_cover(tile, Cover::Building(id));
        id
    }
}

impl std::ops::Index<BuildingId> for Map {
    type Output = Building;

    fn index(&self, id: BuildingId) -> &Building {
        &self.buildings[id]
    }
}
