//! What each person feels for the few people who matter to them.

use kinstead_foundation::{BuildingId, BusinessId, DenseMap, Minute, PersonId, Span};
use kinstead_records::{self as records, Acquaintance, Persist, Unordered};

use crate::Repertoire;

const MOST_KNOWN: usize = 16;
/// A spark counts this many times as much as warmth in keeping someone in mind.
const WEIGHT_OF_A_SPARK: f32 = 2.5;

/// What one person feels for another. The other need not feel the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Persist)]
pub struct Feeling {
    /// From -100 for hatred to 100.
    pub warmth: f32,
    /// Romantic interest, from 0 to 100.
    pub spark: f32,
    /// The day on which they last met, counted from the first of play.
    pub last_met: i32,
}

#[derive(Clone, Debug, Default)]
pub struct Feelings(DenseMap<PersonId, Circle>);

/// In columns, so that looking someone up reads little memory.
#[derive(Clone, Debug)]
#[repr(C)]
struct Circle {
    /// The holder's own id marks an empty place.
    others: [PersonId; MOST_KNOWN],
    feelings: [Feeling; MOST_KNOWN],
    first_met: [Option<MeetingPlace>; MOST_KNOWN],
}

/// A business, or a home by its building.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist)]
pub enum MeetingPlace {
    Business(BusinessId),
    Home(BuildingId),
}

impl Feeling {
    fn faded(self, repertoire: &Repertoire, today: i32) -> Self {
        let half = repertoire.rules.feelings.days_to_halve.0;
        let left = half / (half + (today - self.last_met) as f32);
        Self { warmth: self.warmth * left, spark: self.spark * left * left, ..self }
    }
}

impl Feelings {
    /// Meeting someone new pushes out whoever matters least.
    pub const MOST_KNOWN: usize = MOST_KNOWN;

    /// Everyone whom someone has in mind, some of whom may have died or left.
    pub fn of(
        &self,
        repertoire: &Repertoire,
        person: PersonId,
        now: Minute,
    ) -> impl Iterator<Item = (PersonId, Feeling)> {
        let known =
            self.0.get(person).into_iter().flat_map(|it| it.others.into_iter().zip(it.feelings));
        let others = known.filter(move |(other, _)| *other != person);
        others.map(move |(other, feeling)| (other, feeling.faded(repertoire, day_of(now))))
    }

    /// Nothing, for a stranger.
    pub fn toward(
        &self,
        repertoire: &Repertoire,
        [person, other]: [PersonId; 2],
        now: Minute,
    ) -> Feeling {
        let found =
            self.0.get(person).and_then(|circle| Some(circle.feelings[circle.place_of(other)?]));
        found.map(|feeling| feeling.faded(repertoire, day_of(now))).unwrap_or_default()
    }

    pub fn first_met(&self, [person, other]: [PersonId; 2]) -> Option<MeetingPlace> {
        let circle = self.0.get(person)?;
        circle.first_met[circle.place_of(other)?]
    }

    /// Changes what someone feels, as of a meeting `at` some place now.
    pub fn change(
        &mut self,
        repertoire: &Repertoire,
        [person, other]: [PersonId; 2],
        (at, now): (Option<MeetingPlace>, Minute),
        change: impl FnOnce(&mut Feeling),
    ) {
        let Some(circle) = self.0.get_mut(person) else { return };
        let today = day_of(now);
        let place = circle.place_of(other).unwrap_or_else(|| {
            let weight = |place: &usize| {
                let Feeling { warmth, spark, .. } =
                    circle.feelings[*place].faded(repertoire, today);
                // The bits of numbers that are not negative are in the same order as the numbers.
                (warmth.abs() + WEIGHT_OF_A_SPARK * spark).to_bits()
            };
            let place = (0..MOST_KNOWN).min_by_key(weight).unwrap_or(0);
            (circle.others[place], circle.feelings[place], circle.first_met[place]) =
                (other, Feeling { last_met: today, ..Feeling::default() }, at);
            place
        });
        let feeling = &mut circle.feelings[place];
        *feeling = Feeling { last_met: today, ..feeling.faded(repertoire, today) };
        change(feeling);
    }

    /// Whoever is in the place of someone's circle that `chance` picks, if anyone is.
    pub(crate) fn recall(&self, person: PersonId, chance: u64) -> Option<PersonId> {
        Some(self.0.get(person)?.others[chance as usize % MOST_KNOWN]).filter(|it| *it != person)
    }

    pub(crate) fn prefetch(&self, person: PersonId) {
        self.0.prefetch(person, size_of::<[PersonId; MOST_KNOWN]>());
    }

    pub(crate) fn enrol(&mut self, person: PersonId) {
        self.0.insert(person, Circle::empty(person));
    }

    pub(crate) fn forget(&mut self, person: PersonId) {
        self.0.remove(person);
    }
}

impl Circle {
    fn empty(holder: PersonId) -> Self {
        Self {
            others: [holder; MOST_KNOWN],
            feelings: [Feeling::default(); MOST_KNOWN],
            first_met: [None; MOST_KNOWN],
        }
    }

    fn place_of(&self, other: PersonId) -> Option<usize> {
        let matches = (0..MOST_KNOWN)
            .fold(0_u32, |bits, at| bits | u32::from(self.others[at] == other) << at);
        (matches != 0).then(|| matches.trailing_zeros() as usize)
    }
}

fn day_of(minute: Minute) -> i32 {
    minute.count(Span::DAY) as i32
}

type StoredFeelings = Unordered<(records::PersonId, Vec<Acquaintance>)>;

/// A circle fills from its first place, so its empty places need not be stored.
impl Persist<StoredFeelings> for Feelings {
    fn to_record(&self) -> StoredFeelings {
        let circles = self.0.iter().map(|(holder, circle)| {
            let taken = (0..MOST_KNOWN).filter(|place| circle.others[*place] != holder);
            let known = taken.map(|place| Acquaintance {
                person: circle.others[place].to_record(),
                feeling: circle.feelings[place].to_record(),
                first_met: circle.first_met[place].to_record(),
            });
            (holder.to_record(), known.collect())
        });
        circles.collect()
    }

    fn from_record(record: StoredFeelings) -> Self {
        let circles = record.into_iter().map(|(holder, known)| {
            let holder = PersonId::from_record(holder);
            let mut circle = Circle::empty(holder);
            for (place, other) in (0..MOST_KNOWN).zip(known) {
                circle.others[place] = Persist::from_record(other.person);
                circle.feelings[place] = Persist::from_record(other.feeling);
                circle.first_met[place] = Persist::from_record(other.first_met);
            }
            (holder, circle)
        });
        Self(circles.collect())
    }
}
