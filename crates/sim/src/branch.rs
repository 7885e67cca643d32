//! The town as it would be now, had the player left some acts undone.

use std::collections::VecDeque;
use std::ops::Range;

use kinstead_foundation::{Minute, Span};
use kinstead_persistence::FormatError;

use kinstead_state::{Act, Checkpoint};

use crate::{Refusal, World};

/// Another branch of a town, on its way from a checkpoint to the present.
#[derive(Clone, Debug)]
pub struct Branch {
    pub world: World,
    /// The later acts that were not possible in this branch.
    pub refused: Vec<(Act, Refusal)>,
    /// How much of the time that is lived again was first lived under other rules. If there is any,
    /// the omitted acts are not the only difference between the two towns.
    pub under_other_rules: Span,
    acts: VecDeque<Act>,
    stretch: Range<Minute>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BranchError {
    #[error("there is no such act")]
    NoSuchAct,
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

impl World {
    /// Whether the time since the act at this place in the journal can be lived again.
    pub fn can_branch_at(&self, act: usize) -> bool {
        self.start_of_branch(act).is_ok()
    }

    /// Goes back to before some acts of the journal, to make all the others again. If `omitted` is
    /// empty, the branch ends up as this very town.
    pub fn branch_without(&self, omitted: Range<usize>) -> Result<Branch, BranchError> {
        let checkpoint = self.start_of_branch(omitted.start)?;
        let since = self.journal().iter().enumerate().skip(checkpoint.acts);
        Ok(Branch {
            world: Self::resume(self.as_of(checkpoint)?),
            refused: Vec::new(),
            under_other_rules: self.lived_under_other_rules(checkpoint.minute),
            acts: since.filter(|(at, _)| !omitted.contains(at)).map(|(_, it)| it.clone()).collect(),
            stretch: checkpoint.minute..self.now(),
        })
    }

    fn start_of_branch(&self, act: usize) -> Result<&Checkpoint, BranchError> {
        let rules = self.journal().get(act).ok_or(BranchError::NoSuchAct)?.rules;
        if rules == self.content.fingerprint {
            return self.checkpoint_before(act).ok_or(BranchError::RulesChanged);
        }
        let needed =
            self.rule_periods().mod_with(rules).filter(|_| self.checkpoints().has_any_under(rules));
        Err(needed.map_or(BranchError::RulesChanged, |name| BranchError::NeedsMod(name.into())))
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
        let checkpoint =
            self.checkpoint_before(acts).filter(|it| it.minute <= minute && minute <= self.now());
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

    /// How much of the time has been lived again, from 0 to 1.
    pub fn progress(&self) -> f32 {
        let Range { start, end } = self.stretch;
        ((self.world.now() - start).0 + 1) as f32 / ((end - start).0 + 1) as f32
    }
}
