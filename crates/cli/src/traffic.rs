//! The command that runs the traffic without a window.

use std::fmt::Write;
use std::io;

use anyhow::Result;
use kinstead_sim::{Mover, STEPS_PER_SECOND, Traffic, World};

use crate::files::CheckedOutput;
use crate::trace::Trace;

const STEPS_BETWEEN_LINES: u32 = 3;
const LARGEST_TRACE_MEBIBYTES: usize = 1000;

pub(crate) fn run(mut world: World, seconds: u32, trace: Option<&CheckedOutput>) -> Result<String> {
    let mut traffic = Traffic::new(&world);
    let began = world.now();
    let peak = match trace {
        Some(output) => output.stream(|file| {
            let trace = Trace::new(file, LARGEST_TRACE_MEBIBYTES);
            drive(&mut traffic, &mut world, seconds, Some(trace))
        })?,
        None => drive(&mut traffic, &mut world, seconds, None)?,
    };

    let mut summary = format!(
        "From {} to {}, with up to {peak} vehicles on the road.\n",
        began.clock(),
        world.now().clock()
    );
    for (way, it) in traffic.street.punctuality() {
        let [life, street] = [it.in_life, it.on_the_street].map(|sum| sum / it.trips as f32);
        writeln!(
            summary,
            "{:<8} {:>5} trips: {life:.1} minutes in life, {street:.1} on the street",
            way.label(),
            it.trips
        )?;
    }
    Ok(summary)
}

/// Returns the most vehicles that were seen on the road at once.
fn drive(
    traffic: &mut Traffic,
    world: &mut World,
    seconds: u32,
    mut trace: Option<Trace>,
) -> io::Result<usize> {
    let mut peak = 0;
    for step in 1..=seconds * STEPS_PER_SECOND {
        traffic.step(world);
        if step % STEPS_BETWEEN_LINES == 0 {
            let vehicles: Vec<Mover> = traffic.street.vehicles(1.0).collect();
            peak = peak.max(vehicles.len());
            if let Some(trace) = &mut trace {
                trace.record(step, &vehicles)?;
            }
        }
    }
    Ok(peak)
}
