//! A building with its roof off: floors, walls cut away low, and furniture.
//!
//! Floors are measured in metres from their back left corner, and placed by [`on_floor`].

use ecolor::Color32 as Colour;
use glam::{Vec2, vec2};
use kinstead_sim::{
    Cell, Dice, Edge, Facing, Finish, FloorPlan, Flooring, HomeLevel, InteriorContent, ObjectId,
    PAINTS, Partition, PlacedObject,
};

use super::mesh::{Material, Mesh, Paint};
use super::palette::{self, hex, tone};
use super::shapes::Block;
use crate::OpenInterior;

/// One metre indoors, in tiles. The largest floor just fits its lot.
pub const METRE: f32 = 0.068;
/// Where walls are cut off, and how thick they are, in metres.
const WALL_HEIGHT: f32 = 0.95;
const WALL_THICKNESS: f32 = 0.14;
/// The height of a floor's surface, in tiles.
pub(super) const FLOOR_LEVEL: f32 = 0.004;

pub const WALL_PAINTS: [Colour; PAINTS.len()] = [
    hex(0xF3EAD6),
    hex(0xE6CE9F),
    hex(0xCF9474),
    hex(0xE7B6AC),
    hex(0xB4C7A8),
    hex(0xAFCADB),
    hex(0xC5B6D6),
    hex(0x66737F),
];
/// The colour of each floor, in the order of [`Flooring::ALL`].
pub const FLOOR_COLOURS: [Colour; 4] = [hex(0xD9B584), hex(0xD5DDD8), hex(0xC4B1A8), hex(0xBDB8AD)];
const CLOTHS: [Colour; 6] =
    [hex(0xC8705A), hex(0x6F94B5), hex(0xDDB65C), hex(0x7FA582), hex(0xA783A8), hex(0xD99A8F)];

/// Converts metres on a floor to tiles from its middle.
pub fn on_floor(plan: &FloorPlan, point: Vec2) -> Vec2 {
    (point - metres(plan.size) / 2.0) * METRE
}

pub fn metres(cells: [i8; 2]) -> Vec2 {
    Vec2::from(cells.map(f32::from))
}

pub fn middle_of_cell(cell: Cell) -> Vec2 {
    metres([cell.x, cell.z]) + 0.5
}

pub fn middle_of_item(item: PlacedObject) -> Vec2 {
    metres([item.corner.x, item.corner.z]) + metres(item.extent) / 2.0
}

pub(super) fn interior(mesh: &mut Mesh, open: OpenInterior, dice: &mut Dice) {
    let OpenInterior { plan, furnishings, .. } = open;
    if open.interior.level() == HomeLevel::Garden {
        return garden(mesh, plan, furnishings);
    }
    let door = on_floor(plan, middle_of_cell(plan.entrance) + vec2(0.0, 0.5));
    mesh.front_path(door.into());
    mesh.indoors = true;
    for cell in plan.floor().iter() {
        floor(mesh, on_floor(plan, middle_of_cell(cell)), plan.surface(cell).floor, dice);
        for edge in Facing::ALL.map(|side| cell.edge(side)) {
            // An inside wall is drawn from one of its two cells only.
            let is_first = matches!(edge.side, Facing::Front | Facing::Right)
                || !plan.floor().contains(edge.reversed().cell);
            if let Some(partition) = plan.partition(edge).filter(|_| is_first) {
                wall(mesh, plan, edge, partition);
            }
        }
    }
    plan.items().iter().for_each(|item| furniture(mesh, plan, *item, furnishings));
    mesh.indoors = false;
}

fn floor(mesh: &mut Mesh, at: Vec2, floor: Flooring, dice: &mut Dice) {
    let quarter = METRE / 4.0;
    let colour = FLOOR_COLOURS[floor as usize];
    let grain = dice.between(0.96, 1.03);
    match floor {
        Flooring::Boards => {
            for (row, shade) in [(-1.0, grain), (1.0, 1.97 - grain)] {
                mesh.mat([at.x, at.y + row * quarter], [METRE, METRE / 2.0], tone(colour, shade));
            }
        }
        Flooring::Tiles => {
            for [x, z] in [[-1.0, -1.0], [1.0, -1.0], [-1.0, 1.0], [1.0, 1.0]] {
                mesh.mat(
                    (at + vec2(x, z) * quarter).into(),
                    [METRE / 2.0; 2],
                    tone(colour, if x == z { 1.07 } else { 0.96 }),
                );
            }
        }
        Flooring::Carpet => mesh.mat(at.into(), [METRE; 2], colour),
        Flooring::Stone => mesh.mat(at.into(), [METRE; 2], tone(colour, grain)),
    }
}

/// Each face has the paint of the room that it looks into.
pub fn wall(mesh: &mut Mesh, plan: &FloorPlan, edge: Edge, partition: Partition) {
    let out = metres(edge.side.step());
    let at = on_floor(plan, middle_of_cell(edge.cell) + out / 2.0);
    // Walls that cross differ a little in height, or their tops would flicker where they meet.
    let top = WALL_HEIGHT + 0.02 * out.y.abs();
    let slab = |offset: Vec2, length: f32, thickness: f32, [low, high]: [f32; 2]| {
        let size = (out.abs() * thickness + out.perp().abs() * length) * METRE;
        Block::new((at + offset * METRE).into(), [size.x, (high - low) * METRE, size.y])
            .lifted(low * METRE)
    };
    let mut solid = |along: f32, length: f32, high: f32, cap: Colour| {
        for (side, cell) in [(-1.0, edge.cell), (1.0, edge.reversed().cell)] {
            let paint =
                usize::from(if plan.floor().contains(cell) { plan.surface(cell).paint } else { 0 });
            let half = slab(
                out * side * WALL_THICKNESS / 4.0 + out.perp() * along,
                length,
                WALL_THICKNESS / 2.0,
                [0.0, high],
            );
            mesh.sides(half, WALL_PAINTS[paint % PAINTS.len()]);
            mesh.face(&half.corners(half.top), cap);
        }
    };
    let whole = 1.0 + WALL_THICKNESS * 0.9;
    match partition {
        Partition::Wall => solid(0.0, whole, top, palette::TIMBER),
        Partition::Window => {
            solid(0.0, whole, top * 0.5, palette::TRIM);
            mesh.block(slab(Vec2::ZERO, 0.88, 0.04, [top * 0.5, top * 0.96]), hex(0xBFE0EA));
        }
        Partition::Door => {
            [-0.47, 0.47]
                .into_iter()
                .for_each(|along| solid(along, 0.12, top + 0.12, palette::PINE_WOOD));
            mesh.block(
                slab(Vec2::ZERO, 0.84, WALL_THICKNESS * 1.4, [0.0, 0.08]),
                palette::PINE_WOOD,
            );
        }
    }
}

/// A mown lawn, with the back of the house along its front.
fn garden(mesh: &mut Mesh, plan: &FloorPlan, furnishings: &InteriorContent) {
    for cell in plan.floor().iter() {
        let at = on_floor(plan, middle_of_cell(cell));
        let grass = hex(if cell.x % 2 == 0 { 0x8FC06A } else { 0x84B661 });
        mesh.block(Block::new(at.into(), [METRE, FLOOR_LEVEL, METRE]), grass);
    }
    let [across, deep] = metres(plan.size).to_array();
    let terrace = on_floor(plan, vec2(across / 2.0, deep + 0.5));
    mesh.block(
        Block::new(terrace.into(), [across * METRE, 2.0 * FLOOR_LEVEL, METRE]),
        hex(0xD8CDB8),
    );
    plan.items().iter().for_each(|item| furniture(mesh, plan, *item, furnishings));
}

pub fn furniture(
    mesh: &mut Mesh,
    plan: &FloorPlan,
    item: PlacedObject,
    furnishings: &InteriorContent,
) {
    let ahead = metres(item.facing.step());
    let turned = |[x, z]: [f32; 2]| -ahead.perp() * x + ahead * z;
    for part in &furnishings.objects[item.kind].parts {
        let [across, deep, height] = part.size;
        let at = on_floor(plan, middle_of_item(item) + turned(part.middle));
        let size = turned([across, deep]).abs() * METRE;
        let colour = finish(part.finish, item.kind);
        let paint = if part.finish == Finish::Lamp {
            Material::Lamp.paint(colour)
        } else {
            Paint::from(colour)
        };
        mesh.block(
            Block::new(at.into(), [size.x, height * METRE, size.y])
                .lifted(FLOOR_LEVEL + part.bottom * METRE),
            paint,
        );
    }
}

/// Tints a rectangle of a floor, given in metres.
pub fn marked_floor(mesh: &mut Mesh, plan: &FloorPlan, [middle, size]: [Vec2; 2], colour: Colour) {
    let block = Block::new(
        on_floor(plan, middle).into(),
        [size.x * METRE, FLOOR_LEVEL * 2.0, size.y * METRE],
    );
    mesh.face(&block.corners(block.top), Paint::from(colour).with_alpha(0.5));
}

pub fn finish(finish: Finish, of: ObjectId) -> Colour {
    match finish {
        Finish::Cloth => CLOTHS[usize::from(of.0) % CLOTHS.len()],
        Finish::Lamp => hex(0xFFF0C4),
        Finish::Oak => hex(0xB07F4E),
        Finish::Pine => hex(0xE6C690),
        Finish::Walnut => hex(0x6E4B35),
        Finish::White => palette::TRIM,
        Finish::Cream => hex(0xF0E0BC),
        Finish::Steel => hex(0xA9B2B8),
        Finish::Iron => palette::IRON,
        Finish::Stone => hex(0x96918A),
        Finish::Glass => hex(0xBFE0EA),
        Finish::Water => hex(0x74BBD0),
        Finish::Red => hex(0xC8493A),
        Finish::Blue => hex(0x3F73A8),
        Finish::Green => hex(0x3F8A6A),
        Finish::Yellow => hex(0xEDBB42),
        Finish::Pink => hex(0xE59BB4),
        Finish::Purple => hex(0x8D5A9E),
        Finish::Leaf => hex(0x5E9B4F),
        Finish::Soil => hex(0x5B4333),
        Finish::Screen => hex(0x27384A),
    }
}
