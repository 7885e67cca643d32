//! The arithmetic between the screen and the ground.

use glam::camera::rh::proj::directx::perspective;
use glam::camera::rh::view::look_at_mat4;
use glam::{Mat4, Vec2, Vec3, Vec3Swizzles, vec2, vec3};

use crate::art::above;

/// Nothing on the map is taller, in tiles.
pub const SKYLINE: f32 = 1.5;

/// Where a camera is, relative to the point that it looks at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CameraPose {
    /// The point of the map in the middle of the screen.
    pub focus: Vec2,
    pub distance: f32,
    /// Radians anticlockwise, from looking north.
    pub bearing: f32,
}

/// A camera at one instant, over a screen of one size.
#[derive(Clone, Copy, Debug)]
pub struct Lens {
    pub view: Mat4,
    pub eye: Vec3,
    pub focus: Vec2,
    pub distance: f32,
    /// The size of the screen, in the interface's points.
    pub screen: Vec2,
}

/// How a camera is aimed, and how much it takes in.
#[derive(Clone, Copy, Debug)]
pub struct Optics {
    /// Radians down from level.
    pub tilt: f32,
    /// Radians from the top of the screen to its foot.
    pub field: f32,
    /// The camera sees so many times as far as its focus.
    pub depth: f32,
}

impl Lens {
    pub fn new(
        CameraPose { focus, distance, bearing }: CameraPose,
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

    /// Returns none for a point behind the camera.
    pub fn to_screen(self, point: Vec3) -> Option<Vec2> {
        let clip = self.view * point.extend(1.0);
        (clip.w > 0.0).then(|| (vec2(clip.x, -clip.y) / clip.w + 1.0) / 2.0 * self.screen)
    }

    /// The point of the map that is at `height` under a point of the screen. The camera never sees
    /// the horizon, so there always is one.
    pub fn to_ground(self, point: Vec2, height: f32) -> Vec2 {
        let clip =
            (point.clamp(Vec2::ZERO, self.screen) / self.screen * 2.0 - 1.0) * vec2(1.0, -1.0);
        let ray = self.view.inverse().project_point3(clip.extend(1.0)) - self.eye;
        (self.eye + ray * (height - self.eye.y) / ray.y).xz()
    }

    /// Whether anything standing on a rectangle of the map could be on the screen.
    pub fn may_see(&self, from: Vec2, to: Vec2) -> bool {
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
