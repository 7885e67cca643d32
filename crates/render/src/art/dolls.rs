//! People seen close to, as jointed dolls that walk, work, sit and lie.

use ecolor::Color32 as Colour;
use glam::{Mat4, Vec2, Vec3, vec3};
use kinstead_sim::Pose;

use super::interiors::{FLOOR_LEVEL, METRE};
use super::mesh::{Mesh, Paint};
use super::palette::{TROUSERS, hex, tone};
use crate::PersonStyle;

/// The hip height of a grown doll, in metres. Its head is large, as a toy's is.
const HIP: f32 = 0.66;
const SHOULDER: f32 = 1.2;
const HEAD: f32 = 0.22;

/// How a doll is held at one instant.
#[derive(Clone, Copy, Debug)]
pub struct Stance {
    /// Someone who is walking has no pose.
    pub pose: Option<Pose>,
    /// The height of the seat or bed, in metres.
    pub rests_at: f32,
    /// Radians through its movement.
    pub phase: f32,
    pub is_asleep: bool,
}

impl Stance {
    /// The height of the top of a grown doll's head, in metres.
    pub fn height(self) -> f32 {
        match self.pose {
            Some(Pose::Lie) => self.rests_at + 2.0 * HEAD,
            Some(Pose::Sit) => self.rests_at + SHOULDER - HIP + 2.0 * HEAD,
            _ => SHOULDER + 2.0 * HEAD,
        }
    }
}

/// Adds a doll where the mesh stands, facing its way.
pub fn doll(mesh: &mut Mesh, looks: PersonStyle, stance: Stance) {
    let swing = stance.phase.sin();
    let size = looks.stature;
    // Each limb's angle forward from hanging straight, and how far the whole doll is lifted.
    let (legs, arms, lift) = match stance.pose {
        None => ([0.6 * swing, -0.6 * swing], [-0.5 * swing, 0.5 * swing], 0.03 * swing.abs()),
        Some(Pose::Stand) => ([0.0; 2], [0.1, 0.35 + 0.3 * (0.5 * stance.phase).sin()], 0.0),
        Some(Pose::Busy) => ([0.0; 2], [1.1 + 0.25 * swing, 1.1 - 0.25 * swing], 0.0),
        Some(Pose::Lively) => {
            ([0.3 * swing, -0.3 * swing], [1.6 + swing, 1.6 - swing], 0.09 * swing.abs())
        }
        Some(Pose::Sit) => {
            ([1.25; 2], [0.7, 0.7 + 0.1 * swing], stance.rests_at + 0.06 - HIP * size)
        }
        Some(Pose::Lie) => ([0.0; 2], [0.0; 2], stance.rests_at + 0.12 + 0.008 * swing),
    };
    let lying = Mat4::from_translation(vec3(0.0, 0.0, 0.8 * size))
        * Mat4::from_rotation_x(-std::f32::consts::FRAC_PI_2);
    let body = Mat4::from_translation(Vec3::Y * (FLOOR_LEVEL + lift * METRE))
        * Mat4::from_scale(Vec3::splat(METRE))
        * if stance.pose == Some(Pose::Lie) { lying } else { Mat4::IDENTITY }
        * Mat4::from_scale(Vec3::splat(size));
    let joint = |x: f32, y: f32, angle: f32| {
        body * Mat4::from_translation(vec3(x, y, 0.0)) * Mat4::from_rotation_x(-angle)
    };

    for ((side, leg), arm) in [-1.0, 1.0].into_iter().zip(legs).zip(arms) {
        piece(mesh, joint(side * 0.1, HIP, leg), [-HIP + 0.08, 0.0], [0.075, 0.08], TROUSERS);
        piece(mesh, joint(side * 0.1, HIP, leg), [-HIP, -HIP + 0.08], [0.08, 0.11], hex(0x3A2E27));
        piece(
            mesh,
            joint(side * 0.26, SHOULDER - 0.05, arm),
            [-0.38, 0.03],
            [0.055, 0.06],
            tone(looks.clothes, 0.88),
        );
        piece(
            mesh,
            joint(side * 0.26, SHOULDER - 0.05, arm),
            [-0.49, -0.38],
            [0.05, 0.05],
            looks.skin,
        );
    }
    piece(mesh, body, [HIP - 0.04, SHOULDER], [0.205, 0.125], looks.clothes);
    let head = body
        * Mat4::from_translation(Vec3::Y * SHOULDER)
        * Mat4::from_scale(Vec3::splat(size.recip().sqrt()));
    add_head(mesh, head, looks, stance.is_asleep);
    if stance.pose == Some(Pose::Lie) && stance.is_asleep {
        piece(
            mesh,
            body,
            [-0.05, SHOULDER - 0.12],
            [0.36, 0.15],
            looks.clothes.lerp_to_gamma(Colour::WHITE, 0.55),
        );
    } else if stance.rests_at == 0.0 {
        mesh.turned(
            Vec2::ZERO,
            10,
            &[[0.3 * METRE * size, 0.0055], [0.0, 0.006]],
            Paint::from(Colour::BLACK).with_alpha(0.18),
        );
    }
}

fn add_head(mesh: &mut Mesh, head: Mat4, looks: PersonStyle, is_asleep: bool) {
    piece(mesh, head, [0.02, 2.0 * HEAD - 0.04], [0.17, 0.16], looks.skin);
    piece(
        mesh,
        head * Mat4::from_translation(vec3(0.0, 0.0, -0.01)),
        [2.0 * HEAD - 0.11, 2.0 * HEAD + 0.02],
        [0.19, 0.185],
        looks.hair,
    );
    let nape = if looks.has_long_hair { -0.1 } else { 0.13 };
    piece(
        mesh,
        head * Mat4::from_translation(vec3(0.0, 0.0, -0.1)),
        [nape, 2.0 * HEAD - 0.1],
        [0.188, 0.094],
        looks.hair,
    );
    for side in [-1.0, 1.0] {
        let open = if is_asleep { 0.015 } else { 0.06 };
        piece(
            mesh,
            head * Mat4::from_translation(vec3(side * 0.075, 0.2, 0.16)),
            [0.0, open],
            [0.025, 0.008],
            tone(looks.eyes, 0.5),
        );
    }
}

/// A box on a joint, between two heights and so far each way across and forward.
fn piece(mesh: &mut Mesh, joint: Mat4, heights: [f32; 2], [x, z]: [f32; 2], colour: Colour) {
    let ring = |y: f32| {
        [[-x, z], [x, z], [x, -z], [-x, -z]].map(|[x, z]| joint.transform_point3(vec3(x, y, z)))
    };
    let [mut lower, upper] = heights.map(ring);
    mesh.taper(lower, upper, colour);
    mesh.face(&upper, colour);
    lower.reverse();
    mesh.face(&lower, colour);
}
