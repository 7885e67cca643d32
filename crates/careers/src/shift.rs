//! The hours that a position is worked.

use std::fmt;

use kinstead_foundation::data::{Number, any_case};
use kinstead_foundation::{Minute, Span};
use serde::Deserialize;

/// The same hours on five days running.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WorkShift {
    from: Number<0, 24>,
    /// The hour at which it ends, which is below `from` for a shift that runs past midnight.
    to: Number<0, 24>,
    #[serde(default, deserialize_with = "any_case")]
    first_day: Weekday,
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Weekday {
    #[default]
    Monday,
    Tuesday,
    Wednesday,
    Thursday,
    Friday,
    Saturday,
    Sunday,
}

impl WorkShift {
    pub(crate) const LONGEST: Span = Span(12 * 60);

    /// When it begins and ends, counted from the midnight before it begins.
    pub fn hours(self) -> [Span; 2] {
        let to = if self.to.0 < self.from.0 { self.to.0 + 24.0 } else { self.to.0 };
        [self.from.0, to].map(|hour| Span((hour * 60.0) as i64))
    }

    /// Whether it begins on a weekday, for someone who works a share of the full week.
    pub fn is_worked_on(self, weekday: u8, share: f32) -> bool {
        f32::from((weekday + 7 - self.first_day as u8) % 7) < (5.0 * share).round().max(1.0)
    }

    /// Whether it begins on a weekday, counted from 0 for Monday.
    pub fn falls_on(self, weekday: u8) -> bool {
        self.is_worked_on(weekday, 1.0)
    }

    pub(crate) fn length(self) -> Span {
        let [from, to] = self.hours();
        Span(to.0 - from.0)
    }
}

/// A shift displays as "Mon–Fri, 08:00–16:30".
impl fmt::Display for WorkShift {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, last] =
            [0, 4].map(|on| (Minute(0) + Span::DAY * (self.first_day as i64 + on)).weekday_name());
        let [from, to] = self.hours().map(|time| (Minute(0) + time).clock());
        write!(f, "{first:.3}–{last:.3}, {from}–{to}")
    }
}
