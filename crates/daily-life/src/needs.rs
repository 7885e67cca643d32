//! The six needs, and how hard each presses.

use kinstead_foundation::data::Number;
use kinstead_records::{self as records, Persist};
use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    Hunger,
    Energy,
    Hygiene,
    Bladder,
    Fun,
    Company,
}

impl Need {
    pub const ALL: [Self; 6] =
        [Self::Hunger, Self::Energy, Self::Hygiene, Self::Bladder, Self::Fun, Self::Company];

    pub fn label(self) -> &'static str {
        ["hunger", "energy", "hygiene", "bladder", "fun", "company"][self as usize]
    }
}

/// A number for each need. Two spare lanes let the processor work on them all at once.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Wants([f32; 8]);

impl Wants {
    /// A want can press no harder.
    pub const DESPERATE: f32 = 100.0;

    pub(crate) fn from_fn(of: impl Fn(Need) -> f32) -> Self {
        Self(std::array::from_fn(|lane| Need::ALL.get(lane).map_or(0.0, |need| of(*need))))
    }

    pub fn of(self, need: Need) -> f32 {
        self.0[need as usize]
    }

    /// The need with the highest number, if any is above nothing.
    pub(crate) fn greatest(self) -> Option<Need> {
        let positive = Need::ALL.into_iter().filter(|need| self.of(*need) > 0.0);
        positive.max_by(|a, b| self.of(*a).total_cmp(&self.of(*b)))
    }

    pub(crate) fn zip(self, other: Self, combine: impl Fn(f32, f32) -> f32) -> Self {
        Self(std::array::from_fn(|lane| combine(self.0[lane], other.0[lane])))
    }

    /// After so many minutes at these `rates`.
    pub(crate) fn after(self, rates: Self, minutes: f32) -> Self {
        self.zip(rates, |want, rate| least(most(want + rate * minutes, 0.0), Self::DESPERATE))
    }

    pub(crate) fn total(self) -> f32 {
        let [a, b, c, d]: [f32; 4] = std::array::from_fn(|lane| self.0[lane] + self.0[lane + 4]);
        (a + c) + (b + d)
    }
}

/// `f32::min` and `max` spend instructions on numbers that are not numbers, which no want is.
pub(crate) fn least(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

pub(crate) fn most(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

/// Something for each need, as data writes it.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ByNeed<T> {
    hunger: T,
    energy: T,
    hygiene: T,
    bladder: T,
    fun: T,
    company: T,
}

impl<T> ByNeed<T> {
    pub(crate) fn of(&self, need: Need) -> &T {
        [&self.hunger, &self.energy, &self.hygiene, &self.bladder, &self.fun, &self.company]
            [need as usize]
    }
}

/// Points off some of the wants.
pub(crate) type Eases = ByNeed<Option<Number<-200, 200>>>;

impl From<&Eases> for Wants {
    fn from(eases: &Eases) -> Self {
        Self::from_fn(|need| eases.of(need).map_or(0.0, |points| points.0))
    }
}

impl Persist<records::Needs> for Wants {
    fn to_record(&self) -> records::Needs {
        records::Needs {
            hunger: self.of(Need::Hunger),
            energy: self.of(Need::Energy),
            hygiene: self.of(Need::Hygiene),
            bladder: self.of(Need::Bladder),
            fun: self.of(Need::Fun),
            company: self.of(Need::Company),
        }
    }

    fn from_record(record: records::Needs) -> Self {
        Self::from_fn(|need| match need {
            Need::Hunger => record.hunger,
            Need::Energy => record.energy,
            Need::Hygiene => record.hygiene,
            Need::Bladder => record.bladder,
            Need::Fun => record.fun,
            Need::Company => record.company,
        })
    }
}
