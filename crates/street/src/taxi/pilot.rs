//! A driver for the taxi, who has only the controls that a player has.

use super::{Car, Controls, Taxi, TaxiRoute, TaxiStop};
use crate::outline::Outline;
use crate::{SECOND, Steps, Street};

// In street units and seconds.
const CRUISING_SPEED: f32 = 12.5;
const CORNERING: f32 = 5.0;
/// The braking that the pilot counts on.
const BRAKING: f32 = 13.0;
const CLEARANCE: f32 = 0.62;
const WIDE_BERTH: f32 = 2.3;
/// A speed that is too slow to hurt anyone or anything.
const CREEPING_SPEED: f32 = 1.2;
/// The pilot backs away after being held up for so long.
const PATIENCE: Steps = 5 * SECOND / 2;
/// How long the pilot backs away for.
const BACKING: Steps = SECOND;

#[derive(Clone, Debug, Default)]
pub struct Autopilot {
    held_up_for: Steps,
    backing_for: Steps,
}

impl Autopilot {
    /// Follows a course to a stop, and with none stands still.
    pub fn drive(
        &mut self,
        taxi: &Taxi,
        street: &Street,
        bound: Option<(&TaxiRoute, TaxiStop)>,
    ) -> Controls {
        let car = taxi.car;
        let speed = taxi.car.speed();
        let Some((course, _)) = bound.filter(|(_, stop)| !stop.holds(car)) else {
            *self = Self::default();
            return Controls { brake: speed > 0.0, handbrake: true, ..Controls::default() };
        };
        let off = |ahead: f32| {
            car.heading.angle_to((course.ahead(ahead) - car.position).normalize_or(car.heading))
        };
        let turn = off(2.6 + 0.28 * speed.abs()) - car.wheel * 0.1;

        self.held_up_for =
            if speed.abs() < CREEPING_SPEED / 2.0 { self.held_up_for + 1 } else { 0 };
        if self.held_up_for > PATIENCE {
            *self = Self { held_up_for: 0, backing_for: BACKING };
        }
        if self.backing_for > 0 {
            self.backing_for -= 1;
            let is_clear = room(street, car, -1.0) > 1.0;
            return Controls {
                brake: is_clear && speed > -3.0,
                handbrake: !is_clear,
                left: turn > 0.0,
                right: turn < 0.0,
                ..Controls::default()
            };
        }

        let slowing_to =
            |speed: f32, within: f32| (speed * speed + 2.0 * BRAKING * within.max(0.0)).sqrt();
        let bend = [3.0, 6.0, 9.0, 12.0].into_iter().find(|ahead| off(*ahead).abs() > 0.3);
        let wanted = CRUISING_SPEED
            .min(bend.map_or(CRUISING_SPEED, |ahead| slowing_to(CORNERING, ahead - 6.0)))
            .min(slowing_to(CORNERING / 2.0, course.distance_left() - 5.0))
            .min(slowing_to(CREEPING_SPEED, room(street, car, 1.0) - 1.0));
        Controls {
            throttle: speed < wanted - 0.3,
            brake: speed > wanted + 0.3,
            left: turn < -0.04,
            right: turn > 0.04,
            ..Controls::default()
        }
    }
}

/// How far it is to anyone in front, or with a `direction` of -1 behind.
fn room(street: &Street, car: Car, direction: f32) -> f32 {
    let near = street.movers(1.0).filter(|it| it.position.distance(car.position) < 14.0);
    let meetings =
        near.filter(|it| it.is_a_walker() || it.vehicle.is_in_the_taxis_way()).filter_map(|it| {
            let outline = Outline::of(&it);
            let berth = if it.is_a_walker() { WIDE_BERTH } else { CLEARANCE };
            let point = |along: f32| car.position + car.heading * direction * (1.1 + along);
            (0_u8..20)
                .map(|it| f32::from(it) / 2.0)
                .find(|along| outline.touch(point(*along), berth).is_some())
        });
    meetings.fold(f32::INFINITY, f32::min)
}
