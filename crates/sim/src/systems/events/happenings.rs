//! Trying an event, and logging it if it happens. One that is said or done face to face waits until
//! its two people meet, or until the gathering that it is held at.

use std::mem;

use kinstead_daily_life::GatheringStage;
use kinstead_events::{Entry, Event, EventCandidate, FiredTrigger, Occurrence};
use kinstead_foundation::{PersonId, Span};
use kinstead_state::State;

use crate::arranging::arrange;
use crate::consequence::Consequence;
use crate::town::{Town, system};

system!(Happenings changes pending_meetings);

pub(crate) fn try_candidate(town: &mut Town<Happenings>, candidate: EventCandidate) {
    if let Some(happening) = town.content.events.try_candidate(candidate, &**town) {
        bring_about(town, happening);
        town.queue(Consequence::AnswerTriggers);
    }
}

pub(crate) fn try_trigger(town: &mut Town<Happenings>, event: &Event, trigger: FiredTrigger) {
    if let Some(happening) = event.try_trigger(trigger, &**town) {
        bring_about(town, happening);
    }
}

/// Takes out the waiting events whose people are together now, or have waited too long.
pub(crate) fn take_due_meetings(town: &mut Town<Happenings>) -> Vec<Entry> {
    let patience = Span::DAY * town.content.daily.town_life().days_to_wait_for_a_meeting.0 as i64;
    let mut waiting = mem::take(&mut **town.edit().pending_meetings);
    let is_due = |it: &mut Entry| town.now() - it.minute > patience || is_the_moment(town, it);
    let due = waiting.extract_if(.., is_due).collect();
    **town.edit().pending_meetings = waiting;
    due
}

pub(crate) fn hold_meeting(town: &mut Town<Happenings>, entry: Entry) {
    pair(&entry).into_iter().for_each(|person| town.mark_dirty(person));
    let event = town.content.events.event(entry.kind);
    if let Some(event) = event.filter(|it| it.conditions_still_hold(&entry.people, &**town))
        && is_the_moment(town, &entry)
    {
        let place =
            town.content.gathering_for(entry.kind).and(town.place_of_activity(entry.people[0]));
        let entry = Entry { place: place.or(entry.place), ..entry.put_off_until(town.now()) };
        make_happen(town, event, entry);
        town.queue(Consequence::AnswerTriggers);
    }
}

/// Does what someone has decided on.
pub(crate) fn act(town: &mut Town<Happenings>, entry: Entry) {
    if let Some(event) = town.content.events.event(entry.kind) {
        carry_out(town, Occurrence { event, entry });
        town.queue(Consequence::AnswerTriggers);
    }
}

/// An event that is an option does not befall anyone. Its turn only brings its decision up.
fn bring_about(town: &mut Town<Happenings>, occurrence: Occurrence) {
    match town.content.minds.decision_offering(occurrence.event.kind) {
        Some(_) => town.queue(Consequence::BringUp { occasion: Box::new(occurrence.entry) }),
        None => carry_out(town, occurrence),
    }
}

fn carry_out(town: &mut Town<Happenings>, Occurrence { event, entry }: Occurrence) {
    if event.together && !is_the_moment(town, &entry) {
        wait_for_meeting(town, entry);
    } else {
        make_happen(town, event, entry);
    }
}

/// Makes an event happen in full, or not at all.
pub(crate) fn make_happen(town: &mut Town<Happenings>, event: &Event, entry: Entry) {
    let subject = entry.people[0];
    if town.happened().iter().any(|(to, kind)| *to == subject && event.excludes(*kind)) {
        return;
    }
    let Some((entry, arranged)) = arrange(town, &event.effects, entry) else { return };
    town.happened().push((subject, event.kind));
    let cast = entry.people.clone();
    let cause = town.record(entry);
    for effect in event.effects.iter().copied() {
        town.queue(Consequence::ApplyEffect { effect, cast: cast.clone(), arranged, cause });
    }
}

fn wait_for_meeting(town: &mut Town<Happenings>, entry: Entry) {
    let is_same = |it: &Entry| it.kind == entry.kind && it.people.contains(&entry.people[0]);
    if !town.pending_meetings().iter().any(is_same) {
        pair(&entry).into_iter().for_each(|person| town.mark_dirty(person));
        town.edit().pending_meetings.push(entry);
    }
}

/// Whether an event's two people are together or, if it is held at a gathering, that begins now.
fn is_the_moment(state: &State, entry: &Entry) -> bool {
    let Some(action) = state.content().gathering_for(entry.kind) else {
        return state.are_together(pair(entry));
    };
    let gathering = state.daily_life().hosted_by(entry.people[0], action);
    gathering.is_some_and(|it| it.stage == GatheringStage::Held && it.begins == state.now())
}

fn pair(entry: &Entry) -> [PersonId; 2] {
    [entry.people[0], entry.people[1]]
}
