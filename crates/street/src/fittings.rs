//! Street furniture, which stands where the roads say.

use glam::{Vec2, vec2};
use kinstead_world_grid::{Fixture, Map, Road, Side, Terrain, Tile};

use crate::TILE;
use crate::outline::Outline;
use crate::path::{centre, toward};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StreetFurniture {
    pub kind: FurnitureKind,
    pub tile: Tile,
    pub position: Vec2,
    /// The side that is away from the middle of the road. A signal is for those who come in by this
    /// side.
    pub facing: Side,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FurnitureKind {
    Lamp,
    Signal,
    Tree,
    Shelter,
    /// The island of a roundabout.
    Island,
}

impl StreetFurniture {
    /// The fittings on a tile. Lamps are on every other tile, and on avenues there are trees
    /// between them.
    pub fn on(map: &Map, tile: Tile) -> Vec<Self> {
        // So far to the left and so far out, in tiles.
        let place = |kind, facing, [left, out]: [f32; 2]| {
            let position = centre(tile) + toward(facing).rotate(vec2(out, -left)) * TILE;
            Self { kind, tile, position, facing }
        };
        let kerbs = map.axis(tile).into_iter().flat_map(|axis| [1, 3].map(|it| axis.turned(it)));
        let mut fittings = match map.fixture(tile) {
            Some(Fixture::Signals) => map
                .arms(tile)
                .map(|from| place(FurnitureKind::Signal, from, [0.295, 0.47]))
                .collect(),
            Some(Fixture::Roundabout) => vec![place(FurnitureKind::Island, Side::South, [0.0; 2])],
            Some(Fixture::BusStop) => kerbs
                .clone()
                .map(|side| place(FurnitureKind::Shelter, side, [0.07, 0.455]))
                .collect(),
            None => Vec::new(),
        };
        let has_verges = map.terrain(tile) != Terrain::Water && map.railway() != Some(tile.y);
        let is_planted = map.road(tile) == Some(Road::Avenue) && fittings.is_empty();
        let beat = (tile.x + tile.y) % 4;
        for (side, own_beat) in kerbs.zip([0, 2]).filter(|_| has_verges) {
            if beat == own_beat {
                fittings.push(place(FurnitureKind::Lamp, side, [0.18, 0.285]));
            } else if beat % 2 == 1 && is_planted {
                fittings.push(place(FurnitureKind::Tree, side, [-0.44, 0.47]));
            }
        }
        fittings
    }

    /// Whether it can be knocked down.
    pub(crate) fn is_a_pole(self) -> bool {
        matches!(self.kind, FurnitureKind::Lamp | FurnitureKind::Signal)
    }

    pub(crate) fn outline(self) -> Outline {
        match self.kind {
            FurnitureKind::Lamp | FurnitureKind::Signal => Outline::disc(self.position, 0.1),
            FurnitureKind::Tree => Outline::disc(self.position, 0.25),
            FurnitureKind::Island => Outline::disc(self.position, 1.6),
            FurnitureKind::Shelter => {
                Outline::rectangle(self.position, toward(self.facing), vec2(0.3, 3.1))
            }
        }
    }
}
