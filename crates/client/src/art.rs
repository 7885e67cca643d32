//! Everything that is seen, generated from the town: no picture or model is stored.
//!
//! One unit is a tile. Models are built facing +z with y up, round the middle of their tile.

mod appearance;
mod building_parts;
mod dolls;
mod grounds;
mod homes;
mod interiors;
mod land;
mod markers;
mod mesh;
mod movers;
pub(crate) mod palette;
mod shapes;
mod trees;
mod workplaces;

use glam::{Vec2, Vec3};
use kinstead_sim::{BuildingId, Cover, Dice, HomeForm, Key, Plan, Side, Tile, Use, World};

pub(crate) use appearance::Appearance;
pub(crate) use dolls::{Stance, doll};
pub(crate) use interiors::{
    FLOOR_COLOURS, METRE, WALL_PAINTS, finish, furniture, marked_floor, metres, middle_of_cell,
    middle_of_item, on_floor, wall,
};
pub(crate) use land::plinth;
pub(crate) use markers::{column, ghost, marked_tile, ring};
pub(crate) use mesh::{Detail, Footprint, Mesh, Vertex};
pub(crate) use movers::mover;

/// The middle of a tile.
pub(crate) fn middle(tile: Tile) -> Vec2 {
    Vec2::new(tile.x.into(), tile.y.into()) + 0.5
}

/// A point of the map, at a height above it.
pub(crate) fn above(point: Vec2, height: f32) -> Vec3 {
    Vec3::new(point.x, height, point.y)
}

pub(crate) fn tile_at(point: Vec2) -> Tile {
    Tile::new(point.x.floor() as i16, point.y.floor() as i16)
}

/// Adds whatever stands on one tile. The same tile always looks the same, unless its building
/// is the one that is `open`.
pub(crate) fn tile(mesh: &mut Mesh, world: &World, tile: Tile, open: Option<(BuildingId, &Plan)>) {
    let mut dice = dice_of(world, tile);
    mesh.stand_at(middle(tile), Side::South);
    match world.map().cover(tile) {
        Cover::Building(id) if let Some((_, plan)) = open.filter(|(it, _)| *it == id) => {
            mesh.stand_at(middle(tile), world.map()[id].facing);
            interiors::interior(mesh, plan, &world.content().daily.furnishings, &mut dice);
        }
        Cover::Building(id) => building(mesh, world, id, &mut dice),
        _ => land::tile(mesh, world.map(), tile, &mut dice),
    }
}

/// About how tall a building is, for pointing at it.
pub(crate) fn height(world: &World, id: BuildingId) -> f32 {
    match world.map()[id].used_as {
        Use::Home(HomeForm::House) => 0.4,
        Use::Home(HomeForm::Terrace) | Use::Workplace => 0.55,
        Use::Home(HomeForm::Flats) => 0.8,
        Use::Home(HomeForm::Tower) => 1.2,
    }
}

fn dice_of(world: &World, tile: Tile) -> Dice {
    Dice::new(tile.key().and(Key(world.seed().0)))
}

fn building(mesh: &mut Mesh, world: &World, id: BuildingId, dice: &mut Dice) {
    let building = &world.map()[id];
    mesh.stand_at(middle(building.tile), building.facing);
    if let Use::Home(form) = building.used_as {
        homes::home(mesh, form, building.wealth, dice);
    } else if let Some(tenant) = world.businesses().tenant(id) {
        let business = &world.businesses()[tenant];
        mesh.derelict = business.closed.is_some();
        workplaces::workplace(mesh, world.blueprint(tenant), business.size, dice);
        if std::mem::take(&mut mesh.derelict) {
            workplaces::to_let_board(mesh);
        }
    }
}
