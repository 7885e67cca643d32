//! Living a town again from a turning point, and comparing the two.

use kinstead_sim::{Act, Branch, BranchError, Fork, Span, World};
use kinstead_stories::{self as stories, Comparison, Recurrences, TurningPoint, UnrelatedTowns};

use crate::Progress;

/// How many times both ways are lived, to see how sure their differences are.
const RUNS: u64 = 5;
/// Each run lasts as long as it has been since the fork, within these.
const RUN_LENGTH: [Span; 2] = [Span::YEAR, Span(5 * Span::YEAR.0)];

/// The town as it is and as it would have been, as they were when they were compared.
pub struct BranchComparison {
    pub turning_point: TurningPoint,
    pub worlds: [World; 2],
    pub comparison: Comparison,
    /// The later acts that were impossible in the other town, each with the reason.
    pub refused: Vec<String>,
    /// Whether some of the time since was first lived under other rules.
    pub crosses_rules: bool,
    /// The index of the world that is being played.
    pub played: usize,
    /// The answer to "how sure?", once it has been asked.
    pub recurrences: Option<Recurrences>,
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
    pub fn at(
        world: World,
        turning_point: TurningPoint,
        progress: &Progress,
    ) -> Result<Self, WhatIfError> {
        let branch =
            live(world.branch(&turning_point.fork)?, |done| progress.report(done).is_continue())?;
        let refusal = |(act, why): &(Act, _)| {
            format!("{} Here, {why}.", stories::entry_text(&world, act.entry, None))
        };
        Ok(Self {
            turning_point,
            refused: branch.refused.iter().map(refusal).collect(),
            crosses_rules: branch.under_other_rules > Span::ZERO,
            comparison: Comparison::of([&world, &branch.world])?,
            worlds: [world, branch.world],
            played: 0,
            recurrences: None,
        })
    }
}

/// Lives both ways from a fork several times, with the same luck in both and other luck each time.
/// `goes_on` is told how much is done, and can stop it.
pub fn how_sure(
    world: &World,
    fork: &Fork,
    goes_on: impl Fn(f32) -> bool,
) -> Result<Recurrences, WhatIfError> {
    let at_fork = |branch: Branch| live(branch.up_to_fork(), |_| goes_on(0.0));
    let ways = [at_fork(world.same_branch(fork)?)?, at_fork(world.branch(fork)?)?];
    let [shortest, longest] = RUN_LENGTH;
    let mut recurrences =
        Recurrences::over((world.now() - ways[0].forks_at).clamp(shortest, longest));
    for salt in 0..RUNS {
        let run = |side: usize| {
            let before = (2 * salt + side as u64) as f32;
            live(ways[side].salted(salt, recurrences.span), |done| {
                goes_on((before + done) / (2 * RUNS) as f32)
            })
        };
        let worlds = [&run(0)?.world, &run(1)?.world];
        recurrences.add(worlds, &Comparison::of(worlds)?);
    }
    Ok(recurrences)
}

fn live(mut branch: Branch, goes_on: impl Fn(f32) -> bool) -> Result<Branch, WhatIfError> {
    while branch.advance(Span::DAY) {
        if !goes_on(branch.progress()) {
            return Err(WhatIfError::Cancelled);
        }
    }
    Ok(branch)
}
