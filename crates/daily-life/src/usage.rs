//! Statistics of everyday life, which no rule reads.

use kinstead_foundation::{ActionId, IdVec, Minute, Span};
use kinstead_records::Persist;

use crate::{Action, Life, Need, Wants};

/// Sleep is counted from this age, as time-use surveys count it.
const SURVEYED_FROM: u8 = 15;

/// Running totals for the whole town, since it was founded.
#[derive(Clone, Debug, Default, Persist)]
pub struct Usage {
    /// How often each action has been carried out.
    pub done: IdVec<ActionId, u64>,
    /// Minutes slept, and minutes lived, by those of 15 and over.
    pub slept: i64,
    pub lived: i64,
    /// Turns on which someone was starving: within a day of having no money for food, and not.
    pub starving: [u64; 2],
    /// Meetings that were agreed to, and refused.
    pub meetings: [u64; 2],
}

impl Usage {
    /// Counts the activity that has just been settled, and the state that it left someone in.
    pub(crate) fn survey(&mut self, life: &Life, action: &Action, now: Minute) {
        if life.profile.age >= SURVEYED_FROM {
            self.lived += (now - life.activity.departs).0;
            self.slept += (now - life.activity.arrives).0.max(0) * i64::from(action.is_sleep);
        }
        if life.wants.of(Need::Hunger) >= Wants::DESPERATE {
            let today = now.count(Span::DAY) as i32;
            self.starving[usize::from(life.short_on.is_none_or(|day| day + 1 < today))] += 1;
        }
    }
}
