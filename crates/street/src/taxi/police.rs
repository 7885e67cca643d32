//! The wanted level, and what comes after the taxi. Figures are in street units and seconds.

use glam::Vec2;
use kinstead_world_grid::{Map, Tile};

use super::course::TaxiRoute;
use super::surroundings::is_open_between;
use super::{Car, TaxiEvent};
use crate::moves::LANE;
use crate::path::{centre, tile_at, toward};
use crate::{Mover, MoverPurpose, SECOND, STEP, Steps, Street, TILE, Vehicle};

pub const MOST_STARS: u8 = 5;
const STARS_FOR_ROADBLOCKS: u8 = 3;
const STARS_FOR_A_HELICOPTER: u8 = 4;
/// A car comes for each star, up to so many.
const MOST_CARS: u8 = 3;
const SIGHT: f32 = 48.0;
const CHASING_SPEED: f32 = 13.0;
const FLYING_SPEED: f32 = 17.0;
/// A police car pulls up this far short of the taxi, and of another car.
const PULLS_UP: f32 = 3.2;
/// A helicopter keeps this far from the taxi.
const HOVERS: f32 = 7.0;
/// A taxi that stands so near to a police car for so long is arrested.
const CORNERED_WITHIN: f32 = 5.0;
const CORNERED_FOR: Steps = 2 * SECOND;
const SHAKEN_OFF_AFTER: Steps = 15 * SECOND;
/// Cars and roadblocks are put down so many tiles from the taxi, which is beyond its view.
const OUT_OF_VIEW: i16 = 7;

#[derive(Clone, Debug, Default)]
pub(super) struct Police {
    pub(super) stars: u8,
    /// Each car, with its way to the taxi while it cannot drive straight there.
    cars: Vec<(Mover, Option<TaxiRoute>)>,
    roadblock: Vec<Mover>,
    helicopter: Option<Mover>,
    unseen_for: Steps,
    cornered_for: Steps,
}

impl Police {
    pub(super) fn movers(&self) -> impl Iterator<Item = Mover> {
        let cars = self.cars.iter().map(|(car, _)| car);
        cars.chain(&self.roadblock).chain(&self.helicopter).copied()
    }

    /// Returns whether the police saw a death at a point. A patrol that did leaves its round to
    /// give chase.
    pub(super) fn witness(&mut self, street: &mut Street, map: &Map, point: Vec2) -> bool {
        let patrol = watching_patrol(street, map, point);
        if patrol.is_none() && !self.can_see(map, point) {
            return false;
        }
        if let Some(patrol) = patrol {
            street.fleet.withdraw(map, |it| Some(it.plate) == patrol.plate);
            self.cars.push((police(Vehicle::PoliceCar, patrol.position, patrol.heading), None));
        }
        self.stars = (self.stars + 1).min(MOST_STARS);
        self.unseen_for = 0;
        true
    }

    pub(super) fn pursue(&mut self, street: &Street, map: &Map, taxi: Car) -> Option<TaxiEvent> {
        if self.stars == 0 {
            return None;
        }
        if street.fleet.roadway.now % SECOND == 0 {
            self.reinforce(street, map, taxi);
        }
        (0..self.cars.len()).for_each(|car| self.chase(car, map, taxi.position));
        if let Some(helicopter) = &mut self.helicopter {
            let room = helicopter.position.distance(taxi.position) - HOVERS;
            head_for(helicopter, taxi.position, FLYING_SPEED.min(2.0 * room.max(0.0)));
        }

        let is_seen = self.can_see(map, taxi.position)
            || watching_patrol(street, map, taxi.position).is_some();
        let is_at_hand = |it: Mover| {
            it.vehicle == Vehicle::PoliceCar
                && it.position.distance(taxi.position) < CORNERED_WITHIN
        };
        let is_cornered = taxi.is_standing() && self.movers().any(is_at_hand);
        self.unseen_for = if is_seen { 0 } else { self.unseen_for + 1 };
        self.cornered_for = if is_cornered { self.cornered_for + 1 } else { 0 };
        if self.cornered_for >= CORNERED_FOR {
            return Some(TaxiEvent::Arrested { stars: std::mem::take(self).stars });
        }
        (self.unseen_for >= SHAKEN_OFF_AFTER).then(|| {
            *self = Self::default();
            TaxiEvent::Escaped
        })
    }

    fn can_see(&self, map: &Map, point: Vec2) -> bool {
        self.movers().any(|it| sees(&it, map, point))
    }

    fn reinforce(&mut self, street: &Street, map: &Map, taxi: Car) {
        let ahead = taxi.position + taxi.heading * f32::from(OUT_OF_VIEW) * TILE;
        let behind = 2.0 * taxi.position - ahead;
        if self.cars.len() < self.stars.min(MOST_CARS).into() {
            let start = free_road_near(behind, street, map, taxi);
            self.cars.extend(
                start.map(|it| (police(Vehicle::PoliceCar, centre(it), taxi.heading), None)),
            );
        }
        let is_passed = |it: &Mover| {
            let offset = it.position - taxi.position;
            offset.length() > SIGHT && offset.dot(taxi.heading) < 0.0
        };
        if self.stars >= STARS_FOR_ROADBLOCKS
            && self.roadblock.iter().all(is_passed)
            && let Some(tile) = free_road_near(ahead, street, map, taxi)
            && let Some(across) = map.axis(tile).map(|axis| toward(axis).perp())
        {
            let car = |side| police(Vehicle::PoliceCar, centre(tile) + across * side, across);
            self.roadblock = vec![car(-LANE), car(LANE)];
        }
        if self.stars >= STARS_FOR_A_HELICOPTER {
            self.helicopter.get_or_insert(police(Vehicle::Helicopter, behind, taxi.heading));
        }
    }

    /// Drives one car after the taxi, down the middle of the road between the lanes.
    fn chase(&mut self, at: usize, map: &Map, taxi: Vec2) {
        let from = self.cars[at].0.position;
        let others = self.cars.iter().map(|(other, _)| other.position);
        let in_front = others.filter(|other| other.distance(taxi) < from.distance(taxi));
        let is_close_up = in_front.chain([taxi]).any(|it| it.distance(from) < PULLS_UP);
        let (car, course) = &mut self.cars[at];
        let is_in_a_straight_line =
            from.distance(taxi) < 1.5 * TILE && is_open_between(map, from, taxi);
        let is_stale = |it: &mut TaxiRoute| it.goal() != tile_at(taxi) || !it.track_position(from);
        if !is_in_a_straight_line && course.as_mut().is_none_or(is_stale) {
            *course = TaxiRoute::find(map, (from, car.heading), tile_at(taxi));
        }
        let aim = if is_in_a_straight_line {
            Some(taxi)
        } else {
            course.as_ref().map(|it| it.ahead(PULLS_UP))
        };
        head_for(
            car,
            aim.unwrap_or(from),
            if is_close_up || aim.is_none() { 0.0 } else { CHASING_SPEED },
        );
    }
}

fn police(vehicle: Vehicle, position: Vec2, heading: Vec2) -> Mover {
    Mover::new(MoverPurpose::Police, vehicle, (position, heading))
}

fn sees(police: &Mover, map: &Map, point: Vec2) -> bool {
    police.position.distance(point) < SIGHT
        && (police.vehicle == Vehicle::Helicopter || is_open_between(map, police.position, point))
}

fn watching_patrol(street: &Street, map: &Map, point: Vec2) -> Option<Mover> {
    street
        .vehicles(1.0)
        .find(|it| matches!(it.errand, MoverPurpose::Patrol(_)) && sees(it, map, point))
}

fn head_for(mover: &mut Mover, aim: Vec2, speed: f32) {
    const TURNS_IN_A_STEP: f32 = 0.22;
    mover.heading = mover
        .heading
        .rotate_towards((aim - mover.position).normalize_or(mover.heading), TURNS_IN_A_STEP);
    mover.position = mover.position.move_towards(aim, speed * STEP);
    mover.speed = speed;
}

/// The straight, empty tile that is nearest to a point, among those that the taxi cannot see. It
/// runs the way that the taxi is going, if any does.
fn free_road_near(point: Vec2, street: &Street, map: &Map, taxi: Car) -> Option<Tile> {
    let is_free = |tile: &Tile| {
        map.axis(*tile).is_some()
            && street.fleet.roadway.patches[*tile].claims.is_empty()
            && tile.steps_to(tile_at(taxi.position)) >= OUT_OF_VIEW as u32
    };
    let runs_across =
        |tile: &Tile| map.axis(*tile).is_some_and(|it| toward(it).dot(taxi.heading).abs() < 0.7);
    let free = tile_at(point).within(OUT_OF_VIEW).filter(is_free);
    free.min_by_key(|it| (runs_across(it), it.steps_to(tile_at(point))))
}
