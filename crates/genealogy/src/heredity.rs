//! What children take after their parents in.

use kinstead_foundation::{Dice, Key, PersonId, Seed};
use kinstead_records::Persist;

use crate::People;

/// Appearance, each feature from 0 to 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist)]
pub struct Looks {
    /// The shade of the skin, from pale to dark. `hair` and `eyes` run the same way.
    pub skin: u8,
    pub hair: u8,
    pub eyes: u8,
    pub curl: u8,
    pub height: u8,
}

/// Personality, each trait from 0 to 100 with 50 as usual. Events read these as factors.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist)]
pub struct Traits {
    pub sociability: u8,
    pub ambition: u8,
    pub temper: u8,
    pub daring: u8,
}

/// The standard deviation of a trait about what is inherited.
const TRAIT_SPREAD: f32 = 19.0;

impl Looks {
    pub fn of_founder(dice: &mut Dice) -> Self {
        let skin = 100.0 * dice.fraction() * dice.between(0.5, 1.0);
        let mut at_least_as_dark = || scale(skin + dice.between(0.0, 75.0));
        Self {
            skin: scale(skin),
            hair: at_least_as_dark(),
            eyes: at_least_as_dark(),
            curl: scale(skin * 0.6 + dice.between(0.0, 50.0)),
            height: scale(50.0 + 18.0 * dice.bell()),
        }
    }

    /// Each feature lies about between the parents', often close to one, so that variety lasts.
    pub(crate) fn inherited(mother: Self, father: Self, dice: &mut Dice) -> Self {
        let mut blend = |feature: fn(Self) -> u8| {
            let hers = f32::from(feature(mother));
            let his = f32::from(feature(father));
            scale(hers + (his - hers) * dice.between(-0.15, 1.15) + 6.0 * dice.bell())
        };
        Self {
            skin: blend(|looks| looks.skin),
            hair: blend(|looks| looks.hair),
            eyes: blend(|looks| looks.eyes),
            curl: blend(|looks| looks.curl),
            height: blend(|looks| looks.height),
        }
    }
}

impl Traits {
    /// It is 100, less the mean difference between the two.
    pub fn likeness(self, other: Self) -> f32 {
        let [a, b] = [self, other].map(|it| [it.sociability, it.ambition, it.temper, it.daring]);
        100.0 - a.into_iter().zip(b).map(|(a, b)| f32::from(a.abs_diff(b))).sum::<f32>() / 4.0
    }

    const USUAL: Self = Self { sociability: 50, ambition: 50, temper: 50, daring: 50 };

    pub fn of_founder(dice: &mut Dice) -> Self {
        Self::inherited(Self::USUAL, Self::USUAL, 0.0, dice)
    }

    /// Returns daring plus temper, from 0 to 200.
    pub fn recklessness(self) -> u16 {
        u16::from(self.daring) + u16::from(self.temper)
    }

    /// A child keeps, on average, the share `heritability` of the parents' departure from the
    /// usual.
    pub(crate) fn inherited(
        mother: Self,
        father: Self,
        heritability: f32,
        dice: &mut Dice,
    ) -> Self {
        let mut blend = |of: fn(Self) -> u8| {
            let parents = f32::midpoint(of(mother).into(), of(father).into());
            scale(50.0 + (parents - 50.0) * heritability + TRAIT_SPREAD * dice.bell())
        };
        Self {
            sociability: blend(|traits| traits.sociability),
            ambition: blend(|traits| traits.ambition),
            temper: blend(|traits| traits.temper),
            daring: blend(|traits| traits.daring),
        }
    }
}

impl People {
    /// How readily someone learns, from 0 to 100 with 50 as usual. Each life brings a gift of its own,
    /// and has some of those of its parents and grandparents.
    pub fn aptitude(&self, person: PersonId, seed: Seed) -> f32 {
        /// These give a child's aptitude a correlation of about 0.4 with each parent's.
        const SHARES: [f32; 3] = [0.82, 0.36, 0.13];
        let gift = |it: PersonId| seed.dice(self[it].key, const { Key::of("aptitude") }, 0).bell();
        let parents = || self[person].parents();
        let grandparents = parents().flat_map(|it| self[it].parents());
        let gifts = [gift(person), parents().map(gift).sum(), grandparents.map(gift).sum()];
        let departure: f32 = SHARES.into_iter().zip(gifts).map(|(share, it)| share * it).sum();
        scale(50.0 + TRAIT_SPREAD * departure).into()
    }
}

fn scale(value: f32) -> u8 {
    value.round().clamp(0.0, 100.0) as u8
}

#[cfg(test)]
mod tests {
    use kinstead_foundation::Key;

    use super::*;

    #[test]
    fn children_of_hot_tempered_parents_are_hotter_than_usual_but_less_so() {
        let parent = Traits { temper: 90, ..Traits::USUAL };
        let mut dice = Dice::new(Key(1));
        let tempers = (0..1000).map(|_| Traits::inherited(parent, parent, 0.5, &mut dice).temper);
        let mean = tempers.map(u32::from).sum::<u32>() / 1000;
        assert!((65..75).contains(&mean), "{mean}");
    }
}
