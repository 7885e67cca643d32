//! Small children, and what they mean for the grown-ups of the house.

use kinstead_foundation::{ActionId, Minute, Span};

use super::{FAILED_ATTEMPT, Intent, Turn};
use crate::action::MeetingTarget;
use crate::engagement::Step;
use crate::{Activity, DutyKind, JourneyMode, Motive, Need, ResidentState};

/// A child is not fetched by someone who has less time than this before they must go out again.
const WORTH_FETCHING: Span = Span(90);
const CALLS_AGAIN_AFTER: Span = Span(20);

/// Whether the small children would be left to themselves if a member were out until `back`.
pub(crate) fn would_leave_children_alone(
    members: &[ResidentState],
    leaver: &ResidentState,
    [now, back]: [Minute; 2],
) -> bool {
    let stays_in = |it: &ResidentState| {
        it.profile.is_adult
            && it.person != leaver.person
            && it.is_at_home(now)
            && back <= it.free_until()
    };
    leaver.profile.is_adult
        && members.iter().any(ResidentState::is_small)
        && !members.iter().any(stays_in)
}

/// Whether all the small children are at home, and would be up until `back`.
pub(crate) fn can_children_come(members: &[ResidentState], [now, back]: [Minute; 2]) -> bool {
    let mut small = members.iter().filter(|it| it.is_small());
    small.all(|child| child.is_at_home(now) && back <= now + child.waking_time(now) + Span::HOUR)
}

impl Turn<'_> {
    /// Does what small children call for, as one of them or as a grown-up. Returns whether there was
    /// anything.
    pub(super) fn mind_or_be_minded(&mut self) -> bool {
        match self.me() {
            me if me.is_small() => self.stay_with_minder() || self.call_for_food(),
            me => me.profile.is_adult && (self.fetch_children() || self.care_for_children()),
        }
    }

    pub(super) fn must_bring_children(&self, back: Minute) -> bool {
        self.house.has_small_children
            && would_leave_children_alone(self.members, self.me(), [self.now, back])
    }

    /// Has the small children who are here come along with whatever this grown-up begins next.
    pub(super) fn gather_children(&mut self) {
        let (adult, here) = (self.me().person, self.me().activity.location);
        for child in 0..self.members.len() {
            if self.members[child].is_small() && self.members[child].activity.is_in(here, self.now)
            {
                self.part_company(child);
                self.as_member(child, |turn| {
                    turn.stop();
                    let child = turn.me_mut();
                    child.engagement = None;
                    child.activity.motive = Motive::Dependent;
                    child.activity.with = Some(adult);
                });
            }
        }
    }

    /// The children whom a grown-up has along go wherever the grown-up has just set out for, and at
    /// home are put down.
    pub(super) fn carry_children(&mut self) {
        let (adult, trip) = (self.me().person, self.me().activity);
        let ends = if trip.location == self.me().home() { trip.arrives } else { trip.ends };
        let action = self.content.built_in.tag_along;
        for child in 0..self.members.len() {
            if self.members[child].activity.is_brought_by(adult) {
                self.as_member(child, |turn| {
                    turn.finish();
                    turn.begin(Activity {
                        action,
                        motive: Motive::Dependent,
                        mode: JourneyMode::Taken,
                        with: Some(adult),
                        item: None,
                        failure: None,
                        ends,
                        ..trip
                    });
                });
            }
        }
    }

    /// Takes the small children to be minded, if nobody else would be with them while this grown-up
    /// is on duty. Returns whether they have set out to.
    pub(super) fn drop_off_children(&mut self) -> bool {
        let (me, now) = (self.me(), self.now);
        let here = me.activity.location;
        let is_here = |it: &ResidentState| {
            it.is_small() && it.is_at_home(now) && here == it.home()
                || it.activity.is_brought_by(me.person)
        };
        let is_in = |it: &ResidentState| {
            it.profile.is_adult && it.person != me.person && it.activity.location == it.home()
        };
        let Some(child) = self.members.iter().find(|it| is_here(it)) else { return false };
        let is_covered = here == me.home() && self.members.iter().any(is_in);
        if !me.profile.is_adult || is_covered {
            return false;
        }
        let nursery =
            child.duty.filter(|it| it.kind == DutyKind::Nursery).and_then(|it| it.location);
        let with = Some(child.person);
        let action = self.content.built_in.drop_off;
        let trip = nursery.and_then(|it| self.travel_to(it, action, Motive::Minding).ok());
        match trip {
            Some(trip) if trip.arrives == now && me.activity.action == action => {
                self.hand_over_children();
                return false;
            }
            Some(trip) => {
                let ends = trip.arrives + self.content.actions[action].duration;
                self.gather_children();
                self.begin(Activity { ends, with, ..trip });
            }
            // With nowhere to leave them, a grown-up who is out takes them home first.
            None if here != me.home() => self.begin(self.idle_at(me.home(), now)),
            None => return false,
        }
        true
    }

    fn hand_over_children(&mut self) {
        let adult = self.me().person;
        for child in 0..self.members.len() {
            if self.members[child].activity.is_brought_by(adult) {
                self.as_member(child, |turn| {
                    turn.finish();
                    turn.be_minded();
                });
            }
        }
    }

    fn be_minded(&mut self) {
        let action = self.content.built_in.be_minded;
        let ends = self.now + self.content.actions[action].duration;
        self.begin(Activity { ends, ..self.stay_here(action, Motive::Duty) });
    }

    /// A child stays at the nursery until fetched, and with a grown-up until brought home.
    fn stay_with_minder(&mut self) -> bool {
        let me = self.me();
        let Activity { action, with, location, .. } = me.activity;
        if location == me.home() {
            return false;
        }
        let minder = with.and_then(|it| self.place_of(it)).map(|it| self.members[it].activity);
        if action == self.content.built_in.be_minded
            && self.members.iter().any(|it| it.profile.is_adult)
        {
            self.be_minded();
        } else if let Some(theirs) = minder.filter(|it| it.is_in(location, self.now)) {
            let stay = self.stay_here(self.content.built_in.tag_along, Motive::Dependent);
            self.begin(Activity { with, ends: theirs.ends, ..stay });
        } else {
            return false;
        }
        true
    }

    /// Goes for children who are being minded, or brings them home. Returns whether there were any.
    fn fetch_children(&mut self) -> bool {
        let built_in = &self.content.built_in;
        let is_minded = |it: &&ResidentState| it.activity.action == built_in.be_minded;
        let Some(child) = self.members.iter().find(is_minded) else { return false };
        let me = self.me();
        let is_fetching =
            |it: &ResidentState| it.person != me.person && it.activity.action == built_in.fetch;
        let with = Some(child.person);
        let trip = self.travel_to(child.activity.location, built_in.fetch, Motive::Minding);
        match trip {
            Ok(trip) if trip.arrives == self.now && me.activity.action == built_in.fetch => {
                self.gather_children();
                false
            }
            _ if self.members.iter().any(is_fetching) || me.engagement.is_some() => false,
            Ok(trip) if trip.arrives + WORTH_FETCHING <= me.free_until() => {
                let ends = trip.arrives + self.content.actions[built_in.fetch].duration;
                self.begin(Activity { ends, with, ..trip });
                true
            }
            Ok(_) => false,
            // With no way to them, someone at the nursery brings them home.
            Err(_) => {
                let child = with.and_then(|it| self.place_of(it));
                child.into_iter().for_each(|child| self.as_member(child, Self::send_home));
                false
            }
        }
    }

    /// Sees to a small child at home who is in want. Returns whether there was one.
    fn care_for_children(&mut self) -> bool {
        let (content, me) = (self.content, self.me());
        if !me.is_at_home(self.now) {
            return false;
        }
        let tables = &content.tables;
        let possible = tables.with(MeetingTarget::Ward)
            & me.profile.able
            & me.profile.at_home
            & tables.by_situations[self.house.situations(&content.rules.housekeeping)];
        let is_meal_coming = self.is_a_meal_coming();
        let mut pressing = None;
        for child in (0..self.members.len()).rev().take_while(|it| self.members[*it].is_small()) {
            if !self.is_at_hand(child) {
                continue;
            }
            let child = &self.members[child];
            let felt = child.wants(content, self.now).at_least(tables.felt_at);
            let can_wait = is_meal_coming && !child.is_baby();
            ((possible & tables.by_needs_tended[felt]) - tables.meals.when(can_wait))
                .for_each(|action| pressing = pressing.or(Some((action, child.person))));
        }
        let by = me.free_until();
        pressing.is_some_and(|(action, child)| {
            self.try_begin(Intent::new(action, Some(child), Motive::Duty, by)).is_ok()
        })
    }

    /// A hungry small child calls a grown-up from their bed or their pastime, and waits a moment.
    /// Returns whether they did.
    fn call_for_food(&mut self) -> bool {
        let (content, me, now) = (self.content, self.me(), self.now);
        if me.wants.of(Need::Hunger) < content.rules.habits.child_cries_at.0
            || !me.is_at_home(now)
            || self.house.larder == 0
        {
            return false;
        }
        let could_come = |it: &ResidentState| {
            let is_with_a_guest = it.activity.with.is_some_and(|it| self.place_of(it).is_none());
            let is_cooking = content.actions[it.activity.action].serves.is_some();
            let is_needed = matches!(it.activity.motive, Motive::Order | Motive::Duty);
            let is_busy = is_needed || is_with_a_guest || is_cooking;
            // Nobody is called twice in a minute, so two children cannot call them back and forth.
            it.profile.is_adult && it.is_at_home(now) && !is_busy && it.activity.departs < now
        };
        let has_just_called =
            me.activity.motive == Motive::Dependent && now - me.activity.departs <= FAILED_ATTEMPT;
        let patience = match self.members.iter().position(could_come).filter(|_| !has_just_called) {
            Some(adult) => {
                self.part_company(adult);
                self.members[adult].activity.ends = now;
                FAILED_ATTEMPT
            }
            // With a grown-up in the house, they call again before they would go to bed or to play unfed.
            None if self.members.iter().any(|it| it.profile.is_adult && it.is_at_home(now)) => {
                CALLS_AGAIN_AFTER
            }
            None => {
                self.call_someone_home();
                return false;
            }
        };
        let wait = self.idle_at(self.me().home(), now + patience);
        self.begin(Activity { motive: Motive::Dependent, ..wait });
        true
    }

    /// Has a grown-up leave their duty for a child who is alone, as a newborn may be.
    fn call_someone_home(&mut self) {
        let now = self.now;
        let adults = || self.members.iter().enumerate().filter(|(_, it)| it.profile.is_adult);
        let can_leave = |it: &ResidentState| {
            let Activity { motive, arrives, with, .. } = it.activity;
            (motive, with) == (Motive::Duty, None) && arrives < now && it.engagement.is_none()
        };
        let is_alone = adults().all(|(_, it)| it.activity.location != it.home());
        if let Some((adult, _)) = adults().rfind(|(_, it)| is_alone && can_leave(it)) {
            self.as_member(adult, |turn| {
                turn.send_home();
                turn.me_mut().due.sets_out = turn.me().due.until;
            });
        }
    }

    /// Has a grown-up who is at hand carry a baby to where it will `sleep`. Returns whether one did.
    pub(super) fn be_put_to_bed(&mut self, sleep: ActionId, motive: Motive, by: Minute) -> bool {
        let action = self.content.built_in.put_to_bed;
        let me = self.me();
        let could_come = |it: &usize| self.members[*it].profile.is_adult && self.is_at_hand(*it);
        let adult = (0..self.members.len()).find(could_come);
        let is_ready = me.activity.action != action && me.activity.location == me.home();
        let Some(adult) = adult.filter(|_| is_ready) else { return false };
        let (baby, now) = (self.member, self.now);
        // The turn is handed to the grown-up, so the baby stands ready as anyone at hand does.
        self.me_mut().activity =
            self.stay_here(self.content.built_in.pass_the_time, Motive::Default);
        self.as_member(adult, |turn| {
            turn.finish();
            let ends = (now + turn.content.actions[action].duration).min(turn.me().free_until());
            turn.approach(baby, Activity { ends, ..turn.stay_here(action, Motive::Duty) });
        });
        let step = Step { action: sleep, motive, with: None, until: by };
        self.me_mut().next_step = Some(step);
        true
    }
}
