//! Sets of actions as bits, so that every requirement is met with one `&`.

use std::ops::{BitAnd, BitOr, Sub};

use kinstead_foundation::{ActionId, Id, Key};
use kinstead_records::{self as records, Persist, Unordered};

const WORDS: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(16))]
pub(crate) struct ActionSet([u64; WORDS]);

impl ActionSet {
    pub(crate) const CAPACITY: usize = WORDS * 64;
    pub(crate) const NONE: Self = Self([0; WORDS]);

    pub(crate) fn only(action: ActionId) -> Self {
        Self::from_iter([action])
    }

    pub(crate) fn contains(&self, action: ActionId) -> bool {
        self.0[action.index() / 64 % WORDS] >> (action.index() % 64) & 1 == 1
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub(crate) fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Returns this set if `is_so`, and otherwise none.
    pub(crate) fn when(self, is_so: bool) -> Self {
        Self(self.0.map(|word| word & u64::from(is_so).wrapping_neg()))
    }

    /// Five sets that hold any one action with chances of 1 in 2, 4, 16, 64 and 1024.
    pub(crate) fn random_subsets(chance: Key) -> [Self; 5] {
        let half = chance.0;
        let quarter = half & half.rotate_left(7);
        let sixteenth = quarter & quarter.rotate_left(19);
        let sixty_fourth = sixteenth & quarter.rotate_left(41);
        [half, quarter, sixteenth, sixty_fourth, sixty_fourth & sixteenth.rotate_left(11)]
            .map(|bits| Self([bits; WORDS]))
    }

    /// It is one loop, and not one for each word, since the end of each loop is mispredicted.
    #[inline(always)]
    pub(crate) fn for_each(self, mut visit: impl FnMut(ActionId)) {
        let mut left = self.0;
        let mut words = (0..WORDS).fold(0_u32, |all, at| all | u32::from(left[at] != 0) << at);
        while words != 0 {
            let word = words.trailing_zeros() as usize % WORDS;
            let bits = left[word];
            left[word] = bits & bits.wrapping_sub(1);
            words &= words - u32::from(left[word] == 0);
            visit(ActionId((word * 64) as u16 + bits.trailing_zeros() as u16));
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
        let mut actions = Vec::with_capacity(self.len());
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
        for action in [0, 77, 255].map(ActionId) {
            let held = |random_subset: usize| {
                (0..6_400_000)
                    .filter(|n| {
                        ActionSet::random_subsets(Key(1).with(*n))[random_subset].contains(action)
                    })
                    .count()
            };
            for (random_subset, expected) in
                [3_200_000, 1_600_000, 400_000, 100_000, 6250].into_iter().enumerate()
            {
                assert!(
                    held(random_subset).abs_diff(expected) * 10 < expected,
                    "{action:?} {random_subset}"
                );
            }
        }
    }
}
