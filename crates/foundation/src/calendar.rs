//! Game time: 24-hour days, 30-day months and 360-day years, with the week running across them.

use std::fmt;
use std::ops::{Add, Mul, Sub};
use std::str::FromStr;

use kinstead_records::Persist;

/// A moment, in minutes from the midnight that opens the first day of play: Monday 1 May 2000.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Persist,
    serde::Serialize,
    serde::Deserialize,
)]
pub struct Minute(pub i64);

/// A length of time in minutes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Persist)]
pub struct Span(pub i64);

/// A day as a calendar shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Date {
    pub year: i32,
    /// The month, from 0 for January.
    pub month: u8,
    /// The day of the month, from 1.
    pub day: u8,
}

const FIRST_YEAR: i64 = 2000;
const FIRST_MONTH: i64 = 4;
const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];
const WEEKDAYS: [&str; 7] =
    ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

impl Minute {
    /// Later than any minute that is lived, and [`DAWN_OF_TIME`](Self::DAWN_OF_TIME) is earlier, with
    /// room to add to either.
    pub const NEVER: Self = Self(i64::MAX / 2);
    pub const DAWN_OF_TIME: Self = Self(i64::MIN / 2);

    /// How many whole `period`s have passed since play opened; negative before it.
    #[inline]
    pub fn count(self, period: Span) -> i64 {
        self.0.div_euclid(period.0)
    }

    /// How far into the current `period` this is.
    #[inline]
    pub fn within(self, period: Span) -> Span {
        Span(self.0.rem_euclid(period.0))
    }

    /// The minutes since midnight.
    #[inline]
    pub fn time_of_day(self) -> u16 {
        // Counted from a midnight before all time, it takes no correction for the sign.
        const LONG_AGO: i64 = Span::DAY.0 << 52;
        (self.0.wrapping_add(LONG_AGO).cast_unsigned() % Span::DAY.0 as u64) as u16
    }

    /// Whether a `period` begins on this very minute.
    #[inline]
    pub fn opens(self, period: Span) -> bool {
        self.within(period) == Span::ZERO
    }

    /// The start of the `period` after the current one.
    #[inline]
    pub fn next(self, period: Span) -> Self {
        self - self.within(period) + period
    }

    /// Returns the day of the week, from 0 for Monday.
    #[inline]
    pub fn weekday(self) -> u8 {
        self.count(Span::DAY).rem_euclid(7) as u8
    }

    pub fn weekday_name(self) -> &'static str {
        WEEKDAYS[usize::from(self.weekday())]
    }

    /// The time of day, as `07:05`.
    pub fn clock(self) -> String {
        let minutes = self.within(Span::DAY).0;
        format!("{:02}:{:02}", minutes / 60, minutes % 60)
    }

    pub fn date(self) -> Date {
        let months = self.count(Span::MONTH) + FIRST_MONTH;
        Date {
            year: (FIRST_YEAR + months.div_euclid(12)) as i32,
            month: months.rem_euclid(12) as u8,
            day: (self.count(Span::DAY).rem_euclid(30) + 1) as u8,
        }
    }

    /// The calendar year with its fraction: 2000.5 is 1 July 2000.
    pub fn year_with_fraction(self) -> f64 {
        FIRST_YEAR as f64 + (self.0 + FIRST_MONTH * Span::MONTH.0) as f64 / Span::YEAR.0 as f64
    }
}

impl Date {
    pub fn month_name(self) -> &'static str {
        MONTHS[usize::from(self.month)]
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{} {} {}", self.day, &self.month_name()[..3], self.year))
    }
}

impl Span {
    pub const ZERO: Self = Self(0);
    pub const MINUTE: Self = Self(1);
    pub const HOUR: Self = Self(60);
    pub const DAY: Self = Self(24 * 60);
    pub const MONTH: Self = Self(30 * Self::DAY.0);
    pub const YEAR: Self = Self(12 * Self::MONTH.0);
    /// The longest span that can be typed.
    pub const LONGEST: Self = Self(1000 * Self::YEAR.0);

    pub fn years(self) -> f32 {
        self.0 as f32 / Self::YEAR.0 as f32
    }

    pub fn whole_years(self) -> i32 {
        self.0.div_euclid(Self::YEAR.0) as i32
    }
}

/// Why some text is not a [`Span`].
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum SpanError {
    #[error(
        "`{0}` is not a span of time; write a whole number and a unit: 90min, 5h, 3d, 6mo, 10y"
    )]
    Unreadable(String),
    #[error("`{0}` is longer than the limit of 1000y")]
    TooLong(String),
}

impl FromStr for Span {
    type Err = SpanError;

    fn from_str(text: &str) -> Result<Self, SpanError> {
        let text = text.trim();
        let unit = text.trim_start_matches(|c: char| c.is_ascii_digit());
        let digits = &text[..text.len() - unit.len()];
        let unit = match unit.trim().to_lowercase().as_str() {
            _ if digits.is_empty() => return Err(SpanError::Unreadable(text.into())),
            "min" => Self::MINUTE,
            "h" => Self::HOUR,
            "d" => Self::DAY,
            "mo" => Self::MONTH,
            "y" => Self::YEAR,
            _ => return Err(SpanError::Unreadable(text.into())),
        };
        let minutes = digits.parse::<i64>().ok().and_then(|count| count.checked_mul(unit.0));
        let span = minutes.map(Self).filter(|span| *span <= Self::LONGEST);
        span.ok_or_else(|| SpanError::TooLong(text.into()))
    }
}

impl Add<Span> for Minute {
    type Output = Self;

    #[inline]
    fn add(self, span: Span) -> Self {
        Self(self.0 + span.0)
    }
}

impl Sub<Span> for Minute {
    type Output = Self;

    #[inline]
    fn sub(self, span: Span) -> Self {
        Self(self.0 - span.0)
    }
}

impl Sub for Minute {
    type Output = Span;

    #[inline]
    fn sub(self, earlier: Self) -> Span {
        Span(self.0 - earlier.0)
    }
}

impl Mul<i64> for Span {
    type Output = Self;

    #[inline]
    fn mul(self, times: i64) -> Self {
        Self(self.0 * times)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dates_run_both_ways_from_the_first_day() {
        let day = |minute: Minute| format!("{} {}", minute.weekday_name(), minute.date());
        assert_eq!(day(Minute(0)), "Monday 1 May 2000");
        assert_eq!(day(Minute(-1)), "Sunday 30 Apr 2000");
        assert_eq!(day(Minute(0) + Span::MONTH * 8), "Wednesday 1 Jan 2001");
    }

    #[test]
    fn spans_are_read_as_people_type_them() {
        assert_eq!("90min".parse(), Ok(Span(90)));
        assert_eq!(" 6 MO ".parse(), Ok(Span::MONTH * 6));
        for bad in ["", "y", "5", "5m", "-1d", "1.5y"] {
            assert!(matches!(bad.parse::<Span>(), Err(SpanError::Unreadable(_))), "{bad}");
        }
        assert!(matches!("99999999999999999999y".parse::<Span>(), Err(SpanError::TooLong(_))));
    }
}
