//! Leaves towns alone for decades, and holds what they do against the real world.

mod observations;

use std::ops::RangeInclusive;
use std::thread;

use anyhow::{Result, anyhow, ensure};
use kinstead_sim::{Founding, Past, Seed, Sex, Span, World};
use kinstead_tests::laws;
use kinstead_tests::play::DATA;

use self::observations::Observations;

#[derive(Debug, clap::Args)]
pub(crate) struct Plan {
    /// How many towns; odd seeds draw on the shipped history, and even ones on a generated pool
    #[arg(long, default_value_t = 8, value_parser = clap::value_parser!(u64).range(1..=64))]
    seeds: u64,
    #[arg(long, default_value_t = 2000)]
    people: usize,
    /// At least 25, so that some marriages can be followed for 20
    #[arg(long, default_value_t = 50, value_parser = clap::value_parser!(u32).range(25..=1000))]
    years: u32,
    /// Also print how often each kind of entry was logged
    #[arg(long)]
    kinds: bool,
}

pub(crate) fn run(plan: &Plan) -> Result<()> {
    let seen = thread::scope(|scope| {
        let towns: Vec<_> =
            (1..=plan.seeds).map(|seed| scope.spawn(move || watch(seed, plan))).collect();
        towns
            .into_iter()
            .map(|town| town.join().map_err(|_| anyhow!("a town panicked"))?)
            .collect::<Result<Vec<_>>>()
    })?;
    let seen = Observations::pooled(seen);
    println!("{} towns of {} people, for {} years each\n", plan.seeds, plan.people, plan.years);

    let [women, men] = [Sex::Female, Sex::Male].map(|sex| seen.life_expectancy(sex));
    let (least, most) = seen.headcount_range();
    let (commonest, its_share) = seen.commonest_kind();
    let bands: [(&str, f64, RangeInclusive<f64>); 15] = [
        ("Life expectancy", women.midpoint(men), 75.0..=82.0),
        ("Years that women outlive men", women - men, 0.1..=10.0),
        ("Children per woman", seen.children_per_woman(), 1.7..=2.4),
        ("Median age at first marriage", seen.median_age_at_first_marriage(), 24.0..=33.0),
        ("First marriages divorced in 20 years, %", seen.divorced_percent(), 25.0..=50.0),
        ("Mean household size", seen.household_size.mean(), 2.1..=3.0),
        ("Fewest residents at the end, % of start", least, 75.0..=130.0),
        ("Most residents at the end, % of start", most, 75.0..=130.0),
        ("Deaths in the worst year, %", seen.worst_deaths_percent, 0.0..=3.0),
        ("Unemployment, %", seen.unemployment.mean(), 3.0..=10.0),
        ("Homeless, %", seen.homeless.mean(), 0.0..=2.0),
        ("Commute, minutes", seen.commute.mean(), 8.0..=35.0),
        ("Log entries a person-year", seen.entries_per_person_year(), 0.5..=4.0),
        (&format!("Share of the commonest, {commonest}, %"), its_share, 0.0..=20.0),
        ("Events that never fired", seen.never_fired().len() as f64, 0.0..=0.0),
    ];
    for (measure, figure, band) in &bands {
        let verdict = if band.contains(figure) { "ok" } else { "OUTSIDE" };
        println!("{measure:<48}{figure:>8.2}   {:>4} to {:<5} {verdict}", band.start(), band.end());
    }
    println!("\nMean fertility thermostat: {:.2}", seen.thermostat.mean());
    println!(
        "Arrivals and departures, % a year: {:.2} and {:.2}",
        seen.arrivals.mean(),
        seen.departures.mean()
    );
    if plan.kinds {
        seen.kinds.iter().for_each(|(kind, count)| println!("{kind:<28}{count:>8}"));
    }
    ensure!(seen.never_fired().is_empty(), "these never fired: {}", seen.never_fired().join(", "));
    ensure!(
        bands.iter().all(|(_, figure, band)| band.contains(figure)),
        "a figure is outside its band"
    );
    Ok(())
}

fn watch(seed: u64, plan: &Plan) -> Result<Observations> {
    let past = if seed % 2 == 1 { Past::Shipped } else { Past::Pool };
    let mut world =
        World::found(&DATA, &Founding { seed: Seed(seed), people: plan.people, past }).world;
    let mut seen = Observations::default();
    for year in 1..=plan.years {
        let first = world.log().next_seq();
        world.advance(Span::MONTH * 6);
        seen.midyear(&world);
        world.advance(Span::MONTH * 6);
        seen.year_end(&world, first);
        laws::check(&world, first)
            .map_err(|broken| anyhow!("seed {seed}, year {year}: {broken}"))?;
    }
    seen.finish(&world);
    Ok(seen)
}
