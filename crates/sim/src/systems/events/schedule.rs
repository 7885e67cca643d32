//! Keeping the schedule of everyone's life events.

use std::mem;

use kinstead_events::EventSchedule;
use kinstead_events::{EventCandidate, LifeMoment};
use kinstead_foundation::PersonId;
use kinstead_state::State;

use crate::town::{Town, system};

system!(Scheduling changes schedule);

/// What the schedule has for this minute.
#[derive(Default)]
pub(crate) struct Due {
    pub(crate) candidates: Vec<EventCandidate>,
    pub(crate) birthdays: Vec<PersonId>,
}

pub(crate) fn take_due(town: &mut Town<Scheduling>) -> Due {
    let mut due = Due::default();
    with_schedule(town, |schedule, state| {
        schedule.take_due(state, &mut due.candidates, &mut due.birthdays)
    });
    due
}

pub(crate) fn announce_birthday(town: &mut Town<Scheduling>, person: PersonId) {
    town.mark_dirty(person);
    town.announce(LifeMoment::Birthday, person, None, None);
}

pub(crate) fn replan(town: &mut Town<Scheduling>, people: &[PersonId]) {
    with_schedule(town, |schedule, state| {
        people.iter().for_each(|person| schedule.mark_dirty(*person));
        schedule.replan(&state.content().events, state);
    });
}

/// The schedule asks about the whole town, so it is taken out of the town while it changes.
fn with_schedule(town: &mut Town<Scheduling>, change: impl FnOnce(&mut EventSchedule, &State)) {
    let mut schedule = mem::take(&mut **town.edit().schedule);
    change(&mut schedule, town);
    **town.edit().schedule = schedule;
}
