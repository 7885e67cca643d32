//! Keyed randomness: every draw is a pure function of what it is about.

use kinstead_records::Persist;
use rand_xoshiro::Xoroshiro128PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::{Minute, Span};

/// A stable identity for dice, derived from where a thing came from and never from storage order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Persist)]
pub struct Key(pub u64);

impl Key {
    /// The key of a name, such as a content id or the purpose of a draw.
    pub const fn of(name: &str) -> Self {
        let bytes = name.as_bytes();
        let mut key = Self(0);
        let mut index = 0;
        while index < bytes.len() {
            key = key.with(bytes[index] as i64);
            index += 1;
        }
        key
    }

    /// The key of the `n`th thing that comes from this one.
    pub const fn with(self, n: i64) -> Self {
        // The SplitMix64 finaliser, over a sum that tells its two inputs apart.
        let mut mixed = self.0.wrapping_mul(0x9E37_79B9_7F4A_7C15).wrapping_add(n as u64 ^ 0x5EED);
        mixed = (mixed ^ (mixed >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        Self(mixed ^ (mixed >> 31))
    }

    /// The key of this thing taken together with another.
    pub const fn and(self, other: Self) -> Self {
        self.with(other.0 as i64)
    }

    /// The key as a number from 0 up to 1.
    pub fn fraction(self) -> f32 {
        (self.0 >> 40) as f32 / (1 << 24) as f32
    }

    /// A number that wanders about 0 as time passes: a fresh [`Dice::bell`] every `period`, and a
    /// straight line between them.
    pub fn drift(self, now: Minute, period: Span) -> f32 {
        // Each key keeps time of its own, or everything would turn on the same day.
        let now = now + Span((self.0 % period.0 as u64) as i64);
        let [from, to] = [0, 1].map(|on| Dice::new(self.with(now.count(period) + on)).bell());
        from + (to - from) * now.within(period).0 as f32 / period.0 as f32
    }
}

/// The number that a town's whole fate follows from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist)]
pub struct Seed(pub u64);

impl Seed {
    /// The dice for one `purpose` of one thing on one `occurrence`, such as a minute or a year.
    pub fn dice(self, about: Key, purpose: Key, occurrence: i64) -> Dice {
        Dice::new(Key(self.0).and(about).and(purpose).with(occurrence))
    }
}

/// A short stream of draws. It is made when needed and never stored.
///
/// The samplers are written here over `libm`, and pinned by a test, because a library's may change
/// with its version or features and would change every town with them.
#[derive(Clone, Debug)]
pub struct Dice(Xoroshiro128PlusPlus);

impl Dice {
    pub fn new(key: Key) -> Self {
        Self(Xoroshiro128PlusPlus::seed_from_u64(key.0))
    }

    /// A fresh key, uniform over all keys.
    pub fn key(&mut self) -> Key {
        Key(self.0.next_u64())
    }

    /// Draws a number uniformly from 0 up to 1.
    pub fn fraction(&mut self) -> f32 {
        self.key().fraction()
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.fraction()
    }

    /// Draws a whole number uniformly from 0 up to, but not including, `count`.
    pub fn below(&mut self, count: usize) -> usize {
        ((u128::from(self.0.next_u64()) * count as u128) >> 64) as usize
    }

    pub fn chance(&mut self, probability: f32) -> bool {
        self.fraction() < probability
    }

    /// Draws from the exponential distribution with mean 1.
    pub fn exponential(&mut self) -> f32 {
        -libm::logf(1.0 - self.fraction())
    }

    /// Draws from a bell-shaped distribution with mean 0 and deviation 1, never beyond 3 either
    /// way.
    pub fn bell(&mut self) -> f32 {
        (self.fraction() + self.fraction() + self.fraction() - 1.5) * 2.0
    }

    /// Picks one of `items`, which must not be empty.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }

    /// The index of one of `weights`, each as likely as it is heavy.
    pub fn weighted(&mut self, weights: impl Iterator<Item = f32> + Clone) -> usize {
        let mut left = self.fraction() * weights.clone().sum::<f32>();
        let mut chosen = 0;
        for (index, weight) in weights.enumerate().filter(|(_, weight)| *weight > 0.0) {
            chosen = index;
            left -= weight;
            if left < 0.0 {
                break;
            }
        }
        chosen
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn draws_are_the_same_on_every_platform() {
        let mut dice = Seed(7).dice(Key::of("someone"), Key::of("something"), 3);
        let drawn = (dice.key().0, dice.below(1000), dice.exponential(), dice.bell());
        assert_eq!(drawn, (6_353_384_556_419_610_827, 953, 0.419_517_28, -0.070_754_05));
    }

    #[test]
    fn weighted_follows_the_weights_and_skips_zeroes() {
        let mut dice = Dice::new(Key(1));
        let mut counts = [0; 3];
        for _ in 0..4000 {
            counts[dice.weighted([1.0, 0.0, 3.0].into_iter())] += 1;
        }
        assert_eq!(counts[1], 0);
        assert!((900..1100).contains(&counts[0]), "{counts:?}");
    }
}
