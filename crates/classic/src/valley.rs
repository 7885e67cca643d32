//! Setting a board down in the middle of a valley, as a town that people can get about in.
//!
//! A board's roads need not join, and it has no school or farm. So a lane is laid round it, with
//! four avenues out; everything on it is joined to that lane by the cheapest way, through a lot if
//! need be; and whatever is in the way, or is lacking, goes on the lane's far side.

use std::cmp::Reverse;

use kinstead_foundation::{BuildingId, Key, Minute, Seed};
use kinstead_world_grid::{
    BuildingUse, Cover, Grid, Lot, Map, Side, Terrain, Tile, TownRules, WorkplaceImpact, Works,
    Zone, noise, wild_terrain,
};
use pathfinding::directed::dijkstra::dijkstra;

use crate::{Board, Tool};

const SIZE: i16 = 64;
/// The tiles from the edge of the valley to the edge of the board.
const MARGIN: i16 = (SIZE - Board::SIZE) / 2;
/// The steps from one lane to the next, which leave a row of lots beside each.
const BETWEEN_LANES: i16 = 3;

#[derive(Debug)]
pub struct Valley {
    pub map: Map,
    /// How far the outermost lane is from the board.
    reach: i16,
}

/// A business that needs a building.
#[derive(Clone, Copy, Debug)]
pub struct Tenant {
    pub presence: WorkplaceImpact,
    pub staff: usize,
    /// Whether it would move into one of the board's shops or workshops.
    pub takes_a_lot: bool,
}

impl Valley {
    /// Makes the valley round a board. Every level of the board stands in it as a building, with a
    /// door on one network of roads.
    pub fn around_board(board: &Board, rules: &TownRules, now: Minute) -> Self {
        let mut valley = Self { map: Map::from_terrain(terrain(board)), reach: 1 };
        let on_board = |tile: Tile| tile.offset([MARGIN; 2]);
        for tile in board.map.tiles() {
            if let Some(tool) = board.built_on(tile) {
                valley.put(tool, on_board(tile), board.map.lot(tile));
            }
        }
        valley.lay_lane();
        for side in Side::ALL {
            let [x, y] = side.step();
            let outward = (0..).map(|steps| Tile::new(SIZE / 2 + x * steps, SIZE / 2 + y * steps));
            for tile in
                outward.skip_while(|tile| distance_from_board(*tile) == 0).take(MARGIN as usize)
            {
                valley.map.set_cover(tile, Cover::AVENUE);
            }
        }

        let moved: Vec<_> =
            board.map.tiles().flat_map(|tile| valley.join(on_board(tile))).collect();
        for (tool, lot) in moved {
            let is_smoky = matches!(tool, Tool::Plant | Tool::Zone(Zone::Workshops));
            if let Some(tile) = valley.free_lot(is_smoky) {
                valley.put(tool, tile, lot);
            }
        }
        for (tile, lot) in valley.map.lots().filter(|(_, lot)| lot.level > 0).collect::<Vec<_>>() {
            valley.map.build_to_level(tile, lot.level, rules, now);
        }
        valley
    }

    /// Gives the board's premises to the tenants, the highest to the largest, and builds beyond it
    /// for the rest. Returns the building of each, or none once the valley is full.
    pub fn place_tenants(&mut self, tenants: &[Tenant], now: Minute) -> Vec<Option<BuildingId>> {
        let mut premises: Vec<BuildingId> = self.map.buildings().ids().collect();
        premises.sort_by_key(|id| Reverse(self.map.lot(self.map[*id].tile).map(|lot| lot.level)));
        let mut by_size: Vec<usize> = (0..tenants.len()).collect();
        by_size.sort_by_key(|at| Reverse(tenants[*at].staff));

        let mut workplaces = vec![None; tenants.len()];
        for at in by_size {
            let Tenant { presence, takes_a_lot, .. } = tenants[at];
            let suits = |id: &BuildingId| {
                takes_a_lot && self.map[*id].used_as == BuildingUse::Workplace(presence)
            };
            workplaces[at] = match premises.iter().position(suits) {
                Some(free) => Some(premises.remove(free)),
                None => self.add_workplace(presence, now),
            };
        }
        workplaces
    }

    /// Builds plants until nothing is dark.
    pub fn build_power_plants(&mut self, rules: &TownRules) {
        while let [load, capacity] = rules.land(&self.map).load_and_capacity()
            && load > capacity
            && let Some(at) = self.free_lot(true)
        {
            Tool::Plant.apply(&mut self.map, at);
        }
    }

    fn add_workplace(&mut self, presence: WorkplaceImpact, now: Minute) -> Option<BuildingId> {
        let at = self.free_lot(presence == WorkplaceImpact::Smoky)?;
        self.map.apply_construction(
            Works::Building { at, used_as: BuildingUse::Workplace(presence) },
            now,
        )
    }

    fn put(&mut self, tool: Tool, at: Tile, lot: Option<Lot>) {
        tool.apply(&mut self.map, at);
        self.map.set_level(at, lot.map_or(0, |lot| lot.level));
    }

    fn lay_lane(&mut self) {
        for tile in self.map.tiles().filter(|tile| distance_from_board(*tile) == self.reach) {
            if !self.map.is_road(tile) {
                self.map.set_cover(tile, Cover::STREET);
            }
        }
    }

    /// Joins a road, or a lot that has a level, to the lane. Returns what the new road displaced.
    fn join(&mut self, tile: Tile) -> Vec<(Tool, Option<Lot>)> {
        let map = &self.map;
        let is_lot =
            map.lot(tile).is_some_and(|lot| lot.level > 0) && map.door_side(tile).is_none();
        let toll = |next: Tile| match (map.cover(next), map.terrain(next)) {
            (Cover::Road(_), _) => 0,
            (Cover::None, Terrain::Water) => 4,
            (Cover::None, _) => 1,
            (Cover::Plant, _) => 60,
            _ => 20,
        };
        let onward = |at: &Tile| {
            // A door cannot open onto a bridge.
            let is_door = is_lot && *at == tile;
            let ways = at.neighbours().into_iter().filter(move |next| {
                distance_from_board(*next) <= 1
                    && !(is_door && map.terrain(*next) == Terrain::Water)
            });
            ways.map(|next| (next, toll(next)))
        };
        let way = match dijkstra(&tile, onward, |at| distance_from_board(*at) == 1) {
            _ if !is_lot && !map.is_road(tile) => Vec::new(),
            Some((way, _)) => way[1..].to_vec(),
            // It is an island, and must move.
            None => return self.replace_tile(tile, Tool::Bulldoze).into_iter().collect(),
        };
        way.into_iter().filter_map(|at| self.replace_tile(at, Tool::Road)).collect()
    }

    /// Uses a tool on a tile, and returns what was there, unless that was a road.
    fn replace_tile(&mut self, tile: Tile, tool: Tool) -> Option<(Tool, Option<Lot>)> {
        let cover = self.map.cover(tile);
        let lot = self.map.lot(tile);
        if !cover.is_road() {
            self.map.clear(tile);
            tool.apply(&mut self.map, tile);
        }
        match cover {
            Cover::Plant => Some((Tool::Plant, None)),
            Cover::Park => Some((Tool::Park, None)),
            _ => lot.map(|it| (Tool::Zone(it.zone), lot)),
        }
    }

    /// The nearest lot beyond the board, laying another lane if there is none. What smokes keeps
    /// out of reach of every home.
    fn free_lot(&mut self, is_smoky: bool) -> Option<Tile> {
        loop {
            let map = &self.map;
            let is_home = |tile| map.lot(tile).is_some_and(|lot| lot.zone == Zone::Homes);
            let free = map.tiles().filter(|tile| {
                (2..=self.reach + 1).contains(&distance_from_board(*tile))
                    && map.cover(*tile) == Cover::None
                    && map.terrain(*tile) != Terrain::Water
                    && map.door_side(*tile).is_some()
                    && !(is_smoky && tile.within(2).any(is_home))
            });
            // Smoke gathers in the south, and everything else in the north.
            let found = free.min_by_key(|tile| {
                (distance_from_board(*tile), if is_smoky { -tile.y } else { tile.y })
            });
            if found.is_some() || self.reach + BETWEEN_LANES >= MARGIN {
                return found;
            }
            self.reach += BETWEEN_LANES;
            self.lay_lane();
        }
    }
}

/// How far a tile is from the board: 0 on it, and 1 on the ring of tiles round it.
fn distance_from_board(tile: Tile) -> i16 {
    let outside = |along: i16| (MARGIN - along).max(along - (MARGIN + Board::SIZE - 1)).max(0);
    outside(tile.x).max(outside(tile.y))
}

/// The board's own land, in wild woods, with its river running on from both ends.
fn terrain(board: &Board) -> Grid<Terrain> {
    let mut land = wild_terrain(Seed(board.seed.into()), SIZE);
    for tile in land.tiles() {
        land[tile] = match (distance_from_board(tile), land[tile]) {
            (0, _) => board.map.terrain(tile.offset([-MARGIN; 2])),
            (_, Terrain::Water) => Terrain::Meadow,
            (_, wild) => wild,
        };
    }
    for (edge, onward) in [(MARGIN, -1), (MARGIN + Board::SIZE - 1, 1)] {
        let mut mouths =
            (MARGIN..MARGIN + Board::SIZE).filter(|x| land[Tile::new(*x, edge)] == Terrain::Water);
        let Some(mut x) = mouths.next() else { continue };
        // It bears away from the avenue.
        let mouth = f32::from(x);
        let away = if x < SIZE / 2 { -1.0 } else { 1.0 };
        for steps in 1..=MARGIN {
            let wander = noise(Key(board.seed.into()).with(edge.into()), steps.into(), 0.0, 7.0);
            let y = edge + onward * steps;
            let next = (mouth + away * f32::from(steps - 1).min(9.0) * wander).round() as i16;
            for x in x.min(next)..=x.max(next) {
                land[Tile::new(x, y)] = Terrain::Water;
            }
            x = next;
        }
    }
    land
}
