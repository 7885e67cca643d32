//! Carrying out the player's orders, which come before everything.

use kinstead_foundation::Span;

use super::{Intent, Turn};
use crate::{Activity, Motive, Order, Place};

impl Turn<'_> {
    pub(super) fn obey(&mut self) {
        let order = self.days.orders(self.person)[0];
        let intent = Intent { order, motive: Motive::Order, by: self.now + Span::DAY };
        let is_possible = self.days.check_now(self.repertoire, self.town, self.person, order);
        if is_possible.is_ok() && self.seek(order) {
            return;
        }
        self.days.drop_order(self.person, 0);
        if let Err(failure) = is_possible.and_then(|()| self.undertake(intent)) {
            self.fail(intent, failure);
        }
    }

    /// Goes to wherever the person is whom an order is aimed at, or waits there for them. They try
    /// this once. Returns whether they did, leaving the order to wait.
    fn seek(&mut self, order: Order) -> bool {
        let (life, action) = (self.life(), &self.repertoire.actions[order.action]);
        let is_sought =
            action.is_meeting() && !action.is_outing() && life.activity.motive != Motive::Seeking;
        let Some(theirs) =
            order.with.filter(|_| is_sought).map(|other| self.days.lives[other].activity)
        else {
            return false;
        };
        let may_go =
            theirs.place == life.home() || life.profile.may_go_out && theirs.place != Place::Away;
        if theirs.is_in(life.activity.place, self.now) || !may_go {
            return false;
        }
        let going = Activity {
            motive: Motive::Seeking,
            with: order.with,
            ..self.passing_the_time(theirs.place, theirs.arrives)
        };
        if self.would_leave_wards(going.ends) {
            self.begin_with_wards(going)
        } else {
            self.begin(going)
        }
        true
    }
}
