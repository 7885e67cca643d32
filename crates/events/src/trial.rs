//! Deciding whether one event happens to one person now, with whom, and why.

use kinstead_foundation::{Interval, Key, Minute, PersonId, Seed, Seq, StateId, count_decisive};
use smallvec::SmallVec;

use crate::event::{Condition, Factor};
use crate::{
    ActiveState, AgeTable, Entry, Event, EventContent, Fact, Odds, OddsBasis, OddsWeight, Origin,
    Participants, Role, RoleBinding, Trigger,
};

/// A factor that raises the odds by less than this is told as part of the luck.
const SLIGHTEST_LIFT: f32 = 1.1;

/// What events need to know about people.
pub trait PersonFacts {
    fn seed(&self) -> Seed;
    fn now(&self) -> Minute;
    fn key(&self, person: PersonId) -> Key;
    fn born(&self, person: PersonId) -> Minute;
    fn fact(&self, person: PersonId, fact: Fact) -> f32;
    /// A fact that [is of a pair](Fact::is_of_a_pair).
    fn feeling(&self, subject: PersonId, other: PersonId, fact: Fact) -> f32;
    fn table_rate(&self, person: PersonId, table: AgeTable) -> f32;
    fn active_state(&self, person: PersonId, state: StateId) -> Option<ActiveState>;

    /// The entries that gave a fact its present value.
    fn causes_of_fact(&self, person: PersonId, fact: Fact) -> Vec<Seq>;

    /// The entry that made two people a couple, friends or rivals.
    fn cause_of_bond(&self, a: PersonId, b: PersonId) -> Option<Seq>;

    /// Offers the residents who could fill a role.
    fn for_each_candidate(&self, subject: PersonId, binding: RoleBinding, to: impl FnMut(PersonId));

    /// Whether two people are nothing to each other yet. This is slow to answer, so it is asked
    /// last.
    fn are_strangers(&self, a: PersonId, b: PersonId) -> bool;
}

/// A trigger, with whom it concerns.
#[derive(Clone, Copy, Debug)]
pub struct FiredTrigger {
    pub trigger: Trigger,
    pub subject: PersonId,
    pub other: Option<PersonId>,
    pub cause: Option<Seq>,
}

/// An event that the schedule says may happen to someone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct EventCandidate {
    pub(crate) minute: Minute,
    pub(crate) turn: u16,
    pub(crate) subject: PersonId,
    /// The event happens if its yearly rate is above this. An event that is due `after` a state has
    /// no mark.
    pub(crate) mark: Option<f32>,
}

/// A fact about someone that keeps an event from happening to them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BlockingFact {
    pub fact: Fact,
    pub value: i32,
}

/// A binding condition that someone does not meet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct UnmetCondition {
    /// The subject, or the other person.
    pub person: PersonId,
    pub fact: Fact,
    pub value: f32,
    pub accepts: Interval,
}

/// How widely the ways of doing something are looked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// Up to so many, of those that would come to mind.
    InMind(usize),
    /// All that are possible, for the player to choose from.
    All,
}

/// An event that has passed its trial, with the entry to log if its effects prove possible.
#[derive(Clone, Debug)]
pub struct Occurrence<'a> {
    pub event: &'a Event,
    pub entry: Entry,
}

impl EventContent {
    pub fn try_candidate(
        &self,
        candidate: EventCandidate,
        facts: &impl PersonFacts,
    ) -> Option<Occurrence<'_>> {
        let event = &self.events[usize::from(candidate.turn)];
        let subject = candidate.subject;
        let trial = Trial::of(event, subject, facts);
        let Some(mark) = candidate.mark else {
            let active = facts.active_state(subject, event.after?.0)?;
            return trial.roll_once(active.with, Some(active.cause));
        };
        let basis = if event.table.is_some() { OddsBasis::ByAge } else { OddsBasis::Yearly };
        trial.decide(trial.base_rate(), mark, basis, None, None)
    }
}

impl Event {
    /// Tries this event in answer to one of its triggers.
    pub fn try_trigger(
        &self,
        fired: FiredTrigger,
        facts: &impl PersonFacts,
    ) -> Option<Occurrence<'_>> {
        Trial::of(self, fired.subject, facts).roll_once(fired.other, fired.cause)
    }

    /// The entries that it could make for `subject` now, each with another person in its first role.
    /// A reply is only ever to the `other` who called for it.
    pub fn possibilities(
        &self,
        subject: PersonId,
        other: Option<PersonId>,
        reach: Reach,
        facts: &impl PersonFacts,
    ) -> Vec<Entry> {
        let trial = Trial { is_prompted: reach == Reach::All, ..Trial::of(self, subject, facts) };
        let is_qualified = trial.qualifies(Role::SUBJECT, subject, |_| true);
        let mut passed = Vec::new();
        let casts = std::iter::from_fn(|| {
            let cast = trial.cast(other, &passed)?;
            passed.extend(cast.get(1));
            Some(cast)
        });
        let most = match reach {
            _ if self.bindings.is_empty() => 1,
            Reach::InMind(most) => most,
            Reach::All => usize::MAX,
        };
        casts.take(if is_qualified { most } else { 0 }).map(|cast| trial.entry(&cast)).collect()
    }

    /// The first binding condition that `subject` fails, or else the `other` in its first role.
    pub fn unmet_condition(
        &self,
        subject: PersonId,
        other: Option<PersonId>,
        facts: &impl PersonFacts,
    ) -> Option<UnmetCondition> {
        let trial = Trial::of(self, subject, facts);
        [(Role::SUBJECT, Some(subject)), (Role(1), other)].into_iter().find_map(|(role, person)| {
            let mut tested = self.conditions.iter().filter(|it| it.role == role && it.is_binding);
            tested.find_map(|&Condition { fact, accepts, .. }| {
                let value = trial.value(person?, fact);
                (!accepts.contains(value)).then_some(UnmetCondition {
                    person: person?,
                    fact,
                    value,
                    accepts,
                })
            })
        })
    }

    /// How its first role is filled.
    pub fn first_role(&self) -> Option<RoleBinding> {
        self.bindings.first().copied()
    }

    /// Whether some people who once met its binding conditions still do.
    pub fn conditions_still_hold(&self, cast: &[PersonId], facts: &impl PersonFacts) -> bool {
        let trial = Trial { is_prompted: true, ..Trial::of(self, cast[0], facts) };
        cast.len() == self.bindings.len() + 1
            && (0..)
                .map(Role)
                .zip(cast)
                .all(|(role, person)| trial.qualifies(role, *person, |_| true))
    }

    /// The yearly rate for `subject` today, going by their own facts, or the first of their facts
    /// that rules it out.
    pub fn rate_for(
        &self,
        subject: PersonId,
        facts: &impl PersonFacts,
    ) -> Result<f32, BlockingFact> {
        for condition in self.conditions.iter().filter(|it| it.role == Role::SUBJECT) {
            let value = facts.fact(subject, condition.fact);
            if !condition.accepts.contains(value) {
                return Err(BlockingFact { fact: condition.fact, value: value.round() as i32 });
            }
        }
        let trial = Trial::of(self, subject, facts);
        Ok(trial.at_most(trial.base_rate(), |_| true))
    }

    /// The most that the yearly rate can be for `subject` until a steady fact of theirs changes.
    pub(crate) fn ceiling(&self, subject: PersonId, facts: &impl PersonFacts) -> f32 {
        let trial = Trial::of(self, subject, facts);
        if self.rate == 0.0 || !trial.qualifies(Role::SUBJECT, subject, Fact::is_steady) {
            return 0.0;
        }
        trial.at_most(trial.base_rate(), Fact::is_steady)
    }
}

struct Trial<'e, 'l, L> {
    event: &'e Event,
    subject: PersonId,
    facts: &'l L,
    /// Whether only the binding conditions are tested.
    is_prompted: bool,
}

impl<'e, 'l, L: PersonFacts> Trial<'e, 'l, L> {
    fn of(event: &'e Event, subject: PersonId, facts: &'l L) -> Self {
        Self { event, subject, facts, is_prompted: false }
    }

    fn roll_once(&self, other: Option<PersonId>, cause: Option<Seq>) -> Option<Occurrence<'e>> {
        let mark = self.chance().with(-1).fraction();
        self.decide(self.event.chance, mark, OddsBasis::Once, other, cause)
    }

    /// The event happens if `base`, times its factors, is above `mark`.
    fn decide(
        &self,
        base: f32,
        mark: f32,
        basis: OddsBasis,
        other: Option<PersonId>,
        cause: Option<Seq>,
    ) -> Option<Occurrence<'e>> {
        let event = self.event;
        let facts = self.facts;
        // Casting may search, so it waits until the subject's own facts leave the event a chance.
        if facts.fact(self.subject, Fact::Resident) == 0.0
            || !self.qualifies(Role::SUBJECT, self.subject, |_| true)
            || self.at_most(base, |_| true) <= mark
        {
            return None;
        }
        let cast = self.cast(other, &[])?;
        let weigh = |factor: &Factor| self.weigh(factor, cast[factor.role.index()]);
        let likelihood = event.factors.iter().fold(base, |so_far, factor| so_far * weigh(factor).1);
        if likelihood <= mark {
            return None;
        }

        // A curve over age only reshapes a table by age, and is told as part of it.
        let factors =
            event.factors.iter().filter(|it| event.table.is_none() || it.fact != Fact::Age);
        let lifts = Vec::from_iter(factors.clone().map(|it| weigh(it).1 / it.neutral));
        let decisive = decisive_factors(&lifts, likelihood / mark);
        let weights = factors.enumerate().filter_map(|(place, factor)| {
            let (value, times) = weigh(factor);
            let tenths = (times / factor.neutral * 10.0).round() as u16;
            let is_decisive = decisive.contains(&place);
            let (role, fact, value) = (factor.role, factor.fact, value.round() as i32);
            (tenths != 10).then_some(OddsWeight { role, fact, value, tenths, is_decisive })
        });
        let weights: SmallVec<[OddsWeight; 2]> = weights.collect();
        let to_blame = weights.iter().filter(|it| it.is_decisive);
        let causes = to_blame.flat_map(|it| facts.causes_of_fact(cast[it.role.index()], it.fact));
        let mut entry = self.entry(&cast).because(causes.chain(cause));
        if basis != OddsBasis::Once || likelihood < 1.0 {
            entry.origin = Origin::Chance(Odds { weights, ..Odds::new(likelihood, basis) });
        }
        Some(Occurrence { event, entry })
    }

    /// The entry for a cast, with what brought about its conditions and what binds its people.
    fn entry(&self, cast: &[PersonId]) -> Entry {
        let facts = self.facts;
        let behind = |is_a_cause| {
            let conditions =
                self.event.conditions.iter().filter(move |it| it.is_a_cause == is_a_cause);
            // How much money or cheer someone has is no context for what merely needs some.
            let conditions = conditions.filter(move |it| {
                is_a_cause || !matches!(it.fact, Fact::Savings | Fact::MonthsSaved | Fact::Spirits)
            });
            conditions.flat_map(|it| facts.causes_of_fact(cast[it.role.index()], it.fact))
        };
        let bonds = cast[1..].iter().flat_map(|other| facts.cause_of_bond(self.subject, *other));
        Entry::new(facts.now(), self.event.kind, cast)
            .because(behind(true))
            .given(behind(false).chain(bonds))
    }

    /// Fills each role with whichever qualified person chance ranks first, other than the `passed`.
    fn cast(&self, other: Option<PersonId>, passed: &[PersonId]) -> Option<Participants> {
        let mut cast = Participants::from_slice(&[self.subject]);
        for (role, binding) in (1..).map(Role).zip(&self.event.bindings) {
            let chance = self.chance().with(role.0.into());
            let mut best = None;
            let mut consider = |person: PersonId| {
                let ranked = (self.facts.key(person).and(chance), person);
                if best.is_none_or(|best| ranked < best)
                    && !cast.contains(&person)
                    && !passed.contains(&person)
                    && self.qualifies(role, person, |_| true)
                    && (!binding.is_for_strangers()
                        || self.facts.are_strangers(self.subject, person))
                {
                    best = Some(ranked);
                }
            };
            match (binding, other) {
                (RoleBinding::Trigger, _) => consider(other?),
                (_, Some(asker)) if role == Role(1) && self.event.is_a_reply() => consider(asker),
                _ => self.facts.for_each_candidate(self.subject, *binding, consider),
            }
            cast.push(best?.1);
        }
        Some(cast)
    }

    /// Whether `person` meets the role's conditions on the facts that are `known`.
    fn qualifies(&self, role: Role, person: PersonId, known: impl Fn(Fact) -> bool) -> bool {
        let mut tested =
            self.event.conditions.iter().filter(|it| {
                it.role == role && known(it.fact) && (it.is_binding || !self.is_prompted)
            });
        tested.all(|condition| condition.accepts.contains(self.value(person, condition.fact)))
    }

    fn value(&self, person: PersonId, fact: Fact) -> f32 {
        if fact.is_of_a_pair() {
            self.facts.feeling(self.subject, person, fact)
        } else {
            self.facts.fact(person, fact)
        }
    }

    /// Returns `base` times each factor: as it is for the subject's `known` facts, and else at its
    /// highest.
    fn at_most(&self, base: f32, known: impl Fn(Fact) -> bool) -> f32 {
        self.event.factors.iter().fold(base, |so_far, factor| {
            let is_known = factor.role == Role::SUBJECT && known(factor.fact);
            so_far * if is_known { self.weigh(factor, self.subject).1 } else { factor.highest }
        })
    }

    /// The fact's value, and what the factor makes of it.
    fn weigh(&self, factor: &Factor, person: PersonId) -> (f32, f32) {
        let value = self.value(person, factor.fact);
        (value, factor.curve.at(value).min(factor.highest))
    }

    fn base_rate(&self) -> f32 {
        self.event.rate
            * self.event.table.map_or(1.0, |table| self.facts.table_rate(self.subject, table))
    }

    fn chance(&self) -> Key {
        self.facts
            .seed()
            .dice(self.facts.key(self.subject), self.event.key, self.facts.now().0)
            .key()
    }
}

/// The places of the factors without which something would not have happened, given how far each
/// `lifts` its likelihood, and how many times its mark that likelihood is.
fn decisive_factors(lifts: &[f32], margin: f32) -> Vec<usize> {
    let mut places = Vec::from_iter(0..lifts.len());
    places.retain(|it| lifts[*it] >= SLIGHTEST_LIFT);
    places.sort_by(|a, b| lifts[*b].total_cmp(&lifts[*a]));
    places.truncate(count_decisive(
        places.iter().map(|it| libm::logf(lifts[*it])),
        libm::logf(margin),
    ));
    places
}
