//! Whether something that befell a business made the difference to its books.

use std::cmp::Reverse;
use std::ops::Range;

use kinstead_foundation::{Cents, Minute, Seed, Seq, Span, count_decisive};

use crate::{Business, EconomyRules, Good, MonthlyBooks};

/// No more of a run of losses than this is weighed.
const MONTHS_WEIGHED: usize = 12;

/// Something that has cost a business money, or made it some.
#[derive(Clone, Debug)]
pub struct Influence {
    pub entry: Seq,
    /// What it comes to in a whole month.
    pub monthly: Cents,
    pub during: Range<Minute>,
}

impl Business {
    /// Those of some `setbacks` without which it would have broken even over its present run of losses.
    pub fn causes_of_losses(&self, setbacks: &[Influence], now: Minute) -> Vec<Seq> {
        let losses =
            self.books.iter().rev().map(|it| -it.profit()).take_while(|it| *it > Cents::ZERO);
        let losses = losses.take(MONTHS_WEIGHED);
        decisive(setbacks, now - Span::MONTH * losses.clone().count() as i64..now, losses.sum())
    }

    pub fn has_made_a_profit(&self) -> bool {
        self.books.iter().any(|it| it.profit() > Cents::ZERO)
    }

    /// What it would clear on its share of some custom, which it splits with `others` that take so much.
    pub fn gain_from(&self, custom: Cents, others: Cents) -> Cents {
        let books = self.last_month();
        let share = ratio(books.local_takings(), books.local_takings() + others);
        custom.scaled(share * ratio(books.gross_profit(), books.takings()))
    }
}

impl MonthlyBooks {
    pub fn local_takings(self) -> Cents {
        self.from_households + self.from_businesses
    }

    /// What is left of its takings once its supplies are paid for.
    pub fn gross_profit(self) -> Cents {
        self.takings() - self.supplies
    }
}

impl EconomyRules {
    /// Those of some `windfalls` without which a business would not be doing well enough to grow.
    pub fn causes_of_growth(
        &self,
        business: &Business,
        windfalls: &[Influence],
        now: Minute,
    ) -> Vec<Seq> {
        let books = business.last_month();
        let to_spare = books.profit() - books.costs().scaled(self.businesses.margin_to_grow.0);
        decisive(windfalls, now - Span::MONTH..now, to_spare)
    }

    /// How much less a month's exports fetched than they would have at par.
    pub fn cost_of_slump(&self, good: &Good, exports: Cents, seed: Seed, now: Minute) -> Cents {
        exports.scaled(1.0 / self.world_price(good, seed, now) - 1.0)
    }

    /// The part of what was paid for imports that is their premium.
    pub fn premium_in(&self, imports: Cents) -> Cents {
        imports.scaled(1.0 - 1.0 / (1.0 + self.markets.import_premium.0))
    }
}

fn decisive(influences: &[Influence], period: Range<Minute>, margin: Cents) -> Vec<Seq> {
    let mut sums = Vec::from_iter(influences.iter().map(|it| {
        let overlap = it.during.end.min(period.end) - it.during.start.max(period.start);
        (it.monthly.scaled(overlap.0.max(0) as f32 / Span::MONTH.0 as f32), it.entry)
    }));
    sums.sort_by_key(|it| Reverse(*it));
    sums.truncate(count_decisive(sums.iter().map(|(sum, _)| sum.0 as f32), margin.0 as f32));
    sums.into_iter().map(|(_, entry)| entry).collect()
}

fn ratio(part: Cents, whole: Cents) -> f32 {
    part.0 as f32 / whole.0.max(1) as f32
}

#[cfg(test)]
mod tests {
    use kinstead_foundation::{BlueprintId, BuildingId, Key};

    use super::*;

    #[test]
    fn a_short_closure_is_not_blamed_for_months_of_losses_but_a_rival_who_took_as_much_is() {
        let now = Minute(0) + Span::YEAR;
        let mut shop = Business::new(
            (Key(0), BuildingId(0)),
            (BlueprintId(0), 1),
            String::new(),
            1.0,
            Minute(0),
        );
        let month = |takings| MonthlyBooks {
            from_households: Cents::dollars(takings),
            wages: Cents::dollars(10_000),
            ..MonthlyBooks::default()
        };
        shop.books.extend([11_000, 9000, 9000, 9000].map(month));
        let setback = |entry, dollars, span| Influence {
            entry: Seq(entry),
            monthly: Cents::dollars(dollars),
            during: now - span..now,
        };
        let water_cut = setback(1, 9000, Span::HOUR * 34);
        let rival = setback(2, 2000, Span::MONTH * 3);
        assert_eq!(shop.causes_of_losses(std::slice::from_ref(&water_cut), now), []);
        assert_eq!(shop.causes_of_losses(&[water_cut, rival], now), [Seq(2)]);
    }
}
