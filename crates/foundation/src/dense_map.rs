//! A map from ids to values that keeps the values packed together.

use std::num::NonZeroU32;

use kinstead_records::{Persist, Unordered};

use crate::{Id, PagedVec};

/// Holds state for the few ids that are live among the many that ever were. Clones share it page
/// by page.
///
/// Iteration order follows the history of insertions and removals. It is saved with the map, so it
/// is the same in every run, but no outcome should hang on it.
#[derive(Clone, Debug)]
pub struct DenseMap<I, T> {
    entries: PagedVec<usize, (I, T)>,
    /// Counted from 1, so that each takes four bytes and more of them stay in the cache. The
    /// padding of the last page is `None`.
    slots: PagedVec<I, Option<NonZeroU32>, 4096>,
}

impl<I: Id, T: Clone> DenseMap<I, T> {
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    #[inline(always)]
    pub fn get(&self, id: I) -> Option<&T> {
        Some(&self.entries.get_padded(self.slot(id)?)?.1)
    }

    #[inline(always)]
    pub fn get_mut(&mut self, id: I) -> Option<&mut T> {
        self.slot(id).map(|slot| &mut self.entries.known_mut(slot).1)
    }

    /// The value for `id`, inserting the default if there is none.
    pub fn or_default(&mut self, id: I) -> &mut T
    where
        T: Default,
    {
        let slot = self.slot(id).unwrap_or_else(|| self.append(id, T::default()));
        &mut self.entries.known_mut(slot).1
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
        let last = self.entries.pop()?;
        if slot == self.entries.len() {
            return Some(last.1);
        }
        self.slots[last.0] = NonZeroU32::new(slot as u32 + 1);
        Some(std::mem::replace(&mut self.entries[slot], last).1)
    }

    /// Puts the entries in order of id, so that a pass over several maps reads memory in order.
    pub fn sort(&mut self) {
        self.sort_by_key(|id, _| id);
    }

    /// Puts the entries in order of a key, for a pass that reads tables of some other id.
    pub fn sort_by_key<K: Ord>(&mut self, key: impl Fn(I, &T) -> K) {
        let mut order =
            Vec::from_iter(self.entries.iter().map(|(slot, it)| (key(it.0, &it.1), slot)));
        order.sort();
        self.entries = order.into_iter().map(|(_, slot)| self.entries[slot].clone()).collect();
        for (slot, (id, _)) in self.entries.iter() {
            self.slots[*id] = NonZeroU32::new(slot as u32 + 1);
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (I, &T)> + Clone {
        self.entries.iter().map(|(_, (id, value))| (*id, value))
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = (I, &mut T)> {
        self.entries.iter_mut().map(|(_, (id, value))| (*id, value))
    }

    /// The entries a page at a time, for several threads to change.
    pub fn pages_mut(&mut self) -> impl Iterator<Item = &mut [(I, T)]> {
        self.entries.pages_mut()
    }

    #[inline(always)]
    fn slot(&self, id: I) -> Option<usize> {
        self.slots.get_padded(id.index()).copied().flatten().map(|slot| slot.get() as usize - 1)
    }

    fn append(&mut self, id: I, value: T) -> usize {
        self.entries.push((id, value));
        *self.slots.slot(id) = NonZeroU32::new(self.entries.len() as u32);
        self.entries.len() - 1
    }
}

impl<I: Id, T: Clone> std::ops::Index<I> for DenseMap<I, T> {
    type Output = T;
    #[inline(always)]
    fn index(&self, id: I) -> &T {
        self.get(id).expect("the id is in the map")
    }
}

impl<I: Id, T: Clone> std::ops::IndexMut<I> for DenseMap<I, T> {
    #[inline(always)]
    fn index_mut(&mut self, id: I) -> &mut T {
        self.get_mut(id).expect("the id is in the map")
    }
}

impl<I, T> Default for DenseMap<I, T> {
    fn default() -> Self {
        Self { entries: PagedVec::default(), slots: PagedVec::default() }
    }
}

impl<I: Id, T: Clone> FromIterator<(I, T)> for DenseMap<I, T> {
    fn from_iter<Entries: IntoIterator<Item = (I, T)>>(entries: Entries) -> Self {
        let mut map = Self::default();
        for (id, value) in entries {
            map.insert(id, value);
        }
        map
    }
}

impl<I: Id + Persist<X>, T: Clone + Persist<Y>, X, Y> Persist<Unordered<(X, Y)>>
    for DenseMap<I, T>
{
    fn to_record(&self) -> Unordered<(X, Y)> {
        self.entries.iter().map(|(_, entry)| entry.to_record()).collect()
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
