//! Leaves towns alone for decades, and holds what they do against the real world.

mod accounts;
mod bands;
mod everyday;
mod observations;

use std::collections::BTreeSet;

use anyhow::{Result, anyhow, ensure};
use kinstead_sim::{Founding, Past, Seed, Span, World};
use kinstead_tests::play::{DATA, LORE};
use kinstead_tests::{laws, proofreading};
use rayon::prelude::*;

use self::accounts::Accounts;
use self::bands::Band;
use self::everyday::Everyday;
use self::observations::Observations;

#[derive(Debug, clap::Args)]
pub(crate) struct Plan {
    /// How many towns; odd seeds draw on the shipped history, and even ones on a generated pool
    #[arg(long, default_value_t = 4, value_parser = clap::value_parser!(u64).range(1..=64))]
    seeds: u64,
    /// About how many residents each town begins with
    #[arg(long, default_value_t = 1000)]
    people: usize,
    /// How long each is left: at least 25, so that some marriages can be followed for 20
    #[arg(long, default_value_t = 50, value_parser = clap::value_parser!(u32).range(25..=1000))]
    years: u32,
    /// Leave out the cities, the market town and the hamlets, whose sizes are fixed, and with them the
    /// check that all content occurs
    #[arg(long)]
    towns_only: bool,
    /// Also print how often each kind of entry was logged
    #[arg(long)]
    kinds: bool,
}

/// What was seen in some towns, pooled.
#[derive(Debug, Default)]
struct Seen {
    lives: Observations,
    money: Accounts,
    days: Everyday,
    /// The patterns that some story matched.
    stories: BTreeSet<String>,
}

#[derive(Debug, Default)]
struct Mean(Vec<f64>);

impl Mean {
    /// Adds a case, such that the mean is the percentage of cases that hold.
    fn count(&mut self, holds: bool) {
        self.0.push(if holds { 100.0 } else { 0.0 });
    }

    fn mean(&self) -> f64 {
        self.0.iter().sum::<f64>() / self.0.len() as f64
    }

    fn least(&self) -> f64 {
        self.0.iter().copied().fold(f64::INFINITY, f64::min)
    }
}

/// How many towns, of how many people, for how many years.
type Batch = (u64, usize, u32);

type Measure = fn(&Seen) -> Vec<Band>;

const CITIES: Batch = (2, 5000, 10);
const MARKET_TOWN: Batch = (1, 1500, 30);
const HAMLETS: Batch = (4, 60, 50);

pub(crate) fn run(plan: &Plan) -> Result<()> {
    let batches = [(plan.seeds, plan.people, plan.years), CITIES, MARKET_TOWN, HAMLETS];
    let batches = &batches[..if plan.towns_only { 1 } else { batches.len() }];
    let measures: [&[Measure]; 4] = [
        &[bands::of_lives, bands::of_money, bands::of_days],
        &[bands::of_money, bands::of_days],
        &[bands::of_variety],
        &[bands::of_survival],
    ];
    let mut seen: Vec<Seen> = batches.par_iter().copied().map(watch_all).collect::<Result<_>>()?;
    let mut holds = true;
    for (((seeds, people, years), seen), measures) in batches.iter().zip(&seen).zip(measures) {
        println!("\n{seeds} of {people} people, for {years} years\n");
        holds &= report(&measures.iter().flat_map(|bands| bands(seen)).collect::<Vec<_>>());
    }

    let is_found = |pattern: &&str| seen.iter().any(|it| it.stories.contains(*pattern));
    let untold: Vec<_> = LORE.patterns().filter(|it| !is_found(it)).collect();
    let mut towns = seen.remove(0);
    let Seen { lives, days, .. } = &towns;
    println!("\nIn the first of those, on average:");
    println!("Fertility thermostat: {:.2}", lives.thermostat.mean());
    println!(
        "Arrivals and departures, % a year: {:.2} and {:.2}",
        lives.arrivals.mean(),
        lives.departures.mean()
    );
    println!(
        "Spirits {:.0}, friends {:.2}, belongings {:.1}",
        days.spirits.mean(),
        days.friends.mean(),
        days.things.mean()
    );
    if plan.kinds {
        lives.kinds.iter().for_each(|(kind, count)| println!("{kind:<28}{count:>8}"));
    }
    ensure!(holds, "a figure is outside its band");
    let Some(cities) = seen.into_iter().next() else { return Ok(()) };
    towns.money.absorb(cities.money);
    towns.days.absorb(cities.days);
    let unseen = bands::unseen_content(&towns);
    ensure!(unseen.is_empty(), "these never occurred: {}", unseen.join(", "));
    ensure!(untold.is_empty(), "no story was found of these patterns: {}", untold.join(", "));
    println!("\nEvery event, business, job, action, object and pattern of story occurred.");
    Ok(())
}

/// Prints some figures, and returns whether each is in its band.
fn report(bands: &[Band]) -> bool {
    for (measure, figure, band) in bands {
        let verdict = if band.contains(figure) { "ok" } else { "OUTSIDE" };
        let limit =
            if band.end().is_finite() { format!("to {}", band.end()) } else { "or more".into() };
        println!("{measure:<48}{figure:>10.2}   {:>4} {limit:<8} {verdict}", band.start());
    }
    bands.iter().all(|(_, figure, band)| band.contains(figure))
}

fn watch_all((seeds, people, years): Batch) -> Result<Seen> {
    let towns = (1..=seeds).into_par_iter().map(|seed| watch(seed, people, years));
    let mut all = Seen::default();
    for town in towns.collect::<Result<Vec<_>>>()? {
        all.lives.absorb(town.lives);
        all.money.absorb(town.money);
        all.days.absorb(town.days);
        all.stories.extend(town.stories);
    }
    Ok(all)
}

fn watch(seed: u64, people: usize, years: u32) -> Result<Seen> {
    let past = if seed % 2 == 1 { Past::Shipped } else { Past::Pool };
    let mut world = World::found(&DATA, &Founding { seed: Seed(seed), people, past }).world;
    let mut seen = Seen::default();
    for year in 1..=years {
        let first = world.log().next_seq();
        world.advance(Span::MONTH * 6);
        seen.lives.midyear(&world);
        world.advance(Span::MONTH * 6);
        seen.lives.year_end(&world, first);
        seen.money.year_end(&world);
        seen.days.year_end(&world, first);
        laws::check(&world, first)
            .map_err(|broken| anyhow!("seed {seed}, year {year}: {broken}"))?;
    }
    seen.lives.finish(&world);
    seen.money.finish(&world);
    seen.days.finish(&world);
    let misprint = |it| anyhow!("seed {seed}: {it}");
    seen.stories = proofreading::stories(&world).map_err(misprint)?;
    proofreading::biographies(&world).map_err(misprint)?;
    proofreading::records(&world).map_err(misprint)?;
    Ok(seen)
}
