//! Whether each guest comes to a gathering, or why not.

use kinstead_foundation::{BuildingId, Cents, Minute, Span};

use crate::action::Situation;
use crate::engagement::Outcome;
use crate::meeting::Pair;
use crate::turn::{can_children_come, would_leave_children_alone};
use crate::{
    Activity, Answer, DailyContent, DailyLife, Engagement, Excuse, Gathering, Guest, Journey,
    Location, Motive, ResidentState, TownQueries,
};

/// People will stay up this long past their bedtime for a gathering.
const LATE_NIGHT: Span = Span(90);

impl DailyLife {
    /// Engages those who will come. If a host cannot, it is called off.
    pub(super) fn hear_from_guests(
        &mut self,
        content: &DailyContent,
        town: &dyn TownQueries,
        index: usize,
    ) {
        let is_last_call = self.gatherings[index].begins - self.now <= Span::HOUR;
        for at in 0..self.gatherings[index].guests.len() {
            let guest = self.gatherings[index].guests[at];
            if guest.answer != Answer::Awaited {
                continue;
            }
            let is_out =
                self.resident(guest.person).is_some_and(|it| it.activity.location != it.home());
            let answer = match self.answer(content, town, &self.gatherings[index], guest) {
                _ if is_out && !is_last_call => continue,
                Err(Excuse::Busy | Excuse::Children) if !is_last_call => continue,
                Err(excuse) => Answer::No(excuse),
                Ok(engagement) => {
                    self.engage(content, guest.person, engagement);
                    Answer::Yes
                }
            };
            self.gatherings[index].guests[at].answer = answer;
            if guest.is_host && answer != Answer::Yes {
                return self.call_off(index);
            }
        }
    }

    fn answer(
        &self,
        content: &DailyContent,
        town: &dyn TownQueries,
        gathering: &Gathering,
        Guest { person, is_host, .. }: Guest,
    ) -> Result<Engagement, Excuse> {
        let now = self.now;
        let Gathering { action: id, location, begins, ends, .. } = *gathering;
        let action = &content.actions[id];
        let household = self.household_of(person).ok_or(Excuse::Gone)?;
        let guest = self.resident(person).ok_or(Excuse::Gone)?;
        let building = self.building_of(location).ok_or(Excuse::TooFar)?;
        let is_at_own_home = location == guest.home();
        let host = gathering.hosts().find(|it| *it != person);
        require(guest.profile.may_go_out || is_at_own_home, Excuse::LaidUp)?;
        require(guest.engagement.is_none() && !self.directed.contains_key(&person), Excuse::Busy)?;
        require(
            is_host || ends <= begins + guest.waking_time(begins) + LATE_NIGHT,
            Excuse::Asleep,
        )?;

        let (sets_out, journey) =
            self.way_to(content, town, guest, (location, building), begins)?;
        let back = ends + journey.map_or(Span::ZERO, |it| it.duration);
        require(guest.due.until <= sets_out || back <= guest.due.sets_out, Excuse::OnDuty)?;

        let members = household.members();
        let is_out = |it: &ResidentState| it.is_small() && it.activity.location != it.home();
        let must_bring = !is_at_own_home && would_leave_children_alone(members, guest, [now, back]);
        let can_bring = !action.is_only_if(Situation::Unburdened)
            && guest.activity.location == guest.home()
            && (is_host || can_children_come(members, [sets_out, back]));
        let is_held_back =
            guest.profile.is_adult && members.iter().any(is_out) || must_bring && !can_bring;
        require(!is_held_back, Excuse::Children)?;
        let money = (town, Cents::ZERO);
        let bill = household.house.check_affordable(content, money, action, Motive::Invited);
        require(bill.is_ok(), Excuse::CannotPay)?;

        // Whoever thought of it, or lives with its guest of honour, needs no persuading. A couple must still be one.
        let rules = action.gathering.as_ref().ok_or(Excuse::Busy)?;
        let is_eager = gathering.guests[0].person == person
            || members.iter().any(|it| Some(it.person) == gathering.honours);
        let is_willing = host.and_then(|it| self.resident(it)).is_none_or(|asker| {
            let pair = Pair { content, asker, other: guest, now };
            let chance = asker.profile.key.with(begins.0);
            let agrees =
                rules.asks.is_none_or(|asks| pair.consents(&household.house, asks, chance));
            (is_eager || agrees) && (!is_host || guest.profile.partner == Some(asker.person))
        });
        require(is_willing, Excuse::Unwilling)?;
        Ok(Engagement {
            action: id,
            motive: Motive::Invited,
            building: Some(building),
            with: host,
            outcome: Outcome::Gathered,
            sets_out,
            begins,
            ends,
            location,
            journey,
        })
    }

    /// When someone must set out, and how. From home they leave just in time; from anywhere else they
    /// go straight on when they have finished there.
    fn way_to(
        &self,
        content: &DailyContent,
        town: &dyn TownQueries,
        guest: &ResidentState,
        (location, building): (Location, BuildingId),
        begins: Minute,
    ) -> Result<(Minute, Option<Journey>), Excuse> {
        let now = self.now;
        let Activity { action, motive, location: here, arrives, ends, with, .. } = guest.activity;
        let vehicle = guest.profile.vehicle;
        let journey = match guest.activity.building {
            _ if here == location => None,
            Some(from) => {
                Some(town.journey([from, building], vehicle, begins).ok_or(Excuse::TooFar)?)
            }
            None => Some(town.journey_out_of_town(Some(building), vehicle)),
        };
        let just_in_time = begins - journey.map_or(Span::ZERO, |it| it.duration.max(Span::MINUTE));
        let on_duty = Some(guest.due).filter(|due| due.sets_out <= now);
        let action = &content.actions[action];
        let can_stop = with.is_none() && action.serves.is_none();
        let sets_out = match on_duty {
            Some(due) if motive == Motive::Minding || just_in_time < due.until => {
                Err(Excuse::OnDuty)
            }
            Some(due) => Ok(due.until),
            None if guest.is_riding(now) || motive == Motive::Minding => Err(Excuse::Busy),
            None if just_in_time <= now || just_in_time < arrives => Err(Excuse::TooFar),
            None if here == guest.home() && (can_stop || ends <= just_in_time) => Ok(just_in_time),
            None if here == guest.home() => Err(Excuse::Busy),
            None if ends <= just_in_time && arrives < ends => Ok(ends),
            None => Err(Excuse::Out),
        };
        Ok((sets_out?, journey))
    }
}

fn require(holds: bool, otherwise: Excuse) -> Result<(), Excuse> {
    if holds { Ok(()) } else { Err(otherwise) }
}
