//! The town as it would be now, had the player left some acts undone or a resident chosen otherwise.

use std::collections::VecDeque;
use std::ops::Range;

use kinstead_foundation::{Key, Minute, Seq, Span};
use kinstead_persistence::FormatError;
use kinstead_state::{Act, Checkpoint, Command};

use crate::systems::events::schedule;
use crate::{Refusal, World};

/// What is different in another branch of a town.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fork {
    /// These acts of the journal are left undone. If there are none, the branch is this very town.
    Without(Range<usize>),
    /// In place of this choice, its subject takes one of the options that they passed over.
    Instead { choice: Seq, option: usize },
}

/// Another branch of a town, on its way from a checkpoint to the present.
#[derive(Clone, Debug)]
pub struct Branch {
    pub world: World,
    /// The later acts that were not possible in this branch.
    pub refused: Vec<(Act, Refusal)>,
    /// How much of the time that is lived again was first lived under other rules. If there is any,
    /// the fork is not the only difference between the two towns.
    pub under_other_rules: Span,
    /// The minute in which the branches part.
    pub forks_at: Minute,
    acts: VecDeque<Act>,
    stretch: Range<Minute>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BranchError {
    #[error("there is no such act")]
    NoSuchAct,
    #[error("they did not live here when they made that choice")]
    NotAResident,
    #[error("a ballot is marked on the spot, and cannot be marked again")]
    Ballot,
    #[error("nobody decided that")]
    NoChoice,
    #[error("they passed over only {0}")]
    NoSuchOption(usize),
    #[error("that was decided before play began")]
    BeforePlay,
    #[error(
        "the game's rules or content have changed since then, so that time cannot be lived again"
    )]
    RulesChanged,
    #[error(
        "that was done with the mod `{0}`; open the town with `--data` and that mod as it was then"
    )]
    NeedsMod(String),
    #[error("the town's checkpoint cannot be used: {0}")]
    Damaged(#[from] FormatError),
}

/// Where a branch is lived from, and how it departs from the journal.
struct Departure<'a> {
    checkpoint: &'a Checkpoint,
    minute: Minute,
    omitted: Range<usize>,
    added: Option<Act>,
}

impl World {
    /// Whether the time since a fork can be lived again.
    pub fn check_fork(&self, fork: &Fork) -> Result<(), BranchError> {
        self.departure(fork).map(|_| ())
    }

    /// Goes back to before a fork, to take the other way.
    pub fn branch(&self, fork: &Fork) -> Result<Branch, BranchError> {
        self.set_out(self.departure(fork)?)
    }

    /// Goes back to before a fork, to take the same way as before.
    pub fn same_branch(&self, fork: &Fork) -> Result<Branch, BranchError> {
        self.set_out(Departure { omitted: 0..0, added: None, ..self.departure(fork)? })
    }

    fn set_out(&self, departure: Departure) -> Result<Branch, BranchError> {
        let Departure { checkpoint, minute, omitted, added } = departure;
        let since = self.journal().iter().enumerate().skip(checkpoint.acts);
        let mut acts = VecDeque::from_iter(
            since.filter(|(at, _)| !omitted.contains(at)).map(|(_, it)| it.clone()),
        );
        if let Some(added) = added {
            acts.insert(acts.partition_point(|it| it.minute <= added.minute), added);
        }
        Ok(Branch {
            world: Self::resume(self.as_of(checkpoint)?),
            refused: Vec::new(),
            under_other_rules: self.lived_under_other_rules(checkpoint.minute),
            forks_at: minute,
            acts,
            stretch: checkpoint.minute..self.now(),
        })
    }

    fn departure(&self, fork: &Fork) -> Result<Departure<'_>, BranchError> {
        match fork {
            Fork::Without(acts) => self.departure_without(acts.clone()),
            Fork::Instead { choice, option } => self.departure_instead(*choice, *option),
        }
    }

    fn departure_without(&self, omitted: Range<usize>) -> Result<Departure<'_>, BranchError> {
        let &Act { rules, minute, .. } =
            self.journal().get(omitted.start).ok_or(BranchError::NoSuchAct)?;
        if rules == self.content.fingerprint {
            let checkpoint =
                self.checkpoint_before(minute, omitted.start).ok_or(BranchError::RulesChanged)?;
            return Ok(Departure { checkpoint, minute, omitted, added: None });
        }
        let needed =
            self.rule_periods().mod_with(rules).filter(|_| self.checkpoints().has_any_under(rules));
        Err(needed.map_or(BranchError::RulesChanged, |name| BranchError::NeedsMod(name.into())))
    }

    /// The other option is chosen for them in the minute before they would have settled it.
    fn departure_instead(&self, choice: Seq, option: usize) -> Result<Departure<'_>, BranchError> {
        let entry = self.log().get(choice).ok_or(BranchError::NoChoice)?;
        let weighed = entry.deliberation().ok_or(BranchError::NoChoice)?;
        if entry.kind == self.content.kinds.chose_the_town {
            return Err(BranchError::NotAResident);
        }
        if [self.content.kinds.voted, self.content.kinds.voted_for_you].contains(&entry.kind) {
            return Err(BranchError::Ballot);
        }
        let instead = weighed
            .passed_over
            .get(option)
            .ok_or(BranchError::NoSuchOption(weighed.passed_over.len()))?;
        if choice < self.play_began() {
            return Err(BranchError::BeforePlay);
        }
        let minute = entry.minute - Span(weighed.minutes_waited.into());
        let is_same_rules = |it: &&Checkpoint| {
            self.lived_under_other_rules(it.minute) == self.lived_under_other_rules(minute)
        };
        let checkpoint = self
            .checkpoint_before(minute - Span::MINUTE, self.journal().len())
            .filter(is_same_rules);
        let decision = self.content.minds.decision(weighed.decision);
        let (checkpoint, decision) = checkpoint.zip(decision).ok_or(BranchError::RulesChanged)?;
        let command = Command::Choose {
            who: self.person_ref(entry.people[0]),
            decision: decision.id.clone(),
            option: self.option_key(instead),
        };
        let added = Act {
            minute: minute - Span::MINUTE,
            command,
            entry: choice,
            rules: self.content.fingerprint,
        };
        Ok(Departure { checkpoint, minute, omitted: 0..0, added: Some(added) })
    }

    /// The town at a minute, after so many acts. None if it cannot be taken back there.
    pub(crate) fn as_it_was(
        &self,
        minute: Minute,
        acts: usize,
    ) -> Result<Option<Self>, FormatError> {
        if (minute, acts) == (self.now(), self.journal().len()) {
            return Ok(Some(self.clone()));
        }
        let checkpoint = self.checkpoint_before(minute, acts).filter(|_| minute <= self.now());
        let Some((checkpoint, made)) = checkpoint.zip(self.journal().get(..acts)) else {
            return Ok(None);
        };
        let mut world = Self::resume(self.as_of(checkpoint)?);
        made[checkpoint.acts..].iter().for_each(|act| _ = world.repeat(act));
        world.advance(minute - world.now());
        Ok(Some(world))
    }
}

impl Branch {
    /// Lives up to `span` more, and returns whether there is still time left to live.
    pub fn advance(&mut self, span: Span) -> bool {
        let until = (self.world.now() + span).min(self.stretch.end);
        while let Some(act) = self.acts.pop_front_if(|act| act.minute <= until) {
            if let Err(refusal) = self.world.repeat(&act) {
                self.refused.push((act, refusal));
            }
        }
        self.world.advance(until - self.world.now());
        until < self.stretch.end
    }

    /// The same branch, but ending in the minute of the fork.
    pub fn up_to_fork(mut self) -> Self {
        self.stretch.end = self.forks_at;
        self
    }

    /// A copy that lives on from here for a span, with other luck for each `salt`.
    pub fn salted(&self, salt: u64, span: Span) -> Self {
        let now = self.world.now();
        let mut trial = Self { stretch: now..now + span, ..self.clone() };
        trial.world.state.edit().info.salt = Key::of("salt").and(Key(salt)).0;
        let residents = Vec::from_iter(self.world.households().residents());
        trial.world.run(|town| schedule::replan(town, &residents));
        trial
    }

    /// How much of the time has been lived again, from 0 to 1.
    pub fn progress(&self) -> f32 {
        let Range { start, end } = self.stretch;
        ((self.world.now() - start).0 + 1) as f32 / ((end - start).0 + 1) as f32
    }
}
