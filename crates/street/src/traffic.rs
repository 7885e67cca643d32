//! Everyone who is on the street now.

use std::collections::BTreeMap;

use glam::Vec2;
use kinstead_foundation::{BuildingId, Key, Minute, PersonId};
use kinstead_world_grid::Map;

use crate::STEPS_PER_MINUTE;
use crate::path::{Path, centre};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Vehicle {
    Feet,
    Bicycle,
    Car,
}

/// A trip that life has scheduled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Passage {
    pub person: PersonId,
    pub vehicle: Vehicle,
    pub from: BuildingId,
    pub to: BuildingId,
    pub departs: Minute,
    pub arrives: Minute,
}

/// Someone on the street at one instant.
#[derive(Clone, Copy, Debug)]
pub struct Mover {
    pub person: PersonId,
    pub vehicle: Vehicle,
    pub position: Vec2,
    /// Of unit length.
    pub heading: Vec2,
    /// How far they have come, which drives the swing of their legs.
    pub travelled: f32,
}

/// The trips under way, each with its path.
#[derive(Clone, Debug, Default)]
pub struct Street {
    trips: BTreeMap<PersonId, (Passage, Path)>,
    map_revision: u32,
    /// Steps since minute 0.
    step: i64,
}

impl Street {
    /// Takes up life's `passages` at the start of minute `now`, routing only those that are new.
    pub fn follow(&mut self, map: &Map, now: Minute, passages: impl Iterator<Item = Passage>) {
        let mut known = std::mem::take(&mut self.trips);
        if std::mem::replace(&mut self.map_revision, map.revision()) != map.revision() {
            known.clear();
        }
        self.step = steps(now);
        for passage in passages {
            let trip = known.remove(&passage.person).filter(|(old, _)| *old == passage);
            let trip = trip.or_else(|| Some((passage, plot(map, passage)?)));
            self.trips.extend(trip.map(|trip| (passage.person, trip)));
        }
    }

    /// Advances by 1/30 s, and says whether that completes a game minute.
    pub fn step(&mut self) -> bool {
        self.step += 1;
        self.steps_into_minute() == 0
    }

    pub fn steps_into_minute(&self) -> u32 {
        self.step.rem_euclid(STEPS_PER_MINUTE.into()) as u32
    }

    /// Everyone as they stand `between` this step and the next, from 0 to 1.
    pub fn movers(&self, between: f32) -> impl Iterator<Item = Mover> {
        self.trips.values().filter_map(move |(passage, path)| {
            // Life counts whole minutes; this spreads out those who set off in the same one.
            let dawdle = Key(passage.person.0.into()).with(passage.departs.0).fraction() * 0.9;
            let start = dawdle * STEPS_PER_MINUTE as f32;
            let duration = (steps(passage.arrives) - steps(passage.departs)) as f32 - start;
            let progress =
                ((self.step - steps(passage.departs)) as f32 + between - start) / duration;
            (0.0..1.0).contains(&progress).then(|| {
                let travelled = progress * path.length();
                let (position, heading) = path.at(travelled);
                Mover {
                    person: passage.person,
                    vehicle: passage.vehicle,
                    position,
                    heading,
                    travelled,
                }
            })
        })
    }
}

fn steps(minute: Minute) -> i64 {
    minute.0 * i64::from(STEPS_PER_MINUTE)
}

fn plot(map: &Map, passage: Passage) -> Option<Path> {
    let roads = map.route(passage.from, passage.to)?;
    let (from, to) = (map[passage.from].tile, map[passage.to].tile);
    let (offset, radius) = match passage.vehicle {
        Vehicle::Car => (1.4, 2.2),
        Vehicle::Bicycle => (2.8, 1.5),
        Vehicle::Feet => {
            // Walkers keep to the pavement outside their own door, each on their own line of it.
            let onward = roads.get(1).map_or(Vec2::ZERO, |next| centre(*next) - centre(roads[0]));
            let side = onward.perp().dot(centre(from) - centre(roads[0])).signum();
            (side * (4.2 + 0.7 * Key(passage.person.0.into()).with(0).fraction()), 0.5)
        }
    };
    Some(Path::new(from, &roads, to, offset, radius))
}
