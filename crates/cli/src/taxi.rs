//! The commands that drive or verify a taxi shift without a window.

use std::path::Path;

use anyhow::{Context, Result};
use kinstead_session::files::open_replay;
use kinstead_sim::World;
use kinstead_sim::taxi::{ShiftSummary, TaxiShift};
use kinstead_stories::counted;

use crate::files::CheckedOutput;

pub(crate) fn demo(mut world: World, output: &CheckedOutput) -> Result<String> {
    let mut shift = TaxiShift::begin(&mut world, false)?;
    shift.drive_on_autopilot(&mut world, TaxiShift::STEPS);
    output.write(&shift.replay().to_bytes()?)?;
    Ok(describe_shift(&world, shift.summary()))
}

pub(crate) fn verify(world: &World, path: &Path) -> Result<String> {
    let verified = open_replay(path).and_then(|replay| replay.verify(world));
    let verified = verified.with_context(|| format!("{} is refused", path.display()))?;
    Ok(format!("Verified. {}", describe_shift(world, verified.summary())))
}

fn describe_shift(world: &World, summary: &ShiftSummary) -> String {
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
