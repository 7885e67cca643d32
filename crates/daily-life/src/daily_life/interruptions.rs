//! Disturbing people from outside their day, and everyone who was counting on them.

use kinstead_foundation::{BuildingId, PersonId};

use super::DailyLife;
use crate::{
    ActionFailure, Activity, Answer, DailyContent, Excuse, Gathering, GatheringStage,
    HouseholdState, Location, Motive, Report, ResidentState, TownQueries,
};

/// What someone does who is stopped short. Where there are two reasons, the later one here counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Interruption {
    ThinkAgain,
    GoHome,
}

impl DailyLife {
    /// Whether anyone is waiting for [`resettle`](Self::resettle).
    pub fn is_unsettled(&self) -> bool {
        !self.interrupted.is_empty() || !self.closed.is_empty()
    }

    /// Gives a turn now to everyone who has been interrupted, or whose place has shut or moved.
    pub fn resettle(&mut self, content: &DailyContent, town: &dyn TownQueries) -> Report {
        let mut report = Report::default();
        self.turn_out_of_closed_venues();
        let now = self.now;
        for person in self.take_interrupted_turns(content, town, &mut report) {
            self.with_turn((content, town), &mut report, person, |turn| turn.take_due(now));
        }
        self.statistics.add(&std::mem::take(&mut report.statistics));
        report
    }

    /// Has [`resettle`](Self::resettle) send someone home.
    pub fn send_home(&mut self, person: PersonId) {
        self.interrupt(person, Interruption::GoHome);
    }

    /// Turns back everyone who has lost the road that they were on, and frees those who have lost the
    /// road to an engagement.
    pub fn fail_broken_journeys(&mut self, are_joined: impl Fn([BuildingId; 2]) -> bool) {
        let now = self.now;
        let is_broken = |from: Option<_>, to| from.zip(to).is_some_and(|it| !are_joined(it.into()));
        let mut turned_back = Vec::new();
        let mut cut_off = Vec::new();
        for ResidentState { person, activity, engagement, .. } in self.residents() {
            let ahead = engagement.filter(|it| it.journey.is_some());
            if now < activity.arrives && is_broken(activity.from, activity.building) {
                turned_back.push(*person);
            } else if ahead.is_some_and(|it| is_broken(activity.building, it.building)) {
                cut_off.push(*person);
            }
        }
        for person in turned_back {
            if let Some(resident) = self.resident_mut(person) {
                resident.activity.failure = Some(ActionFailure::NoRoad);
            }
            self.send_home(person);
        }
        cut_off.into_iter().for_each(|person| self.cancel_engagement(person));
    }

    pub(super) fn interrupt(&mut self, person: PersonId, how: Interruption) {
        let known = self.interrupted.entry(person).or_insert(how);
        *known = how.max(*known);
    }

    /// Returns whose turns were taken.
    pub(super) fn take_interrupted_turns(
        &mut self,
        content: &DailyContent,
        town: &dyn TownQueries,
        report: &mut Report,
    ) -> Vec<PersonId> {
        let mut taken = Vec::new();
        while let Some((person, how)) = self.interrupted.pop_first() {
            self.break_off(content, person);
            // A child whom a parent has broken off with may have been picked up since.
            let is_carried = self.resident(person).is_some_and(|it| {
                let Activity { motive, departs, arrives, .. } = it.activity;
                it.is_riding(self.now)
                    || motive == Motive::Dependent && departs == self.now && self.now < arrives
            });
            self.with_turn((content, town), report, person, |turn| match how {
                Interruption::GoHome => turn.send_home(),
                Interruption::ThinkAgain if is_carried => {}
                Interruption::ThinkAgain => {
                    turn.stop();
                    turn.go_on();
                }
            });
            self.excuse_from_gathering(person);
            taken.push(person);
        }
        taken
    }

    /// Whoever is taken from a gathering in the minute that it begins has not come to it.
    fn excuse_from_gathering(&mut self, person: PersonId) {
        let Some(doing) = self.resident(person).map(|it| it.activity.action) else { return };
        let now = self.now;
        let is_left = |it: &Gathering| {
            (it.stage, it.begins) == (GatheringStage::Held, now)
                && it.action != doing
                && it.coming().any(|it| it == person)
        };
        let Some(index) = self.gatherings.iter().position(is_left) else { return };
        for guest in self.gatherings[index].guests.iter_mut().filter(|it| it.person == person) {
            guest.answer = Answer::No(Excuse::CalledAway);
        }
    }

    /// Frees someone from all that they are doing or have agreed to do with others, and has those
    /// others think again.
    pub(super) fn break_off(&mut self, content: &DailyContent, person: PersonId) {
        self.cancel_engagement(person);
        let Some(resident) = self.resident(person) else { return };
        let is_with = |other: &PersonId| {
            self.resident(*other).is_some_and(|it| it.counterpart(content) == Some(person))
        };
        let was_invited = resident.activity.motive == Motive::Invited;
        if let Some(other) = resident.counterpart(content).filter(is_with) {
            self.interrupt(other, Interruption::ThinkAgain);
        }
        let is_a_date_under_way = |it: &Gathering| {
            it.stage == GatheringStage::Held
                && it.is_on(self.now)
                && it.guests.iter().all(|it| it.is_host)
                && it.guest(person).is_some()
        };
        if was_invited && let Some(date) = self.gatherings.iter().position(is_a_date_under_way) {
            self.gatherings[date].ends = self.now;
            self.dismiss_guests(date, Some(person));
        }
    }

    /// Takes back someone's engagement, and its mirror. Whoever had set out for it thinks again.
    pub(super) fn cancel_engagement(&mut self, person: PersonId) {
        if self.resident(person).is_none_or(|it| it.engagement.is_none()) {
            return;
        }
        let Some(engagement) = self.resident_mut(person).and_then(|it| it.engagement.take()) else {
            return;
        };
        let now = self.now;
        if let Some(other) = engagement.counterpart()
            && let Some(theirs) = self.resident_mut(other)
            && let Some(mirror) = theirs.engagement.take_if(|it| it.counterpart() == Some(person))
            && mirror.sets_out <= now
        {
            self.interrupt(other, Interruption::ThinkAgain);
        }
        let is_meant = |it: &Gathering| {
            (it.action, it.begins, it.stage)
                == (engagement.action, engagement.begins, GatheringStage::Planned)
                && it.coming().any(|it| it == person)
        };
        let Some(index) = self.gatherings.iter().position(is_meant) else { return };
        let guests = self.gatherings[index].guests.iter_mut();
        let mut is_host = false;
        for guest in guests.filter(|it| it.person == person) {
            guest.answer = Answer::No(Excuse::CalledAway);
            is_host = guest.is_host;
        }
        if is_host {
            self.call_off(index);
        }
    }

    /// Ends a gathering that is planned or under way.
    pub(crate) fn call_off(&mut self, index: usize) {
        let gathering = &mut self.gatherings[index];
        match gathering.stage {
            GatheringStage::Held => gathering.ends = gathering.ends.min(self.now),
            _ => gathering.stage = GatheringStage::CalledOff,
        }
        self.dismiss_guests(index, None);
    }

    /// Turns everyone out of a home that has gone or moved.
    pub(super) fn vacate(&mut self, home: Location) {
        let now = self.now;
        for index in 0..self.gatherings.len() {
            let gathering = &self.gatherings[index];
            if gathering.location == home
                && gathering.is_on(now)
                && gathering.coming().next().is_some()
            {
                self.call_off(index);
            }
        }
        let Location::Home(id) = home else { return };
        let members = self.households.get(id).into_iter().flat_map(HouseholdState::members);
        for person in
            Vec::from_iter(members.map(|it| it.person).chain(self.directed.keys().copied()))
        {
            self.turn_out(person, |it| it == home);
        }
    }

    /// Sends someone home if they are at or bound for a place that has gone, and frees them from any
    /// engagement there or from there.
    pub(super) fn turn_out(&mut self, person: PersonId, is_gone: impl Fn(Location) -> bool) {
        let Some(resident) = self.resident(person) else { return };
        let is_there = is_gone(resident.activity.location);
        if is_there || resident.engagement.is_some_and(|it| is_gone(it.location)) {
            self.cancel_engagement(person);
        }
        if is_there {
            self.send_home(person);
        }
    }

    fn dismiss_guests(&mut self, index: usize, but: Option<PersonId>) {
        let gathering = &self.gatherings[index];
        let (action, location, begins) = (gathering.action, gathering.location, gathering.begins);
        for person in Vec::from_iter(gathering.coming().filter(|it| Some(*it) != but)) {
            let now = self.now;
            let Some(guest) = self.resident_mut(person) else { continue };
            let had_agreed =
                guest.engagement.take_if(|it| (it.action, it.begins) == (action, begins));
            let is_there = guest.activity.location == location
                && (location != guest.home() || guest.activity.action == action);
            guest.next_step.take_if(|it| it.action == action);
            if had_agreed.map_or(is_there, |it| it.sets_out <= now) {
                self.interrupt(person, Interruption::ThinkAgain);
            }
        }
    }

    /// No list is kept of who is bound for where, so all the venues that have shut are emptied in one
    /// pass.
    fn turn_out_of_closed_venues(&mut self) {
        let closed = std::mem::take(&mut self.closed);
        if closed.is_empty() {
            return;
        }
        let is_gone = |at: Location| matches!(at, Location::Business(it) if closed.contains(&it));
        let is_touched = |it: &&ResidentState| {
            is_gone(it.activity.location) || it.engagement.is_some_and(|it| is_gone(it.location))
        };
        let mut touched = Vec::from_iter(self.residents().filter(is_touched).map(|it| it.person));
        touched.sort_unstable();
        touched.into_iter().for_each(|person| self.turn_out(person, is_gone));
    }
}
