//! A scripted mayor plays a career, with only the tools that it has opened.

use anyhow::{Result, ensure};
use kinstead_sim::politics::Politician;
use kinstead_sim::{Decree, Past, Seed, Span, World};
use kinstead_tests::play::{Mayor, decree, govern_for_a_month, heed_the_town};
use rayon::prelude::*;

use super::Trial;

const YEARS: i64 = 5;
/// Of the milestones, at least so many must be reached in that time.
const LEAST_REACHED: usize = 5;

pub(super) fn a_career_opens_step_by_step(trial: &Trial) -> Result<()> {
    let careers: Vec<World> =
        (1..=2).into_par_iter().map(|seed| play(trial, seed)).collect::<Result<_>>()?;
    for world in &careers {
        let (politics, content) = (world.politics(), &world.content().politics);
        let reached = politics.milestones.iter().filter_map(|(key, entry)| {
            Some(format!(
                "{} in month {}",
                content.milestone(*key)?.title,
                world.log()[*entry].minute.count(Span::MONTH)
            ))
        });
        let shares = politics.elections.iter().filter_map(|it| it.share_of(Politician::Player));
        println!(
            "A career reached {} people and {} in {YEARS} years, and polled{}. {}",
            world.households().resident_count(),
            world.civic_context().treasury,
            String::from_iter(shares.map(|it| format!(" {it:.0}%"))),
            Vec::from_iter(reached).join("; ")
        );
    }
    ensure!(
        careers.iter().all(|it| it.politics().milestones.len() >= LEAST_REACHED),
        "a career stalled"
    );
    Ok(())
}

fn play(trial: &Trial, seed: u64) -> Result<World> {
    let start = World::start_career(&trial.data, Seed(seed), Past::Pool).world;
    let mut world = start.clone();
    while world.now() < start.now() + Span::YEAR * YEARS {
        govern_for_a_month(&mut world, |world| {
            if world.is_out_of_power() {
                decree(world, Decree::Stand);
            } else {
                Mayor::Thoughtful.answer_incidents(world);
            }
            heed_the_town(world);
        });
    }
    trial.seen.finish(&world, &start)?;
    Ok(world)
}
