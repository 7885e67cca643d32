//! The month's trade, from shoppers up the supply chains, and the closing of every set of books.

use kinstead_foundation::{
    BuildingId, BusinessId, Cents, DenseMap, GoodId, IdVec, Key, Minute, Seed,
};

use crate::sellers::{Seller, Sellers};
use crate::{
    Account, Basket, Business, BusinessContent, Businesses, EconomyRules, Ledger, MarketReport,
    Markets, MonthlyBooks, Purchase, Purpose, Shoppers, SignRules, Signs,
};

/// One month's trade, once wages are paid and households have brought their money to market.
pub struct MonthlyTrade<'a, Distance> {
    pub ledger: &'a mut Ledger,
    pub businesses: &'a mut Businesses,
    pub markets: &'a mut Markets,
    pub content: &'a BusinessContent,
    pub rules: &'a EconomyRules,
    pub signs: (&'a Signs, &'a SignRules),
    pub seed: Seed,
    pub now: Minute,
    /// Gives the tiles of road between two buildings, or `None` if no road joins them.
    pub distance: Distance,
    pub reach: &'a dyn Fn(BuildingId) -> TradeReach,
    /// The share of their usual output that a business's staff make, given the jobs that nobody does.
    pub staffing: &'a dyn Fn(BusinessId) -> f32,
}

/// How far the ways from a building let a business in it trade.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TradeReach {
    /// No supplies get to it, so it makes nothing.
    Nowhere,
    Town,
    World,
}

/// What is known of the month so far.
#[derive(Default)]
struct TradeRound {
    books: DenseMap<BusinessId, MonthlyBooks>,
    /// What businesses need of each good, to make what they have sold.
    orders: IdVec<GoodId, Vec<(BusinessId, f32)>>,
}

/// Households' dollars for one good, besides what they spent on visits.
struct Demand {
    /// The dollars that each neighbourhood would spend with any seller.
    budgets: Vec<(Option<BuildingId>, f32)>,
    /// The dollars spent out of town.
    sent_away: f32,
}

impl<Distance: Fn(BuildingId, BuildingId) -> Option<u32>> MonthlyTrade<'_, Distance> {
    /// Empties the market. What the town's sellers cannot supply is imported.
    pub fn run(mut self, basket: &Basket, shoppers: &[Shoppers]) {
        let open = self.businesses.open_ids();
        let mut round = TradeRound::default();
        let mut sellers = IdVec::<GoodId, Vec<Seller>>::default();
        for id in open.iter().copied() {
            self.businesses[id].purchases.clear();
            let business = &self.businesses[id];
            if let Some(good) = self.content.blueprints[business.blueprint].sells {
                sellers.slot(good).push(self.seller(id, business, good));
            }
        }
        for good in self.content.upstream.iter().copied() {
            let ordered = self.markets.orders.slot(good).as_dollars() as f32;
            let demand = if basket.is_over_the_counter(good) {
                Demand { budgets: Vec::new(), sent_away: ordered }
            } else {
                let budgets = shoppers.iter().map(|it| (it.at, basket.budget(it, good)));
                Demand { budgets: budgets.chain([(None, ordered)]).collect(), sent_away: 0.0 }
            };
            self.trade(good, sellers.slot(good), demand, &mut round);
        }
        self.ledger.close(Account::Market, Account::Outside, Purpose::Imports);
        for id in open {
            let visits = self.markets.visitor_sales(id).visits;
            self.close_books(id, MonthlyBooks { visits, ..*round.books.or_default(id) });
        }
        (self.markets.visitor_sales, self.markets.orders) = Default::default();
    }

    fn seller(&self, id: BusinessId, business: &Business, good: GoodId) -> Seller {
        let [lowest, highest] =
            self.rules.price_band(&self.content.goods[good], self.seed, self.now);
        let is_supplied = (self.reach)(business.building) != TradeReach::Nowhere;
        let output = f32::from(is_supplied)
            * (business.wages - business.operations.premium).as_dollars() as f32
            * (self.staffing)(id)
            * self.content.blueprints[business.blueprint].output_per_wage;
        let capacity = output
            * self.rules.productivity(business, self.seed, self.now)
            * (1.0 - business.lost).max(0.0);
        let price = business.price.clamp(lowest, highest).max(f32::EPSILON);
        Seller {
            business: id,
            at: business.building,
            price,
            capacity,
            stock: business.operations.stock,
            left: capacity + business.operations.stock,
            from_households: 0.0,
        }
    }

    /// Businesses are served first, then households, and what is left is exported if it can be.
    fn trade(
        &mut self,
        id: GoodId,
        sellers: &mut [Seller],
        Demand { mut budgets, sent_away }: Demand,
        round: &mut TradeRound,
    ) {
        let good = &self.content.goods[id];
        let [export_price, import_price] = self.rules.price_band(good, self.seed, self.now);
        let mut report =
            MarketReport { slump: self.markets.report(id).slump, ..MarketReport::default() };
        report.imported = self.fill_orders(id, sellers, import_price, round);

        let mut market = Sellers { good, sellers, distance: &self.distance };
        budgets.extend(
            market.serve_visitors(|it| self.markets.visitor_sales(it).spent.as_dollars() as f32),
        );
        let unmet = market.serve(&budgets, self.rules.markets.price_sensitivity.0);
        report.imported += (unmet + sent_away) / import_price;

        let mut paid = report.imported * import_price;
        report.demand = report.imported;
        for seller in sellers {
            let in_town = seller.sold();
            let exports = good.exported && (self.reach)(seller.at) == TradeReach::World;
            let exported = if exports { (seller.capacity - in_town).max(0.0) } else { 0.0 };
            report.demand += in_town;
            report.exported += exported;
            paid += in_town * seller.price;
            self.settle_seller(seller, exported, export_price, round);
        }
        report.price = if report.demand > 0.0 { paid / report.demand } else { import_price };
        *self.markets.reports.slot(id) = report;
    }

    /// Sells businesses what they have ordered of a good, and returns how much had to be imported.
    fn fill_orders(
        &mut self,
        good: GoodId,
        sellers: &mut [Seller],
        import_price: f32,
        round: &mut TradeRound,
    ) -> f32 {
        let mut market =
            Sellers { good: &self.content.goods[good], sellers, distance: &self.distance };
        let mut orders = std::mem::take(round.orders.slot(good));
        orders.sort_by_key(|(buyer, _)| self.businesses[*buyer].key);
        let mut imported = 0.0;
        for (buyer, mut wanted) in orders {
            while wanted > 0.0 {
                let (seller, price, quantity) =
                    match market.supply(self.businesses[buyer].building, wanted) {
                        Some((seller, sold)) => (Some(seller.business), seller.price, sold),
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

    /// Pays a seller, orders what went into its sales, and keeps what a shop has not sold.
    fn settle_seller(
        &mut self,
        seller: &Seller,
        exported: f32,
        export_price: f32,
        round: &mut TradeRound,
    ) {
        let id = seller.business;
        let books = round.books.or_default(id);
        let in_town = seller.sold();
        books.from_households = dollars(seller.from_households);
        books.exports = dollars(exported * export_price);
        let till = Account::Business(id);
        self.ledger.transfer(Account::Market, till, books.from_households, Purpose::Shopping);
        self.ledger.transfer(Account::Outside, till, books.exports, Purpose::Exports);
        let business = &mut self.businesses[id];
        let blueprint = &self.content.blueprints[business.blueprint];
        let room = f32::from(blueprint.holds_stock())
            * seller.capacity
            * self.rules.businesses.months_of_stock.0;
        business.operations.stock = (seller.left - exported).clamp(0.0, room);
        if in_town + exported == 0.0 {
            return;
        }
        books.busy = ((in_town + exported) / seller.capacity).min(1.0);
        business.price = seller.price;
        for (input, share) in &blueprint.inputs {
            round.orders.slot(*input).push((id, (in_town + exported) * share));
        }
    }

    /// Pays overheads. The treasury then pays as much of a public business's debt as it can.
    fn close_books(&mut self, id: BusinessId, mut books: MonthlyBooks) {
        let business = &mut self.businesses[id];
        let till = Account::Business(id);
        let blueprint = &self.content.blueprints[business.blueprint];
        books.wages = std::mem::take(&mut business.wages);
        let (signs, sign_rules) = self.signs;
        let advertising: Cents = signs.held_by(id).map(|it| sign_rules.rent(it.medium)).sum();
        books.overheads = self.rules.overheads(blueprint, business.size) + advertising;
        self.ledger.transfer(till, Account::Outside, books.overheads, Purpose::Overheads);

        if blueprint.sells.is_none() {
            books.funding = self.ledger.fund(id);
        }
        business.push_books(books);
    }
}

impl EconomyRules {
    /// What a business's staff make, against the usual. It is lower while the business is young,
    /// and wanders with its luck.
    pub fn productivity(&self, business: &Business, seed: Seed, now: Minute) -> f32 {
        let rules = &self.businesses;
        rules.by_years_open.at((now - business.established).years())
            * self.luck(business.key, seed, now)
    }

    /// Returns the luck of the business with this key, which is 1 on average.
    pub fn luck(&self, business: Key, seed: Seed, now: Minute) -> f32 {
        self.businesses.luck.at(business.and(Key(seed.0)), now)
    }
}

fn dollars(sum: f32) -> Cents {
    Cents::about(sum.into())
}
