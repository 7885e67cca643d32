//! Decisions as they are put to the player: every option, what the person thinks of it, how it would be
//! answered, and what stands in the way of those that are not open.

use kinstead_content::MindFact;
use kinstead_events::{
    About, Alternative, Effect, Entry, Event, Fact, PersonFacts, Place, Reach, Relation,
    RoleBinding, Template, UnmetCondition,
};
use kinstead_foundation::{Key, KindId, Minute, PersonId, Seq, Span};
use kinstead_minds::{Candidate, Decision, GRUDGING, PendingDecision};
use kinstead_state::{OptionRef, State};

use crate::arranging::impossible_effect;
use crate::deliberating::{Weighing, appraisal};
use crate::{Refusal, World};

/// The word for leaving things as they are, in a commands file.
const NO: &str = "no";

/// A decision that is on someone's mind, or that the player could bring up.
#[derive(Clone, Debug)]
pub struct Question {
    pub person: PersonId,
    pub decision: Key,
    /// When it will be settled, if it is on their mind.
    pub due: Option<Minute>,
    /// What brought it up.
    pub causes: Vec<Seq>,
    /// The first is to leave things as they are, and the rest are in the order that they like them.
    pub options: Vec<OpenOption>,
    pub blocked: Vec<BlockedOption>,
}

#[derive(Clone, Debug)]
pub struct OpenOption {
    pub key: Key,
    pub what: Alternative,
    /// What names it in a commands file.
    pub words: Vec<String>,
    /// Each consideration with its points, the heaviest first.
    pub reasons: Vec<(Key, i16)>,
    /// The points by which they would rather do it than leave things as they are.
    pub score: f32,
    pub is_leaning: bool,
    /// Whether they would think of it by themselves.
    pub is_in_mind: bool,
    /// Whether being made to take it would cost them spirits.
    pub is_grudging: bool,
    /// How it looks from the other side, if it is an offer.
    pub reception: Option<Reception>,
}

/// What someone could tell of how their offer would be answered. They cannot know the other's whim, nor
/// a past that they had no part in.
#[derive(Clone, Debug)]
pub struct Reception {
    /// The other's accepting it.
    pub what: Alternative,
    pub reasons: Vec<(Key, i16)>,
    /// The points by which, going by those, the other would rather accept.
    pub score: f32,
}

#[derive(Clone, Debug)]
pub struct BlockedOption {
    pub what: Alternative,
    pub obstacle: Obstacle,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Obstacle {
    Condition(UnmetCondition),
    /// There is nobody to fill the other's part.
    Nobody(RoleBinding),
    Effect(Effect),
}

impl Question {
    pub fn leaning(&self) -> &OpenOption {
        self.options.iter().find(|it| it.is_leaning).unwrap_or(&self.options[0])
    }
}

impl World {
    /// The unanswered decisions of the played household, the soonest first.
    pub fn waiting_for_the_player(&self) -> impl Iterator<Item = &PendingDecision> {
        let pending = self.minds().played.into_iter().flat_map(|_| self.minds().pending());
        pending.filter(|it| it.forced.is_none() && self.is_played(it.person))
    }

    /// Everything that someone could decide now: what is on their mind, and then what could be brought up.
    pub fn questions(&self, person: PersonId) -> Vec<Question> {
        let decisions = self.content.minds.all_decisions();
        let mut questions =
            Vec::from_iter(decisions.filter_map(|it| self.question(person, it.key)));
        questions.sort_by_key(|it| (it.due.is_none(), it.due));
        questions
    }

    pub fn question(&self, person: PersonId, decision: Key) -> Option<Question> {
        question(self, person, decision)
    }

    /// The decisions in which one of someone's goals counts toward an option.
    pub fn steps_toward(&self, goal: &kinstead_content::Goal) -> impl Iterator<Item = Key> {
        let minds = &self.content.minds;
        let reads_it = move |place: usize| {
            minds.considerations[place].requirements().any(|it| matches!(it, MindFact::Person(role, Fact::State(state)) if role.index() == 0 && state == goal.state))
        };
        let helps = move |decision: &&Decision<Template>| {
            decision
                .options
                .iter()
                .flat_map(|it| &it.considerations)
                .any(|(place, points)| *points > 0.0 && reads_it(*place))
        };
        minds
            .decisions
            .iter()
            .filter(helps)
            .filter(|it| can_be_brought_up(self, it))
            .map(|it| it.key)
    }
}

/// Finds the decision and the option that a command names, and returns their keys.
pub(crate) fn find_option(
    state: &State,
    person: PersonId,
    decision: &str,
    option: &OptionRef,
) -> Result<[Key; 2], Refusal> {
    let decision = state.content().minds.decision_named(decision)?.key;
    let question = question(state, person, decision).ok_or(Refusal::NothingToDecide)?;
    let fits = |it: &&OpenOption| match option {
        OptionRef::Key(key) => it.key == *key,
        OptionRef::Words(words) if words.is_empty() => it.key != question.options[0].key,
        OptionRef::Words(words) => {
            words.iter().all(|word| it.words.contains(word) || names(state, word, it))
        }
    };
    // There is no need to bring a thing up only to leave it.
    let open = &question.options[usize::from(question.due.is_none())..];
    match Vec::from_iter(open.iter().filter(fits))[..] {
        [only] => Ok([decision, only.key]),
        [] => Err(Refusal::NoSuchOption),
        ref several => Err(Refusal::WhichOption(several.len())),
    }
}

fn names(state: &State, word: &str, option: &OpenOption) -> bool {
    let named = state.find_resident(&kinstead_state::PersonRef::Called(word.into())).ok();
    option.what.kind.is_some() && named.is_some() && named == option.what.people.get(1).copied()
}

fn question(state: &State, person: PersonId, key: Key) -> Option<Question> {
    let decision =
        state.content().minds.decision(key).filter(|_| state.households().is_resident(person))?;
    let on_their_mind =
        state.minds().pending().find(|it| (it.person, it.decision) == (person, key));
    let is_free_to =
        || can_be_brought_up(state, decision) && state.people()[person].age(state.now()) >= 14;
    let prompted = || is_free_to().then(|| PendingDecision::prompted(person, key, state.now()));
    let pending = on_their_mind.cloned().or_else(prompted)?;

    // What comes to mind goes by the minute in which it is settled.
    let mut then = state.clone();
    then.edit().info.now = pending.due.max(state.now() + Span::MINUTE);
    let mut weighing = Weighing::of(&then, &pending)?;
    weighing.widen(|_| true);
    let leaning = weighing.leaning();
    let concerned = Vec::from_iter(
        [person].into_iter().chain(
            pending.other.or(weighing
                .entries
                .iter()
                .flatten()
                .find_map(|it| it.people.get(1).copied())),
        ),
    );
    let carrying_on = Alternative { kind: None, people: concerned, place: None, about: None };
    let mut options =
        Vec::from_iter(weighing.entries.iter().zip(&weighing.candidates).enumerate().map(
            |(place, (entry, candidate))| {
                let offer = entry.as_ref().filter(|_| place > 0);
                OpenOption {
                    key: weighing.key(place),
                    what: offer.map_or(carrying_on.clone(), Alternative::to),
                    words: offer.map_or(vec![NO.into()], |it| words(state, it)),
                    reasons: reasons(state, candidate, |_| true),
                    score: candidate.score(),
                    is_leaning: place == leaning,
                    is_in_mind: place < weighing.in_mind,
                    is_grudging: place != leaning
                        && candidate.reluctance(&weighing.candidates[leaning]) >= GRUDGING,
                    reception: offer.and_then(|it| reception(&then, it)),
                }
            },
        ));
    options[1..].sort_by(|a, b| {
        b.is_leaning.cmp(&a.is_leaning).then(b.score.total_cmp(&a.score)).then(a.key.cmp(&b.key))
    });

    let is_shut = |kind: &KindId| options.iter().all(|it| it.what.kind != Some(*kind));
    let events = decision.options[1..]
        .iter()
        .filter_map(|it| it.event)
        .filter(is_shut)
        .filter_map(|it| state.content().events.event(it));
    let blocked = events.filter_map(|it| blocked(&then, it, &pending)).collect::<Vec<_>>();
    let is_worth_listing = options.len() > 1 || on_their_mind.is_none() && !blocked.is_empty();
    is_worth_listing.then(|| Question {
        person,
        decision: key,
        due: on_their_mind.map(|it| it.due),
        causes: pending.causes.clone(),
        options,
        blocked,
    })
}

fn can_be_brought_up(state: &State, decision: &Decision<Template>) -> bool {
    let content = state.content();
    match content.minds.goals.iter().find(|it| it.decision.key == decision.key) {
        Some(goal) => goal.occasion.upon.is_empty(),
        None => decision.options[1..]
            .iter()
            .filter_map(|it| content.events.event(it.event?))
            .any(|it| !it.needs_an_occasion()),
    }
}

fn blocked(state: &State, event: &Event, pending: &PendingDecision) -> Option<BlockedOption> {
    let person = pending.person;
    let is_of_a_couple = event.first_role() == Some(RoleBinding::Relation(Relation::Partner));
    let other = pending.other.or(state.people().partner(person).filter(|_| is_of_a_couple));
    let cast = || event.possibilities(person, pending.other, Reach::All, state).into_iter().next();
    let obstacle = match event.unmet_condition(person, other, state) {
        Some(condition) => Obstacle::Condition(condition),
        None => match cast() {
            Some(entry) => Obstacle::Effect(impossible_effect(state, &event.effects, &entry)?),
            None => Obstacle::Nobody(event.first_role()?),
        },
    };
    let people = [person].into_iter().chain(other).collect();
    Some(BlockedOption {
        what: Alternative { kind: Some(event.kind), people, place: None, about: None },
        obstacle,
    })
}

fn reception(state: &State, offer: &Entry) -> Option<Reception> {
    let (content, &[asker, asked, ..]) = (state.content(), &offer.people[..]) else { return None };
    let mut replies = content
        .minds
        .decisions
        .iter()
        .filter(|it| it.options[0].event.is_some())
        .filter_map(|it| content.events.event(it.options[1].event?));
    let acceptance = replies.find(|it| it.answers(offer.kind))?;
    let entry = Entry {
        place: offer.place,
        about: offer.about,
        ..Entry::new(PersonFacts::now(state), acceptance.kind, &[asked, asker])
    };
    let candidate = appraisal(state, &entry)?;
    let is_known = |place: usize| !content.minds.considerations[place].is_private();
    let unknown: f32 =
        candidate.points().iter().filter(|(it, _)| !is_known(*it)).map(|(_, points)| points).sum();
    Some(Reception {
        what: Alternative::to(&entry),
        reasons: reasons(state, &candidate, is_known),
        score: candidate.merit() - unknown,
    })
}

fn reasons(
    state: &State,
    candidate: &Candidate,
    wanted: impl Fn(usize) -> bool,
) -> Vec<(Key, i16)> {
    let considerations = &state.content().minds.considerations;
    let points = candidate.points().iter().filter(|(it, _)| wanted(*it));
    let mut reasons =
        Vec::from_iter(points.map(|(it, points)| (considerations[*it].key, points.round() as i16)));
    reasons.sort_by_key(|(_, points)| -points.abs());
    reasons
}

/// Its event's id, and then whatever it has of a person's id, a job, course or trade, and a tile.
fn words(state: &State, entry: &Entry) -> Vec<String> {
    let (content, careers) = (state.content(), &state.content().careers);
    let about = entry.about.and_then(|it| match it {
        About::Rank(rank) => Some(careers.job_names.name(careers.ranks[rank].job)),
        About::Course(course) => Some(careers.course_names.name(course)),
        About::Trade(trade) => {
            Some(content.businesses.blueprint_names.name(state.trade_with(trade)?))
        }
        _ => None,
    });
    let building = match entry.place {
        Some(Place::Business(business)) if about.is_some() => {
            Some(state.businesses()[business].building)
        }
        Some(Place::Building(building)) if entry.people.len() == 1 => Some(building),
        _ => None,
    };
    let tile = building.map(|it| state.map()[it].tile).map(|it| format!("{},{}", it.x, it.y));
    let away = (entry.place == Some(Place::OutOfTown)).then(|| "away".into());
    let other = entry.people.get(1).map(|it| it.0.to_string());
    [
        Some(content.events.kind_names.name(entry.kind).into()),
        other,
        about.map(Into::into),
        tile,
        away,
    ]
    .into_iter()
    .flatten()
    .collect()
}
