//! How the taxi handles. Figures are in street units and seconds.

use glam::Vec2;

use crate::{Mover, MoverPurpose, STEP, Vehicle};

const OFF_ROAD_SPEED: f32 = 9.0;
const REVERSE_SPEED: f32 = 6.0;
const ACCELERATION: f32 = 11.0;
const BOOSTED_ACCELERATION: f32 = 20.0;
const BRAKING: f32 = 26.0;
const HANDBRAKING: f32 = 10.0;
const COASTING: f32 = 3.5;
/// The radius of the tightest turn.
const TIGHTEST_TURN: f32 = 2.8;
/// The sideways acceleration that widens a turn with speed.
const CORNERING: f32 = 48.0;
/// How fast the wheel is turned, in full locks a second. It comes back twice as fast.
const STEERING: f32 = 7.0;
/// How fast a slide dies away.
const GRIP: f32 = 12.0;
const GRIP_WITH_HANDBRAKE: f32 = 2.6;
/// How many times as tightly the car turns with the handbrake on.
const HANDBRAKE_TURN: f32 = 1.8;
/// The car straightens by itself if the wheel is let go within this many radians of a road's
/// direction.
const STRAIGHTENS_WITHIN: f32 = 0.25;
const STRAIGHTENING: f32 = 0.3;
/// How long a full boost lasts.
const BOOST_LASTS: f32 = 3.0;
/// How long a full boost takes to come back.
const BOOST_RETURNS: f32 = 10.0;
/// Anything slower is standing.
const STANDING_SPEED: f32 = 1.5;

/// What is held down during one step. The brake is also reverse.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Controls {
    pub throttle: bool,
    pub brake: bool,
    pub left: bool,
    pub right: bool,
    pub handbrake: bool,
    pub boost: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Car {
    pub position: Vec2,
    /// The way that it faces, as a unit vector.
    pub heading: Vec2,
    pub velocity: Vec2,
    /// How much boost is left, from 0 to 1.
    pub boost: f32,
    /// How far the wheel is turned, from -1 for full left to 1.
    pub(super) wheel: f32,
}

impl Car {
    pub(crate) const TOP_SPEED: f32 = 16.0;
    pub const BOOSTED_SPEED: f32 = 21.5;

    pub(super) fn new(position: Vec2, heading: Vec2) -> Self {
        Self { position, heading, velocity: Vec2::ZERO, boost: 1.0, wheel: 0.0 }
    }

    /// The forward speed, which is below 0 in reverse.
    pub fn speed(self) -> f32 {
        self.velocity.dot(self.heading)
    }

    pub fn is_standing(self) -> bool {
        self.velocity.length() < STANDING_SPEED
    }

    pub(super) fn mover(self) -> Mover {
        let pose = (self.position, self.heading);
        Mover { speed: self.speed(), ..Mover::new(MoverPurpose::Taxi, Vehicle::Taxi, pose) }
    }

    /// Changes its heading and its velocity for one step, but does not move it.
    pub(super) fn apply_controls(&mut self, controls: Controls, is_on_the_road: bool) {
        self.steer(controls);
        let boosts = controls.boost && self.boost > 0.0 && !controls.brake;
        let refill = if controls.boost { -1.0 / BOOST_LASTS } else { 1.0 / BOOST_RETURNS };
        self.boost = (self.boost + refill * STEP).clamp(0.0, 1.0);

        let speed = self.speed();
        let top = if is_on_the_road { Self::TOP_SPEED } else { OFF_ROAD_SPEED };
        let (goal, rate) = match controls {
            Controls { brake: true, .. } if speed > 0.0 => (0.0, BRAKING),
            Controls { handbrake: true, .. } => (0.0, HANDBRAKING),
            Controls { brake: true, .. } => (-REVERSE_SPEED, ACCELERATION),
            _ if boosts => (top + Self::BOOSTED_SPEED - Self::TOP_SPEED, BOOSTED_ACCELERATION),
            Controls { throttle: true, .. } if speed < 0.0 => (top, BRAKING),
            Controls { throttle: true, .. } => (top, ACCELERATION),
            _ => (0.0, COASTING),
        };
        let slide = self.velocity.reject_from_normalized(self.heading);
        let grip = if controls.handbrake { GRIP_WITH_HANDBRAKE } else { GRIP };
        self.velocity =
            self.heading * approach(speed, goal, rate * STEP) + slide * (1.0 - grip * STEP);
    }

    fn steer(&mut self, controls: Controls) {
        let wanted = f32::from(controls.right) - f32::from(controls.left);
        let is_returning = wanted * self.wheel <= 0.0 && self.wheel != 0.0;
        self.wheel =
            approach(self.wheel, wanted, STEERING * (1.0 + f32::from(is_returning)) * STEP);

        let speed = self.speed();
        let tightness = if controls.handbrake { HANDBRAKE_TURN } else { 1.0 };
        let mut turn = self.wheel * tightness * speed / (TIGHTEST_TURN + speed * speed / CORNERING);
        let askew = self.heading.angle_to(self.heading.round());
        let is_nearly_straight =
            askew.abs() < STRAIGHTENS_WITHIN && self.heading.abs().min_element() < 0.5;
        if self.wheel == 0.0 && is_nearly_straight {
            turn = askew * STRAIGHTENING * speed.abs();
        }
        self.heading = Vec2::from_angle(turn * STEP).rotate(self.heading).normalize();
    }
}

fn approach(from: f32, to: f32, by: f32) -> f32 {
    if (to - from).abs() <= by { to } else { from + by.copysign(to - from) }
}

/// Each control takes one bit, which is how a replay keeps them.
impl From<Controls> for u8 {
    fn from(Controls { throttle, brake, left, right, handbrake, boost }: Controls) -> Self {
        let bits = [throttle, brake, left, right, handbrake, boost].into_iter().rev();
        bits.fold(0, |byte, is_held| byte << 1 | Self::from(is_held))
    }
}

impl From<u8> for Controls {
    fn from(byte: u8) -> Self {
        let [throttle, brake, left, right, handbrake, boost] =
            std::array::from_fn(|bit| byte >> bit & 1 == 1);
        Self { throttle, brake, left, right, handbrake, boost }
    }
}
