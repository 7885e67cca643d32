//! Where someone has to be each week, and the hours that they keep because of it.

use kinstead_foundation::{Key, Minute, Span};
use kinstead_records::Persist;

use crate::{Place, Repertoire};

const DAY: i16 = Span::DAY.0 as i16;
/// People are up this long before they leave, and stay up this long after they are back.
const TIME_AT_HOME: i16 = 55;
/// A duty with less of it left than this is not worth setting out for.
const WORTH_GOING: Span = Span(45);
/// A small child is dropped off this long before the last grown-up leaves, and fetched as long
/// after the first is back.
const HANDOVER: i16 = 10;
/// With nowhere to be, each person rises at their own time in the so many minutes from 06:20.
const FIRST_RISING: i16 = 6 * 60 + 20;
const RISINGS: i16 = 100;
/// Each sleeps up to so many minutes more or less than is usual at their age.
const SLEEP_SPREAD: i16 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist)]
pub struct Duty {
    pub kind: DutyKind,
    /// None while they cannot go: laid up, cut off or without a seat.
    pub place: Option<Place>,
    pub week: Week,
    /// Minutes from home.
    pub way: i16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist)]
pub enum DutyKind {
    Shift,
    School,
    College,
    /// A small child's, while every grown-up of the house is out.
    Nursery,
}

/// From Monday, the minutes after midnight at which a duty begins and ends. It may end the next
/// day.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Persist)]
pub struct Week([Option<[i16; 2]>; 7]);

/// The next time that a duty falls, or the present one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist)]
pub(crate) struct Due {
    pub(crate) sets_out: Minute,
    pub(crate) from: Minute,
    pub(crate) until: Minute,
    /// Minutes spent at it so far.
    pub(crate) served: i16,
}

/// When someone goes to bed, in minutes after midnight, and for how many.
#[derive(Clone, Copy, Debug, Persist)]
pub(crate) struct Night {
    bedtime: i16,
    length: i16,
}

impl Week {
    /// The same `hours` on each weekday that it `falls_on`, counted from 0 for Monday.
    pub fn new(hours: [Span; 2], falls_on: impl Fn(u8) -> bool) -> Self {
        Self(std::array::from_fn(|day| falls_on(day as u8).then_some(hours.map(|it| it.0 as i16))))
    }

    pub(crate) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// When a small child must be minded, given the duty of each grown-up in the house.
    pub(crate) fn unattended(duties: impl IntoIterator<Item = Option<Duty>>) -> Self {
        let mut week = Self([Some([0, 2 * DAY]); 7]);
        for duty in duties {
            let Some(duty) = duty.filter(|it| it.place.is_some()) else { return Self::default() };
            let margin = duty.way + HANDOVER;
            for (alone, hours) in week.0.iter_mut().zip(duty.week.0) {
                let both = alone
                    .zip(hours)
                    .map(|([a, b], [from, to])| [a.max(from - margin), b.min(to + margin)]);
                *alone = both.filter(|[from, to]| from < to);
            }
        }
        week
    }
}

impl Repertoire {
    /// The week of a school or a college.
    pub fn timetable(&self, kind: DutyKind) -> Week {
        let hours = if kind == DutyKind::School {
            self.rules.hours.school
        } else {
            self.rules.hours.college
        };
        Week::new(hours.map(|hour| Span((hour.0 * 60.0) as i64)), |weekday| weekday < 5)
    }
}

impl Duty {
    /// The first time that it is still worth going to, counting a night shift that began yesterday.
    pub(crate) fn next(&self, key: Key, now: Minute) -> Option<Due> {
        let today = now - now.within(Span::DAY);
        (-1..=7).map(|days| today + Span::DAY * days).find_map(|midnight| {
            let [from, until] =
                self.week.0[usize::from(midnight.weekday())]?.map(|it| midnight + Span(it.into()));
            let (way, early) = (Span(self.way.into()), Span(earliness(key).into()));
            let due =
                Due { sets_out: from - way - early, from: from.max(now + way), until, served: 0 };
            (until - due.from >= WORTH_GOING).then_some(due)
        })
    }
}

/// The minutes that someone leaves to spare. Some people like to be early, and are every day.
fn earliness(key: Key) -> i16 {
    2 + (key.0 % 28) as i16
}

impl Night {
    /// A habit: early enough for a duty that starts early, and late enough for one that ends late.
    pub(crate) fn of(key: Key, hours_of_sleep: f32, duty: Option<&Duty>) -> Self {
        let length = (hours_of_sleep.clamp(2.0, 16.0) * 60.0) as i16
            + (key.0 >> 8) as u8 as i16 % (2 * SLEEP_SPREAD)
            - SLEEP_SPREAD;
        let mut rises = FIRST_RISING + (key.0 >> 16) as u8 as i16 % RISINGS;
        if let Some(duty) = duty
            && let Some([from, to]) = duty.week.0.into_iter().flatten().next()
        {
            rises = rises.min(from - duty.way - earliness(key) - TIME_AT_HOME);
            if duty.kind != DutyKind::Nursery {
                rises = rises.max(to + duty.way + TIME_AT_HOME + length - DAY);
            }
        }
        Self { bedtime: (rises - length).rem_euclid(DAY), length }
    }

    /// How much of the night is left, and how long it is until the next begins.
    pub(crate) fn at(self, minute_of_day: i16) -> [Span; 2] {
        let since =
            minute_of_day - self.bedtime + if minute_of_day < self.bedtime { DAY } else { 0 };
        [(self.length - since).max(0), DAY - since].map(|minutes| Span(minutes.into()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shift(from: i64, to: i64, days: std::ops::Range<u8>) -> Duty {
        let week = Week::new([from, to].map(|hour| Span::HOUR * hour), |day| days.contains(&day));
        Duty { kind: DutyKind::Shift, place: Some(Place::Away), week, way: 20 }
    }

    #[test]
    fn nobodys_night_runs_into_their_shift() {
        for (key, from) in (0..50).flat_map(|key| (0..24).map(move |from| (Key(1).with(key), from)))
        {
            let night = Night::of(key, 8.2, Some(&shift(from, from + 9, 0..5)));
            let mut at_work =
                (from * 60 - 20..(from + 9) * 60 + 20).map(|it| it.rem_euclid(1440) as i16);
            assert!(at_work.all(|minute| night.at(minute)[0] == Span::ZERO), "{from} {night:?}");
        }
    }

    #[test]
    fn a_small_child_is_minded_only_while_every_grown_up_is_out() {
        let week = Week::unattended([Some(shift(8, 16, 0..5)), Some(shift(12, 20, 3..7))]);
        let both = Some([12 * 60 - 30, 16 * 60 + 30]);
        assert_eq!(week.0, [None, None, None, both, both, None, None]);
        assert_eq!(Week::unattended([Some(shift(8, 16, 0..5)), None]), Week::default());
    }

    #[test]
    fn a_night_shift_is_still_due_after_midnight_until_it_is_not_worth_going() {
        let at = |hour| Minute(0) + Span::HOUR * hour;
        let ends = |now| shift(22, 30, 0..1).next(Key(0), now).map(|due| due.until);
        assert_eq!(ends(at(25)), Some(at(30)));
        assert_eq!(ends(at(29)), Some(at(30) + Span::DAY * 7));
    }
}
