//! The viaduct, and the station on it.

use glam::vec2;
use kinstead_sim::{Dice, Map, Side, TILE, TRACK_ASIDE, Tile};

use super::building_parts::{Body, Roof};
use super::mesh::{Detail, Material, Mesh};
use super::palette::{self, hex, tone};
use super::shapes::Block;
use super::{middle, roads, signs};

/// The height of the rails, under which a bus passes.
pub(super) const DECK: f32 = 0.3;
const WIDTH: f32 = 0.44;

/// Two arches, or a girder over a road.
pub(super) fn viaduct(mesh: &mut Mesh, map: &Map, tile: Tile) {
    mesh.stand_at(middle(tile), Side::South);
    let deck = Block::new([0.0, 0.0], [1.0, 0.0, WIDTH]).between(DECK - 0.075, DECK - 0.006);
    mesh.shade_ground(deck.centre, deck.half, 0.0, [deck.bottom, DECK]);
    mesh.sides(deck, if map.is_road(tile) { palette::DOORS[0] } else { palette::BRICK });
    mesh.face(&deck.corners(deck.top), Material::Roof.paint(hex(0x9A9084)));
    for x in [-0.45, 0.0, 0.45].into_iter().filter(|_| !map.is_road(tile)) {
        let pier = Block::new([x, 0.0], [0.1, 0.15, WIDTH]);
        mesh.sides(pier, palette::BRICK);
        let [from, to] = [(x - 0.16).max(-0.5), (x + 0.16).min(0.5)];
        let spring = Block::new([from.midpoint(to), 0.0], [to - from, 0.0, WIDTH]);
        mesh.taper(pier.corners(pier.top), spring.corners(deck.bottom), palette::BRICK);
    }
    for track in [-1.0, 1.0].map(|side| side * TRACK_ASIDE / TILE) {
        let strip = |aside: f32, width, height| {
            Block::new([0.0, track + aside], [1.0, 0.0, width]).corners(height)
        };
        mesh.face(&strip(0.0, 0.13, DECK - 0.003), palette::TIMBER);
        if mesh.shows(Detail::Middle) {
            for rail in [-0.04, 0.04] {
                mesh.face(&strip(rail, 0.014, DECK), tone(palette::STONE, 0.95));
            }
        }
    }
    for out in [Side::East, Side::West].into_iter().filter(|side| !map.contains(tile.toward(*side)))
    {
        mesh.stand_at(middle(tile), out);
        roads::portal(mesh, DECK);
    }
}

/// A booking hall, and a covered platform along the viaduct to the north of it.
pub(super) fn station(mesh: &mut Mesh, tile: Tile, dice: &mut Dice) {
    let hall = Body {
        walls: palette::BRICK,
        tiles: palette::SLATE,
        ..Body::new([0.04, -0.04], [0.8, 0.56], 2, Roof::Hipped, dice)
    };
    mesh.lived_in(hall, None, dice);
    let porch =
        Body { walls: palette::STONE, ..hall.wing([0.04, 0.12], [0.3, 0.36], 3, Roof::Gable) };
    mesh.body(porch);
    mesh.door(porch.block.front(), 0.0, palette::DOORS[0]);
    mesh.clock(porch.block.front(), 0.42, 0.12);
    signs::sign(mesh, "station", palette::DOORS[0], 0.19);

    mesh.stand_at(middle(tile), Side::South);
    let platform = Block::new([0.0, -0.69], [1.0, DECK + 0.03, 0.18]);
    mesh.block(platform, palette::STONE);
    mesh.block(Block::new([0.0, -0.45], [0.24, DECK + 0.03, 0.32]), palette::STONE);
    for x in [-0.42, -0.14, 0.14, 0.42] {
        mesh.turned(
            vec2(x, -0.66),
            4,
            &[[0.012, platform.top], [0.012, DECK + 0.2]],
            palette::TRIM,
        );
    }
    let canopy = platform.cap(0.02, 0.0).between(DECK + 0.2, DECK + 0.215);
    mesh.body(Body {
        block: canopy,
        walls: palette::TRIM,
        roof: Roof::Ridge,
        tiles: palette::DOORS[0],
    });
}
