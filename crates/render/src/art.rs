//! Everything that is seen, generated from plain data: no picture or model is stored.
//!
//! One unit is a tile. Models are built facing +z with y up, round the middle of their tile.

mod amenities;
mod building_parts;
mod dolls;
mod driving;
mod grounds;
mod hoardings;
mod home_grounds;
mod homes;
mod interiors;
mod land;
mod lots;
mod markers;
mod mesh;
mod movers;
pub mod palette;
mod railway;
mod roads;
mod shapes;
mod signs;
mod trees;
mod trouble;
mod utilities;
mod workplaces;

use glam::{Vec2, Vec3};
use kinstead_sim::{
    Amenity, BuildingId, BuildingUse, Cover, Dice, HomeForm, Key, Map, Seed, Side, Tile, Wealth,
};

use crate::scene::{Landscape, OpenInterior};

pub use dolls::{Stance, doll};
pub use driving::{arrow, felled, wreck};
pub use hoardings::hoarding;
pub use home_grounds::garden_pieces;
pub use interiors::{
    FLOOR_COLOURS, METRE, WALL_PAINTS, finish, furniture, marked_floor, metres, middle_of_cell,
    middle_of_item, on_floor, wall,
};

pub(crate) use land::plinth;
pub use markers::{Ghost, border, column, cursor, ghost, ribbon, ring, tinted_tile};
pub use mesh::{Detail, Footprint, Mesh, Vertex};
pub(crate) use movers::mover;
pub use movers::ride_height;
pub use trouble::{arch, blaze, lamp};

/// The middle of a tile.
pub fn middle(tile: Tile) -> Vec2 {
    Vec2::new(tile.x.into(), tile.y.into()) + 0.5
}

/// A point of the map, at a height above it.
pub fn above(point: Vec2, height: f32) -> Vec3 {
    Vec3::new(point.x, height, point.y)
}

/// The step of one tile toward a side.
pub fn toward(side: Side) -> Vec2 {
    Vec2::from(side.step().map(f32::from))
}

pub fn tile_at(point: Vec2) -> Tile {
    Tile::new(point.x.floor() as i16, point.y.floor() as i16)
}

/// The dice that decide how a tile looks.
fn dice(seed: Seed, tile: Tile) -> Dice {
    Dice::new(tile.key().and(Key(seed.0)))
}

/// Adds whatever stands on one tile. The same tile always looks the same, unless its building
/// is the one that is `open`.
pub(crate) fn tile(mesh: &mut Mesh, landscape: Landscape, tile: Tile, open: Option<OpenInterior>) {
    let map = landscape.map;
    let mut dice = dice(landscape.seed, tile);
    let facing = || {
        map.building_at(tile)
            .map(|it| map[it].facing)
            .or(map.door_side(tile))
            .unwrap_or(Side::South)
    };
    let is_built = matches!(map.cover(tile), Cover::Building(_) | Cover::Lot | Cover::Plant);
    mesh.stand_at(middle(tile), if is_built { facing() } else { Side::South });
    match (map.cover(tile), map.lot(tile), landscape.tenants) {
        (Cover::Building(id), _, Some(_)) => match open.filter(|it| it.interior.building == id) {
            Some(open) => interiors::interior(mesh, open, &mut dice),
            None => building(mesh, landscape, id, &mut dice),
        },
        (_, Some(lot), _) => lots::lot(mesh, lot, Wealth::Middling, &mut dice),
        (Cover::Plant, ..) => lots::plant(mesh, &mut dice),
        (Cover::Road(_), ..) => roads::road(mesh, landscape, tile, &mut dice),
        _ => land::tile(mesh, map, tile, &mut dice),
    }
    if map.railway() == Some(tile.y) {
        railway::viaduct(mesh, map, tile);
    }
}

/// About how tall whatever is built on a tile is, for pointing at it.
pub fn height(map: &Map, tile: Tile) -> f32 {
    match (map.lot(tile), map.cover(tile)) {
        (Some(lot), _) => [0.0, 0.3, 0.55, 0.8][usize::from(lot.level)],
        (_, Cover::Plant) => 0.6,
        (_, Cover::Building(id)) => match map[id].used_as {
            BuildingUse::Home(HomeForm::House) => 0.4,
            BuildingUse::Home(HomeForm::Terrace) | BuildingUse::Workplace(_) => 0.55,
            BuildingUse::Home(HomeForm::Flats) => 0.8,
            BuildingUse::Home(HomeForm::Tower) => 1.2,
            BuildingUse::Amenity(amenity) if Amenity::LANDMARKS.contains(&amenity) => 1.2,
            BuildingUse::Amenity(_) => 0.5,
        },
        _ => 0.0,
    }
}

fn building(mesh: &mut Mesh, landscape: Landscape, id: BuildingId, dice: &mut Dice) {
    let building = &landscape.map[id];
    let tenant = landscape.tenant_at(building.tile);
    let blueprint = tenant.and_then(|it| landscape.blueprint(it));
    mesh.derelict = matches!(building.used_as, BuildingUse::Workplace(_))
        && tenant.is_none_or(|it| !it.is_open);
    let livery = match building.used_as {
        BuildingUse::Home(_) => None,
        _ => Some(blueprint.map_or(palette::SLATE, palette::livery)),
    };
    if !matches!(building.used_as, BuildingUse::Amenity(it) if Amenity::LANDMARKS.contains(&it)) {
        roads::gatehouse(mesh, livery, &mut Dice::new(building.key()));
    }
    let look = landscape.home_at(building.tile).unwrap_or_default();
    let first = mesh.vertices.len();
    match (tenant.zip(blueprint), landscape.map.lot(building.tile), building.used_as) {
        (Some((tenant, blueprint)), ..) => {
            workplaces::workplace(mesh, blueprint, tenant.size, dice)
        }
        (_, Some(lot), _) => lots::lot(mesh, lot, building.wealth, dice),
        (.., BuildingUse::Home(form)) => homes::home(mesh, form, building.wealth, look, dice),
        (.., BuildingUse::Amenity(it)) => {
            amenities::amenity(mesh, it, landscape.map, building.tile, dice)
        }
        _ => {}
    }
    if building.dwellings() > 0 {
        let garden = landscape.tenants.and_then(|it| it.gardens.get(&id));
        home_grounds::dress(mesh, first, look, garden.map_or(&[], Vec::as_slice), dice);
    }
    if std::mem::take(&mut mesh.derelict) || look.has_a_board {
        workplaces::to_let_board(mesh);
    }
}
