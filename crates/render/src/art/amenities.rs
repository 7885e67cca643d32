//! Landmarks, the quay and car parks.

use glam::{Vec2, vec2};
use kinstead_sim::{Amenity, Dice, Map, Tile};

use super::building_parts::{Body, Roof};
use super::mesh::{Material, Mesh};
use super::palette::{self, hex, tone};
use super::shapes::Block;
use super::{middle, railway, signs};

const COPPER: ecolor::Color32 = hex(0x6FAF9A);

pub(super) fn amenity(mesh: &mut Mesh, amenity: Amenity, map: &Map, tile: Tile, dice: &mut Dice) {
    match amenity {
        Amenity::CarPark => car_park(mesh),
        Amenity::Station => railway::station(mesh, tile, dice),
        Amenity::Quay => quay(mesh, map, tile, dice),
        Amenity::ClockTower => clock_tower(mesh, dice),
        Amenity::Minster => minster(mesh, dice),
        Amenity::WaterTower => water_tower(mesh),
    }
    mesh.light_ground(vec2(0.0, 0.35));
}

fn car_park(mesh: &mut Mesh) {
    let decks = Block::new([0.0, -0.06], [0.86, 0.42, 0.74]);
    mesh.shade_ground(decks.centre, decks.half, 0.0, [0.0, decks.top]);
    mesh.sides(decks.cap(-0.03, 0.0).between(0.0, decks.top), palette::IRON);
    for floor in [0.09, 0.23, 0.37] {
        mesh.block(decks.between(floor, floor + 0.06), tone(palette::STONE, 0.96));
    }
    mesh.face(
        &decks.cap(-0.03, 0.0).corners(0.433),
        Material::Roof.paint(tone(palette::ROAD, 1.3)),
    );
    let stairs = Block::new([0.32, 0.22], [0.24, 0.6, 0.24]);
    mesh.block(stairs, palette::DOORS[2]);
    stairs.walls().into_iter().for_each(|wall| signs::lettering(mesh, wall, "P", 0.43, 0.028));
}

/// A shed, and a crane that reaches over the mooring.
fn quay(mesh: &mut Mesh, map: &Map, tile: Tile, dice: &mut Dice) {
    signs::sign(mesh, "quay", palette::DOORS[2], 0.03);
    let shed = Body {
        walls: palette::BRICK,
        tiles: palette::SLATE,
        ..Body::new([0.0, 0.0], [0.42, 0.42], 2, Roof::Gable, dice)
    };
    mesh.lived_in(shed, Some(palette::TIMBER), dice);
    let Some(water) = map.boat_route(tile).and_then(|way| tile.side_of(*way.first()?)) else {
        return;
    };
    mesh.stand_at(middle(tile), water);
    mesh.block(Block::new([0.0, 0.52], [0.96, 0.05, 0.32]), palette::PINE_WOOD);
    for (x, colour) in [(-0.3, palette::ROOFS[0]), (-0.12, palette::DOORS[2])] {
        mesh.block(Block::new([x, 0.5], [0.15, 0.08, 0.2]).lifted(0.05), colour);
    }
    let crane = palette::DOORS[4];
    mesh.block(Block::new([0.28, 0.52], [0.07, 0.6, 0.07]), crane);
    mesh.block(Block::new([0.28, 0.7], [0.05, 0.05, 0.7]).lifted(0.6), crane);
    mesh.block(Block::new([0.28, 0.4], [0.11, 0.1, 0.13]).lifted(0.54), palette::IRON);
    mesh.sides(Block::new([0.28, 1.0], [0.008, 0.3, 0.008]).lifted(0.3), palette::IRON);
}

fn clock_tower(mesh: &mut Mesh, dice: &mut Dice) {
    mesh.block(Block::new([0.0, 0.0], [0.5, 0.05, 0.5]), palette::TRIM);
    let shaft = Block::new([0.0, 0.0], [0.28, 0.85, 0.28]);
    mesh.shade_ground(Vec2::ZERO, shaft.half, 0.0, [0.0, 1.2]);
    mesh.sides(shaft, palette::BRICK);
    mesh.door(shaft.front(), 0.0, palette::TIMBER);
    let head = shaft.cap(0.03, 0.26);
    mesh.block(head, palette::STONE);
    for (face, wall) in head.walls().into_iter().zip(shaft.walls()) {
        mesh.clock(face, 0.98, 0.2);
        [0.3, 0.56]
            .into_iter()
            .for_each(|sill| mesh.panel(wall, 0.0, 0.05, [sill, sill + 0.15], 1, palette::GLASS));
    }
    let tip = Block { half: Vec2::splat(0.004), ..head }.corners(1.48);
    mesh.taper(head.cap(0.02, 0.0).corners(head.top), tip, Material::Roof.paint(COPPER));
    [-0.35, 0.35].into_iter().for_each(|x| mesh.broadleaf(vec2(x, -0.33), 0.12, dice));
}

fn minster(mesh: &mut Mesh, dice: &mut Dice) {
    let nave = Body {
        walls: palette::STONE,
        tiles: palette::SLATE,
        ..Body::new([0.0, -0.03], [0.36, 0.86], 3, Roof::Gable, dice)
    };
    let transept = nave.wing([0.0, -0.16], [0.88, 0.3], 3, Roof::Ridge);
    let towers = [-0.24, 0.24].map(|x| nave.wing([x, 0.3], [0.2, 0.2], 5, Roof::Flat));
    for part in [nave, transept, towers[0], towers[1]] {
        mesh.body(part);
        for wall in part.block.walls() {
            let high = part.block.top - 0.05;
            mesh.panel(
                wall,
                0.0,
                0.075,
                [high - 0.24, high],
                1,
                Material::Lamp.paint(hex(0x4F6A9A)),
            );
        }
    }
    for tower in towers.map(|it| it.block) {
        mesh.turned(
            tower.centre,
            8,
            &[[0.11, tower.top], [0.0, 1.45]],
            Material::Roof.paint(COPPER),
        );
    }
    mesh.door(nave.block.front(), 0.0, palette::DOORS[1]);
}

fn water_tower(mesh: &mut Mesh) {
    mesh.shade_ground(Vec2::ZERO, Vec2::ZERO, 0.22, [0.0, 1.1]);
    mesh.turned(Vec2::ZERO, 10, &[[0.22, 0.0], [0.16, 0.66], [0.3, 0.76]], palette::BRICK);
    mesh.turned(Vec2::ZERO, 10, &[[0.3, 0.76], [0.3, 1.0]], palette::TRIM);
    mesh.turned(
        Vec2::ZERO,
        10,
        &[[0.34, 1.0], [0.03, 1.2], [0.0, 1.3]],
        Material::Roof.paint(COPPER),
    );
}
