//! Where the player looks from, and the arithmetic between the screen and the ground.

use glam::camera::rh::proj::directx::perspective;
use glam::camera::rh::view::look_at_mat4;
use glam::{Mat4, Vec2, Vec3, Vec3Swizzles, vec2, vec3};

use crate::art::above;

const FIELD_OF_VIEW: f32 = 0.52;
const NEAREST: f32 = 2.2;
/// Over an open building, the camera comes nearer and looks down more steeply.
const NEAREST_INDOORS: f32 = 1.2;
const TILT_INDOORS: f32 = 0.92;
/// The share of the way to its goal that the camera has still to go after a second.
const LAG: f32 = 0.00002;
/// Nothing on the map is taller, in tiles.
pub(crate) const SKYLINE: f32 = 1.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pose {
    /// The point of the map in the middle of the screen.
    pub(crate) focus: Vec2,
    pub(crate) distance: f32,
    /// Radians anticlockwise, from looking north.
    pub(crate) bearing: f32,
}

/// Glides toward wherever it was last sent.
#[derive(Clone, Debug)]
pub(crate) struct Camera {
    pub(crate) goal: Pose,
    pub(crate) indoors: bool,
    /// It is there at once, for those who have asked for less motion.
    pub(crate) jumps: bool,
    now: Pose,
    /// How far it has come toward being indoors, from 0 to 1.
    steepness: f32,
    map_size: f32,
}

/// How a camera hangs behind a car.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Chase {
    pub(crate) facing: Vec2,
    /// How far it has dropped back for speed, from 0 to 1.
    pub(crate) rush: f32,
    /// How far it has climbed to see over a building, from 0 to 1.
    pub(crate) lift: f32,
}

/// A camera at one instant, over a screen of one size.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lens {
    pub(crate) view: Mat4,
    pub(crate) eye: Vec3,
    pub(crate) focus: Vec2,
    pub(crate) distance: f32,
    /// In the interface's points.
    pub(crate) screen: Vec2,
}

struct Optics {
    /// Radians down from level, and from the top of the screen to its foot.
    tilt: f32,
    field: f32,
    /// It sees so many times as far as its focus.
    depth: f32,
}

impl Camera {
    /// Over the middle of the map, near enough to see people.
    pub(crate) fn new(map_size: f32) -> Self {
        let pose =
            Pose { focus: Vec2::splat(map_size / 2.0 + 1.0), distance: 21.0, bearing: -0.55 };
        Self { goal: pose, indoors: false, jumps: false, now: pose, steepness: 0.0, map_size }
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

    /// Far enough to see the whole valley.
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
    pub(crate) fn drag(&mut self, by: Vec2) {
        self.now.focus -= by;
        self.goal.focus = self.now.focus;
    }

    /// Multiplies the distance, keeping the point `toward` where it is on the screen.
    pub(crate) fn zoom(&mut self, factor: f32, toward: Vec2) {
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

impl Lens {
    /// From behind a car, whose place is in tiles.
    pub(crate) fn chasing(car: Vec2, Chase { facing, rush, lift }: Chase, screen: Vec2) -> Self {
        let (focus, bearing) = (car + facing * (0.42 + 0.2 * rush), (-facing.x).atan2(-facing.y));
        let pose = Pose { focus, distance: 1.5 + 0.45 * rush, bearing };
        Self::new(pose, Optics { tilt: 0.5 + 0.6 * lift, field: 0.86, depth: 9.0 }, screen)
    }

    fn new(
        Pose { focus, distance, bearing }: Pose,
        Optics { tilt, field, depth }: Optics,
        screen: Vec2,
    ) -> Self {
        let eye = above(focus, 0.0)
            + vec3(bearing.sin() * tilt.cos(), tilt.sin(), bearing.cos() * tilt.cos()) * distance;
        let projection = perspective(
            field,
            screen.x / screen.y.max(1.0),
            distance * 0.8 / depth,
            distance * depth,
        );
        Self {
            view: projection * look_at_mat4(eye, above(focus, 0.0), Vec3::Y),
            eye,
            focus,
            distance,
            screen,
        }
    }

    /// None for a point behind the camera.
    pub(crate) fn to_screen(self, point: Vec3) -> Option<Vec2> {
        let clip = self.view * point.extend(1.0);
        (clip.w > 0.0).then(|| (vec2(clip.x, -clip.y) / clip.w + 1.0) / 2.0 * self.screen)
    }

    /// The point of the map that is at `height` under a point of the screen. The camera never sees
    /// the horizon, so there always is one.
    pub(crate) fn to_ground(self, point: Vec2, height: f32) -> Vec2 {
        let clip =
            (point.clamp(Vec2::ZERO, self.screen) / self.screen * 2.0 - 1.0) * vec2(1.0, -1.0);
        let ray = self.view.inverse().project_point3(clip.extend(1.0)) - self.eye;
        (self.eye + ray * (height - self.eye.y) / ray.y).xz()
    }

    /// Whether anything standing on a rectangle of the map could be on the screen.
    pub(crate) fn may_see(&self, from: Vec2, to: Vec2) -> bool {
        let corners = [from, to, vec2(from.x, to.y), vec2(to.x, from.y)];
        let clips = corners
            .into_iter()
            .flat_map(|at| [0.0, SKYLINE].map(|height| self.view * above(at, height).extend(1.0)));
        let beyond = clips.fold([true; 6], |all, clip| {
            [
                all[0] && clip.x < -clip.w,
                all[1] && clip.x > clip.w,
                all[2] && clip.y < -clip.w,
                all[3] && clip.y > clip.w,
                all[4] && clip.z < 0.0,
                all[5] && clip.z > clip.w,
            ]
        });
        !beyond.contains(&true)
    }
}

#[cfg(test)]
mod tests {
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
