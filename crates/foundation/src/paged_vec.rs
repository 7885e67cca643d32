//! A table that copies of a town share page by page.

use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

use kinstead_records::Persist;
use triomphe::{Arc, UniqueArc};

use crate::Id;

/// An [`IdVec`](crate::IdVec) for tables that grow with the town. A clone shares every page, and a
/// change copies only the page of `PAGE` items that it falls in.
#[derive(Debug)]
pub struct PagedVec<I, T, const PAGE: usize = 64> {
    /// The last page is padded with copies of its first item, or with items that were popped.
    pages: Vec<Arc<[T; PAGE]>>,
    len: usize,
    id: PhantomData<fn(I)>,
}

impl<I: Id, T, const PAGE: usize> PagedVec<I, T, PAGE> {
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    #[inline(always)]
    pub fn get(&self, id: I) -> Option<&T> {
        let index = id.index();
        (index < self.len).then(|| &self.pages[index / PAGE][index % PAGE])
    }

    /// The item at an index, or the padding there. It saves a check in the hottest lookups.
    #[inline(always)]
    pub(crate) fn get_padded(&self, index: usize) -> Option<&T> {
        Some(&self.pages.get(index / PAGE)?[index % PAGE])
    }

    pub fn last(&self) -> Option<&T> {
        self.get(I::from_index(self.len.checked_sub(1)?))
    }

    pub fn ids(&self) -> impl DoubleEndedIterator<Item = I> + use<I, T, PAGE> {
        (0..self.len).map(I::from_index)
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (I, &T)> + Clone {
        (0..self.len).map(|at| (I::from_index(at), &self.pages[at / PAGE][at % PAGE]))
    }
}

impl<I: Id, T: Clone, const PAGE: usize> PagedVec<I, T, PAGE> {
    pub fn push(&mut self, item: T) -> I {
        let id = I::from_index(self.len);
        if self.len == self.pages.len() * PAGE {
            self.pages.push(Arc::new(std::array::from_fn(|_| item.clone())));
        }
        self.len += 1;
        self[id] = item;
        id
    }

    /// The item at an index that is known to be in the table.
    #[inline(always)]
    pub(crate) fn known_mut(&mut self, index: usize) -> &mut T {
        &mut own(&mut self.pages[index / PAGE])[index % PAGE]
    }

    pub fn pop(&mut self) -> Option<T> {
        let last = self.last()?.clone();
        self.len -= 1;
        self.pages.truncate(self.len.div_ceil(PAGE));
        Some(last)
    }

    /// The item for `id`, growing the table with defaults to reach it.
    pub fn slot(&mut self, id: I) -> &mut T
    where
        T: Default,
    {
        while id.index() >= self.len {
            self.push(T::default());
        }
        &mut self[id]
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = (I, &mut T)> {
        self.pages_mut().flatten().enumerate().map(|(index, item)| (I::from_index(index), item))
    }

    pub(crate) fn pages_mut(&mut self) -> impl Iterator<Item = &mut [T]> {
        let len = self.len;
        let pages = self.pages.iter_mut().enumerate();
        pages.map(move |(index, page)| &mut own(page)[..(len - index * PAGE).min(PAGE)])
    }
}

/// Makes a page this table's own, copying it if another table shares it.
#[inline(always)]
fn own<T: Clone, const PAGE: usize>(page: &mut Arc<[T; PAGE]>) -> &mut [T; PAGE] {
    #[cold]
    #[inline(never)]
    fn copy<T: Clone>(page: &mut Arc<T>) {
        *page = UniqueArc::new(T::clone(page)).shareable();
    }
    if !page.is_unique() {
        copy(page);
    }
    Arc::get_mut(page).expect("the page has one owner")
}

impl<I, T, const PAGE: usize> Clone for PagedVec<I, T, PAGE> {
    fn clone(&self) -> Self {
        Self { pages: self.pages.clone(), len: self.len, id: PhantomData }
    }
}

impl<I, T, const PAGE: usize> Default for PagedVec<I, T, PAGE> {
    fn default() -> Self {
        Self { pages: Vec::new(), len: 0, id: PhantomData }
    }
}

impl<I: Id, T: Clone, const PAGE: usize> FromIterator<T> for PagedVec<I, T, PAGE> {
    fn from_iter<Items: IntoIterator<Item = T>>(items: Items) -> Self {
        let mut table = Self::default();
        for item in items {
            table.push(item);
        }
        table
    }
}

impl<I: Id, T, const PAGE: usize> Index<I> for PagedVec<I, T, PAGE> {
    type Output = T;

    #[inline(always)]
    fn index(&self, id: I) -> &T {
        self.get(id).expect("the id is in the table")
    }
}

impl<I: Id, T: Clone, const PAGE: usize> IndexMut<I> for PagedVec<I, T, PAGE> {
    #[inline(always)]
    fn index_mut(&mut self, id: I) -> &mut T {
        let index = id.index();
        assert!(index < self.len, "the id is in the table");
        self.known_mut(index)
    }
}

impl<I: Id, T: Clone + Persist<R>, R, const PAGE: usize> Persist<Vec<R>> for PagedVec<I, T, PAGE> {
    fn to_record(&self) -> Vec<R> {
        self.iter().map(|(_, item)| item.to_record()).collect()
    }

    fn from_record(record: Vec<R>) -> Self {
        record.into_iter().map(T::from_record).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    type Table = PagedVec<usize, usize, 4>;

    #[test]
    fn a_change_copies_one_page_and_leaves_the_snapshot_as_it_was() {
        let snapshot = Table::from_iter(0..10);
        let mut table = snapshot.clone();
        table[5] = 50;
        assert_eq!((snapshot[5], table[5]), (5, 50));
        let shared = snapshot.pages.iter().zip(&table.pages).map(|(a, b)| Arc::ptr_eq(a, b));
        assert_eq!(Vec::from_iter(shared), [true, false, true]);
    }

    #[test]
    fn the_padding_of_the_last_page_is_never_seen() {
        let mut table = Table::from_iter(1..=6);
        assert_eq!([table.pop(), table.pop(), table.pop()], [Some(6), Some(5), Some(4)]);
        assert_eq!(table.get(3), None);
        assert_eq!(table.iter_mut().count(), 3);
        *table.slot(5) = 9;
        assert_eq!(Vec::from_iter(table.iter().map(|(_, item)| *item)), [1, 2, 3, 0, 0, 9]);
    }
}
