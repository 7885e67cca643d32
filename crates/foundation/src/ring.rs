//! An index from which a random few can be taken without looking at the rest.

use std::collections::BTreeMap;

use crate::{Key, Shared};

/// Things arranged round a circle by their keys.
///
/// A search starts at a random point and reads on from there. Adding or removing one thing changes
/// only the searches that would have met it, so two branches of a town stay alike wherever the
/// difference between them has not reached.
#[derive(Clone, Debug)]
pub struct KeyRing<T>(Shared<BTreeMap<Key, T>>);

impl<T: Copy> KeyRing<T> {
    pub fn insert(&mut self, key: Key, item: T) {
        self.0.insert(key, item);
    }

    pub fn remove(&mut self, key: Key) {
        self.0.remove(&key);
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Everything once, beginning at `start`.
    pub fn iter_from(&self, start: Key) -> impl Iterator<Item = T> {
        // The second range is looked up only if a search gets as far as it.
        let wrapped = std::iter::once(..start).flat_map(|before| self.0.range(before));
        self.0.range(start..).chain(wrapped).map(|(_, item)| *item)
    }
}

impl<T> Default for KeyRing<T> {
    fn default() -> Self {
        Self(Shared::default())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_meets_everything_once_from_wherever_it_starts() {
        let mut ring = KeyRing::default();
        for key in [30, 10, 20] {
            ring.insert(Key(key), key);
        }
        let from = |start| Vec::from_iter(ring.iter_from(Key(start)));
        assert_eq!([from(20), from(21), from(31)], [[20, 30, 10], [30, 10, 20], [10, 20, 30]]);
    }
}
