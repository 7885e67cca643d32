//! How people get about and how long it takes them, from `data/travel.yaml`.

use kinstead_foundation::data::{DataError, DataFiles, Number, Share};
use kinstead_foundation::{BuildingId, Curve, Minute, Span};
use serde::Deserialize;
use strum::IntoStaticStr;

use crate::doors::Door;
use crate::{Map, Ride, Tile};

// Measured on the street, as the figures in `driving.rs` are.

/// The time from the door to the pavement, plus that from the pavement to the door.
const MINUTES_AT_DOORS: f32 = 1.5;
/// The time from the door to the car and out of the gate, plus the same at the other end.
const MINUTES_AT_GATES: f32 = 4.5;
const MINUTES_FROM_A_CAR_PARK: f32 = 2.5;
const MINUTES_AT_EACH_STOP: f32 = 1.0;
/// Buses keep to the main roads, and take this share of a car's time between two stops.
const BUS_PACE: f32 = 0.85;
/// The time spent waiting to cross roads, for each tile walked or cycled.
const MINUTES_AT_KERBS: f32 = 0.05;

/// A car park serves the workplaces within so many steps.
pub(crate) const CAR_PARK_REACH: i16 = 2;

/// The figures of `data/travel.yaml`, which explains each.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TravelRules {
    share_who_drive: Share,
    share_on_scooters: Share,
    pub minutes_a_tile_on_foot: Number<1, 10>,
    pub minutes_a_tile_by_bicycle: Number<0, 10>,
    longest_stroll: ByWeather,
    longest_walk: u32,
    longest_ride: ByWeather,
    rush: Curve,
    rush_at_weekends: Share,
    minutes_to_park: Curve,
    pub minutes_between_buses: Number<4, 120>,
    slowest_bus: Number<1, 10>,
    pub(crate) minutes_by_train: Number<1, 240>,
    pub(crate) days_between_deliveries: Number<1, 30>,
    pub(crate) delivery_hours: [Number<0, 24>; 2],
    pub(crate) reach_of_the_quay: Number<0, 1000>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct ByWeather {
    fair: u32,
    foul: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum TravelMode {
    #[strum(to_string = "on foot")]
    Walking,
    #[strum(to_string = "bicycle")]
    Cycling,
    Scooter,
    Car,
    Bus,
    Train,
}

/// The state of the roads.
#[derive(Clone, Copy, Debug)]
pub struct RoadConditions {
    /// How busy the roads are, from 0 at night to 1 in the rush hour.
    pub rush: f32,
    pub is_fair: bool,
    /// How many times as long the weather makes driving take.
    pub slowing: f32,
}

impl TravelMode {
    pub fn label(self) -> &'static str {
        self.into()
    }
}

impl RoadConditions {
    /// What people allow for when they choose a job, and when they set their alarms.
    pub const RUSH_HOUR: Self = Self { rush: 1.0, is_fair: true, slowing: 1.0 };
}

impl TravelRules {
    pub fn load(files: &DataFiles) -> Result<Self, DataError> {
        files.parse("travel.yaml")
    }

    /// What an adult brings to town, given how well off they are for their age, from 0 to 1.
    pub fn vehicle_brought(&self, means: f32) -> Option<TravelMode> {
        let place = 1.0 - (1.0 - means) / self.share_who_drive.0;
        (place > 0.0).then_some(if place < self.share_on_scooters.0 {
            TravelMode::Scooter
        } else {
            TravelMode::Car
        })
    }

    pub fn rush(&self, now: Minute) -> f32 {
        let at_work = if now.weekday() < 5 { 1.0 } else { self.rush_at_weekends.0 };
        at_work * self.rush.at(now.within(Span::DAY).0 as f32 / 60.0).clamp(0.0, 1.0)
    }

    /// How someone gets from door to door, and how long it takes. None if no road joins the two.
    pub fn journey(
        &self,
        map: &Map,
        ends: [BuildingId; 2],
        motor: Option<TravelMode>,
        going: RoadConditions,
    ) -> Option<(TravelMode, Span)> {
        let doors = ends.map(|it| map.door(it));
        let tiles = map.tiles_along(doors.map(|it| (it.step, it.piece)))?;
        let is_within =
            |limit: ByWeather| tiles <= if going.is_fair { limit.fair } else { limit.foul };
        let unaided = self.walk_or_cycle(tiles);
        let (way, minutes) = match motor {
            _ if is_within(self.longest_stroll) => unaided,
            Some(motor) if let Some(drive) = self.drive(map, doors, tiles, going) => (motor, drive),
            _ if is_within(self.longest_ride) => unaided,
            _ => self
                .by_bus(map, doors.map(|it| it.step), going)
                .filter(|minutes| *minutes < unaided.1 * self.slowest_bus.0)
                .map_or(unaided, |minutes| (TravelMode::Bus, minutes)),
        };
        Some((way, Span((minutes + 0.5) as i64)))
    }

    /// How long it takes to get out of town by train from a door, if it can be done.
    pub fn by_train(&self, map: &Map, door: BuildingId) -> Option<Span> {
        let (_, minutes) = self.walk_or_cycle(map.road_distance(door, map.station()?)?);
        Some(Span((minutes + self.minutes_by_train.0).round() as i64))
    }

    /// Whether someone walks or cycles over so many tiles, and the minutes that it takes.
    pub fn walk_or_cycle(&self, tiles: u32) -> (TravelMode, f32) {
        let (way, pace) = if tiles <= self.longest_walk {
            (TravelMode::Walking, self.minutes_a_tile_on_foot.0)
        } else {
            (TravelMode::Cycling, self.minutes_a_tile_by_bicycle.0)
        };
        (way, MINUTES_AT_DOORS + (pace + MINUTES_AT_KERBS) * tiles as f32)
    }

    /// Whose gate a driver uses for a building, and the minutes that parking there costs. It is a
    /// car park's if one is near and the building's own would take longer.
    pub fn parking(&self, map: &Map, building: BuildingId) -> (BuildingId, f32) {
        let (minutes, uses_a_car_park) = self.parking_at(map.door(building));
        let car_park = uses_a_car_park.then(|| map.car_park_for(building)).flatten();
        (car_park.unwrap_or(building), minutes)
    }

    /// Minutes aboard a bus, with its calls on the way.
    pub fn bus_minutes(map: &Map, ride: Ride, going: RoadConditions) -> f32 {
        map.minutes_along(ride, going.rush) * going.slowing * BUS_PACE
            + ride.from.abs_diff(ride.to) as f32 * MINUTES_AT_EACH_STOP
    }

    fn drive(
        &self,
        map: &Map,
        doors: [&Door; 2],
        tiles: u32,
        going: RoadConditions,
    ) -> Option<f32> {
        let [from, to] = doors;
        let pace =
            (from.circuit == to.circuit).then(|| map.pace(from.step, to.step, going.rush))?;
        let [fetching, parking] = doors.map(|it| self.parking_at(it).0);
        Some(MINUTES_AT_GATES + fetching + tiles as f32 * pace * going.slowing + parking)
    }

    /// The minutes that parking costs, and whether it is done in a car park.
    fn parking_at(&self, door: &Door) -> (f32, bool) {
        if door.is_a_home {
            return (0.0, false);
        }
        let own = self.minutes_to_park.at(door.congestion).clamp(0.0, 60.0);
        let uses_a_car_park = door.has_a_car_park & (own > MINUTES_FROM_A_CAR_PARK);
        (if uses_a_car_park { MINUTES_FROM_A_CAR_PARK } else { own }, uses_a_car_park)
    }

    fn by_bus(&self, map: &Map, [from, to]: [Tile; 2], going: RoadConditions) -> Option<f32> {
        let (rides, walked) = map.bus_lines().rides(from, to)?;
        let aboard =
            rides.map(|it| self.minutes_between_buses.0 / 2.0 + Self::bus_minutes(map, it, going));
        Some(MINUTES_AT_DOORS + walked as f32 * self.minutes_a_tile_on_foot.0 + aboard.sum::<f32>())
    }
}
