//! What there is to run into, and what blocks a view.

use glam::Vec2;
use kinstead_world_grid::{Cover, Map, Terrain, Tile};

use crate::outline::Outline;
use crate::path::{centre, tile_at};
use crate::{Mover, StreetFurniture, TILE};

/// A line of sight is tested at points this far apart.
const SAMPLE_SPACING: f32 = 2.0;

#[derive(Clone, Copy, Debug)]
pub(super) enum Solid {
    Wall(Tile),
    Fitting(StreetFurniture),
    Vehicle(Mover),
}

impl Solid {
    /// The walls and the furniture on a tile and the eight round it.
    pub(super) fn around(map: &Map, middle: Tile) -> impl Iterator<Item = Self> {
        middle.offset([-1, -1]).area_to(middle.offset([1, 1])).flat_map(|tile| {
            let wall = is_walled(map, tile).then_some(Self::Wall(tile));
            wall.into_iter().chain(StreetFurniture::on(map, tile).into_iter().map(Self::Fitting))
        })
    }

    pub(super) fn outline(&self) -> Outline {
        match self {
            Self::Wall(tile) => Outline::rectangle(centre(*tile), Vec2::X, Vec2::splat(TILE)),
            Self::Fitting(fitting) => fitting.outline(),
            Self::Vehicle(mover) => Outline::of(mover),
        }
    }
}

/// Whether a tile is closed to the taxi, as all are but roads, fields and bare land.
pub(super) fn is_walled(map: &Map, tile: Tile) -> bool {
    match map.cover(tile) {
        Cover::Road(_) | Cover::Field | Cover::Lot => false,
        Cover::None => !map.contains(tile) || map.terrain(tile) != Terrain::Meadow,
        Cover::Building(_) | Cover::Park | Cover::Square | Cover::Plant | Cover::Arches => true,
    }
}

/// Whether nothing walled lies on the straight line between two points.
pub(super) fn is_open_between(map: &Map, from: Vec2, to: Vec2) -> bool {
    let mut points =
        (0..(from.distance(to) / SAMPLE_SPACING) as u16).map(|it| f32::from(it) * SAMPLE_SPACING);
    points.all(|along| !is_walled(map, tile_at(from.move_towards(to, along))))
}
