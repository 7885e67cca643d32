//! Has scripted mayors face the voters, and checks that the voters answer to what they did.

mod careers;
mod scenarios;

use std::collections::BTreeSet;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use kinstead_session::Threads;
use kinstead_sim::politics::{Election, Politician};
use kinstead_sim::{
    Command, Content, Cover, Data, Decree, Key, MindFact, PoliticalAct, Span, TaxiAction, World,
};
use kinstead_stories::{AffectedPerson, TermReview};
use kinstead_tests::play::{
    self, Mayor, attempt, decree, found, raze_half_the_homes, run_people_down,
};
use rayon::prelude::*;

use crate::seen::Seen;

#[derive(Debug, clap::Args)]
pub(crate) struct Plan {
    /// How many towns each mayor governs
    #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u64).range(1..=1000))]
    seeds: u64,
    /// Run only this trial
    #[arg(long, value_parser = TRIALS.map(|(name, _)| name))]
    only: Option<String>,
    /// Lay the files in this folder over the built-in content, to try a tuning
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// How many threads to use, which changes only how long it takes [default: one a core]
    #[arg(long, value_name = "N")]
    threads: Option<Threads>,
}

struct Trial {
    data: Data,
    seeds: u64,
    seen: Seen,
}

type Check = fn(&Trial) -> Result<()>;

const TRIALS: [(&str, Check); 6] = [
    ("tyrant", a_tyrant_is_routed),
    ("thoughtful", a_thoughtful_mayor_usually_wins),
    ("idle", an_idle_mayor_usually_loses_a_town_in_trouble),
    ("faithless", a_faithless_mayor_does_worse),
    ("career", careers::a_career_opens_step_by_step),
    ("scenarios", scenarios::each_is_won_in_two_ways_and_lost_in_idleness),
];

const PEOPLE: usize = 600;
/// The share of towns that counts as usually.
const USUALLY: f64 = 0.7;
const ROUT: f32 = 15.0;
const LANDSLIDE: f32 = 75.0;

/// The content that only a mayor who can be blamed brings about. The soak excuses it, and it must occur here.
pub(crate) fn needs_a_candidate(content: &Content) -> BTreeSet<&str> {
    let is_of_a_vote = |it| matches!(it, MindFact::Vote(_));
    let considerations = content.minds.considerations.iter();
    let of_votes = considerations
        .filter(|it| it.fact().into_iter().chain(it.requirements()).any(is_of_a_vote));
    // These take a second term, which resident mayors serve in the soak.
    let later = ["time_for_a_change", "kept_a_promise_to_me", "read_of_a_kept_promise"];
    let others = [
        "joined_a_protest",
        "went_on_strike",
        "left_in_disgust",
        "ended_a_strike",
        "calmed_down",
        "felt_the_towns_anger",
        "was_left_in_peace",
        "no_mains",
        "potholes",
    ];
    of_votes.map(|it| it.id.as_str()).filter(|it| !later.contains(it)).chain(others).collect()
}

pub(crate) fn run(plan: &Plan) -> Result<()> {
    plan.threads.map(Threads::start).transpose()?;
    let trial =
        Trial { data: Data::load(plan.data.as_deref())?, seeds: plan.seeds, seen: Seen::default() };
    let mut failed = Vec::new();
    for (name, check) in
        TRIALS.into_iter().filter(|(name, _)| plan.only.as_ref().is_none_or(|it| it == name))
    {
        if let Err(error) = check(&trial) {
            println!("FAILS: {error}");
            failed.push(name);
        }
        println!();
    }
    let needed =
        needs_a_candidate(trial.data.content()).into_iter().filter(|_| plan.only.is_none());
    for unseen in needed.filter(|it| !trial.seen.has(it)) {
        println!("FAILS: {unseen} never counted");
        failed.push(unseen);
    }
    ensure!(failed.is_empty(), "these failed: {}", failed.join(", "));
    println!("Nothing failed.");
    Ok(())
}

impl Trial {
    /// Has the player take office in each town, and govern it until they have faced an election. One who is
    /// thrown out before that runs again. `govern` is called each morning, with the days that have passed. They answer incidents unless they are away.
    fn terms(
        &self,
        name: &str,
        is_away: fn(&World, i64) -> bool,
        govern: impl Fn(&mut World, i64) + Sync,
    ) -> Result<Vec<World>> {
        let live = |seed| {
            let start = found(&self.data, seed, PEOPLE);
            let mut world = start.clone();
            for quarter in 0.. {
                if quarter % 4 == 0 {
                    govern(&mut world, quarter / 4);
                }
                if quarter % 120 == 0 {
                    self.seen.note_thoughts(&world);
                }
                if quarter == 0 {
                    decree(&mut world, Decree::Stand);
                } else if world.mayor() != Some(Politician::Player) {
                    attempt(&mut world, &Command::Politics(PoliticalAct::Run));
                }
                if world.mayor() == Some(Politician::Player) && !is_away(&world, quarter / 4) {
                    Mayor::Thoughtful.answer_incidents(&mut world);
                }
                world.advance(Span::HOUR * 6);
                if !world.politics().elections.is_empty() {
                    break;
                }
                ensure!(
                    world.now() < start.now() + Span::YEAR * 20,
                    "seed {seed} held no election"
                );
            }
            self.seen.finish(&world, &start)?;
            Ok(world)
        };
        let towns: Vec<World> =
            (1..=self.seeds).into_par_iter().map(live).collect::<Result<_>>()?;
        let shares = String::from_iter(towns.iter().map(|it| format!(" {:.0}", share(it))));
        let turnout = towns.iter().map(|it| last(it).turnout()).sum::<f32>() / towns.len() as f32;
        println!(
            "{name}: won {:.0}% of towns, on a turnout of {turnout:.0}%. Shares of the vote:{shares}",
            100.0 * won(&towns)
        );
        Ok(towns)
    }
}

fn a_tyrant_is_routed(trial: &Trial) -> Result<()> {
    let towns = trial.terms(
        "A year in, razes half the homes and runs down 40",
        |_, _| false,
        |world, day| {
            if day == 360 {
                raze_half_the_homes(world);
                run_people_down(world, 40);
            }
        },
    )?;
    for world in &towns {
        let hurt = TermReview::of(world).map(|it| it.hurt).unwrap_or_default();
        let count = |what: &str| hurt.iter().filter(|it| it.what.contains(what)).count();
        let victims =
            [count("their home"), count("knocked down"), AffectedPerson::headcount(&hurt)];
        ensure!(victims[0] > PEOPLE / 3 && victims[1] == 40, "a review names only {victims:?}");
        ensure!(share(world) < ROUT, "seed {} gave a tyrant {:.0}%", world.seed().0, share(world));
    }
    Ok(())
}

fn a_thoughtful_mayor_usually_wins(trial: &Trial) -> Result<()> {
    let towns = trial.terms(
        "Answers every fault and petition, and makes pledges",
        |_, _| false,
        |world, _| play::heed_the_town(world),
    )?;
    let is_a_fair_win =
        |it: &&World| last(it).winner().politician == Politician::Player && share(it) < LANDSLIDE;
    let fair_wins = towns.iter().filter(is_a_fair_win).count() as f64 / towns.len() as f64;
    ensure!(
        fair_wins >= USUALLY,
        "a thoughtful mayor does not usually win, with under {LANDSLIDE}%"
    );
    Ok(())
}

/// The idler mends what breaks, since one who did not would be overthrown before any vote.
fn an_idle_mayor_usually_loses_a_town_in_trouble(trial: &Trial) -> Result<()> {
    let trouble = "fund schools 50\nfund health 0\nfund police 50\nfund water 50\nfund roads 50";
    let govern = |is_idle: bool| {
        move |world: &mut World, day| {
            if day == 0 {
                play::run(world, trouble);
            } else if !is_idle {
                play::heed_the_town(world);
            }
        }
    };
    let idle = trial.terms(
        "Leaves starved services as they are, and answers no petition",
        |_, _| false,
        govern(true),
    )?;
    let heedful =
        trial.terms("Answers the petitions of the same town", |_, _| false, govern(false))?;
    ensure!(1.0 - won(&idle) >= USUALLY, "an idle mayor does not usually lose a town in trouble");
    ensure!(mean_share(&heedful) > mean_share(&idle), "answering petitions wins no votes");
    Ok(())
}

/// It is also where whatever a voter can hold against a mayor gets its chance to count.
fn a_faithless_mayor_does_worse(trial: &Trial) -> Result<()> {
    let towns = trial.terms(
        "Promises everything, keeps nothing, and governs badly",
        |world, day| world.seed().0 % 2 == 1 && day >= 1340,
        |world, day| {
            let asked =
                Vec::from_iter(world.politics().petitions.iter().map(|it| it.request.demand));
            for demand in asked
                .into_iter()
                .filter_map(|it| world.content().politics.demand(it).map(|it| it.id.clone()))
                .collect::<Vec<_>>()
            {
                attempt(world, &Command::Politics(PoliticalAct::Promise(demand)));
            }
            misgovern(world, day);
        },
    )?;
    ensure!(1.0 - won(&towns) >= USUALLY, "a faithless mayor does not usually lose");
    Ok(())
}

fn misgovern(world: &mut World, day: i64) {
    let voters = || world.some_voters(30, world.dice(Key(0), "passengers").key());
    match (day, world.seed().0 % 5) {
        (0, _) => {
            _ = voters()
                .first()
                .map(|it| play::run(world, &format!("play {0}\nstand as {0}", it.0)))
        }
        (900, 0) => play::run(world, "tax 13\nenact car_levy\nenact rent_control"),
        (900, 1) => {
            play::run(world, "fund schools 25\nfund water 0\nfund health 0\nfund police 25")
        }
        (1200, 2) => {
            let works = world
                .businesses()
                .open()
                .filter(|(id, _)| world.workforce().staff(*id).count() > 5);
            for at in Vec::from_iter(works.take(4).map(|(_, it)| world.map()[it.building].tile)) {
                attempt(world, &Command::Bulldoze { at });
            }
        }
        (1430, 2) => _ = raze_half_the_homes(world),
        (1200, 3) => _ = run_people_down(world, 4),
        (600, 4) => {
            for at in Vec::from_iter(
                world.map().tiles().filter(|it| world.map().cover(*it) == Cover::Plant),
            ) {
                attempt(world, &Command::Bulldoze { at });
            }
        }
        (1000..1100, _) => give_lifts(world),
        _ => {}
    }
}

/// It waits for the morning rush, when there are people to pick up.
fn give_lifts(world: &mut World) {
    world.advance(Span(45));
    for who in Vec::from_iter(world.residents_in(None).into_iter().map(|it| world.person_ref(it))) {
        if attempt(world, &Command::Taxi(TaxiAction::Board(who.clone()))) {
            let (fare, tip) = Default::default();
            attempt(world, &Command::Taxi(TaxiAction::Alight { who, fare, tip, sponsor: None }));
            break;
        }
    }
}

fn last(world: &World) -> &Election {
    world.politics().elections.last().expect("each town is governed until it has voted")
}

fn share(world: &World) -> f32 {
    last(world).share_of(Politician::Player).unwrap_or(0.0)
}

fn mean_share(towns: &[World]) -> f32 {
    towns.iter().map(share).sum::<f32>() / towns.len() as f32
}

fn won(towns: &[World]) -> f64 {
    towns.iter().filter(|it| last(it).winner().politician == Politician::Player).count() as f64
        / towns.len() as f64
}
