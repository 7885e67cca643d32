//! Who owns each dwelling.

use std::collections::{BTreeMap, BTreeSet};

use kinstead_foundation::{BuildingId, Cents, DenseMap, DwellingId, Minute, PersonId, Seq};
use kinstead_records::{self as records, Persist};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    Resident(PersonId),
    Town,
    /// A landlord who lives elsewhere.
    Outside,
}

/// How a household holds its home.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tenure {
    /// One of its members is the owner.
    Own,
    Rent,
    /// It rents from the town.
    Social,
}

/// A resident's title to a dwelling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist)]
pub struct Deed {
    pub owner: PersonId,
    pub since: Minute,
    /// What it was worth when it came to them.
    pub cost: Cents,
    /// The entry by which it did.
    pub cause: Seq,
    /// When it was put up for sale, and the entry that says so.
    pub listed: Option<(Minute, Seq)>,
}

/// A dwelling that no resident has a deed to is the town's if the town built it and has never sold it, and otherwise an
/// outsider's. So each has one owner.
#[derive(Clone, Debug, Default)]
pub struct Deeds {
    deeds: BTreeMap<DwellingId, Deed>,
    town_homes: BTreeSet<DwellingId>,
    /// Derived from `deeds`. Each list is in order.
    by_owner: DenseMap<PersonId, Vec<DwellingId>>,
}

impl Deeds {
    pub fn get(&self, dwelling: DwellingId) -> Option<&Deed> {
        self.deeds.get(&dwelling)
    }

    pub fn owner(&self, dwelling: DwellingId) -> Owner {
        match self.get(dwelling) {
            Some(deed) => Owner::Resident(deed.owner),
            None if self.town_homes.contains(&dwelling) => Owner::Town,
            None => Owner::Outside,
        }
    }

    pub fn owned_by(&self, person: PersonId) -> &[DwellingId] {
        self.by_owner.get(person).map_or(&[], Vec::as_slice)
    }

    pub fn iter(&self) -> impl Iterator<Item = (DwellingId, &Deed)> {
        self.deeds.iter().map(|(dwelling, deed)| (*dwelling, deed))
    }

    pub fn in_building(&self, building: BuildingId) -> impl Iterator<Item = (DwellingId, &Deed)> {
        let [first, last] = [0, u8::MAX].map(|unit| DwellingId { building, unit });
        self.deeds.range(first..=last).map(|(dwelling, deed)| (*dwelling, deed))
    }

    pub fn add_town_home(&mut self, dwelling: DwellingId) {
        self.town_homes.insert(dwelling);
    }

    /// Gives a dwelling to a resident, in place of whoever had it.
    pub fn register(&mut self, dwelling: DwellingId, deed: Deed) {
        self.give_up(dwelling);
        self.town_homes.remove(&dwelling);
        let owned = self.by_owner.or_default(deed.owner);
        owned.insert(owned.partition_point(|it| *it < dwelling), dwelling);
        self.deeds.insert(dwelling, deed);
    }

    /// Ends a resident's title, if there is one.
    pub fn give_up(&mut self, dwelling: DwellingId) {
        let Some(Deed { owner, .. }) = self.deeds.remove(&dwelling) else { return };
        self.by_owner[owner].retain(|it| *it != dwelling);
        if self.by_owner[owner].is_empty() {
            self.by_owner.remove(owner);
        }
    }

    /// Puts a dwelling up for sale or, with `None`, takes it off the market.
    pub fn set_listed(&mut self, dwelling: DwellingId, listed: Option<(Minute, Seq)>) {
        if let Some(deed) = self.deeds.get_mut(&dwelling) {
            deed.listed = listed;
        }
    }
}

impl Persist<records::Deeds> for Deeds {
    fn to_record(&self) -> records::Deeds {
        let town_homes = self.town_homes.iter().map(Persist::to_record).collect();
        records::Deeds { deeds: self.deeds.to_record(), town_homes }
    }

    fn from_record(record: records::Deeds) -> Self {
        let town_homes = record.town_homes.into_iter().map(Persist::from_record).collect();
        let mut deeds = Self { town_homes, ..Self::default() };
        for (dwelling, deed) in record.deeds.into_iter().map(Persist::from_record) {
            deeds.register(dwelling, deed);
        }
        deeds
    }
}
