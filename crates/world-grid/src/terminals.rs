//! How the valley is joined to the world: by road, by rail and by water.

use kinstead_foundation::BuildingId;
use kinstead_records::Persist;
use pathfinding::directed::bfs::bfs;

use crate::{Map, Side, Terrain, Tile};

/// The railway, the station and the quay. Only the planner lays these out.
#[derive(Clone, Debug, Default, Persist)]
pub(crate) struct Terminals {
    pub(crate) railway: Option<i16>,
    pub(crate) station: Option<BuildingId>,
    pub(crate) quay: Option<BuildingId>,
}

impl Map {
    /// The row over which the railway crosses the valley, on arches that roads pass under.
    pub fn railway(&self) -> Option<i16> {
        self.terminals.railway
    }

    pub fn station(&self) -> Option<BuildingId> {
        self.terminals.station.filter(|it| self[*it].demolished.is_none())
    }

    pub fn quay(&self) -> Option<BuildingId> {
        self.terminals.quay.filter(|it| self[*it].demolished.is_none())
    }

    /// Every tile from which a road leaves the valley, with the side that it leaves by.
    pub fn valley_exits(&self) -> impl Iterator<Item = (Tile, Side)> {
        let last = self.size() - 1;
        let rim = (0..=last).flat_map(move |n| [(n, 0), (n, last), (0, n), (last, n)]);
        rim.filter_map(|(x, y)| Some((Tile::new(x, y), self.valley_exit(Tile::new(x, y))?)))
    }

    /// The water from a tile's side to just off the map. Bridges are too low to pass under.
    pub fn boat_route(&self, from: Tile) -> Option<Vec<Tile>> {
        let is_open = |tile: &Tile| self.terrain(*tile) == Terrain::Water && !self.is_road(*tile);
        let onward = |tile: &Tile| tile.neighbours().into_iter().filter(is_open);
        bfs(&from, onward, |tile| !self.contains(*tile)).map(|way| way[1..].to_vec())
    }
}
