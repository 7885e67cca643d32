//! Whom a resident might come to love.

use kinstead_foundation::{Minute, PersonId};

use crate::{ADULT_AGE, People};

impl People {
    /// Whether two people may court, and are near enough in age to want to. The older they are,
    /// the less a gap in years matters.
    pub fn are_a_match(&self, [a, b]: [PersonId; 2], now: Minute) -> bool {
        let ages = [a, b].map(|person| self.age(person, now));
        let widest_gap = (3 + (ages[0].min(ages[1]) - ADULT_AGE) / 3).clamp(0, 12);
        (ages[0] - ages[1]).abs() <= widest_gap && self.may_court(a, b, now)
    }
}
