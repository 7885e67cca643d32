//! Workplaces that are more land than building: parks, cemeteries, yards and glasshouses.

use ecolor::Color32 as Colour;
use glam::{Vec2, vec2};
use kinstead_sim::Dice;

use super::building_parts::{Body, Roof};
use super::mesh::{Detail, Material, Mesh};
use super::palette::{self, hex, tone};
use super::shapes::Block;

/// A bandstand among trees and flower beds.
pub(super) fn park(mesh: &mut Mesh, livery: Colour, dice: &mut Dice) {
    let stand = vec2(0.0, -0.06);
    mesh.boundary(0.0, 0.035, 0.05, palette::HEDGE);
    mesh.front_path([0.0, 0.1]);
    mesh.shade_ground(stand, Vec2::ZERO, 0.16, [0.17, 0.25]);
    mesh.turned(stand, 8, &[[0.18, 0.0], [0.18, 0.035], [0.0, 0.036]], palette::STONE);
    mesh.turned(
        stand,
        8,
        &[[0.21, 0.18], [0.07, 0.26], [0.015, 0.29], [0.0, 0.35]],
        Material::Roof.paint(livery),
    );
    for [x, z] in [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]] {
        mesh.turned(stand + vec2(x, z) * 0.11, 4, &[[0.012, 0.03], [0.012, 0.19]], palette::TRIM);
        mesh.broadleaf(vec2(x * 0.33, z * 0.31), dice.between(0.08, 0.125), dice);
        mesh.shrub(vec2(x * 0.12, 0.3 + z * 0.06), dice);
    }
    mesh.light_ground(stand);
}

/// A chapel behind rows of stones, inside a wall.
pub(super) fn cemetery(mesh: &mut Mesh, dice: &mut Dice) {
    mesh.boundary(0.0, 0.025, 0.055, palette::STONE);
    mesh.front_path([0.0, -0.1]);
    let chapel = Body {
        walls: palette::STONE,
        tiles: palette::SLATE,
        ..Body::new([0.0, -0.26], [0.24, 0.32], 1, Roof::Gable, dice)
    };
    mesh.lived_in(chapel, Some(palette::TIMBER), dice);
    mesh.turned(vec2(0.0, -0.16), 4, &[[0.05, 0.24], [0.05, 0.36], [0.0, 0.55]], palette::SLATE);
    for x in [-0.36, -0.25, -0.14, 0.14, 0.25, 0.36] {
        for z in [0.0, 0.16, 0.32] {
            let height = dice.between(0.04, 0.075);
            let shade = dice.between(0.75, 1.05);
            if mesh.shows(Detail::Middle) {
                mesh.block(Block::new([x, z], [0.05, height, 0.018]), tone(hex(0xD9D8D2), shade));
            }
        }
    }
    for x in [-0.32, 0.32] {
        mesh.conifer(vec2(x, -0.3), 0.09, dice);
    }
}

/// A shed with a wide door, and stacks of stock behind a fence.
pub(super) fn yard(mesh: &mut Mesh, livery: Colour, size: u8, dice: &mut Dice) {
    let block = Block::new([-0.17, -0.16], [0.52, 0.2, 0.5]);
    mesh.body(Body { block, walls: *dice.pick(&palette::WALLS), roof: Roof::Ridge, tiles: livery });
    mesh.panel(block.front(), -0.07, 0.26, [0.0, 0.15], 1, tone(livery, 0.6));
    mesh.window(block.front(), 0.17, 0.08, [0.07, 0.14], dice.fraction());
    mesh.boundary(0.0, 0.012, 0.07, palette::TIMBER);
    for z in [0.3, 0.08, -0.14, -0.34].into_iter().take(1 + usize::from(size)) {
        let height = dice.between(0.06, 0.13);
        let stock =
            *dice.pick(&[palette::PINE_WOOD, palette::PINE_WOOD, palette::BRICK, palette::SLATE]);
        let stack = Block::new([0.28, z], [0.24, height, 0.13]);
        mesh.shade_ground(stack.centre, stack.half, 0.0, [0.0, height]);
        mesh.block(stack, stock);
    }
    mesh.light_ground(vec2(-0.24, 0.2));
}

/// Long glass roofs, with beds in front.
pub(super) fn glasshouses(mesh: &mut Mesh, livery: Colour, dice: &mut Dice) {
    for x in [-0.3, 0.0, 0.3] {
        let block = Block::new([x, -0.14], [0.22, 0.1, 0.6]);
        mesh.body(Body { block, walls: hex(0xDCE9E4), roof: Roof::Gable, tiles: hex(0xB9D8DA) });
        mesh.door(block.front(), 0.0, livery);
        for z in [0.28, 0.39] {
            let crop = Material::Roof.paint(*dice.pick(&palette::LEAVES));
            if mesh.shows(Detail::Middle) {
                mesh.block(Block::new([x, z], [0.24, 0.03, 0.06]), crop);
            }
        }
    }
}
