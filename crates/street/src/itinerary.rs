//! Breaking a trip into stages: to the car, the drive, parking, and on to the door.

use glam::Vec2;
use kinstead_foundation::{BuildingId, Key, Minute};
use kinstead_world_grid::{Map, TravelMode, TravelRules};

use crate::buses::{Buses, StopCall};
use crate::footpath::{Footpath, Kerb};
use crate::path::{centre, toward};
use crate::routing::Gate;
use crate::timetable::first_train_from;
use crate::walker::Walker;
use crate::{MINUTE, MoverPurpose, Steps, TILE, Vehicle, units_a_second};

/// How far in front of the middle of its tile a building's door is.
const DOOR: f32 = 0.18 * TILE;
/// How far the pavement's edges are from the middle of the road. Each walker has their own line
/// between the two.
const PAVEMENT_INNER: f32 = 4.3;
const PAVEMENT_OUTER: f32 = 5.0;
const CYCLE_TRACK: f32 = 3.8;
/// A rough pace, for sharing out a trip's time among its stages.
const STEPS_A_TILE_BY_ROAD: Steps = MINUTE * 9 / 10;

/// A trip that life has scheduled. An end with no building is out of town.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StreetTrip {
    pub errand: MoverPurpose,
    pub way: TravelMode,
    pub from: Option<BuildingId>,
    pub to: Option<BuildingId>,
    pub departs: Minute,
    pub arrives: Minute,
}

#[derive(Clone, Debug)]
pub(crate) enum Stage {
    /// The traveller is out of sight for so long.
    Indoors(Steps),
    Walk(Box<Walker>),
    Drive(Vehicle, [Gate; 2]),
    Ride([StopCall; 2]),
}

/// What is needed to plan a trip.
#[derive(Clone, Copy)]
pub(crate) struct TripPlanner<'a> {
    pub(crate) map: &'a Map,
    pub(crate) travel: &'a TravelRules,
    pub(crate) buses: &'a Buses,
}

/// Where a walk begins or ends: a kerb, and the points that lead from it to where they really are.
struct WalkEnd(Kerb, Vec<Vec2>);

impl StreetTrip {
    /// A key for the trip's small variations. Life counts whole minutes, and this spreads out those
    /// who set off in the same one.
    fn jitter(&self) -> Key {
        Key(self.errand.person().map_or(0, |it| it.0.into())).with(self.departs.0)
    }
}

impl TripPlanner<'_> {
    /// When it begins on the street, and its stages. None if there is no way to make it.
    pub(crate) fn plan(self, passage: &StreetTrip) -> Option<(Steps, Vec<Stage>)> {
        let jitter = passage.jitter();
        let stages = match (passage.way, passage.from, passage.to) {
            (TravelMode::Car | TravelMode::Scooter, ..) => self.by_road(passage)?,
            (TravelMode::Bus, Some(from), Some(to)) => self.by_bus([from, to], jitter)?,
            (_, from, to) => {
                let from = from.or(self.map.station())?;
                let to = to.or(self.map.station())?;
                let (unaided, _) = self.travel.walk_or_cycle(self.map.road_distance(from, to)?);
                let cycles = TravelMode::Cycling
                    == if passage.way == TravelMode::Train { unaided } else { passage.way };
                vec![self.walk([from, to].map(|it| self.door(it)), cycles, jitter)?]
            }
        };
        let in_town: Steps = stages.iter().map(|it| self.duration(it)).sum();
        let [departs, arrives] = [passage.departs, passage.arrives].map(|it| it.0 * MINUTE);
        let begins = match (passage.from, passage.way) {
            (Some(_), _) => departs,
            (None, TravelMode::Train) => {
                first_train_from((arrives - in_town - 7 * MINUTE).max(departs))
            }
            (None, _) => (arrives - in_town).max(departs),
        };
        Some((begins + (jitter.fraction() * MINUTE as f32) as Steps, stages))
    }

    /// Roughly how long a stage takes.
    pub(crate) fn duration(self, stage: &Stage) -> Steps {
        let [from, to] = match stage {
            Stage::Indoors(steps) => return *steps,
            Stage::Walk(walker) => return walker.duration(),
            Stage::Drive(_, gates) => gates.map(|it| it.tile),
            Stage::Ride(calls) => calls.map(|it| self.buses.kerb(it).tile),
        };
        Steps::from(self.map.tiles_between(from, to).unwrap_or(1)) * STEPS_A_TILE_BY_ROAD
    }

    fn by_road(self, passage: &StreetTrip) -> Option<Vec<Stage>> {
        let vehicle = match (passage.errand, passage.way) {
            (MoverPurpose::Delivery(_), _) => Vehicle::Truck,
            (MoverPurpose::Patrol(_), _) => Vehicle::PoliceCar,
            (_, TravelMode::Scooter) => Vehicle::Scooter,
            _ => Vehicle::Car,
        };
        let in_town = Gate::of(self.map, passage.from.or(passage.to)?);
        let end = |building: Option<BuildingId>, is_start: bool| match building {
            None => Some((Gate::out_of_town(self.map, in_town.tile)?, Vec::new())),
            Some(building) if passage.errand.person().is_none() => {
                Some((Gate::of(self.map, building), Vec::new()))
            }
            Some(building) => self.parking(building, is_start, passage.jitter()),
        };
        let (from, before) = end(passage.from, true)?;
        let (to, after) = end(passage.to, false)?;
        Some([before, vec![Stage::Drive(vehicle, [from, to])], after].concat())
    }

    /// The gate that a driver uses for a building, and the stages between it and the door.
    fn parking(
        self,
        building: BuildingId,
        is_start: bool,
        jitter: Key,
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
            vec![self.walk(ends.map(|it| self.door(it)), false, jitter)?]
        };
        if !is_start {
            stages.reverse();
        }
        Some((gate, stages))
    }

    fn by_bus(self, [from, to]: [BuildingId; 2], jitter: Key) -> Option<Vec<Stage>> {
        let (rides, _) =
            self.map.bus_lines().rides(self.map[from].doorstep(), self.map[to].doorstep())?;
        let stop = |call: StopCall| {
            let kerb = self.buses.kerb(call);
            let out = toward(kerb.side);
            let along = 3.0 * jitter.with(1).fraction();
            WalkEnd(kerb, vec![centre(kerb.tile) + out * PAVEMENT_INNER - out.perp() * along])
        };
        let mut stages = Vec::new();
        let mut here = self.door(from);
        for calls in rides.map(|ride| self.buses.calls(ride)) {
            let [boarding, alighting] = calls;
            stages.push(self.walk([here, stop(boarding)], false, jitter)?);
            stages.push(Stage::Ride(calls));
            here = stop(alighting);
        }
        stages.push(self.walk([here, self.door(to)], false, jitter)?);
        Some(stages)
    }

    fn door(self, building: BuildingId) -> WalkEnd {
        let door = centre(self.map[building].tile) + toward(self.map[building].facing) * DOOR;
        WalkEnd(Kerb::outside(self.map, building), vec![door])
    }

    fn walk(self, [from, to]: [WalkEnd; 2], cycles: bool, jitter: Key) -> Option<Stage> {
        let own_line =
            PAVEMENT_INNER + (PAVEMENT_OUTER - PAVEMENT_INNER) * jitter.with(2).fraction();
        let (vehicle, offset) =
            if cycles { (Vehicle::Bicycle, CYCLE_TRACK) } else { (Vehicle::Feet, own_line) };
        let way = Footpath::find(self.map, [from.0, to.0], offset, [&from.1, &to.1])?;
        let pace = self.pace(cycles) * (0.94 + 0.12 * jitter.with(3).fraction());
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
