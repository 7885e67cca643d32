//! Trials of whole ways of governing.

use anyhow::{Result, ensure};
use kinstead_sim::{Cents, Command, Cover, Department, HomeForm, Past, Span, Tile, World, Zone};
use kinstead_stories::ServiceReport;
use kinstead_tests::play::{
    DATA, Mayor, build_around, entries, govern_for_a_month, obey, run, town,
};
use rayon::prelude::*;

use super::Seen;
use super::gauges::mean;
use crate::interval;

type Trial = fn(u64, &Seen) -> Result<()>;
/// What a mayor does at the start of each quarter, given its number.
type Way = fn(&mut World, usize);

pub(super) const TRIALS: [(&str, Trial); 5] = [
    ("deterrents", founders_and_newcomers_are_put_off),
    ("exodus", bad_government_empties_a_town),
    ("rivals", no_way_of_governing_is_best_at_everything),
    ("razing", razing_the_town_loses_every_scenario),
    ("metropolis", a_town_grows_from_nothing_to_ten_thousand),
];

const YEARS: usize = 5;
/// The share of a control's residents that bad government must lose.
const LEAST_EXODUS: f64 = 15.0;
const METROPOLIS: usize = 10_000;

/// Only someone who is keen sees an opening at all, so the tax shows as a reason when it is raised while they think it over.
fn founders_and_newcomers_are_put_off(seeds: u64, seen: &Seen) -> Result<()> {
    (1..=seeds).into_par_iter().for_each(|seed| {
        let mut world = town(seed, 1000);
        run(&mut world, "fund fire 0\ntax 7");
        let mut openings = 0;
        for day in 0..720 {
            build_on(&mut world, day % 90 == 0, 1);
            if day % 30 == 0 {
                let at = Tile::new(world.map().size() / 2, world.map().size() / 2);
                build_around(&mut world, at, 1, |at| Command::Zone { at, zone: Zone::Shops });
            }
            world.advance(Span::DAY);
            seen.note_thoughts(&world);
            let so_far = entries(&world, "saw_an_opening").count();
            if std::mem::replace(&mut openings, so_far) < so_far {
                let mut taxed = world.clone();
                run(&mut taxed, "tax business 40");
                seen.note_thoughts(&taxed);
            }
        }
    });
    ensure!(seen.has("profits_are_taxed"), "the tax on profits held back no founder");
    ensure!(seen.has("no_brigade_there"), "having no fire brigade put off no newcomer");
    println!("A tax on profits held back a founder, and having no fire brigade put off a newcomer");
    Ok(())
}

fn bad_government_empties_a_town(seeds: u64, seen: &Seen) -> Result<()> {
    println!("Residents after {YEARS} years, in per cent more than a control's");
    let residents = |way| {
        Ok::<_, anyhow::Error>(Vec::from_iter(
            govern(seeds, way, seen)?.iter().map(|it| it.households().resident_count() as f64),
        ))
    };
    let controls = residents(|_, _| {})?;
    let ways: [(&str, Way, f64); 4] = [
        ("Tax 20", |world, quarter| at_first(world, quarter, "tax 20"), -LEAST_EXODUS),
        ("No services", |world, quarter| fund_all(world, quarter, 0), -LEAST_EXODUS),
        ("No power", cut_the_power, -LEAST_EXODUS),
        ("Well run, with room", |world, quarter| build_on(world, quarter < 8, 1), 0.0),
    ];
    let mut all_hold = true;
    for (name, way, bound) in ways {
        let changes = residents(way)?
            .into_iter()
            .zip(&controls)
            .map(|(it, control)| 100.0 * (it / control - 1.0));
        let [change, margin] = interval::of_mean(&Vec::from_iter(changes));
        let holds =
            change.abs() > margin && if bound < 0.0 { change <= bound } else { change > bound };
        println!(
            "  {name:<22}{change:>+7.1} ± {margin:<6.1}{}",
            if holds { "ok" } else { "FAILS" }
        );
        all_hold &= holds;
    }
    ensure!(all_hold, "the town does not answer its mayor");
    Ok(())
}

fn no_way_of_governing_is_best_at_everything(seeds: u64, seen: &Seen) -> Result<()> {
    let ways: [(&str, Way); 4] = [
        ("Low tax", |world, quarter| {
            at_first(world, quarter, "tax 3");
            fund_all(world, quarter, 60);
        }),
        ("High service", |world, quarter| {
            at_first(
                world,
                quarter,
                "tax 8\ntax property 0.6\nenact childcare\nenact pension_top_up\nenact housing_allowance",
            );
            fund_all(world, quarter, 130);
        }),
        ("Growth at any price", |world, _| build_on(world, true, 2)),
        ("Do nothing", |_, _| {}),
    ];
    println!("{:<24}Residents  Spirits  Poor, %  Treasury", format!("After {YEARS} years"));
    let mut scores = Vec::new();
    for (name, way) in ways {
        let towns = govern(seeds, way, seen)?;
        let of = |figure: fn(&World) -> f64| mean(towns.iter().map(figure));
        let [residents, spirits, poor, treasury] = [
            of(|it| it.households().resident_count() as f64),
            of(|it| it.happiness().into()),
            of(poverty),
            of(|it| it.count_now().treasury.as_dollars()),
        ];
        println!("  {name:<22}{residents:>9.0}{spirits:>9.1}{poor:>9.1}{treasury:>10.0}");
        scores.push((name, [residents, spirits, -poor, treasury]));
    }
    let is_best = |own: &[f64; 4]| {
        scores.iter().all(|(_, other)| own.iter().zip(other).all(|(own, other)| own >= other))
    };
    let best = scores.iter().find(|(_, it)| is_best(it));
    ensure!(best.is_none(), "{:?} is best at everything", best.map(|it| it.0));
    Ok(())
}

fn razing_the_town_loses_every_scenario(_: u64, seen: &Seen) -> Result<()> {
    for scenario in &DATA.content().civic.scenarios {
        let start = World::start_scenario(&DATA, scenario, Past::Shipped).world;
        let mut world = start.clone();
        for (_, building) in start.map().buildings().iter() {
            _ = world.execute(&Command::Bulldoze { at: building.tile });
        }
        let ending = Mayor::Thoughtful.serve(&mut world).to_owned();
        println!(
            "Razing the town in {}: {ending} after {} days",
            scenario.name,
            (world.now() - start.now()).0 / Span::DAY.0
        );
        seen.finish(&world, &start)?;
        ensure!(ending != "mayor_served", "{} was won by razing it", scenario.name);
    }
    Ok(())
}

fn a_town_grows_from_nothing_to_ten_thousand(_: u64, seen: &Seen) -> Result<()> {
    let start = town(1, 0);
    let mut world = start.clone();
    let mut sizes = Vec::new();
    while world.households().resident_count() < METROPOLIS {
        govern_for_a_month(&mut world, |_| {});
        seen.note_thoughts(&world);
        let count = world.count_now();
        if world.monthly_counts().len().is_multiple_of(12) {
            let standards = Department::ALL.iter().map(|it| {
                format!(" {} {:.0}%", it.name(), ServiceReport::of(&world, *it).standard)
            });
            println!(
                "  {} people in {} households and {} dwellings, {} out of work, {} with no school, {} in hand;{}",
                count.residents,
                count.households,
                count.dwellings,
                count.unemployed,
                count.unschooled,
                count.treasury,
                String::from_iter(standards)
            );
        }
        ensure!(
            world.monthly_counts().len() < 30 * 12,
            "it stopped growing at {}",
            count.residents
        );
        sizes.extend(
            (count.residents >= 500).then(|| count.residents as f64 / count.households as f64),
        );
    }
    let newcomers = entries(&world, "arrived").flat_map(|(_, it)| &it.people);
    let with_parents =
        100.0 * mean(newcomers.map(|it| f64::from(world.people()[*it].mother.is_some())));
    let party = mean(entries(&world, "arrived").map(|(_, it)| it.people.len() as f64));
    println!(
        "  {party:.2} people came in each party, and {} left a home for one of their own.",
        entries(&world, "moved_out").count()
    );
    let [least, most] =
        [f64::min, f64::max].map(|pick| sizes.iter().copied().reduce(pick).unwrap_or(f64::NAN));
    println!(
        "Bare land grew to {METROPOLIS} in {:.1} years. From 500 people on, households held {least:.2} to {most:.2}. {with_parents:.1}% of newcomers had parents on record.",
        (world.now() - start.now()).years()
    );
    ensure!(
        least >= 2.1 && most <= 3.0 && with_parents >= 90.0,
        "its households or its newcomers are out of band"
    );
    seen.finish(&world, &start)
}

/// Each seed's town of 1,000, once it has been governed in some way.
fn govern(seeds: u64, way: Way, seen: &Seen) -> Result<Vec<World>> {
    let governed = (1..=seeds).into_par_iter().map(|seed| {
        let start = town(seed, 1000);
        let mut world = start.clone();
        for quarter in 0..4 * YEARS {
            way(&mut world, quarter);
            world.advance(Span::MONTH * 3);
            seen.note_thoughts(&world);
        }
        seen.finish(&world, &start).map(|()| world)
    });
    governed.collect()
}

fn at_first(world: &mut World, quarter: usize, lines: &str) {
    if quarter == 0 {
        run(world, lines);
    }
}

fn fund_all(world: &mut World, quarter: usize, percent: u8) {
    Department::ALL
        .iter()
        .for_each(|it| at_first(world, quarter, &format!("fund {} {percent}", it.name())));
}

fn cut_the_power(world: &mut World, _: usize) {
    for at in
        Vec::from_iter(world.map().tiles().filter(|it| world.map().cover(*it) == Cover::Plant))
    {
        _ = world.execute(&Command::Bulldoze { at });
    }
}

/// Adds so many blocks of flats and workplaces, and power for them, as far as land and money allow.
fn build_on(world: &mut World, is_building: bool, each: usize) {
    let anywhere = |world: &mut World, build: fn(Tile) -> Command| {
        Vec::from_iter(world.map().tiles()).into_iter().any(|at| world.execute(&build(at)).is_ok())
    };
    for _ in (0..each).filter(|_| is_building) {
        anywhere(world, |at| Command::BuildHome { at, form: HomeForm::Flats });
        anywhere(world, |at| Command::BuildWorkplace { at, trade: None });
    }
    if let [load, capacity] = world.land().load_and_capacity()
        && load > capacity
    {
        _ = (0..world.map().size()).any(|x| obey(world, &format!("build power {x} 0")).is_ok());
    }
}

/// The percentage of residents with under half the median income, for their household's size, as it was paid last month.
fn poverty(world: &World) -> f64 {
    let for_each = |members: &[_]| {
        let income: Cents =
            members.iter().map(|it| world.ledger().last_statement(*it).income()).sum();
        std::iter::repeat_n(income.as_dollars() / (members.len() as f64).sqrt(), members.len())
    };
    let mut incomes =
        Vec::from_iter(world.households().iter().flat_map(|(_, it)| for_each(&it.members)));
    incomes.sort_by(f64::total_cmp);
    100.0 * mean(incomes.iter().map(|it| f64::from(*it < incomes[incomes.len() / 2] / 2.0)))
}
