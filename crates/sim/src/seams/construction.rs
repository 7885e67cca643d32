//! What building and bulldozing mean for businesses and households.

use kinstead_economy::{Account, Books, Business, Purpose};
use kinstead_events::{Entry, Place};
use kinstead_foundation::{BlueprintId, BuildingId, BusinessId, Seq};

use crate::World;

impl World {
    /// The trade that the town is most short of.
    pub(crate) fn most_needed_trade(&self) -> BlueprintId {
        self.content.blueprints.most_needed(|blueprint| {
            let of_the_trade =
                self.businesses.open().filter(|(_, business)| business.blueprint == blueprint);
            of_the_trade.map(|(id, _)| self.workforce.positions(id).len()).sum()
        })
    }

    pub(crate) fn open_business(
        &mut self,
        blueprint: BlueprintId,
        size: u8,
        building: BuildingId,
        cause: Seq,
    ) {
        let (key, now) = (self.map[building].key(), self.now());
        let business = Business {
            key,
            blueprint,
            name: self.name_business(blueprint, building),
            size,
            building,
            opened: now,
            cause: self.log.next_seq(),
            closed: None,
            this_month: Books::default(),
            last_month: Books::default(),
        };
        let id = self.businesses.add(business);
        self.record(
            Entry::new(now, self.content.kinds.business_opened, &[])
                .because([cause])
                .at(Place::Business(id)),
        );
        self.workforce.add_employer(
            id,
            key,
            self.content.blueprints.all[blueprint].positions(size),
        );
        self.index_business(id);
    }

    /// Tries a few times for a name that no open business has.
    fn name_business(&self, blueprint: BlueprintId, building: BuildingId) -> String {
        let mut dice = self.dice(self.map[building].key(), "business name");
        let [street, _] = self.content.town.street(self.seed(), &self.map[building]);
        let mut name = String::new();
        for _ in 0..4 {
            let surname = self.content.demography.any_surname(&mut dice);
            name = self.content.blueprints.all[blueprint].name(surname, street, &mut dice);
            if self.businesses.open().all(|(_, business)| business.name != name) {
                break;
            }
        }
        name
    }

    /// Fills a new home: the town's own homeless first, and then households from elsewhere.
    pub(crate) fn fill_home(&mut self, home: BuildingId, cause: Seq) {
        self.index_home(home);
        self.rehouse_the_homeless(Some((home, cause)));
        let mut dice = self.dice(self.map[home].key(), "first households");
        for _ in self.households.living_in(home).len()..self.map[home].dwellings() {
            self.bring_household(home, &mut dice, Some(cause));
        }
    }

    /// Empties a building that has come down.
    pub(crate) fn evacuate(&mut self, building: BuildingId, cause: Seq) {
        self.index_home(building);
        while let Some(household) = self.households.living_in(building).first() {
            self.turn_out(&self.whole_household(self.households[*household].members[0]), cause);
        }
        if let Some(business) = self.businesses.tenant(building) {
            self.close_business(business, cause);
        }
    }

    fn close_business(&mut self, id: BusinessId, cause: Seq) {
        let entry = Entry::new(self.now(), self.content.kinds.business_closed, &[]);
        let closed = self.record(entry.because([cause]).at(Place::Business(id)));
        for worker in self.workforce.staff(id).collect::<Vec<_>>() {
            self.lay_off(worker, closed);
        }
        self.workforce.remove_employer(id);
        self.businesses.close(id, self.now());
        self.ledger.close(Account::Business(id), Account::Outside, Purpose::Capital);
        self.index_business(id);
    }
}
