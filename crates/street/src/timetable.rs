//! Trains and the boat. Nothing gets in their way, so where they are follows from the time alone.

use glam::Vec2;
use kinstead_foundation::Minute;
use kinstead_world_grid::{Map, Tile};

use crate::path::{Path, centre};
use crate::{MINUTE, Mover, MoverPurpose, STEP, Steps, TILE, Vehicle};

/// The distance from the middle of the railway to the middle of each track.
pub const TRACK_ASIDE: f32 = 1.2;
/// Trains come from the west and from the east by turns.
const BETWEEN_TRAINS: Steps = 15 * MINUTE;
const AT_THE_PLATFORM: Steps = 2 * MINUTE;
const CARRIAGES: u8 = 3;
const COUPLING: f32 = 0.3;
// In street units and seconds.
const TRAIN_SPEED: f32 = 20.0;
const TRAIN_ACCELERATION: f32 = 3.5;
const BOAT_SPEED: f32 = 3.0;
const AT_THE_QUAY: Steps = 70 * MINUTE;
const AT_SEA: Steps = 30 * MINUTE;

/// When a train next stops at the station.
pub fn next_train(now: Minute) -> Minute {
    Minute(first_train_from(now.0 * MINUTE) / MINUTE)
}

pub(crate) fn first_train_from(time: Steps) -> Steps {
    time + (-time).rem_euclid(BETWEEN_TRAINS)
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Timetable {
    /// The middle of the railway at the station.
    platform: Option<Vec2>,
    /// The boat's path from the quay to beyond the map.
    fairway: Option<Path>,
    width: f32,
}

impl Timetable {
    pub(crate) fn of(map: &Map) -> Self {
        let platform = map
            .station()
            .zip(map.railway())
            .map(|(it, row)| centre(Tile::new(map[it].tile.x, row)));
        let water =
            map.quay().and_then(|quay| map.boat_route(map[quay].tile)).filter(|it| it.len() > 1);
        let fairway = water.map(|tiles| {
            Path::rounding(&Vec::from_iter(tiles.into_iter().map(centre)), TILE / 2.0)
        });
        Self { platform, fairway, width: f32::from(map.size()) * TILE }
    }

    pub(crate) fn movers(&self, now: Steps, between: f32) -> impl Iterator<Item = Mover> {
        let in_sight = (self.width / TRAIN_SPEED / STEP) as Steps / BETWEEN_TRAINS + 2;
        let services = (-in_sight..=in_sight).map(move |it| now.div_euclid(BETWEEN_TRAINS) + it);
        let trains = services
            .flat_map(move |it| self.train(it, (now - it * BETWEEN_TRAINS) as f32 + between));
        trains.chain(self.boat(now, between))
    }

    /// The engine and carriages of a service, so many steps after it is due.
    fn train(&self, service: Steps, since: f32) -> impl Iterator<Item = Mover> {
        let seconds = (since - since.clamp(0.0, AT_THE_PLATFORM as f32)) * STEP;
        let speed = (seconds.abs() * TRAIN_ACCELERATION).min(TRAIN_SPEED);
        let beyond = seconds.signum() * speed * (seconds.abs() - speed / TRAIN_ACCELERATION / 2.0);
        let heading = if service % 2 == 0 { Vec2::X } else { Vec2::NEG_X };
        (0..=CARRIAGES).filter_map(move |place| {
            let vehicle = if place == 0 { Vehicle::Engine } else { Vehicle::Carriage };
            let ahead = (f32::from(CARRIAGES) / 2.0 - f32::from(place))
                * (vehicle.footprint().x + COUPLING);
            let position =
                self.platform? + heading * (beyond + ahead) + heading.perp() * TRACK_ASIDE;
            let [west, east] = [0.0, self.width].map(|edge| (edge - position.x) * heading.x);
            let outside = [west.min(east), west.max(east)];
            let mover = Mover {
                speed,
                outside,
                ..Mover::new(MoverPurpose::Train, vehicle, (position, heading))
            };
            (-TILE / 4.0..self.width + TILE / 4.0).contains(&position.x).then_some(mover)
        })
    }

    /// The boat, if it is in view. It is the same at both ends, so it need not turn round.
    fn boat(&self, now: Steps, between: f32) -> Option<Mover> {
        let fairway = self.fairway.as_ref()?;
        let passage = (fairway.length() / BOAT_SPEED / STEP) as Steps;
        let round = 2 * passage + AT_THE_QUAY + AT_SEA;
        let from_mooring = (now.rem_euclid(round) - round / 2) as f32 + between;
        let out = (from_mooring.abs() - AT_THE_QUAY as f32 / 2.0).max(0.0) * STEP * BOAT_SPEED;
        let [stern, bow] = [-3.0, 3.0].map(|it| fairway.at(out + it).0);
        let mover = Mover::new(
            MoverPurpose::Boat,
            Vehicle::Boat,
            (stern.midpoint(bow), (bow - stern).normalize()),
        );
        let outside = [f32::MIN, fairway.length() - TILE / 2.0 - out];
        (out < fairway.length()).then_some(Mover {
            speed: BOAT_SPEED * out.min(1.0),
            outside,
            ..mover
        })
    }
}
