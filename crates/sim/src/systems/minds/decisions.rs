//! Bringing a decision up and, a fixed time later, settling it.

use kinstead_events::{
    Alternative, Deliberation, Entry, Fact, Origin, PersonFacts, Reason, Role, Template,
};
use kinstead_foundation::{Key, PersonId, Seq, Span};
use kinstead_minds::{Candidate, Decision, Memory, PendingDecision, Situation, Verdict, weigh};
use kinstead_state::State;

use crate::arranging::arrange;
use crate::consequence::Consequence;
use crate::town::{Town, system};

system!(Decisions changes minds);

/// Someone thinks of no more people than this for one option.
const MOST_IN_MIND: usize = 3;
/// A whim lasts this long, so that asking twice is no new roll.
const SEASON: Span = Span(3 * Span::MONTH.0);

/// One concrete option. It has no entry if it is to carry on as before.
struct Prospect<'a> {
    state: &'a State,
    memories: &'a [(Memory, f32)],
    entry: Option<Entry>,
}

pub(crate) fn bring_up(town: &mut Town<Decisions>, occasion: &Entry) {
    let Some(decision) = town.content.minds.decision_offering(occasion.kind) else { return };
    let pending = PendingDecision {
        due: town.now() + decision.takes,
        decision: decision.key,
        person: occasion.people[0],
        other: occasion.people.get(1).copied(),
        causes: occasion.causes.to_vec(),
    };
    town.edit().minds.bring_up(pending);
}

/// Settles the next decision that is due. Returns whether there was one.
pub(crate) fn settle_next(town: &mut Town<Decisions>) -> bool {
    let now = town.now();
    if town.minds().pending().next().is_none_or(|it| now < it.due) {
        return false;
    }
    let pending =
        town.edit().minds.take_due(now).filter(|it| town.households().is_resident(it.person));
    if let Some(entry) = pending.and_then(|it| decide(town, &it)) {
        town.queue(Consequence::Act { entry: Box::new(entry) });
    }
    true
}

/// The entry for what someone chooses, unless that is to carry on as before.
fn decide(state: &State, pending: &PendingDecision) -> Option<Entry> {
    let minds = &state.content().minds;
    let decision = minds.decision(pending.decision)?;
    let memories = state.memories(pending.person);
    let prospect = |entry| Prospect { state, memories: &memories, entry };
    let entries = |place: usize| {
        let event = decision.options[place].event.and_then(|it| state.content().events.event(it));
        event.into_iter().flat_map(|event| {
            let entries = event.possibilities(pending.person, pending.other, MOST_IN_MIND, state);
            entries.into_iter().filter(|it| arrange(state, &event.effects, it.clone()).is_some())
        })
    };
    let mut prospects = vec![prospect(entries(0).next())];
    let mut candidates = vec![Candidate::default()];
    for (place, option) in decision.options.iter().enumerate().skip(1) {
        for entry in entries(place) {
            let chance = whim(state, decision, &entry);
            prospects.push(prospect(Some(entry)));
            candidates.push(minds.appraise(option, &prospects[candidates.len()], chance));
        }
    }
    let verdict = weigh(&candidates);
    let entry =
        prospects[verdict.ranking[0]].entry.clone()?.because(pending.causes.iter().copied());
    // A refusal of what has become impossible is no choice.
    if prospects.len() == 1 {
        return Some(entry);
    }
    let deliberation = record(decision, &verdict, &prospects, &entry);
    let decisive = deliberation.reasons.iter().filter(|it| it.is_decisive);
    let entry = entry.because(decisive.flat_map(|it| it.cites.iter().copied()));
    Some(Entry { origin: Origin::Decided(Box::new(deliberation)), ..entry })
}

fn whim(state: &State, decision: &Decision<Template>, option: &Entry) -> Key {
    let event = Key::of(state.content().events.kind_names.name(option.kind));
    let about = option.people.iter().fold(event, |key, it| key.and(state.people()[*it].key));
    state.seed().dice(about, decision.key, state.now().count(SEASON)).key()
}

fn record(
    decision: &Decision<Template>,
    verdict: &Verdict,
    prospects: &[Prospect],
    chosen: &Entry,
) -> Deliberation {
    let reasons = verdict.reasons.iter().map(|it| {
        let prospect = &prospects[it.candidate];
        let consideration = &prospect.state.content().minds.considerations[it.consideration];
        Reason {
            consideration: consideration.key,
            option: verdict.ranking.iter().take_while(|place| **place != it.candidate).count()
                as u8,
            points: it.points.round() as i16,
            is_decisive: it.is_decisive,
            cites: consideration.cites(prospect),
        }
    });
    let passed_over = verdict.ranking[1..].iter().map(|place| {
        let entry = prospects[*place].entry.as_ref();
        Alternative {
            kind: entry.map(|it| it.kind),
            people: entry.unwrap_or(chosen).people.to_vec(),
        }
    });
    Deliberation {
        decision: decision.key,
        reasons: reasons.collect(),
        passed_over: passed_over.collect(),
        lead: verdict.lead.round() as i16,
        by_whim: verdict.by_whim,
    }
}

impl Prospect<'_> {
    fn person(&self, role: Role) -> Option<PersonId> {
        self.entry.as_ref()?.people.get(role.index()).copied()
    }
}

impl Situation<(Role, Fact)> for Prospect<'_> {
    fn value(&self, (role, fact): (Role, Fact)) -> Option<f32> {
        let (subject, person) = (self.person(Role::SUBJECT)?, self.person(role)?);
        Some(match fact.is_of_a_pair() {
            true => PersonFacts::feeling(self.state, subject, person, fact),
            false => self.state.fact(person, fact),
        })
    }

    fn causes(&self, (role, fact): (Role, Fact)) -> Vec<Seq> {
        self.person(role).map(|it| self.state.causes_of_fact(it, fact)).unwrap_or_default()
    }

    fn memories(&self) -> &[(Memory, f32)] {
        self.memories
    }

    fn other(&self) -> Option<PersonId> {
        self.person(Role(1))
    }
}
