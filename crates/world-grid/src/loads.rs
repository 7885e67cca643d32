//! Counting the commuters on each road, and the table of paces between regions that follows.
//!
//! The counts are saved. The table is a pure function of them and of the roads, and each row of it
//! is worked out when it is first needed.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::{Arc, OnceLock};

use kinstead_foundation::{BuildingId, Key, parallel};

use crate::driving::COST_UNITS_PER_MINUTE;
use crate::roads::region;
use crate::{Grid, Map, Ride, Side, Tile};

/// Minutes a tile within one region, or where the table knows no better.
const LOCAL_PACE: f32 = 0.8;
/// One driver in so many thinks again about their route at each count. If all did, they would swap
/// between two bridges for ever.
const REROUTED_ONE_IN: u32 = 3;
/// A thread is worth waking for the drives from so many regions.
const REGIONS_A_RUN: usize = 16;

/// From each region to each other, the minutes that a car takes for a tile of road distance: on
/// empty roads, and in the rush hour.
pub(crate) type Paces = Grid<OnceLock<Grid<[f32; 2]>>>;

/// For each stop of each bus line, the minutes that a car takes from the line's first stop by way of
/// the others: on empty roads, and in the rush hour.
pub(crate) type BusTimes = Vec<Vec<[f32; 2]>>;

/// The quickest drives from one tile in the rush hour.
struct DriveTree {
    /// Every tile reached, nearest first, with the side that it is come onto by.
    order: Vec<(Tile, Side)>,
    /// The cost of getting to each, on empty roads and in the rush hour.
    costs: Grid<DriveCost>,
}

/// The cost of a drive, in hundredths of a minute.
#[derive(Clone, Copy)]
struct DriveCost {
    empty: u32,
    jammed: u32,
}

impl DriveCost {
    const UNREACHED: Self = Self { empty: u32::MAX, jammed: u32::MAX };
}

impl Map {
    /// Minutes at the wheel for each tile between two doorsteps, with `rush` from 0 to 1. They
    /// must be on one circuit.
    #[inline]
    pub(crate) fn pace(&self, from: Tile, to: Tile, rush: f32) -> f32 {
        let table = self
            .road_cache
            .paces
            .get_or_init(|| Grid::from_fn(self.hubs().size(), |_| OnceLock::new()).into());
        let [empty, jammed] =
            table[region(from)].get_or_init(|| self.paces_from(region(from)))[region(to)];
        empty + (jammed - empty) * rush
    }

    /// Minutes at the wheel along a bus line, from one stop to another.
    pub(crate) fn minutes_along(&self, ride: Ride, rush: f32) -> f32 {
        let times = self.road_cache.bus_times.get_or_init(|| {
            Arc::new(self.bus_lines().lines.iter().map(|stops| self.times_along(stops)).collect())
        });
        let [from, to] = [ride.from, ride.to].map(|stop| {
            let [empty, jammed] = times[ride.line][stop];
            empty + (jammed - empty) * rush
        });
        (to - from).abs()
    }

    fn times_along(&self, stops: &[Tile]) -> Vec<[f32; 2]> {
        let mut times = vec![[0.0; 2]];
        for (place, &[from, to]) in stops.array_windows().enumerate() {
            let can_drive = self.lanes()[from].circuit == self.lanes()[to].circuit;
            let tiles = self
                .tiles_between(from, to)
                .filter(|_| can_drive)
                .map_or(0.0, |it| it as f32 - 1.0);
            let hop = |rush: u8| tiles * self.pace(from, to, rush.into());
            times.push([times[place][0] + hop(0), times[place][1] + hop(1)]);
        }
        times
    }

    /// Routes everyone who drives from a home to a workplace, and moves the loads toward that.
    pub fn update_traffic_loads(&mut self, commutes: &[[BuildingId; 2]], chance: Key) {
        let mut doors: Vec<_> =
            commutes.iter().map(|it| it.map(|at| self[at].doorstep())).collect();
        doors.sort_unstable_by_key(|&[home, work]| (region(home), home, work));
        let regions =
            Vec::from_iter(doors.chunk_by(|[home, _], [next, _]| region(*home) == region(*next)));
        let counts =
            parallel::map_runs(&regions, REGIONS_A_RUN, |it| self.count_drivers(it, chance));

        let is_first = self.tiles().all(|tile| self.loads[tile] == 0);
        for tile in self.tiles() {
            let old = u32::from(self.loads[tile]);
            let new = counts.iter().map(|counted| counted[tile]).sum();
            let before = if is_first { new } else { old };
            let load =
                (before * (REROUTED_ONE_IN - 1) + new + u32::from(new > before)) / REROUTED_ONE_IN;
            self.loads[tile] = load.min(u16::MAX.into()) as u16;
        }
        self.road_cache.paces.take();
        self.road_cache.bus_times.take();
        self.road_cache.doors.take();
        self.loads_counted = self.loads_counted.wrapping_add(1);
    }

    /// A number that changes whenever the loads are counted.
    pub fn traffic_revision(&self) -> u32 {
        self.loads_counted
    }

    /// How many pass over each tile, of those who drive between these doors, region by region.
    fn count_drivers(&self, regions: &[&[[Tile; 2]]], chance: Key) -> Grid<u32> {
        let [mut counted, mut bound] = [(); 2].map(|()| Grid::filled(self.size(), 0));
        for neighbours in regions {
            // One door stands for its region, and another the next time.
            let [home, _] = neighbours[(chance.0 % neighbours.len() as u64) as usize];
            let tree = self.drives_from(home);
            neighbours.iter().for_each(|[_, work]| bound[*work] += 1);
            for (tile, from) in tree.order.iter().skip(1).rev().copied() {
                let passing = std::mem::take(&mut bound[tile]);
                counted[tile] += passing;
                bound[tile.toward(from)] += passing;
            }
            neighbours.iter().flatten().for_each(|door| bound[*door] = 0);
        }
        counted
    }

    fn paces_from(&self, origin: Tile) -> Grid<[f32; 2]> {
        let start = self.hubs()[origin].map(|hub| (hub, self.drives_from(hub)));
        Grid::from_fn(self.hubs().size(), |region| {
            let pace = start.as_ref().zip(self.hubs()[region]).and_then(|((start, tree), hub)| {
                let costs =
                    Some(tree.costs[hub]).filter(|it| it.jammed < u32::MAX && region != origin)?;
                let tiles = self.tiles_between(*start, hub)? as f32;
                Some(
                    [costs.empty, costs.jammed]
                        .map(|cost| cost as f32 / COST_UNITS_PER_MINUTE / tiles),
                )
            });
            pace.unwrap_or([LOCAL_PACE; 2])
        })
    }

    fn drives_from(&self, start: Tile) -> DriveTree {
        let lanes = self.lanes();
        let mut tree =
            DriveTree { order: Vec::new(), costs: Grid::filled(self.size(), DriveCost::UNREACHED) };
        tree.costs[start] = DriveCost { empty: 0, jammed: 0 };
        let mut frontier = BinaryHeap::from([Reverse((0, start, Side::North))]);
        while let Some(Reverse((so_far, tile, from))) = frontier.pop() {
            let DriveCost { empty, jammed } = tree.costs[tile];
            if so_far > jammed {
                continue;
            }
            tree.order.push((tile, from));
            for side in lanes[tile].exits() {
                let next = tile.toward(side);
                let from = side.opposite();
                let cost = lanes[next].costs[from as usize];
                let further = jammed + (f32::from(cost) * self.rush_hour_slowdown(next)) as u32;
                if further < tree.costs[next].jammed {
                    tree.costs[next] =
                        DriveCost { empty: empty + u32::from(cost), jammed: further };
                    frontier.push(Reverse((further, next, from)));
                }
            }
        }
        tree
    }
}
