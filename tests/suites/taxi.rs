//! Shifts in real towns: their fares, their victims, their replays, and the signs.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use kinstead_session::SaveStore;
use kinstead_sim::taxi::{
    Autopilot, Controls, Replay, ReplayRefusal, ShiftEnding, ShiftEvent, TaxiEvent, TaxiShift,
};
use kinstead_sim::{
    Account, Cents, Command, FormatError, JourneyMode, MemoryStorage, Mover, Origin, PersonId,
    Refusal, Seq, Sex, SignHolder, SignKind, Span, TaxiAction, TaxiRefusal, Tile, World,
};
use kinstead_stories::{Consequences, biography, crash_reaction, paragraph, small_talk};
use kinstead_tests::laws;
use kinstead_tests::play::{DATA, LIVED, STORY_CONTENT, entries, obey, reloaded, town};
use proptest::prelude::*;

use crate::properties::config;

fn driven_by_a_bot(world: &mut World, steps: usize) -> TaxiShift {
    let mut shift = TaxiShift::begin(world, false).unwrap();
    shift.drive_on_autopilot(world, steps);
    shift.end_early(world);
    shift
}

fn earned(world: &World) -> Cents {
    world.ledger().balance(Account::Taxi)
}

/// Lets minutes pass until someone could be picked up, and fits.
fn someone_out(world: &mut World, fits: impl Fn(&World, PersonId) -> bool) -> PersonId {
    let minute = |_| {
        world.advance(Span::MINUTE);
        let may_board = |it: &PersonId| {
            world.quote(&Command::Taxi(TaxiAction::Board(world.person_ref(*it)))).is_ok()
        };
        world.households().residents().filter(may_board).find(|it| fits(world, *it))
    };
    (0..600).find_map(minute).unwrap()
}

proptest! {
    #![proptest_config(config(6))]

    /// With none of the controls, the bot has the wheel for that spell.
    #[test]
    fn whatever_the_driver_does_the_score_replays_and_so_does_the_town(
        seed in any::<u64>(),
        wait in 0..90_i64,
        spells in prop::collection::vec((prop::option::weighted(0.6, 0..64_u8), 1..90_usize), 10..90),
    ) {
        let mut world = town(seed, 500);
        world.advance(Span(wait));
        let start = world.clone();
        let mut pilot = Autopilot::default();
        let mut shift = TaxiShift::begin(&mut world, false).unwrap();
        for (held, steps) in spells {
            for _ in 0..if held.is_some() { steps / 3 } else { steps * 2 } {
                let advice = pilot.drive(shift.taxi(), shift.street(), shift.destination());
                shift.step(&mut world, held.map_or(advice, Controls::from));
                prop_assert_eq!(world.map().building_at(shift.taxi().tile()), None);
            }
            prop_assert_eq!(laws::money_sums_to_zero(&world), Ok(()));
        }
        shift.end_early(&mut world);
        prop_assert_eq!(earned(&world), shift.summary().score());
        prop_assert_eq!(laws::check(&world, start.log().next_seq()), Ok(()));

        let verified = Replay::from_bytes(&shift.replay().to_bytes().unwrap()).unwrap().verify(&start).unwrap();
        prop_assert_eq!(verified.summary(), shift.summary());
        let mut again = start;
        prop_assert!(again.replay(world.journal()).unwrap().is_empty());
        prop_assert_eq!(again.hash(), world.hash());
    }
}

#[test]
fn a_bot_completes_fares_in_towns_of_every_size_and_each_is_in_its_passengers_life() {
    let mut sponsored = 0;
    for (seed, people) in [(1, 300), (2, 800), (3, 2000), (4, 2000), (5, 5000)] {
        let mut world = town(seed, people);
        let summary = driven_by_a_bot(&mut world, TaxiShift::STEPS).summary().clone();
        println!(
            "{people}: {} fares, {} lost, {} crashes, {}",
            summary.payments.len(),
            summary.lost.len(),
            summary.crashes,
            summary.score()
        );
        assert!(
            summary.payments.len() >= 3 && summary.ending == Some(ShiftEnding::TimeUp),
            "{summary:?}"
        );
        let riders = entries(&world, "rode_taxi").map(|(_, it)| (it.people[0], it.sum));
        assert!(riders.eq(summary.payments.iter().map(|it| (it.person, Some(it.fare + it.tip)))));
        for it in summary.payments.iter().filter(|it| it.sponsor.is_some()) {
            assert_eq!(it.total() - it.tip, it.fare * 2);
            sponsored += 1;
        }
    }
    assert!((1..=12).contains(&sponsored), "{sponsored}");
}

#[test]
fn a_replay_is_refused_with_the_reason_unless_it_is_of_this_town_whole_and_honest() {
    let start = town(1, 500);
    let mut world = start.clone();
    let replay = driven_by_a_bot(&mut world, 4000).replay();
    assert!(replay.score > Cents::ZERO);
    world.advance(Span::DAY * 3);
    let later = reloaded(&DATA, world);
    assert!(replay.clone().verify(&later).is_ok());

    let refusal = |change: fn(&mut Replay), world: &World| {
        let mut changed = replay.clone();
        change(&mut changed);
        changed.verify(world).unwrap_err()
    };
    assert!(matches!(refusal(|_| {}, &town(2, 500)), ReplayRefusal::AnotherTown { .. }));
    assert!(matches!(refusal(|_| {}, &town(1, 400)), ReplayRefusal::AnotherPast));
    assert!(matches!(refusal(|it| it.score += Cents(1), &start), ReplayRefusal::WrongScore { .. }));
    assert!(matches!(
        refusal(|it| it.inputs[..3900].fill(0), &start),
        ReplayRefusal::WrongScore { .. }
    ));
    assert!(matches!(
        refusal(|it| it.inputs.resize(TaxiShift::STEPS + 1, 0), &start),
        ReplayRefusal::TooLong
    ));
    let mut bytes = replay.to_bytes().unwrap();
    let middle = bytes.len() / 2;
    bytes[middle] ^= 1;
    assert!(matches!(Replay::from_bytes(&bytes), Err(FormatError::Altered)));
}

#[test]
fn the_leaderboard_ranks_verified_shifts_and_keeps_each_days_challenge_apart() {
    let start = town(1, 500);
    let shelf = SaveStore::new(MemoryStorage::default());
    let keep = |(steps, is_a_challenge)| {
        let shift = driven_by_a_bot(&mut start.clone(), steps).replay().verify(&start).unwrap();
        shelf.store_shift(&shift, is_a_challenge, b"card").unwrap()
    };
    let [short, long, daily] = [(10, false), (4000, false), (20, true)].map(keep);
    let names = |challenge| {
        Vec::from_iter(shelf.leaderboard().unwrap().of(challenge).map(|it| it.name.clone()))
    };
    assert_eq!([names(None), names(Some(start.seed()))], [vec![long, short], vec![daily]]);
}

#[test]
fn a_passenger_arrives_when_set_down_or_else_after_a_time_out() {
    let mut world = town(1, 500);
    let person = someone_out(&mut world, |_, _| true);
    let bound_for = world.activity(person).unwrap().location;
    let savings = world.ledger().savings(world.households().members_with(person));
    let is_there = |world: &World| world.activity(person).unwrap().is_in(bound_for, world.now());
    obey(&mut world, &format!("taxi board {}", person.0)).unwrap();
    world.advance(Span::HOUR);
    assert!(world.activity(person).unwrap().mode == JourneyMode::Taxi && !is_there(&world));

    let mut forgotten = world.clone();
    forgotten.advance(Span(31));
    assert!(is_there(&forgotten) && earned(&forgotten) == Cents::ZERO);
    let alight = format!("taxi alight {} 12", person.0);
    assert_eq!(obey(&mut forgotten, &alight), Err(TaxiRefusal::NotAboard.into()));

    obey(&mut world, &alight).unwrap();
    assert!(is_there(&world) && earned(&world) == Cents::dollars(12));
    assert!(
        world.ledger().savings(world.households().members_with(person)) <= savings - earned(&world)
    );
}

#[test]
fn whoever_is_hit_has_it_in_their_life_with_the_player_as_its_cause_and_a_family_mourns() {
    let mut world = town(1, 500);
    let person = someone_out(&mut world, |world, it| world.people().spouse(it).is_some());
    let spouse = world.people().spouse(person).unwrap();
    let mut spared = world.clone();
    let followed = |world: &World, act: Seq, kind| {
        let consequences = Consequences::of(world, &[act]).entries;
        entries(world, kind)
            .find(|(seq, _)| consequences.iter().any(|(it, _)| it == seq))
            .map(|(_, it)| it.people[0])
    };

    let act = obey(&mut world, &format!("taxi kill {} 30 30", person.0)).unwrap();
    assert!(world.log()[act].origin == Origin::Player && !world.people()[person].is_alive());
    assert_eq!(
        ["died", "widowed"].map(|it| followed(&world, act, it)),
        [Some(person), Some(spouse)]
    );
    let death = world
        .log()
        .of(person)
        .iter()
        .map(|it| &world.log()[*it])
        .find(|it| it.kind == world.content().kinds.died);
    assert_eq!(
        death.unwrap().about,
        Some(kinstead_sim::About::CauseOfDeath(kinstead_sim::Key::of("accident")))
    );
    assert_eq!(laws::check(&world, act), Ok(()));
    let told = biography(&world, &STORY_CONTENT, person)
        .iter()
        .flat_map(|it| &it.paragraphs)
        .map(|it| paragraph(it))
        .collect::<String>();
    assert!(told.contains("run over by a taxi"), "{told}");

    let act = obey(&mut spared, &format!("taxi injure {} 30 30", person.0)).unwrap();
    assert_eq!(followed(&spared, act, "went_by_ambulance"), Some(person));
    assert!(spared.is_in_state(person, |it| it.housebound));
    let child = spared
        .households()
        .residents()
        .find(|it| spared.people()[*it].age(spared.now()) == 12)
        .unwrap();
    assert_eq!(
        obey(&mut spared, &format!("taxi injure {} 30 30", child.0)),
        Err(TaxiRefusal::Child.into())
    );
}

/// Drives at whichever walker is nearest, and returns all that came of it.
fn rampage(world: &mut World, everyone_dodges: bool) -> Vec<ShiftEvent> {
    let mut shift = TaxiShift::begin(world, everyone_dodges).unwrap();
    let mut pilot = Autopilot::default();
    let mut beats = Vec::new();
    for _ in 0..TaxiShift::STEPS {
        if shift.is_over() {
            break;
        }
        let car = shift.taxi().car(1.0);
        let walkers = shift
            .street()
            .movers(1.0)
            .filter(Mover::is_a_walker)
            .map(|it| it.position - car.position);
        let in_range =
            walkers.filter(|it| it.length() < 10.0 && car.heading.angle_to(*it).abs() < 0.7);
        let turn = in_range.min_by_key(|it| it.length() as u8).map(|it| car.heading.angle_to(it));
        let chase = turn.filter(|_| car.speed() > 3.0).map(|it| Controls {
            throttle: car.speed() < 9.0,
            left: it < 0.0,
            right: it > 0.0,
            ..Controls::default()
        });
        let advice = pilot.drive(shift.taxi(), shift.street(), shift.destination());
        beats.extend(shift.step(world, chase.unwrap_or(advice)));
    }
    assert!(shift.is_over());
    beats
}

/// Some towns after a [`rampage`] in which not everyone dodges, each with what came of it.
static RAMPAGES: LazyLock<[(World, Vec<ShiftEvent>); 4]> = LazyLock::new(|| {
    [1, 2, 3, 4].map(|seed| {
        let mut world = town(seed, 2000);
        let beats = rampage(&mut world, false);
        (world, beats)
    })
});

fn victims(beats: &[ShiftEvent]) -> Vec<PersonId> {
    let victim = |beat: &ShiftEvent| match beat {
        ShiftEvent::Mishap(TaxiEvent::Struck { person, .. }) => Some(*person),
        _ => None,
    };
    beats.iter().filter_map(victim).collect()
}

#[test]
fn a_driver_who_aims_at_people_hits_no_child_and_nobody_at_all_when_everyone_dodges() {
    let mut hit = 0;
    for (world, beats) in &*RAMPAGES {
        let victims = victims(beats);
        assert!(victims.iter().all(|it| world.people()[*it].is_adult(world.now())), "{victims:?}");
        let logged = entries(world, "knocked_down").count() + entries(world, "run_over").count();
        assert_eq!(logged, victims.len());
        hit += victims.len();
    }
    assert!(hit >= 4, "{hit}");
    assert_eq!(victims(&rampage(&mut town(3, 2000), true)), []);
}

#[test]
fn a_passenger_who_saw_someone_hit_pays_the_fare_and_no_tip() {
    let mut witnesses = 0;
    for (_, beats) in &*RAMPAGES {
        for ride in beats.split(|it| matches!(it, ShiftEvent::Boarded(_))) {
            for (at, beat) in ride.iter().enumerate() {
                if let ShiftEvent::Paid(paid) = beat
                    && !paid.was_late
                    && !victims(&ride[..at]).is_empty()
                {
                    assert!(paid.fare > Cents::ZERO && paid.tip == Cents::ZERO, "{paid:?}");
                    witnesses += 1;
                }
            }
        }
    }
    assert!(witnesses > 0);
}

#[test]
fn passengers_say_where_they_are_going_and_talk_of_their_own_lives() {
    let mut world = LIVED.clone();
    let mut shift = TaxiShift::begin(&mut world, true).unwrap();
    let mut pilot = Autopilot::default();
    let mut cited = 0;
    for _ in 0..TaxiShift::STEPS {
        for beat in
            shift.step(&mut world, pilot.drive(shift.taxi(), shift.street(), shift.destination()))
        {
            let ShiftEvent::Boarded(person) = beat else { continue };
            let talk = small_talk(&world, &STORY_CONTENT, person);
            println!("{}", paragraph(&talk));
            assert!(talk.len() >= 3 && talk[0].prose.to_string().contains(", please."));
            assert!(
                talk.iter()
                    .flat_map(|it| &it.cited_entries)
                    .all(|it| world.log()[*it].people.contains(&person))
            );
            cited += talk.iter().flat_map(|it| &it.cited_entries).count();
        }
    }
    assert!(cited > 0);
}

#[test]
fn a_passenger_cries_out_at_the_man_or_the_woman_who_was_knocked_down() {
    let world = town(2, 300);
    let passenger = world.households().residents().next().unwrap();
    for victim in world.households().residents().skip(1) {
        let cried = crash_reaction(&world, &STORY_CONTENT, passenger, victim)[0].to_string();
        let is_a_woman = world.people()[victim].sex == Sex::Female;
        assert!(cried.contains(if is_a_woman { " her" } else { " him" }), "{cried}");
    }
}

#[test]
fn a_settler_does_not_talk_of_a_job_that_they_left_behind() {
    let world = town(2, 800);
    let jobs = BTreeSet::from_iter(
        ["hired", "changed_jobs", "promoted", "business_opened"]
            .into_iter()
            .flat_map(|kind| entries(&world, kind).map(|(seq, _)| seq)),
    );
    let talk = world.households().residents().flat_map(|it| small_talk(&world, &STORY_CONTENT, it));
    let past =
        Vec::from_iter(talk.flat_map(|it| it.cited_entries).filter(|it| *it < world.play_began()));
    assert!(!past.is_empty() && past.iter().all(|it| !jobs.contains(it)));
}

#[test]
fn a_full_town_has_its_fixed_stock_of_signs() {
    let world = town(3, 2000);
    assert_eq!(SignKind::ALL.map(|it| world.signs().of(it).count()), [6, 12, 24, 4]);
}

#[test]
fn standing_at_a_screen_pays_and_earnings_buy_a_storefront_that_keeps_its_words() {
    let mut world = town(1, 800);
    let [screen, storefront] = [SignKind::Screen, SignKind::Storefront]
        .map(|it| world.signs().of(it).next().unwrap().at.unwrap());
    let mut shift = TaxiShift::begin(&mut world, true).unwrap();
    let stop = shift.screens(world.map()).next().unwrap();
    let mut pilot = Autopilot::default();
    let car = shift.taxi().car(1.0);
    let mut course =
        kinstead_sim::taxi::TaxiRoute::find(world.map(), (car.position, car.heading), stop.tile())
            .unwrap();
    for _ in 0..TaxiShift::STEPS {
        if shift.summary().from_screens > Cents::ZERO {
            break;
        }
        assert!(course.track_position(shift.taxi().car(1.0).position));
        shift.step(&mut world, pilot.drive(shift.taxi(), shift.street(), Some((&course, stop))));
    }
    assert!((6.0..6.1).contains(&shift.taxi().seconds_standing()));

    let [Tile { x, y }, sign] = [screen, storefront].map(|it| world.map()[it].tile);
    let paint = format!("taxi sign {} {}  Eat at <Jo's>", sign.x, sign.y);
    assert!(matches!(obey(&mut world, &paint), Err(Refusal::Taxi(TaxiRefusal::NotEarned { .. }))));
    let watch = format!("taxi watch {x} {y}");
    for _ in 0..90 {
        obey(&mut world, "taxi begin").unwrap();
        obey(&mut world, &watch).unwrap();
    }
    assert_eq!(obey(&mut world, &watch), Err(TaxiRefusal::AlreadyWatched.into()));
    let before = earned(&world);
    obey(&mut world, &paint).unwrap();
    obey(&mut world, "taxi arrest 3").unwrap();
    assert_eq!(before - earned(&world), Cents::dollars(250 + 300));
    world.advance(Span::YEAR);
    assert_eq!(
        world.signs().at(storefront).unwrap().holder,
        SignHolder::Player("Eat at <Jo's>".into())
    );
}
