//! Who lives in each dwelling, and which homes are to let.

use kinstead_foundation::{BuildingId, DwellingId, HouseholdId, Key, KeyRing, PagedVec};
use smallvec::SmallVec;

/// Each household records its own dwelling, so this is derived and is not saved.
#[derive(Clone, Debug, Default)]
pub struct Dwellings {
    buildings: PagedVec<BuildingId, Tenants>,
    to_let: KeyRing<BuildingId>,
}

/// The households of one building, oldest first, and the unit of each.
#[derive(Clone, Debug, Default)]
struct Tenants {
    households: SmallVec<[HouseholdId; 4]>,
    units: SmallVec<[u8; 4]>,
}

impl Dwellings {
    /// The households in a building, oldest first.
    pub fn households_in(&self, building: BuildingId) -> &[HouseholdId] {
        self.buildings.get(building).map_or(&[], |tenants| &tenants.households)
    }

    pub fn occupant(&self, dwelling: DwellingId) -> Option<HouseholdId> {
        let tenants = self.buildings.get(dwelling.building)?;
        Some(tenants.households[tenants.place_of(dwelling.unit)?])
    }

    /// The lowest-numbered dwelling of a building that nobody lives in.
    pub fn first_empty(&self, building: BuildingId) -> DwellingId {
        let dwelling = |unit| DwellingId { building, unit };
        (0..=u8::MAX).map(dwelling).find(|it| self.occupant(*it).is_none()).unwrap_or(dwelling(0))
    }

    pub fn move_in(&mut self, dwelling: DwellingId, household: HouseholdId) {
        let tenants = self.buildings.slot(dwelling.building);
        let place = tenants.households.partition_point(|older| *older < household);
        tenants.households.insert(place, household);
        tenants.units.insert(place, dwelling.unit);
    }

    pub fn move_out(&mut self, dwelling: DwellingId) {
        let tenants = self.buildings.slot(dwelling.building);
        if let Some(place) = tenants.place_of(dwelling.unit) {
            tenants.households.remove(place);
            tenants.units.remove(place);
        }
    }

    /// The homes with an empty dwelling, beginning at one that `chance` picks.
    pub fn to_let(&self, chance: Key) -> impl Iterator<Item = BuildingId> {
        self.to_let.iter_from(chance)
    }

    /// Lists a home as to let, or takes it off the list. `key` is the building's.
    pub fn set_to_let(&mut self, home: BuildingId, key: Key, is_to_let: bool) {
        if is_to_let {
            self.to_let.insert(key, home);
        } else {
            self.to_let.remove(key);
        }
    }
}

impl Tenants {
    fn place_of(&self, unit: u8) -> Option<usize> {
        self.units.iter().position(|it| *it == unit)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neighbours_keep_their_dwellings_when_one_changes_hands() {
        let flats = BuildingId(3);
        let mut dwellings = Dwellings::default();
        let [first, second, third] = [5, 6, 7].map(|household| {
            let dwelling = dwellings.first_empty(flats);
            dwellings.move_in(dwelling, HouseholdId(household));
            dwelling
        });
        dwellings.move_out(second);
        assert_eq!(dwellings.first_empty(flats), second);
        dwellings.move_in(second, HouseholdId(2));
        assert_eq!([first, second, third].map(|it| dwellings.occupant(it).unwrap().0), [5, 2, 7]);
        assert_eq!(dwellings.households_in(flats), [2, 5, 7].map(HouseholdId));
    }
}
