//! How people get about and how long it takes them, from `data/travel.yaml`.

use kinstead_foundation::data::{DataError, DataFiles, Number, Share};
use kinstead_foundation::{BuildingId, Curve, Key, Minute, Span};
use serde::Deserialize;

use crate::{Amenity, Map, Tile, Use};

// Measured on the street, as the figures in `driving.rs` are.

/// From the door to the pavement, and from the pavement to the door.
const MINUTES_AT_DOORS: f32 = 1.5;
/// From the door to the car and out of the gate, and the same at the other end.
const MINUTES_AT_GATES: f32 = 4.5;
const MINUTES_FROM_A_CAR_PARK: f32 = 2.5;
const MINUTES_AT_EACH_STOP: f32 = 1.0;
/// Buses keep to the main roads, and take this share of a car's time between two stops.
const BUS_PACE: f32 = 0.85;
/// Waiting to cross roads, for each tile walked or cycled.
const MINUTES_AT_KERBS: f32 = 0.05;

/// A car park serves the workplaces within so many steps.
pub(crate) const CAR_PARK_REACH: i16 = 2;

/// The data file explains each figure.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Travel {
    share_who_drive: Share,
    share_on_scooters: Share,
    pub minutes_a_tile_on_foot: Number<1, 10>,
    pub minutes_a_tile_by_bicycle: Number<0, 10>,
    longest_stroll: ByWeather,
    longest_walk: u32,
    longest_ride: ByWeather,
    rush: Curve,
    minutes_to_park: Curve,
    pub minutes_between_buses: Number<4, 120>,
    slowest_bus: Number<1, 10>,
    pub(crate) minutes_by_train: Number<1, 240>,
    pub(crate) days_between_deliveries: Number<1, 30>,
    pub(crate) delivery_hours: [Number<0, 24>; 2],
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct ByWeather {
    fair: u32,
    foul: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Way {
    Walking,
    Cycling,
    Scooter,
    Car,
    Bus,
    Train,
}

/// The state of the roads.
#[derive(Clone, Copy, Debug)]
pub struct Going {
    /// From 0 at night to 1 in the rush hour.
    pub rush: f32,
    pub is_fair: bool,
    /// How many times as long the weather makes driving take.
    pub slowing: f32,
}

impl Way {
    pub fn label(self) -> &'static str {
        ["on foot", "bicycle", "scooter", "car", "bus", "train"][self as usize]
    }
}

impl Going {
    /// What people allow for when they choose a job, and when they set their alarms.
    pub const RUSH_HOUR: Self = Self { rush: 1.0, is_fair: true, slowing: 1.0 };
}

impl Travel {
    pub fn load(files: &DataFiles) -> Result<Self, DataError> {
        files.parse("travel.yaml")
    }

    /// What an adult drives, if anything.
    pub fn motor(&self, person: Key) -> Option<Way> {
        let place = person.and(const { Key::of("motor") }).fraction() / self.share_who_drive.0;
        (place < 1.0).then_some(if place < self.share_on_scooters.0 {
            Way::Scooter
        } else {
            Way::Car
        })
    }

    pub fn rush(&self, now: Minute) -> f32 {
        let at_work = if now.weekday() < 5 { 1.0 } else { 0.4 };
        at_work * self.rush.at(now.within(Span::DAY).0 as f32 / 60.0).clamp(0.0, 1.0)
    }

    /// How someone gets from door to door, and how long it takes. None if no road joins the two.
    pub fn journey(
        &self,
        map: &Map,
        ends: [BuildingId; 2],
        motor: Option<Way>,
        going: Going,
    ) -> Option<(Way, Span)> {
        let tiles = map.road_distance(ends[0], ends[1])?;
        let is_within =
            |limit: ByWeather| tiles <= if going.is_fair { limit.fair } else { limit.foul };
        let unaided = self.unaided(tiles);
        let (way, minutes) = match motor {
            _ if is_within(self.longest_stroll) => unaided,
            Some(motor) if let Some(drive) = self.drive(map, ends, tiles, going) => (motor, drive),
            _ if is_within(self.longest_ride) => unaided,
            _ => self
                .by_bus(map, ends.map(|it| map[it].doorstep()), going)
                .filter(|minutes| *minutes < unaided.1 * self.slowest_bus.0)
                .map_or(unaided, |minutes| (Way::Bus, minutes)),
        };
        Some((way, Span(minutes.round() as i64)))
    }

    /// How long it takes to get out of town by train from a door, if it can be done.
    pub fn by_train(&self, map: &Map, door: BuildingId) -> Option<Span> {
        let (_, minutes) = self.unaided(map.road_distance(door, map.station()?)?);
        Some(Span((minutes + self.minutes_by_train.0).round() as i64))
    }

    /// On foot or by bicycle, over so many tiles.
    pub fn unaided(&self, tiles: u32) -> (Way, f32) {
        let (way, pace) = match tiles <= self.longest_walk {
            true => (Way::Walking, self.minutes_a_tile_on_foot.0),
            false => (Way::Cycling, self.minutes_a_tile_by_bicycle.0),
        };
        (way, MINUTES_AT_DOORS + (pace + MINUTES_AT_KERBS) * tiles as f32)
    }

    /// Whose gate a driver uses for a building, and the minutes that parking there costs. It is a
    /// car park's if one is near and the building's own would take longer.
    pub fn parking(&self, map: &Map, building: BuildingId) -> (BuildingId, f32) {
        let door = map[building].doorstep();
        let own = match map[building].used_as {
            Use::Home(_) => 0.0,
            _ => self.minutes_to_park.at(map.fullness(door)).clamp(0.0, 60.0),
        };
        if own <= MINUTES_FROM_A_CAR_PARK {
            return (building, own);
        }
        let serves = |it: &BuildingId| {
            map[*it].used_as == Use::Amenity(Amenity::CarPark)
                && map.lanes()[map[*it].doorstep()].circuit == map.lanes()[door].circuit
        };
        let near =
            map[building].tile.within(CAR_PARK_REACH).filter_map(|tile| map.building_at(tile));
        near.into_iter().find(serves).map_or((building, own), |it| (it, MINUTES_FROM_A_CAR_PARK))
    }

    /// Minutes for a bus to call at some stops of a line, from the first to the last.
    pub fn along_line(map: &Map, stops: &[Tile], going: Going) -> f32 {
        let hop = |pair: &[Tile]| {
            let tiles = map.tiles_between(pair[0], pair[1])? as f32 - 1.0;
            Some(tiles * map.pace(pair[0], pair[1], going.rush)? * going.slowing * BUS_PACE)
        };
        stops.windows(2).filter_map(hop).map(|minutes| minutes + MINUTES_AT_EACH_STOP).sum()
    }

    fn drive(&self, map: &Map, ends: [BuildingId; 2], tiles: u32, going: Going) -> Option<f32> {
        let [from, to] = ends.map(|it| map[it].doorstep());
        let at_the_wheel = tiles as f32 * map.pace(from, to, going.rush)? * going.slowing;
        let [fetching, parking] = ends.map(|it| self.parking(map, it).1);
        Some(MINUTES_AT_GATES + fetching + at_the_wheel + parking)
    }

    fn by_bus(&self, map: &Map, [from, to]: [Tile; 2], going: Going) -> Option<f32> {
        let (rides, walked) = map.bus_lines().rides(from, to)?;
        let aboard = rides.map(|ride| {
            let stops = &map.bus_lines().lines[ride.line];
            let called_at = &stops[ride.from.min(ride.to)..=ride.from.max(ride.to)];
            self.minutes_between_buses.0 / 2.0 + Self::along_line(map, called_at, going)
        });
        Some(MINUTES_AT_DOORS + walked as f32 * self.minutes_a_tile_on_foot.0 + aboard.sum::<f32>())
    }
}
