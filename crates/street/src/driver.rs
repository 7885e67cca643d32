//! One vehicle on its route: how fast it goes, and where that puts it.

use std::collections::VecDeque;

use glam::Vec2;

use crate::moves::Port;
use crate::path::centre;
use crate::roadway::{Claim, RELEASE, Reach, Roadway, STOP_LINE};
use crate::routing::{Gate, Leg};
use crate::swerving::Swerve;
use crate::{Mover, MoverPurpose, SECOND, STEP, Steps, Vehicle};

// In street units and seconds.
const BRAKING: f32 = 12.0;
/// A car's acceleration. Each further car's worth of mass takes off `SLUGGISHNESS`.
const ACCELERATION: f32 = 7.5;
const SLUGGISHNESS: f32 = 0.35;
/// A driver asks for the next tile this long before they would have to brake for it.
const FORESIGHT: f32 = 0.35;
/// Anything slower is standing.
const STANDING_SPEED: f32 = 0.3;
/// How far along its last leg the nose of a vehicle that halts there comes.
pub(crate) const HALT: f32 = 9.5;
/// Someone who has stood for this long is in a jam.
const STUCK_AFTER: Steps = 5 * SECOND;
/// How far a car turns off its line, in radians for each unit a second that it drifts sideways.
const YAW: f32 = 0.09;

#[derive(Clone, Debug)]
pub(crate) struct Driver {
    pub(crate) plate: u32,
    pub(crate) errand: MoverPurpose,
    pub(crate) vehicle: Vehicle,
    /// What is left of the route, from the leg that its tail is on. The first `held` are claimed,
    /// and none is while it waits inside its gate.
    pub(crate) legs: VecDeque<Leg>,
    pub(crate) held: usize,
    /// Where it set out from, to go back to if the way ahead is cut.
    pub(crate) origin: Gate,
    /// Whether the vehicle stops on its last leg, and does not drive off the end of it.
    pub(crate) halts: bool,
    /// How far its nose is from the start of the first leg.
    pub(crate) nose: f32,
    pub(crate) speed: f32,
    pub(crate) last_moved: Steps,
    /// Whether there was no room for it ahead when it last asked.
    pub(crate) is_blocked: bool,
    /// How many times it has gone on only after looking for another way.
    pub(crate) escapes: Steps,
    pub(crate) swerve: Swerve,
    /// How damaged the vehicle is. It is a wreck at 1.
    pub(crate) damage: f32,
}

impl Driver {
    /// A driver who is waiting inside their gate.
    pub(crate) fn new(
        plate: u32,
        errand: MoverPurpose,
        vehicle: Vehicle,
        legs: Vec<Leg>,
        now: Steps,
    ) -> Self {
        Self {
            plate,
            errand,
            vehicle,
            origin: legs[0].entry(),
            legs: legs.into(),
            held: 0,
            halts: false,
            nose: -STOP_LINE,
            speed: 0.0,
            last_moved: now,
            is_blocked: false,
            escapes: 0,
            swerve: Swerve::default(),
            damage: 0.0,
        }
    }

    pub(crate) fn length(&self) -> f32 {
        self.vehicle.footprint().x
    }

    /// Where its route ends.
    pub(crate) fn goal(&self) -> Gate {
        self.legs[self.legs.len() - 1].exit()
    }

    /// Where the last leg that it has claimed ends.
    pub(crate) fn horizon(&self) -> f32 {
        self.legs.iter().take(self.held).map(|leg| leg.length).sum()
    }

    /// How far the vehicles ahead allow this one to go.
    pub(crate) fn reach(&self, roadway: &Roadway) -> Reach {
        let mut reach = Reach::CLEAR;
        for (leg, start) in self.claimed() {
            roadway.follow(self.plate, leg, start, &mut reach);
        }
        reach
    }

    /// Whether it is time to ask for more road, with nobody in front who must ask first.
    pub(crate) fn wants_more(&self, reach: Reach) -> bool {
        let line = self.horizon() - STOP_LINE;
        let stopping = self.speed * (self.speed / (2.0 * BRAKING) + FORESIGHT) + 1.0;
        self.held < self.legs.len() && line - self.nose < stopping && reach.sure >= line
    }

    pub(crate) fn is_standing(&self) -> bool {
        self.speed < STANDING_SPEED
    }

    pub(crate) fn has_halted(&self) -> bool {
        self.halts && self.held == self.legs.len() && self.nose >= self.stopping_place() - 0.01
    }

    pub(crate) fn claim(&mut self, legs: usize, roadway: &mut Roadway) {
        for leg in self.legs.range(self.held..self.held + legs) {
            let tail = f32::MIN;
            let plate = self.plate;
            let claim = Claim {
                plate,
                across: leg.across,
                length: leg.length,
                tail,
                sure: tail,
                speed: 0.0,
            };
            roadway.patches[leg.tile].claims.push(claim);
        }
        self.held += legs;
    }

    /// Drives for one step, and tells the road. It has left the road once it has no legs.
    pub(crate) fn drive(&mut self, reach: Reach, roadway: &mut Roadway) {
        let stop = self.stopping_place();
        let unobstructed = self.steer_round(&roadway.hazards);
        let room = (reach.now.min(stop).min(unobstructed) - self.nose).max(0.0);
        let slowing_to =
            |speed: f32, within: f32| (speed * speed + 2.0 * BRAKING * within.max(0.0)).sqrt();
        let limits = self
            .claimed()
            .filter(|(leg, start)| self.nose - self.length() / 2.0 < start + leg.length);
        let allowed = limits.map(|(leg, start)| slowing_to(leg.speed_limit, start - self.nose));
        let pull = ACCELERATION - SLUGGISHNESS * self.vehicle.mass();
        self.speed = allowed
            .fold(self.speed + pull * STEP, f32::min)
            .min(slowing_to(0.0, room))
            .min(room / STEP);
        self.nose += self.speed * STEP;

        if !self.is_standing() {
            self.last_moved = roadway.now;
        } else if roadway.now - self.last_moved > STUCK_AFTER {
            for (leg, _) in self.claimed() {
                roadway.patches[leg.tile].stuck[leg.across.to.side() as usize] = roadway.now;
            }
        }
        self.publish(reach.sure.min(stop), roadway);
        if self.nose - self.length() > self.legs[0].length + RELEASE {
            self.release_first(roadway);
        }
    }

    /// Stops the vehicle, and knocks it off its line for a moment.
    pub(crate) fn jolt(&mut self, push: Vec2, damage: f32) {
        self.swerve.drift += push.dot(self.point(self.nose).1.perp());
        self.speed = if push == Vec2::ZERO { self.speed } else { 0.0 };
        self.damage += damage;
    }

    pub(crate) fn release_all(&mut self, roadway: &mut Roadway) {
        (0..self.held).for_each(|_| self.release_first(roadway));
    }

    fn release_first(&mut self, roadway: &mut Roadway) {
        let Some(leg) = self.legs.pop_front() else { return };
        let claims = &mut roadway.patches[leg.tile].claims;
        if let Some(own) = claims.iter().position(|it| it.plate == self.plate) {
            claims.remove(own);
        }
        self.nose -= leg.length;
        self.held -= 1;
    }

    /// The vehicle as it stands `between` the last step and this one, from 0 to 1.
    pub(crate) fn mover(&self, between: f32) -> Mover {
        let nose = self.nose - self.speed * STEP * (1.0 - between);
        let length = self.length();
        // Both bumpers keep to the line, so a long vehicle cuts a corner as a real one does.
        let [front, back] = [nose, nose - length].map(|along| self.point(along).0);
        let heading = (front - back).normalize();
        let Swerve { aside, drift } = self.swerve;
        let pose = (
            front.midpoint(back) + heading.perp() * (aside - drift * STEP * (1.0 - between)),
            (heading * length + heading.perp() * drift * YAW * Vehicle::Car.footprint().x)
                .normalize(),
        );
        let middle = nose - length / 2.0;
        let is_leaving = self.held == self.legs.len() && !self.halts;
        let is_emerging = self.legs[0].entry() == self.origin
            || matches!(self.legs[0].across.from, Port::Gate(_));
        Mover {
            plate: Some(self.plate),
            speed: self.speed,
            outside: [
                if is_emerging { -RELEASE - middle } else { f32::MIN },
                if is_leaving { self.horizon() + RELEASE - middle } else { f32::MAX },
            ],
            ..Mover::new(self.errand, self.vehicle, pose)
        }
    }

    pub(crate) fn publish(&self, sure: f32, roadway: &mut Roadway) {
        for (leg, start) in self.claimed() {
            let mut claims = roadway.patches[leg.tile].claims.iter_mut();
            if let Some(claim) = claims.find(|it| it.plate == self.plate && it.across == leg.across)
            {
                claim.tail = self.nose - self.length() - start;
                claim.sure = sure.max(self.nose) - self.length() - start;
                claim.speed = self.speed;
            }
        }
    }

    /// Each leg that it holds, and where that begins.
    fn claimed(&self) -> impl Iterator<Item = (&Leg, f32)> {
        self.legs.iter().take(self.held).scan(0.0, |start, leg| {
            *start += leg.length;
            Some((leg, *start - leg.length))
        })
    }

    fn stopping_place(&self) -> f32 {
        match self.legs.back() {
            _ if self.held < self.legs.len() => self.horizon() - STOP_LINE,
            Some(last) if self.halts => self.horizon() - last.length + HALT,
            _ => f32::INFINITY,
        }
    }

    /// The position and heading of its line, so far from the start of its first leg.
    pub(crate) fn point(&self, along: f32) -> (Vec2, Vec2) {
        let on = self.claimed().take_while(|(_, start)| *start <= along).last();
        let (leg, start) = on.unwrap_or((&self.legs[0], 0.0));
        let (position, heading) = leg.across.line().at(along - start);
        (centre(leg.tile) + position, heading)
    }
}
