//! An index of people by year of birth, for finding someone of about the right age.

use std::collections::BTreeMap;
use std::ops::Range;

use kinstead_foundation::{Key, KeyRing, Minute, PersonId, Span};

use crate::{People, Person};

/// A set of people that can be searched by age without looking at everyone.
#[derive(Clone, Debug, Default)]
pub struct Cohorts(BTreeMap<i64, KeyRing<PersonId>>);

impl Cohorts {
    pub fn insert(&mut self, id: PersonId, person: &Person) {
        self.0.entry(person.born.count(Span::YEAR)).or_default().insert(person.key, id);
    }

    pub fn remove(&mut self, person: &Person) {
        if let Some(cohort) = self.0.get_mut(&person.born.count(Span::YEAR)) {
            cohort.remove(person.key);
        }
    }

    /// Whoever has a key. It reads one person from each year of birth.
    pub fn with_key(&self, key: Key, people: &People) -> Option<PersonId> {
        let mut nearest = self.0.values().filter_map(|cohort| cohort.iter_from(key).next());
        nearest.find(|person| people[*person].key == key)
    }

    /// Everyone of an age in `ages`, give or take a year, in an order chosen by `chance`.
    pub fn aged(
        &self,
        ages: Range<i64>,
        now: Minute,
        chance: Key,
    ) -> impl Iterator<Item = PersonId> {
        let year = now.count(Span::YEAR);
        let born = year - ages.end..year - ages.start;
        let first = born.start + (chance.fraction() * (born.end - born.start) as f32) as i64;
        let cohorts = self.0.range(first..born.end).chain(self.0.range(born.start..first));
        cohorts.flat_map(move |(_, cohort)| cohort.iter_from(chance))
    }

    /// Lists up to `each` people from every year within `years` of `person`'s, chosen by `chance`.
    pub fn peers(
        &self,
        person: &Person,
        years: i64,
        each: usize,
        chance: Key,
    ) -> impl Iterator<Item = PersonId> {
        let born = person.born.count(Span::YEAR);
        let cohorts = self.0.range(born - years..=born + years);
        cohorts.flat_map(move |(year, cohort)| cohort.iter_from(chance.with(*year)).take(each))
    }
}
