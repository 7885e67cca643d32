//! What shows around a home: the state of its street, and the garden that its owners have laid out.

use glam::{Vec2, vec2, vec3};
use kinstead_sim::{Dice, FloorPlan, InteriorContent};

use super::interiors::{finish, metres, middle_of_item};
use super::mesh::{Detail, Mesh};
use super::palette::{self, hex};
use super::shapes::Block;
use crate::{Colour, GardenPiece, HomeLook, StreetLook};

/// The strip behind a house that its garden is fitted into: its back left corner, and its size.
const BACK_GARDEN: [Vec2; 2] = [vec2(-0.44, -0.47), vec2(0.88, 0.24)];
/// A metre of a garden is drawn so long from outside.
const GARDEN_METRE: f32 = 0.05;
const GRIME: Colour = Colour::from_rgb(0x6F, 0x68, 0x5C);

pub fn garden_pieces(plan: &FloorPlan, furnishings: &InteriorContent) -> Vec<GardenPiece> {
    let pieces = plan.items().iter().flat_map(|item| {
        let ahead = metres(item.facing.step());
        let turned = move |[x, z]: [f32; 2]| -ahead.perp() * x + ahead * z;
        furnishings.objects[item.kind].parts.iter().map(move |part| {
            let (offset, size) = (turned(part.middle), turned([part.size[0], part.size[1]]).abs());
            GardenPiece {
                spot: middle_of_item(*item) / metres(plan.size),
                offset: vec3(offset.x, part.bottom, offset.y),
                size: vec3(size.x, part.size[2], size.y),
                colour: finish(part.finish, item.kind),
            }
        })
    });
    pieces.collect()
}

/// The home itself is whatever was added since the vertex `first`.
pub(super) fn dress(
    mesh: &mut Mesh,
    first: usize,
    look: HomeLook,
    garden: &[GardenPiece],
    dice: &mut Dice,
) {
    match look.street {
        StreetLook::Shabby => let_go(mesh, first, dice),
        StreetLook::Smart if mesh.shows(Detail::Middle) => plant_tubs(mesh, dice),
        _ => {}
    }
    for piece in if mesh.shows(Detail::Middle) { garden } else { &[] } {
        let offset = piece.offset * GARDEN_METRE;
        let at = BACK_GARDEN[0] + BACK_GARDEN[1] * piece.spot + vec2(offset.x, offset.z);
        mesh.block(
            Block::new(at.into(), (piece.size * GARDEN_METRE).into()).lifted(offset.y + 0.004),
            piece.colour,
        );
    }
}

/// Dulls the paint, and leaves rubbish by the gate.
fn let_go(mesh: &mut Mesh, first: usize, dice: &mut Dice) {
    for vertex in &mut mesh.vertices[first..] {
        let [r, g, b, material] = vertex.colour;
        let [r, g, b, _] = Colour::from_rgb(r, g, b).lerp_to_gamma(GRIME, 0.38).to_array();
        vertex.colour = [r, g, b, material];
    }
    if mesh.shows(Detail::Middle) {
        for colour in [palette::IRON, palette::TIMBER, hex(0x8A5A3C)] {
            let at = [dice.between(-0.44, -0.26), dice.between(0.36, 0.45)];
            mesh.block(
                Block::new(at, [dice.between(0.04, 0.08), dice.between(0.03, 0.07), 0.05]),
                colour,
            );
        }
    }
}

fn plant_tubs(mesh: &mut Mesh, dice: &mut Dice) {
    let bloom = hex(*dice.pick(&[0xE2557A, 0xF2C230, 0x9B6FD0]));
    for x in [-0.42, -0.28, 0.28, 0.42] {
        let tub = Block::new([x, 0.455], [0.09, 0.035, 0.045]);
        mesh.block(tub, palette::TRIM);
        mesh.block(Block::new([x, 0.455], [0.08, 0.035, 0.04]).lifted(0.035), bloom);
    }
}
