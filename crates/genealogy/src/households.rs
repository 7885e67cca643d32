//! Who lives with whom, and in which building.

use kinstead_foundation::{
    BuildingId, DenseMap, DwellingId, HouseholdId, Key, Minute, PagedVec, PersonId, Seq,
};
use kinstead_records::{self as records, Persist};
use smallvec::SmallVec;

/// People who share one dwelling and one table.
#[derive(Clone, Debug, Persist)]
pub struct Household {
    pub key: Key,
    /// The members, longest-standing first. The list is empty only in the middle of a move.
    pub members: SmallVec<[PersonId; 6]>,
    /// The building that the household lives in, or `None` while it is homeless.
    pub home: Option<BuildingId>,
    /// Which of the building's dwellings is theirs, from 0.
    #[persist(as = dwelling)]
    unit: u8,
    /// When they moved into the home or lost it, and the entry that says so.
    pub since: Minute,
    pub cause: Seq,
    /// The latest entry by which it lost one of its adults.
    pub loss: Option<Seq>,
}

impl Household {
    /// The dwelling that the household lives in, unless it is homeless.
    pub fn dwelling(&self) -> Option<DwellingId> {
        Some(DwellingId { building: self.home?, unit: self.unit })
    }
}

/// Someone's latest time in town.
#[derive(Clone, Copy, Debug, PartialEq, Persist)]
pub struct Stay {
    pub arrived: Minute,
    /// When the person left town. It is `None` for those who are still here, and for those who died
    /// here.
    pub left: Option<Minute>,
}

/// The town's present households.
#[derive(Clone, Debug, Default)]
pub struct Households {
    households: DenseMap<HouseholdId, Household>,
    founded: u32,
    stays: PagedVec<PersonId, Option<Stay>, 512>,
    member_of: DenseMap<PersonId, HouseholdId>,
}

impl Households {
    pub fn iter(&self) -> impl Iterator<Item = (HouseholdId, &Household)> + Clone {
        self.households.iter()
    }

    pub fn count(&self) -> usize {
        self.households.len()
    }

    #[inline]
    pub fn get(&self, id: HouseholdId) -> Option<&Household> {
        self.households.get(id)
    }

    pub fn residents(&self) -> impl Iterator<Item = PersonId> + Clone {
        self.iter().flat_map(|(_, household)| household.members.iter().copied())
    }

    pub fn resident_count(&self) -> usize {
        self.member_of.len()
    }

    #[inline]
    pub fn id_of(&self, person: PersonId) -> Option<HouseholdId> {
        self.member_of.get(person).copied()
    }

    #[inline]
    pub fn of(&self, person: PersonId) -> Option<&Household> {
        self.get(self.id_of(person)?)
    }

    #[inline]
    pub fn is_resident(&self, person: PersonId) -> bool {
        self.id_of(person).is_some()
    }

    pub fn live_together(&self, a: PersonId, b: PersonId) -> bool {
        self.id_of(a).is_some() && self.id_of(a) == self.id_of(b)
    }

    /// Everyone in `person`'s household, themselves included; nobody if they are not a resident.
    pub fn members_with(&self, person: PersonId) -> &[PersonId] {
        self.of(person).map_or(&[], |household| &household.members)
    }

    #[inline]
    pub fn home_of(&self, person: PersonId) -> Option<BuildingId> {
        self.of(person)?.home
    }

    pub fn stay(&self, person: PersonId) -> Option<Stay> {
        self.stays.get(person).copied().flatten()
    }

    /// Starts a homeless household, which someone must then [`add_to`](Self::add_to).
    pub fn create(&mut self, key: Key, now: Minute, cause: Seq) -> HouseholdId {
        let id = HouseholdId(self.founded);
        self.founded += 1;
        let members = SmallVec::new();
        let household =
            Household { key, members, home: None, unit: 0, since: now, cause, loss: None };
        self.households.insert(id, household);
        id
    }

    pub fn set_dwelling(
        &mut self,
        id: HouseholdId,
        to: Option<DwellingId>,
        now: Minute,
        cause: Seq,
    ) {
        let Some(household) = self.households.get_mut(id) else { return };
        household.home = to.map(|dwelling| dwelling.building);
        household.unit = to.map_or(0, |dwelling| dwelling.unit);
        household.since = now;
        household.cause = cause;
    }

    /// Puts the households in order of their heads, so that a pass over them reads what is kept by
    /// person nearly in order.
    pub fn sort(&mut self) {
        self.households.sort_by_key(|_, household| household.members.first().copied());
    }

    pub fn record_loss(&mut self, id: HouseholdId, cause: Seq) {
        if let Some(household) = self.households.get_mut(id) {
            household.loss = Some(cause);
        }
    }

    /// Moves someone into a household, out of their old one or from elsewhere. Returns the dwelling
    /// that this leaves empty, if any.
    pub fn join(&mut self, person: PersonId, id: HouseholdId, now: Minute) -> Option<DwellingId> {
        match self.id_of(person) {
            Some(old) if old == id => return None,
            Some(_) => {}
            None => *self.stays.slot(person) = Some(Stay { arrived: now, left: None }),
        }
        let emptied = self.remove(person);
        self.households[id].members.push(person);
        self.member_of.insert(person, id);
        emptied
    }

    /// Ends the stay of someone who is leaving town.
    pub fn end_stay(&mut self, person: PersonId, now: Minute) {
        if let Some(stay) = self.stays.slot(person) {
            stay.left = Some(now);
        }
    }

    /// Takes someone out of their household, which ends if they were the last. Returns the dwelling
    /// that this leaves empty, if any.
    pub fn remove(&mut self, person: PersonId) -> Option<DwellingId> {
        let id = self.member_of.remove(person)?;
        let members = &mut self.households[id].members;
        members.retain(|member| *member != person);
        if members.is_empty() { self.households.remove(id)?.dwelling() } else { None }
    }
}

impl Persist<records::Households> for Households {
    fn to_record(&self) -> records::Households {
        records::Households {
            households: self.households.to_record(),
            founded: self.founded,
            stays: self.stays.to_record(),
        }
    }

    fn from_record(
        records::Households { households, founded, stays }: records::Households,
    ) -> Self {
        let households = DenseMap::<HouseholdId, Household>::from_record(households);
        let mut member_of = DenseMap::default();
        for (id, household) in households.iter() {
            household.members.iter().for_each(|member| member_of.insert(*member, id));
        }
        Self { households, founded, stays: Persist::from_record(stays), member_of }
    }
}

impl std::ops::Index<HouseholdId> for Households {
    type Output = Household;

    #[inline]
    fn index(&self, id: HouseholdId) -> &Household {
        self.get(id).expect("the household has not ended")
    }
}
