//! Lookups that span two crates. They are derived, and kept up to date as the town changes.

use std::collections::BTreeSet;

use kinstead_foundation::{BuildingId, BusinessId, Ring};
use kinstead_genealogy::Cohorts;

use crate::World;

#[derive(Clone, Debug, Default)]
pub(crate) struct Indexes {
    pub(crate) residents: Cohorts,
    /// Homes with an empty dwelling.
    pub(crate) to_let: Ring<BuildingId>,
    pub(crate) schools: BTreeSet<BusinessId>,
    pub(crate) nurseries: BTreeSet<BusinessId>,
    pub(crate) colleges: BTreeSet<BusinessId>,
}

impl World {
    /// Fills the indexes and the schedule of a world that has only its saved parts.
    pub(crate) fn rebuild_derived(&mut self) {
        for (id, person) in self.people.persons().iter().filter(|(_, person)| person.is_alive()) {
            if self.households.is_resident(id) {
                self.indexes.residents.insert(id, person);
                self.schedule.stir(id);
            } else {
                self.elsewhere.insert(id, &self.people);
            }
        }
        self.read_guardians_from_the_log();
        for building in self.map.buildings().ids() {
            self.index_home(building);
        }
        for business in self.businesses.all().ids() {
            self.index_business(business);
        }
        self.days.rewind();
        self.settle();
    }

    pub(crate) fn has_empty_dwelling(&self, building: BuildingId) -> bool {
        self.empty_dwellings(building) > 0
    }

    /// A building that is shut has none.
    pub(super) fn empty_dwellings(&self, building: BuildingId) -> usize {
        let taken = self.households.living_in(building).len();
        let empty = self.map[building].dwellings().saturating_sub(taken);
        if empty > 0 && self.outage_in(building).shut.is_none() { empty } else { 0 }
    }

    pub(crate) fn index_home(&mut self, building: BuildingId) {
        let key = self.map[building].key();
        if self.has_empty_dwelling(building) {
            self.indexes.to_let.insert(key, building);
        } else {
            self.indexes.to_let.remove(key);
        }
    }

    pub(crate) fn index_business(&mut self, id: BusinessId) {
        let business = &self.businesses[id];
        let blueprint = &self.content.trades.all[business.blueprint];
        let Indexes { schools, nurseries, colleges, .. } = &mut self.indexes;
        if business.closed.is_some() {
            schools.remove(&id);
            nurseries.remove(&id);
            colleges.remove(&id);
            return;
        }
        colleges.extend((blueprint.sells == Some(self.content.trades.tuition)).then_some(id));
        schools.extend(blueprint.is_school().then_some(id));
        nurseries.extend(blueprint.minds_children.then_some(id));
    }
}
