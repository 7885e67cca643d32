//! Breaking a trip into stages: to the car, the drive, parking, and on to the door.

use glam::Vec2;
use kinstead_foundation::{BuildingId, Key, Minute};
use kinstead_world_grid::{Map, Travel, Way};

use crate::buses::{Buses, Call};
use crate::footpath::{Footpath, Kerb};
use crate::path::{centre, toward};
use crate::routing::Gate;
use crate::timetable::first_train_from;
use crate::walker::Walker;
use crate::{Errand, MINUTE, Steps, TILE, Vehicle, units_a_second};

/// How far in front of the middle of its tile a building's door is.
const DOOR: f32 = 0.18 * TILE;
/// From the middle of the road. Each walker has their own line between the two.
const PAVEMENT: [f32; 2] = [4.3, 5.0];
const CYCLE_TRACK: f32 = 3.8;
/// For sharing out a trip's time among its stages.
const STEPS_A_TILE_BY_ROAD: Steps = MINUTE * 9 / 10;

/// A trip that life has scheduled. An end with no building is out of town.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Passage {
    pub errand: Errand,
    pub way: Way,
    pub from: Option<BuildingId>,
    pub to: Option<BuildingId>,
    pub departs: Minute,
    pub arrives: Minute,
}

#[derive(Clone, Debug)]
pub(crate) enum Stage {
    /// Out of sight for so long.
    Indoors(Steps),
    Walk(Box<Walker>),
    Drive(Vehicle, [Gate; 2]),
    Ride([Call; 2]),
}

/// What is needed to plan a trip.
#[derive(Clone, Copy)]
pub(crate) struct Planner<'a> {
    pub(crate) map: &'a Map,
    pub(crate) travel: &'a Travel,
    pub(crate) buses: &'a Buses,
}

/// Where a walk begins or ends: a kerb, and the points that lead from it to where they really are.
struct Place(Kerb, Vec<Vec2>);

impl Passage {
    /// Life counts whole minutes, and this spreads out those who set off in the same one.
    fn whim(&self) -> Key {
        Key(self.errand.person().map_or(0, |it| it.0.into())).with(self.departs.0)
    }
}

impl Planner<'_> {
    /// When it begins on the street, and its stages. None if there is no way to make it.
    pub(crate) fn plan(self, passage: &Passage) -> Option<(Steps, Vec<Stage>)> {
        let whim = passage.whim();
        let stages = match (passage.way, passage.from, passage.to) {
            (Way::Car | Way::Scooter, ..) => self.by_road(passage)?,
            (Way::Bus, Some(from), Some(to)) => self.by_bus([from, to], whim)?,
            (_, from, to) => {
                let ends = [from.or(self.map.station())?, to.or(self.map.station())?];
                let (unaided, _) = self.travel.unaided(self.map.road_distance(ends[0], ends[1])?);
                let cycles =
                    Way::Cycling == if passage.way == Way::Train { unaided } else { passage.way };
                vec![self.walk(ends.map(|it| self.door(it)), cycles, whim)?]
            }
        };
        let in_town: Steps = stages.iter().map(|it| self.duration(it)).sum();
        let [departs, arrives] = [passage.departs, passage.arrives].map(|it| it.0 * MINUTE);
        let begins = match (passage.from, passage.way) {
            (Some(_), _) => departs,
            (None, Way::Train) => first_train_from((arrives - in_town - 7 * MINUTE).max(departs)),
            (None, _) => (arrives - in_town).max(departs),
        };
        Some((begins + (whim.fraction() * MINUTE as f32) as Steps, stages))
    }

    /// Roughly.
    pub(crate) fn duration(self, stage: &Stage) -> Steps {
        let tiles = match stage {
            Stage::Indoors(steps) => return *steps,
            Stage::Walk(walker) => return walker.duration(),
            Stage::Drive(_, gates) => gates.map(|it| it.tile),
            Stage::Ride(calls) => calls.map(|it| self.buses.kerb(it).tile),
        };
        Steps::from(self.map.tiles_between(tiles[0], tiles[1]).unwrap_or(1)) * STEPS_A_TILE_BY_ROAD
    }

    fn by_road(self, passage: &Passage) -> Option<Vec<Stage>> {
        let vehicle = match (passage.errand, passage.way) {
            (Errand::Delivery(_), _) => Vehicle::Truck,
            (Errand::Patrol(_), _) => Vehicle::PoliceCar,
            (_, Way::Scooter) => Vehicle::Scooter,
            _ => Vehicle::Car,
        };
        let in_town = Gate::of(self.map, passage.from.or(passage.to)?);
        let end = |building: Option<BuildingId>, is_start: bool| match building {
            None => Some((Gate::out_of_town(self.map, in_town.tile)?, Vec::new())),
            Some(building) if passage.errand.person().is_none() => {
                Some((Gate::of(self.map, building), Vec::new()))
            }
            Some(building) => self.parking(building, is_start, passage.whim()),
        };
        let ((from, before), (to, after)) = (end(passage.from, true)?, end(passage.to, false)?);
        Some([before, vec![Stage::Drive(vehicle, [from, to])], after].concat())
    }

    /// The gate that a driver uses for a building, and the stages between it and the door.
    fn parking(
        self,
        building: BuildingId,
        is_start: bool,
        whim: Key,
    ) -> Option<(Gate, Vec<Stage>)> {
        let (parked_at, minutes) = self.travel.parking(self.map, building);
        let gate = Gate::of(self.map, parked_at);
        let out = toward(gate.port.side());
        let behind_the_gate = centre(gate.tile) + gate.port.place(out) + out * 1.2;
        let mut stages = if parked_at == building {
            let door = self.door(building).1[0];
            let mut points =
                vec![door, door - out * (door - behind_the_gate).dot(out), behind_the_gate];
            if !is_start {
                points.reverse();
            }
            let walker =
                Walker::new(Footpath::off_the_road(points), Vehicle::Feet, self.pace(false));
            vec![Stage::Walk(Box::new(walker)), Stage::Indoors((minutes * MINUTE as f32) as Steps)]
        } else {
            let ends = if is_start { [building, parked_at] } else { [parked_at, building] };
            vec![self.walk(ends.map(|it| self.door(it)), false, whim)?]
        };
        if !is_start {
            stages.reverse();
        }
        Some((gate, stages))
    }

    fn by_bus(self, [from, to]: [BuildingId; 2], whim: Key) -> Option<Vec<Stage>> {
        let (rides, _) =
            self.map.bus_lines().rides(self.map[from].doorstep(), self.map[to].doorstep())?;
        let stop = |call: Call| {
            let kerb = self.buses.kerb(call);
            let (out, along) = (toward(kerb.side), 3.0 * whim.with(1).fraction());
            Place(kerb, vec![centre(kerb.tile) + out * PAVEMENT[0] - out.perp() * along])
        };
        let (mut stages, mut here) = (Vec::new(), self.door(from));
        for calls in rides.map(|ride| self.buses.calls(ride)) {
            stages.extend([self.walk([here, stop(calls[0])], false, whim)?, Stage::Ride(calls)]);
            here = stop(calls[1]);
        }
        stages.push(self.walk([here, self.door(to)], false, whim)?);
        Some(stages)
    }

    fn door(self, building: BuildingId) -> Place {
        let door = centre(self.map[building].tile) + toward(self.map[building].facing) * DOOR;
        Place(Kerb::outside(self.map, building), vec![door])
    }

    fn walk(self, [from, to]: [Place; 2], cycles: bool, whim: Key) -> Option<Stage> {
        let own_line = PAVEMENT[0] + (PAVEMENT[1] - PAVEMENT[0]) * whim.with(2).fraction();
        let (vehicle, offset) =
            if cycles { (Vehicle::Bicycle, CYCLE_TRACK) } else { (Vehicle::Feet, own_line) };
        let way = Footpath::find(self.map, [from.0, to.0], offset, [&from.1, &to.1])?;
        let pace = self.pace(cycles) * (0.94 + 0.12 * whim.with(3).fraction());
        Some(Stage::Walk(Box::new(Walker::new(way, vehicle, pace))))
    }

    fn pace(self, cycles: bool) -> f32 {
        let minutes = if cycles {
            self.travel.minutes_a_tile_by_bicycle.0
        } else {
            self.travel.minutes_a_tile_on_foot.0
        };
        units_a_second(1.0 / minutes.max(0.3))
    }
}
