//! The month's trade, from shoppers up the supply chains, and the closing of every set of books.

use kinstead_foundation::{
    BuildingId, BusinessId, Cents, DenseMap, GoodId, IdVec, Key, Minute, Seed,
};

use crate::stalls::{Stall, Stalls};
use crate::{
    Account, Basket, Books, Business, Businesses, Ledger, Markets, Purchase, Purpose, Report,
    Shoppers, SignTerms, Signs, Terms, Trades,
};

/// One month's trade, once wages are paid and households have brought their money to market.
pub struct Trading<'a, Distance> {
    pub ledger: &'a mut Ledger,
    pub businesses: &'a mut Businesses,
    pub markets: &'a mut Markets,
    pub trades: &'a Trades,
    pub terms: &'a Terms,
    pub signs: (&'a Signs, &'a SignTerms),
    pub seed: Seed,
    pub now: Minute,
    /// In tiles of road; none if no road joins two buildings.
    pub distance: Distance,
    pub reach: &'a dyn Fn(BuildingId) -> Reach,
}

/// How far the ways from a building let a business in it trade.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// No supplies get to it, so it makes nothing.
    Nowhere,
    Town,
    World,
}

/// What is known of the month so far.
#[derive(Default)]
struct Round {
    books: DenseMap<BusinessId, Books>,
    /// What businesses need of each good, to make what they have sold.
    orders: IdVec<GoodId, Vec<(BusinessId, f32)>>,
}

/// Households' dollars for one good, besides what they spent on visits.
struct Demand {
    /// By neighbourhood, for any seller.
    budgets: Vec<(Option<BuildingId>, f32)>,
    /// Spent out of town.
    sent_away: f32,
}

impl<Distance: Fn(BuildingId, BuildingId) -> Option<u32>> Trading<'_, Distance> {
    /// Empties the market. What the town's sellers cannot supply is imported.
    pub fn run(mut self, basket: &Basket, shoppers: &[Shoppers]) {
        let open = self.businesses.open_ids();
        let (mut round, mut stalls) = (Round::default(), IdVec::<GoodId, Vec<Stall>>::default());
        for id in open.iter().copied() {
            self.businesses[id].purchases.clear();
            let business = &self.businesses[id];
            if let Some(good) = self.trades.all[business.blueprint].sells {
                stalls.slot(good).push(self.stall(id, business, good));
            }
        }
        for good in self.trades.upstream.iter().copied() {
            let ordered = self.markets.orders.slot(good).as_dollars() as f32;
            let demand = if basket.is_over_the_counter(good) {
                Demand { budgets: Vec::new(), sent_away: ordered }
            } else {
                let budgets = shoppers.iter().map(|it| (it.at, basket.budget(it, good)));
                Demand { budgets: budgets.chain([(None, ordered)]).collect(), sent_away: 0.0 }
            };
            self.trade(good, stalls.slot(good), demand, &mut round);
        }
        self.ledger.close(Account::Market, Account::Outside, Purpose::Imports);
        for id in open {
            let visits = self.markets.custom(id).visits;
            self.close_books(id, Books { visits, ..*round.books.or_default(id) });
        }
        (self.markets.custom, self.markets.orders) = Default::default();
    }

    fn stall(&self, id: BusinessId, business: &Business, good: GoodId) -> Stall {
        let [lowest, highest] =
            self.terms.price_band(&self.trades.goods[good], self.seed, self.now);
        let is_supplied = (self.reach)(business.building) != Reach::Nowhere;
        let output = f32::from(is_supplied)
            * business.wages.as_dollars() as f32
            * self.trades.all[business.blueprint].output_per_wage;
        let capacity = output
            * self.terms.form(business, self.seed, self.now)
            * (1.0 - business.lost).max(0.0);
        let price = business.price.clamp(lowest, highest).max(f32::EPSILON);
        Stall {
            business: id,
            at: business.building,
            price,
            capacity,
            left: capacity,
            from_households: 0.0,
        }
    }

    /// Businesses are served first, then households, and what is left is exported if it can be.
    fn trade(
        &mut self,
        id: GoodId,
        stalls: &mut [Stall],
        Demand { mut budgets, sent_away }: Demand,
        round: &mut Round,
    ) {
        let good = &self.trades.goods[id];
        let [export_price, import_price] = self.terms.price_band(good, self.seed, self.now);
        let mut report = Report { slump: self.markets.report(id).slump, ..Report::default() };
        report.imported = self.fill_orders(id, stalls, import_price, round);

        let mut market = Stalls { good, stalls, distance: &self.distance };
        budgets
            .extend(market.serve_visitors(|it| self.markets.custom(it).spent.as_dollars() as f32));
        let unmet = market.serve(&budgets, self.terms.markets.price_sensitivity.0);
        report.imported += (unmet + sent_away) / import_price;

        let mut paid = report.imported * import_price;
        report.demand = report.imported;
        for stall in stalls {
            let in_town = stall.capacity - stall.left;
            let exports = good.exported && (self.reach)(stall.at) == Reach::World;
            let exported = if exports { stall.left } else { 0.0 };
            report.demand += in_town;
            report.exported += exported;
            paid += in_town * stall.price;
            self.cash_up(stall, exported, export_price, round);
        }
        report.price = if report.demand > 0.0 { paid / report.demand } else { import_price };
        *self.markets.reports.slot(id) = report;
    }

    /// Sells businesses what they have ordered of a good, and returns how much had to be imported.
    fn fill_orders(
        &mut self,
        good: GoodId,
        stalls: &mut [Stall],
        import_price: f32,
        round: &mut Round,
    ) -> f32 {
        let mut market =
            Stalls { good: &self.trades.goods[good], stalls, distance: &self.distance };
        let mut orders = std::mem::take(round.orders.slot(good));
        orders.sort_by_key(|(buyer, _)| self.businesses[*buyer].key);
        let mut imported = 0.0;
        for (buyer, mut wanted) in orders {
            while wanted > 0.0 {
                let (seller, price, quantity) =
                    match market.supply(self.businesses[buyer].building, wanted) {
                        Some((stall, sold)) => (Some(stall.business), stall.price, sold),
                        None => (None, import_price, wanted),
                    };
                let cost = dollars(quantity * price);
                let payee = seller.map_or(Account::Outside, Account::Business);
                self.ledger.transfer(Account::Business(buyer), payee, cost, Purpose::Supplies);
                self.businesses[buyer].purchases.push(Purchase { good, seller, cost });
                round.books.or_default(buyer).supplies += cost;
                match seller {
                    Some(seller) => round.books.or_default(seller).from_businesses += cost,
                    None => imported += quantity,
                }
                wanted -= quantity;
            }
        }
        imported
    }

    /// Pays a seller, orders what went into its sales, and sets its price for next month.
    fn cash_up(&mut self, stall: &Stall, exported: f32, export_price: f32, round: &mut Round) {
        let (id, rules) = (stall.business, &self.terms.markets);
        let (books, in_town) = (round.books.or_default(id), stall.capacity - stall.left);
        (books.from_households, books.exports) =
            (dollars(stall.from_households), dollars(exported * export_price));
        let till = Account::Business(id);
        self.ledger.transfer(Account::Market, till, books.from_households, Purpose::Shopping);
        self.ledger.transfer(Account::Outside, till, books.exports, Purpose::Exports);
        if stall.capacity == 0.0 {
            return;
        }
        books.busy = (in_town + exported) / stall.capacity;

        let business = &mut self.businesses[id];
        for (input, share) in &self.trades.all[business.blueprint].inputs {
            round.orders.slot(*input).push((id, (in_town + exported) * share));
        }
        business.price = match in_town / stall.capacity {
            sold if sold > rules.raises_price_above.0 => stall.price + rules.price_step.0,
            sold if sold < rules.cuts_price_below.0 => stall.price - rules.price_step.0,
            _ => stall.price,
        };
    }

    /// Pays overheads. The treasury then pays as much of a public business's debt as it can.
    fn close_books(&mut self, id: BusinessId, mut books: Books) {
        let (business, till, rules) =
            (&mut self.businesses[id], Account::Business(id), &self.terms.businesses);
        let blueprint = &self.trades.all[business.blueprint];
        books.wages = std::mem::take(&mut business.wages);
        let (signs, sign_terms) = self.signs;
        let advertising: Cents = signs.held_by(id).map(|it| sign_terms.rent(it.medium)).sum();
        books.overheads =
            blueprint.usual_payroll(business.size).scaled(rules.overheads.0) + advertising;
        self.ledger.transfer(till, Account::Outside, books.overheads, Purpose::Overheads);

        if blueprint.sells.is_none() {
            books.funding = self.ledger.fund(id);
        }
        business.file(books);
    }
}

impl Terms {
    /// What a business's staff make, against the usual. It is lower while the business is young,
    /// and wanders with its luck.
    pub fn form(&self, business: &Business, seed: Seed, now: Minute) -> f32 {
        let rules = &self.businesses;
        rules.by_years_open.at((now - business.established).years())
            * self.luck(business.key, seed, now)
    }

    /// Of the business with this key. It is 1 on average.
    pub fn luck(&self, business: Key, seed: Seed, now: Minute) -> f32 {
        self.businesses.luck.at(business.and(Key(seed.0)), now)
    }
}

fn dollars(sum: f32) -> Cents {
    Cents::about(sum.into())
}
