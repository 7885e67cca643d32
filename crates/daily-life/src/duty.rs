//! Where someone has to be each week, and the hours that they keep because of it.

use kinstead_foundation::{Key, Minute, Span};
use kinstead_records::{self as records, Persist};

use crate::rules::HabitRules;
use crate::{DailyContent, Location};

const DAY: i16 = Span::DAY.0 as i16;
/// People are up this long before they leave, and stay up this long after they are back.
const TIME_AT_HOME: i16 = 55;
/// A duty with less of it left than this is not worth setting out for.
const WORTH_GOING: Span = Span(45);
/// A small child is dropped off this long before the last grown-up leaves, and fetched as long
/// after the first is back.
const HANDOVER: i16 = 10;
/// The earliest that someone with no duty gets up, in minutes after midnight.
const FIRST_RISING: i16 = 6 * 60 + 20;
/// Each such person has their own time to get up, within this many minutes of the earliest.
const RISING_SPREAD: i16 = 100;
/// Each person sleeps up to this many minutes more or less than is usual at their age.
const SLEEP_SPREAD: i16 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist)]
pub struct Duty {
    pub kind: DutyKind,
    /// Where the duty is done. It is `None` while the person is laid up, cut off or without a seat.
    #[persist(as = place)]
    pub location: Option<Location>,
    pub week: WeeklyHours,
    /// The journey from home, in minutes.
    #[persist(as = way)]
    pub minutes_from_home: i16,
    /// Whether it is a shift at work that a business cannot open without.
    pub serves: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist)]
pub enum DutyKind {
    Shift,
    School,
    College,
    /// A small child's, while every grown-up of the house is out.
    Nursery,
    /// With a doctor.
    Appointment,
    /// In the county jail, day and night.
    Custody,
}

/// A duty's hours on each day from Monday, as the minutes after midnight at which it begins and
/// ends. It may end the next day.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Persist)]
#[persist(as = Week)]
pub struct WeeklyHours([Option<[i16; 2]>; 7]);

/// The next time that a duty falls, or the present one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist)]
#[persist(as = Due)]
pub(crate) struct DutyPeriod {
    pub(crate) sets_out: Minute,
    pub(crate) from: Minute,
    pub(crate) until: Minute,
    /// The minutes that the person has spent at the duty so far.
    pub(crate) served: i16,
}

/// When someone goes to bed, in minutes after midnight, and for how many.
#[derive(Clone, Copy, Debug, Persist)]
#[persist(as = Night)]
pub(crate) struct SleepHabit {
    bedtime: i16,
    length: i16,
}

impl WeeklyHours {
    /// The same `hours` on each weekday that it `falls_on`, counted from 0 for Monday.
    pub fn new(hours: [Span; 2], falls_on: impl Fn(u8) -> bool) -> Self {
        Self(std::array::from_fn(|day| falls_on(day as u8).then_some(hours.map(|it| it.0 as i16))))
    }

    /// The days that it falls on, counted from 0 for Monday, each with its hours.
    pub(crate) fn days(self) -> impl Iterator<Item = (usize, [i16; 2])> {
        self.0.into_iter().enumerate().filter_map(|(day, hours)| Some((day, hours?)))
    }

    pub(crate) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// When a small child must be minded, given the duty of each grown-up in the house.
    pub(crate) fn unattended(duties: impl IntoIterator<Item = Option<Duty>>) -> Self {
        let mut week = Self([Some([0, 2 * DAY]); 7]);
        for duty in duties {
            let Some(duty) = duty.filter(|it| it.location.is_some()) else {
                return Self::default();
            };
            let margin = duty.minutes_from_home + HANDOVER;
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

impl DailyContent {
    /// The week of a school or a college.
    pub fn timetable(&self, kind: DutyKind) -> WeeklyHours {
        let hours = if kind == DutyKind::School {
            self.rules.hours.school
        } else {
            self.rules.hours.college
        };
        WeeklyHours::new(hours.map(|hour| Span((hour.0 * 60.0) as i64)), |weekday| weekday < 5)
    }
}

impl Duty {
    /// Whether it is what leaves small children `unattended` on some day.
    pub(crate) fn is_last_to_leave(&self, unattended: WeeklyHours) -> bool {
        let margin = self.minutes_from_home + HANDOVER;
        let leaves = |day: usize| self.week.0[day].map(|[from, _]| (from - margin).max(0));
        unattended.days().any(|(day, [from, _])| leaves(day) == Some(from))
    }

    /// Whether it, or the way to or from it, falls within a span of time.
    pub(crate) fn clashes_with(&self, [begins, ends]: [Minute; 2]) -> bool {
        let today = begins - begins.within(Span::DAY);
        let margin = Span((self.minutes_from_home + TIME_AT_HOME).into());
        (-1..=1).map(|days| today + Span::DAY * days).any(|midnight| {
            self.week.0[usize::from(midnight.weekday())].is_some_and(|hours| {
                let [from, until] = hours.map(|it| midnight + Span(it.into()));
                self.kind != DutyKind::Nursery && from - margin < ends && begins < until + margin
            })
        })
    }

    /// The first time that it is still worth going to, counting a night shift that began yesterday. A
    /// small child goes nowhere by the clock, but is taken.
    fn next(&self, key: Key, now: Minute) -> Option<DutyPeriod> {
        if self.kind == DutyKind::Nursery {
            return None;
        }
        let today = now - now.within(Span::DAY);
        (-1..=7).map(|days| today + Span::DAY * days).find_map(|midnight| {
            let [from, until] =
                self.week.0[usize::from(midnight.weekday())]?.map(|it| midnight + Span(it.into()));
            let way = Span(self.minutes_from_home.into());
            let early = Span(earliness(key).into());
            let due = DutyPeriod {
                sets_out: from - way - early,
                from: from.max(now + way),
                until,
                served: 0,
            };
            (until - due.from >= WORTH_GOING).then_some(due)
        })
    }
}

impl DutyPeriod {
    /// That of someone with no duty. It spares every turn a question that cannot be predicted.
    pub(crate) const NEVER: Self =
        Self { sets_out: Minute::NEVER, from: Minute::NEVER, until: Minute::NEVER, served: 0 };

    pub(crate) fn next(duty: Option<Duty>, key: Key, now: Minute) -> Self {
        duty.and_then(|it| it.next(key, now)).unwrap_or(Self::NEVER)
    }

    /// When its break begins and ends, if it is long enough to have one.
    pub(crate) fn pause(self, habits: &HabitRules) -> Option<[Minute; 2]> {
        let length = self.until - self.from;
        let pause = self.from + Span(length.0 / 2);
        (length >= habits.shortest_duty_with_a_break.0)
            .then_some([pause, pause + habits.minutes_of_break.0])
    }
}

impl Persist<Option<records::Due>> for DutyPeriod {
    fn to_record(&self) -> Option<records::Due> {
        (*self != Self::NEVER).then(|| self.to_record())
    }

    fn from_record(record: Option<records::Due>) -> Self {
        record.map_or(Self::NEVER, Self::from_record)
    }
}

/// The minutes that someone leaves to spare. Some people like to be early, and are every day.
fn earliness(key: Key) -> i16 {
    2 + (key.0 % 28) as i16
}

impl SleepHabit {
    /// A habit: early enough for a duty that starts early, and late enough for one that ends late.
    pub(crate) fn of(key: Key, hours_of_sleep: f32, duty: Option<&Duty>) -> Self {
        let length = (hours_of_sleep.clamp(2.0, 16.0) * 60.0) as i16
            + (key.0 >> 8) as u8 as i16 % (2 * SLEEP_SPREAD)
            - SLEEP_SPREAD;
        let mut rises = FIRST_RISING + (key.0 >> 16) as u8 as i16 % RISING_SPREAD;
        if let Some(duty) = duty
            && !matches!(duty.kind, DutyKind::Appointment | DutyKind::Custody)
            && let Some([from, to]) = duty.week.0.into_iter().flatten().next()
        {
            rises = rises.min(from - duty.minutes_from_home - earliness(key) - TIME_AT_HOME);
            if duty.kind != DutyKind::Nursery {
                rises = rises.max(to + duty.minutes_from_home + TIME_AT_HOME + length - DAY);
            }
        }
        Self { bedtime: (rises - length).rem_euclid(DAY), length }
    }

    /// How much of the night is left, and how long it is until the next begins.
    pub(crate) fn at(self, now: Minute) -> [Span; 2] {
        let minute_of_day = now.time_of_day() as i16;
        let since =
            minute_of_day - self.bedtime + if minute_of_day < self.bedtime { DAY } else { 0 };
        [(self.length - since).max(0), DAY - since].map(|minutes| Span(minutes.into()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shift(from: i64, to: i64, days: std::ops::Range<u8>) -> Duty {
        let week =
            WeeklyHours::new([from, to].map(|hour| Span::HOUR * hour), |day| days.contains(&day));
        let location = Some(Location::Away);
        Duty { kind: DutyKind::Shift, location, week, minutes_from_home: 20, serves: false }
    }

    #[test]
    fn nobodys_night_runs_into_their_shift() {
        for (key, from) in (0..50).flat_map(|key| (0..24).map(move |from| (Key(1).with(key), from)))
        {
            let night = SleepHabit::of(key, 8.2, Some(&shift(from, from + 9, 0..5)));
            let mut at_work = (from * 60 - 20..(from + 9) * 60 + 20).map(Minute);
            assert!(at_work.all(|minute| night.at(minute)[0] == Span::ZERO), "{from} {night:?}");
        }
    }

    #[test]
    fn a_small_child_is_minded_only_while_every_grown_up_is_out() {
        let week = WeeklyHours::unattended([Some(shift(8, 16, 0..5)), Some(shift(12, 20, 3..7))]);
        let both = Some([12 * 60 - 30, 16 * 60 + 30]);
        assert_eq!(week.0, [None, None, None, both, both, None, None]);
        assert_eq!(
            WeeklyHours::unattended([Some(shift(8, 16, 0..5)), None]),
            WeeklyHours::default()
        );
    }

    #[test]
    fn a_night_shift_is_still_due_after_midnight_until_it_is_not_worth_going() {
        let at = |hour| Minute(0) + Span::HOUR * hour;
        let ends = |now| shift(22, 30, 0..1).next(Key(0), now).map(|due| due.until);
        assert_eq!(ends(at(25)), Some(at(30)));
        assert_eq!(ends(at(29)), Some(at(30) + Span::DAY * 7));
    }
}
