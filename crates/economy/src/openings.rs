//! Which businesses a town has room for: on a vacant lot, and at its founding.

use kinstead_foundation::{BlueprintId, Dice, GoodId, IdVec, Minute, Seed, Span};

use crate::{Ages, Basket, Business, Businesses, Ground, Markets, Shoppers, Terms, Trades};

/// A new town's businesses expect to sell this share of what they could make.
const USUALLY_BUSY: f32 = 0.92;

/// The demand for each good that went to imports, and that the town's businesses could not meet
/// even if fully staffed.
#[derive(Clone, Debug)]
pub struct Gaps<'a> {
    trades: &'a Trades,
    terms: &'a Terms,
    unmet: IdVec<GoodId, f32>,
    sellers: IdVec<GoodId, u16>,
    /// When and where, for world prices.
    world: (Seed, Minute),
}

/// Who a new town is for.
#[derive(Clone, Copy, Debug)]
pub struct Settlers {
    pub heads: Ages<usize>,
    pub workers: usize,
    pub pupils: usize,
}

impl Terms {
    /// Whether anyone thinks of taking a closed business's lot this month.
    pub fn is_lot_viewed(&self, closed: &Business, now: Minute, dice: &mut Dice) -> bool {
        let pause = Span::MONTH * self.openings.months_vacant.0 as i64;
        closed.closed.is_some_and(|closed| closed + pause <= now)
            && dice.chance(self.openings.chance_a_month.0)
    }
}

impl<'a> Gaps<'a> {
    pub fn new(
        trades: &'a Trades,
        terms: &'a Terms,
        markets: &Markets,
        businesses: &Businesses,
        world: (Seed, Minute),
    ) -> Self {
        let unmet = trades.goods.ids().map(|good| markets.report(good).demand).collect();
        let mut gaps = Self { trades, terms, unmet, sellers: IdVec::default(), world };
        businesses.open().for_each(|(_, business)| gaps.fill(business.blueprint, business.size));
        for good in trades.goods.ids() {
            gaps.unmet[good] = gaps.unmet[good].min(markets.report(good).imported);
        }
        gaps
    }

    /// The trade that is most called for, on any ground.
    pub fn widest(&self) -> Option<BlueprintId> {
        self.candidates(None).into_iter().max_by(|a, b| a.1.total_cmp(&b.1)).map(|(trade, _)| trade)
    }

    /// A trade for a lot, each as likely as it is called for.
    pub fn pick(&self, ground: Option<Ground>, dice: &mut Dice) -> Option<BlueprintId> {
        let candidates = self.candidates(ground);
        candidates
            .get(dice.weighted(candidates.iter().map(|(_, pull)| *pull)))
            .map(|(trade, _)| *trade)
    }

    /// How many of the smallest of a kind of business the unmet demand would keep busy.
    pub fn room_for(&self, trade: BlueprintId) -> f32 {
        let blueprint = &self.trades.all[trade];
        blueprint.sells.map_or(0.0, |good| self.unmet[good] / blueprint.usual_capacity(1).max(1.0))
    }

    /// The largest size, from `present` up to `most`, whose added output would find buyers. A
    /// business that has yet to open is at size 0, and gets 1 in any case.
    pub fn size_for(&self, trade: BlueprintId, present: u8, most: u8) -> u8 {
        let blueprint = &self.trades.all[trade];
        let made = if present == 0 { 0.0 } else { blueprint.usual_capacity(present) };
        let sells = |size: &u8| {
            blueprint.sells.is_some_and(|good| {
                self.trades.goods[good].exported
                    || blueprint.usual_capacity(*size) - made <= self.unmet[good]
            })
        };
        (present + 1..=most).take_while(sells).last().unwrap_or(present.max(1))
    }

    /// The trades that are called for at all, in an order that does not depend on their ids.
    fn candidates(&self, ground: Option<Ground>) -> Vec<(BlueprintId, f32)> {
        let (rules, (seed, now)) = (&self.terms.openings, self.world);
        let belonging = self
            .trades
            .all
            .iter()
            .filter(|(_, it)| ground.is_none_or(|ground| it.premises.ground() == ground));
        let pulls = belonging.filter_map(|(trade, blueprint)| {
            let id = blueprint.sells?;
            let (good, sellers) =
                (&self.trades.goods[id], self.sellers.get(id).copied().unwrap_or(0));
            let abroad = good
                .exported
                .then(|| rules.pull_of_exports.at(self.terms.world_price(good, seed, now)));
            Some((
                trade,
                rules.pull_of_unmet_demand.at(self.room_for(trade))
                    + abroad.unwrap_or(0.0) / (1.0 + f32::from(sellers)),
            ))
        });
        let mut candidates: Vec<_> = pulls.filter(|(_, pull)| *pull > 0.0).collect();
        candidates.sort_by_key(|(trade, _)| self.trades.all[*trade].key);
        candidates
    }

    /// Counts a business that opens.
    fn fill(&mut self, trade: BlueprintId, size: u8) {
        let blueprint = &self.trades.all[trade];
        if let Some(good) = blueprint.sells {
            self.unmet[good] -= blueprint.usual_capacity(size);
            *self.sellers.slot(good) += 1;
        }
    }
}

impl Settlers {
    /// The businesses of a new town, each with its size: the public ones, and then by the town's
    /// demand and the world's until there is work enough.
    pub fn businesses(
        self,
        trades: &Trades,
        terms: &Terms,
        world: (Seed, Minute),
        dice: &mut Dice,
    ) -> Vec<(BlueprintId, u8)> {
        let basket = Basket::at_prices(trades, &Markets::default());
        let (adults, residents) = (self.heads[1] + self.heads[2], self.heads.iter().sum::<usize>());
        let treats = terms.new_town.treats_per_adult.0 * adults as i64;
        let shoppers = Shoppers {
            needs: [0, 1, 2].map(|age| basket.cost[age] * self.heads[age] as i64),
            treats: self.heads.map(|heads| treats.share(heads as i64, residents as i64)),
            ..Shoppers::default()
        };
        let unmet = trades.goods.ids().map(|good| basket.budget(&shoppers, good)).collect();
        let mut gaps = Gaps { trades, terms, unmet, sellers: IdVec::default(), world };

        let mut chosen = self.public_businesses(trades, terms);
        let mut essential: Vec<_> = trades
            .all
            .iter()
            .filter(|(_, it)| it.founded_from.is_some_and(|from| from <= residents))
            .collect();
        essential.sort_by_key(|(_, blueprint)| blueprint.key);
        for (trade, _) in essential {
            gaps.fill(trade, 1);
            chosen.push((trade, 1));
        }
        let mut positions: usize =
            chosen.iter().map(|(trade, size)| trades.all[*trade].headcount(*size)).sum();
        while (positions as f32) < self.workers as f32 * terms.new_town.positions_per_worker.0
            && let Some(trade) = gaps.pick(None, dice)
        {
            let blueprint = &trades.all[trade];
            let is_exporter = blueprint.sells.is_some_and(|good| trades.goods[good].exported);
            let fits = |size: &u8| {
                let has_custom = blueprint.usual_capacity(*size)
                    <= gaps.room_for(trade) * blueprint.usual_capacity(1);
                // A village has no room for big firms.
                (is_exporter || has_custom) && blueprint.headcount(*size) * 8 <= self.workers
            };
            let largest = (2..=blueprint.largest()).take_while(fits).last().unwrap_or(1);
            let size = if is_exporter { 1 + dice.below(largest.into()) as u8 } else { largest };
            gaps.fill(trade, size);
            for (input, share) in &blueprint.inputs {
                gaps.unmet[*input] += blueprint.usual_capacity(size) * USUALLY_BUSY * share;
            }
            positions += blueprint.headcount(size);
            chosen.push((trade, size));
        }
        chosen
    }

    /// Schools are built a size short of their largest, so that they can grow.
    fn public_businesses(self, trades: &Trades, terms: &Terms) -> Vec<(BlueprintId, u8)> {
        let mut kinds: Vec<_> = trades.all.iter().collect();
        kinds.sort_by_key(|(_, blueprint)| blueprint.key);
        let mut chosen = Vec::new();
        if let Some(trade) = trades.school() {
            let school = &trades.all[trade];
            let seats = (self.pupils as f32 * terms.new_town.seats_per_pupil.0).ceil() as usize;
            let count =
                seats.div_ceil(school.seats(school.largest().saturating_sub(1)).max(1)).max(1);
            let size = (1..school.largest()).find(|size| school.seats(*size) * count >= seats);
            chosen.extend(std::iter::repeat_n((trade, size.unwrap_or(1)), count));
        }
        let residents = self.heads.iter().sum::<usize>();
        for (trade, blueprint) in kinds {
            let sizes = blueprint.residents_per_size.map_or(0, |per| (residents + per / 2) / per);
            let count = sizes.div_ceil(blueprint.largest().into());
            chosen.extend((0..count).map(|nth| (trade, ((sizes + nth) / count) as u8)));
        }
        chosen
    }
}
