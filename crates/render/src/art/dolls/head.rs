//! A doll's head, with the hair, beard, spectacles and mood of its portrait.

use ecolor::Color32 as Colour;
use glam::Mat4;

use super::{HEAD, egg, moved, piece};
use crate::PersonStyle;
use crate::art::mesh::Mesh;
use crate::art::palette::{hex, tone};

const LIPS: Colour = hex(0x8A3A32);
const SPECTACLES: Colour = hex(0x2B2A28);
const WIDE: f32 = 0.2;

/// The joint is the middle of the head.
pub(super) fn add(mesh: &mut Mesh, head: Mat4, looks: PersonStyle, is_asleep: bool) {
    egg(mesh, head, [WIDE, HEAD, WIDE], looks.skin);
    add_hair(mesh, head, looks);
    if looks.has_beard {
        egg(mesh, moved(head, [0.0, -0.125, 0.05]), [0.16, 0.115, 0.14], looks.hair);
    }
    egg(mesh, moved(head, [0.0, -0.025, WIDE]), [0.025; 3], tone(looks.skin, 0.9));
    for side in [-1.0, 1.0] {
        let eye = moved(head * Mat4::from_rotation_y(side * 0.4), [0.0, 0.025, WIDE - 0.012]);
        egg(
            mesh,
            eye,
            [0.025, if is_asleep { 0.007 } else { 0.034 }, 0.016],
            tone(looks.eyes, 0.45),
        );
        let brow = moved(eye, [0.0, 0.062, -0.004])
            * Mat4::from_rotation_z(side * 0.4 * looks.cheer.min(0.0));
        piece(mesh, brow, [0.0, 0.013], [0.034, 0.01], tone(looks.hair, 0.75));
        if looks.has_spectacles && !is_asleep {
            for quarter in 0..4_u8 {
                let rim = Mat4::from_rotation_z(f32::from(quarter) * std::f32::consts::FRAC_PI_2);
                piece(
                    mesh,
                    moved(eye, [0.0, 0.0, 0.02]) * rim,
                    [0.042, 0.052],
                    [0.052, 0.005],
                    SPECTACLES,
                );
            }
        }
        let corner = moved(head, [0.0, -0.095 - 0.012 * looks.cheer, WIDE - 0.012])
            * Mat4::from_rotation_z(side * 0.55 * looks.cheer);
        piece(mesh, moved(corner, [side * 0.028, 0.0, 0.0]), [-0.008, 0.008], [0.032, 0.012], LIPS);
    }
}

fn add_hair(mesh: &mut Mesh, head: Mat4, looks: PersonStyle) {
    let mut lock = |at, radii| egg(mesh, moved(head, at), radii, looks.hair);
    if looks.is_bald {
        // A baby has no fringe of hair, as an old man has.
        if looks.stature > 0.6 {
            lock([0.0, -0.01, -0.045], [0.212, 0.1, 0.175]);
        }
        return;
    }
    lock([0.0, 0.06, -0.04], [0.222, 0.195, 0.208]);
    if looks.has_long_hair {
        lock([0.0, -0.1, -0.065], [0.26, 0.28, 0.17]);
    }
    for turn in (0..7_u8).filter(|_| looks.has_curls) {
        let (up, across) = (f32::from(turn) * std::f32::consts::PI / 6.0).sin_cos();
        lock([0.19 * across, 0.04 + 0.18 * up, -0.01], [0.085; 3]);
    }
}
