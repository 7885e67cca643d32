//! A map from ids to values that keeps the values packed together.

use std::num::NonZeroU32;
use std::ptr;

use kinstead_records::{Persist, Unordered};

use crate::{Id, IdVec};

const CACHE_LINE: usize = 64;

/// Holds state for the few ids that are live among the many that ever were.
///
/// Iteration order follows the history of insertions and removals. It is saved with the map, so it
/// is the same in every run, but no outcome should hang on it.
#[derive(Clone, Debug)]
pub struct DenseMap<I, T> {
    entries: Vec<(I, T)>,
    /// Counted from 1, so that each takes four bytes and more of them stay in the cache.
    slots: IdVec<I, Option<NonZeroU32>>,
}

/// Where an entry is, until the next removal or sort. It saves looking the id up again.
#[derive(Clone, Copy, Debug)]
pub struct Slot(usize);

impl<I: Id, T> DenseMap<I, T> {
    pub fn slot_of(&self, id: I) -> Option<Slot> {
        self.slot(id).map(Slot)
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub fn get(&self, id: I) -> Option<&T> {
        self.slot(id).map(|slot| &self.entries[slot].1)
    }

    pub fn get_mut(&mut self, id: I) -> Option<&mut T> {
        self.slot(id).map(|slot| &mut self.entries[slot].1)
    }

    /// Has the processor begin to fetch the first so many `bytes` of a value, and does not wait.
    pub fn prefetch(&self, id: I, bytes: usize) {
        let Some(value) = self.get(id) else { return };
        let start = ptr::from_ref(value).cast::<u8>();
        for offset in (0..bytes).step_by(CACHE_LINE).chain([bytes - 1]) {
            branches::prefetch_read_data::<_, 0>(start.wrapping_add(offset));
        }
    }

    /// The value for `id`, inserting the default if there is none.
    pub fn or_default(&mut self, id: I) -> &mut T
    where
        T: Default,
    {
        let slot = self.slot(id).unwrap_or_else(|| self.append(id, T::default()));
        &mut self.entries[slot].1
    }

    pub fn insert(&mut self, id: I, value: T) {
        match self.slot(id) {
            Some(slot) => self.entries[slot].1 = value,
            None => _ = self.append(id, value),
        }
    }

    pub fn remove(&mut self, id: I) -> Option<T> {
        let slot = self.slot(id)?;
        self.slots[id] = None;
        let (_, value) = self.entries.swap_remove(slot);
        if let Some((moved, _)) = self.entries.get(slot) {
            self.slots[*moved] = NonZeroU32::new(slot as u32 + 1);
        }
        Some(value)
    }

    /// Puts the entries in order of id, so that a pass over several maps reads memory in order. It
    /// is quick when few have changed since the last time.
    pub fn sort(&mut self) {
        self.sort_by_key(|id, _| id);
    }

    /// The same, for a pass that reads tables of some other id.
    pub fn sort_by_key<K: Ord>(&mut self, key: impl Fn(I, &T) -> K) {
        self.entries.sort_by_key(|(id, value)| key(*id, value));
        for (slot, (id, _)) in (1..).zip(&self.entries) {
            self.slots[*id] = NonZeroU32::new(slot);
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (I, &T)> + Clone {
        self.entries.iter().map(|(id, value)| (*id, value))
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = (I, &mut T)> {
        self.entries.iter_mut().map(|(id, value)| (*id, value))
    }

    fn slot(&self, id: I) -> Option<usize> {
        self.slots.get(id).copied().flatten().map(|slot| slot.get() as usize - 1)
    }

    fn append(&mut self, id: I, value: T) -> usize {
        self.entries.push((id, value));
        *self.slots.slot(id) = NonZeroU32::new(self.entries.len() as u32);
        self.entries.len() - 1
    }
}

impl<I: Id, T> std::ops::Index<I> for DenseMap<I, T> {
    type Output = T;
    fn index(&self, id: I) -> &T {
        self.get(id).expect("the id is in the map")
    }
}

impl<I: Id, T> std::ops::IndexMut<I> for DenseMap<I, T> {
    fn index_mut(&mut self, id: I) -> &mut T {
        self.get_mut(id).expect("the id is in the map")
    }
}

impl<I, T> std::ops::Index<Slot> for DenseMap<I, T> {
    type Output = T;
    fn index(&self, slot: Slot) -> &T {
        &self.entries[slot.0].1
    }
}

impl<I, T> std::ops::IndexMut<Slot> for DenseMap<I, T> {
    fn index_mut(&mut self, slot: Slot) -> &mut T {
        &mut self.entries[slot.0].1
    }
}

impl<I, T> Default for DenseMap<I, T> {
    fn default() -> Self {
        Self { entries: Vec::new(), slots: IdVec::default() }
    }
}

impl<I: Id, T> FromIterator<(I, T)> for DenseMap<I, T> {
    fn from_iter<Entries: IntoIterator<Item = (I, T)>>(entries: Entries) -> Self {
        let mut map = Self::default();
        for (id, value) in entries {
            map.insert(id, value);
        }
        map
    }
}

impl<I: Id + Persist<X>, T: Persist<Y>, X, Y> Persist<Unordered<(X, Y)>> for DenseMap<I, T> {
    fn to_record(&self) -> Unordered<(X, Y)> {
        self.entries.to_record()
    }

    fn from_record(record: Unordered<(X, Y)>) -> Self {
        record.into_iter().map(Persist::from_record).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::PersonId;

    #[test]
    fn removal_leaves_every_other_entry_reachable() {
        let mut map: DenseMap<PersonId, u32> = (0..5).map(|n| (PersonId(n * 10), n)).collect();
        assert_eq!(map.remove(PersonId(10)), Some(1));
        assert_eq!(map.remove(PersonId(10)), None);
        let found = [0, 10, 20, 30, 40].map(|id| map.get(PersonId(id)).copied());
        assert_eq!(found, [Some(0), None, Some(2), Some(3), Some(4)]);
    }

    #[test]
    fn sorting_leaves_each_id_with_its_value() {
        let mut map: DenseMap<PersonId, u32> =
            [7, 2, 5].map(|n| (PersonId(n), n)).into_iter().collect();
        map.sort();
        assert_eq!(Vec::from_iter(map.iter().map(|(id, _)| map[id])), [2, 5, 7]);
    }
}
