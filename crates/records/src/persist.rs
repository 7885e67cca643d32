//! Turning values into records and back, and how plain values and collections do so.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

/// A value that is stored as a `Record`, and behaves the same when it has been read back.
pub trait Persist<Record> {
    fn to_record(&self) -> Record;
    fn from_record(record: Record) -> Self;
}

/// A set, or as pairs a map. The order in which its items are stored is no part of a town's hash.
#[derive(Serialize, Deserialize)]
pub struct Unordered<T>(pub Vec<T>);

impl<T> Default for Unordered<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> FromIterator<T> for Unordered<T> {
    fn from_iter<Items: IntoIterator<Item = T>>(items: Items) -> Self {
        Self(Vec::from_iter(items))
    }
}

impl<T> IntoIterator for Unordered<T> {
    type Item = T;
    type IntoIter = std::vec::IntoIter<T>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

macro_rules! stored_as_they_are {
    ($($plain:ty)*) => {$(
        impl Persist<Self> for $plain {
            #[inline]
            fn to_record(&self) -> Self {
                self.to_owned()
            }

            #[inline]
            fn from_record(record: Self) -> Self {
                record
            }
        }
    )*};
}

stored_as_they_are!(bool u8 u16 u32 u64 u128 i8 i16 i32 i64 f32 f64 String);

impl Persist<u64> for usize {
    fn to_record(&self) -> u64 {
        *self as u64
    }

    fn from_record(record: u64) -> Self {
        record as Self
    }
}

impl Persist<String> for Box<str> {
    fn to_record(&self) -> String {
        self.to_string()
    }

    fn from_record(record: String) -> Self {
        record.into()
    }
}

impl<T: Persist<R>, R> Persist<Box<R>> for Box<T> {
    fn to_record(&self) -> Box<R> {
        Box::new(T::to_record(self))
    }

    fn from_record(record: Box<R>) -> Self {
        Self::new(T::from_record(*record))
    }
}

impl<T: Persist<R>, R> Persist<Option<R>> for Option<T> {
    fn to_record(&self) -> Option<R> {
        self.as_ref().map(T::to_record)
    }

    fn from_record(record: Option<R>) -> Self {
        record.map(T::from_record)
    }
}

/// The lengths must agree, so an array cannot grow in memory unless its record does.
impl<T: Persist<R>, R, const N: usize> Persist<[R; N]> for [T; N] {
    fn to_record(&self) -> [R; N] {
        self.each_ref().map(T::to_record)
    }

    fn from_record(record: [R; N]) -> Self {
        record.map(T::from_record)
    }
}

macro_rules! tuple {
    ($($place:tt: $live:ident as $record:ident),*) => {
        impl<$($live: Persist<$record>, $record),*> Persist<($($record),*)> for ($($live),*) {
            fn to_record(&self) -> ($($record),*) {
                ($(self.$place.to_record()),*)
            }

            fn from_record(record: ($($record),*)) -> Self {
                ($($live::from_record(record.$place)),*)
            }
        }
    };
}

tuple!(0: A as X, 1: B as Y);
tuple!(0: A as X, 1: B as Y, 2: C as Z);

macro_rules! collection {
    ([$($generics:ident),*] $live:ty as $record:ty $(where $($bounds:tt)*)?) => {
        impl<T: Persist<R>, R, $(const $generics: usize),*> Persist<$record> for $live
        $(where $($bounds)*)?
        {
            fn to_record(&self) -> $record {
                self.iter().map(T::to_record).collect()
            }

            fn from_record(record: $record) -> Self {
                record.into_iter().map(T::from_record).collect()
            }
        }
    };
}

collection!([] Vec<T> as Vec<R>);
collection!([] Vec<T> as Unordered<R>);
collection!([] VecDeque<T> as Vec<R>);
collection!([] BTreeSet<T> as Unordered<R> where T: Ord);
collection!([N] SmallVec<[T; N]> as Vec<R>);
collection!([N, M] SmallVec<[T; N]> as SmallVec<[R; M]>);

impl<K: Persist<X> + Ord, V: Persist<Y>, X, Y> Persist<Unordered<(X, Y)>> for BTreeMap<K, V> {
    fn to_record(&self) -> Unordered<(X, Y)> {
        self.iter().map(|(key, value)| (key.to_record(), value.to_record())).collect()
    }

    fn from_record(record: Unordered<(X, Y)>) -> Self {
        record.into_iter().map(Persist::from_record).collect()
    }
}
