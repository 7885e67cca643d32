//! Living a town again without one of the player's actions, and comparing the two.

use kinstead_sim::{BranchError, Span, World};
use kinstead_stories::{self as stories, Comparison, PlayerAction, UnrelatedTowns};

use crate::Progress;

/// The town with an action and without it, as they were when they were compared.
pub struct BranchComparison {
    /// The action, with its date.
    pub act: String,
    pub worlds: [World; 2],
    pub comparison: Comparison,
    /// The later acts that were impossible without it, each with the reason.
    pub refused: Vec<String>,
    /// Whether some of the time since was first lived under other rules.
    pub crosses_rules: bool,
    /// The index of the world that is being played.
    pub played: usize,
}

#[derive(Debug, thiserror::Error)]
pub enum WhatIfError {
    #[error(transparent)]
    Branch(#[from] BranchError),
    #[error(transparent)]
    Unrelated(#[from] UnrelatedTowns),
    #[error("it was cancelled")]
    Cancelled,
}

impl BranchComparison {
    /// This is work for a [`Job`](crate::Job): it takes as long as living the time since did.
    pub fn without(
        world: World,
        action: &PlayerAction,
        progress: &Progress,
    ) -> Result<Self, WhatIfError> {
        let mut branch = world.branch_without(action.acts.clone())?;
        while branch.advance(Span::DAY) {
            if progress.report(branch.progress()).is_break() {
                return Err(WhatIfError::Cancelled);
            }
        }
        let refusal = |(act, why): &(kinstead_sim::Act, _)| {
            format!("{} Here, {why}.", stories::entry_text(&world, act.entry, None))
        };
        let date = world.log()[action.entries[0]].minute.date();
        Ok(Self {
            act: format!("{date}: {}", action.describe(&world)),
            refused: branch.refused.iter().map(refusal).collect(),
            crosses_rules: branch.under_other_rules > Span::ZERO,
            comparison: Comparison::of([&world, &branch.world])?,
            worlds: [world, branch.world],
            played: 0,
        })
    }
}
