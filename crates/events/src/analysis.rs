//! What follows from the facts that events read and write: their order, which exclude each other,
//! and which could never happen.

use kinstead_foundation::{Interval, KindId, StateId};
use petgraph::algo::kosaraju_scc;
use petgraph::graph::{DiGraph, NodeIndex};

use crate::{Event, Fact, Role, Trigger};

/// Why a set of events is refused.
#[derive(Debug)]
pub(crate) enum EventError {
    Dead {
        event: KindId,
        field: &'static str,
        because: &'static str,
    },
    /// Each of these events sets off the next, for ever.
    TriggerCycle(Vec<KindId>),
    /// Each of these events would rule out the one before it, so that no order is fair to them all.
    OrderCycle(Vec<KindId>),
}

/// Checks the events, and gives each its turn and exclusions. Where nothing decides between two,
/// the less likely goes first, and then the one with the lower key. The `terminal` notices are
/// about nobody who is still in town, so nothing can follow them. The `goals` are states that need no
/// event to start them. Some events `may_be_stranded`, by the removal of what starts their states or follows them.
pub(crate) fn analyse(
    events: &mut [Event],
    pregnant: StateId,
    terminal: &[KindId],
    goals: Vec<StateId>,
    may_be_stranded: impl Fn(KindId) -> bool,
) -> Result<(), EventError> {
    let all: Vec<_> = events.iter().map(|event| ReadsAndWrites::of(event, pregnant)).collect();
    depths(&all, |a, b| b.event.follows(a.event.kind)).map_err(EventError::TriggerCycle)?;
    let is_followed = |kind| events.iter().any(|it| it.follows(kind));
    all.iter().try_for_each(|it| {
        it.check_possible(is_followed(it.event.kind) || may_be_stranded(it.event.kind))
    })?;
    check_triggers_have_a_subject(&all, terminal)?;
    check_reachable(&all, pregnant, goals, may_be_stranded)?;

    let depths = depths(&all, ReadsAndWrites::must_precede).map_err(EventError::OrderCycle)?;
    let excludes = |a: &ReadsAndWrites| {
        all.iter().filter(|b| a.excludes(b)).map(|b| b.event.kind).collect::<Vec<_>>()
    };
    let exclusions: Vec<_> = all.iter().map(excludes).collect();
    let mut order: Vec<usize> = (0..events.len()).collect();
    order.sort_by_key(|at| (depths[*at], events[*at].chance.to_bits(), events[*at].key));

    for (turn, at) in (0..).zip(order) {
        events[at].turn = turn;
    }
    for (event, excludes) in events.iter_mut().zip(exclusions) {
        event.excludes = excludes;
    }
    Ok(())
}

/// What one event reads and writes about its subject.
struct ReadsAndWrites<'a> {
    event: &'a Event,
    reads: Vec<(Fact, Interval)>,
    writes: Vec<(Fact, Interval)>,
}

impl<'a> ReadsAndWrites<'a> {
    fn of(event: &'a Event, pregnant: StateId) -> Self {
        let tested = event.conditions.iter().filter(|condition| condition.role == Role::SUBJECT);
        let awaited = event.after.map(|(state, _)| Fact::State(state));
        let implied = awaited.into_iter().chain([Fact::Resident]).map(|fact| (fact, Interval::YES));
        Self {
            event,
            reads: tested
                .map(|condition| (condition.fact, condition.accepts))
                .chain(implied)
                .collect(),
            writes: event.writes(pregnant),
        }
    }

    fn check_possible(&self, is_followed: bool) -> Result<(), EventError> {
        let event = self.event;
        let dead = |field, because| Err(EventError::Dead { event: event.kind, field, because });
        let triggered = (!event.upon.is_empty() || event.after.is_some()) && event.chance > 0.0;
        let satisfiable = event.conditions.iter().all(|one| {
            let mut alike =
                event.conditions.iter().filter(|it| (it.role, it.fact) == (one.role, one.fact));
            alike.try_fold(one.fact.range(), |left, it| left.overlap(it.accepts)).is_some()
        });
        if event.effects.is_empty() && !is_followed {
            dead("effects", "it changes nothing")
        } else if event.rate == 0.0 && !triggered {
            dead(
                "rate",
                "it has no `rate`, and no chance of following `upon` or `after` anything; to turn a built-in event off, write `remove: true`",
            )
        } else if event.factors.iter().any(|factor| factor.highest == 0.0) {
            dead("factors", "one of them is always 0")
        } else if !satisfiable || conflict(&self.reads, &self.reads) {
            dead("when", "no one can meet all of its conditions")
        } else {
            Ok(())
        }
    }

    /// Whether, once this has happened to someone, `other` no longer can.
    fn rules_out(&self, other: &Self) -> bool {
        conflict(&self.writes, &other.reads)
    }

    fn excludes(&self, other: &Self) -> bool {
        self.event.kind == other.event.kind
            || conflict(&self.writes, &other.writes)
            || (self.rules_out(other) && other.rules_out(self))
    }

    /// Whether both can happen to someone in one hour only if this goes first.
    fn must_precede(&self, other: &Self) -> bool {
        let scheduled = |event: &Event| event.rate > 0.0 || event.after.is_some();
        let can_fall_due_together = scheduled(self.event) && scheduled(other.event)
            || self.event.upon.iter().any(|trigger| other.event.upon.contains(trigger));
        can_fall_due_together
            && !conflict(&self.reads, &other.reads)
            && other.rules_out(self)
            && !self.excludes(other)
    }
}

/// Whether some fact is in both lists, with values that cannot both hold.
fn conflict(these: &[(Fact, Interval)], those: &[(Fact, Interval)]) -> bool {
    these.iter().any(|(fact, values)| {
        those.iter().any(|(other, others)| fact == other && values.overlap(*others).is_none())
    })
}

/// An event follows a trigger only for a subject who is still a resident.
fn check_triggers_have_a_subject(
    all: &[ReadsAndWrites],
    terminal: &[KindId],
) -> Result<(), EventError> {
    let last_acts = all.iter().filter(|it| it.writes.contains(&(Fact::Resident, Interval::NO)));
    let unheard: Vec<_> = last_acts
        .map(|it| &it.event.kind)
        .chain(terminal)
        .map(|kind| Trigger::Entry(*kind))
        .collect();
    let deaf = all.iter().find(|it| it.event.upon.iter().any(|trigger| unheard.contains(trigger)));
    let because = "it follows an entry that leaves no resident as its subject";
    deaf.map_or(Ok(()), |it| Err(EventError::Dead { event: it.event.kind, field: "upon", because }))
}

/// Grows the set of events that can happen, from those that need no state and follow no other
/// event.
fn check_reachable(
    all: &[ReadsAndWrites],
    pregnant: StateId,
    mut started: Vec<StateId>,
    may_be_stranded: impl Fn(KindId) -> bool,
) -> Result<(), EventError> {
    let mut waiting: Vec<&Event> = all.iter().map(|footprint| footprint.event).collect();
    loop {
        let has_its_states = |event: &Event| {
            let required = event.conditions.iter().filter(|it| !it.accepts.contains(0.0));
            let awaited = event.after.map(|(state, _)| Fact::State(state));
            let mut needed = required.map(|condition| condition.fact).chain(awaited);
            needed.all(|fact| !matches!(fact, Fact::State(state) if !started.contains(&state)))
        };
        let is_set_off = |event: &Event| {
            let fires =
                |trigger: &Trigger| !waiting.iter().any(|it| trigger.entry() == Some(it.kind));
            event.rate > 0.0 || event.after.is_some() || event.upon.iter().any(fires)
        };
        let Some(next) = waiting.iter().position(|it| has_its_states(it) && is_set_off(it)) else {
            let Some(dead) =
                waiting.iter().find(|event| !has_its_states(event) && !may_be_stranded(event.kind))
            else {
                return Ok(());
            };
            let because = "it needs a state that no possible event starts";
            return Err(EventError::Dead { event: dead.kind, field: "when", because });
        };
        started.extend(waiting.remove(next).effects.iter().filter_map(|it| it.starts(pregnant)));
    }
}

/// The length of the longest chain of events that `precedes` each one, or the members of a cycle.
fn depths<'a>(
    all: &[ReadsAndWrites<'a>],
    precedes: impl Fn(&ReadsAndWrites<'a>, &ReadsAndWrites<'a>) -> bool,
) -> Result<Vec<usize>, Vec<KindId>> {
    let mut graph = DiGraph::<KindId, ()>::new();
    let nodes: Vec<NodeIndex> = all.iter().map(|it| graph.add_node(it.event.kind)).collect();
    for (from, a) in nodes.iter().zip(all) {
        for (to, _) in nodes.iter().zip(all).filter(|(_, b)| precedes(a, b)) {
            graph.add_edge(*from, *to, ());
        }
    }
    let mut depths = vec![0; all.len()];
    // Components come out last first.
    for component in kosaraju_scc(&graph).into_iter().rev() {
        let node = component[0];
        if component.len() > 1 || graph.contains_edge(node, node) {
            return Err(component.into_iter().map(|member| graph[member]).collect());
        }
        for later in graph.neighbors(node) {
            depths[later.index()] = depths[later.index()].max(depths[node.index()] + 1);
        }
    }
    Ok(depths)
}
