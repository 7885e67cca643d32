//! Leaves towns alone for decades, and holds what they do against the real world.

mod accounts;
mod bands;
mod class;
mod decisions;
mod everyday;
mod figure;
mod influences;
mod life_courses;
mod observations;
mod trials;

use std::collections::BTreeSet;

use anyhow::{Result, anyhow, ensure};
use kinstead_session::Threads;
use kinstead_sim::{Past, Seed, Seq, Span, TownSetup, World};
use kinstead_tests::play::{DATA, STORY_CONTENT};
use kinstead_tests::{laws, proofreading};
use rayon::prelude::*;

use self::accounts::Accounts;
use self::class::Class;
use self::decisions::Decisions;
use self::everyday::Everyday;
use self::figure::{Figure, Verdict};
use self::influences::Influences;
use self::life_courses::LifeCourses;
use self::observations::Observations;
use crate::{elections, interval, levers};

#[derive(Debug, clap::Args)]
pub(crate) struct Plan {
    /// How many towns: at least 2, for an interval. Odd seeds draw on the shipped history, and even ones on a generated pool
    #[arg(long, default_value_t = 6, value_parser = clap::value_parser!(u64).range(2..=64))]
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
    /// Run only this trial
    #[arg(long, value_parser = trials::TRIALS.map(|(name, _)| name))]
    trial: Option<String>,
    /// Also print how often each kind of entry was logged
    #[arg(long)]
    kinds: bool,
    /// How many threads to use, which changes only how long it takes [default: one a core]
    #[arg(long, value_name = "N")]
    threads: Option<Threads>,
}

/// What was measured in one town, or in several pooled.
#[derive(Debug, Default)]
struct Measurements {
    lives: Observations,
    money: Accounts,
    days: Everyday,
    influences: Influences,
    decisions: Decisions,
    courses: LifeCourses,
    class: Class,
    /// The patterns that some story matched.
    stories: BTreeSet<String>,
    misprints: Vec<String>,
}

impl Measurements {
    fn pooled<'a>(towns: impl IntoIterator<Item = &'a Self>) -> Self {
        let mut all = Self::default();
        for town in towns {
            all.lives.absorb(&town.lives);
            all.money.absorb(&town.money);
            all.days.absorb(&town.days);
            all.influences.absorb(&town.influences);
            all.decisions.absorb(&town.decisions);
            all.courses.absorb(&town.courses);
            all.class.absorb(&town.class);
            all.stories.extend(town.stories.iter().cloned());
        }
        all
    }
}

#[derive(Debug, Default)]
struct Mean(Vec<f64>);

impl Mean {
    /// Adds a case, such that the mean is the percentage of cases that hold.
    fn count(&mut self, holds: bool) {
        self.0.push(if holds { 100.0 } else { 0.0 });
    }

    fn absorb(&mut self, other: &Self) {
        self.0.extend(&other.0);
    }

    fn mean(&self) -> f64 {
        self.0.iter().sum::<f64>() / self.0.len() as f64
    }

    fn least(&self) -> f64 {
        self.0.iter().copied().fold(f64::INFINITY, f64::min)
    }

    fn most(&self) -> f64 {
        self.0.iter().copied().fold(f64::NEG_INFINITY, f64::max)
    }
}

/// Towns of one size, which are pooled.
#[derive(Clone, Copy)]
struct Batch {
    towns: u64,
    people: usize,
    years: u32,
    measures: &'static [Measure],
    /// Whether each town is then left until the years in which class is measured are over.
    goes_on_for_class: bool,
}

type Measure = fn(&Measurements) -> Vec<Figure>;

/// With fewer, or fewer years, too few new businesses can be followed for the interval to be narrower than its band.
const CITIES: Batch = Batch {
    towns: 5,
    people: 5000,
    years: 12,
    measures: &[bands::of_money, bands::of_days, bands::of_crime],
    goes_on_for_class: false,
};
const MARKET_TOWN: Batch = Batch {
    towns: 1,
    people: 1500,
    years: 30,
    measures: &[bands::of_variety],
    goes_on_for_class: false,
};
const HAMLETS: Batch = Batch {
    towns: 4,
    people: 60,
    years: 50,
    measures: &[bands::of_survival],
    goes_on_for_class: false,
};

pub(crate) fn run(plan: &Plan) -> Result<()> {
    plan.threads.map(Threads::start).transpose()?;
    if let Some(name) = &plan.trial {
        return report_trials(&trials::run(Some(name)));
    }
    let (towns, failed_trials) = rayon::join(|| check_towns(plan), || trials::run(None));
    let trials = report_trials(&failed_trials);
    towns.and(trials)
}

fn report_trials(failed: &[&str]) -> Result<()> {
    ensure!(failed.is_empty(), "these trials failed: {}", failed.join(", "));
    println!("\nNo trial failed.");
    Ok(())
}

fn check_towns(plan: &Plan) -> Result<()> {
    let mut batches = vec![Batch {
        towns: plan.seeds,
        people: plan.people,
        years: plan.years,
        measures: &[
            bands::of_lives,
            bands::of_life_courses,
            bands::of_money,
            bands::of_days,
            bands::of_decisions,
            bands::of_elections,
            bands::of_influences,
            bands::of_class,
        ],
        goes_on_for_class: true,
    }];
    if !plan.towns_only {
        batches.extend([CITIES, MARKET_TOWN, HAMLETS]);
    }
    let measured: Vec<_> = batches.par_iter().map(measure_batch).collect::<Result<_>>()?;
    let mut all_pass = true;
    for (batch, towns) in batches.iter().zip(&measured) {
        println!("\n{} of {} people, for {} years\n", batch.towns, batch.people, batch.years);
        for figure in figures(towns, batch.measures) {
            println!("{figure}");
            all_pass &= figure.verdict() == Verdict::Passes;
        }
    }
    print_averages(&Measurements::pooled(&measured[0]), plan);
    let misprints = Vec::from_iter(measured.iter().flatten().flat_map(|it| it.misprints.clone()));
    ensure!(misprints.is_empty(), "{}", misprints.join("\n"));
    ensure!(all_pass, "a figure is outside its band, or its interval is too wide");
    if plan.towns_only {
        return Ok(());
    }
    check_all_content_occurred(&measured)
}

/// The figures of the pooled towns, with their intervals if there are two towns or more.
fn figures(towns: &[Measurements], measures: &[Measure]) -> Vec<Figure> {
    let figures_without = |left_out: Option<usize>| {
        let kept = (0..towns.len()).filter(|town| Some(*town) != left_out);
        let pooled = Measurements::pooled(kept.map(|town| &towns[town]));
        Vec::from_iter(measures.iter().flat_map(|measure| measure(&pooled)))
    };
    let mut figures = figures_without(None);
    if towns.len() > 1 {
        let leave_one_out = Vec::from_iter((0..towns.len()).map(Some).map(figures_without));
        for (row, figure) in figures.iter_mut().enumerate() {
            let values = Vec::from_iter(leave_one_out.iter().map(|figures| figures[row].value));
            figure.margin = interval::margin(&values);
        }
    }
    figures
}

fn print_averages(Measurements { lives, days, .. }: &Measurements, plan: &Plan) {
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
}

/// Nobody in a town that is left alone is overruled, kept from work or run over, or has a milestone to mark. Tests bring these about.
const NEEDS_A_PLAYER: [&str; 6] = [
    "street_party",
    "grew_resentful",
    "got_used_to_it",
    "stayed_away",
    "stayed_away_again",
    "accident",
];

fn check_all_content_occurred(batches: &[Vec<Measurements>]) -> Result<()> {
    let all = Measurements::pooled(batches.iter().flatten());
    let mut unseen = all.lives.never_fired();
    unseen.extend(bands::unseen_content(&all));
    let political = elections::needs_a_candidate(DATA.content());
    unseen.retain(|it| {
        !NEEDS_A_PLAYER.contains(it)
            && !levers::NEEDS_A_MAYOR.contains(it)
            && !political.contains(it)
    });
    let untold = Vec::from_iter(STORY_CONTENT.patterns().filter(|it| !all.stories.contains(*it)));
    ensure!(unseen.is_empty(), "these never occurred: {}", unseen.join(", "));
    ensure!(untold.is_empty(), "no story was found of these patterns: {}", untold.join(", "));
    println!(
        "\nEvery event, goal, cause of death, business, job, action, object and pattern of story occurred, and every consideration was decisive."
    );
    Ok(())
}

fn measure_batch(batch: &Batch) -> Result<Vec<Measurements>> {
    let seeds = (1..=batch.towns).into_par_iter();
    seeds.map(|seed| measure_town(seed, batch)).collect()
}

fn measure_town(
    seed: u64,
    &Batch { people, years, goes_on_for_class, .. }: &Batch,
) -> Result<Measurements> {
    let past = if seed % 2 == 1 { Past::Shipped } else { Past::Pool };
    let mut world = World::found(&DATA, &TownSetup { seed: Seed(seed), people, past }).world;
    let mut town = Measurements::default();
    for year in 1..=years {
        let first = world.log().next_seq();
        for day in 1..=360 {
            world.advance(Span::DAY);
            town.decisions.day_end(&world);
            if day == 180 {
                town.lives.midyear(&world);
            }
        }
        town.lives.year_end(&world, first);
        town.courses.year_end(&world, first);
        town.money.year_end(&world);
        town.days.year_end(&world, first);
        end_year(&mut town.class, &world, (seed, year), first)?;
    }
    town.lives.finish(&world);
    town.money.finish(&world);
    town.days.finish(&world);
    town.influences.finish(&world);
    town.decisions.finish(&world);
    let stories = proofreading::stories(&world).map(|found| town.stories = found);
    let proofs = [
        stories,
        proofreading::biographies(&world).map(drop),
        proofreading::records(&world).map(drop),
    ];
    town.misprints
        .extend(proofs.into_iter().filter_map(Result::err).map(|it| format!("seed {seed}: {it}")));
    for year in (years + 1..=*class::YEARS.end()).filter(|_| goes_on_for_class) {
        let first = world.log().next_seq();
        world.advance(Span::YEAR);
        end_year(&mut town.class, &world, (seed, year), first)?;
    }
    town.class.finish(&world);
    Ok(town)
}

fn end_year(class: &mut Class, world: &World, (seed, year): (u64, u32), first: Seq) -> Result<()> {
    if class::YEARS.contains(&year) {
        class.year_end(world);
    }
    laws::check(world, first).map_err(|broken| anyhow!("seed {seed}, year {year}: {broken}"))
}
