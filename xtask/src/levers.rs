//! Pulls each of the town's levers against a control on the same seeds, and checks that it matters.

mod claims;
mod gauges;
mod towns;

use anyhow::{Result, anyhow, ensure};
use kinstead_session::Threads;
use kinstead_sim::{Lever, Span, World};
use kinstead_tests::play::{self, DATA};
use rayon::prelude::*;

use self::claims::{CLAIMS, Claim, Stage};
use self::gauges::Gauge;
use crate::interval;
use crate::seen::Seen;

#[derive(Debug, clap::Args)]
pub(crate) struct Plan {
    /// How many pairs of towns each lever is tried in
    #[arg(long, default_value_t = 6, value_parser = clap::value_parser!(u64).range(2..=64))]
    seeds: u64,
    /// Run only the levers whose lines, and the trials whose names, contain one of these words
    #[arg(long, value_name = "WORD", num_args = 1..)]
    only: Vec<String>,
    /// How many threads to use, which changes only how long it takes [default: one a core]
    #[arg(long, value_name = "N")]
    threads: Option<Threads>,
}

/// The events and considerations that only a mayor's acts bring about. The soak excuses them, and they must occur here.
pub(crate) const NEEDS_A_MAYOR: [&str; 32] = [
    "no_work_there",
    "smoke_there",
    "fled_the_taxes",
    "gave_up_on_the_town",
    "drank_from_a_foul_well",
    "heavy_taxes",
    "poor_schooling",
    "few_doctors",
    "few_police",
    "no_fire_cover",
    "foul_water",
    "in_the_dark",
    "crime_is_rife",
    "profits_are_taxed",
    "childcare_is_free",
    "baby_bonus",
    "has_a_scholarship",
    "paid_to_train",
    "sport_is_free",
    "smoking_is_banned",
    "streets_are_patrolled",
    "cars_are_taxed",
    "paid_to_come",
    "tax_was_high",
    "no_school_there",
    "no_doctor_there",
    "no_police_there",
    "no_brigade_there",
    "bad_water_there",
    "crime_there",
    "dark_there",
    "rent_was_high",
];

/// Towns are read every ten days, in the afternoon.
const BETWEEN_READINGS: Span = Span(10 * Span::DAY.0);
const READINGS_A_YEAR: usize = 36;

pub(crate) fn run(plan: &Plan) -> Result<()> {
    plan.threads.map(Threads::start).transpose()?;
    check_every_lever_has_a_claim()?;
    let is_chosen =
        |name: &str| plan.only.is_empty() || plan.only.iter().any(|it| name.contains(it.as_str()));
    let (seen, mut failed) = (Seen::default(), Vec::new());
    println!(
        "Each figure is the difference from a control, with its 95% interval over {} pairs of towns.",
        plan.seeds
    );
    for stage in Stage::ALL {
        let claims =
            Vec::from_iter(CLAIMS.iter().filter(|it| it.stage == stage && is_chosen(it.line)));
        failed.extend(try_claims(stage, &claims, plan.seeds, &seen)?);
    }
    for (name, trial) in towns::TRIALS.into_iter().filter(|(name, _)| is_chosen(name)) {
        println!();
        if let Err(error) = trial(plan.seeds, &seen) {
            println!("FAILS: {error}");
            failed.push(name);
        }
    }
    for unseen in NEEDS_A_MAYOR.into_iter().filter(|it| plan.only.is_empty() && !seen.has(it)) {
        println!("FAILS: {unseen} never counted");
        failed.push(unseen);
    }
    ensure!(failed.is_empty(), "these failed: {}", failed.join(", "));
    println!("\nNothing failed.");
    Ok(())
}

fn check_every_lever_has_a_claim() -> Result<()> {
    let levers = Lever::all().map(|lever| match lever {
        Lever::Funding(department) => format!("fund {}", department.name()),
        Lever::Levy(levy) => format!("tax {levy:?}").to_lowercase(),
    });
    let ordinances = DATA.content().ordinances.iter().map(|it| format!("enact {}", it.id));
    let unclaimed = Vec::from_iter(
        levers.chain(ordinances).filter(|line| !CLAIMS.iter().any(|it| it.line.starts_with(line))),
    );
    ensure!(unclaimed.is_empty(), "these claim nothing: {}", unclaimed.join(", "));
    Ok(())
}

/// Returns the lines of those that failed.
fn try_claims(
    stage: Stage,
    claims: &[&Claim],
    seeds: u64,
    seen: &Seen,
) -> Result<Vec<&'static str>> {
    let Some(longest) = claims.iter().map(|it| it.years).max() else { return Ok(Vec::new()) };
    println!("\n{}", stage.description());
    let towns: Vec<World> = (1..=seeds).into_par_iter().map(|seed| stage.town(seed)).collect();
    let all = Vec::from_iter(claims.iter().flat_map(|it| it.effects().map(|(gauge, _)| gauge)));
    let controls: Vec<_> =
        towns.par_iter().map(|it| live(it, "", longest, &all, seen)).collect::<Result<_>>()?;
    let mut failed = Vec::new();
    for (place, claim) in claims.iter().enumerate() {
        let gauges = &all[2 * place..][..2];
        let pulled: Vec<_> = towns
            .par_iter()
            .map(|it| live(it, claim.line, claim.years, gauges, seen))
            .collect::<Result<_>>()?;
        println!("`{}`, for {}, over {} years", claim.line, claim.reaches, claim.years);
        for (side, (gauge, sign)) in claim.effects().into_iter().enumerate() {
            let of = |readings: &[f64]| gauge.sum_up(&readings[..claim.years * READINGS_A_YEAR]);
            let before = Vec::from_iter(controls.iter().map(|it| of(&it[2 * place + side])));
            let [change, margin] = interval::of_mean(&Vec::from_iter(
                pulled.iter().zip(&before).map(|(it, control)| of(&it[side]) - control),
            ));
            let passes = sign * change > margin;
            println!(
                "  {} {:<50}{:>11.2} {change:>+11.2} ± {margin:<10.2}{}",
                ["does", "cost"][side],
                gauge.label,
                interval::of_mean(&before)[0],
                if passes { "ok" } else { "FAILS" }
            );
            failed.extend((!passes).then_some(claim.line));
        }
    }
    Ok(failed)
}

/// Carries out some lines in a copy of a town, and returns each gauge's readings over the years that follow.
fn live(
    town: &World,
    lines: &str,
    years: usize,
    gauges: &[&Gauge],
    seen: &Seen,
) -> Result<Vec<Vec<f64>>> {
    let mut world = town.clone();
    play::run(&mut world, lines);
    let mut readings = vec![Vec::new(); gauges.len()];
    for _ in 0..years * READINGS_A_YEAR {
        let since = world.log().next_seq();
        world.advance(BETWEEN_READINGS);
        seen.note_thoughts(&world);
        readings
            .iter_mut()
            .zip(gauges)
            .for_each(|(readings, gauge)| readings.push(gauge.read(&world, since)));
    }
    seen.finish(&world, town).map_err(|it| anyhow!("`{lines}`: {it}"))?;
    Ok(readings)
}
