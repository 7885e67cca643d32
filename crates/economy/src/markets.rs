//! What the town bought and sold of each good last month, and what the world pays for it.

use kinstead_foundation::{
    BusinessId, Cents, DenseMap, GoodId, IdVec, Key, Minute, PersonId, Seed, Seq,
};
use kinstead_records::Persist;

use crate::{Account, BusinessContent, EconomyRules, Good, Ledger, MonthlyBooks, Purpose};

/// One good's month. Quantities are at par.
#[derive(Clone, Copy, Debug, PartialEq, Persist)]
#[persist(as = Report)]
pub struct MarketReport {
    /// What households and businesses bought.
    pub demand: f32,
    /// The part of that which no business in town supplied.
    pub imported: f32,
    pub exported: f32,
    /// The mean that buyers paid, against par.
    pub price: f32,
    /// The entry for the fall in its world price, while that lasts.
    pub slump: Option<Seq>,
}

impl Default for MarketReport {
    fn default() -> Self {
        Self { demand: 0.0, imported: 0.0, exported: 0.0, price: 1.0, slump: None }
    }
}

#[derive(Clone, Debug, Default, Persist)]
pub struct Markets {
    pub(crate) reports: IdVec<GoodId, MarketReport>,
    /// What the market holds so far this month: from each business's visitors, and for each good
    /// that was ordered from no business in particular.
    #[persist(as = custom)]
    pub(crate) visitor_sales: DenseMap<BusinessId, VisitorSales>,
    pub(crate) orders: IdVec<GoodId, Cents>,
}

#[derive(Clone, Copy, Debug, Default, Persist)]
#[persist(as = Custom)]
pub struct VisitorSales {
    pub visits: u32,
    pub spent: Cents,
}

impl Markets {
    pub fn visitor_sales(&self, business: BusinessId) -> VisitorSales {
        self.visitor_sales.get(business).copied().unwrap_or_default()
    }

    /// Returns all that has been paid into the market since the month began.
    pub fn total_held(&self) -> Cents {
        self.visitor_sales
            .iter()
            .map(|(_, it)| it.spent)
            .chain(self.orders.iter().map(|(_, sum)| *sum))
            .sum()
    }

    pub fn count_visit(&mut self, business: BusinessId) {
        self.visitor_sales.or_default(business).visits += 1;
    }

    /// Takes as much of a bill as the payers hold, or with a bill below nothing refunds it.
    /// The seller is paid when the month closes.
    pub fn sell(
        &mut self,
        ledger: &mut Ledger,
        payers: &[PersonId],
        (good, seller): (GoodId, Option<BusinessId>),
        bill: Cents,
    ) {
        let paid = if bill < Cents::ZERO {
            ledger.receive_jointly(Account::Market, payers, -bill, Purpose::Shopping);
            bill
        } else {
            ledger.pay_jointly(payers, Account::Market, bill, Purpose::Shopping)
        };
        match seller {
            Some(seller) => self.visitor_sales.or_default(seller).spent += paid,
            None => *self.orders.slot(good) += paid,
        }
    }

    pub fn report(&self, good: GoodId) -> MarketReport {
        self.reports.get(good).copied().unwrap_or_default()
    }

    /// What households paid last month for each dollar's worth at par.
    pub fn price_level(&self, content: &BusinessContent) -> f32 {
        let wanted = || {
            content.goods.iter().filter(|(_, good)| good.is_wanted()).map(|(id, _)| self.report(id))
        };
        let total = |of: fn(MarketReport) -> f32| {
            wanted().map(|it| Cents::about(of(it).into())).sum::<Cents>()
        };
        let paid = total(|it| it.demand * it.price);
        let at_par = total(|it| it.demand);
        if at_par == Cents::ZERO { 1.0 } else { paid.0 as f32 / at_par.0 as f32 }
    }

    /// Ends the slumps that are over, and returns the town's exports that have just entered one, to
    /// be logged and then [noted](Self::note_slump).
    pub fn update_slumps(
        &mut self,
        content: &BusinessContent,
        rules: &EconomyRules,
        seed: Seed,
        now: Minute,
    ) -> Vec<GoodId> {
        let low = 1.0 - rules.markets.swings_to_slump.0 * rules.markets.world_prices.by.0;
        let mut fallen = Vec::new();
        for (id, good) in content.goods.iter() {
            let report = self.reports.slot(id);
            let price = rules.world_price(good, seed, now);
            report.slump.take_if(|_| price >= 1.0);
            if price < low && report.slump.is_none() && report.exported > 0.0 {
                fallen.push(id);
            }
        }
        fallen.sort_by_key(|good| content.goods[*good].key);
        fallen
    }

    pub fn record_slump(&mut self, good: GoodId, entry: Seq) {
        self.reports.slot(good).slump = Some(entry);
    }
}

impl EconomyRules {
    /// What a good fetches off the map, against par. Only exported goods move.
    pub(crate) fn world_price(&self, good: &Good, seed: Seed, now: Minute) -> f32 {
        if good.exported {
            self.markets.world_prices.at(good.key.and(Key(seed.0)), now)
        } else {
            1.0
        }
    }

    /// What a new business asks. It is there because the town was importing, and undercuts that.
    pub fn opening_price(&self) -> f32 {
        1.0 + self.markets.import_premium.0 * self.markets.opening_share_of_premium.0
    }

    /// A price after its seller has moved it, unless it is as far that way as the world's prices let it go.
    pub fn moved_price(
        &self,
        good: &Good,
        price: f32,
        is_up: bool,
        (seed, now): (Seed, Minute),
    ) -> Option<f32> {
        let [lowest, highest] = self.price_band(good, seed, now);
        let step = self.markets.price_step.0 * self.markets.steps_at_once.0 as f32;
        let moved = (price + if is_up { step } else { -step }).clamp(lowest, highest);
        ((moved - price.clamp(lowest, highest)).abs() > step / 2.0).then_some(moved)
    }

    /// Whether the town bought nearly all that a business could make in a month.
    pub fn is_selling_out(&self, books: MonthlyBooks) -> bool {
        books.sold_in_town() > self.markets.raises_price_above.0
    }

    pub fn is_trade_slack(&self, books: MonthlyBooks) -> bool {
        books.takings() > Cents::ZERO && books.sold_in_town() < self.markets.cuts_price_below.0
    }

    /// What the town gets for a good when it exports, and pays when it imports. Local prices stay
    /// between the two.
    pub(crate) fn price_band(&self, good: &Good, seed: Seed, now: Minute) -> [f32; 2] {
        let margins = [1.0 - self.markets.freight.0, 1.0 + self.markets.import_premium.0];
        margins.map(|margin| margin * self.world_price(good, seed, now))
    }
}
