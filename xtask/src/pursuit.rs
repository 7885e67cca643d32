//! Has a scripted player pursue an aim for one person in many towns, beside the same person left alone,
//! and counts the cards that a whole life brings.

use anyhow::{Context, Result, ensure};
use kinstead_session::Threads;
use kinstead_sim::{Command, OpenOption, OptionRef, PersonId, Span, World};
use kinstead_stories::{Asking, Moment};
use kinstead_tests::play::town;
use rayon::prelude::*;

#[derive(Debug, clap::Args)]
pub(crate) struct Plan {
    /// How many towns each aim is pursued in
    #[arg(long, default_value_t = 30, value_parser = clap::value_parser!(u64).range(1..=1000))]
    seeds: u64,
    /// How many whole lives to count the cards of
    #[arg(long, default_value_t = 4)]
    lives: u64,
    /// About how many residents each town begins with
    #[arg(long, default_value_t = 250)]
    people: usize,
    /// How many threads to use, which changes only how long it takes [default: one a core]
    #[arg(long, value_name = "N")]
    threads: Option<Threads>,
}

struct Aim {
    name: &'static str,
    /// The decisions to bring up, each with the events that are a step toward it.
    steps: &'static [(&'static str, &'static [&'static str])],
    /// Whether someone has got there, given the town as it began.
    is_reached: fn([&World; 2], PersonId) -> bool,
}

const AIMS: [Aim; 3] = [
    Aim {
        name: "marry",
        steps: &[("ask_out", &["asked_out"]), ("propose", &["proposed"])],
        is_reached: |[_, now], it| now.people().spouse(it).is_some(),
    },
    Aim {
        name: "have a child",
        steps: &[
            ("ask_out", &["asked_out"]),
            ("move_in_together", &["suggested_living_together"]),
            ("try_for_baby", &["suggested_a_baby"]),
        ],
        is_reached: |[then, now], it| {
            now.people().children(it).len() > then.people().children(it).len()
        },
    },
    Aim {
        name: "keep a business",
        steps: &[("found_business", &["resolved_to_found"])],
        is_reached: |[_, now], it| {
            let own = now.business_of(it).map(|own| &now.businesses()[own]);
            own.is_some_and(|own| own.founder == Some(it) && own.opened + ESTABLISHED <= now.now())
        },
    },
];
/// Anyone can open a business in empty premises. The aim is to have it last so long.
const ESTABLISHED: Span = Span(3 * Span::YEAR.0);
const MONTHS_ALLOWED: usize = 60;
/// The player looks at what could be decided this often.
const MONTHS_BETWEEN_TRIES: usize = 3;
/// Pursuing an aim must raise the share who reach it by so much.
const CLEARLY: f64 = 0.15;

pub(crate) fn run(plan: &Plan) -> Result<()> {
    plan.threads.map(Threads::start).transpose()?;
    let outcomes = (1..=plan.seeds).into_par_iter().map(|seed| {
        let (world, person) = begin(seed, plan.people)?;
        let alone = live(&world, person, None);
        Ok([0, 1, 2].map(|aim| [live(&world, person, Some(aim))[aim], alone[aim]]))
    });
    let outcomes: Vec<_> = outcomes.collect::<Result<_>>()?;
    println!("Of {} single people of 22 to 34, within five years:", plan.seeds);
    let share = |aim: usize, side: usize| {
        outcomes.iter().filter(|it| it[aim][side]).count() as f64 / outcomes.len() as f64
    };
    let shares = Vec::from_iter((0..AIMS.len()).map(|aim| [share(aim, 0), share(aim, 1)]));
    for (aim, [pursued, alone]) in AIMS.iter().zip(&shares) {
        println!(
            "{:<16}{:4.0}% pursued{:4.0}% left alone",
            aim.name,
            100.0 * pursued,
            100.0 * alone
        );
    }
    let lives =
        (1..=plan.lives).into_par_iter().map(|seed| Ok(cards_of_a_life(begin(seed, plan.people)?)));
    for (years, [questions, moments]) in lives.collect::<Result<Vec<_>>>()? {
        println!(
            "A life in town of {years:.0} more years: {questions} questions and {moments} moments"
        );
    }
    for (aim, [pursued, alone]) in AIMS.iter().zip(shares) {
        ensure!(pursued >= alone + CLEARLY, "trying to {} hardly helps", aim.name);
        ensure!(pursued < 1.0, "trying to {} never fails", aim.name);
    }
    Ok(())
}

/// A town in which a young single person is played.
fn begin(seed: u64, people: usize) -> Result<(World, PersonId)> {
    let mut world = town(seed, people);
    // By then everyone knows somebody.
    world.advance(Span::MONTH * 3);
    let suits = |it: &PersonId| {
        (22..35).contains(&world.people().age(*it, world.now()))
            && world.people().partner(*it).is_none()
            && world.business_of(*it).is_none()
    };
    let single = world.households().residents().filter(suits);
    let person =
        single.min_by_key(|it| world.people()[*it].key).context("nobody young is single")?;
    world.execute(&Command::Play(Some(world.person_ref(person))))?;
    Ok((world, person))
}

/// Pursues one of the aims, or none. Returns whether each was reached in time, or before the one pursued was.
fn live(start: &World, person: PersonId, pursued: Option<usize>) -> [bool; AIMS.len()] {
    let (mut world, mut reached) = (start.clone(), [false; AIMS.len()]);
    for month in 0..MONTHS_ALLOWED {
        let trying = pursued.filter(|_| month % MONTHS_BETWEEN_TRIES == 0);
        for step in trying.into_iter().flat_map(|aim| AIMS[aim].steps) {
            take_step(&mut world, person, *step);
        }
        world.advance(Span::MONTH);
        for (aim, is_reached) in AIMS.iter().zip(&mut reached) {
            *is_reached |= (aim.is_reached)([start, &world], person);
        }
        if pursued.is_some_and(|aim| reached[aim]) {
            break;
        }
    }
    reached
}

/// Takes whichever option is likeliest to be accepted, going only by what the player is shown.
fn take_step(
    world: &mut World,
    person: PersonId,
    (decision, events): (&str, &[&str]),
) -> Option<()> {
    let question =
        world.question(person, world.content().minds.decision_named(decision).ok()?.key)?;
    let prospect = |it: &OpenOption| it.reception.as_ref().map_or(it.score, |it| it.score);
    let steps = question.options.iter().filter(|it| events.contains(&it.words[0].as_str()));
    let option = OptionRef::Key(steps.max_by(|a, b| prospect(a).total_cmp(&prospect(b)))?.key);
    let command =
        Command::Decide { who: world.person_ref(person), decision: decision.into(), option };
    world.execute(&command).ok().map(drop)
}

/// The years until someone dies or leaves, and the questions and moments of those at the usual setting.
fn cards_of_a_life((mut world, person): (World, PersonId)) -> (f32, [usize; 2]) {
    let (began, mut cards) = (world.now(), [0; 2]);
    while world.households().is_resident(person) {
        let (first, household) =
            (world.log().next_seq(), world.households().members_with(person).to_vec());
        world.advance_to_question(Span::DAY);
        let due = world.waiting_for_the_player().filter(|it| it.due == world.now() + Span::MINUTE);
        let questions = due.filter_map(|it| world.question(it.person, it.decision));
        cards[0] += questions.filter(|it| Asking::default().covers(&world, it)).count();
        cards[1] += usize::from(!Moment::entries(&world, &household, first).is_empty());
    }
    ((world.now() - began).years(), cards)
}
