//! Who lives where, and which home someone would take.

use kinstead_foundation::{BuildingId, DwellingId, HouseholdId, Key, PersonId};
use kinstead_genealogy::Means;
use kinstead_housing::{Debt, Listing};

use crate::State;

impl State {
    /// Everyone who lives in a building.
    pub fn residents_of(&self, building: BuildingId) -> impl Iterator<Item = PersonId> {
        let households = self.dwellings.households_in(building).iter();
        households.flat_map(|it| self.households[*it].members.iter().copied())
    }

    /// The dwelling that someone lives in.
    pub fn dwelling_of(&self, person: PersonId) -> Option<DwellingId> {
        self.households.of(person)?.dwelling()
    }

    /// The dwellings of a building that are lived in or could be.
    pub fn dwellings_in(&self, building: BuildingId) -> impl Iterator<Item = DwellingId> {
        let households = self.dwellings.households_in(building);
        let lived_in = households.iter().filter_map(|it| self.households[*it].dwelling());
        let all = (0..=u8::MAX).map(move |unit| DwellingId { building, unit });
        let empty = all.filter(|it| self.dwellings.occupant(*it).is_none());
        lived_in.chain(empty.take(self.map[building].dwellings().saturating_sub(households.len())))
    }

    /// What a household is behind by with its rent or its mortgage.
    pub fn debt(&self, household: HouseholdId) -> Option<Debt> {
        self.arrears.of(household, self.households.get(household)?.home)
    }

    /// How many dwellings of a building could be moved into. One that is shut has none.
    pub fn empty_dwellings(&self, building: BuildingId) -> usize {
        let taken = self.dwellings.households_in(building).len();
        let empty = self.map[building].dwellings().saturating_sub(taken);
        if empty > 0 && self.outage_in(building).shut.is_none() { empty } else { 0 }
    }

    /// The homes with an empty dwelling that can be reached, from one that `chance` picks.
    pub fn homes_to_let(&self, chance: Key) -> impl Iterator<Item = BuildingId> {
        self.dwellings.to_let(chance).filter(|home| !self.map.is_cut_off(*home))
    }

    /// The empty dwelling that a new family takes.
    pub fn home_for_a_new_family(&self, means: Means) -> Option<BuildingId> {
        self.homes_to_let(Key(0)).min_by_key(|home| {
            let (dwellings, rent) = (self.map[*home].dwellings(), self.rent(*home).0);
            match means {
                Means::Nothing => (0, rent),
                Means::Usual => (dwellings, rent),
                Means::Comfortable => (dwellings, -rent),
            }
        })
    }

    /// The home that someone's family would take, looking near their work or their present home.
    pub fn find_dwelling(&self, person: PersonId) -> Option<BuildingId> {
        let near = self.workplace(person).or(self.households.home_of(person));
        let income = self.household_income(&self.custody().with_family(person));
        Some(self.content.housing.choose_home(self.listings(person, near), income)?.home)
    }

    /// A home that would save someone's household enough rent to be worth the move.
    pub fn find_cheaper_dwelling(&self, person: PersonId) -> Option<BuildingId> {
        let present = self.households.home_of(person)?;
        let listings = self.listings(person, Some(present));
        let cost = self.housing_cost(self.households.id_of(person)?);
        Some(self.content.housing.choose_cheaper_home(listings, cost)?.home)
    }

    /// An empty dwelling that would at least halve someone's way to work.
    pub fn find_dwelling_nearer_work(&self, person: PersonId) -> Option<BuildingId> {
        let to_work = |home| self.map.road_distance(self.workplace(person)?, home);
        let present = self.households.home_of(person)?;
        let found = self.find_dwelling(person)?;
        (to_work(found)? * 2 <= to_work(present)?).then_some(found)
    }

    /// The homes to let, in the order in which someone would view them this minute.
    fn listings(
        &self,
        person: PersonId,
        near: Option<BuildingId>,
    ) -> impl Iterator<Item = Listing> {
        let chance = self.dice(self.people[person].key, "house hunting").key();
        self.homes_to_let(chance).map(move |home| Listing {
            home,
            rent: self.rent(home),
            distance: near.and_then(|near| self.map.road_distance(near, home)),
        })
    }
}
