//! Moving the taxi, and what comes of all that it meets. Speeds are in street units a second.

use glam::Vec2;

use super::ambulances::Casualty;
use super::surroundings::Solid;
use super::{Car, Taxi, TaxiEvent, TaxiSurroundings};
use crate::outline::{Contact, Outline};
use crate::{FurnitureKind, Mover, STEP, Street, StreetFurniture, Vehicle};

/// The furthest that the taxi moves between two tests. That is less than its radius, so its middle
/// can never get past the face of a wall.
const STRIDE: f32 = 0.3;
/// The taxi's body is three discs, which are this far ahead of its middle.
const DISCS: [f32; 3] = [0.57, 0.0, -0.57];
/// The radius of each disc.
const RADIUS: f32 = 0.53;
/// Nothing further from the taxi's middle can touch it within a step.
const WITHIN_REACH: f32 = 6.0;
/// How many contacts are put right after each stride.
const PASSES: usize = 4;
/// How far into a wall the taxi may be left.
const SLACK: f32 = 0.04;
/// An approach that is slower than this is only a nudge.
const CRASHES_FROM: f32 = 2.0;
/// The share of its approach with which the taxi bounces off.
const BOUNCE: f32 = 0.2;
/// The radians by which a crash turns the taxi, for each unit of its approach.
const SLEW: f32 = 0.02;

const HARMLESS_BELOW: f32 = 5.0;
/// How many times the taxi's damage other vehicles take from as severe a crash.
const DAMAGE_MULTIPLIER: f32 = 12.0;
const FELLS_FROM: f32 = 4.0;
const INJURES_FROM: f32 = 1.8;
const KILLS_FROM: f32 = 8.0;

/// How hard a crash is for something of its `own` mass, given the speed of approach along the
/// normal of the contact.
pub fn severity(approach: f32, own: f32, other: f32) -> f32 {
    approach / (1.0 + own / other)
}

/// The share of the taxi that a crash takes. A wall at full boost takes a third.
pub fn damage_from(severity: f32) -> f32 {
    let over = |speed: f32| (speed * speed - HARMLESS_BELOW * HARMLESS_BELOW).max(0.0);
    over(severity) / over(Car::BOOSTED_SPEED) / 3.0
}

impl Car {
    /// The deepest of its contacts with an outline, and how far ahead of its middle that is.
    fn touching(self, outline: Outline) -> Option<(Contact, f32)> {
        let touch =
            |ahead| Some((outline.touch(self.position + self.heading * ahead, RADIUS)?, ahead));
        DISCS.into_iter().filter_map(touch).max_by(|a, b| a.0.depth.total_cmp(&b.0.depth))
    }
}

impl Taxi {
    pub(super) fn travel(&mut self, street: &mut Street, town: &impl TaxiSurroundings) {
        let movers = street.movers(1.0).chain(self.movers(1.0));
        let near = movers.filter(|it| it.position.distance(self.car.position) < WITHIN_REACH);
        let (mut walkers, mut others): (Vec<_>, Vec<_>) = near.partition(Mover::is_a_walker);
        others.retain(|it| it.vehicle.is_in_the_taxis_way());
        let vehicles = others.into_iter().map(Solid::Vehicle);
        let mut solids = Vec::from_iter(Solid::around(town.map(), self.tile()).chain(vehicles));

        let mut left = STEP;
        let mut clear = self.before;
        while left > 0.0 {
            let seconds = left.min(STRIDE / self.car.velocity.length());
            self.car.position += self.car.velocity * seconds;
            left -= seconds;
            for _ in 0..PASSES {
                solids.retain(|it| !matches!(it, Solid::Fitting(pole) if self.has_felled(*pole)));
                let Some((solid, contact)) = self.deepest(solids.iter()) else { break };
                self.collide(solid, contact, street);
            }
            let walls = solids.iter().filter(|it| matches!(it, Solid::Wall(_)));
            if self.deepest(walls).is_some_and(|(_, (contact, _))| contact.depth > SLACK) {
                // It is being squeezed, and stays where it last fitted.
                self.car = Car { velocity: Vec2::ZERO, boost: self.car.boost, ..clear };
            }
            clear = self.car;
            walkers.retain(|walker| !self.strikes(walker, street, town));
        }
    }

    fn deepest<'a>(
        &self,
        solids: impl Iterator<Item = &'a Solid>,
    ) -> Option<(Solid, (Contact, f32))> {
        let touched = solids.filter_map(|it| Some((*it, self.car.touching(it.outline())?)));
        touched.max_by(|(_, a), (_, b)| a.0.depth.total_cmp(&b.0.depth))
    }

    fn collide(&mut self, solid: Solid, (contact, ahead): (Contact, f32), street: &mut Street) {
        let car = &mut self.car;
        let normal = contact.normal;
        let theirs =
            if let Solid::Vehicle(it) = solid { it.heading * it.speed } else { Vec2::ZERO };
        let approach = (theirs - car.velocity).dot(normal).max(0.0);
        car.position += normal * contact.depth.min(STRIDE / 2.0);
        car.velocity += normal * approach;
        car.heading = (car.heading + normal * approach * ahead * SLEW).normalize();
        if approach < CRASHES_FROM {
            return;
        }
        car.velocity += normal * approach * BOUNCE;
        let own = Vehicle::Taxi.mass();
        match solid {
            Solid::Fitting(pole) if pole.is_a_pole() && approach >= FELLS_FROM => {
                self.fell(pole, street)
            }
            Solid::Fitting(_) => {}
            Solid::Wall(_) => self.crash(severity(approach, own, f32::INFINITY)),
            Solid::Vehicle(other) => {
                self.crash(severity(approach, own, other.vehicle.mass()));
                if let Some(driver) = other.plate.and_then(|plate| street.fleet.get_mut(plate)) {
                    let felt = severity(approach, other.vehicle.mass(), own);
                    driver.jolt(-normal * felt, DAMAGE_MULTIPLIER * damage_from(felt));
                }
            }
        }
    }

    fn crash(&mut self, severity: f32) {
        self.damage += damage_from(severity);
        self.mishaps.push(TaxiEvent::Crash { severity });
    }

    fn has_felled(&self, pole: StreetFurniture) -> bool {
        self.felled().any(|it| it == pole)
    }

    fn fell(&mut self, pole: StreetFurniture, street: &mut Street) {
        let roadway = &mut street.fleet.roadway;
        roadway.patches[pole.tile].signals_down += u8::from(pole.kind == FurnitureKind::Signal);
        self.felled.push((pole, roadway.now));
        self.mishaps.push(TaxiEvent::Felled(pole.kind));
    }

    /// Knocks a walker down if they are in the way of a taxi that is going fast enough.
    fn strikes(
        &mut self,
        walker: &Mover,
        street: &mut Street,
        town: &impl TaxiSurroundings,
    ) -> bool {
        let speed = self.car.velocity.length();
        let is_met = |(contact, _): (Contact, f32)| contact.normal.dot(self.car.velocity) < 0.0;
        let is_hit =
            speed >= INJURES_FROM && self.car.touching(Outline::of(walker)).is_some_and(is_met);
        let Some(person) = walker.errand.person().filter(|it| is_hit && !town.is_spared(*it))
        else {
            return false;
        };
        street.travellers.remove(&walker.errand);
        self.casualties.push(Casualty::new(walker, street));
        let is_fatal = speed >= KILLS_FROM;
        self.mishaps.push(TaxiEvent::Struck { person, at: self.tile(), is_fatal });
        if is_fatal && self.police.witness(street, town.map(), walker.position) {
            self.mishaps.push(TaxiEvent::Star);
        }
        true
    }
}
