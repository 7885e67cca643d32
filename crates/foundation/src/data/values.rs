//! Values in data that check or tidy themselves as they are read.

use std::ops::Range;

use serde::de::{DeserializeOwned, IntoDeserializer};
use serde::{Deserialize, Deserializer};

use crate::{Cents, Span};

/// For `deserialize_with`: reads one of an enum's words in any letter case.
pub fn any_case<'de, D: Deserializer<'de>, T: DeserializeOwned>(
    deserializer: D,
) -> Result<T, D::Error> {
    T::deserialize(String::deserialize(deserializer)?.trim().to_lowercase().into_deserializer())
}

/// [`any_case`], for a field that may be left out.
pub fn some_any_case<'de, D: Deserializer<'de>, T: DeserializeOwned>(
    deserializer: D,
) -> Result<Option<T>, D::Error> {
    any_case(deserializer).map(Some)
}

/// [`any_case`], for an item of a list or a key of a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(transparent, bound = "T: DeserializeOwned")]
pub struct AnyCase<T>(#[serde(deserialize_with = "any_case")] pub T);

/// A number from `LOW` to `HIGH`.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "f32")]
pub struct Number<const LOW: i32, const HIGH: i32>(pub f32);

/// A number from 0 to 1.
pub type Share = Number<0, 1>;

impl<const LOW: i32, const HIGH: i32> TryFrom<f32> for Number<LOW, HIGH> {
    type Error = String;

    fn try_from(value: f32) -> Result<Self, String> {
        let allowed = (LOW as f32..=HIGH as f32).contains(&value);
        allowed.then_some(Self(value)).ok_or_else(|| format!("{value} is not from {LOW} to {HIGH}"))
    }
}

/// A whole number from `LOW` to `HIGH`.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "usize")]
pub struct Count<const LOW: usize, const HIGH: usize>(pub usize);

impl<const LOW: usize, const HIGH: usize> TryFrom<usize> for Count<LOW, HIGH> {
    type Error = String;

    fn try_from(value: usize) -> Result<Self, String> {
        let allowed = (LOW..=HIGH).contains(&value);
        allowed.then_some(Self(value)).ok_or_else(|| format!("{value} is not from {LOW} to {HIGH}"))
    }
}

/// A length of time, written as a whole number of minutes from `LOW` to `HIGH`.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(from = "Count<LOW, HIGH>")]
pub struct Minutes<const LOW: usize, const HIGH: usize>(pub Span);

impl<const LOW: usize, const HIGH: usize> From<Count<LOW, HIGH>> for Minutes<LOW, HIGH> {
    fn from(minutes: Count<LOW, HIGH>) -> Self {
        Self(Span(minutes.0 as i64))
    }
}

/// Ages in years, written as `[from, until]`. The second is not included.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct AgeRange([u8; 2]);

impl AgeRange {
    pub fn years(self) -> Range<i64> {
        let [from, until] = self.0.map(i64::from);
        from..until.max(from)
    }
}

/// A sum written in dollars, from nothing to a hundred million.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(try_from = "f64")]
pub struct Dollars(pub Cents);

impl TryFrom<f64> for Dollars {
    type Error = String;

    fn try_from(dollars: f64) -> Result<Self, String> {
        if !(0.0..=1e8).contains(&dollars) {
            return Err(format!("{dollars} is not a sum from 0 to 100,000,000 dollars"));
        }
        Ok(Self(Cents::about(dollars)))
    }
}
