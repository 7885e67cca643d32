//! Whom a resident might come to know, or to love.

use kinstead_foundation::{Key, Minute, PersonId};
use smallvec::SmallVec;

use crate::{ADULT_AGE, Cohorts, People};

/// How many strangers of each nearby age cross someone's path in one search for a partner.
const STRANGERS_PER_YEAR: usize = 3;

impl Cohorts {
    /// A few people near to `person` in age. The older someone is, the less a gap in years matters.
    pub fn acquaintances(
        &self,
        person: PersonId,
        people: &People,
        now: Minute,
        chance: Key,
    ) -> impl Iterator<Item = PersonId> {
        let years = i64::from(people[person].age(now) / 12).clamp(1, 3);
        self.peers(&people[person], years, 1, chance)
    }

    /// Someone whom `person` may court: one of those `known` to them, or a stranger of about their
    /// age.
    pub fn suitor(
        &self,
        person: PersonId,
        known: impl Iterator<Item = PersonId>,
        people: &People,
        now: Minute,
        chance: Key,
    ) -> Option<PersonId> {
        let age = people[person].age(now);
        let widest_gap = (3 + (age - ADULT_AGE) / 3).clamp(0, 12);
        let strangers =
            self.peers(&people[person], widest_gap.min(5).into(), STRANGERS_PER_YEAR, chance);
        let is_possible = |other: &PersonId| {
            let other_age = people[*other].age(now);
            people.union(*other).is_none()
                && (other_age - age).abs() <= widest_gap.min(3 + (other_age - ADULT_AGE) / 3)
        };
        let mut met: SmallVec<[_; 32]> = known.chain(strangers).filter(is_possible).collect();
        met.sort_unstable_by_key(|other| people[*other].key.and(chance));
        met.into_iter().find(|other| people.may_court(person, *other, now))
    }
}
