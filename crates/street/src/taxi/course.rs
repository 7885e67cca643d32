//! The way to somewhere, for a vehicle that need keep to no lane.

use glam::Vec2;
use kinstead_foundation::BuildingId;
use kinstead_world_grid::{Fixture, Map, Side, Tile};
use pathfinding::directed::astar::astar;

use super::Car;
use super::surroundings::is_walled;
use crate::footpath::Kerb;
use crate::moves::{Move, MoveShape, Port};
use crate::path::{Path, centre, tile_at, toward};
use crate::{Mover, MoverPurpose, Vehicle};

// Costs, where a tile of road is 4.
const ROAD: u32 = 4;
const WRONG_WAY: u32 = 20;
const GRASS: u32 = 24;
const CORNER: u32 = 3;
const TURNING_BACK: u32 = 20;

const CORNER_RADIUS: f32 = 4.5;
/// Anyone who is further than this from a course has left it.
const OFF_COURSE_BEYOND: f32 = 8.0;

/// A way for the taxi or the police to follow. It runs down the middle of the road, and against a
/// one-way street only to save a long way round.
#[derive(Clone, Debug)]
pub struct TaxiRoute {
    path: Path,
    goal: Tile,
    effort: u32,
    /// How far along it its follower has come.
    along: f32,
}

/// Where a taxi pulls up for a building.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TaxiStop(Kerb);

impl TaxiRoute {
    /// Finds a course to a tile, for someone at a position and with a heading.
    pub fn find(map: &Map, (from, heading): (Vec2, Vec2), goal: Tile) -> Option<Self> {
        let facing = Side::ALL
            .into_iter()
            .max_by(|a, b| toward(*a).dot(heading).total_cmp(&toward(*b).dot(heading)))?;
        let onward = |&(tile, came): &(Tile, Side)| {
            let open = Side::ALL.into_iter().filter(move |it| !is_walled(map, tile.toward(*it)));
            open.map(move |side| {
                let ground = match map.is_road(tile.toward(side)) {
                    true if map.is_barred(tile, side) => WRONG_WAY,
                    true => ROAD,
                    false => GRASS,
                };
                let turn = if side == came.opposite() {
                    TURNING_BACK
                } else {
                    CORNER * u32::from(side != came)
                };
                ((tile.toward(side), side), ground + turn)
            })
        };
        let (steps, effort) = astar(
            &(tile_at(from), facing),
            onward,
            |it| it.0.steps_to(goal) * ROAD,
            |it| it.0 == goal,
        )?;

        let mut corners = vec![from];
        for (at, (tile, came)) in steps.iter().copied().enumerate() {
            let leaves = steps.get(at + 1).map_or(came, |(_, side)| *side);
            let mut points = way_over(map, tile, [came, leaves]);
            // Nobody goes back for the middle of the tile that they are on.
            points.retain(|it| {
                at > 0
                    || (*it - from).dot(toward(leaves)) > 1.0
                    || leaves != came && (*it - from).dot(heading) > 1.0
            });
            corners.extend(points);
        }
        if corners.len() == 1 {
            corners.push(centre(goal));
        }
        Some(Self { path: Path::rounding(&corners, CORNER_RADIUS), goal, effort, along: 0.0 })
    }

    pub fn goal(&self) -> Tile {
        self.goal
    }

    /// A figure for comparing courses: the length, and more for whatever makes one awkward.
    pub fn effort(&self) -> u32 {
        self.effort
    }

    /// Notes how far its follower has come, and says whether they are still on it.
    pub fn track_position(&mut self, position: Vec2) -> bool {
        let apart = |along: &f32| self.path.at(*along).0.distance(position);
        let near =
            (-1_i8..12).map(|it| (self.along + f32::from(it) / 2.0).clamp(0.0, self.path.length()));
        let nearest = near.min_by(|a, b| apart(a).total_cmp(&apart(b))).unwrap_or(self.along);
        let is_on_it = apart(&nearest) < OFF_COURSE_BEYOND;
        self.along = nearest;
        is_on_it
    }

    /// How much of it is left.
    pub fn distance_left(&self) -> f32 {
        self.path.length() - self.along
    }

    /// The point that is so much further on, or its end.
    pub fn ahead(&self, by: f32) -> Vec2 {
        self.path.at(self.along + by.min(self.distance_left())).0
    }
}

/// The points that cross a tile: its middle, or the way round its island, given the sides that it
/// is entered and left toward.
fn way_over(map: &Map, tile: Tile, [came, leaves]: [Side; 2]) -> Vec<Vec2> {
    if map.fixture(tile) != Some(Fixture::Roundabout) {
        return vec![centre(tile)];
    }
    let line =
        Move { from: Port::Side(came.opposite()), to: Port::Side(leaves), shape: MoveShape::Round }
            .line();
    (1_u8..8).map(|it| centre(tile) + line.at(line.length() * f32::from(it) / 8.0).0).collect()
}

impl TaxiStop {
    /// How near to its middle a taxi must be.
    pub const RADIUS: f32 = 4.6;

    pub fn outside(map: &Map, building: BuildingId) -> Self {
        Self(Kerb::outside(map, building))
    }

    pub fn tile(self) -> Tile {
        self.0.tile
    }

    pub fn middle(self) -> Vec2 {
        centre(self.0.tile) + toward(self.0.side) * 1.2
    }

    pub fn holds(self, car: Car) -> bool {
        self.middle().distance(car.position) < Self::RADIUS
    }

    /// Someone standing on its pavement, and facing the road.
    pub fn waiting(self, errand: MoverPurpose) -> Mover {
        let out = toward(self.0.side);
        Mover::new(errand, Vehicle::Feet, (centre(self.0.tile) + out * 4.6, -out))
    }
}
