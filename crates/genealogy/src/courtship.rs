//! Who may become a couple, and which couples may have a child.

use kinstead_foundation::{Minute, PersonId};

use crate::person::ADULT_AGE;
use crate::{People, Sex};

/// Conception stops early enough that no mother is over 50 at the birth.
const OLDEST_CONCEPTION: i32 = 48;

impl People {
    /// Whether two people could begin a courtship. No content can get round this.
    pub fn may_court(&self, a: PersonId, b: PersonId, now: Minute) -> bool {
        self.are_single([a, b]) && self.may_love(a, b, now)
    }

    /// Whether two people may court, and are near enough in age to want to.
    pub fn are_a_match(&self, pair: [PersonId; 2], now: Minute) -> bool {
        self.are_single(pair) && self.would_be_a_match(pair, now)
    }

    /// The same, whoever else they are with. The older they are, the less a gap in years matters.
    pub fn would_be_a_match(&self, [a, b]: [PersonId; 2], now: Minute) -> bool {
        let [age_a, age_b] = [a, b].map(|person| self.age(person, now));
        let widest_gap = (3 + (age_a.min(age_b) - ADULT_AGE) / 3).clamp(0, 12);
        (age_a - age_b).abs() <= widest_gap && self.may_love(a, b, now)
    }

    fn are_single(&self, [a, b]: [PersonId; 2]) -> bool {
        self.union(b).is_none() && self.union(a).is_none()
    }

    fn may_love(&self, a: PersonId, b: PersonId, now: Minute) -> bool {
        let is_grown = |id| self[id].is_alive() && self[id].is_adult(now);
        is_grown(b)
            && self[a].is_drawn_to(&self[b])
            && self[b].is_drawn_to(&self[a])
            && is_grown(a)
            && !self.are_close_family(a, b)
    }

    /// Whether a couple could conceive. No content can get round this either.
    pub fn may_conceive(&self, mother: PersonId, father: PersonId, now: Minute) -> bool {
        self.partner(mother) == Some(father)
            && (self[mother].sex, self[father].sex) == (Sex::Female, Sex::Male)
            && (ADULT_AGE..=OLDEST_CONCEPTION).contains(&self[mother].age(now))
    }

    /// Whether a pregnancy can still end in a birth.
    pub fn may_give_birth(&self, mother: PersonId, now: Minute) -> bool {
        self[mother].age(now) <= OLDEST_CONCEPTION + 2
    }

    /// How many more children someone would like, with a partner's wishes counting for half.
    pub fn children_still_wished(&self, person: PersonId) -> f32 {
        let wish = |id| f32::from(self[id].children_wished) - self.children(id).len() as f32;
        let partners = self.partner(person).map_or(wish(person), wish);
        f32::midpoint(wish(person), partners).max(0.0)
    }
}
