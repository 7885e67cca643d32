//! Deciding whether one event happens to one person now, with whom, and why.

use kinstead_foundation::{Key, Minute, PersonId, Seed, Seq, StateId};
use smallvec::SmallVec;

use crate::event::Factor;
use crate::{
    AgeTable, Basis, Binding, Cast, Catalogue, Entry, Event, Fact, Held, Odds, Origin, Role,
    Trigger, Weight,
};

/// What events need to know about people.
pub trait Lives {
    fn seed(&self) -> Seed;
    fn now(&self) -> Minute;
    fn key(&self, person: PersonId) -> Key;
    fn born(&self, person: PersonId) -> Minute;
    fn fact(&self, person: PersonId, fact: Fact) -> f32;
    /// A fact that [is a feeling](Fact::is_feeling).
    fn feeling(&self, subject: PersonId, other: PersonId, fact: Fact) -> f32;
    fn table(&self, person: PersonId, table: AgeTable) -> f32;
    fn held(&self, person: PersonId, state: StateId) -> Option<Held>;

    /// The entry that gave a fact its present value, if one did.
    fn source(&self, person: PersonId, fact: Fact) -> Option<Seq>;

    /// The entry that made two people a couple, friends or rivals.
    fn bond(&self, a: PersonId, b: PersonId) -> Option<Seq>;

    /// Offers the residents who could fill a role.
    fn offer(&self, subject: PersonId, binding: Binding, to: impl FnMut(PersonId));

    /// Whether two people are nothing to each other yet. It is dear, so it is asked last.
    fn are_strangers(&self, a: PersonId, b: PersonId) -> bool;
}

/// A trigger, with whom it concerns.
#[derive(Clone, Copy, Debug)]
pub struct Prompt {
    pub trigger: Trigger,
    pub subject: PersonId,
    pub other: Option<PersonId>,
    pub cause: Option<Seq>,
}

/// An event that the schedule says may happen to someone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Candidate {
    pub(crate) minute: Minute,
    pub(crate) turn: u16,
    pub(crate) subject: PersonId,
    /// It happens if its yearly rate is above this. None if it is due `after` a state.
    pub(crate) mark: Option<f32>,
}

/// A fact about someone that keeps an event from happening to them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bar {
    pub fact: Fact,
    pub value: i32,
}

/// An event that has passed its trial, with the entry to log if its effects prove possible.
#[derive(Clone, Debug)]
pub struct Happening<'a> {
    pub event: &'a Event,
    pub entry: Entry,
}

impl Catalogue {
    pub fn try_candidate(&self, candidate: Candidate, lives: &impl Lives) -> Option<Happening<'_>> {
        let (event, subject) = (&self.events[usize::from(candidate.turn)], candidate.subject);
        let trial = Trial { event, subject, lives };
        let Some(mark) = candidate.mark else {
            let held = lives.held(subject, event.after?.0)?;
            return trial.roll_once(held.with, Some(held.cause));
        };
        let basis = if event.table.is_some() { Basis::ByAge } else { Basis::Yearly };
        trial.decide(trial.base_rate(), mark, basis, None, None)
    }
}

impl Event {
    /// Tries this event in answer to one of its triggers.
    pub fn try_prompt(&self, prompt: Prompt, lives: &impl Lives) -> Option<Happening<'_>> {
        Trial { event: self, subject: prompt.subject, lives }.roll_once(prompt.other, prompt.cause)
    }

    /// Whether some people who once met its conditions still do.
    pub fn still_suits(&self, cast: &[PersonId], lives: &impl Lives) -> bool {
        let trial = Trial { event: self, subject: cast[0], lives };
        cast.len() == self.bindings.len() + 1
            && (0..)
                .map(Role)
                .zip(cast)
                .all(|(role, person)| trial.qualifies(role, *person, |_| true))
    }

    /// The yearly rate for `subject` today, going by their own facts, or the first of their facts
    /// that rules it out.
    pub fn rate_for(&self, subject: PersonId, lives: &impl Lives) -> Result<f32, Bar> {
        for condition in self.conditions.iter().filter(|it| it.role == Role::SUBJECT) {
            let value = lives.fact(subject, condition.fact);
            if !condition.accepts.contains(value) {
                return Err(Bar { fact: condition.fact, value: value.round() as i32 });
            }
        }
        let trial = Trial { event: self, subject, lives };
        Ok(trial.at_most(trial.base_rate(), |_| true))
    }

    /// The most that the yearly rate can be for `subject` until a steady fact of theirs changes.
    pub(crate) fn ceiling(&self, subject: PersonId, lives: &impl Lives) -> f32 {
        let trial = Trial { event: self, subject, lives };
        if self.rate == 0.0 || !trial.qualifies(Role::SUBJECT, subject, Fact::is_steady) {
            return 0.0;
        }
        trial.at_most(trial.base_rate(), Fact::is_steady)
    }
}

struct Trial<'e, 'l, L> {
    event: &'e Event,
    subject: PersonId,
    lives: &'l L,
}

impl<'e, L: Lives> Trial<'e, '_, L> {
    fn roll_once(&self, other: Option<PersonId>, cause: Option<Seq>) -> Option<Happening<'e>> {
        let mark = self.chance().with(-1).fraction();
        self.decide(self.event.chance, mark, Basis::Once, other, cause)
    }

    /// The event happens if `base`, times its factors, is above `mark`.
    fn decide(
        &self,
        base: f32,
        mark: f32,
        basis: Basis,
        other: Option<PersonId>,
        cause: Option<Seq>,
    ) -> Option<Happening<'e>> {
        let (event, lives) = (self.event, self.lives);
        // Casting may search, so it waits until the subject's own facts leave the event a chance.
        if lives.fact(self.subject, Fact::Resident) == 0.0
            || !self.qualifies(Role::SUBJECT, self.subject, |_| true)
            || self.at_most(base, |_| true) <= mark
        {
            return None;
        }
        let cast = self.cast(other)?;
        let weigh = |factor: &Factor| self.weigh(factor, cast[factor.role.index()]);
        let likelihood = event.factors.iter().fold(base, |so_far, factor| so_far * weigh(factor).1);
        if likelihood <= mark {
            return None;
        }

        let weights = event.factors.iter().filter_map(|factor| {
            let (value, times) = weigh(factor);
            let (value, tenths) = (value.round() as i32, (times * 10.0).round() as u16);
            (tenths != 10).then_some(Weight { role: factor.role, fact: factor.fact, value, tenths })
        });
        let weights: SmallVec<[Weight; 2]> = weights.collect();
        let raised = weights.iter().filter(|it| it.tenths > 10).map(|it| (it.role, it.fact));
        let tested = event.conditions.iter().map(|condition| (condition.role, condition.fact));
        let sources =
            tested.chain(raised).flat_map(|(role, fact)| lives.source(cast[role.index()], fact));
        let bonds = cast[1..].iter().flat_map(|other| lives.bond(self.subject, *other));

        let mut entry =
            Entry::new(lives.now(), event.kind, &cast).because(sources.chain(bonds).chain(cause));
        if basis != Basis::Once || likelihood < 1.0 {
            entry.origin = Origin::Chance(Odds { weights, ..Odds::new(likelihood, basis) });
        }
        Some(Happening { event, entry })
    }

    /// Fills each role with whichever qualified person chance ranks first.
    fn cast(&self, other: Option<PersonId>) -> Option<Cast> {
        let mut cast = Cast::from_slice(&[self.subject]);
        for (role, binding) in (1..).map(Role).zip(&self.event.bindings) {
            let chance = self.chance().with(role.0.into());
            let mut best = None;
            let mut consider = |person: PersonId| {
                let ranked = (self.lives.key(person).and(chance), person);
                if best.is_none_or(|best| ranked < best)
                    && !cast.contains(&person)
                    && self.qualifies(role, person, |_| true)
                    && (!binding.is_for_strangers()
                        || self.lives.are_strangers(self.subject, person))
                {
                    best = Some(ranked);
                }
            };
            match binding {
                Binding::Trigger => consider(other?),
                _ => self.lives.offer(self.subject, *binding, consider),
            }
            cast.push(best?.1);
        }
        Some(cast)
    }

    /// Whether `person` meets the role's conditions on the facts that are `known`.
    fn qualifies(&self, role: Role, person: PersonId, known: impl Fn(Fact) -> bool) -> bool {
        let mut tested =
            self.event.conditions.iter().filter(|it| it.role == role && known(it.fact));
        tested.all(|condition| condition.accepts.contains(self.value(person, condition.fact)))
    }

    fn value(&self, person: PersonId, fact: Fact) -> f32 {
        if fact.is_feeling() {
            self.lives.feeling(self.subject, person, fact)
        } else {
            self.lives.fact(person, fact)
        }
    }

    /// `base` times each factor: as it is for the subject's `known` facts, and else at its highest.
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
            * self.event.table.map_or(1.0, |table| self.lives.table(self.subject, table))
    }

    fn chance(&self) -> Key {
        self.lives
            .seed()
            .dice(self.lives.key(self.subject), self.event.key, self.lives.now().0)
            .key()
    }
}
