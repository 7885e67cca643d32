//! Bus lines, which follow from where the stops are.

use std::collections::VecDeque;

use crate::{Fixture, Grid, Map, Tile};

const MOST_STOPS: usize = 14;
/// A line ends rather than go further than this to its next stop.
const LONGEST_GAP: u32 = 14;
/// A stop round a corner counts as this much further than one straight on.
const CORNER_PENALTY: u32 = 7;
/// How far people walk to a stop, or from one line to another, in tiles.
const LONGEST_WALK: u8 = 8;

#[derive(Clone, Debug, Default)]
pub struct BusLines {
    /// The stops of each line. Buses run to the end of a line and back.
    pub lines: Vec<Vec<Tile>>,
    /// For each tile of road, the nearest stop and the steps to it.
    nearest: Grid<Option<(LineStop, u8)>>,
    /// From each line to each other, where to get off and where to get on.
    changes: Vec<Option<[LineStop; 2]>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct LineStop {
    line: usize,
    place: usize,
}

/// A ride from one stop of a line to another, which are given by their indices in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ride {
    pub line: usize,
    pub from: usize,
    pub to: usize,
}

impl Map {
    pub fn bus_lines(&self) -> &BusLines {
        self.road_cache.bus_lines.get_or_init(|| BusLines::of(self).into())
    }
}

impl BusLines {
    /// One ride or two that lead from near one doorstep to near another, and the tiles to walk.
    pub fn rides(&self, from: Tile, to: Tile) -> Option<(impl Iterator<Item = Ride> + use<>, u32)> {
        let (first, there) = (*self.nearest.get(from)?)?;
        let (last, on) = self.nearest[to]?;
        let [off, onto] = match first.line == last.line {
            true => [last; 2],
            false => self.changes[first.line * self.lines.len() + last.line]?,
        };
        let across = self.tile(off).steps_to(self.tile(onto));
        let rides = [[first, off], [onto, last]].into_iter().filter(|[a, b]| a != b);
        rides.clone().next()?;
        let rides = rides.map(|[a, b]| Ride { line: a.line, from: a.place, to: b.place });
        Some((rides, u32::from(there + on) + across))
    }

    pub fn line_at(&self, stop: Tile) -> Option<usize> {
        (*self.nearest.get(stop)?).filter(|(_, steps)| *steps == 0).map(|(stop, _)| stop.line)
    }

    fn of(map: &Map) -> Self {
        let stops = map.tiles().filter(|tile| map.fixture(*tile) == Some(Fixture::BusStop));
        let mut all = Self { lines: form_lines(map, stops.collect()), ..Self::default() };
        if !all.lines.is_empty() {
            all.nearest = all.walks(map);
            let lines = 0..all.lines.len();
            let pairs = lines.clone().flat_map(|a| lines.clone().map(move |b| [a, b]));
            all.changes = pairs.map(|pair| all.change(map, pair)).collect();
        }
        all
    }

    fn tile(&self, stop: LineStop) -> Tile {
        self.lines[stop.line][stop.place]
    }

    fn stops(&self, line: usize) -> impl Iterator<Item = LineStop> + use<> {
        (0..self.lines[line].len()).map(move |place| LineStop { line, place })
    }

    fn walks(&self, map: &Map) -> Grid<Option<(LineStop, u8)>> {
        let mut nearest = Grid::from_fn(map.size(), |_| None);
        let stops = (0..self.lines.len()).flat_map(|line| self.stops(line));
        let mut frontier: VecDeque<_> = stops.map(|stop| (self.tile(stop), stop, 0)).collect();
        while let Some((tile, stop, steps)) = frontier.pop_front() {
            if nearest[tile].is_none() && steps <= LONGEST_WALK {
                nearest[tile] = Some((stop, steps));
                frontier.extend(map.arms(tile).map(|side| (tile.toward(side), stop, steps + 1)));
            }
        }
        nearest
    }

    fn change(&self, map: &Map, [from, to]: [usize; 2]) -> Option<[LineStop; 2]> {
        let pairs = self.stops(from).flat_map(|a| self.stops(to).map(move |b| [a, b]));
        let [a, b] = pairs.min_by_key(|[a, b]| self.tile(*a).steps_to(self.tile(*b)))?;
        (map.tiles_between(self.tile(a), self.tile(b))? <= LONGEST_WALK.into()).then_some([a, b])
    }
}

/// Each line starts at the remotest stop that has none, and goes on to the nearest, straight ahead
/// if it can. A stop that is left over joins the nearest end of a line.
fn form_lines(map: &Map, mut stops: Vec<Tile>) -> Vec<Vec<Tile>> {
    let lanes = map.lanes();
    let middle = map.middle();
    let apart = |a: Tile, b: Tile| {
        let corner = CORNER_PENALTY * u32::from(a.x != b.x && a.y != b.y);
        (lanes[a].circuit == lanes[b].circuit).then(|| a.steps_to(b) + corner)
    };
    stops.sort_by_key(|stop| stop.steps_to(middle));
    let mut lines: Vec<Vec<Tile>> = Vec::new();
    while let Some(first) = stops.pop() {
        let mut line = vec![first];
        while let Some((gap, at)) =
            (0..stops.len()).filter_map(|at| Some((apart(*line.last()?, stops[at])?, at))).min()
            && line.len() < MOST_STOPS
            && (gap <= LONGEST_GAP + CORNER_PENALTY || line.len() == 1)
        {
            line.push(stops.remove(at));
        }
        let ends = lines.iter().enumerate().flat_map(|(at, it)| [(at, 0), (at, it.len() - 1)]);
        let nearest = ends.filter_map(|(at, end)| Some((apart(first, lines[at][end])?, at, end)));
        match (line.len(), nearest.min()) {
            (1, Some((_, at, end))) => lines[at].insert(end + usize::from(end > 0), first),
            (1, None) => {}
            _ => lines.push(line),
        }
    }
    lines
}
