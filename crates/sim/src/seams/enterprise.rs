//! Opening, resizing and closing a business.

use kinstead_economy::{Account, Blueprint, Business, Gaps, Ground, Purpose};
use kinstead_events::{Entry, Place};
use kinstead_foundation::{BlueprintId, BuildingId, BusinessId, Cents, Dice, Key, PersonId, Seq};
use kinstead_world_grid::Access;
use kinstead_world_grid::Lot;

use crate::World;

impl World {
    /// What kind of business one is.
    pub fn blueprint(&self, business: BusinessId) -> &Blueprint {
        &self.content.trades.all[self.businesses[business].blueprint]
    }

    /// The demand that the town's businesses could not meet even if fully staffed.
    pub fn gaps(&self) -> Gaps<'_> {
        let (trades, terms) = (&self.content.trades, &self.content.terms);
        Gaps::new(trades, terms, &self.markets, &self.businesses, (self.seed(), self.now()))
            .exporting_if(self.map.access(None) == Access::Open || self.map.quay().is_some())
    }

    /// A school while children wait for one, and otherwise the trade that is most called for.
    pub(crate) fn most_needed_trade(&self) -> Option<BlueprintId> {
        let children_wait = self.schools.pupils_at(None).next().is_some();
        let school = self.content.trades.school().filter(|_| children_wait);
        school.or_else(|| self.gaps().widest())
    }

    /// The business that is trading in a building.
    pub fn open_in(&self, building: BuildingId) -> Option<BusinessId> {
        self.businesses.tenant(building).filter(|it| self.businesses[*it].closed.is_none())
    }

    /// The closed businesses whose buildings stand empty.
    pub fn vacant_premises(&self) -> impl Iterator<Item = &Business> {
        self.businesses.unreplaced().filter(|it| self.map[it.building].demolished.is_none())
    }

    /// Gives workplaces whose business has closed their chance of another.
    pub(crate) fn let_vacant_lots(&mut self) {
        let viewed = self.vacant_premises().filter_map(|closed| {
            let mut dice = self.dice(closed.key, "vacant lot");
            let ground = self.content.trades.all[closed.blueprint].premises.ground();
            let is_viewed = self.content.terms.is_lot_viewed(closed, self.now(), &mut dice);
            is_viewed.then_some((closed.building, ground, *closed.chronicle.last()?, dice))
        });
        for (lot, ground, vacated, mut dice) in viewed.collect::<Vec<_>>() {
            self.let_premises((lot, ground), &mut dice, vacated);
        }
    }

    /// Opens a trade that is called for in empty premises, if someone will found it.
    pub(super) fn let_premises(
        &mut self,
        (premises, ground): (BuildingId, Ground),
        dice: &mut Dice,
        cause: Seq,
    ) {
        let (gaps, is_zoned) = (self.gaps(), self.map.lot(self.map[premises].tile).is_some());
        if let Some(trade) = gaps.pick(Some(ground), dice)
            && let Some(founder) = self.find_founder(trade, premises)
        {
            let size =
                if is_zoned { gaps.size_for(trade, 0, self.room_in(premises, trade)) } else { 1 };
            self.open_business((trade, size), premises, Some(founder), cause);
        }
    }

    /// The largest size that a trade can reach in some premises. On a lot, that goes by its level.
    pub(crate) fn room_in(&self, premises: BuildingId, trade: BlueprintId) -> u8 {
        let level = self.map.lot(self.map[premises].tile).map_or(Lot::TOP_LEVEL, |lot| lot.level);
        Lot::room_at(level, self.content.trades.all[trade].largest())
    }

    pub(crate) fn open_business(
        &mut self,
        trade: (BlueprintId, u8),
        building: BuildingId,
        founder: Option<PersonId>,
        cause: Seq,
    ) -> BusinessId {
        let after = |earlier: BusinessId| self.businesses[earlier].key.with(self.now().0);
        let key = self.businesses.tenant(building).map_or(self.map[building].key(), after);
        self.open_business_as(key, trade, building, founder, cause)
    }

    pub(crate) fn open_business_as(
        &mut self,
        key: Key,
        (trade, size): (BlueprintId, u8),
        building: BuildingId,
        founder: Option<PersonId>,
        cause: Seq,
    ) -> BusinessId {
        let now = self.now();
        let name = self.name_business(trade, building, founder);
        let id = self.businesses.add(Business::new(
            (key, building),
            (trade, size),
            name,
            self.content.terms.opening_price(),
            now,
        ));

        let alike = self.businesses.open().filter(|(_, it)| it.blueprint == trade).count();
        let entry = Entry::new(now, self.content.kinds.business_opened, founder.as_slice())
            .because([cause]);
        let opened = self.chronicle(id, if alike > 1 { entry.counting(alike) } else { entry });
        self.resize_business(id, size, opened);
        self.open_venue(id);
        if let Some(founder) = founder {
            self.install_founder(id, founder, opened);
        }
        self.census.this_month.openings += 1;
        id
    }

    /// Lays off whomever the new size has no position for. At size 0 that is everyone.
    pub(super) fn resize_business(&mut self, id: BusinessId, size: u8, cause: Seq) {
        let positions =
            if size == 0 { Vec::new() } else { self.blueprint(id).positions(size).to_vec() };
        for worker in
            self.workforce.surplus(&self.content.careers, id, &positions, self.businesses[id].owner)
        {
            self.lay_off(worker, cause);
        }
        self.workforce.set_positions((id, self.businesses[id].key), &positions, cause);
        if size > 0 {
            self.businesses[id].resize(size);
        }
        self.index_business(id);
        if self.blueprint(id).is_school() {
            self.reseat_everyone(cause);
        }
    }

    /// What is left in the till goes to the owner or their heirs, and what is owed is written off.
    pub(super) fn close_business(&mut self, id: BusinessId, cause: Seq) {
        let (till, now) = (Account::Business(id), self.now());
        for worker in self.workforce.staff(id).collect::<Vec<_>>() {
            self.pay_up(worker);
        }
        if self.blueprint(id).sells.is_none() {
            self.ledger.fund(id);
        }
        let owner = self.businesses[id].owner.filter(|owner| self.households.is_resident(*owner));
        let debt = Some(-self.ledger.balance(till)).filter(|debt| *debt > Cents::ZERO);
        let entry =
            Entry::new(now, self.content.kinds.business_closed, owner.as_slice()).because([cause]);
        let closed = self.chronicle(id, Entry { sum: debt, ..entry });
        self.businesses.close(id, now);
        self.days.close(kinstead_daily_life::Place::Business(id));
        self.resize_business(id, 0, closed);

        match self.businesses[id].owner {
            _ if debt.is_some() => self.ledger.close(till, Account::Outside, Purpose::WriteOff),
            Some(owner) if self.households.is_resident(owner) => {
                self.ledger.close(till, Account::Person(owner), Purpose::Capital)
            }
            Some(owner) if !self.people[owner].is_alive() => {
                self.divide_estate(owner, till, closed)
            }
            _ => self.ledger.close(till, Account::Outside, Purpose::Capital),
        }
        self.census.this_month.closures += 1;
    }

    /// Logs an entry about a business, and adds it to the business's own story.
    pub(super) fn chronicle(&mut self, id: BusinessId, entry: Entry) -> Seq {
        let seq = self.record(entry.at(Place::Business(id)));
        self.businesses[id].chronicle.push(seq);
        seq
    }

    /// Tries a few times for a name that no open business has.
    fn name_business(
        &self,
        trade: BlueprintId,
        building: BuildingId,
        founder: Option<PersonId>,
    ) -> String {
        let mut dice = self.dice(self.map[building].key(), "business name");
        let [street, _] = self.content.town.street(self.seed(), &self.map[building]);
        let mut name = String::new();
        for _ in 0..4 {
            let local = self.content.demography.any_surname(&mut dice);
            let surname = founder.map_or(local, |founder| self.people[founder].name.surname());
            name = self.content.trades.all[trade].name(surname, street, &mut dice);
            if self.businesses.open().all(|(_, business)| business.name != name) {
                break;
            }
        }
        name
    }
}
