//! Leaves towns alone for decades, and holds what they do against the real world.

mod accounts;
mod bands;
mod observations;

use std::thread;

use anyhow::{Result, anyhow, ensure};
use kinstead_sim::{Founding, Past, Seed, Span, World};
use kinstead_tests::laws;
use kinstead_tests::play::DATA;

use self::accounts::Accounts;
use self::bands::Band;
use self::observations::Observations;

#[derive(Debug, clap::Args)]
pub(crate) struct Plan {
    /// How many towns; odd seeds draw on the shipped history, and even ones on a generated pool
    #[arg(long, default_value_t = 8, value_parser = clap::value_parser!(u64).range(1..=64))]
    seeds: u64,
    #[arg(long, default_value_t = 1000)]
    people: usize,
    /// At least 25, so that some marriages can be followed for 20
    #[arg(long, default_value_t = 50, value_parser = clap::value_parser!(u32).range(25..=1000))]
    years: u32,
    /// Leave out the cities, the market town and the hamlets, whose sizes are fixed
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
}

#[derive(Debug, Default)]
struct Mean(Vec<f64>);

impl Mean {
    fn mean(&self) -> f64 {
        self.0.iter().sum::<f64>() / self.0.len() as f64
    }

    fn least(&self) -> f64 {
        self.0.iter().copied().fold(f64::INFINITY, f64::min)
    }
}

pub(crate) fn run(plan: &Plan) -> Result<()> {
    let mut towns = watch_all(plan.seeds, plan.people, plan.years)?;
    let mut holds = report(&[bands::of_lives(&towns), bands::of_money(&towns)].concat());
    let lives = &towns.lives;
    println!("\nMean fertility thermostat: {:.2}", lives.thermostat.mean());
    println!(
        "Arrivals and departures, % a year: {:.2} and {:.2}",
        lives.arrivals.mean(),
        lives.departures.mean()
    );
    if plan.kinds {
        lives.kinds.iter().for_each(|(kind, count)| println!("{kind:<28}{count:>8}"));
    }

    if !plan.towns_only {
        let cities = watch_all(2, 5000, 10)?;
        holds &= report(&bands::of_money(&cities));
        holds &= report(&bands::of_variety(&watch_all(1, 1500, 30)?));
        holds &= report(&bands::of_survival(&watch_all(4, 60, 50)?));
        towns.money.absorb(cities.money);
    }
    let unseen = bands::unseen_content(&towns);
    ensure!(unseen.is_empty(), "these never occurred: {}", unseen.join(", "));
    println!("\nEvery event, business and job occurred.");
    ensure!(holds, "a figure is outside its band");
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

fn watch_all(seeds: u64, people: usize, years: u32) -> Result<Seen> {
    println!("\n{seeds} of {people} people, for {years} years\n");
    let towns = thread::scope(|scope| {
        let towns: Vec<_> =
            (1..=seeds).map(|seed| scope.spawn(move || watch(seed, people, years))).collect();
        let joined =
            towns.into_iter().map(|town| town.join().map_err(|_| anyhow!("a town panicked"))?);
        joined.collect::<Result<Vec<_>>>()
    })?;
    let (lives, accounts): (Vec<_>, Vec<_>) =
        towns.into_iter().map(|it| (it.lives, it.money)).unzip();
    let mut money = Accounts::default();
    accounts.into_iter().for_each(|town| money.absorb(town));
    Ok(Seen { lives: Observations::pooled(lives), money })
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
        laws::check(&world, first)
            .map_err(|broken| anyhow!("seed {seed}, year {year}: {broken}"))?;
    }
    seen.lives.finish(&world);
    seen.money.finish(&world);
    Ok(seen)
}
