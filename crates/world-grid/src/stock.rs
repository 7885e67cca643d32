//! What a map holds that needs power or upkeep.

use std::sync::Arc;

use crate::{Cover, Lot, Map, Tile};

/// How much of each thing a map has. It is counted on first use, and kept up as tiles change.
#[derive(Clone, Debug, Default)]
pub struct MapCounts {
    pub roads: usize,
    /// Signals, roundabouts and bus stops.
    pub fixtures: usize,
    pub parks: usize,
    pub plants: usize,
    /// Every lot and building, in reading order.
    pub(crate) consumers: Vec<Tile>,
}

impl MapCounts {
    /// Adds what covers a tile, or with a `sign` of -1 takes it away.
    pub(crate) fn count(&mut self, tile: Tile, cover: Cover, sign: isize) {
        let total = match cover {
            Cover::Road(_) => &mut self.roads,
            Cover::Park => &mut self.parks,
            Cover::Plant => &mut self.plants,
            Cover::None | Cover::Square | Cover::Field | Cover::Arches => return,
            Cover::Lot | Cover::Building(_) => {
                return match self.consumer_index(tile) {
                    Ok(place) => _ = self.consumers.remove(place),
                    Err(place) => self.consumers.insert(place, tile),
                };
            }
        };
        *total = total.saturating_add_signed(sign);
    }

    /// Where a tile is among the consumers, or would be.
    pub(crate) fn consumer_index(&self, tile: Tile) -> Result<usize, usize> {
        self.consumers.binary_search_by_key(&[tile.y, tile.x], |it| [it.y, it.x])
    }
}

impl Map {
    pub fn stock(&self) -> &MapCounts {
        self.stock.get_or_init(|| {
            let mut stock = MapCounts::default();
            self.tiles().for_each(|tile| stock.count(tile, self.cover[tile], 1));
            stock.fixtures = self.tiles().filter(|it| self.fittings[*it].fixture.is_some()).count();
            Arc::new(stock)
        })
    }

    /// Every lot, in reading order.
    pub fn lots(&self) -> impl Iterator<Item = (Tile, Lot)> {
        self.stock().consumers.iter().filter_map(|tile| Some((*tile, self.lots[*tile]?)))
    }
}
