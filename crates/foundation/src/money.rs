//! Money, in whole cents.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Mul, Neg, Sub, SubAssign};

use kinstead_records::Persist;

/// A sum of money. It displays in whole dollars, as `$1,250`, unless it is less than one.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Persist, serde::Serialize,
)]
pub struct Cents(pub i64);

impl Cents {
    pub const ZERO: Self = Self(0);

    pub const fn dollars(dollars: i64) -> Self {
        Self(dollars * 100)
    }

    /// Rounds a sum in dollars to the nearest cent.
    pub fn about(dollars: f64) -> Self {
        Self((dollars * 100.0).round() as i64)
    }

    pub fn as_dollars(self) -> f64 {
        self.0 as f64 / 100.0
    }

    /// Returns this sum times `factor`, to the nearest cent.
    pub fn scaled(self, factor: f32) -> Self {
        Self((self.0 as f64 * f64::from(factor)).round() as i64)
    }

    /// Returns `part` in `whole` of this sum, rounded toward zero; nothing if the whole is nothing.
    pub fn share(self, part: i64, whole: i64) -> Self {
        let product = i128::from(self.0) * i128::from(part);
        Self(product.checked_div(i128::from(whole)).unwrap_or(0) as i64)
    }
}

impl fmt::Display for Cents {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if (1..100).contains(&self.0.abs()) {
            return f.pad(&format!("{}$0.{:02}", if self.0 < 0 { "-" } else { "" }, self.0.abs()));
        }
        let mut digits = (self.0 / 100).unsigned_abs().to_string();
        for at in (1..digits.len()).rev().skip(2).step_by(3) {
            digits.insert(at, ',');
        }
        f.pad(&format!("{}${digits}", if self.0 <= -100 { "-" } else { "" }))
    }
}

impl Add for Cents {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Cents {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

impl Neg for Cents {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Mul<i64> for Cents {
    type Output = Self;

    fn mul(self, times: i64) -> Self {
        Self(self.0 * times)
    }
}

impl AddAssign for Cents {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl SubAssign for Cents {
    fn sub_assign(&mut self, other: Self) {
        self.0 -= other.0;
    }
}

impl Sum for Cents {
    fn sum<Sums: Iterator<Item = Self>>(sums: Sums) -> Self {
        sums.fold(Self::ZERO, Add::add)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sums_display_in_grouped_dollars() {
        let shown = [0, -7, 99_999, 100_000, -123_456_789].map(|cents| Cents(cents).to_string());
        assert_eq!(shown, ["$0", "-$0.07", "$999", "$1,000", "-$1,234,567"]);
    }

    #[test]
    fn a_share_rounds_toward_zero_and_never_overflows() {
        assert_eq!([100, -100].map(|sum| Cents(sum).share(2, 3)), [Cents(66), Cents(-66)]);
        assert_eq!(Cents(i64::MAX).share(7, 7), Cents(i64::MAX));
        assert_eq!(Cents(100).share(1, 0), Cents::ZERO);
    }
}
