//! Logging what the month's books mean for each business, with the entries that led there.

use std::cmp::Ordering;

use kinstead_economy::{Account, Business, Fate, Situation, Trouble};
use kinstead_events::{About, Entry, Place};
use kinstead_foundation::{BusinessId, GoodId, KindId, Seq, Span};

use crate::World;

/// A business's trouble is traced to no more than so many entries, from no longer ago than this.
const MOST_CAUSES: usize = 3;
const MEMORY: Span = Span(4 * Span::YEAR.0);
/// The profit or loss logged with growth, shrinking or recovery is the mean of so many months.
const MONTHS_QUOTED: usize = 3;

impl World {
    pub(crate) fn meet_fates(&mut self) {
        self.watch_the_world();
        for id in self.businesses.open_ids() {
            self.follow_blueprint(id);
            while let Some(fate) = self.fate(id) {
                self.meet(id, fate);
                if !matches!(fate, Fate::Troubled(_)) {
                    break;
                }
            }
        }
    }

    /// Content can change between a save and its opening, and a business's positions with it.
    fn follow_blueprint(&mut self, id: BusinessId) {
        let size = self.businesses[id].size.min(self.blueprint(id).largest());
        if !self.workforce.has_positions(id, self.blueprint(id).positions(size)) {
            let cause = self.chronicle(
                id,
                Entry::new(self.now(), self.content.kinds.business_reorganised, &[]),
            );
            self.resize_business(id, size, cause);
        }
    }

    fn fate(&self, id: BusinessId) -> Option<Fate> {
        let blueprint = self.blueprint(id);
        let situation = Situation {
            staff: self.workforce.staff(id).count(),
            positions: self.workforce.positions(id).len(),
            pupils: self.schools.seats_taken(id),
            children_wait: blueprint.is_school() && self.census.latest().unschooled > 0,
            troubled_for: self.businesses[id]
                .trouble
                .map(|trouble| self.now() - self.log[trouble].minute),
        };
        let till = self.ledger.balance(Account::Business(id));
        let business = &self.businesses[id];
        let has_room = business.size < self.room_in(business.building, business.blueprint);
        let fate = self.content.terms.fate((business, blueprint), till, situation, &self.markets);
        fate.filter(|fate| *fate != Fate::Grows || has_room)
    }

    fn meet(&mut self, id: BusinessId, fate: Fate) {
        let (business, kinds) = (&self.businesses[id], self.content.kinds);
        let (size, trouble, profit) =
            (business.size, business.trouble, business.mean_profit(MONTHS_QUOTED));
        let entry = |kind| Entry::new(self.now(), kind, &[]);
        let jobs_between =
            |low, high| self.blueprint(id).headcount(high) - self.blueprint(id).headcount(low);
        match fate {
            Fate::Troubled(trouble) => self.log_trouble(id, trouble),
            Fate::Recovers => {
                self.chronicle(
                    id,
                    entry(kinds.business_recovered).because(trouble).with_sum(profit),
                );
                self.businesses[id].trouble = None;
            }
            Fate::Grows => {
                let sum = self.blueprint(id).sells.map(|_| profit);
                let grew = Entry {
                    sum,
                    ..entry(kinds.business_grew).counting(jobs_between(size, size + 1))
                };
                let grew = self.chronicle(
                    id,
                    grew.because(self.lately(&[kinds.business_closed], self.rivals(id))),
                );
                self.resize_business(id, size + 1, grew);
            }
            Fate::Shrinks => {
                let shrank = entry(kinds.business_shrank)
                    .because(trouble)
                    .counting(jobs_between(size - 1, size));
                let shrank = self.chronicle(id, Entry { sum: trouble.map(|_| -profit), ..shrank });
                self.resize_business(id, size - 1, shrank);
            }
            Fate::Fails => trouble.into_iter().for_each(|trouble| self.close_business(id, trouble)),
        }
    }

    /// With nothing new to blame, the same trouble as before cites that.
    fn log_trouble(&mut self, id: BusinessId, trouble: Trouble) {
        let (business, (kind, mut causes)) = (&self.businesses[id], self.trace(id, trouble));
        let is_recent =
            |seq: &Seq| self.now() - self.log[*seq].minute <= Span::MONTH * MONTHS_QUOTED as i64;
        let shutdowns = self.lately(&[self.content.kinds.business_shut], [business]);
        causes.extend(shutdowns.into_iter().filter(is_recent));
        if causes.is_empty() {
            causes.extend(business.trouble.filter(|earlier| self.log[*earlier].kind == kind));
        }
        let loss = -business.last_month().profit();
        let entry = Entry::new(self.now(), kind, &[]).because(causes).with_sum(loss);
        self.businesses[id].trouble = Some(self.chronicle(id, entry));
    }

    /// The kind of entry for a trouble, and what brought it on.
    fn trace(&self, id: BusinessId, trouble: Trouble) -> (KindId, Vec<Seq>) {
        let (business, kinds) = (&self.businesses[id], self.content.kinds);
        let sells = |it: &Business| self.content.trades.all[it.blueprint].sells;
        let ventures = [kinds.business_opened, kinds.business_grew];
        let is_an_exporter =
            sells(business).is_some_and(|good| self.content.trades.goods[good].exported);
        let lacks_a_way = self.map.is_cut_off(business.building)
            || is_an_exporter && !self.map.can_export_from(business.building);
        match trouble {
            Trouble::Unfunded => {
                let public =
                    self.businesses.open().map(|(_, it)| it).filter(|it| sells(it).is_none());
                let mut causes = self.lately(&ventures, public);
                causes.extend(self.tax_act(Ordering::Less));
                (kinds.went_unfunded, causes)
            }
            // Nothing records which act, if any, cut its way.
            _ if lacks_a_way => (kinds.short_of_a_road, Vec::new()),
            Trouble::ShortHanded => (kinds.short_of_hands, self.lately(&ventures, [business])),
            Trouble::FewCustomers => {
                let rivals = self.rivals(id).filter(|it| it.closed.is_none());
                (kinds.short_of_customers, self.lately(&ventures, rivals))
            }
            Trouble::Slump => {
                let slump = sells(business).and_then(|good| self.markets.report(good).slump);
                (kinds.hit_by_slump, Vec::from_iter(slump))
            }
            Trouble::Costs => {
                let imports = |good: GoodId| {
                    business.purchases.iter().any(|it| it.good == good && it.seller.is_none())
                };
                let all = self.businesses.all().iter().map(|(_, it)| it);
                let mut causes = self.lately(
                    &[kinds.business_closed],
                    all.filter(|it| sells(it).is_some_and(imports)),
                );
                causes.extend(self.lately(&ventures, [business]));
                (kinds.costs_outran_takings, causes)
            }
        }
    }

    /// A business and all that ever sold the same good near enough to share its customers.
    fn rivals(&self, id: BusinessId) -> impl Iterator<Item = &Business> {
        let (trades, sold) = (&self.content.trades, self.blueprint(id).sells);
        self.businesses.all().iter().map(|(_, business)| business).filter(move |other| {
            let apart = || self.map.road_distance(self.businesses[id].building, other.building);
            let shared = sold.filter(|_| trades.all[other.blueprint].sells == sold);
            shared.is_some_and(|good| {
                apart().is_some_and(|tiles| trades.goods[good].is_rivalry(tiles))
            })
        })
    }

    /// The latest few entries of some kinds about some businesses, leaving out growth that has
    /// since been undone.
    fn lately<'a>(
        &self,
        kinds: &[KindId],
        businesses: impl IntoIterator<Item = &'a Business>,
    ) -> Vec<Seq> {
        let horizon = self.log.first_from(self.now() - MEMORY).max(self.play_began());
        let is_of = |seq: &Seq, kind| self.log[*seq].kind == kind;
        let standing = businesses.into_iter().flat_map(|business| {
            let recent =
                &business.chronicle[business.chronicle.partition_point(|seq| *seq < horizon)..];
            let shrank = recent.iter().rfind(|seq| is_of(seq, self.content.kinds.business_shrank));
            let is_undone =
                move |seq: &Seq| is_of(seq, self.content.kinds.business_grew) && Some(seq) < shrank;
            recent.iter().copied().filter(move |seq| !is_undone(seq))
        });
        let mut entries: Vec<Seq> =
            standing.filter(|seq| kinds.contains(&self.log[*seq].kind)).collect();
        entries.sort_unstable();
        entries.split_off(entries.len().saturating_sub(MOST_CAUSES))
    }

    fn watch_the_world(&mut self) {
        let (content, now) = (&self.content, self.now());
        for good in
            self.markets.watch_the_world(&content.trades, &content.terms, self.town.seed, now)
        {
            let entry = Entry::new(now, self.content.kinds.export_price_fell, &[]);
            let slump = self.record(entry.at(Place::Town).about(About::Good(good)));
            self.markets.note_slump(good, slump);
        }
    }
}
