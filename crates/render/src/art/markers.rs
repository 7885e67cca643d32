//! Rings, marked tiles and ghosts, which the overlay is made of.

use ecolor::Color32 as Colour;
use glam::Vec2;
use kinstead_sim::{Amenity, Blueprint, HomeForm, Lot, Map, Seed, Side, Tile, Wealth, Zone};

use super::mesh::{Mesh, Paint};
use super::shapes::Block;
use super::{amenities, dice, homes, land, lots, middle, palette, workplaces};

/// Something that could be built on a tile.
#[derive(Clone, Copy)]
pub enum Ghost<'a> {
    Zone(Zone),
    Plant,
    CarPark,
    Park,
    Home(HomeForm),
    Workplace(&'a Blueprint),
}

pub fn ring(mesh: &mut Mesh, at: Vec2, radius: f32, colour: Colour) {
    mesh.stand_at(at, Side::South);
    mesh.turned(Vec2::ZERO, 28, &[[radius + 0.015, 0.02], [radius, 0.021]], Colour::WHITE);
    mesh.turned(Vec2::ZERO, 28, &[[radius, 0.021], [radius - 0.05, 0.022]], colour);
}

/// Colours a tile. With a `rise` from 0 to 1, it also stands a column on what is there, which is so
/// `tall`.
pub fn column(mesh: &mut Mesh, at: Vec2, tall: f32, rise: Option<f32>, colour: Colour) {
    mesh.stand_at(at, Side::South);
    let paint = Paint::from(colour).with_alpha(0.93);
    if let Some(rise) = rise {
        mesh.block(
            Block::new([0.0, 0.0], [0.44, 0.03 + 0.9 * rise, 0.44]).lifted(tall + 0.08),
            paint,
        );
    }
    mesh.face(&Block::new([0.0, 0.0], [1.0, 0.0, 1.0]).corners(0.018), paint.with_alpha(0.8));
}

/// A low wall along one side of a tile.
pub fn border(mesh: &mut Mesh, at: Vec2, side: Side) {
    mesh.stand_at(at, side);
    mesh.block(Block::new([0.0, 0.46], [1.08, 0.14, 0.08]), palette::INK);
}

/// A raised band of some width along the middle of a tile's road.
pub fn ribbon(mesh: &mut Mesh, map: &Map, tile: Tile, width: f32, colour: Colour) {
    let height = 0.16 + 0.02 * width;
    mesh.stand_at(middle(tile), Side::South);
    mesh.face(&Block::new([0.0, 0.0], [width, 0.0, width]).corners(height), colour);
    for arm in map.arms(tile) {
        mesh.stand_at(middle(tile), arm);
        mesh.face(
            &Block::new([0.0, 0.25 + width / 4.0], [width, 0.0, 0.5 - width / 2.0]).corners(height),
            colour,
        );
    }
}

/// A white frame round a tile.
pub fn cursor(mesh: &mut Mesh, tile: Tile) {
    for side in Side::ALL {
        mesh.stand_at(middle(tile), side);
        mesh.block(Block::new([0.0, 0.5], [1.06, 0.04, 0.06]), Colour::WHITE);
    }
}

/// A translucent slab over a tile.
pub fn tinted_tile(mesh: &mut Mesh, tile: Tile, colour: Colour) {
    mesh.stand_at(middle(tile), Side::South);
    mesh.block(Block::new([0.0, 0.0], [0.96, 0.02, 0.96]), Paint::from(colour).with_alpha(0.55));
}

/// Adds something as it would look if it were built on a tile, but translucent.
pub fn ghost(mesh: &mut Mesh, map: &Map, seed: Seed, at: Tile, ghost: Ghost) {
    let first = mesh.vertices.len();
    let dice = &mut dice(seed, at);
    mesh.stand_at(middle(at), map.door_side(at).unwrap_or(Side::South));
    match ghost {
        Ghost::Zone(zone) => lots::lot(mesh, Lot { zone, level: 0 }, Wealth::Middling, dice),
        Ghost::Plant => lots::plant(mesh, dice),
        Ghost::CarPark => amenities::amenity(mesh, Amenity::CarPark, map, at, dice),
        Ghost::Park => land::park(mesh, dice),
        Ghost::Home(form) => {
            homes::home(mesh, form, map.wealth_around(at), crate::HomeLook::default(), dice)
        }
        Ghost::Workplace(blueprint) => workplaces::workplace(mesh, blueprint, 1, dice),
    }
    mesh.tint_from(first, Colour::WHITE, 0.0);
}
