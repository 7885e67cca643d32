//! What someone feels for the few people who matter to them.

use std::mem::offset_of;

use kinstead_foundation::{BuildingId, BusinessId, Minute, PersonId, Span, prefetch};
use kinstead_records::{Acquaintance, Persist};

use crate::{DailyContent, Location};

const MOST_KNOWN: usize = 16;
/// Marks an empty place. No town has that many people.
const NOBODY: PersonId = PersonId(u32::MAX);

/// What one person feels for another. The other need not feel the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Persist)]
pub struct Feeling {
    /// How much the person likes the other, from -100 for hatred to 100.
    pub warmth: f32,
    /// Romantic interest, from 0 to 100.
    pub spark: f32,
    /// The day on which they last met, counted from the first of play.
    pub last_met: i32,
}

/// The people whom one person has in mind. They are kept in columns, so that looking someone up
/// reads little memory.
#[derive(Clone, Debug)]
#[repr(C)]
pub struct Feelings {
    others: [PersonId; MOST_KNOWN],
    warmth: [f32; MOST_KNOWN],
    spark: [f32; MOST_KNOWN],
    last_met: [i32; MOST_KNOWN],
    first_met: [Option<MeetingPlace>; MOST_KNOWN],
}

/// A business, or a home by its building.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist)]
pub enum MeetingPlace {
    Business(BusinessId),
    Home(BuildingId),
}

impl MeetingPlace {
    pub fn of(location: Location, building: Option<BuildingId>) -> Option<Self> {
        match location {
            Location::Business(business) => Some(Self::Business(business)),
            _ => building.map(Self::Home),
        }
    }
}

/// What time together does to a feeling.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Warming {
    /// How far warmth moves: toward what the two are to each other, or if below 0 toward hatred.
    pub(crate) warms: f32,
    pub(crate) sparks: f32,
}

impl Warming {
    pub(crate) fn apply(self, feeling: &mut Feeling, rapport: f32) {
        let toward = if self.warms < 0.0 { -100.0 } else { rapport };
        feeling.warmth += (toward - feeling.warmth) * self.warms.abs();
        feeling.spark += (100.0 - feeling.spark) * self.sparks * f32::from(rapport > 0.0);
    }
}

impl Feelings {
    /// Meeting someone new pushes out whoever matters least.
    pub const MOST_KNOWN: usize = MOST_KNOWN;

    /// Everyone whom they have in mind, some of whom may have died or left.
    pub fn all(
        &self,
        content: &DailyContent,
        now: Minute,
    ) -> impl Iterator<Item = (PersonId, Feeling)> {
        self.taken().map(move |at| (self.others[at], self.faded(content, at, day_of(now))))
    }

    /// Returns what they feel for another, which is nothing for a stranger.
    pub fn toward(&self, content: &DailyContent, other: PersonId, now: Minute) -> Feeling {
        self.index_of(other).map(|at| self.faded(content, at, day_of(now))).unwrap_or_default()
    }

    /// Sends for all the columns at once, which a look-up would otherwise wait for in turn.
    #[inline(always)]
    pub(crate) fn prefetch(&self) {
        prefetch(self, offset_of!(Self, first_met));
    }

    pub fn first_met(&self, other: PersonId) -> Option<MeetingPlace> {
        self.first_met[self.index_of(other)?]
    }

    /// Changes what they feel for another, as of a meeting `at` some place now.
    pub(crate) fn change(
        &mut self,
        content: &DailyContent,
        other: PersonId,
        (at, now): (Option<MeetingPlace>, Minute),
        change: impl FnOnce(&mut Feeling),
    ) {
        self.prefetch();
        let today = day_of(now);
        let index = self.index_of(other).unwrap_or_else(|| {
            let index = self.least_missed(content, today);
            self.others[index] = other;
            self.first_met[index] = at;
            self.set(index, Feeling { last_met: today, ..Feeling::default() });
            index
        });
        let mut feeling = Feeling { last_met: today, ..self.faded(content, index, today) };
        change(&mut feeling);
        self.set(index, feeling);
    }

    /// Whoever is in the place that `chance` picks, if anyone is.
    pub(crate) fn recall(&self, chance: u64) -> Option<PersonId> {
        Some(self.others[chance as usize % MOST_KNOWN]).filter(|it| *it != NOBODY)
    }

    fn least_missed(&self, content: &DailyContent, today: i32) -> usize {
        // The bits of numbers that are not negative are in the same order as the numbers, and the
        // last four make way for the place.
        let weights: [u32; MOST_KNOWN] = std::array::from_fn(|at| {
            let Feeling { warmth, spark, .. } = self.faded(content, at, today);
            let weight = warmth.abs() + content.rules.feelings.weight_of_a_spark.0 * spark;
            weight.to_bits() & !0xF | at as u32
        });
        weights.into_iter().fold(u32::MAX, u32::min) as usize % MOST_KNOWN
    }

    #[inline(always)]
    fn faded(&self, content: &DailyContent, at: usize, today: i32) -> Feeling {
        let half = content.rules.feelings.days_to_halve.0;
        let last_met = self.last_met[at];
        let left = half / (half + (today - last_met) as f32);
        Feeling { warmth: self.warmth[at] * left, spark: self.spark[at] * left * left, last_met }
    }

    fn set(&mut self, at: usize, Feeling { warmth, spark, last_met }: Feeling) {
        self.warmth[at] = warmth;
        self.spark[at] = spark;
        self.last_met[at] = last_met;
    }

    fn taken(&self) -> impl Iterator<Item = usize> {
        (0..MOST_KNOWN).filter(|at| self.others[*at] != NOBODY)
    }

    fn index_of(&self, other: PersonId) -> Option<usize> {
        let matches = (0..MOST_KNOWN)
            .fold(0_u32, |bits, at| bits | u32::from(self.others[at] == other) << at);
        (matches != 0).then(|| matches.trailing_zeros() as usize % MOST_KNOWN)
    }
}

impl Default for Feelings {
    fn default() -> Self {
        Self {
            others: [NOBODY; MOST_KNOWN],
            warmth: [0.0; MOST_KNOWN],
            spark: [0.0; MOST_KNOWN],
            // So long ago that the weight of an empty place is never divided by nothing.
            last_met: [i32::MIN / 2; MOST_KNOWN],
            first_met: [None; MOST_KNOWN],
        }
    }
}

fn day_of(minute: Minute) -> i32 {
    minute.count(Span::DAY) as i32
}

/// The places fill from the first, so the empty ones need not be stored.
impl Persist<Vec<Acquaintance>> for Feelings {
    fn to_record(&self) -> Vec<Acquaintance> {
        let known = self.taken().map(|at| {
            let Self { others, warmth, spark, last_met, first_met } = self;
            let feeling = Feeling { warmth: warmth[at], spark: spark[at], last_met: last_met[at] };
            Acquaintance {
                person: others[at].to_record(),
                feeling: feeling.to_record(),
                first_met: first_met[at].to_record(),
            }
        });
        known.collect()
    }

    fn from_record(record: Vec<Acquaintance>) -> Self {
        let mut feelings = Self::default();
        for (at, other) in (0..MOST_KNOWN).zip(record) {
            feelings.others[at] = Persist::from_record(other.person);
            feelings.set(at, Persist::from_record(other.feeling));
            feelings.first_met[at] = Persist::from_record(other.first_met);
        }
        feelings
    }
}
