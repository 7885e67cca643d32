//! What stands on tiles with no building: woods, parks and the square.

use glam::{Vec2, vec2};
use kinstead_sim::{Cover, Dice, Map, Side, Terrain, Tile};

use super::above;
use super::mesh::{Detail, Material, Mesh};
use super::palette::{self, hex, tone};
use super::shapes::Block;

pub(super) fn tile(mesh: &mut Mesh, map: &Map, tile: Tile, dice: &mut Dice) {
    match (map.cover(tile), map.terrain(tile)) {
        (Cover::Park, _) => park(mesh, dice),
        (Cover::Square, _) => square(mesh, map, tile, dice),
        (Cover::None, Terrain::Woods) => woods(mesh, map, tile, dice),
        (Cover::None, Terrain::Meadow) if dice.chance(0.035) && !by_water(map, tile) => {
            mesh.broadleaf(scatter(0.25, dice), dice.between(0.14, 0.22), dice);
        }
        (Cover::None, Terrain::Meadow) if dice.chance(0.1) && !by_water(map, tile) => {
            mesh.shrub(scatter(0.35, dice), dice)
        }
        _ => {}
    }
}

/// The wooden tray that the valley sits in.
pub(crate) fn plinth(size: f32) -> Mesh {
    let mut mesh = Mesh::new(Detail::Near);
    for side in Side::ALL {
        mesh.stand_at(Vec2::splat(size / 2.0), side);
        let rail = Block::new([0.35, size / 2.0 + 0.35], [size + 0.7, 1.5, 0.7]).lifted(-1.35);
        mesh.block(rail, tone(palette::PINE_WOOD, 0.97 + 0.03 * (side as u8 % 2) as f32));
        mesh.block(
            Block::new([0.0, size / 2.0 + 0.5], [size + 2.2, 0.7, 1.2]).lifted(-2.05),
            palette::TIMBER,
        );
    }
    mesh
}

fn scatter(reach: f32, dice: &mut Dice) -> Vec2 {
    vec2(dice.between(-reach, reach), dice.between(-reach, reach))
}

fn by_water(map: &Map, tile: Tile) -> bool {
    tile.neighbours().iter().any(|beside| map.terrain(*beside) == Terrain::Water)
}

/// Conifers stand in the depths of a wood, and broadleaves round its edge.
fn woods(mesh: &mut Mesh, map: &Map, tile: Tile, dice: &mut Dice) {
    let depth =
        tile.neighbours().iter().filter(|beside| map.terrain(**beside) == Terrain::Woods).count();
    let spread =
        Vec2::from_angle(dice.between(0.0, 6.3)) * if by_water(map, tile) { 0.12 } else { 0.26 };
    for at in [spread, -spread] {
        let at = at + scatter(0.08, dice);
        let size = dice.between(0.19, 0.3);
        if dice.chance(if depth == 4 { 0.62 } else { 0.15 }) {
            mesh.conifer(at, size * 0.9, dice);
        } else {
            mesh.broadleaf(at, size, dice);
        }
    }
}

/// Paths cross in the middle of a park's tiles, so everything else keeps to the corners.
pub(super) fn park(mesh: &mut Mesh, dice: &mut Dice) {
    for corner in [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(1.0, 1.0)] {
        let at = corner * 0.29 + scatter(0.05, dice);
        match dice.below(8) {
            0..3 => mesh.broadleaf(at, dice.between(0.13, 0.21), dice),
            3 | 4 => [vec2(-0.06, 0.0), vec2(0.05, 0.05), vec2(0.03, -0.06)]
                .into_iter()
                .for_each(|it| mesh.shrub(at + it, dice)),
            5 => bench(mesh, corner * vec2(0.26, 0.14)),
            _ => {}
        }
    }
}

/// Each of the square's four tiles has a tree in its outer corner, and the first holds the
/// fountain.
fn square(mesh: &mut Mesh, map: &Map, tile: Tile, dice: &mut Dice) {
    let goes_on = |side| map.cover(tile.toward(side)) == Cover::Square;
    let inward =
        Vec2::from([Side::East, Side::South].map(|side| if goes_on(side) { 1.0 } else { -1.0 }));
    mesh.broadleaf(inward * -0.25, 0.15, dice);
    bench(mesh, inward * vec2(0.25, -0.2));
    lamp(mesh, inward * vec2(-0.3, 0.35));
    if tile.area_to(tile.offset([1, 1])).all(|it| map.cover(it) == Cover::Square) {
        let at = Vec2::splat(0.5);
        mesh.shade_ground(at, Vec2::ZERO, 0.36, [0.0, 0.06]);
        mesh.turned(
            at,
            12,
            &[[0.38, 0.0], [0.38, 0.06], [0.33, 0.06], [0.33, 0.04]],
            palette::STONE,
        );
        mesh.turned(at, 12, &[[0.33, 0.045], [0.0, 0.046]], tone(palette::WATER, 1.15));
        mesh.turned(
            at,
            8,
            &[
                [0.07, 0.04],
                [0.035, 0.16],
                [0.15, 0.21],
                [0.03, 0.215],
                [0.025, 0.32],
                [0.07, 0.35],
                [0.0, 0.36],
            ],
            palette::TRIM,
        );
        mesh.ball(above(at, 0.39), 0.035, 6, Material::Lamp.paint(hex(0xCFE8EE)));
    }
}

pub(super) fn lamp(mesh: &mut Mesh, at: Vec2) {
    mesh.light_ground(at);
    if mesh.shows(Detail::Near) {
        mesh.turned(at, 3, &[[0.011, 0.0], [0.006, 0.22]], palette::IRON);
    }
    if mesh.shows(Detail::Middle) {
        mesh.turned(
            at,
            4,
            &[[0.01, 0.22], [0.02, 0.255], [0.0, 0.27]],
            Material::Lamp.paint(palette::LAMPLIGHT),
        );
    }
}

fn bench(mesh: &mut Mesh, at: Vec2) {
    if mesh.shows(Detail::Near) {
        mesh.block(Block::new(at.into(), [0.15, 0.035, 0.045]), palette::TIMBER);
    }
}
