//! Weighing a decision: its concrete options, how things stand for each, and the record of the choice.

use std::cell::OnceCell;

use kinstead_content::{Goal, MindFact};
use kinstead_events::{
    About, Alternative, Deliberation, Effect, Entry, Origin, PersonFacts, Place, Reach, Reason,
    Role, Template,
};
use kinstead_foundation::{BuildingId, Key, PersonId, Seq, Span};
use kinstead_minds::{
    Candidate, Decision, DecisionOption, GRUDGING, MOST_GOALS, Memory, PendingDecision, Situation,
    Verdict, Weight, overrule, weigh,
};
use kinstead_politics::Politician;
use kinstead_state::{HomeOffer, State};

use crate::World;
use crate::arranging::arrangements;

/// Someone thinks of no more people, or jobs, than this for one option.
pub(crate) const IN_MIND: Reach = Reach::InMind(3);
/// A whim lasts this long, so that asking twice is no new roll.
const SEASON: Span = Span(3 * Span::MONTH.0);

/// How things stand for the subject of an entry that is yet to be logged.
pub(crate) struct Outlook<'a> {
    state: &'a State,
    memories: &'a [(Memory, f32)],
    entry: &'a Entry,
    /// The dwelling that the entry is about, once a consideration has asked.
    offer: OnceCell<Option<HomeOffer>>,
}

/// A decision's concrete options, each with its points. The first is to leave things as they are.
pub(crate) struct Weighing<'a> {
    state: &'a State,
    pending: &'a PendingDecision,
    pub(crate) decision: &'a Decision<Template>,
    memories: Vec<(Memory, f32)>,
    /// Carrying on as before has no entry.
    pub(crate) entries: Vec<Option<Entry>>,
    pub(crate) candidates: Vec<Candidate>,
    /// How many of them would come to mind. The rest are only for the player to choose.
    pub(crate) in_mind: usize,
}

/// What comes of settling a decision.
pub(crate) struct Outcome {
    /// It is of the kind `let_it_be` if they carry on as before.
    pub(crate) entry: Entry,
    /// Whether the player's choice went against their nature.
    pub(crate) is_grudging: bool,
}

impl<'a> Weighing<'a> {
    pub(crate) fn of(state: &'a State, pending: &'a PendingDecision) -> Option<Self> {
        let decision = state.content().minds.decision(pending.decision)?;
        let refusal = options(state, pending, &decision.options[0], IN_MIND).into_iter().next();
        let (entries, candidates) = (vec![refusal], vec![Candidate::default()]);
        let memories = state.memories(pending.person);
        let mut weighing =
            Self { state, pending, decision, memories, entries, candidates, in_mind: 0 };
        weighing.add(IN_MIND, |_| true);
        weighing.in_mind = weighing.entries.len();
        Some(weighing)
    }

    /// Adds the options that would not come to mind, if they are `wanted`.
    pub(crate) fn widen(&mut self, wanted: impl Fn(Key) -> bool) {
        let (state, known) =
            (self.state, Vec::from_iter((0..self.entries.len()).map(|it| self.key(it))));
        self.add(Reach::All, |entry| {
            let key = state.option_key(&Alternative::to(entry));
            !known.contains(&key) && wanted(key)
        });
    }

    pub(crate) fn key(&self, place: usize) -> Key {
        self.entries[place]
            .as_ref()
            .map_or(Key(0), |it| self.state.option_key(&Alternative::to(it)))
    }

    /// The place of what they would choose by themselves.
    pub(crate) fn leaning(&self) -> usize {
        weigh(&self.candidates[..self.in_mind]).ranking[0]
    }

    fn add(&mut self, reach: Reach, wanted: impl Fn(&Entry) -> bool) {
        for option in &self.decision.options[1..] {
            for entry in
                options(self.state, self.pending, option, reach).into_iter().filter(&wanted)
            {
                let outlook = Outlook::new(self.state, &self.memories, &entry);
                self.candidates.push(appraise(self.decision, option, &outlook));
                self.entries.push(Some(entry));
            }
        }
    }

    /// The place of the option that the player has chosen, and their act, unless it changes nothing.
    fn forced(&mut self) -> Option<(usize, Seq)> {
        let (option, act) = self.pending.forced?;
        self.widen(|it| it == option);
        let place = (0..self.entries.len()).find(|it| self.key(*it) == option)?;
        (self.pending.is_prompted || place != self.leaning()).then_some((place, act))
    }
}

impl World {
    /// The reasons that residents would have, if they settled now the decisions that are on their minds.
    pub fn present_reasons(&self) -> impl Iterator<Item = Reason> {
        let pending = self.minds().pending().filter(|it| self.households().is_resident(it.person));
        let weighings = pending.filter_map(|it| Weighing::of(self, it));
        weighings.flat_map(|it| reasons(self, &it.memories, &weigh(&it.candidates), &it.entries))
    }
}

/// What someone chooses. Carrying on as before is an outcome only in the played household.
pub(crate) fn decide(state: &State, pending: &PendingDecision) -> Option<Outcome> {
    let mut weighing = Weighing::of(state, pending)?;
    let forced = weighing.forced();
    let is_grudging = forced.is_some_and(|(place, _)| {
        weighing.candidates[place].reluctance(&weighing.candidates[weighing.leaning()]) >= GRUDGING
    });
    let Weighing { decision, memories, mut entries, candidates, .. } = weighing;
    if pending.is_prompted && forced.is_none() {
        return None;
    }
    // A refusal of what has become impossible is no choice.
    if entries.len() == 1 {
        return Some(Outcome { entry: entries.pop()??, is_grudging });
    }
    let verdict =
        forced.map_or_else(|| weigh(&candidates), |(place, _)| overrule(&candidates, place));
    let chosen = match &entries[verdict.ranking[0]] {
        Some(entry) => entry.clone(),
        None if state.is_played(pending.person) => {
            let people = &entries[verdict.ranking[1]].as_ref()?.people;
            Entry::new(state.now(), state.content().kinds.let_it_be, people)
                .because(pending.causes.iter().copied())
        }
        None => return None,
    };
    let entry = with_reasons(
        state,
        chosen,
        (decision, &verdict),
        (&memories, &entries),
        forced.map(|(_, act)| act),
    );
    Some(Outcome { entry, is_grudging })
}

/// Settles there and then whether someone who lives elsewhere does what an entry says. If they do not, it
/// gives the consideration that most weighed against it, if any did.
pub(crate) fn decide_at_once(state: &State, entry: Entry) -> Result<Entry, Option<Key>> {
    let minds = &state.content().minds;
    let Some((decision, candidate)) =
        minds.decision_offering(entry.kind).zip(appraisal(state, &entry))
    else {
        return Ok(entry);
    };
    let against = candidate
        .points()
        .iter()
        .filter(|(_, points)| *points < 0.0)
        .min_by(|a, b| a.1.total_cmp(&b.1));
    let against = against.map(|(place, _)| minds.considerations[*place].key);
    let verdict = weigh(&[Candidate::default(), candidate]);
    if verdict.ranking[0] == 0 {
        return Err(against);
    }
    Ok(with_reasons(state, entry.clone(), (decision, &verdict), (&[], &[None, Some(entry)]), None))
}

/// The chosen entry, with the record of how it was weighed. The `act` is the player's, if they chose it.
pub(crate) fn with_reasons(
    state: &State,
    chosen: Entry,
    (decision, verdict): (&Decision<Template>, &Verdict),
    (memories, entries): (&[(Memory, f32)], &[Option<Entry>]),
    act: Option<Seq>,
) -> Entry {
    let deliberation = Deliberation {
        decision: decision.key,
        reasons: reasons(state, memories, verdict, entries),
        passed_over: Vec::from_iter(verdict.ranking[1..].iter().map(|place| {
            entries[*place].as_ref().map_or_else(
                || Alternative { kind: None, ..Alternative::to(&chosen) },
                Alternative::to,
            )
        })),
        lead: verdict.lead.round() as i16,
        by_whim: verdict.by_whim,
        is_forced: act.is_some(),
        minutes_waited: 0,
    };
    let decisive = deliberation.reasons.iter().filter(|it| it.is_decisive);
    let chosen = chosen.because(decisive.flat_map(|it| it.cites.iter().copied()).chain(act));
    Entry { origin: Origin::Decided(Box::new(deliberation)), ..chosen }
}

/// How someone would weigh doing what an entry says. It is `None` if that is not theirs to choose.
pub(crate) fn appraisal(state: &State, entry: &Entry) -> Option<Candidate> {
    let decision = state.content().minds.decision_offering(entry.kind)?;
    let option = decision.options[1..].iter().find(|it| it.event == Some(entry.kind))?;
    Some(appraise(decision, option, &Outlook::new(state, &state.memories(entry.people[0]), entry)))
}

/// The entry for taking up a goal, if someone is free to.
pub(crate) fn taking_up(
    state: &State,
    goal: &Goal,
    person: PersonId,
    other: Option<PersonId>,
) -> Option<Entry> {
    let cast = Vec::from_iter([person].into_iter().chain(other));
    let entry = Entry::new(state.now(), state.content().kinds.formed_goal, &cast)
        .about(About::Goal(goal.state));
    let is_free = state.goals(person).count() < MOST_GOALS
        && state.active_states().get(person, goal.state).is_none()
        && cast.iter().all(|it| state.households().is_resident(*it))
        && goal.occasion.when.hold(&Outlook::new(state, &[], &entry));
    is_free.then_some(entry)
}

/// The entries that an option could make now.
fn options(
    state: &State,
    pending: &PendingDecision,
    option: &DecisionOption<Template>,
    reach: Reach,
) -> Vec<Entry> {
    let content = state.content();
    let caused = |entry: Entry| entry.because(pending.causes.iter().copied());
    if let Some(goal) = content.minds.goals.iter().find(|it| it.decision.key == pending.decision) {
        let mut others = vec![pending.other];
        if let Some(relation) = goal.toward.filter(|_| pending.other.is_none()) {
            others.clear();
            state.for_each_candidate(pending.person, relation, |it| others.push(Some(it)));
        }
        let entries = others
            .into_iter()
            .filter_map(|it| option.event.and(taking_up(state, goal, pending.person, it)));
        return entries.map(caused).collect();
    }
    let Some(event) = option.event.and_then(|it| content.events.event(it)) else {
        return Vec::new();
    };
    let entries = event.possibilities(pending.person, pending.other, reach, state).into_iter();
    let most = if let Reach::InMind(most) = reach { most } else { usize::MAX };
    entries
        .flat_map(|it| arrangements(state, &event.effects, caused(it), reach))
        .take(most)
        .collect()
}

fn appraise(
    decision: &Decision<Template>,
    option: &DecisionOption<Template>,
    outlook: &Outlook,
) -> Candidate {
    let state = outlook.state;
    let about = state.whim_key(&Alternative::to(outlook.entry));
    let whim = state.luck().dice(about, decision.key, state.now().count(SEASON)).key();
    state.content().minds.appraise(option, outlook, whim)
}

fn reasons(
    state: &State,
    memories: &[(Memory, f32)],
    verdict: &Verdict,
    entries: &[Option<Entry>],
) -> Vec<Reason> {
    // What only bore on doing the same with someone else, or somewhere else, is beside the point.
    let (chosen, kind) =
        (verdict.ranking[0], |place: usize| entries[place].as_ref().map(|it| it.kind));
    let is_to_the_point = |it: &Weight| {
        it.is_decisive || it.candidate == chosen || kind(it.candidate) != kind(chosen)
    };
    let has_a_point = verdict.reasons.iter().any(|it| it.points > 0.0 && is_to_the_point(it));
    let kept = verdict.reasons.iter().filter(|it| !has_a_point || is_to_the_point(it));
    let reasons = kept.filter_map(|it| {
        let consideration = &state.content().minds.considerations[it.consideration];
        Some(Reason {
            consideration: consideration.key,
            option: verdict.ranking.iter().position(|place| *place == it.candidate)? as u8,
            points: it.points.round() as i16,
            is_decisive: it.is_decisive,
            cites: consideration.cites(&Outlook::new(
                state,
                memories,
                entries[it.candidate].as_ref()?,
            )),
        })
    });
    reasons.collect()
}

impl<'a> Outlook<'a> {
    pub(crate) fn new(state: &'a State, memories: &'a [(Memory, f32)], entry: &'a Entry) -> Self {
        Self { state, memories, entry, offer: OnceCell::new() }
    }

    fn person(&self, role: Role) -> Option<PersonId> {
        self.entry.people.get(role.index()).copied()
    }

    /// The building that the entry is about, or else its subject's home.
    fn building(&self) -> Option<BuildingId> {
        match self.entry.place {
            Some(Place::Building(building)) => Some(building),
            _ => self.state.households().home_of(self.entry.subject()?),
        }
    }

    /// Whom a ballot would be for. Anyone else is thinking of themselves.
    fn nominee(&self) -> Option<Politician> {
        match self.entry.kind == self.state.content().kinds.voted_for_you {
            true => Some(Politician::Player),
            false => self.entry.people.last().map(|it| self.state.politician(*it)),
        }
    }

    /// Who would do the job that the entry is about.
    fn worker(&self) -> Option<PersonId> {
        let mut effects = self.state.content().events.kinds[self.entry.kind].effects.iter();
        let offered_to =
            effects.find_map(|it| if let Effect::OfferJob(role) = it { Some(*role) } else { None });
        self.person(offered_to.unwrap_or(Role::SUBJECT))
    }
}

impl Situation<MindFact> for Outlook<'_> {
    fn value(&self, fact: MindFact) -> Option<f32> {
        match fact {
            MindFact::Person(role, fact) if fact.is_of_a_pair() => Some(PersonFacts::feeling(
                self.state,
                self.person(Role::SUBJECT)?,
                self.person(role)?,
                fact,
            )),
            MindFact::Person(role, fact) => Some(self.state.fact(self.person(role)?, fact)),
            MindFact::Home(term) => self.state.home_term(
                self.person(Role::SUBJECT)?,
                (*self.offer.get_or_init(|| self.state.home_offer(self.entry)))?,
                term,
            ),
            MindFact::Town(term) => Some(self.state.town_term(self.entry, self.building()?, term)),
            MindFact::Vote(term) => {
                Some(self.state.vote_term(self.person(Role::SUBJECT)?, self.nominee()?, term))
            }
            MindFact::Job(term) => {
                let worker = self.worker()?;
                self.state.job_term(worker, self.state.opening_in(self.entry, worker)?, term)
            }
        }
    }

    fn causes(&self, fact: MindFact) -> Vec<Seq> {
        let causes = match fact {
            MindFact::Person(role, fact) => {
                self.person(role).map(|it| self.state.causes_of_fact(it, fact))
            }
            MindFact::Town(term) => {
                self.building().map(|it| self.state.causes_of_town_term(it, term))
            }
            MindFact::Vote(term) => (self.person(Role::SUBJECT).zip(self.nominee()))
                .map(|(voter, nominee)| self.state.causes_of_vote_term(voter, nominee, term)),
            MindFact::Job(_) | MindFact::Home(_) => None,
        };
        causes.unwrap_or_default()
    }

    fn memories(&self) -> &[(Memory, f32)] {
        self.memories
    }

    fn other(&self) -> Option<PersonId> {
        self.person(Role(1))
    }
}
