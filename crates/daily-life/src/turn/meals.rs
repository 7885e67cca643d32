//! Meals that one member cooks and the household sits down to.

use kinstead_foundation::{ActionId, Minute, Span};

use super::Turn;
use crate::engagement::Outcome;
use crate::meeting::Pair;
use crate::{ActionFailure, Activity, Engagement, Excuse, MeetingPlace, Motive, Need};

/// Nobody thinks of cooking for a household that sat down more lately than this.
const BETWEEN_MEALS: Span = Span(180);

impl Turn<'_> {
    /// Whether there is the time to eat what is being cooked, and anyone to share it with.
    pub(super) fn check_cooking(
        &self,
        meal: ActionId,
        cooking: &Activity,
    ) -> Result<(), ActionFailure> {
        let is_expected = |member: usize| {
            let other = &self.members[member];
            let is_in = other.activity.location == other.home();
            member != self.member && is_in && other.profile.able.contains(meal)
        };
        let is_recent = |(.., served): (_, _, Minute)| self.now < served + BETWEEN_MEALS;
        if self.me().free_until() < cooking.ends + self.content.actions[meal].duration {
            Err(ActionFailure::NoTime)
        } else if self.is_a_meal_coming() {
            Err(ActionFailure::InUse)
        } else if cooking.motive != Motive::Order && self.house.last_meal.is_some_and(is_recent) {
            Err(ActionFailure::HaveEaten)
        } else if !(0..self.members.len()).any(is_expected) {
            Err(ActionFailure::NobodyThere)
        } else {
            Ok(())
        }
    }

    /// While it is, nobody at home gets food for themselves.
    pub(super) fn is_a_meal_coming(&self) -> bool {
        self.now < self.house.last_meal.map_or(Minute::DAWN_OF_TIME, |(.., ready)| ready)
    }

    pub(super) fn abandon_cooking(&mut self, last: Activity) {
        if self.content.actions[last.action].serves.is_some() && last.failure.is_none() {
            self.house.last_meal = None;
        }
    }

    /// Calls the household to the table, if the meal `is_cooked` and the cook has the time, and sits
    /// down. Returns whether they did.
    pub(super) fn serve(&mut self, meal: ActionId, is_cooked: bool) -> bool {
        let (content, now, cook) = (self.content, self.now, self.me());
        let sitting = Engagement {
            sets_out: now,
            begins: now,
            ends: now + content.actions[meal].duration,
            action: meal,
            motive: Motive::Invited,
            location: cook.home(),
            building: self.house.building,
            journey: None,
            with: Some(cook.person),
            outcome: Outcome::Gathered,
        };
        if !is_cooked || cook.free_until() < sitting.ends || self.house.larder == 0 {
            self.abandon_cooking(cook.activity);
            return false;
        }
        let motive =
            if cook.activity.motive == Motive::Order { Motive::Order } else { Motive::Invited };
        self.house.last_meal = Some((meal, cook.person, now));
        self.me_mut().missed_meal = None;
        let mut portions = self.house.larder - 1;
        let (own, count) = (self.member, self.members.len());
        self.members.iter().for_each(|it| it.feelings.prefetch());
        let mut beside = own;
        let first = (self.chance.0 >> 24) as usize % count;
        for member in (first..count).chain(0..first).filter(|it| *it != own) {
            if !self.members[member].profile.able.contains(meal) {
                continue;
            }
            let answer = self.answer_the_call(member, &sitting, portions);
            self.members[member].missed_meal = answer.err();
            let Ok(engagement) = answer else { continue };
            portions -= 1;
            if engagement.sets_out < self.members[member].activity.ends {
                self.part_company(member);
                self.members[member].activity.ends = engagement.sets_out;
            }
            self.members[member].engagement = Some(engagement);
            self.members[member].next_step = None;
            self.talk_at_table(meal, [beside, member]);
            beside = member;
        }
        self.join(&Engagement { motive, ..sitting });
        true
    }

    /// When a member can come to a meal. One who is in the bath, or nearly home, comes late.
    fn answer_the_call(
        &self,
        member: usize,
        sitting: &Engagement,
        portions: u16,
    ) -> Result<Engagement, Excuse> {
        let (content, now, other) = (self.content, self.now, &self.members[member]);
        let Activity { action, motive, location, arrives, ends, .. } = other.activity;
        let housemate = other.counterpart(content).and_then(|it| self.place_of(it));
        let is_minding = housemate
            .is_some_and(|it| [motive, self.members[it].activity.motive].contains(&Motive::Duty));
        let is_ordered =
            housemate.is_some_and(|it| self.members[it].activity.motive == Motive::Order);
        let can_stop = content.tables.pastimes.contains(action)
            || housemate.is_some() && !is_minding && !is_ordered;
        let comes = if can_stop || now < arrives { arrives.max(now) } else { ends };
        let is_late = sitting.ends - comes < Span((sitting.ends - now).0 / 2);
        let hunger = || other.wants(content, now).of(Need::Hunger);
        Err(match () {
            () if location != sitting.location && motive == Motive::Duty => Excuse::OnDuty,
            () if location != sitting.location || is_late && now < arrives => Excuse::Out,
            () if other.is_asleep(content, now) => Excuse::Asleep,
            () if is_late || motive == Motive::Order || other.engagement.is_some() => Excuse::Busy,
            () if other.free_until() < sitting.ends => Excuse::Busy,
            () if content.actions[action].eats && motive != Motive::Duty && arrives <= now => {
                Excuse::HasEaten
            }
            () if hunger() < content.rules.habits.hunger_to_join_a_meal.0 => Excuse::HasEaten,
            () if portions == 0 => Excuse::NoFood,
            () => return Ok(Engagement { sets_out: comes, begins: comes, ..*sitting }),
        })
    }

    /// Two who sit side by side warm to each other.
    fn talk_at_table(&mut self, meal: ActionId, seats: [usize; 2]) {
        let (content, now) = (self.content, self.now);
        let Some(warming) = content.actions[meal].warming else { return };
        let place = self.house.building.map(MeetingPlace::Home);
        let [a, b] = seats;
        let pair = Pair { asker: &self.members[a], ..self.pair_with(b) };
        for ([own, other], rapport) in [[a, b], [b, a]].into_iter().zip(pair.rapport()) {
            let other = self.members[other].person;
            let feelings = &mut self.members[own].feelings;
            feelings.change(content, other, (place, now), |it| warming.apply(it, rapport));
        }
    }
}
