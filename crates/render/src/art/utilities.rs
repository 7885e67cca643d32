//! The buildings that the rest of the town depends on.

use ecolor::Color32 as Colour;
use glam::{Vec2, vec2, vec3};
use kinstead_sim::Dice;

use super::building_parts::{Body, Roof};
use super::mesh::{Detail, Material, Mesh};
use super::palette::{self, hex, tone};
use super::shapes::Block;

const GRAVEL: Colour = hex(0xB9B4A6);
const STEEL: Colour = hex(0x9AA3A8);

/// A water tower, a settling tank and a pump house.
pub(super) fn waterworks(mesh: &mut Mesh, livery: Colour, dice: &mut Dice) {
    let tower = vec2(-0.24, -0.22);
    let tank = vec2(0.22, -0.2);
    mesh.shade_ground(tower, Vec2::ZERO, 0.16, [0.45, 0.8]);
    mesh.turned(tower, 8, &[[0.1, 0.0], [0.075, 0.46], [0.18, 0.54]], palette::BRICK);
    mesh.turned(tower, 10, &[[0.18, 0.54], [0.18, 0.72]], livery);
    mesh.turned(tower, 10, &[[0.2, 0.72], [0.0, 0.84]], Material::Roof.paint(palette::SLATE));
    mesh.turned(tank, 12, &[[0.23, 0.0], [0.23, 0.08], [0.2, 0.08]], palette::STONE);
    mesh.turned(tank, 12, &[[0.2, 0.07], [0.0, 0.072]], palette::WATER);
    mesh.block(Block::new(tank.into(), [0.44, 0.015, 0.035]).lifted(0.08), STEEL);
    hut(mesh, [0.14, 0.22], livery, dice);
}

/// Transformers on gravel, under a gantry.
pub(super) fn substation(mesh: &mut Mesh, livery: Colour, dice: &mut Dice) {
    mesh.mat([0.0, -0.16], [0.86, 0.56], GRAVEL);
    for x in [-0.27, 0.0, 0.27] {
        let transformer = Block::new([x, -0.1], [0.17, 0.17, 0.2]);
        mesh.shade_ground(transformer.centre, transformer.half, 0.0, [0.0, 0.17]);
        mesh.block(transformer, hex(0x7D8F86));
        mesh.panel(transformer.front(), 0.0, 0.07, [0.06, 0.12], 1, livery);
        if mesh.shows(Detail::Middle) {
            let insulator = [[0.025, 0.17], [0.012, 0.27], [0.0, 0.275]];
            for z in [-0.15, -0.05] {
                mesh.turned(vec2(x, z), 5, &insulator, palette::BRICK);
            }
        }
    }
    for x in [-0.38, 0.38] {
        mesh.turned(vec2(x, -0.34), 4, &[[0.04, 0.0], [0.016, 0.56]], STEEL);
    }
    for height in [0.4, 0.53] {
        mesh.block(Block::new([0.0, -0.34], [0.86, 0.025, 0.03]).lifted(height), STEEL);
    }
    hut(mesh, [0.2, 0.25], livery, dice);
}

/// A banded mast with its dishes.
pub(super) fn relay(mesh: &mut Mesh, livery: Colour, dice: &mut Dice) {
    let mast = vec2(-0.12, -0.16);
    mesh.mat(mast.into(), [0.46, 0.46], GRAVEL);
    mesh.shade_ground(mast, Vec2::ZERO, 0.07, [0.0, 1.1]);
    let rung = |band: u8| [0.16 * 0.68_f32.powi(band.into()), 0.19 * f32::from(band)];
    for band in 0..6 {
        mesh.turned(
            mast,
            4,
            &[rung(band), rung(band + 1)],
            if band % 2 == 0 { livery } else { palette::TRIM },
        );
    }
    for (aside, height) in [(0.08, 0.66), (-0.07, 0.84)] {
        mesh.ball(vec3(mast.x + aside, height, mast.y), 0.06, 6, palette::TRIM);
    }
    mesh.ball(vec3(mast.x, 1.16, mast.y), 0.025, 5, Material::Lamp.paint(palette::RED_LAMP));
    hut(mesh, [0.2, 0.22], livery, dice);
}

/// A long shed, and a yard of containers under a crane.
pub(super) fn depot(mesh: &mut Mesh, livery: Colour, dice: &mut Dice) {
    let block = Block::new([0.0, -0.27], [0.88, 0.24, 0.34]);
    mesh.body(Body { block, walls: hex(0xD8CFB8), roof: Roof::Ridge, tiles: livery });
    for along in [-0.28, 0.0, 0.28] {
        mesh.panel(block.front(), along, 0.18, [0.0, 0.17], 1, tone(livery, 0.65));
    }
    mesh.mat([0.0, 0.14], [0.88, 0.46], GRAVEL);
    for (x, z, level) in [(0.2, 0.04, 0.0), (0.2, 0.2, 0.0), (0.22, 0.04, 0.1), (-0.14, 0.06, 0.0)]
    {
        mesh.block(
            Block::new([x, z], [0.28, 0.1, 0.12]).lifted(level),
            *dice.pick(&palette::DOORS),
        );
    }
    for x in [-0.02, 0.42] {
        mesh.block(Block::new([x, 0.12], [0.03, 0.4, 0.03]), palette::DOORS[4]);
    }
    mesh.block(Block::new([0.2, 0.12], [0.54, 0.045, 0.06]).lifted(0.4), palette::DOORS[4]);
}

/// Stone, with a chequered band and a blue lamp.
pub(super) fn police(mesh: &mut Mesh, livery: Colour, dice: &mut Dice) {
    let body = Body {
        walls: palette::STONE,
        tiles: livery,
        ..Body::new([0.0, -0.08], [0.8, 0.56], 2, Roof::Hipped, dice)
    };
    mesh.lived_in(body, Some(livery), dice);
    for wall in body.block.walls() {
        mesh.panel(wall, 0.0, wall.width, [0.165, 0.205], 2, palette::TRIM);
        if mesh.shows(Detail::Middle) {
            for check in -3..=3_i8 {
                let along = f32::from(check) * wall.width / 7.0;
                mesh.panel(wall, along, wall.width / 14.0, [0.165, 0.205], 3, livery);
            }
        }
    }
    mesh.block(body.block.front().ledge(0.0, 0.24, [0.145, 0.165], 0.12), livery);
    mesh.turned(vec2(0.36, 0.32), 4, &[[0.012, 0.0], [0.008, 0.36]], palette::IRON);
    mesh.ball(vec3(0.36, 0.4, 0.32), 0.045, 6, palette::BLUE_LAMP);
    mesh.light_ground(vec2(0.0, 0.36));
}

/// Tall doors, and a tower for drying hoses.
pub(super) fn firehouse(mesh: &mut Mesh, livery: Colour, dice: &mut Dice) {
    let body = Body {
        walls: palette::BRICK,
        tiles: palette::SLATE,
        ..Body::new([-0.1, -0.1], [0.64, 0.56], 2, Roof::Ridge, dice)
    };
    mesh.body(body);
    body.block.walls().into_iter().for_each(|wall| mesh.windows(wall, 1..2, false, dice));
    for along in [-0.15, 0.15] {
        mesh.panel(body.block.front(), along, 0.25, [0.0, 0.195], 1, palette::TRIM);
        mesh.panel(body.block.front(), along, 0.21, [0.0, 0.175], 2, livery);
    }
    let tower = body.wing([0.33, -0.04], [0.2, 0.2], 4, Roof::Hipped);
    mesh.lived_in(Body { tiles: livery, ..tower }, Some(livery), dice);
    mesh.mat([-0.1, 0.31], [0.6, 0.26], GRAVEL);
    mesh.light_ground(vec2(-0.1, 0.34));
}

/// Where its few staff work.
fn hut(mesh: &mut Mesh, at: [f32; 2], livery: Colour, dice: &mut Dice) {
    let body = Body {
        walls: palette::BRICK,
        tiles: palette::SLATE,
        ..Body::new(at, [0.42, 0.24], 1, Roof::Ridge, dice)
    };
    mesh.lived_in(body, Some(livery), dice);
}
