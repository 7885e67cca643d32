//! The six needs, and how hard each presses.

use std::ops::Mul;

use glam::{Vec4, Vec4Swizzles};
use kinstead_foundation::data::Number;
use kinstead_records::{self as records, Persist};
use serde::Deserialize;
use strum::{EnumCount, IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Need {
    Hunger,
    Energy,
    Hygiene,
    Bladder,
    Fun,
    Company,
}

impl Need {
    pub const ALL: [Self; Self::COUNT] =
        *Self::VARIANTS.as_array().expect("the count is of the variants");

    pub(crate) fn is_of_the_body(self) -> bool {
        !matches!(self, Self::Fun | Self::Company)
    }

    pub fn label(self) -> &'static str {
        self.into()
    }
}

/// A number for each need, in two of the processor's vectors. The last two lanes are always nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Wants([Vec4; 2]);

impl Wants {
    /// A want can press no harder.
    pub const DESPERATE: f32 = 100.0;

    #[inline(always)]
    pub(crate) fn from_fn(of: impl Fn(Need) -> f32) -> Self {
        let [hunger, energy, hygiene, bladder, fun, company] = Need::ALL.map(of);
        Self([Vec4::new(hunger, energy, hygiene, bladder), Vec4::new(fun, company, 0.0, 0.0)])
    }

    #[inline(always)]
    pub fn of(self, need: Need) -> f32 {
        self.0[need as usize / 4][need as usize % 4]
    }

    /// The need with the highest number, if any is above nothing.
    pub(crate) fn greatest(self) -> Option<Need> {
        let positive = Need::ALL.into_iter().filter(|need| self.of(*need) > 0.0);
        positive.max_by(|a, b| self.of(*a).total_cmp(&self.of(*b)))
    }

    pub(crate) fn min(self, other: Self) -> Self {
        self.zip(other, Vec4::min)
    }

    /// How far each is above a mark.
    pub(crate) fn above(self, mark: f32) -> Self {
        self.zip(self, |wants, _| (wants - mark).max(Vec4::ZERO))
    }

    /// Returns the wants after `minutes` at these `rates`.
    pub(crate) fn after(self, rates: Self, minutes: f32) -> Self {
        self.zip(rates, |wants, rates| {
            (wants + rates * minutes).max(Vec4::ZERO).min(Vec4::splat(Self::DESPERATE))
        })
    }

    /// A bit for each need whose want has reached its mark.
    pub(crate) fn at_least(self, marks: Self) -> usize {
        let [low, high] = [0, 1].map(|half| self.0[half].cmpge(marks.0[half]).bitmask());
        (low | high << 4) as usize % (1 << Need::COUNT)
    }

    /// Four numbers that add up to the total of all six.
    pub(crate) fn folded(self) -> Vec4 {
        self.0[0] + self.0[1]
    }

    fn zip(self, other: Self, combine: impl Fn(Vec4, Vec4) -> Vec4) -> Self {
        Self([combine(self.0[0], other.0[0]), combine(self.0[1], other.0[1])])
    }
}

impl Mul for Wants {
    type Output = Self;
    fn mul(self, other: Self) -> Self {
        self.zip(other, Vec4::mul)
    }
}

/// Adds up four lanes in one order on every processor, which glam's own sum does not promise.
#[inline(always)]
pub(crate) fn total(lanes: Vec4) -> f32 {
    let pairs = lanes + lanes.zwzw();
    (pairs + pairs.yyyy()).x
}

/// Returns the smaller number. `f32::min` spends instructions on NaN, which no want is.
pub(crate) fn least(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

pub(crate) fn most(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

/// Returns a number or nothing. It is looked up, since a choice between two floats compiles to a branch.
#[inline(always)]
pub(crate) fn only_if(is_so: bool, number: f32) -> f32 {
    [0.0, number][usize::from(is_so)]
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
        match need {
            Need::Hunger => &self.hunger,
            Need::Energy => &self.energy,
            Need::Hygiene => &self.hygiene,
            Need::Bladder => &self.bladder,
            Need::Fun => &self.fun,
            Need::Company => &self.company,
        }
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
