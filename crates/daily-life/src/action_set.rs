//! Sets of actions as bits, so that every requirement is met with one `&`.

use std::ops::{BitAnd, BitOr, Sub};

use kinstead_foundation::{ActionId, Id, Key};
use kinstead_records::{self as records, Persist, Unordered};

const WORDS: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ActionSet([u64; WORDS]);

impl ActionSet {
    pub(crate) const CAPACITY: usize = WORDS * 64;
    pub(crate) const NONE: Self = Self([0; WORDS]);

    pub(crate) fn only(action: ActionId) -> Self {
        Self::from_iter([action])
    }

    pub(crate) fn contains(self, action: ActionId) -> bool {
        self.0[action.index() / 64] >> (action.index() % 64) & 1 == 1
    }

    pub(crate) fn is_empty(self) -> bool {
        self == Self::NONE
    }

    /// This set if `is_so`, and otherwise none.
    pub(crate) fn when(self, is_so: bool) -> Self {
        Self(self.0.map(|word| word * u64::from(is_so)))
    }

    /// Four sets that hold any one action with chances of 1 in 2, 4, 16 and 64.
    pub(crate) fn whims(chance: Key) -> [Self; 4] {
        let half = chance.0;
        let quarter = half & half.rotate_left(7);
        let sixteenth = quarter & quarter.rotate_left(19);
        [half, quarter, sixteenth, sixteenth & quarter.rotate_left(41)]
            .map(|bits| Self(std::array::from_fn(|word| bits.rotate_left(23 * word as u32))))
    }

    pub(crate) fn for_each(self, mut visit: impl FnMut(ActionId)) {
        for (word, mut bits) in self.0.into_iter().enumerate() {
            while bits != 0 {
                visit(ActionId::from_index(word * 64 + bits.trailing_zeros() as usize));
                bits &= bits - 1;
            }
        }
    }

    fn zip(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|word| combine(self.0[word], other.0[word])))
    }
}

impl BitAnd for ActionSet {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        self.zip(other, |a, b| a & b)
    }
}

impl BitOr for ActionSet {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        self.zip(other, |a, b| a | b)
    }
}

impl Sub for ActionSet {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }
}

impl FromIterator<ActionId> for ActionSet {
    fn from_iter<Actions: IntoIterator<Item = ActionId>>(actions: Actions) -> Self {
        let mut set = Self::NONE;
        actions.into_iter().for_each(|it| set.0[it.index() / 64] |= 1 << (it.index() % 64));
        set
    }
}

impl Persist<Unordered<records::ActionId>> for ActionSet {
    fn to_record(&self) -> Unordered<records::ActionId> {
        let count = self.0.iter().map(|word| word.count_ones() as usize).sum();
        let mut actions = Vec::with_capacity(count);
        self.for_each(|action| actions.push(action.to_record()));
        Unordered(actions)
    }

    fn from_record(record: Unordered<records::ActionId>) -> Self {
        record.into_iter().map(ActionId::from_record).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whims_hold_each_action_as_often_as_they_say() {
        for action in [0, 77, 191].map(ActionId) {
            let held = |whim: usize| {
                (0..64_000)
                    .filter(|n| ActionSet::whims(Key(1).with(*n))[whim].contains(action))
                    .count()
            };
            for (whim, expected) in [32_000, 16_000, 4000, 1000].into_iter().enumerate() {
                assert!(held(whim).abs_diff(expected) * 10 < expected, "{action:?} {whim}");
            }
        }
    }
}
