//! Vehicles that have taken all that they can: their fire, and then their blast.

use glam::Vec2;
use kinstead_world_grid::Map;

use super::surroundings::is_walled;
use super::{BEYOND_THE_CAMERA, Car, Taxi, TaxiEvent};
use crate::path::tile_at;
use crate::{Mover, MoverPurpose, SECOND, STEP, Steps, Street, Vehicle};

const BURNS_FOR: Steps = 2 * SECOND;
const REACH_OF_FIRE: f32 = 4.0;
const REACH_OF_A_BLAST: f32 = 10.0;
/// The share of the taxi that a second of fire takes.
const FIRE_DAMAGE: f32 = 0.04;
/// The share of the taxi that a blast takes at its heart.
const BLAST_DAMAGE: f32 = 0.25;
/// A car takes so many times the taxi's damage, and a heavier vehicle less.
const DAMAGE_MULTIPLIER: f32 = 5.0;
/// How hard a blast pushes at its heart, in street units a second.
const PUSH: f32 = 14.0;
const SLIDING: f32 = 12.0;
/// A shell is towed away after so long, once the taxi has gone.
const TOWED_AFTER: Steps = 20 * SECOND;

#[derive(Clone, Debug)]
pub(super) struct Wreck {
    pub(super) mover: Mover,
    velocity: Vec2,
    age: Steps,
    is_the_taxi: bool,
}

impl Wreck {
    fn of(mover: Mover) -> Self {
        let shell = Mover::new(MoverPurpose::Wreck, mover.vehicle, (mover.position, mover.heading));
        Self {
            mover: shell,
            velocity: Vec2::ZERO,
            age: 0,
            is_the_taxi: mover.errand == MoverPurpose::Taxi,
        }
    }

    fn slide(&mut self, map: &Map) {
        let nose = self.velocity.normalize_or_zero() * self.mover.vehicle.footprint().x / 2.0;
        let next = self.mover.position + self.velocity * STEP;
        self.velocity = self.velocity.move_towards(Vec2::ZERO, SLIDING * STEP);
        if !is_walled(map, tile_at(next + nose)) {
            self.mover.position = next;
        }
    }
}

impl Taxi {
    /// Where each wreck is, and the seconds since its blast, which are below 0 while it burns.
    pub fn wrecks(&self) -> impl Iterator<Item = (Vec2, f32)> {
        self.wrecks.iter().map(|it| (it.mover.position, (it.age - BURNS_FOR) as f32 * STEP))
    }

    /// Whether it has been wrecked, and the smoke of its blast has had a second to clear.
    pub fn is_burnt_out(&self) -> bool {
        self.wrecks.iter().any(|it| it.is_the_taxi && it.age > BURNS_FOR + SECOND)
    }

    pub(super) fn burn(&mut self, street: &mut Street, map: &Map) {
        self.set_alight(street, map);
        for at in 0..self.wrecks.len() {
            let wreck = &mut self.wrecks[at];
            wreck.age += 1;
            wreck.slide(map);
            let heart = wreck.mover.position;
            let age = wreck.age;
            if age < BURNS_FOR {
                let scorch = |offset: Vec2| {
                    (offset.length() < REACH_OF_FIRE).then_some((Vec2::ZERO, FIRE_DAMAGE * STEP))
                };
                self.harm(street, heart, scorch);
            } else if age == BURNS_FOR {
                self.mishaps.push(TaxiEvent::Blast);
                self.harm(street, heart, |offset| {
                    let strength = 1.0 - offset.length() / REACH_OF_A_BLAST;
                    (strength > 0.0).then(|| {
                        (offset.normalize_or_zero() * PUSH * strength, BLAST_DAMAGE * strength)
                    })
                });
            }
        }
        let is_in_sight =
            |it: &Wreck| it.mover.position.distance(self.car.position) < BEYOND_THE_CAMERA;
        self.wrecks.retain(|it| it.age < TOWED_AFTER || is_in_sight(it));
    }

    fn set_alight(&mut self, street: &mut Street, map: &Map) {
        let broken = street.fleet.drivers.iter().filter(|it| it.damage >= 1.0);
        let mut broken = Vec::from_iter(broken.map(|it| it.mover(1.0)));
        if !broken.is_empty() {
            street.fleet.withdraw(map, |it| it.damage >= 1.0);
        }
        if self.is_wrecked() && !self.wrecks.iter().any(|it| it.is_the_taxi) {
            self.car.velocity = Vec2::ZERO;
            broken.push(self.car.mover());
        }
        self.mishaps.extend(broken.iter().map(|_| TaxiEvent::Ablaze));
        self.wrecks.extend(broken.into_iter().map(Wreck::of));
    }

    /// Harms whatever is near a fire or a blast. `effect` gives the push and the damage at an
    /// offset from the `heart`, if it reaches there.
    fn harm(
        &mut self,
        street: &mut Street,
        heart: Vec2,
        effect: impl Fn(Vec2) -> Option<(Vec2, f32)>,
    ) {
        if let Some((push, damage)) =
            effect(self.car.position - heart).filter(|_| !self.is_wrecked())
        {
            self.car.velocity = (self.car.velocity + push).clamp_length_max(Car::BOOSTED_SPEED);
            self.damage += damage;
        }
        for driver in street.fleet.drivers.iter_mut().filter(|it| it.held > 0) {
            if let Some((push, damage)) = effect(driver.mover(1.0).position - heart) {
                let mass = driver.vehicle.mass().max(Vehicle::Car.mass());
                driver.jolt(push / mass, DAMAGE_MULTIPLIER * damage / mass);
            }
        }
        for wreck in &mut self.wrecks {
            wreck.velocity += effect(wreck.mover.position - heart).unwrap_or_default().0;
        }
    }
}
