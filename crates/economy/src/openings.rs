//! Which businesses a town has room for.

use kinstead_foundation::{BlueprintId, Dice, GoodId, IdVec, Minute, Seed, Span};

use crate::{Business, BusinessContent, Businesses, EconomyRules, LotKind, Markets};

/// The demand for each good that went to imports, and that the town's businesses could not meet
/// even if fully staffed.
#[derive(Clone, Debug)]
pub struct MarketGaps<'a> {
    content: &'a BusinessContent,
    rules: &'a EconomyRules,
    pub(crate) unmet: IdVec<GoodId, f32>,
    sellers: IdVec<GoodId, u16>,
    /// When and where, for world prices.
    world: (Seed, Minute),
    /// Whether goods can leave town. If not, only its own demand calls for a business.
    can_export: bool,
}

impl EconomyRules {
    /// Whether anyone thinks of taking a closed business's lot this month.
    pub fn is_lot_viewed(&self, closed: &Business, now: Minute, dice: &mut Dice) -> bool {
        let pause = Span::MONTH * self.openings.months_vacant.0 as i64;
        closed.closed.is_some_and(|closed| closed + pause <= now)
            && dice.chance(self.openings.chance_a_month.0)
    }
}

impl<'a> MarketGaps<'a> {
    pub fn new(
        content: &'a BusinessContent,
        rules: &'a EconomyRules,
        markets: &Markets,
        businesses: &Businesses,
        world: (Seed, Minute),
    ) -> Self {
        let mut gaps =
            Self::with_no_sellers(content, rules, world, |good| markets.report(good).demand);
        businesses.open().for_each(|(_, business)| gaps.fill(business.blueprint, business.size));
        for good in content.goods.ids() {
            gaps.unmet[good] = gaps.unmet[good].min(markets.report(good).imported);
        }
        gaps
    }

    pub(crate) fn with_no_sellers(
        content: &'a BusinessContent,
        rules: &'a EconomyRules,
        world: (Seed, Minute),
        demand: impl Fn(GoodId) -> f32,
    ) -> Self {
        let unmet = content.goods.ids().map(demand).collect();
        Self { content, rules, unmet, sellers: IdVec::default(), world, can_export: true }
    }

    pub fn exporting_if(self, can_export: bool) -> Self {
        Self { can_export, ..self }
    }

    /// The trade that is most called for, on any ground.
    pub fn most_wanted(&self) -> Option<BlueprintId> {
        self.candidates(None).into_iter().max_by(|a, b| a.1.total_cmp(&b.1)).map(|(trade, _)| trade)
    }

    /// A trade for a lot, each as likely as it is called for.
    pub fn pick(&self, ground: Option<LotKind>, dice: &mut Dice) -> Option<BlueprintId> {
        let candidates = self.candidates(ground);
        candidates
            .get(dice.weighted(candidates.iter().map(|(_, pull)| *pull)))
            .map(|(trade, _)| *trade)
    }

    /// Every trade that [`pick`](Self::pick) could give.
    pub fn called_for(&self, ground: LotKind) -> impl Iterator<Item = BlueprintId> + use<> {
        self.candidates(Some(ground)).into_iter().map(|(trade, _)| trade)
    }

    /// How many of the smallest of a kind of business the unmet demand would keep busy.
    pub fn room_for(&self, trade: BlueprintId) -> f32 {
        let blueprint = &self.content.blueprints[trade];
        blueprint.sells.map_or(0.0, |good| self.unmet[good] / blueprint.usual_capacity(1).max(1.0))
    }

    /// Whether a new one would be busy enough to be worth building.
    pub fn has_room_for(&self, trade: BlueprintId) -> bool {
        self.room_for(trade) >= self.rules.openings.worth_building_from.0
    }

    /// The largest size, from `present` up to `most`, whose added output would find buyers. A
    /// business that has yet to open is at size 0, and gets 1 in any case.
    pub fn size_for(&self, trade: BlueprintId, present: u8, most: u8) -> u8 {
        let blueprint = &self.content.blueprints[trade];
        let made = if present == 0 { 0.0 } else { blueprint.usual_capacity(present) };
        let sells = |size: &u8| {
            blueprint.sells.is_some_and(|good| {
                self.can_export && self.content.goods[good].exported
                    || blueprint.usual_capacity(*size) - made <= self.unmet[good]
            })
        };
        (present + 1..=most).take_while(sells).last().unwrap_or(present.max(1))
    }

    /// The trades that are called for at all, in an order that does not depend on their ids.
    fn candidates(&self, ground: Option<LotKind>) -> Vec<(BlueprintId, f32)> {
        let rules = &self.rules.openings;
        let (seed, now) = self.world;
        let belonging = self
            .content
            .blueprints
            .iter()
            .filter(|(_, it)| ground.is_none_or(|ground| it.premises.ground() == ground));
        let pulls = belonging.filter_map(|(trade, blueprint)| {
            let id = blueprint.sells?;
            let good = &self.content.goods[id];
            let sellers = self.sellers.get(id).copied().unwrap_or(0);
            let abroad = (self.can_export && good.exported)
                .then(|| rules.pull_of_exports.at(self.rules.world_price(good, seed, now)));
            Some((
                trade,
                rules.pull_of_unmet_demand.at(self.room_for(trade))
                    + abroad.unwrap_or(0.0) / (1.0 + f32::from(sellers)),
            ))
        });
        let mut candidates: Vec<_> = pulls.filter(|(_, pull)| *pull > 0.0).collect();
        candidates.sort_by_key(|(trade, _)| self.content.blueprints[*trade].key);
        candidates
    }

    /// Counts a business that opens.
    pub fn fill(&mut self, trade: BlueprintId, size: u8) {
        let blueprint = &self.content.blueprints[trade];
        if let Some(good) = blueprint.sells {
            self.unmet[good] -= blueprint.usual_capacity(size);
            *self.sellers.slot(good) += 1;
        }
    }
}
