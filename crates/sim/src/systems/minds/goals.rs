//! Taking up a goal, reaching it and giving it up.

use kinstead_content::{Goal, MindTerms};
use kinstead_events::{
    About, ActiveState, Entry, FiredTrigger, LifeMoment, PersonFacts, RoleBinding, Trigger,
};
use kinstead_foundation::{PersonId, Span};
use kinstead_minds::Cue;
use kinstead_state::State;

use crate::consequence::Consequence;
use crate::deliberating::{Outlook, taking_up};
use crate::town::{Town, system};

system!(Goals changes active_states);

const BIRTHDAY: Trigger = Trigger::Moment(LifeMoment::Birthday);
/// A goal that has ended does not come to mind again for so long.
const RESPITE: Span = Span(4 * Span::YEAR.0);

/// Ends the goals that something has ended, and brings up those that it puts in mind.
pub(crate) fn heed(town: &mut Town<Goals>, fired: FiredTrigger) {
    let person = fired.subject;
    let endings = town
        .goals(person)
        .filter_map(|(held, goal)| Some((held.state, ending(town, held, goal, fired)?)));
    for (ended, entry) in Vec::from_iter(endings) {
        town.edit().active_states.end(person, |state| state == ended);
        town.record(entry);
    }
    for goal in &town.content.minds.goals {
        if let Some(occasion) = occasion(town, goal, fired) {
            town.queue(Consequence::BringUp { occasion: Box::new(occasion) });
        }
    }
}

/// Has someone who has no goals think of some, as on a birthday.
pub(crate) fn take_stock(town: &mut Town<Goals>, person: PersonId) {
    if town.goals(person).next().is_none() {
        heed(town, FiredTrigger { trigger: BIRTHDAY, subject: person, other: None, cause: None });
    }
}

pub(crate) fn form(town: &mut Town<Goals>, entry: Entry) {
    let Some(About::Goal(state)) = entry.about else { return };
    let (person, with, since) = (entry.people[0], entry.people.get(1).copied(), entry.minute);
    let cause = town.record(entry);
    town.edit().active_states.start(person, ActiveState { state, since, cause, with });
}

fn occasion(state: &State, goal: &Goal, fired: FiredTrigger) -> Option<Entry> {
    let person = fired.subject;
    // A newcomer has had years in which to think of everything.
    let is_new = fired.trigger == Trigger::Entry(state.content().kinds.arrived);
    let takes_stock = is_new && !goal.is_for_the_settled || fired.trigger == BIRTHDAY;
    let is_cued = goal.occasion.upon.contains(&fired.trigger);
    if !(is_cued || takes_stock && goal.occasion.upon.is_empty()) {
        return None;
    }
    let mut dice = state.dice(state.people()[person].key.and(goal.decision.key), "goal");
    if !dice.chance(goal.chance) && !is_new {
        return None;
    }
    let mut others = Vec::new();
    match goal.toward {
        None => others.push(None),
        Some(RoleBinding::Trigger) => others.push(Some(fired.other?)),
        Some(relation) => state.for_each_candidate(person, relation, |it| others.push(Some(it))),
    }
    let chance = dice.key();
    others.sort_by_key(|other| other.map(|it| state.people()[it].key.and(chance)));
    let entry = others.into_iter().find_map(|other| taking_up(state, goal, person, other))?;
    let latest_first = state.log().of(person).iter().rev().map(|seq| &state.log()[*seq]);
    let mut lately = latest_first.take_while(|it| state.now() - it.minute < RESPITE);
    let is_stale = lately.any(|it| it.about == entry.about && it.people == entry.people);
    (!is_stale).then(|| entry.because(fired.cause.filter(|_| is_cued)))
}

/// The entry for reaching a goal or giving it up, if this is the moment for either.
fn ending(state: &State, held: ActiveState, goal: &Goal, fired: FiredTrigger) -> Option<Entry> {
    let kinds = &state.content().kinds;
    let cast = Vec::from_iter([fired.subject].into_iter().chain(held.with));
    let entry = Entry::new(state.now(), kinds.reached_goal, &cast).about(About::Goal(goal.state));
    let outlook = Outlook::new(state, &[], &entry);
    let causes = |cue: &Cue<MindTerms>| match &cue.upon[..] {
        [] if fired.trigger == BIRTHDAY && cue.when.hold(&outlook) => {
            Some(Vec::from_iter(cue.when.causes(&outlook).filter(|it| *it > held.cause)))
        }
        upon if upon.contains(&fired.trigger) && cue.when.hold(&outlook) => {
            Some(Vec::from_iter(fired.cause))
        }
        _ => None,
    };
    let is_about_them = held.with.zip(fired.other).is_none_or(|(with, other)| with == other);
    if let Some(causes) = goal.reached.iter().find_map(causes).filter(|_| is_about_them) {
        return Some(entry.because(causes).because([held.cause]));
    }
    let are_gone = held.with.is_some_and(|it| !state.households().is_resident(it));
    let is_overdue = goal.patience.is_some_and(|it| state.now() - held.since >= it);
    let causes = goal.lost.iter().find_map(causes).or_else(|| match fired.trigger {
        BIRTHDAY => (are_gone || is_overdue).then(Vec::new),
        Trigger::Moment(_) if are_gone && fired.other == held.with => {
            Some(Vec::from_iter(fired.cause))
        }
        _ => None,
    })?;
    let obstacle = goal.in_vain.iter().position(|it| it.when.hold(&outlook));
    let has_lapsed = fired.trigger == BIRTHDAY && causes.is_empty() && !are_gone;
    let count = obstacle.filter(|_| has_lapsed).map(|it| it as u16);
    Some(Entry { kind: kinds.gave_up_goal, count, ..entry }.because(causes).given([held.cause]))
}
