//! Typed indices.
//!
//! An id says where a thing is stored. It follows allocation order, so it never feeds a random
//! draw; a [`Key`](crate::Key) does that.

use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

use kinstead_records::{Persist, Unordered};

/// An index into one kind of table.
pub trait Id: Copy + Ord {
    fn from_index(index: usize) -> Self;
    fn index(self) -> usize;
}

impl Id for usize {
    fn from_index(index: usize) -> Self {
        index
    }

    fn index(self) -> usize {
        self
    }
}

/// One household's part of a building. It keeps its id for as long as the building stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, kinstead_records::Persist)]
pub struct DwellingId {
    pub building: BuildingId,
    /// The number of the dwelling within the building, from 0.
    pub unit: u8,
}

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident($raw:ty);)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
        pub struct $name(pub $raw);

        impl Id for $name {
            fn from_index(index: usize) -> Self {
                Self(index as $raw)
            }

            fn index(self) -> usize {
                self.0 as usize
            }
        }
    )*};
}

ids! {
    /// Anyone in the family graph: living or dead, in town or away.
    PersonId(u32);
    /// A courtship, and the marriage it may become.
    UnionId(u32);
    /// People who live together.
    HouseholdId(u32);
    /// A building, standing or demolished.
    BuildingId(u32);
    /// A business, open or closed.
    BusinessId(u32);
    /// The sequence number of a life-log entry.
    Seq(u32);
    /// A kind of life-log entry, defined in data.
    KindId(u16);
    /// A state that a person can be in, such as ill or retired, defined in data.
    StateId(u16);
    /// A line of work, defined in data.
    JobId(u16);
    /// One rung of a job's ladder, defined in data.
    RankId(u16);
    /// Something that a person can be good at, defined in data.
    SkillId(u16);
    /// A degree or an evening course, defined in data.
    CourseId(u16);
    /// Something that businesses sell, defined in data.
    GoodId(u16);
    /// A kind of business, defined in data.
    BlueprintId(u16);
    /// Something to do, defined in data.
    ActionId(u16);
    /// A kind of furniture or belonging, defined in data.
    ObjectId(u16);
    /// A kind of room, defined in data.
    RoomId(u16);
    /// A way of dividing a floor into rooms, defined in data.
    LayoutId(u16);
    /// A part of town.
    DistrictId(u16);
    /// Something that went wrong, open or over.
    IncidentId(u32);
    /// A kind of building as the town hall sees it, defined in data.
    SiteKindId(u16);
    /// Something that can go wrong, defined in data.
    ThreatId(u16);
    /// An answer to an incident, defined in data.
    RemedyId(u16);
}

macro_rules! stored {
    ($($name:ident)*) => {$(
        impl Persist<kinstead_records::$name> for $name {
            #[inline]
            fn to_record(&self) -> kinstead_records::$name {
                kinstead_records::$name(self.0)
            }

            #[inline]
            fn from_record(record: kinstead_records::$name) -> Self {
                Self(record.0)
            }
        }
    )*};
}

stored!(PersonId UnionId HouseholdId BuildingId BusinessId Seq DistrictId IncidentId);
stored!(KindId StateId SkillId JobId RankId CourseId GoodId BlueprintId);
stored!(ActionId ObjectId RoomId SiteKindId ThreatId RemedyId);

/// An append-only table that can be indexed only by its own kind of id.
#[derive(Clone, Debug)]
pub struct IdVec<I, T> {
    items: Vec<T>,
    id: PhantomData<fn(I)>,
}

impl<I: Id, T> IdVec<I, T> {
    /// Makes an item from each source and the id that it will have, or stops at the first error.
    pub fn try_build<S, E>(
        sources: impl IntoIterator<Item = S>,
        mut make: impl FnMut(I, S) -> Result<T, E>,
    ) -> Result<Self, E> {
        sources.into_iter().enumerate().map(|(index, it)| make(I::from_index(index), it)).collect()
    }

    pub fn push(&mut self, item: T) -> I {
        self.items.push(item);
        I::from_index(self.items.len() - 1)
    }

    pub fn len(&self) -> usize {
        self.items.len()
    }

    pub fn is_empty(&self) -> bool {
        self.items.is_empty()
    }

    pub fn get(&self, id: I) -> Option<&T> {
        self.items.get(id.index())
    }

    /// Finds an item in a table that is in order of `key`.
    pub fn binary_search_by_key<K: Ord>(&self, wanted: &K, key: impl Fn(&T) -> K) -> Option<I> {
        self.items.binary_search_by_key(wanted, key).ok().map(I::from_index)
    }

    /// The slot for `id`, growing the table with defaults to reach it.
    pub fn slot(&mut self, id: I) -> &mut T
    where
        T: Default,
    {
        if id.index() >= self.items.len() {
            self.items.resize_with(id.index() + 1, T::default);
        }
        &mut self.items[id.index()]
    }

    pub fn into_items(self) -> impl Iterator<Item = T> {
        self.items.into_iter()
    }

    pub fn ids(&self) -> impl DoubleEndedIterator<Item = I> + use<I, T> {
        (0..self.items.len()).map(I::from_index)
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (I, &T)> + Clone {
        self.items.iter().enumerate().map(|(index, item)| (I::from_index(index), item))
    }
}

impl<I, T> Default for IdVec<I, T> {
    fn default() -> Self {
        Self { items: Vec::new(), id: PhantomData }
    }
}

impl<I, T> FromIterator<T> for IdVec<I, T> {
    fn from_iter<Items: IntoIterator<Item = T>>(items: Items) -> Self {
        Self { items: items.into_iter().collect(), id: PhantomData }
    }
}

impl<I: Id, T> Index<I> for IdVec<I, T> {
    type Output = T;

    fn index(&self, id: I) -> &T {
        &self.items[id.index()]
    }
}

impl<I: Id, T> IndexMut<I> for IdVec<I, T> {
    fn index_mut(&mut self, id: I) -> &mut T {
        &mut self.items[id.index()]
    }
}

impl<I, T: Persist<R>, R> Persist<Vec<R>> for IdVec<I, T> {
    fn to_record(&self) -> Vec<R> {
        self.items.to_record()
    }

    fn from_record(record: Vec<R>) -> Self {
        record.into_iter().map(T::from_record).collect()
    }
}

/// Stores a table over content, which may be numbered otherwise when it is loaded. Default items
/// are left out.
impl<I, T, X, Y> Persist<Unordered<(X, Y)>> for IdVec<I, T>
where
    I: Id + Persist<X>,
    T: Default + PartialEq + Persist<Y>,
{
    fn to_record(&self) -> Unordered<(X, Y)> {
        let filled = self.iter().filter(|(_, item)| **item != T::default());
        filled.map(|(id, item)| (id.to_record(), item.to_record())).collect()
    }

    fn from_record(record: Unordered<(X, Y)>) -> Self {
        let mut table = Self::default();
        for (id, item) in record {
            *table.slot(I::from_record(id)) = T::from_record(item);
        }
        table
    }
}
