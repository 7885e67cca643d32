//! Calling on someone at their home, and the meetings that the player orders.

use kinstead_foundation::{ActionId, Key, Minute, PersonId, Span};

use super::Proposal;
use crate::engagement::Outcome;
use crate::meeting::Pair;
use crate::turn::{can_children_come, would_leave_children_alone};
use crate::{
    ActionFailure, DailyContent, DailyLife, Engagement, Journey, JourneyMode, Motive,
    ResidentState, TownQueries,
};

/// The way to or from someone with no door.
const ON_FOOT: Journey = Journey { mode: JourneyMode::Walk, duration: Span(20) };

impl DailyLife {
    /// Rings round for someone to call on within the hour.
    pub(super) fn propose_call(
        &self,
        content: &DailyContent,
        town: &dyn TownQueries,
        caller: PersonId,
        action: ActionId,
    ) -> Option<Proposal> {
        let now = self.now;
        let members = self.household_of(caller)?.members();
        let asker = members.iter().find(|it| it.person == caller)?;
        let chance = asker.profile.key.with(!now.0);
        let sets_out = match asker.is_approachable(content, now) {
            true => asker.activity.ends.min(now + Span(1 + (chance.0 >> 32) as i64 % 45)),
            false => asker.activity.ends,
        };
        let is_ready = asker.is_at_home(now)
            && asker.engagement.is_none()
            && asker.next_step.is_none()
            && content.actions[asker.activity.action].serves.is_none()
            && !self.directed.contains_key(&caller)
            && sets_out <= now + Span::HOUR
            && content.actions[action].is_open_at(sets_out);
        let host = is_ready.then(|| self.find_host(content, town, asker, chance))??;
        let pair = Pair { content, asker, other: host, now };
        let call = self.call(town, pair, (action, Motive::Sociable), sets_out, chance).ok()?;
        let back = call.own.ends + (call.own.begins - sets_out);
        let is_in_time =
            back <= asker.free_until() && call.own.ends <= now + asker.waking_time(now);
        let is_held_back = would_leave_children_alone(members, asker, [now, back])
            && !can_children_come(members, [now, back]);
        (is_in_time && !is_held_back).then_some(call)
    }

    /// Proposes a meeting that the player has ordered, to begin or be set out for now.
    pub(crate) fn propose_ordered(
        &self,
        content: &DailyContent,
        town: &dyn TownQueries,
        people: [PersonId; 2],
        action: ActionId,
    ) -> Result<Proposal, ActionFailure> {
        let now = self.now;
        let [Some(asker), Some(other)] = people.map(|it| self.resident(it)) else {
            return Err(ActionFailure::NobodyThere);
        };
        let pair = Pair { content, asker, other, now };
        let chance = asker.profile.key.with(now.0);
        if content.actions[action].is_outing() {
            return self.call(town, pair, (action, Motive::Order), now, chance);
        }
        let (here, duty) = (asker.activity, Some(other.due.sets_out).filter(|it| now < *it));
        if here.is_in_the_street() || !other.activity.is_in(here.location, now) {
            return Err(ActionFailure::NobodyThere);
        }
        let usual_end = now + content.actions[action].varied_duration(chance);
        let asked = Engagement {
            sets_out: now,
            begins: now,
            ends: usual_end.min(duty.unwrap_or(Minute::NEVER)),
            motive: Motive::Order,
            location: here.location,
            building: here.building,
            journey: None,
            with: Some(other.person),
            outcome: Outcome::Gathered,
            action,
        };
        let (own, theirs) = pair.ask(&self.households[other.household()].house, asked, chance);
        Ok(Proposal { asker: asker.person, own, theirs })
    }

    /// Someone whom a caller has reason to see, or who comes to mind, and who is at home and up.
    fn find_host(
        &self,
        content: &DailyContent,
        town: &dyn TownQueries,
        caller: &ResidentState,
        chance: Key,
    ) -> Option<&ResidentState> {
        let at_home = |person: PersonId| {
            self.resident(person).filter(|it| {
                it.household() != caller.household()
                    && it.is_at_home(self.now)
                    && it.activity.building.is_some()
                    && it.engagement.is_none()
                    && !it.is_asleep(content, self.now)
            })
        };
        let is_liked = |it: &PersonId| caller.feelings.toward(content, *it, self.now).warmth > 0.0;
        let thinks_of_partner = chance.0 >> 63 == 0;
        (caller.profile.seeks.and_then(at_home))
            .or_else(|| caller.profile.partner.filter(|_| thinks_of_partner).and_then(at_home))
            .or_else(|| caller.feelings.recall(chance.0).filter(is_liked).and_then(at_home))
            .or_else(|| town.someone_near(caller.person, chance).and_then(at_home))
    }

    /// Asks a host who is at home, and must be free and up from when the caller arrives until the end.
    fn call(
        &self,
        town: &dyn TownQueries,
        pair @ Pair { content, asker, other: host, now }: Pair,
        (action, motive): (ActionId, Motive),
        sets_out: Minute,
        chance: Key,
    ) -> Result<Proposal, ActionFailure> {
        pair.check(town, action)?;
        let journey = match asker.activity.building.zip(host.activity.building) {
            Some(ends) => town.journey(ends.into(), asker.profile.vehicle, sets_out),
            None => Some(ON_FOOT),
        };
        let journey = journey.ok_or(ActionFailure::NoRoad)?;
        let begins = sets_out + journey.duration.max(Span::MINUTE);
        let ends = begins + content.actions[action].varied_duration(chance);
        let is_cooking = content.actions[host.activity.action].serves.is_some();
        let can_stop = host.is_approachable(content, now) || host.activity.ends <= begins;
        if !host.is_at_home(now) || host.free_until().min(now + host.waking_time(now)) < ends {
            return Err(ActionFailure::NobodyThere);
        } else if !can_stop
            || is_cooking
            || host.is_small()
            || host.engagement.is_some()
            || self.directed.contains_key(&host.person)
        {
            return Err(ActionFailure::Busy);
        }
        let asked = Engagement {
            location: host.home(),
            building: host.activity.building,
            journey: Some(journey),
            with: Some(host.person),
            outcome: Outcome::Gathered,
            sets_out,
            begins,
            ends,
            action,
            motive,
        };
        let (own, theirs) = pair.ask(&self.households[host.household()].house, asked, chance);
        Ok(Proposal { asker: asker.person, own, theirs })
    }
}

impl Proposal {
    pub(crate) fn is_agreed(&self) -> bool {
        self.theirs.is_some()
    }
}
