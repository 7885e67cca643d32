//! Bringing a decision up and, a fixed time later, settling it.

use kinstead_events::Entry;
use kinstead_foundation::{Key, Minute, PersonId, Seq};
use kinstead_minds::PendingDecision;
use kinstead_state::State;

use crate::Refusal;
use crate::consequence::Consequence;
use crate::deliberating::{Outcome, decide};
use crate::town::{Town, system};

system!(Decisions changes minds);

pub(crate) fn bring_up(town: &mut Town<Decisions>, occasion: &Entry) {
    let minds = &town.content.minds;
    let goal = town.goal_in(occasion).map(|it| it.decision.key);
    let Some(decision) =
        goal.map_or(minds.decision_offering(occasion.kind), |it| minds.decision(it))
    else {
        return;
    };
    let pending = PendingDecision {
        due: town.now() + decision.takes,
        decision: decision.key,
        person: occasion.people[0],
        other: occasion.people.get(1).copied(),
        causes: occasion.causes.to_vec(),
        forced: None,
        is_prompted: false,
    };
    // A whole town takes stock of its goals at once, and a goal cannot be taken up twice anyway.
    if goal.is_some() || !town.minds().is_pending(&pending) {
        town.edit().minds.bring_up(pending);
    }
}

/// Settles the next decision that is due by a minute. Returns whether there was one.
pub(crate) fn settle_next(town: &mut Town<Decisions>, by: Minute) -> bool {
    if town.minds().pending().next().is_none_or(|it| by < it.due) {
        return false;
    }
    let pending =
        town.edit().minds.take_due(by).filter(|it| town.households().is_resident(it.person));
    let Some(Outcome { entry, is_grudging }) = pending.and_then(|it| decide(town, &it)) else {
        return true;
    };
    let (kinds, person) = (town.content.kinds, entry.people[0]);
    if is_grudging && town.is_played(person) {
        let act = entry.causes.last().copied();
        town.record(town.entry(kinds.went_against_the_grain, &[person]).because(act));
    }
    match entry.kind {
        kind if kind == kinds.let_it_be => _ = town.note(entry),
        kind if kind == kinds.formed_goal => {
            town.queue(Consequence::FormGoal { entry: Box::new(entry) })
        }
        _ => town.queue(Consequence::Act { entry: Box::new(entry) }),
    }
    true
}

/// The key of a decision that someone has on their mind.
pub(crate) fn find_pending(
    state: &State,
    person: PersonId,
    decision: &str,
) -> Result<Key, Refusal> {
    let key = Key::of(decision);
    let is_pending = state.minds().pending().any(|it| (it.person, it.decision) == (person, key));
    is_pending.then_some(key).ok_or(Refusal::NothingToDecide)
}

/// Has someone take an option: when the decision falls due if it is on their mind, and otherwise in a minute.
pub(crate) fn force(
    town: &mut Town<Decisions>,
    person: PersonId,
    decision: Key,
    option: Key,
) -> Seq {
    let act = town.note(town.act(town.content.kinds.overruled, &[person]));
    if town.minds().pending().all(|it| (it.person, it.decision) != (person, decision)) {
        let prompted = PendingDecision::prompted(person, decision, town.now());
        town.edit().minds.bring_up(prompted);
    }
    town.edit().minds.force(person, decision, option, act);
    act
}
