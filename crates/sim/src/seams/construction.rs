//! What building and bulldozing mean for businesses and households.

use kinstead_foundation::{BuildingId, Seq};

use crate::World;

impl World {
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
        if let Some(business) =
            self.businesses.tenant(building).filter(|it| self.businesses[*it].closed.is_none())
        {
            self.close_business(business, cause);
        }
    }

    /// After a change to the roads: who can still get to work, and to which school.
    pub(crate) fn check_every_way(&mut self, cause: Seq) {
        for worker in self.workforce.workers().collect::<Vec<_>>() {
            self.check_way_to_work(worker, cause);
        }
        self.reseat_everyone(cause);
    }
}
