//! Journeys that the taxi takes over.

use kinstead_foundation::{Minute, PersonId, Span};

use crate::duty::DutyPeriod;
use crate::{Activity, DailyLife, JourneyMode, Motive, ResidentState};

/// A passenger who is never set down gets there by themselves after so long.
const TIME_OUT: Span = Span(90);
/// Someone who is set down at a duty looks to its hours afresh after so long.
const TIME_TO_CLOCK_IN: Span = Span(3);

impl ResidentState {
    pub fn is_riding(&self, now: Minute) -> bool {
        self.activity.mode == JourneyMode::Taxi && now < self.activity.arrives
    }

    /// When the shift or the lectures begin that they are on their way to.
    pub fn expected_at(&self) -> Option<Minute> {
        (self.activity.motive == Motive::Duty && self.due != DutyPeriod::NEVER)
            .then_some(self.due.from)
    }
}

impl DailyLife {
    /// Whether someone is grown, and on their own between two doors.
    pub fn may_ride(&self, person: PersonId) -> bool {
        self.resident(person).is_some_and(|resident| {
            let Activity { from, building, arrives, with, motive, .. } = resident.activity;
            resident.profile.is_adult
                && self.now < arrives
                && from.and(building).is_some()
                && with.is_none()
                && motive != Motive::Invited
                && !resident.is_riding(self.now)
                && !self.has_a_child_along(person)
        })
    }

    pub fn has_a_child_along(&self, person: PersonId) -> bool {
        let members = self.household_of(person).map_or(&[][..], |it| it.members());
        members.iter().any(|it| it.activity.is_brought_by(person))
    }

    /// Suspends their arrival.
    pub fn board_taxi(&mut self, person: PersonId) {
        self.rebook(person, |trip| Activity { mode: JourneyMode::Taxi, ..trip }, TIME_OUT);
    }

    /// Sets a passenger down, so that they arrive at once.
    pub fn finish_ride(&mut self, person: PersonId) {
        self.rebook(person, |trip| trip, Span::ZERO);
    }

    /// Lets a passenger out to walk the rest of the way, which `takes` some time.
    pub fn abandon_ride(&mut self, person: PersonId, takes: Span) {
        self.rebook(person, |trip| Activity { mode: JourneyMode::Walk, from: None, ..trip }, takes);
    }

    /// What they were going for lasts as long as it would have, unless it keeps to the clock. Nobody
    /// can count on their coming.
    fn rebook(&mut self, person: PersonId, change: impl FnOnce(Activity) -> Activity, takes: Span) {
        self.cancel_engagement(person);
        let arrives = self.now + takes;
        let Some(resident) = self.resident_mut(person) else { return };
        let trip = resident.activity;
        let lasts =
            if trip.motive == Motive::Duty { TIME_TO_CLOCK_IN } else { trip.ends - trip.arrives };
        resident.activity =
            Activity { arrives, ends: arrives + lasts.max(Span::MINUTE), ..change(trip) };
    }
}
