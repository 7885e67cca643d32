//! What stands beside roads and over them: lamps, signals, stops, bridges and gates.

use ecolor::Color32 as Colour;
use glam::{Vec2, vec2};
use kinstead_sim::{
    Dice, FurnitureKind, GATE_ASIDE, GATE_OUT, Map, Side, StreetFurniture, TILE, Terrain, Tile,
};

use super::land::lamp;
use super::mesh::{Detail, Material, Mesh, Paint};
use super::middle;
use super::palette::{self, hex, tone};
use super::shapes::Block;
use crate::Landscape;

/// The middle of the mouth of a plot's gate.
const GATE: Vec2 = vec2(-GATE_ASIDE / TILE, 1.0 - GATE_OUT / TILE - 0.02);
const GATE_WIDTH: f32 = 0.18;
/// Whatever else is along the front of a plot keeps to the right of this.
pub(super) const BESIDE_THE_GATE: f32 = GATE.x + GATE_WIDTH / 2.0;
const SHADOW: Colour = hex(0x34302E);

pub(super) fn road(mesh: &mut Mesh, landscape: Landscape, tile: Tile, dice: &mut Dice) {
    let map = landscape.map;
    if map.terrain(tile) == Terrain::Water {
        bridge(mesh, map, tile);
    }
    for fitting in
        StreetFurniture::on(map, tile).into_iter().filter(|it| !landscape.felled.contains(it))
    {
        mesh.stand_at(fitting.position / TILE, fitting.facing);
        match fitting.kind {
            FurnitureKind::Lamp => lamp(mesh, Vec2::ZERO),
            FurnitureKind::Signal => signal(mesh, fitting.facing),
            FurnitureKind::Tree => mesh.broadleaf(Vec2::ZERO, dice.between(0.085, 0.11), dice),
            FurnitureKind::Shelter => shelter(mesh, palette::BUS_LINES[0]),
            FurnitureKind::Island => island(mesh, dice),
        }
    }
    if let Some(out) = map.valley_exit(tile) {
        mesh.stand_at(middle(tile), out);
        portal(mesh, 0.0);
    }
}

/// The covered way that a plot's vehicles come out of. A business's is tall enough for a truck.
pub(super) fn gatehouse(mesh: &mut Mesh, livery: Option<Colour>, dice: &mut Dice) {
    let walls = *dice.pick(&palette::WALLS);
    let tiles = *dice.pick(&palette::ROOFS);
    let (height, roof) = livery.map_or((0.125, tiles), |livery| (0.17, livery));
    let block = Block::new([GATE.x, GATE.y - 0.09], [GATE_WIDTH, height, 0.18]);
    mesh.shade_ground(block.centre, block.half, 0.0, [0.0, height]);
    if mesh.shows(Detail::Middle) {
        mesh.sides(block, walls);
        mesh.panel(block.front(), 0.0, GATE_WIDTH - 0.04, [0.0, height - 0.022], 1, SHADOW);
        mesh.face(&block.cap(0.008, 0.0).corners(height), Material::Roof.paint(roof));
    }
    if mesh.shows(Detail::Near) {
        mesh.mat([GATE.x, 0.5], [0.14, 0.12], palette::PAVEMENT);
    }
}

/// A tunnel's mouth in the rim of the valley, for a road or a railway that is `floor` high.
pub(super) fn portal(mesh: &mut Mesh, floor: f32) {
    let block = Block::new([0.0, 0.66], [0.8, floor + 0.3, 0.36]);
    mesh.block(block, palette::STONE);
    mesh.block(block.cap(0.03, 0.04), tone(palette::STONE, 0.88));
    mesh.panel(block.walls()[2], 0.0, 0.54, [floor, floor + 0.22], 1, SHADOW);
}

/// A parapet on each side where the bridge does not go on.
fn bridge(mesh: &mut Mesh, map: &Map, tile: Tile) {
    for side in Side::ALL.into_iter().filter(|side| !map.is_road(tile.toward(*side))) {
        mesh.stand_at(middle(tile), side);
        mesh.shade_ground(vec2(0.0, 0.5), vec2(0.5, 0.06), 0.0, [0.0, 0.2]);
        mesh.block(Block::new([0.0, 0.47], [1.0, 0.065, 0.06]), palette::STONE);
        let pier = Block::new([0.0, 0.5], [0.14, 0.1, 0.16]);
        mesh.block(pier, tone(palette::STONE, 0.94));
        lamp(mesh, pier.centre);
    }
}

/// On the right of those who come in by one side. Its lamps show all round, so that they can be
/// seen from above; red is the upper.
fn signal(mesh: &mut Mesh, from: Side) {
    if !mesh.shows(Detail::Middle) {
        return;
    }
    let at = [0.0; 2];
    mesh.turned(at.into(), 3, &[[0.009, 0.0], [0.009, 0.15]], palette::IRON);
    for (place, colour) in [hex(0xFF4634), hex(0x3CE87A)].into_iter().enumerate() {
        // Its alpha is its bit among the tile's lights.
        let paint = Paint {
            alpha: 1 << (place + 2 * (from as usize % 2)),
            ..Material::Signal.paint(colour)
        };
        mesh.sides(
            Block::new(at, [0.036, 0.034, 0.036]).lifted(0.184 - 0.036 * place as f32),
            paint,
        );
    }
    mesh.face(&Block::new(at, [0.042, 0.0, 0.042]).corners(0.219), palette::IRON);
}

fn island(mesh: &mut Mesh, dice: &mut Dice) {
    mesh.turned(Vec2::ZERO, 12, &[[0.135, 0.0], [0.135, 0.02], [0.11, 0.021]], palette::TRIM);
    mesh.turned(
        Vec2::ZERO,
        12,
        &[[0.11, 0.021], [0.0, 0.04]],
        Material::Roof.paint(*dice.pick(&palette::FLOWERS)),
    );
    mesh.broadleaf(Vec2::ZERO, 0.085, dice);
    mesh.light_ground(Vec2::ZERO);
}

fn shelter(mesh: &mut Mesh, colour: Colour) {
    if mesh.shows(Detail::Middle) {
        mesh.sides(Block::new([0.0, 0.0], [0.26, 0.14, 0.01]), tone(palette::GLASS, 1.9));
        mesh.block(Block::new([0.0, -0.035], [0.3, 0.014, 0.1]).lifted(0.14), colour);
        mesh.turned(vec2(-0.21, 0.0), 3, &[[0.007, 0.0], [0.007, 0.16]], palette::IRON);
        mesh.block(Block::new([-0.21, 0.0], [0.012, 0.05, 0.05]).lifted(0.16), colour);
    }
}
