//! Settling an activity, or as much of it as was done.

use kinstead_foundation::{Cents, Minute, Span};

use super::Turn;
use crate::household::House;
use crate::mood::mood;
use crate::{
    Action, ActionFailure, Activity, Belonging, DailyContent, DailyStatistics, DiaryEntry,
    Location, Motive, Payment, PointOfSale, ResidentState,
};

/// With this much, any household could buy a day's food.
const MONEY_FOR_FOOD: Cents = Cents::dollars(30);

impl Turn<'_> {
    /// Returns whether enough of it was done to count.
    #[inline(always)]
    pub(super) fn finish(&mut self) -> bool {
        let (content, now) = (self.content, self.now);
        let activity = &self.me().activity;
        let action = &content.actions[activity.action];
        let is_out_of_food = self.house.larder == 0;
        if action.has_lasting_effects | is_out_of_food {
            self.have_lasting_effects(action);
        }
        let me = &mut self.members[self.member];
        me.settle((content, action), self.house, &mut self.report.statistics, now)
    }

    /// What only some actions do: all of it, or none, which makes the activity a failure. One that is
    /// cut off too soon to count has none of these effects.
    #[inline(never)]
    fn have_lasting_effects(&mut self, action: &Action) {
        if self.me().activity.was_begun(self.now) {
            self.me_mut().activity.failure = self.try_lasting_effects(action).err();
        }
        if self.house.larder == 0
            && self.around.town.savings(&self.house.adults) - self.unpaid < MONEY_FOR_FOOD
        {
            let today = self.now.count(Span::DAY) as i32;
            self.me_mut().last_day_without_food = Some(today);
        }
    }

    #[inline(always)]
    fn try_lasting_effects(&mut self, action: &Action) -> Result<(), ActionFailure> {
        let (content, now) = (self.content, self.now);
        let Activity { action: id, motive, arrives, .. } = self.me().activity;
        let (spent, is_own) = (now - arrives, motive != Motive::Asked);
        let money = (self.around.town, self.unpaid);
        let savings = match is_own {
            true => self.house.check_affordable(content, money, action, motive)?,
            false => Cents::ZERO,
        };
        if !action.counts_after(spent) {
            return Ok(());
        }
        if is_own & action.counter.is_some() {
            self.pay_a_visit(action, savings)?;
        }
        let me = &mut self.members[self.member];
        me.mood_effect.follow((id, action), now, &content.rules.mood);
        let a_days_worth = content.rules.habits.minutes_for_a_days_practice.0;
        let luck = f32::from((self.chance.0 >> 40) as u16) / f32::from(u16::MAX);
        let has_learnt = (luck * a_days_worth < spent.0 as f32) & me.profile.is_adult & is_own;
        if has_learnt & action.practises.is_some() {
            self.report.practice.extend(action.practises.map(|skill| (me.person, skill)));
        }
        if is_own & (action.clears_out | !action.carrying.is_empty()) {
            self.use_belongings(action);
        }
        Ok(())
    }

    /// Wears out what an action is done with, or clears something out. A borrowed thing is kept
    /// however worn, since only its owner may throw it away.
    fn use_belongings(&mut self, action: &Action) {
        let content = self.content;
        let me = &mut self.members[self.member];
        let (person, may_discard) = (me.person, !me.has_promised());
        let is_theirs = |it: &Belonging| may_discard && it.owner == person;
        let discarded = u64::from(me.belongings.wear(content, &action.carrying, is_theirs))
            + u64::from(action.clears_out && may_discard && me.belongings.clear_out(person));
        if discarded > 0 {
            self.report.statistics.things_discarded += discarded;
            me.refresh_equipment(content);
        }
    }

    /// Counts a visit, pays for it, and takes home anything that it was enough to buy.
    fn pay_a_visit(&mut self, action: &Action, savings: Cents) -> Result<(), ActionFailure> {
        let content = self.content;
        let me = &mut self.members[self.member];
        let Some(counter) = action.counter.map(usize::from) else { return Ok(()) };
        let seller = match me.activity.location {
            Location::Business(business) if action.is_outing() => {
                if !self.around.venues.is_serving(business, me.activity.arrives) {
                    return Err(ActionFailure::Shut);
                }
                self.report.visits.push(business);
                Some(business)
            }
            _ => self.house.usual_shop(counter),
        };
        let Some(purchase) = action.buys else { return Ok(()) };
        let bill = self.house.buy(content, purchase, counter, savings);
        let till = PointOfSale { good: purchase.good, seller };
        self.report.payments.push(Payment { payers: self.house.adults.clone(), bill, till });
        self.unpaid += bill;
        let on_sale = content.tables.on_sale[counter].iter();
        let affordable = on_sale.filter(|(_, price)| *price <= bill).map(|(kind, _)| *kind);
        if !purchase.is_food()
            && !me.has_promised()
            && me.belongings.acquire(content, me.person, affordable, self.chance)
        {
            self.report.statistics.things_acquired += 1;
            me.refresh_equipment(content);
        }
        Ok(())
    }
}

impl ResidentState {
    /// What the end of every activity does, with no branch that depends on which it was. Returns whether
    /// enough of it was done to count.
    #[inline(never)]
    fn settle(
        &mut self,
        (content, action): (&DailyContent, &Action),
        house: &mut House,
        statistics: &mut DailyStatistics,
        now: Minute,
    ) -> bool {
        let Activity { action: id, motive, departs, arrives, with, failure, .. } = self.activity;
        let (spent, was_asked) = (now - arrives, motive == Motive::Asked);
        let was_begun = self.activity.was_begun(now);
        let counts = was_begun & action.counts_after(spent);
        let is_on_duty = (motive == Motive::Duty) & with.is_none() & (self.due.sets_out <= now);
        self.due.served += spent.0 as i16 * i16::from(was_begun & is_on_duty);
        house.larder -= u16::from(action.eats & was_begun & !was_asked);
        house.make_mess(action.mess * i16::from(counts & !was_asked));
        statistics.done.add(id, u64::from(counts & !was_asked));

        self.wants = self.wants(content, now);
        let felt = mood(content, self, self.wants, house, now);
        let lasted = (now - departs).0 as f32;
        self.spirits += (felt - self.spirits) * lasted * content.tables.spirits_per_minute;
        statistics.record_turn(self, action, now);
        if was_begun | failure.is_some() {
            self.diary.note(DiaryEntry {
                action: id,
                began: arrives.time_of_day(),
                failure,
                was_asked,
            });
        }
        counts
    }
}
