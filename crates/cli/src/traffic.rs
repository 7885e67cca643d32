//! Running the street with nobody watching.

use std::fmt::Write;
use std::io;
use std::path::Path;

use anyhow::{Context, Result};
use kinstead_sim::{Mover, STEPS_PER_SECOND, Traffic, World, stream_to_file};
use serde_json::{Value, json};

const STEPS_BETWEEN_LINES: u32 = 3;
const MOST_MEGABYTES: usize = 1000;

pub(crate) fn run(mut world: World, seconds: u32, trace: Option<&Path>) -> Result<String> {
    let (mut traffic, began) = (Traffic::new(&world), world.now());
    let mut drive = |mut trace: Option<&mut dyn io::Write>| {
        let (mut peak, mut written) = (0, 0);
        for step in 1..=seconds * STEPS_PER_SECOND {
            traffic.step(&mut world);
            if step % STEPS_BETWEEN_LINES == 0 {
                let vehicles: Vec<Mover> = traffic.street.vehicles(1.0).collect();
                peak = peak.max(vehicles.len());
                let Some(trace) = &mut trace else { continue };
                let rows = Vec::from_iter(vehicles.iter().map(row));
                let line = format!("{}\n", json!({ "step": step, "vehicles": rows }));
                written += line.len();
                if written >= MOST_MEGABYTES << 20 {
                    let problem = format!(
                        "the trace would be over {MOST_MEGABYTES} MB; ask for fewer --seconds"
                    );
                    return Err(io::Error::other(problem));
                }
                trace.write_all(line.as_bytes())?;
            }
        }
        io::Result::Ok(peak)
    };
    let peak = match trace {
        Some(path) => stream_to_file(path, |file| drive(Some(file)))
            .with_context(|| format!("cannot write {}", path.display()))?,
        None => drive(None)?,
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

fn row(it: &Mover) -> Value {
    let [x, y, heading, length, width, speed] = [
        it.position.x,
        it.position.y,
        it.heading.to_angle(),
        it.vehicle.footprint().x,
        it.vehicle.footprint().y,
        it.speed,
    ]
    .map(|figure| (f64::from(figure) * 1000.0).round() / 1000.0);
    json!({ "id": it.plate, "x": x, "y": y, "heading": heading, "length": length, "width": width, "speed": speed })
}
