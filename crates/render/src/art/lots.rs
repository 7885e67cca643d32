//! What stands on zoned land, and power plants.

use ecolor::Color32 as Colour;
use glam::{Vec2, vec2, vec3};
use kinstead_sim::{Dice, Lot, Wealth, Zone};

use super::building_parts::{Body, Roof};
use super::mesh::Mesh;
use super::palette::{self, hex, tone};
use super::shapes::Block;
use super::{homes, workplaces};

pub(super) fn lot(mesh: &mut Mesh, Lot { zone, level }: Lot, wealth: Wealth, dice: &mut Dice) {
    let livery = *dice.pick(&palette::DOORS);
    match (zone, level) {
        (_, 0) => pegged_out(mesh, zone),
        (Zone::Homes, 1) => homes::cottages(mesh, dice),
        (Zone::Homes, 2) => homes::terrace(mesh, wealth, dice),
        (Zone::Homes, _) => homes::flats(mesh, 4, wealth, dice),
        (Zone::Shops, 1) => workplaces::store(mesh, livery, 0, dice),
        (Zone::Shops, _) => workplaces::shop(mesh, livery, 2 * level - 3, dice),
        (Zone::Workshops, 1) => super::grounds::yard(mesh, palette::SLATE, 1, dice),
        (Zone::Workshops, _) => workplaces::workshop(mesh, tone(livery, 1.1), 2 * level - 3, dice),
    }
}

/// A plot in its zone's colour, with a little model of what is to come, so that the three are not
/// told apart by colour alone.
fn pegged_out(mesh: &mut Mesh, zone: Zone) {
    let colour = palette::ZONES[zone as usize];
    mesh.block(Block::new([0.0, 0.0], [0.9, 0.012, 0.9]), colour);
    mesh.block(
        Block::new([0.0, 0.0], [0.78, 0.016, 0.78]),
        colour.lerp_to_gamma(palette::TRIM, 0.55),
    );
    for corner in Block::new([0.0, 0.0], [0.86, 0.0, 0.86]).corners(0.0) {
        mesh.block(Block::new([corner.x, corner.z], [0.035, 0.09, 0.035]), palette::TRIM);
    }
    let block = Block::new([0.0, 0.0], [0.3, 0.13, 0.24]);
    let roof = if zone == Zone::Homes { Roof::Gable } else { Roof::Flat };
    mesh.body(Body { block, walls: palette::TRIM, roof, tiles: colour });
    match zone {
        Zone::Homes => {}
        Zone::Shops => mesh.block(block.front().ledge(0.0, 0.36, [0.08, 0.11], 0.1), colour),
        Zone::Workshops => mesh.turned(
            vec2(0.09, 0.0),
            6,
            &[[0.05, 0.1], [0.04, 0.32], [0.0, 0.32]],
            tone(colour, 0.8),
        ),
    }
}

/// A turbine hall, with a cooling tower and a banded chimney.
pub(super) fn plant(mesh: &mut Mesh, dice: &mut Dice) {
    let hall = Block::new([0.0, 0.24], [0.82, 0.24, 0.34]);
    mesh.body(Body {
        block: hall,
        walls: palette::BRICK,
        roof: Roof::Ridge,
        tiles: palette::SLATE,
    });
    hall.walls().into_iter().for_each(|wall| mesh.windows(wall, 0..1, false, dice));
    let tower = vec2(-0.18, -0.19);
    let stack = vec2(0.29, -0.22);
    mesh.shade_ground(tower, Vec2::ZERO, 0.22, [0.0, 0.62]);
    let profile =
        [[0.26, 0.0], [0.185, 0.28], [0.155, 0.46], [0.175, 0.62], [0.15, 0.62], [0.0, 0.55]];
    mesh.turned(tower, 12, &profile, palette::STONE);
    mesh.shade_ground(stack, Vec2::ZERO, 0.05, [0.0, 0.9]);
    for band in 0..5 {
        let [low, high] = [band, band + 1].map(|at| [0.07 - 0.005 * at as f32, 0.18 * at as f32]);
        let colour: Colour = if band % 2 == 0 { hex(0xC8553D) } else { palette::TRIM };
        mesh.turned(stack, 7, &[low, high, [0.0, high[1]]], colour);
    }
    mesh.smoke(vec3(tower.x, 0.56, tower.y), 1.0);
    mesh.light_ground(vec2(0.0, 0.45));
}
