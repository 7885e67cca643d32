//! What a map holds that needs power or upkeep.

use std::sync::Arc;

use crate::{Cover, Lot, Map, Tile};

/// It is counted on first use, and kept up as tiles change.
#[derive(Clone, Debug, Default)]
pub struct Stock {
    pub roads: usize,
    /// Signals, roundabouts and bus stops.
    pub fixtures: usize,
    pub parks: usize,
    pub plants: usize,
    /// Every lot and building, in reading order.
    pub(crate) consumers: Vec<Tile>,
}

impl Stock {
    /// Adds what covers a tile, or with a `sign` of -1 takes it away.
    pub(crate) fn count(&mut self, tile: Tile, cover: Cover, sign: isize) {
        let total = match cover {
            Cover::Road(_) => &mut self.roads,
            Cover::Park => &mut self.parks,
            Cover::Plant => &mut self.plants,
            Cover::None | Cover::Square | Cover::Field | Cover::Arches => return,
            Cover::Lot | Cover::Building(_) => {
                return match self.place_of(tile) {
                    Ok(place) => _ = self.consumers.remove(place),
                    Err(place) => self.consumers.insert(place, tile),
                };
            }
        };
        *total = total.saturating_add_signed(sign);
    }

    /// Where a tile is among the consumers, or would be.
    pub(crate) fn place_of(&self, tile: Tile) -> Result<usize, usize> {
        self.consumers.binary_search_by_key(&[tile.y, tile.x], |it| [it.y, it.x])
    }
}

impl Map {
    pub fn stock(&self) -> &Stock {
        self.stock.get_or_init(|| {
            let mut stock = Stock::default();
            self.tiles().for_each(|tile| stock.count(tile, self.cover[tile], 1));
            stock.fixtures = self.tiles().filter(|it| self.fittings[*it].fixture.is_some()).count();
            Arc::new(stock)
        })
    }

    /// In reading order.
    pub fn lots(&self) -> impl Iterator<Item = (Tile, Lot)> {
        self.stock().consumers.iter().filter_map(|tile| Some((*tile, self.lots[*tile]?)))
    }
}
