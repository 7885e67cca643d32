//! Status lamps, flames, and the lines from a provider to what depends on it.

use ecolor::Color32 as Colour;
use glam::{Vec2, Vec3, vec2, vec3};
use kinstead_sim::Side;

use super::above;
use super::mesh::{Material, Mesh, Paint};
use super::palette::{self, hex};

/// A light over a roof that is so `tall`. The worse the `state`, from 0 to 2, the larger it is.
pub fn lamp(mesh: &mut Mesh, at: Vec2, tall: f32, state: usize) {
    mesh.stand_at(at, Side::South);
    let centre = tall + 0.3;
    let radius = 0.05 + 0.035 * state as f32;
    let paint = Material::Lamp.paint(palette::STATUS[state]);
    mesh.turned(
        Vec2::ZERO,
        5,
        &[[0.0, centre - 1.6 * radius], [radius, centre], [0.0, centre + radius]],
        paint,
    );
}

/// Smoke over a burnt building, and while it `is_alight` flames that flicker with the `seconds`.
pub fn blaze(mesh: &mut Mesh, at: Vec2, tall: f32, is_alight: bool, seconds: f32) {
    mesh.stand_at(at, Side::South);
    let tongues = [vec2(-0.2, 0.1), vec2(0.05, -0.15), vec2(0.22, 0.14), vec2(-0.02, 0.2)];
    for (tongue, phase) in tongues.into_iter().zip([0.0, 2.0, 4.5, 3.1]).filter(|_| is_alight) {
        let foot = 0.6 * tall;
        let reach = 0.45 + 0.1 * (seconds * 7.0 + phase).sin();
        for (size, colour) in [(1.0, hex(0xE8552B)), (0.62, hex(0xFFC845))] {
            let profile = [[0.06, 0.0], [0.17, 0.3], [0.0, 1.0]]
                .map(|[radius, height]| [radius * size, foot + (height + 1.0 - size) * reach]);
            mesh.turned(tongue, 5, &profile, Material::Lamp.paint(colour));
        }
    }
    for puff in 0..4_u8 {
        let risen = (seconds * 0.2 + f32::from(puff) / 4.0).fract();
        let paint = Paint::from(palette::IRON).with_alpha(0.7 * (1.0 - risen));
        mesh.ball(vec3(0.3 * risen, tall + 0.3 + 1.2 * risen, 0.0), 0.12 + 0.2 * risen, 6, paint);
    }
}

/// A ribbon that arches from one roof to another.
pub fn arch(mesh: &mut Mesh, [from, to]: [Vec3; 2], width: f32, colour: Colour) {
    const PIECES: u8 = 8;
    mesh.stand_at(Vec2::ZERO, Side::South);
    let across = above(
        (vec2(to.x, to.z) - vec2(from.x, from.z)).normalize_or_zero().perp() * width / 2.0,
        0.0,
    );
    let point = |piece: u8| {
        let along = f32::from(piece) / f32::from(PIECES);
        from.lerp(to, along) + Vec3::Y * along * (1.0 - along) * (1.0 + 0.35 * from.distance(to))
    };
    for [a, b] in (0..PIECES).map(|piece| [point(piece), point(piece + 1)]) {
        mesh.face(&[a + across, b + across, b - across, a - across], colour);
    }
}
