//! Driving and checking shifts with nobody watching.

use std::path::Path;

use anyhow::{Context, Result};
use kinstead_sim::World;
use kinstead_sim::taxi::{Replay, Shift, Summary};
use kinstead_stories::counted;

use crate::files::CheckedOutput;

pub(crate) fn demo(mut world: World, output: &CheckedOutput) -> Result<String> {
    let mut shift = Shift::begin(&mut world, false)?;
    shift.let_a_bot_drive(&mut world, Shift::STEPS);
    output.write(&shift.replay().to_bytes()?)?;
    Ok(told(&world, shift.summary()))
}

pub(crate) fn verify(world: &World, path: &Path) -> Result<String> {
    let verified = Replay::open(path).and_then(|replay| replay.verify(world));
    let verified = verified.with_context(|| format!("{} is refused", path.display()))?;
    Ok(format!("Verified. {}", told(world, verified.summary())))
}

fn told(world: &World, summary: &Summary) -> String {
    format!(
        "The shift in {} scored {:.2} dollars: {}, {} lost, {}, {} injured and {} killed.\n",
        world.name(),
        summary.score().as_dollars(),
        counted(summary.payments.len(), "fare", "fares"),
        summary.lost.len(),
        counted(summary.crashes as usize, "crash", "crashes"),
        summary.injured.len(),
        summary.killed.len(),
    )
}
