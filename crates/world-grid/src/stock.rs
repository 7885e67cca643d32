//! What a map holds that needs power or upkeep.

use std::sync::Arc;

use crate::{Cover, Lot, Map, Tile};

/// It is counted on first use, and dropped whenever a tile changes.
#[derive(Debug, Default)]
pub struct Stock {
    pub roads: usize,
    pub parks: usize,
    pub plants: usize,
    /// Every lot and building, in reading order.
    pub(crate) consumers: Vec<Tile>,
}

impl Map {
    pub fn stock(&self) -> &Stock {
        self.stock.get_or_init(|| {
            let mut stock = Stock::default();
            for tile in self.tiles() {
                match self.cover[tile] {
                    Cover::Street | Cover::Avenue => stock.roads += 1,
                    Cover::Park => stock.parks += 1,
                    Cover::Plant => stock.plants += 1,
                    Cover::Lot | Cover::Building(_) => stock.consumers.push(tile),
                    Cover::None | Cover::Square | Cover::Field => {}
                }
            }
            Arc::new(stock)
        })
    }

    /// In reading order.
    pub fn lots(&self) -> impl Iterator<Item = (Tile, Lot)> {
        self.stock().consumers.iter().filter_map(|tile| Some((*tile, self.lots[*tile]?)))
    }
}
