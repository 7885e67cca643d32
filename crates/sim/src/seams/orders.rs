//! Telling residents what to do.

use kinstead_daily_life::{Days, MOST_ORDERS, Order};
use kinstead_foundation::{PersonId, Seq};

use crate::{Refusal, World};

impl World {
    /// Whether someone could be given an order now.
    pub fn check_order(&self, person: PersonId, order: Order) -> Result<(), Refusal> {
        let plan = self.interior_of(person).and_then(|it| self.plan(it));
        self.days.check(&self.content.daily, &self.outlook(), (person, plan), order)?;
        if self.days.orders(person).len() < MOST_ORDERS { Ok(()) } else { Err(Refusal::QueueFull) }
    }

    pub(crate) fn direct(&mut self, person: PersonId, change: impl FnOnce(&mut Days)) -> Seq {
        change(&mut self.days);
        self.record(self.act(self.content.kinds.directed, &[person]))
    }
}
