//! What a shift leaves on the street: arrows, felled poles, fire and smoke.

use ecolor::Color32 as Colour;
use glam::{Vec2, vec2, vec3};
use kinstead_sim::{Side, StreetFurniture, TILE};

use super::mesh::{Mesh, Paint};
use super::palette::{self, hex};
use super::shapes::Block;

const BLAST_LASTS: f32 = 0.6;

/// A chevron painted on the road.
pub fn arrow(mesh: &mut Mesh, at: Vec2, ahead: Vec2, colour: Colour) {
    mesh.stand_facing(at, ahead);
    let point = |x: f32, z: f32| vec3(x, 0.008, z);
    mesh.face(
        &[point(0.0, 0.04), point(0.05, -0.01), point(0.05, -0.04), point(0.0, 0.005)],
        colour,
    );
    mesh.face(
        &[point(0.0, 0.04), point(0.0, 0.005), point(-0.05, -0.04), point(-0.05, -0.01)],
        colour,
    );
}

pub fn felled(mesh: &mut Mesh, pole: StreetFurniture) {
    let out = super::toward(pole.facing);
    mesh.stand_facing(pole.position / TILE, (out + out.perp() * 2.0).normalize());
    mesh.block(Block::new([0.0, 0.11], [0.014, 0.014, 0.2]), palette::IRON);
    mesh.block(Block::new([0.0, 0.22], [0.034, 0.03, 0.045]), palette::DUST);
}

/// Flames until its blast, then the blast, and smoke throughout. They flicker with the `seconds`.
pub fn wreck(mesh: &mut Mesh, at: Vec2, since_blast: f32, seconds: f32) {
    mesh.stand_at(at, Side::South);
    let tongues =
        [(vec2(-0.03, 0.02), 0xE8552B), (vec2(0.03, -0.01), 0xF08A2E), (Vec2::ZERO, 0xFFC845)];
    for (tongue, colour) in tongues.into_iter().filter(|_| since_blast < 0.0) {
        let reach = 0.2 + 0.04 * (seconds * 17.0 + tongue.x * 90.0).sin();
        mesh.turned(tongue, 5, &[[0.02, 0.05], [0.045, 0.09], [0.0, reach]], hex(colour));
    }
    if (0.0..BLAST_LASTS).contains(&since_blast) {
        let spent = since_blast / BLAST_LASTS;
        for (size, colour) in [(0.25, 0xFFE08A), (0.5, 0xF08A2E)] {
            mesh.ball(
                vec3(0.0, 0.08, 0.0),
                size * spent.sqrt(),
                9,
                Paint::from(hex(colour)).with_alpha(1.0 - spent),
            );
        }
    }
    for puff in 0..3_u8 {
        let risen = (seconds * 0.5 + f32::from(puff) / 3.0).fract();
        let paint = Paint::from(palette::IRON).with_alpha(0.6 * (1.0 - risen));
        mesh.ball(vec3(0.08 * risen, 0.12 + 0.35 * risen, 0.0), 0.025 + 0.05 * risen, 6, paint);
    }
}
