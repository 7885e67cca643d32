//! The one vehicle that claims no road: the player's.
//!
//! It is stepped after the [`Street`], which brakes for it and suffers by it. What it does that
//! matters beyond the street comes back as [`TaxiEvent`]s.

mod ambulances;
mod car;
mod collisions;
mod course;
mod pilot;
mod police;
mod surroundings;
#[cfg(test)]
mod tests;
mod wrecks;

use glam::Vec2;
use kinstead_foundation::{BuildingId, PersonId};
use kinstead_world_grid::{Map, Side, Tile};

use self::ambulances::Casualty;
use self::police::Police;
use self::wrecks::Wreck;
use crate::moves::LANE;
use crate::outline::Outline;
use crate::path::{centre, tile_at, toward};
use crate::swerving::Hazard;
use crate::{
    FurnitureKind, Mover, MoverPurpose, SECOND, STEP, Steps, Street, StreetFurniture, Vehicle,
};

pub use self::car::{Car, Controls};
pub use self::collisions::{damage_from, severity};
pub use self::course::{TaxiRoute, TaxiStop};
pub use self::pilot::Autopilot;
pub use self::police::MOST_STARS;

/// Traffic waits this long behind a taxi that has stopped, and then goes round it.
const PARKED_AFTER: Steps = SECOND;
/// A felled pole is put back after so long, once the taxi is so far off and cannot see it: which is
/// when it is behind the camera, or beyond the camera's reach.
const RESTORED_AFTER: Steps = 20 * SECOND;
const RESTORED_BEYOND: f32 = 24.0;
const BEHIND_THE_CAMERA: f32 = 14.0;
const BEYOND_THE_CAMERA: f32 = 110.0;
/// How much room walkers give the taxi when they can.
const WIDE_BERTH: f32 = 0.9;

/// What the taxi asks of the town that it is driven in.
pub trait TaxiSurroundings {
    fn map(&self) -> &Map;
    /// Whether someone always gets out of the way.
    fn is_spared(&self, person: PersonId) -> bool;
    /// Where an ambulance would set out from for a tile. With none, it comes from out of town.
    fn hospital(&self, near: Tile) -> Option<BuildingId>;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TaxiEvent {
    /// The taxi hit a wall or a vehicle, whether or not that did any damage.
    Crash {
        severity: f32,
    },
    Felled(FurnitureKind),
    Struck {
        person: PersonId,
        at: Tile,
        is_fatal: bool,
    },
    /// A vehicle has been wrecked.
    Ablaze,
    /// A wreck has blown up.
    Blast,
    /// The police saw a death.
    Star,
    Escaped,
    Arrested {
        stars: u8,
    },
}

#[derive(Clone, Debug)]
pub struct Taxi {
    car: Car,
    /// The car as it was a step ago.
    before: Car,
    /// How damaged the taxi is. It is a wreck at 1.
    damage: f32,
    standing_for: Steps,
    felled: Vec<(StreetFurniture, Steps)>,
    wrecks: Vec<Wreck>,
    casualties: Vec<Casualty>,
    police: Police,
    mishaps: Vec<TaxiEvent>,
}

impl Taxi {
    /// Parks a taxi a little way from a tile, where it is easiest to drive there from.
    pub fn parked_near(map: &Map, street: &mut Street, goal: Tile) -> Option<Self> {
        const STEPS_AWAY: u32 = 3;
        let roads = map.tiles().filter(|it| map.is_road(*it));
        let mut lanes = Vec::from_iter(roads.flat_map(|it| Side::ALL.map(|side| (it, side))));
        lanes.sort_by_cached_key(|(tile, heading)| {
            let off = tile.steps_to(goal).abs_diff(STEPS_AWAY);
            let course =
                (off == 0).then(|| TaxiRoute::find(map, (centre(*tile), toward(*heading)), goal));
            (off, course.flatten().map_or(u32::MAX, |it| it.effort()))
        });
        lanes.into_iter().find_map(|(tile, heading)| Self::parked(map, street, tile, heading))
    }

    /// Parks a taxi in a lane of a straight road. None if the road runs another way, or someone is
    /// there.
    pub fn parked(map: &Map, street: &mut Street, tile: Tile, heading: Side) -> Option<Self> {
        map.axis(tile).filter(|axis| [*axis, axis.opposite()].contains(&heading))?;
        let car = Car::new(centre(tile) + toward(heading).perp() * LANE, toward(heading));
        if street.vehicles(1.0).any(|it| it.position.distance(car.position) < 5.0) {
            return None;
        }
        let taxi = Self { standing_for: PARKED_AFTER, ..Self::new(car) };
        taxi.warn_traffic(street);
        Some(taxi)
    }

    fn new(car: Car) -> Self {
        Self {
            car,
            before: car,
            damage: 0.0,
            standing_for: 0,
            felled: Vec::new(),
            wrecks: Vec::new(),
            casualties: Vec::new(),
            police: Police::default(),
            mishaps: Vec::new(),
        }
    }

    /// Drives for 1/30 s.
    pub fn step(
        &mut self,
        street: &mut Street,
        town: &impl TaxiSurroundings,
        controls: Controls,
    ) -> Vec<TaxiEvent> {
        self.before = self.car;
        if !self.is_wrecked() {
            self.car.apply_controls(controls, town.map().is_road(self.tile()));
            self.travel(street, town);
        }
        self.standing_for = if self.car.is_standing() { self.standing_for + 1 } else { 0 };
        self.burn(street, town.map());
        self.casualties.retain_mut(|it| it.is_still_there(street, town));
        self.mishaps.extend(self.police.pursue(street, town.map(), self.car));
        self.restore_poles(street);
        self.warn_traffic(street);
        std::mem::take(&mut self.mishaps)
    }

    /// The car as it is `between` the last step and this one, from 0 to 1.
    pub fn car(&self, between: f32) -> Car {
        let position = self.before.position.lerp(self.car.position, between);
        let heading = self.before.heading.lerp(self.car.heading, between).normalize();
        Car { position, heading, ..self.car }
    }

    pub fn tile(&self) -> Tile {
        tile_at(self.car.position)
    }

    /// How damaged the taxi is, from 0 to 1.
    pub fn damage(&self) -> f32 {
        self.damage.min(1.0)
    }

    pub fn is_wrecked(&self) -> bool {
        self.damage >= 1.0
    }

    pub fn seconds_standing(&self) -> f32 {
        self.standing_for as f32 * STEP
    }

    pub fn stars(&self) -> u8 {
        self.police.stars
    }

    pub fn felled(&self) -> impl Iterator<Item = StreetFurniture> {
        self.felled.iter().map(|(pole, _)| *pole)
    }

    /// The taxi itself, and all that its driving has put on the street.
    pub fn movers(&self, between: f32) -> impl Iterator<Item = Mover> {
        let own = (!self.is_wrecked()).then(|| self.car(between).mover());
        own.into_iter()
            .chain(self.wrecks.iter().map(move |it| it.mover.earlier(1.0 - between)))
            .chain(self.casualties.iter().map(|it| it.mover))
            .chain(self.police.movers().map(move |it| it.earlier(1.0 - between)))
    }

    /// Where a walker is seen who has stepped out of its way. Anything else is as it was.
    pub fn with_dodge(&self, mover: Mover, between: f32) -> Mover {
        let outline = Outline::of(&self.car(between).mover());
        let contact = outline.touch(mover.position, WIDE_BERTH).filter(|_| mover.is_a_walker());
        let step = contact.map_or(Vec2::ZERO, |it| it.normal * it.depth);
        Mover { position: mover.position + step, ..mover }
    }

    fn restore_poles(&mut self, street: &mut Street) {
        let roadway = &mut street.fleet.roadway;
        let car = self.car;
        self.felled.retain(|(pole, since)| {
            let offset = pole.position - car.position;
            let is_unseen =
                offset.dot(car.heading) < -BEHIND_THE_CAMERA || offset.length() > BEYOND_THE_CAMERA;
            let is_restored = roadway.now - since >= RESTORED_AFTER
                && offset.length() >= RESTORED_BEYOND
                && is_unseen;
            if is_restored && pole.kind == FurnitureKind::Signal {
                roadway.patches[pole.tile].signals_down -= 1;
            }
            !is_restored
        });
    }

    fn warn_traffic(&self, street: &mut Street) {
        let hazard = |mover: Mover| {
            let is_parked = match mover.errand {
                MoverPurpose::Taxi => self.standing_for >= PARKED_AFTER,
                errand => errand != MoverPurpose::Police,
            };
            Hazard { outline: Outline::of(&mover), is_parked }
        };
        let on_the_ground = self.movers(1.0).filter(|it| it.vehicle != Vehicle::Helicopter);
        street.fleet.roadway.hazards = on_the_ground.map(hazard).collect();
    }
}
