//! Has scripted mayors serve terms in many towns, and checks that their choices matter.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use anyhow::{Result, anyhow, ensure};
use kinstead_session::Threads;
use kinstead_sim::civic::Figure;
use kinstead_sim::{Data, Key, Past, World};
use kinstead_stories::TermReview;
use kinstead_tests::laws;
use kinstead_tests::play::{Mayor, found};
use rayon::prelude::*;

#[derive(Debug, clap::Args)]
pub(crate) struct Plan {
    /// How many towns each mayor governs
    #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u64).range(1..=1000))]
    seeds: u64,
    /// About how many residents each town begins with
    #[arg(long, default_value_t = 500)]
    people: usize,
    /// Lay the files in this folder over the built-in content, to try a tuning
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// Leave out the scenarios
    #[arg(long)]
    towns_only: bool,
    /// How many threads to use, which changes only how long it takes [default: one a core]
    #[arg(long, value_name = "N")]
    threads: Option<Threads>,
}

/// What came of one term.
#[derive(Debug)]
struct Outcome {
    ending: String,
    days: f64,
    trust: f64,
    treasury: f64,
    incidents: f64,
    hurt: f64,
    /// The threats, remedies and ending that occurred.
    seen: BTreeSet<String>,
}

/// One mayor's terms.
struct Career(Vec<Outcome>);

const SERVED: &str = "mayor_served";
const IDLE: Mayor = Mayor::Only("nothing");
/// The share of terms that counts as usually.
const USUALLY: f64 = 0.7;

pub(crate) fn run(plan: &Plan) -> Result<()> {
    plan.threads.map(Threads::start).transpose()?;
    let data = Data::load(plan.data.as_deref())?;
    let charter = &data.content().civic;
    let towns: Vec<World> =
        (1..=plan.seeds).into_par_iter().map(|seed| found(&data, seed, plan.people)).collect();
    println!("{} towns of {} people\n{HEADING}", plan.seeds, plan.people);
    let mix = Career::of(Mayor::Thoughtful, &towns)?;
    let singles = charter
        .remedy_names
        .iter()
        .filter(|(id, _)| charter.is_usual(*id))
        .map(|(_, name)| Ok((name, Career::of(Mayor::Only(name), &towns)?)));
    let singles: BTreeMap<_, _> = singles.collect::<Result<_>>()?;
    let mut others = Vec::new();
    for mayor in [Mayor::Spendthrift, Mayor::Weary, Mayor::Timid] {
        others.push(Career::of(mayor, &towns[..1])?);
    }
    let mut is_each_scenario_fair = true;
    let mut upgrades_always_do = !plan.towns_only;
    // Those with aims are played by `elections`.
    let has_aims = |id: &str| {
        data.content().politics.predicament(Key::of(id)).is_some_and(|it| !it.aims.is_empty())
    };
    for scenario in charter.scenarios.iter().filter(|it| !plan.towns_only && !has_aims(&it.id)) {
        println!("\n{}", scenario.name);
        let staged = [World::start_scenario(&data, scenario, Past::Shipped).world];
        let mayors =
            [Mayor::Thoughtful, Mayor::Only("upgrade"), IDLE, Mayor::Only("patch"), Mayor::Tardy];
        let careers: Vec<_> =
            mayors.into_par_iter().map(|it| Career::of(it, &staged)).collect::<Result<_>>()?;
        is_each_scenario_fair &= careers[0].served() > careers[2].served();
        upgrades_always_do &= careers[1].served() > 0.0;
        others.extend(careers);
    }

    let careers = singles.values().chain([&mix]).chain(&others);
    let seen: BTreeSet<&str> =
        careers.flat_map(|it| &it.0).flat_map(|it| &it.seen).map(String::as_str).collect();
    let endings = charter
        .endings
        .iter()
        .filter(|it| !it.is_by_aims)
        .map(|it| data.content().events.kind_names.name(it.notice));
    let content = charter
        .threat_names
        .iter()
        .map(|(_, name)| name)
        .chain(charter.remedy_names.iter().map(|(_, name)| name))
        .chain(endings);
    let unseen = Vec::from_iter(content.filter(|it| !seen.contains(it)));
    ensure!(unseen.is_empty(), "these never occurred: {}", unseen.join(", "));
    ensure!(1.0 - singles["nothing"].served() >= USUALLY, "doing nothing does not usually lose");
    ensure!(mix.served() >= USUALLY, "a thoughtful mix does not usually serve its term");
    for (remedy, career) in &singles {
        ensure!(mix.beats(career), "`{remedy}` alone does as well as a thoughtful mix");
    }
    ensure!(!upgrades_always_do, "upgrading everything wins every scenario");
    ensure!(is_each_scenario_fair, "a scenario cannot be won with thought, or can be without");
    println!(
        "\nEvery threat, remedy and ending occurred, and no remedy alone does as well as a mix."
    );
    Ok(())
}

const HEADING: &str =
    "Mayor               Served   Days  Trust  Treasury  Incidents   Hurt  Endings";

impl Career {
    /// Prints its row of the table.
    fn of(mayor: Mayor, towns: &[World]) -> Result<Self> {
        let career =
            Self(towns.par_iter().map(|it| Outcome::of(mayor, it.clone())).collect::<Result<_>>()?);
        let mut endings = BTreeMap::<&str, usize>::new();
        career.0.iter().for_each(|it| {
            *endings.entry(it.ending.trim_start_matches("mayor_")).or_default() += 1
        });
        println!(
            "{:<20}{:>5.0}%{:>7.0}{:>7.0}{:>10.0}{:>11.1}{:>7.0}  {}",
            format!("{mayor:?}"),
            career.served() * 100.0,
            career.mean(|it| it.days),
            career.mean(|it| it.trust),
            career.mean(|it| it.treasury),
            career.mean(|it| it.incidents),
            career.mean(|it| it.hurt),
            Vec::from_iter(endings.iter().map(|(ending, times)| format!("{ending} {times}")))
                .join(", "),
        );
        Ok(career)
    }

    fn mean(&self, of: impl Fn(&Outcome) -> f64) -> f64 {
        self.0.iter().map(of).sum::<f64>() / self.0.len() as f64
    }

    fn served(&self) -> f64 {
        self.mean(|it| f64::from(it.ending == SERVED))
    }

    /// Whether it serves more terms, or as many with more trust at the end of them.
    fn beats(&self, other: &Self) -> bool {
        let score = |it: &Self| (it.served(), it.mean(|it| it.trust));
        score(self) > score(other)
    }
}

impl Outcome {
    fn of(mayor: Mayor, mut world: World) -> Result<Self> {
        let start = world.now();
        let first = world.log().next_seq();
        let ending = mayor.serve(&mut world).to_owned();
        laws::check(&world, first)
            .map_err(|broken| anyhow!("{mayor:?}, seed {}: {broken}", world.seed().0))?;
        let civic = world.civic();
        let hour = world.civic_context();
        let threats =
            civic.found_incidents().map(|(_, it)| hour.content.threat_names.name(it.threat));
        let remedies = civic
            .found_incidents()
            .flat_map(|(_, it)| &it.responses)
            .map(|it| hour.content.remedy_names.name(it.remedy));
        Ok(Self {
            days: (world.now() - start).years() as f64 * 360.0,
            trust: civic.read_figure(hour, Figure::Trust).into(),
            treasury: hour.treasury.as_dollars(),
            incidents: civic.found_incidents().count() as f64,
            hurt: TermReview::of(&world).map_or(0, |it| it.hurt.len()) as f64,
            seen: threats.chain(remedies).chain([ending.as_str()]).map(str::to_owned).collect(),
            ending,
        })
    }
}
