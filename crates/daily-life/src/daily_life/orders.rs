//! What the player has told people to do, which comes before everything.

#![expect(
    clippy::redundant_closure_for_method_calls,
    reason = "a turn's methods need its lifetime"
)]

mod conditions;

use kinstead_foundation::{ActionId, Minute, PersonId};
use kinstead_records::Persist;

use super::DailyLife;
use super::interruptions::Interruption;
use crate::{
    ActionFailure, Activity, Cell, DailyContent, Location, Motive, Report, ResidentState,
    TownQueries,
};

/// How many orders can wait for one person.
pub const MOST_ORDERS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist)]
pub struct Order {
    pub action: ActionId,
    pub with: Option<PersonId>,
    /// A cell of the piece of furniture to use.
    pub item: Option<Cell>,
}

/// What someone has been told. While they have any, no business counts on them to keep it open.
#[derive(Clone, Debug, Default, Persist)]
pub(crate) struct Directions {
    /// Next first.
    orders: Vec<Order>,
    /// They are to drop what they are doing on the next minute.
    must_stop: bool,
}

impl DailyLife {
    /// What waits behind someone's present activity, next first.
    pub fn orders(&self, person: PersonId) -> &[Order] {
        self.directed.get(&person).map_or(&[], |it| &it.orders)
    }

    /// Queues an order. On the next minute it cuts short anything but another order.
    pub fn queue_order(&mut self, person: PersonId, order: Order) {
        if let Some(directions) = self.direct(person) {
            directions.orders.push(order);
        }
    }

    /// Drops one place of someone's queue: 0 is what they are doing, and 1 the first order waiting.
    /// Someone who is called off a duty stays off it until the next.
    pub fn cancel_order(&mut self, person: PersonId, position: usize) {
        let now = self.now;
        let Some(directions) = self.direct(person) else { return };
        match position.checked_sub(1) {
            Some(waiting) if waiting < directions.orders.len() => {
                _ = directions.orders.remove(waiting)
            }
            Some(_) => {}
            None => {
                directions.must_stop = true;
                if let Some(resident) = self.resident_mut(person)
                    && resident.activity.motive == Motive::Duty
                    && resident.due.sets_out <= now
                {
                    resident.due.sets_out = resident.due.until;
                }
            }
        }
    }

    /// Begins the orders that are due this minute, before anyone else's turn in it.
    pub(super) fn follow_orders(
        &mut self,
        content: &DailyContent,
        town: &dyn TownQueries,
        report: &mut Report,
    ) {
        let now = self.now;
        for person in Vec::from_iter(self.directed.keys().copied()) {
            let Some(resident) = self.resident(person).filter(|it| !it.is_riding(now)) else {
                continue;
            };
            let is_obeying = resident.is_obeying(content, now);
            let Some(directions) = self.directed.get_mut(&person) else { continue };
            let must_stop = std::mem::take(&mut directions.must_stop);
            match directions.orders.first().copied() {
                _ if is_obeying && !must_stop => {}
                Some(order) => self.follow_order(content, town, report, person, order),
                None if must_stop => self.interrupt(person, Interruption::ThinkAgain),
                None => self.release_if_done(person),
            }
            self.take_interrupted_turns(content, town, report);
        }
    }

    fn follow_order(
        &mut self,
        content: &DailyContent,
        town: &dyn TownQueries,
        report: &mut Report,
        person: PersonId,
        order: Order,
    ) {
        let action = &content.actions[order.action];
        let adults = self.household_of(person).map_or(&[][..], |it| &it.house.adults);
        let mut verdict = self.check_now(content, (town, report.unpaid_by(adults)), person, order);
        let sought =
            order.with.filter(|it| verdict.is_ok() && self.must_seek(content, person, order, *it));
        if sought.is_none() {
            self.directed.entry(person).and_modify(|it| _ = it.orders.remove(0));
        }
        if verdict.is_ok() && action.gathering.is_some() {
            // They send word, and carry on with what they were doing.
            verdict = self.plan_gathering(content, town, person, order.action);
            if verdict.is_ok() {
                return;
            }
        }
        self.break_off(content, person);
        self.with_turn((content, town), report, person, |turn| turn.stop());
        if let Some(other) = sought.and_then(|it| self.resident(it)) {
            let (other, theirs) = (other.person, other.activity);
            self.with_turn((content, town), report, person, |turn| turn.seek(other, theirs));
            return;
        }
        if let Some(other) = order.with.filter(|_| verdict.is_ok() && action.is_meeting()) {
            verdict = self.meet_as_ordered(content, town, report, [person, other], order.action);
            if verdict.is_ok() {
                return;
            }
        }
        self.with_turn((content, town), report, person, |turn| turn.obey(order, verdict));
    }

    /// Whoever agrees to a meeting on the spot drops everything for it.
    fn meet_as_ordered(
        &mut self,
        content: &DailyContent,
        town: &dyn TownQueries,
        report: &mut Report,
        pair @ [person, other]: [PersonId; 2],
        action: ActionId,
    ) -> Result<(), ActionFailure> {
        let proposal = self.propose_ordered(content, town, pair, action)?;
        let is_a_call = content.actions[action].is_outing();
        if !proposal.is_agreed() {
            self.statistics.meetings.count(false);
            if is_a_call {
                return Err(ActionFailure::Refused);
            }
            self.engage_asker(content, &proposal);
        } else {
            if !is_a_call {
                self.break_off(content, other);
                self.interrupted.remove(&other);
            }
            self.accept(content, &proposal);
            if !is_a_call {
                self.with_turn((content, town), report, other, |turn| turn.move_on());
            }
        }
        self.interrupted.remove(&person);
        self.with_turn((content, town), report, person, |turn| turn.go_on());
        Ok(())
    }

    /// Whether someone should first go to wherever the person is whom an order is aimed at, or wait
    /// there for them. They try this once.
    fn must_seek(
        &self,
        content: &DailyContent,
        person: PersonId,
        order: Order,
        other: PersonId,
    ) -> bool {
        let action = &content.actions[order.action];
        let [Some(seeker), Some(theirs)] = [person, other].map(|it| self.resident(it)) else {
            return false;
        };
        let (own, theirs) = (seeker.activity, theirs.activity);
        let may_go = theirs.location == seeker.home()
            || seeker.profile.may_go_out && theirs.location != Location::Away;
        let are_together = own.arrives <= self.now && theirs.is_in(own.location, self.now);
        action.is_meeting()
            && !action.is_outing()
            && own.motive != Motive::Seeking
            && may_go
            && !are_together
    }

    /// Lists someone among the directed, if they are a resident.
    fn direct(&mut self, person: PersonId) -> Option<&mut Directions> {
        let duty = self.resident(person)?.duty;
        self.venues.remove_from_rota(person, duty);
        Some(self.directed.entry(person).or_default())
    }

    /// Counts on someone again once they are back at their duty, or its hours are over.
    fn release_if_done(&mut self, person: PersonId) {
        let Some(resident) = self.resident(person) else { return };
        let (duty, now) = (resident.duty, self.now);
        let is_needed = resident.due.from <= now && now < resident.due.until;
        let place = duty.and_then(|it| it.location);
        if !is_needed || place.is_none_or(|it| resident.activity.is_in(it, now)) {
            self.directed.remove(&person);
            self.venues.add_to_rota(person, duty);
        }
    }
}

impl ResidentState {
    /// Whether they are in the middle of an order: at it, on the way to it, or waiting to begin.
    fn is_obeying(&self, content: &DailyContent, now: Minute) -> bool {
        let Activity { action, motive, ends, failure, .. } = self.activity;
        let is_to_serve = content.actions[action].serves.is_some() && failure.is_none();
        matches!(motive, Motive::Order | Motive::Seeking) && (now < ends || is_to_serve)
            || self.engagement.is_some_and(|it| it.motive == Motive::Order)
            || self.next_step.is_some_and(|it| it.motive == Motive::Order)
    }
}
