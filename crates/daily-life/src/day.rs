//! Where someone is at each minute of a day.
//!
//! A day follows from a person's circumstances and dice alone, so it is worked out when someone
//! asks and costs nothing otherwise.

use kinstead_foundation::{BuildingId, Dice, Key, Minute, Span};
use smallvec::SmallVec;

/// Younger children go to school only as to a nursery, and are taken there.
const SCHOOL_AGE: i32 = 7;
/// From this age children go out by themselves.
const INDEPENDENT_AGE: i32 = 12;
const SCHOOL_HOURS: [Span; 2] = [Span(8 * 60 + 15), Span(15 * 60)];
const NURSERY_HOURS: [Span; 2] = [Span(7 * 60 + 45), Span(17 * 60 + 30)];

/// What a day needs to know about the person who lives it.
pub trait Circumstances {
    fn key(&self) -> Key;
    fn age(&self) -> i32;
    fn is_adult(&self) -> bool;
    /// From 0 to 100.
    fn sociability(&self) -> u8;
    fn is_housebound(&self) -> bool;
    /// Whether some adult in the household has no shift today.
    fn has_carer(&self) -> bool;
    /// The shift that begins on a weekday, counted from 0 for Monday.
    fn shift(&self, weekday: u8) -> Option<Work>;
    /// Where a child has a seat, or a small one is minded.
    fn school(&self) -> Option<BuildingId>;
    /// Somewhere near home to spend free time.
    fn venue(&self, chance: Key) -> Option<BuildingId>;
    /// How to get from home to a building, if a road leads there.
    fn journey(&self, to: BuildingId) -> Option<Journey>;
}

/// A shift. Its hours are counted from the midnight before it, and may run past the next.
#[derive(Clone, Copy, Debug)]
pub enum Work {
    At(BuildingId, [Span; 2]),
    /// With the journeys there and back counted in its hours.
    OutOfTown([Span; 2]),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Walk,
    Cycle,
    Drive,
    /// A small child, with whoever takes them.
    Taken,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Journey {
    pub mode: Mode,
    pub takes: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Errand {
    Work,
    School,
    Nursery,
    Outing,
}

/// A journey under way between home and `away`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trip {
    pub away: BuildingId,
    pub errand: Errand,
    pub homeward: bool,
    pub mode: Mode,
    pub departs: Minute,
    pub arrives: Minute,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whereabouts {
    Asleep,
    AtHome,
    Travelling(Trip),
    Out(BuildingId, Errand),
    /// At work off the map, or on the way there or back.
    OutOfTown,
}

/// One person's comings and goings between two midnights.
#[derive(Clone, Debug)]
pub struct Day {
    awake: [Minute; 2],
    visits: SmallVec<[Visit; 2]>,
}

#[derive(Clone, Copy, Debug)]
struct Visit {
    /// None for out of town.
    to: Option<BuildingId>,
    errand: Errand,
    journey: Journey,
    from: Minute,
    until: Minute,
}

impl Day {
    /// The day that `now` falls in.
    pub fn of(person: &impl Circumstances, now: Minute) -> Self {
        let midnight = now - now.within(Span::DAY);
        // Habits are the same every day; whims are not.
        let mut habit = Dice::new(person.key());
        let mut whim = Dice::new(person.key().with(midnight.0));
        let mut minutes = |most| Span(habit.below(most) as i64);
        let bedtime = Span::HOUR * i64::from((19 + person.age() / 5).min(22));
        let awake = [midnight + Span::HOUR * 6 + minutes(90), midnight + bedtime + minutes(90)];
        let mut day = Self { awake, visits: SmallVec::new() };
        if person.is_housebound() {
            return day;
        }

        let (early, late) = (minutes(35), minutes(25));
        for start in [midnight - Span::DAY, midnight] {
            if let Some((to, errand, [from, until])) = duty(person, start.weekday()) {
                day.visit(person, to, errand, start + from - early, start + until + late);
            }
            if start < midnight {
                day.sleep_off_the_night(midnight, awake);
            }
        }
        let outgoing = 0.3 + f32::from(person.sociability()) / 200.0;
        if person.age() >= INDEPENDENT_AGE
            && whim.chance(outgoing)
            && let Some(venue) = person.venue(whim.key())
        {
            let free = day
                .visits
                .last()
                .map_or(midnight + Span::HOUR * 7, Visit::home_again)
                .max(day.awake[0]);
            let from =
                free + Span(50 + whim.below(if day.visits.is_empty() { 720 } else { 210 }) as i64);
            let until = from + Span(30 + whim.below(90) as i64);
            if until < midnight + bedtime {
                day.visit(person, Some(venue), Errand::Outing, from, until);
            }
        }
        day
    }

    pub fn at(&self, now: Minute) -> Whereabouts {
        let under_way = |visit: &&Visit| visit.leaves_home() <= now && now < visit.home_again();
        let Some(visit) = self.visits.iter().find(under_way) else {
            let awake = self.awake[0] <= now && now < self.awake[1];
            return if awake { Whereabouts::AtHome } else { Whereabouts::Asleep };
        };
        let Some(away) = visit.to else { return Whereabouts::OutOfTown };
        let (homeward, departs) = match now {
            _ if now < visit.from => (false, visit.leaves_home()),
            _ if now < visit.until => return Whereabouts::Out(away, visit.errand),
            _ => (true, visit.until),
        };
        let (Journey { mode, takes }, errand) = (visit.journey, visit.errand);
        let arrives = departs + takes;
        Whereabouts::Travelling(Trip { away, errand, homeward, mode, departs, arrives })
    }

    /// Keeps yesterday's visit only if it runs past `midnight`, and then gets up late.
    fn sleep_off_the_night(&mut self, midnight: Minute, usually_awake: [Minute; 2]) {
        self.awake = usually_awake;
        self.visits.retain(|visit| visit.home_again() > midnight);
        if let Some(night) = self.visits.last() {
            self.awake[0] = self.awake[0].max(night.home_again() + Span::HOUR * 8);
        }
    }

    /// Adds a visit, if there is a way there and time to make the journey.
    fn visit(
        &mut self,
        person: &impl Circumstances,
        to: Option<BuildingId>,
        errand: Errand,
        from: Minute,
        until: Minute,
    ) {
        let off_the_map = Journey { mode: Mode::Drive, takes: Span::ZERO };
        let Some(mut journey) = to.map_or(Some(off_the_map), |to| person.journey(to)) else {
            return;
        };
        if errand == Errand::Nursery {
            journey.mode = Mode::Taken;
        }
        let visit = Visit { to, errand, journey, from, until };
        if self.visits.last().is_none_or(|last| last.home_again() < visit.leaves_home()) {
            self.awake[0] = self.awake[0].min(visit.leaves_home() - Span(30));
            self.awake[1] = self.awake[1].max(visit.home_again() + Span(20));
            self.visits.push(visit);
        }
    }
}

fn duty(
    person: &impl Circumstances,
    weekday: u8,
) -> Option<(Option<BuildingId>, Errand, [Span; 2])> {
    if person.is_adult() {
        return person.shift(weekday).map(|work| match work {
            Work::At(workplace, hours) => (Some(workplace), Errand::Work, hours),
            Work::OutOfTown(hours) => (None, Errand::Work, hours),
        });
    }
    let (errand, hours) = match person.age() {
        SCHOOL_AGE.. if weekday < 5 => (Errand::School, SCHOOL_HOURS),
        ..SCHOOL_AGE if !person.has_carer() => (Errand::Nursery, NURSERY_HOURS),
        _ => return None,
    };
    Some((Some(person.school()?), errand, hours))
}

impl Visit {
    fn leaves_home(&self) -> Minute {
        self.from - self.journey.takes
    }

    fn home_again(&self) -> Minute {
        self.until + self.journey.takes
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const WORKPLACE: BuildingId = BuildingId(1);

    struct Worker {
        key: Key,
        ill: bool,
        starts: i64,
    }

    impl Circumstances for Worker {
        fn key(&self) -> Key {
            self.key
        }

        fn age(&self) -> i32 {
            30
        }

        fn is_adult(&self) -> bool {
            true
        }

        fn sociability(&self) -> u8 {
            100
        }

        fn is_housebound(&self) -> bool {
            self.ill
        }

        fn has_carer(&self) -> bool {
            false
        }

        fn shift(&self, _: u8) -> Option<Work> {
            Some(Work::At(WORKPLACE, [self.starts, self.starts + 8].map(|hour| Span::HOUR * hour)))
        }

        fn school(&self) -> Option<BuildingId> {
            None
        }

        fn venue(&self, _: Key) -> Option<BuildingId> {
            Some(BuildingId(2))
        }

        fn journey(&self, _: BuildingId) -> Option<Journey> {
            Some(Journey { mode: Mode::Walk, takes: Span(55) })
        }
    }

    fn whole_day(worker: &Worker) -> Vec<Whereabouts> {
        let day = Day::of(worker, Minute(0));
        (0..Span::DAY.0).map(|minute| day.at(Minute(minute))).collect()
    }

    #[test]
    fn a_worker_is_there_for_the_whole_shift_and_never_changes_place_without_a_trip() {
        for key in 0..200 {
            let day = whole_day(&Worker { key: Key(key), ill: false, starts: 9 });
            assert!(
                day[9 * 60..17 * 60]
                    .iter()
                    .all(|it| *it == Whereabouts::Out(WORKPLACE, Errand::Work))
            );
            for pair in day.windows(2) {
                match (pair[0], pair[1]) {
                    (Whereabouts::Travelling(trip), Whereabouts::Out(at, _)) => {
                        assert_eq!(trip.away, at)
                    }
                    (before, Whereabouts::Out(..)) => assert_eq!(before, pair[1]),
                    (Whereabouts::Out(..), after) => {
                        assert!(matches!(after, Whereabouts::Travelling(_)))
                    }
                    _ => {}
                }
            }
        }
    }

    #[test]
    fn a_night_shift_runs_across_midnight_and_is_slept_off() {
        for key in 0..200 {
            let day = whole_day(&Worker { key: Key(key), ill: false, starts: 22 });
            let mut at_work = day[..6 * 60].iter().chain(&day[22 * 60..]);
            assert!(at_work.all(|it| *it == Whereabouts::Out(WORKPLACE, Errand::Work)));
            assert!(day[8 * 60..14 * 60].iter().all(|it| *it == Whereabouts::Asleep));
        }
    }

    #[test]
    fn the_ill_stay_at_home() {
        let day = whole_day(&Worker { key: Key(1), ill: true, starts: 9 });
        assert!(day.iter().all(|it| matches!(it, Whereabouts::Asleep | Whereabouts::AtHome)));
    }
}
