//! What building and bulldozing mean for businesses and households.

use kinstead_economy::{Account, Purpose};
use kinstead_events::{Entry, Origin, Place};
use kinstead_foundation::{BlueprintId, BuildingId, Seq};
use kinstead_world_grid::Works;

use crate::{Quote, Refusal, World};

impl World {
    /// With no name, whichever the town is most short of.
    pub(crate) fn trade_called(&self, name: Option<&str>) -> Result<BlueprintId, Refusal> {
        match name {
            Some(name) => self.content.trades.names.find(name).map_err(Refusal::Unknown),
            None => self.most_needed_trade().ok_or(Refusal::NothingNeeded),
        }
    }

    pub(crate) fn quote_works(
        &self,
        works: Works,
        trade: Option<BlueprintId>,
    ) -> Result<Quote, Refusal> {
        let (price, funds) =
            (self.map.quote(works, &self.content.town)?, self.ledger.balance(Account::Treasury));
        if price > funds {
            return Err(Refusal::TooDear { price, funds });
        }
        let mut quote = Quote { price, trade, ..Quote::default() };
        if let Works::Clearance { at } = works
            && let Some(building) = self.map.building_at(at)
        {
            let households = self.households.living_in(building).iter();
            quote.displaced.extend(households.flat_map(|it| &self.households[*it].members));
            quote.laid_off.extend(
                self.businesses
                    .tenant(building)
                    .into_iter()
                    .flat_map(|it| self.workforce.staff(it)),
            );
        }
        Ok(quote)
    }

    pub(crate) fn carry_out_works(
        &mut self,
        works: Works,
        &Quote { price, trade, .. }: &Quote,
    ) -> Seq {
        let (now, kinds) = (self.now(), self.content.kinds);
        self.ledger.transfer(Account::Treasury, Account::Outside, price, Purpose::Construction);
        let removes_road = matches!(works, Works::Clearance { at } if self.map.is_road(at));
        let building = self.map.carry_out(works, now);
        let kind = match works {
            Works::Road { .. } => kinds.road_laid,
            Works::Building { .. } => kinds.built,
            Works::Clearance { .. } if building.is_some() => kinds.bulldozed,
            Works::Clearance { .. } if removes_road => kinds.road_removed,
            Works::Clearance { .. } => kinds.land_cleared,
        };
        let (origin, place, sum) = (Origin::Player, building.map(Place::Building), Some(price));
        let act = self.record(Entry { origin, place, sum, ..Entry::new(now, kind, &[]) });
        match (works, building, trade) {
            (Works::Clearance { .. }, Some(building), _) => self.evacuate(building, act),
            (_, Some(building), Some(trade)) => {
                self.open_business((trade, 1), building, self.find_founder(trade, building), act);
            }
            (_, Some(home), None) => self.fill_home(home, act),
            _ => self.check_every_way(act),
        }
        self.settle();
        if kind != kinds.land_cleared && (kind != kinds.built || trade.is_some()) {
            self.refresh_everyday_life();
        }
        act
    }

    /// Fills a new home: the town's own homeless first, and then households from elsewhere.
    fn fill_home(&mut self, home: BuildingId, cause: Seq) {
        self.index_home(home);
        self.rehouse_the_homeless(Some((home, cause)));
        let mut dice = self.dice(self.map[home].key(), "first households");
        for _ in self.households.living_in(home).len()..self.map[home].dwellings() {
            self.bring_household(home, &mut dice, Some(cause));
        }
    }

    /// Empties a building that has come down.
    fn evacuate(&mut self, building: BuildingId, cause: Seq) {
        self.index_home(building);
        while let Some(household) = self.households.living_in(building).first() {
            self.turn_out(&self.whole_household(self.households[*household].members[0]), cause);
        }
        if let Some(business) =
            self.businesses.tenant(building).filter(|it| self.businesses[*it].closed.is_none())
        {
            self.close_business(business, cause);
        }
    }

    /// After a change to the roads: who can still get to work, and to which school.
    fn check_every_way(&mut self, cause: Seq) {
        for worker in self.workforce.workers().collect::<Vec<_>>() {
            self.check_way_to_work(worker, cause);
        }
        self.reseat_everyone(cause);
    }
}
