//! Who lives with whom, and in which building.

use kinstead_foundation::{BuildingId, DenseMap, HouseholdId, IdVec, Key, Minute, PersonId, Seq};
use kinstead_records::{self as records, Persist};
use smallvec::SmallVec;

/// People who share one dwelling and one table.
#[derive(Clone, Debug, Persist)]
pub struct Household {
    pub key: Key,
    /// Longest-standing first. Empty only in the middle of a move.
    pub members: SmallVec<[PersonId; 6]>,
    /// None while homeless.
    pub home: Option<BuildingId>,
    /// Which of the building's dwellings is theirs, from 0.
    pub dwelling: u8,
    /// When they moved into the home or lost it, and the entry that says so.
    pub since: Minute,
    pub cause: Seq,
    /// The latest entry by which it lost one of its adults.
    pub loss: Option<Seq>,
}

/// Someone's latest time in town.
#[derive(Clone, Copy, Debug, PartialEq, Persist)]
pub struct Stay {
    pub arrived: Minute,
    /// None for those who are still here, and for those who died here.
    pub left: Option<Minute>,
}

/// The town's present households.
#[derive(Clone, Debug, Default)]
pub struct Households {
    households: DenseMap<HouseholdId, Household>,
    founded: u32,
    stays: IdVec<PersonId, Option<Stay>>,
    member_of: DenseMap<PersonId, HouseholdId>,
    occupants: IdVec<BuildingId, SmallVec<[HouseholdId; 4]>>,
}

impl Households {
    pub fn iter(&self) -> impl Iterator<Item = (HouseholdId, &Household)> + Clone {
        self.households.iter()
    }

    pub fn count(&self) -> usize {
        self.households.len()
    }

    pub fn get(&self, id: HouseholdId) -> Option<&Household> {
        self.households.get(id)
    }

    pub fn residents(&self) -> impl Iterator<Item = PersonId> + Clone {
        self.iter().flat_map(|(_, household)| household.members.iter().copied())
    }

    pub fn resident_count(&self) -> usize {
        self.member_of.len()
    }

    pub fn id_of(&self, person: PersonId) -> Option<HouseholdId> {
        self.member_of.get(person).copied()
    }

    pub fn of(&self, person: PersonId) -> Option<&Household> {
        self.get(self.id_of(person)?)
    }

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

    pub fn home_of(&self, person: PersonId) -> Option<BuildingId> {
        self.of(person)?.home
    }

    /// The households in a building, oldest first.
    pub fn living_in(&self, building: BuildingId) -> &[HouseholdId] {
        self.occupants.get(building).map_or(&[], |occupants| occupants)
    }

    /// Everyone who lives in a building.
    pub fn residents_of(&self, building: BuildingId) -> impl Iterator<Item = PersonId> {
        self.living_in(building).iter().flat_map(|it| self[*it].members.iter().copied())
    }

    pub fn stay(&self, person: PersonId) -> Option<Stay> {
        self.stays.get(person).copied().flatten()
    }

    /// Starts a household, which someone must then [`join`](Self::join).
    pub fn found(
        &mut self,
        key: Key,
        home: Option<BuildingId>,
        now: Minute,
        cause: Seq,
    ) -> HouseholdId {
        let id = HouseholdId(self.founded);
        self.founded += 1;
        let household = Household {
            key,
            members: SmallVec::new(),
            home: None,
            dwelling: 0,
            since: now,
            cause,
            loss: None,
        };
        self.households.insert(id, household);
        self.set_home(id, home, now, cause);
        id
    }

    pub fn set_home(&mut self, id: HouseholdId, home: Option<BuildingId>, now: Minute, cause: Seq) {
        let neighbours = home.map_or(&[][..], |home| self.living_in(home));
        let dwelling =
            (0..=u8::MAX).find(|it| neighbours.iter().all(|other| self[*other].dwelling != *it));
        let Some(household) = self.households.get_mut(id) else { return };
        household.dwelling = dwelling.unwrap_or_default();
        if let Some(old) = household.home {
            self.occupants[old].retain(|occupant| *occupant != id);
        }
        (household.home, household.since, household.cause) = (home, now, cause);
        if let Some(home) = home {
            let occupants = self.occupants.slot(home);
            occupants.insert(occupants.partition_point(|older| *older < id), id);
        }
    }

    /// Puts the households in order of their heads, so that a pass over them reads what is kept by
    /// person nearly in order.
    pub fn sort(&mut self) {
        self.households.sort_by_key(|_, household| household.members.first().copied());
    }

    pub fn note_loss(&mut self, id: HouseholdId, cause: Seq) {
        if let Some(household) = self.households.get_mut(id) {
            household.loss = Some(cause);
        }
    }

    /// Moves someone into a household, out of their old one or from elsewhere.
    pub fn join(&mut self, person: PersonId, id: HouseholdId, now: Minute) {
        match self.id_of(person) {
            Some(old) if old == id => return,
            Some(_) => self.strike_off(person),
            None => *self.stays.slot(person) = Some(Stay { arrived: now, left: None }),
        }
        if let Some(household) = self.households.get_mut(id) {
            household.members.push(person);
            self.member_of.insert(person, id);
        }
    }

    pub fn leave_town(&mut self, person: PersonId, now: Minute) {
        self.strike_off(person);
        if let Some(stay) = self.stays.slot(person) {
            stay.left = Some(now);
        }
    }

    /// Takes someone out of their household, which ends if they were the last.
    pub fn strike_off(&mut self, person: PersonId) {
        let Some(id) = self.member_of.remove(person) else { return };
        let Some(household) = self.households.get_mut(id) else { return };
        household.members.retain(|member| *member != person);
        if household.members.is_empty()
            && let Some(home) = self.households.remove(id).and_then(|ended| ended.home)
        {
            self.occupants[home].retain(|occupant| *occupant != id);
        }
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
        let mut occupants = IdVec::<BuildingId, SmallVec<_>>::default();
        for (id, household) in households.iter() {
            household.members.iter().for_each(|member| member_of.insert(*member, id));
            if let Some(home) = household.home {
                occupants.slot(home).push(id);
                occupants[home].sort_unstable();
            }
        }
        Self { households, founded, stays: Persist::from_record(stays), member_of, occupants }
    }
}

impl std::ops::Index<HouseholdId> for Households {
    type Output = Household;

    fn index(&self, id: HouseholdId) -> &Household {
        self.get(id).expect("the household has not ended")
    }
}
