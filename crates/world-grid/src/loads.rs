//! Counting the commuters on each road, and the table of paces between zones that follows.
//!
//! The counts are saved. The table is a pure function of them and of the roads, and each row of it
//! is worked out when it is first needed.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::OnceLock;

use kinstead_foundation::{BuildingId, Key};

use crate::driving::TICKS_PER_MINUTE;
use crate::roads::zone;
use crate::{Grid, Map, Side, Tile};

/// Minutes a tile within one zone, or where the table knows no better.
const LOCAL_PACE: f32 = 0.8;
/// One driver in so many thinks again about their route at each count. If all did, they would swap
/// between two bridges for ever.
const RETHINKING: u32 = 3;

/// From each zone to each other, the minutes that a car takes for a tile of road distance: on
/// empty roads, and in the rush hour.
pub(crate) type Paces = Grid<OnceLock<Grid<[f32; 2]>>>;

/// The quickest drives from one tile in the rush hour.
struct Tree {
    /// Every tile reached, nearest first, with the side that it is come onto by.
    order: Vec<(Tile, Side)>,
    /// The cost of getting to each, on empty roads and in the rush hour.
    costs: Grid<[u32; 2]>,
}

impl Map {
    /// Minutes at the wheel for each tile between two doorsteps, with `rush` from 0 to 1. None if
    /// there is no driving there and back.
    pub(crate) fn pace(&self, from: Tile, to: Tile, rush: f32) -> Option<f32> {
        let lanes = self.lanes();
        if lanes[from].circuit != lanes[to].circuit {
            return None;
        }
        let table = self
            .network
            .paces
            .get_or_init(|| Grid::from_fn(self.hubs().size(), |_| OnceLock::new()).into());
        let [empty, jammed] =
            table[zone(from)].get_or_init(|| self.paces_from(zone(from)))[zone(to)];
        Some(empty + (jammed - empty) * rush)
    }

    /// Routes everyone who drives from a home to a workplace, and moves the loads toward that.
    pub fn count_loads(&mut self, commutes: &[[BuildingId; 2]], chance: Key) {
        let mut doors: Vec<_> =
            commutes.iter().map(|it| it.map(|at| self[at].doorstep())).collect();
        doors.sort_unstable_by_key(|doors| (zone(doors[0]), *doors));
        let blank = || Grid::from_fn(self.size(), |_| 0_u32);
        let (mut counted, mut bound) = (blank(), blank());
        for neighbours in doors.chunk_by(|a, b| zone(a[0]) == zone(b[0])) {
            // One door stands for its zone, and another the next time.
            let tree =
                self.drives_from(neighbours[(chance.0 % neighbours.len() as u64) as usize][0]);
            neighbours.iter().for_each(|[_, work]| bound[*work] += 1);
            for (tile, from) in tree.order.iter().skip(1).rev().copied() {
                let passing = std::mem::take(&mut bound[tile]);
                counted[tile] += passing;
                bound[tile.toward(from)] += passing;
            }
            neighbours.iter().flatten().for_each(|door| bound[*door] = 0);
        }

        let is_first = self.tiles().all(|tile| self.loads[tile] == 0);
        for tile in self.tiles() {
            let (old, new) = (u32::from(self.loads[tile]), counted[tile]);
            let before = if is_first { new } else { old };
            let load = (before * (RETHINKING - 1) + new + u32::from(new > before)) / RETHINKING;
            self.loads[tile] = load.min(u16::MAX.into()) as u16;
        }
        self.network.paces.take();
        self.loads_counted = self.loads_counted.wrapping_add(1);
    }

    /// Changes whenever the loads are counted.
    pub fn loads_counted(&self) -> u32 {
        self.loads_counted
    }

    fn paces_from(&self, origin: Tile) -> Grid<[f32; 2]> {
        let start = self.hubs()[origin].map(|hub| (hub, self.drives_from(hub)));
        Grid::from_fn(self.hubs().size(), |zone| {
            let pace = start.as_ref().zip(self.hubs()[zone]).and_then(|((start, tree), hub)| {
                let costs =
                    Some(tree.costs[hub]).filter(|it| it[1] < u32::MAX && zone != origin)?;
                let tiles = self.tiles_between(*start, hub)? as f32;
                Some(costs.map(|cost| cost as f32 / TICKS_PER_MINUTE / tiles))
            });
            pace.unwrap_or([LOCAL_PACE; 2])
        })
    }

    fn drives_from(&self, start: Tile) -> Tree {
        let lanes = self.lanes();
        let mut tree =
            Tree { order: Vec::new(), costs: Grid::from_fn(self.size(), |_| [u32::MAX; 2]) };
        tree.costs[start] = [0; 2];
        let mut frontier = BinaryHeap::from([Reverse((0, start, Side::North))]);
        while let Some(Reverse((so_far, tile, from))) = frontier.pop() {
            let [empty, jammed] = tree.costs[tile];
            if so_far > jammed {
                continue;
            }
            tree.order.push((tile, from));
            for side in lanes[tile].exits() {
                let (next, from) = (tile.toward(side), side.opposite());
                let cost = lanes[next].costs[from as usize];
                let further = jammed + (f32::from(cost) * self.jam(next)) as u32;
                if further < tree.costs[next][1] {
                    tree.costs[next] = [empty + u32::from(cost), further];
                    frontier.push(Reverse((further, next, from)));
                }
            }
        }
        tree
    }
}
