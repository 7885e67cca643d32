//! Distances over the road graph, whose nodes are road tiles.

use std::collections::VecDeque;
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
    /// For each zone, its most central road tile.
    hubs: Grid<Option<Tile>>,
    /// For each zone, how much further than the straight way the road is to each other zone's hub.
    detours: Grid<OnceLock<Grid<u16>>>,
}

/// Buildings in one zone whose doors are on one piece of road. They are about as far as each other
/// from anywhere else.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Locality([i16; 2], u16);

impl Map {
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
        let mut found = 0;
        for tile in map.tiles().filter(|tile| map.is_road(*tile)) {
            if pieces[tile] == UNREACHED {
                map.flood(&mut pieces, tile, found, |piece| piece);
                found += 1;
            }
            let middle = Tile::new(zone(tile).x * ZONE + ZONE / 2, zone(tile).y * ZONE + ZONE / 2);
            let hub = &mut hubs[zone(tile)];
            if hub.is_none_or(|hub| tile.steps_to(middle) < hub.steps_to(middle)) {
                *hub = Some(tile);
            }
        }
        Self { pieces, hubs, detours: Grid::from_fn(zones, |_| OnceLock::new()) }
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
