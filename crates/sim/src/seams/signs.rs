//! Where signs meet the map that they stand on and the businesses that rent them.

use kinstead_economy::{Business, Medium, Signs};
use kinstead_foundation::Key;
use kinstead_world_grid::Pitch;

use crate::World;

impl World {
    pub fn signs(&self) -> &Signs {
        &self.signs
    }

    /// Counts the month's views, makes up the stock, and lets what is empty.
    pub(crate) fn tend_signs(&mut self) {
        let (terms, map, chance) =
            (&self.content.tariff.signs, &self.map, self.dice(Key(0), "signs").key());
        self.signs.count_views(terms, |at| map.load(map[at].doorstep()));
        self.signs.take_down(|at| map[at].demolished.is_some());

        let pitches = [Some(Pitch::Central), Some(Pitch::Roadside), Some(Pitch::Shopfront), None];
        for (medium, pitch) in Medium::ALL.into_iter().zip(pitches) {
            let wanted = self.signs.wanted(terms, medium, self.households.resident_count());
            let taken = Vec::from_iter(self.signs.all().iter().filter_map(|it| it.at));
            let places = match pitch {
                Some(pitch) if wanted > 0 => {
                    map.pitches(pitch, wanted, &taken).into_iter().map(Some).collect()
                }
                _ => vec![None; wanted],
            };
            places.into_iter().for_each(|at| self.signs.put_up(medium, at));
        }

        let has_a_counter = |it: &Business| {
            let sells = self.content.trades.all[it.blueprint].sells;
            self.content.daily.counter_goods().any(|(_, good)| Some(good) == sells)
        };
        let sellers = Vec::from_iter(self.businesses.open().filter(|(_, it)| has_a_counter(it)));
        self.signs.relet(terms, &sellers, (self.town.now, chance));
    }
}
