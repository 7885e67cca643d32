//! Everything that is seen, generated from the town: no picture or model is stored.
//!
//! One unit is a tile. Models are built facing +z with y up, round the middle of their tile.

mod amenities;
mod building_parts;
mod dolls;
mod driving;
mod grounds;
mod hoardings;
mod homes;
mod interiors;
mod land;
mod lots;
mod markers;
mod mesh;
mod movers;
pub(crate) mod palette;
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
    Amenity, BuildingId, Cover, Dice, Fitting, HomeForm, Key, Land, Map, Plan, Seed, Side, Tile,
    Use, Wealth, World,
};

pub(crate) use dolls::{Stance, doll};
pub(crate) use driving::{arrow, felled, wreck};
pub(crate) use hoardings::hoarding;
pub(crate) use interiors::{
    FLOOR_COLOURS, METRE, WALL_PAINTS, finish, furniture, marked_floor, metres, middle_of_cell,
    middle_of_item, on_floor, wall,
};
pub(crate) use kinstead_stories::Appearance;
pub(crate) use land::plinth;
pub(crate) use markers::{border, column, marks, ribbon, ring};
pub(crate) use mesh::{Detail, Footprint, Mesh, Vertex};
pub(crate) use movers::{mover, ride_height};
pub(crate) use trouble::{arch, blaze, lamp};

/// The middle of a tile.
pub(crate) fn middle(tile: Tile) -> Vec2 {
    Vec2::new(tile.x.into(), tile.y.into()) + 0.5
}

/// A point of the map, at a height above it.
pub(crate) fn above(point: Vec2, height: f32) -> Vec3 {
    Vec3::new(point.x, height, point.y)
}

/// One tile toward a side.
pub(crate) fn toward(side: Side) -> Vec2 {
    Vec2::from(side.step().map(f32::from))
}

pub(crate) fn tile_at(point: Vec2) -> Tile {
    Tile::new(point.x.floor() as i16, point.y.floor() as i16)
}

/// What a picture is of: a living town, or with no world a Classic board.
#[derive(Clone, Copy)]
pub(crate) struct Subject<'a> {
    pub(crate) land: Land<'a>,
    pub(crate) seed: Seed,
    pub(crate) world: Option<&'a World>,
    /// The poles that the taxi has knocked down.
    pub(crate) felled: &'a [Fitting],
}

impl Subject<'_> {
    fn dice(self, tile: Tile) -> Dice {
        Dice::new(tile.key().and(Key(self.seed.0)))
    }
}

/// Adds whatever stands on one tile. The same tile always looks the same, unless its building
/// is the one that is `open`.
pub(crate) fn tile(
    mesh: &mut Mesh,
    subject: Subject,
    tile: Tile,
    open: Option<(BuildingId, &Plan)>,
) {
    let (map, mut dice) = (subject.land.map, subject.dice(tile));
    let facing = || {
        map.building_at(tile).map(|it| map[it].facing).or(map.frontage(tile)).unwrap_or(Side::South)
    };
    let is_built = matches!(map.cover(tile), Cover::Building(_) | Cover::Lot | Cover::Plant);
    mesh.stand_at(middle(tile), if is_built { facing() } else { Side::South });
    match (map.cover(tile), map.lot(tile), subject.world) {
        (Cover::Building(id), _, Some(world)) => match open.filter(|(it, _)| *it == id) {
            Some((_, plan)) => {
                interiors::interior(mesh, plan, &world.content().daily.furnishings, &mut dice)
            }
            None => building(mesh, world, id, &mut dice),
        },
        (_, Some(lot), _) => lots::lot(mesh, lot, Wealth::Middling, &mut dice),
        (Cover::Plant, ..) => lots::plant(mesh, &mut dice),
        (Cover::Road(_), ..) => roads::road(mesh, subject, tile, &mut dice),
        _ => land::tile(mesh, map, tile, &mut dice),
    }
    if map.railway() == Some(tile.y) {
        railway::viaduct(mesh, map, tile);
    }
}

/// About how tall whatever is built on a tile is, for pointing at it.
pub(crate) fn height(map: &Map, tile: Tile) -> f32 {
    match (map.lot(tile), map.cover(tile)) {
        (Some(lot), _) => [0.0, 0.3, 0.55, 0.8][usize::from(lot.level)],
        (_, Cover::Plant) => 0.6,
        (_, Cover::Building(id)) => match map[id].used_as {
            Use::Home(HomeForm::House) => 0.4,
            Use::Home(HomeForm::Terrace) | Use::Workplace(_) => 0.55,
            Use::Home(HomeForm::Flats) => 0.8,
            Use::Home(HomeForm::Tower) => 1.2,
            Use::Amenity(amenity) if Amenity::LANDMARKS.contains(&amenity) => 1.2,
            Use::Amenity(_) => 0.5,
        },
        _ => 0.0,
    }
}

fn building(mesh: &mut Mesh, world: &World, id: BuildingId, dice: &mut Dice) {
    let (building, tenant) = (&world.map()[id], world.businesses().tenant(id));
    mesh.derelict = matches!(building.used_as, Use::Workplace(_)) && world.open_in(id).is_none();
    let livery = match building.used_as {
        Use::Home(_) => None,
        _ => Some(tenant.map_or(palette::SLATE, |it| palette::livery(world.blueprint(it)))),
    };
    if !matches!(building.used_as, Use::Amenity(it) if Amenity::LANDMARKS.contains(&it)) {
        roads::gatehouse(mesh, livery, &mut Dice::new(building.key()));
    }
    match (tenant, world.map().lot(building.tile), building.used_as) {
        (Some(tenant), ..) => workplaces::workplace(
            mesh,
            world.blueprint(tenant),
            world.businesses()[tenant].size,
            dice,
        ),
        (_, Some(lot), _) => lots::lot(mesh, lot, building.wealth, dice),
        (.., Use::Home(form)) => homes::home(mesh, form, building.wealth, dice),
        (.., Use::Amenity(it)) => amenities::amenity(mesh, it, world.map(), building.tile, dice),
        _ => {}
    }
    if std::mem::take(&mut mesh.derelict) {
        workplaces::to_let_board(mesh);
    }
}
