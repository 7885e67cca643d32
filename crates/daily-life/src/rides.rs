//! Journeys that the taxi takes over.

use kinstead_foundation::{Minute, PersonId, Span};

use crate::wheel::Wheel;
use crate::{Activity, Days, Life, Mode, Motive};

/// A passenger who is never set down gets there by themselves after so long.
const TIME_OUT: Span = Span(90);
/// Someone who is set down at a duty looks to its hours afresh after so long.
const COMING_IN: Span = Span(3);

impl Life {
    pub fn is_riding(&self, now: Minute) -> bool {
        self.activity.mode == Mode::Taxi && now < self.activity.arrives
    }

    /// When the shift or the lectures begin that they are on their way to.
    pub fn expected_at(&self) -> Option<Minute> {
        self.due.filter(|_| self.activity.motive == Motive::Duty).map(|due| due.from)
    }
}

impl Days {
    /// Whether someone is grown, and on their own between two doors.
    pub fn may_ride(&self, person: PersonId) -> bool {
        self.life(person).is_some_and(|life| {
            let Activity { from, building, arrives, with, .. } = life.activity;
            life.profile.is_adult
                && self.now < arrives
                && from.and(building).is_some()
                && with.is_none()
                && !life.is_riding(self.now)
                && !self.has_a_child_along(person)
        })
    }

    pub fn has_a_child_along(&self, person: PersonId) -> bool {
        let is_along = |it: &Life| it.activity.is_in_tow_of(person);
        let wards =
            self.life(person).and_then(|it| self.hearth(it.household())).map(|it| &it.wards);
        wards.into_iter().flatten().filter_map(|ward| self.life(*ward)).any(is_along)
    }

    /// Suspends their arrival.
    pub fn board(&mut self, person: PersonId) {
        self.rebook(person, Mode::Taxi, TIME_OUT);
    }

    /// They arrive at once.
    pub fn set_down(&mut self, person: PersonId) {
        self.rebook(person, Mode::Taxi, Span::ZERO);
    }

    /// They go on from wherever they are, which takes so long.
    pub fn walk_on(&mut self, person: PersonId, takes: Span) {
        self.rebook(person, Mode::Walk, takes);
        self.lives[person].activity.from = None;
    }

    /// Has [`resettle`](Self::resettle) send someone home.
    pub fn send_home(&mut self, person: PersonId) {
        self.uprooted.push(person);
    }

    /// What they were going for lasts as long as it would have, unless it keeps to the clock.
    fn rebook(&mut self, person: PersonId, mode: Mode, takes: Span) {
        let activity = &mut self.lives[person].activity;
        let lasts = if activity.motive == Motive::Duty {
            COMING_IN
        } else {
            activity.ends - activity.arrives
        };
        let ends = self.now + Span(takes.0 + lasts.0).clamp(Span::MINUTE, Span(Wheel::REACH));
        *activity = Activity { mode, arrives: self.now + takes, ends, ..*activity };
        self.wheel.add(person, ends);
    }
}
