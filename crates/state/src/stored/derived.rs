//! Rebuilding what is not saved, because it follows from what is.

use kinstead_foundation::Seq;

use crate::State;

impl State {
    /// Fills the indexes of a town that has only its saved sections, and marks every resident for
    /// the schedule to plan.
    pub(crate) fn rebuild_derived(&mut self) {
        for (id, person) in self.people.persons().iter().filter(|(_, person)| person.is_alive()) {
            if self.households.is_resident(id) {
                self.indexes.residents.insert(id, person);
                self.schedule.mark_dirty(id);
            } else {
                self.elsewhere.insert(id, &self.people);
            }
        }
        self.rebuild_guardians();
        self.rebuild_dwellings();
        for (id, business) in self.businesses.all().iter() {
            self.indexes.update_business(id, business, &self.content);
        }
        self.daily_life.rebuild_indexes();
    }

    fn rebuild_guardians(&mut self) {
        let kinds = [self.content.kinds.taken_in, self.content.kinds.fostered];
        for (_, entry) in self.log.since(Seq(0)).filter(|(_, it)| kinds.contains(&it.kind)) {
            if let [ward, adult] = entry.people[..] {
                self.people.foster(ward, adult, entry.minute);
            }
        }
    }

    fn rebuild_dwellings(&mut self) {
        for (id, household) in self.households.iter() {
            if let Some(dwelling) = household.dwelling() {
                self.dwellings.move_in(dwelling, id);
            }
        }
        for home in self.map.buildings().ids() {
            let is_to_let = self.empty_dwellings(home) > 0;
            self.dwellings.set_to_let(home, self.map[home].key(), is_to_let);
        }
    }
}
