//! People seen close to, as jointed dolls that walk, work, sit and lie.

mod head;

use ecolor::Color32 as Colour;
use glam::{Mat4, Vec2, Vec3, vec3};
use kinstead_sim::{Outfit, Pose};

use super::interiors::{FLOOR_LEVEL, METRE};
use super::mesh::{Mesh, Paint};
use super::palette::{TROUSERS, hex, tone};
use crate::PersonStyle;

/// The hip height of a grown doll, in metres. Its head is large, as a toy's is.
const HIP: f32 = 0.66;
const SHOULDER: f32 = 1.2;
const CHEST: f32 = SHOULDER - HIP;
const HEAD: f32 = 0.22;
/// A body's depth for its width.
const FLATNESS: f32 = 0.66;
const SIDES: u8 = 10;
const SHOES: Colour = hex(0x3A2E27);
const LINEN: Colour = hex(0xF4F0E6);
const DENIM: Colour = hex(0x41608A);
const NAVY: Colour = hex(0x25344F);

/// What an outfit is made of.
#[derive(Clone, Copy)]
struct Dress {
    top: Colour,
    legs: Colour,
    /// How far the top hangs below the hips.
    skirt: Option<f32>,
    /// A shirt front, bib or apron: its colour, half its width, and its heights above the hips.
    front: Option<(Colour, f32, [f32; 2])>,
}

impl Dress {
    fn of(looks: PersonStyle) -> Self {
        let own = Self { top: looks.clothes, legs: TROUSERS, skirt: None, front: None };
        let dark = tone(looks.clothes, 0.55);
        let collar = |colour| Some((colour, 0.045, [0.22, CHEST - 0.08]));
        match looks.outfit {
            Outfit::Casual => own,
            Outfit::Dress => Self { legs: looks.skin, skirt: Some(0.32), ..own },
            Outfit::Suit => Self { top: dark, legs: dark, front: collar(LINEN), ..own },
            Outfit::Overalls => {
                Self { legs: DENIM, front: Some((DENIM, 0.11, [-0.05, 0.38])), ..own }
            }
            Outfit::Apron => Self { front: Some((LINEN, 0.12, [-0.24, 0.36])), ..own },
            Outfit::WhiteCoat => {
                Self { top: LINEN, skirt: Some(0.22), front: collar(own.top), ..own }
            }
            Outfit::Uniform => Self {
                top: NAVY,
                legs: NAVY,
                front: Some((hex(0xE8B23F), 0.12, [0.28, 0.33])),
                ..own
            },
        }
    }
}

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
    let stoop = if stance.pose == Some(Pose::Lie) { 0.0 } else { looks.stoop };
    let torso = moved(body, [0.0, HIP, 0.0]) * Mat4::from_rotation_x(0.24 * stoop);
    let dress = Dress::of(looks);
    for ((side, leg), arm) in [-1.0, 1.0].into_iter().zip(legs).zip(arms) {
        let hip = moved(body, [side * 0.095, HIP, 0.0]) * Mat4::from_rotation_x(-leg);
        lathe(mesh, hip, 1.0, &[[0.06, 0.06 - HIP], [0.088 * looks.build, 0.03]], dress.legs);
        egg(mesh, moved(hip, [0.0, 0.05 - HIP, 0.03]), [0.075, 0.055, 0.12], SHOES);
        let shoulder = moved(torso, [side * (0.2 * looks.build + 0.03), CHEST - 0.07, 0.0])
            * Mat4::from_rotation_x(-arm)
            * Mat4::from_rotation_z(side * 0.1);
        lathe(
            mesh,
            shoulder,
            1.0,
            &[[0.047, -0.38], [0.064, 0.0], [0.0, 0.05]],
            tone(dress.top, 0.92),
        );
        egg(mesh, moved(shoulder, [0.0, -0.42, 0.0]), [0.055; 3], looks.skin);
    }
    add_torso(mesh, torso, looks, dress);
    let head = moved(torso, [0.0, CHEST + HEAD * size.recip().sqrt() - 0.02, 0.0])
        * Mat4::from_rotation_x(0.12 * stoop - 0.15)
        * Mat4::from_scale(Vec3::splat(size.recip().sqrt()));
    head::add(mesh, head, looks, stance.is_asleep);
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

fn add_torso(mesh: &mut Mesh, torso: Mat4, looks: PersonStyle, dress: Dress) {
    let wide = 0.205 * looks.build;
    let outline =
        [[0.92 * wide, -0.05], [0.9 * wide, 0.18], [wide, CHEST - 0.1], [0.06, CHEST + 0.01]];
    lathe(mesh, torso, FLATNESS, &outline, dress.top);
    if let Some(length) = dress.skirt {
        lathe(mesh, torso, 0.8, &[[wide + 0.22 * length, -length], [0.9 * wide, 0.12]], dress.top);
    }
    if let Some((colour, half_width, heights)) = dress.front {
        piece(
            mesh,
            moved(torso, [0.0, 0.0, FLATNESS * wide - 0.015]),
            heights,
            [half_width, 0.018],
            colour,
        );
    }
    if looks.pregnancy > 0.3 {
        egg(
            mesh,
            moved(torso, [0.0, 0.14, 0.06]),
            [0.16, 0.17, 0.06 + 0.16 * looks.pregnancy],
            dress.top,
        );
    }
}

fn moved(joint: Mat4, by: [f32; 3]) -> Mat4 {
    joint * Mat4::from_translation(by.into())
}

/// A shape that is turned about a joint's upright, from the radius and height of each ring, lowest
/// first. It is so `deep` for its width.
fn lathe(mesh: &mut Mesh, joint: Mat4, deep: f32, rings: &[[f32; 2]], colour: Colour) {
    let point = |[radius, height]: [f32; 2], side: u8| {
        let (sin, cos) = (std::f32::consts::TAU * f32::from(side) / f32::from(SIDES)).sin_cos();
        joint.transform_point3(vec3(radius * sin, height, radius * deep * cos))
    };
    for (band, side) in rings.windows(2).flat_map(|band| (0..SIDES).map(move |side| (band, side))) {
        let [a, b] = [side, side + 1].map(|it| point(band[0], it));
        let [d, c] = [side, side + 1].map(|it| point(band[1], it));
        // A face takes its normal from its first three corners, so those must not meet at a pole.
        mesh.face(&if band[0][0] == 0.0 { [c, d, a, b] } else { [a, b, c, d] }, colour);
    }
}

/// A ball with a radius of its own across, up and forward.
fn egg(mesh: &mut Mesh, joint: Mat4, radii: [f32; 3], colour: Colour) {
    const RINGS: [[f32; 2]; 7] = [
        [0.0, -1.0],
        [0.55, -0.84],
        [0.9, -0.44],
        [1.0, 0.0],
        [0.9, 0.44],
        [0.55, 0.84],
        [0.0, 1.0],
    ];
    lathe(mesh, joint * Mat4::from_scale(radii.into()), 1.0, &RINGS, colour);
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
