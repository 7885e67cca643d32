//! Values that copies of a town share until one of them changes them.

use std::ops::{Deref, DerefMut};
use std::ptr;

use kinstead_records::Persist;
use triomphe::Arc;

const CACHE_LINE: usize = 64;

/// Copy on write: a clone shares the value, and the first mutable use of a shared value copies it.
#[derive(Debug, Default)]
pub struct Shared<T>(Arc<T>);

impl<T> Shared<T> {
    pub fn new(value: T) -> Self {
        Self(Arc::new(value))
    }
}

impl<T> Clone for Shared<T> {
    fn clone(&self) -> Self {
        Self(Arc::clone(&self.0))
    }
}

impl<T> Deref for Shared<T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T: Clone> DerefMut for Shared<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut T {
        Arc::make_mut(&mut self.0)
    }
}

impl<T: Persist<R>, R> Persist<R> for Shared<T> {
    fn to_record(&self) -> R {
        T::to_record(self)
    }

    fn from_record(record: R) -> Self {
        Self::new(T::from_record(record))
    }
}

/// A [`Shared`] list whose items are one pointer away, and not two. Its length is fixed.
#[derive(Debug)]
pub struct SharedSlice<T>(Arc<[T]>);

impl<T> Clone for SharedSlice<T> {
    fn clone(&self) -> Self {
        Self(Arc::clone(&self.0))
    }
}

impl<T> Default for SharedSlice<T> {
    fn default() -> Self {
        Vec::new().into()
    }
}

impl<T> From<Vec<T>> for SharedSlice<T> {
    fn from(items: Vec<T>) -> Self {
        Self(items.into())
    }
}

impl<T> Deref for SharedSlice<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<T: Clone> DerefMut for SharedSlice<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        if !self.0.is_unique() {
            std::hint::cold_path();
            *self = self.to_vec().into();
        }
        Arc::get_mut(&mut self.0).expect("the list has one owner")
    }
}

impl<T: Persist<R>, R> Persist<Vec<R>> for SharedSlice<T> {
    fn to_record(&self) -> Vec<R> {
        self.iter().map(T::to_record).collect()
    }

    fn from_record(record: Vec<R>) -> Self {
        Vec::from_iter(record.into_iter().map(T::from_record)).into()
    }
}

/// Has the processor begin to fetch the first so many `bytes` of a value, and does not wait.
#[inline(always)]
pub fn prefetch<T: ?Sized>(value: &T, bytes: usize) {
    let start = ptr::from_ref(value).cast::<u8>();
    // A value seldom begins where a line does, so its last byte may be in one line more.
    for offset in (0..bytes).step_by(CACHE_LINE).chain([bytes.saturating_sub(1)]) {
        branches::prefetch_read_data::<_, 0>(start.wrapping_add(offset));
    }
}
