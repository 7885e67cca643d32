//! Doing things with others: going up to a housemate, and keeping an engagement.

use kinstead_foundation::{Minute, PersonId, Span};

use super::{FAILED_ATTEMPT, Turn};
use crate::engagement::Outcome;
use crate::meeting::Pair;
use crate::{ActionFailure, Activity, Engagement, Journey, MeetingPlace, Motive};

/// Someone who is about to be called away is not worth going up to.
const WORTH_STOPPING: Span = Span(6);

impl Turn<'_> {
    /// The place of a housemate who is at home and would stop for a while.
    #[inline(always)]
    pub(super) fn find_companion(&self) -> Option<usize> {
        let count = self.members.len();
        // Sixteen bits of the draw, scaled to a place among them.
        let first = ((self.chance.0 >> 24) as u16 as usize * count) >> 16;
        let mut others = (first..count).chain(0..first).filter(|it| *it != self.member);
        others.find(|it| self.is_at_hand(*it))
    }

    /// Whether a member is at home, and would stop what they are doing for a while.
    #[inline(always)]
    pub(super) fn is_at_hand(&self, member: usize) -> bool {
        let other = &self.members[member];
        other.is_approachable(self.content, self.now)
            & (other.activity.location == other.home())
            & (self.now + WORTH_STOPPING <= other.free_until())
    }

    pub(super) fn pair_with(&self, member: usize) -> Pair<'_> {
        Pair {
            content: self.content,
            asker: self.me(),
            other: &self.members[member],
            now: self.now,
        }
    }

    /// Asks a housemate who is at hand to a meeting that is possible, and has it or is refused.
    pub(super) fn approach(&mut self, member: usize, meeting: Activity) {
        let both_free_until = self.me().free_until().min(self.members[member].free_until());
        let asked = Engagement {
            sets_out: self.now,
            begins: self.now,
            ends: meeting.ends.min(both_free_until),
            action: meeting.action,
            motive: meeting.motive,
            location: meeting.location,
            building: meeting.building,
            journey: None,
            with: Some(self.members[member].person),
            outcome: Outcome::Gathered,
        };
        let (own, theirs) = self.pair_with(member).ask(self.house, asked, self.chance);
        self.report.statistics.meetings.count(theirs.is_some());
        self.join(&own);
        if let Some(theirs) = theirs {
            self.as_member(member, |turn| {
                let content = turn.content;
                turn.me_mut().make_way_for(content, &theirs);
                turn.finish();
                turn.join(&theirs);
            });
        }
    }

    /// Sets out for an engagement that is due, or begins it. Returns whether they did.
    #[inline(always)]
    pub(super) fn keep_engagement(&mut self) -> bool {
        let now = self.now;
        let Some(engagement) = self.me_mut().engagement.take_if(|it| it.sets_out <= now) else {
            return false;
        };
        if now < engagement.begins {
            self.set_out_for(engagement)
        } else {
            self.join(&engagement)
        }
        true
    }

    /// Goes to wherever the person is whom an order is aimed at, or waits there for them.
    pub(crate) fn seek(&mut self, person: PersonId, theirs: Activity) {
        let action = self.content.built_in.pass_the_time;
        let trip = self.travel((theirs.location, theirs.building), action, Motive::Seeking);
        let trip = trip.unwrap_or_else(|_| self.stay_here(action, Motive::Seeking));
        let ends = theirs.arrives.max(trip.arrives + Span::MINUTE);
        self.leave_home(Activity { with: Some(person), ends, ..trip }, ends);
    }

    /// Frees a member from a meeting with a housemate, who then takes a turn in this same minute.
    pub(super) fn part_company(&mut self, member: usize) {
        let person = self.members[member].person;
        let other = self.members[member].counterpart(self.content).and_then(|it| self.place_of(it));
        if let Some(other) = other.filter(|it| self.members[*it].activity.with == Some(person)) {
            self.members[other].activity.ends = self.now;
        }
    }

    /// Whoever comes early passes the time until it begins.
    #[cold]
    fn set_out_for(&mut self, engagement: Engagement) {
        let Engagement { action, motive, location, building, begins, with, .. } = engagement;
        let mut trip = self.stay_here(action, motive);
        if let Some(Journey { mode, duration }) = engagement.journey {
            let arrives = begins.min(self.now + duration);
            trip = Activity { location, building, from: trip.building, mode, arrives, ..trip };
        }
        if trip.arrives < begins {
            trip.action = self.content.built_in.pass_the_time;
        }
        self.me_mut().engagement = Some(Engagement { journey: None, ..engagement });
        self.leave_home(Activity { ends: begins, with, ..trip }, engagement.ends);
    }

    pub(super) fn join(&mut self, engagement: &Engagement) {
        let Engagement { action, motive, ends, with, outcome, .. } = *engagement;
        let content = self.content;
        let mut activity = Activity { ends, with, ..self.stay_here(action, motive) };
        if let Outcome::Refused = outcome {
            activity.ends = ends.min(self.now + FAILED_ATTEMPT);
            activity.failure = Some(ActionFailure::Refused);
        }
        let place = MeetingPlace::of(activity.location, activity.building);
        self.me_mut().meet(content, engagement, place);
        self.begin(activity);
    }

    /// Begins something, with the small children if they cannot be left until `back`.
    fn leave_home(&mut self, activity: Activity, back: Minute) {
        if activity.location != self.me().home() && self.must_bring_children(back) {
            self.gather_children();
        }
        self.begin(activity);
    }
}
