//! How many commutes cross each road tile, for showing traffic when time runs too fast to watch it.

use kinstead_foundation::BuildingId;
use kinstead_world_grid::{Grid, Map};

/// A count of routes over the roads, made a few routes at a time.
#[derive(Clone, Debug)]
pub struct Loads {
    counts: Grid<u16>,
    waiting: Vec<[BuildingId; 2]>,
}

impl Loads {
    pub fn new(map: &Map, commutes: Vec<[BuildingId; 2]>) -> Self {
        Self { counts: Grid::from_fn(map.size(), |_| 0), waiting: commutes }
    }

    /// Routes up to `quota` more commutes, and returns the counts once all are in.
    pub fn survey(&mut self, map: &Map, quota: usize) -> Option<&Grid<u16>> {
        let batch = self.waiting.drain(self.waiting.len().saturating_sub(quota)..);
        for tile in batch.filter_map(|[home, work]| map.route(home, work)).flatten() {
            self.counts[tile] = self.counts[tile].saturating_add(1);
        }
        self.waiting.is_empty().then_some(&self.counts)
    }
}
