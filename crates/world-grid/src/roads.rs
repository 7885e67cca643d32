//! Distances over the road graph, whose nodes are road tiles.

use std::cmp::Reverse;
use std::collections::{BTreeSet, VecDeque};
use std::sync::{Arc, OnceLock};

use kinstead_foundation::BuildingId;

use crate::loads::Paces;
use crate::{BusLines, Grid, Lanes, Map, Tile};

/// The side of a zone, in tiles.
const ZONE: i16 = 8;
const UNREACHED: u16 = u16::MAX;

/// What follows from the roads. It is worked out on first use, and dropped whenever a road changes.
#[derive(Clone, Debug, Default)]
pub(crate) struct Network {
    survey: OnceLock<Arc<Survey>>,
    pub(crate) lanes: OnceLock<Arc<Grid<Lanes>>>,
    pub(crate) paces: OnceLock<Arc<Paces>>,
    pub(crate) bus_lines: OnceLock<Arc<BusLines>>,
}

#[derive(Debug)]
struct Survey {
    /// Which connected piece of road each tile is part of.
    pieces: Grid<u16>,
    /// The piece with the most tiles, and those that reach the edge of the map.
    largest: Option<u16>,
    leaving: BTreeSet<u16>,
    /// For each zone, its most central road tile.
    hubs: Grid<Option<Tile>>,
    /// For each zone, how much further than the straight way the road is to each other zone's hub.
    detours: Grid<OnceLock<Grid<u16>>>,
}

/// Buildings in one zone whose doors are on one piece of road. They are about as far as each other
/// from anywhere else.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Locality([i16; 2], u16);

/// How a place is joined to the world outside the valley.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Access {
    /// Nothing and nobody gets there from outside.
    CutOff,
    /// On the town's largest network of roads, which a track over the hills serves. That will do
    /// for moving house and for supplies, but not for commuting or for exports.
    ByTrack,
    /// A road leads to the edge of the map, or to the station.
    Open,
}

impl Map {
    /// With no building, it is that of the town's largest network of roads, where the homeless are.
    pub fn access(&self, building: Option<BuildingId>) -> Access {
        let survey = self.survey();
        let piece_of = |building: BuildingId| survey.pieces[self[building].doorstep()];
        match building.map(piece_of).or(survey.largest) {
            None | Some(UNREACHED) => Access::CutOff,
            Some(piece) if survey.leaving.contains(&piece) => Access::Open,
            piece if piece == self.station().map(piece_of) => Access::Open,
            piece if piece == survey.largest => Access::ByTrack,
            Some(_) => Access::CutOff,
        }
    }

    pub fn is_cut_off(&self, building: BuildingId) -> bool {
        self.access(Some(building)) == Access::CutOff
    }

    /// By road, rail or water.
    pub fn can_export_from(&self, building: BuildingId) -> bool {
        self.access(Some(building)) == Access::Open
            || self.quay().is_some_and(|quay| self.are_joined(building, quay))
    }

    pub fn locality(&self, building: BuildingId) -> Locality {
        let door = self[building].doorstep();
        Locality([zone(door).x, zone(door).y], self.survey().pieces[door])
    }

    fn survey(&self) -> &Survey {
        self.network.survey.get_or_init(|| Arc::new(Survey::of(self)))
    }

    pub(crate) fn hubs(&self) -> &Grid<Option<Tile>> {
        &self.survey().hubs
    }

    /// Whether any road leads from one door to another.
    pub fn are_joined(&self, from: BuildingId, to: BuildingId) -> bool {
        let [from, to] = [from, to].map(|building| self.survey().pieces[self[building].doorstep()]);
        from != UNREACHED && from == to
    }

    /// About how many tiles of road lie between two doors; none if no road joins them.
    pub fn road_distance(&self, from: BuildingId, to: BuildingId) -> Option<u32> {
        self.tiles_between(self[from].doorstep(), self[to].doorstep())
    }

    /// The same between two tiles of road, counting both.
    pub fn tiles_between(&self, from: Tile, to: Tile) -> Option<u32> {
        let survey = self.survey();
        if survey.pieces[from] == UNREACHED || survey.pieces[from] != survey.pieces[to] {
            return None;
        }
        let detours =
            survey.detours[zone(from)].get_or_init(|| survey.detours_from(zone(from), self));
        Some(from.steps_to(to) + u32::from(detours[zone(to)]) + 1)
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
        let mut steps = Grid::from_fn(self.size(), |_| UNREACHED);
        self.flood(&mut steps, start, 0, |steps| steps + 1);
        move |tile| (steps[tile] != UNREACHED).then(|| steps[tile].into())
    }
}

impl Survey {
    fn of(map: &Map) -> Self {
        let zones = (map.size() + ZONE - 1) / ZONE;
        let mut pieces = Grid::from_fn(map.size(), |_| UNREACHED);
        let mut hubs = Grid::from_fn(zones, |_| None::<Tile>);
        let (mut sizes, mut leaving) = (Vec::new(), BTreeSet::new());
        for tile in map.tiles().filter(|tile| map.is_road(*tile)) {
            if pieces[tile] == UNREACHED {
                map.flood(&mut pieces, tile, sizes.len() as u16, |piece| piece);
                sizes.push(0);
            }
            sizes[usize::from(pieces[tile])] += 1;
            if !tile.neighbours().into_iter().all(|beside| map.contains(beside)) {
                leaving.insert(pieces[tile]);
            }
            let middle = Tile::new(zone(tile).x * ZONE + ZONE / 2, zone(tile).y * ZONE + ZONE / 2);
            let hub = &mut hubs[zone(tile)];
            if hub.is_none_or(|hub| tile.steps_to(middle) < hub.steps_to(middle)) {
                *hub = Some(tile);
            }
        }
        let largest =
            (0..sizes.len() as u16).min_by_key(|piece| Reverse(sizes[usize::from(*piece)]));
        Self { pieces, largest, leaving, hubs, detours: Grid::from_fn(zones, |_| OnceLock::new()) }
    }

    fn detours_from(&self, origin: Tile, map: &Map) -> Grid<u16> {
        let start = self.hubs[origin].map(|hub| (hub, map.steps_from(hub)));
        Grid::from_fn(self.hubs.size(), |zone| {
            let detour = start
                .as_ref()
                .zip(self.hubs[zone])
                .and_then(|((start, steps), hub)| Some(steps(hub)? - start.steps_to(hub)));
            detour.unwrap_or(0) as u16
        })
    }
}

pub(crate) fn zone(tile: Tile) -> Tile {
    Tile::new(tile.x / ZONE, tile.y / ZONE)
}
