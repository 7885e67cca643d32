//! Distances over the road graph, whose nodes are road tiles.

use std::cmp::Reverse;
use std::collections::{BTreeSet, VecDeque};
use std::sync::{Arc, OnceLock};

use kinstead_foundation::BuildingId;

use crate::doors::Door;
use crate::loads::{BusTimes, Paces};
use crate::{BusLines, Grid, Lanes, Map, Tile};

/// The side of a region, in tiles.
const REGION_SIZE: i16 = 8;
const UNREACHED: u16 = u16::MAX;

/// What follows from the roads. It is worked out on first use, and dropped whenever a road changes.
#[derive(Clone, Debug, Default)]
pub(crate) struct RoadCache {
    connectivity: OnceLock<Arc<Connectivity>>,
    pub(crate) lanes: OnceLock<Arc<Grid<Lanes>>>,
    pub(crate) paces: OnceLock<Arc<Paces>>,
    pub(crate) bus_times: OnceLock<Arc<BusTimes>>,
    pub(crate) bus_lines: OnceLock<Arc<BusLines>>,
    /// These are dropped whenever a building or the traffic changes, too.
    pub(crate) doors: OnceLock<Arc<[OnceLock<Door>]>>,
}

#[derive(Debug)]
struct Connectivity {
    /// Which connected piece of road each tile is part of.
    pieces: Grid<u16>,
    /// The piece with the most tiles.
    largest: Option<u16>,
    /// The pieces that reach the edge of the map.
    leaving: BTreeSet<u16>,
    /// For each region, its most central road tile.
    hubs: Grid<Option<Tile>>,
    /// For each region, how much further than the straight way the road is to each other region's hub.
    detours: Grid<OnceLock<Grid<u16>>>,
}

/// Buildings in one region whose doors are on one piece of road. They are about as far as each other
/// from anywhere else.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Locality([i16; 2], u16);

/// How a place is joined to the world outside the valley.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Access {
    /// Nothing and nobody gets there from outside.
    CutOff,
    /// The place is on the town's largest network of roads, which a track over the hills serves.
    /// That will do for moving house and for supplies, but not for commuting or for exports.
    ByTrack,
    /// A road leads to the edge of the map, or to the station.
    Open,
}

impl Map {
    /// How a building is joined to the outside. With no building, the answer is for the town's
    /// largest network of roads, where the homeless are.
    pub fn access(&self, building: Option<BuildingId>) -> Access {
        let connectivity = self.connectivity();
        let piece_of = |building: BuildingId| connectivity.pieces[self[building].doorstep()];
        match building.map(piece_of).or(connectivity.largest) {
            None | Some(UNREACHED) => Access::CutOff,
            Some(piece) if connectivity.leaving.contains(&piece) => Access::Open,
            piece if piece == self.station().map(piece_of) => Access::Open,
            piece if piece == connectivity.largest => Access::ByTrack,
            Some(_) => Access::CutOff,
        }
    }

    pub fn is_cut_off(&self, building: BuildingId) -> bool {
        self.access(Some(building)) == Access::CutOff
    }

    /// Whether a building's goods can leave the valley, by road, rail or water.
    pub fn can_export_from(&self, building: BuildingId) -> bool {
        self.access(Some(building)) == Access::Open
            || self.quay().is_some_and(|quay| self.are_joined(building, quay))
    }

    pub fn locality(&self, building: BuildingId) -> Locality {
        let door = self[building].doorstep();
        Locality([region(door).x, region(door).y], self.connectivity().pieces[door])
    }

    fn connectivity(&self) -> &Connectivity {
        self.road_cache.connectivity.get_or_init(|| Arc::new(Connectivity::of(self)))
    }

    pub(crate) fn hubs(&self) -> &Grid<Option<Tile>> {
        &self.connectivity().hubs
    }

    /// Whether any road leads from one door to another.
    pub fn are_joined(&self, from: BuildingId, to: BuildingId) -> bool {
        let [from, to] =
            [from, to].map(|building| self.connectivity().pieces[self[building].doorstep()]);
        from != UNREACHED && from == to
    }

    /// About how many tiles of road lie between two doors; none if no road joins them.
    pub fn road_distance(&self, from: BuildingId, to: BuildingId) -> Option<u32> {
        self.tiles_between(self[from].doorstep(), self[to].doorstep())
    }

    /// The building that someone is near when they have come a `share` of the way between two, going by
    /// the straight line. It is joined by road to the first, and is one of the two if there is no other.
    pub fn building_on_the_way(&self, [from, to]: [BuildingId; 2], share: f32) -> BuildingId {
        const REACH: i16 = 4;
        let [start, end] = [from, to].map(|it| self[it].tile);
        let along = |from: i16, to: i16| (f32::from(to - from) * share).round() as i16;
        let point = start.offset([along(start.x, end.x), along(start.y, end.y)]);
        let near = point.within(REACH).filter_map(|tile| self.building_at(tile));
        let joined = near.filter(|it| self.are_joined(from, *it)).chain([from, to]);
        joined.min_by_key(|it| self[*it].tile.steps_to(point)).unwrap_or(from)
    }

    /// About how many tiles of road lie between two tiles of road, counting both.
    #[inline]
    pub fn tiles_between(&self, from: Tile, to: Tile) -> Option<u32> {
        self.tiles_along([from, to].map(|it| (it, self.piece_of_road(it))))
    }

    pub(crate) fn piece_of_road(&self, tile: Tile) -> u16 {
        self.connectivity().pieces[tile]
    }

    /// [`tiles_between`](Self::tiles_between), given the piece of road that each is on.
    #[inline]
    pub(crate) fn tiles_along(
        &self,
        [(from, piece), (to, other)]: [(Tile, u16); 2],
    ) -> Option<u32> {
        if piece == UNREACHED || piece != other {
            return None;
        }
        let connectivity = self.connectivity();
        let detours = connectivity.detours[region(from)]
            .get_or_init(|| connectivity.detours_from(region(from), self));
        Some(from.steps_to(to) + u32::from(detours[region(to)]) + 1)
    }

    /// Spreads along the roads from `start` over tiles not yet marked, marking each by `next`.
    pub(crate) fn flood(
        &self,
        marks: &mut Grid<u16>,
        start: Tile,
        mark: u16,
        next: fn(u16) -> u16,
    ) {
        marks[start] = mark;
        let mut frontier = VecDeque::from([start]);
        while let Some(tile) = frontier.pop_front() {
            for beside in tile.neighbours() {
                if self.is_road(beside) && marks[beside] == UNREACHED {
                    marks[beside] = next(marks[tile]);
                    frontier.push_back(beside);
                }
            }
        }
    }

    /// How many steps of road lead to each tile from `start`.
    pub(crate) fn steps_from(&self, start: Tile) -> impl Fn(Tile) -> Option<u32> + use<> {
        let mut steps = Grid::filled(self.size(), UNREACHED);
        self.flood(&mut steps, start, 0, |steps| steps + 1);
        move |tile| (steps[tile] != UNREACHED).then(|| steps[tile].into())
    }
}

impl Connectivity {
    fn of(map: &Map) -> Self {
        let regions = (map.size() + REGION_SIZE - 1) / REGION_SIZE;
        let mut pieces = Grid::from_fn(map.size(), |_| UNREACHED);
        let mut hubs = Grid::from_fn(regions, |_| None::<Tile>);
        let mut sizes = Vec::new();
        let mut leaving = BTreeSet::new();
        for tile in map.tiles().filter(|tile| map.is_road(*tile)) {
            if pieces[tile] == UNREACHED {
                map.flood(&mut pieces, tile, sizes.len() as u16, |piece| piece);
                sizes.push(0);
            }
            sizes[usize::from(pieces[tile])] += 1;
            if !tile.neighbours().into_iter().all(|beside| map.contains(beside)) {
                leaving.insert(pieces[tile]);
            }
            let middle = Tile::new(
                region(tile).x * REGION_SIZE + REGION_SIZE / 2,
                region(tile).y * REGION_SIZE + REGION_SIZE / 2,
            );
            let hub = &mut hubs[region(tile)];
            if hub.is_none_or(|hub| tile.steps_to(middle) < hub.steps_to(middle)) {
                *hub = Some(tile);
            }
        }
        let largest =
            (0..sizes.len() as u16).min_by_key(|piece| Reverse(sizes[usize::from(*piece)]));
        Self {
            pieces,
            largest,
            leaving,
            hubs,
            detours: Grid::from_fn(regions, |_| OnceLock::new()),
        }
    }

    fn detours_from(&self, origin: Tile, map: &Map) -> Grid<u16> {
        let start = self.hubs[origin].map(|hub| (hub, map.steps_from(hub)));
        Grid::from_fn(self.hubs.size(), |region| {
            let detour = start
                .as_ref()
                .zip(self.hubs[region])
                .and_then(|((start, steps), hub)| Some(steps(hub)? - start.steps_to(hub)));
            detour.unwrap_or(0) as u16
        })
    }
}

pub(crate) fn region(tile: Tile) -> Tile {
    Tile::new(tile.x / REGION_SIZE, tile.y / REGION_SIZE)
}
