//! Where the player looks from.

use glam::Vec2;
use kinstead_render::{CameraPose, Lens, Optics};

const FIELD_OF_VIEW: f32 = 0.52;
const NEAREST: f32 = 2.2;
/// Over an open building, the camera comes nearer and looks down more steeply.
const NEAREST_INDOORS: f32 = 1.0;
const TILT_INDOORS: f32 = 0.92;
/// The share of the way to its goal that the camera has still to go after a second.
const LAG: f32 = 0.00002;

/// Glides toward wherever it was last sent.
#[derive(Clone, Debug)]
pub(crate) struct Camera {
    pub(crate) goal: CameraPose,
    pub(crate) indoors: bool,
    /// Whether the camera moves at once, for players who have asked for less motion.
    pub(crate) jumps: bool,
    now: CameraPose,
    /// How far it has come toward being indoors, from 0 to 1.
    steepness: f32,
    map_size: f32,
}

/// A movement of the camera that the player has asked for.
#[derive(Clone, Copy, Debug)]
pub(crate) enum CameraMove {
    /// Moves by screen heights, with x to the right and y down.
    Pan(Vec2),
    /// Slides the map at once by so many tiles.
    Drag(Vec2),
    /// Turns anticlockwise by so many radians.
    Turn(f32),
    /// Multiplies the distance, keeping a point of the map still, or with none the focus.
    Zoom { factor: f32, toward: Option<Vec2> },
    /// Moves part of the way to a point of the map.
    Approach(Vec2),
}

/// How a camera hangs behind a car.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ChaseCamera {
    pub(crate) facing: Vec2,
    /// How far it has dropped back for speed, from 0 to 1.
    pub(crate) rush: f32,
    /// How far it has climbed to see over a building, from 0 to 1.
    pub(crate) lift: f32,
}

impl Camera {
    /// Starts over the middle of the map, near enough to see people.
    pub(crate) fn new(map_size: f32) -> Self {
        let pose =
            CameraPose { focus: Vec2::splat(map_size / 2.0 + 1.0), distance: 21.0, bearing: -0.55 };
        Self { goal: pose, indoors: false, jumps: false, now: pose, steepness: 0.0, map_size }
    }

    pub(crate) fn apply(&mut self, movement: CameraMove) {
        match movement {
            CameraMove::Pan(by) => self.pan(by),
            CameraMove::Drag(by) => self.drag(by),
            CameraMove::Turn(angle) => self.goal.bearing += angle,
            CameraMove::Zoom { factor, toward } => {
                self.zoom(factor, toward.unwrap_or(self.goal.focus))
            }
            CameraMove::Approach(point) => self.goal.focus = self.goal.focus.lerp(point, 0.3),
        }
    }

    pub(crate) fn glide(&mut self, seconds: f32) {
        self.goal.focus = self.goal.focus.clamp(Vec2::ZERO, Vec2::splat(self.map_size));
        self.goal.distance = self.within_range(self.goal.distance);
        let t = if self.jumps { 1.0 } else { 1.0 - LAG.powf(seconds) };
        self.steepness += (f32::from(self.indoors) - self.steepness) * t;
        self.now.focus = self.now.focus.lerp(self.goal.focus, t);
        self.now.distance += (self.goal.distance - self.now.distance) * t;
        self.now.bearing += (self.goal.bearing - self.now.bearing) * t;
    }

    pub(crate) fn arrive(&mut self) {
        self.glide(f32::INFINITY);
    }

    /// The greatest distance, which is far enough to see the whole valley.
    pub(crate) fn furthest(&self) -> f32 {
        self.map_size * 2.4
    }

    fn within_range(&self, distance: f32) -> f32 {
        distance.clamp(if self.indoors { NEAREST_INDOORS } else { NEAREST }, self.furthest())
    }

    /// Moves by screen heights, with x to the right and y down.
    pub(crate) fn pan(&mut self, by: Vec2) {
        self.goal.focus +=
            Vec2::from_angle(-self.now.bearing).rotate(by) * self.goal.distance * 0.6;
    }

    /// Slides the map at once, so that the ground stays under a dragging hand.
    fn drag(&mut self, by: Vec2) {
        self.now.focus -= by;
        self.goal.focus = self.now.focus;
    }

    /// Multiplies the distance, keeping the point `toward` where it is on the screen.
    fn zoom(&mut self, factor: f32, toward: Vec2) {
        let distance = self.within_range(self.goal.distance * factor);
        self.goal.focus = toward.lerp(self.goal.focus, distance / self.goal.distance);
        self.goal.distance = distance;
    }

    pub(crate) fn lens(&self, screen: Vec2) -> Lens {
        // The view flattens as it comes down to the street.
        let tilt = 0.42 + 0.42 * ((self.now.distance / NEAREST).ln() / 2.8).clamp(0.0, 1.0);
        let tilt = tilt + (TILT_INDOORS - tilt) * self.steepness;
        Lens::new(self.now, Optics { tilt, field: FIELD_OF_VIEW, depth: 3.2 }, screen)
    }
}

impl ChaseCamera {
    /// The view from behind a car, whose place is in tiles.
    pub(crate) fn lens(self, car: Vec2, screen: Vec2) -> Lens {
        let Self { facing, rush, lift } = self;
        let focus = car + facing * (0.42 + 0.2 * rush);
        let bearing = (-facing.x).atan2(-facing.y);
        let pose = CameraPose { focus, distance: 1.5 + 0.45 * rush, bearing };
        Lens::new(pose, Optics { tilt: 0.5 + 0.6 * lift, field: 0.86, depth: 9.0 }, screen)
    }
}

#[cfg(test)]
mod tests {
    use glam::vec2;
    use kinstead_render::art::above;

    use super::*;

    #[test]
    fn a_point_of_the_screen_lands_on_ground_that_is_drawn_there_at_every_distance() {
        let mut camera = Camera::new(64.0);
        for distance in [0.0, 20.0, 999.0] {
            camera.goal.distance = distance;
            camera.arrive();
            let lens = camera.lens(vec2(1280.0, 720.0));
            for point in [vec2(0.0, 0.0), vec2(640.0, 360.0), vec2(1000.0, 700.0)] {
                let ground = lens.to_ground(point, 0.0);
                assert!(lens.to_screen(above(ground, 0.0)).unwrap().distance(point) < 0.5);
                assert!(lens.may_see(ground - 0.1, ground + 0.1));
            }
            assert!(!lens.may_see(Vec2::splat(900.0), Vec2::splat(901.0)));
        }
    }
}
