//! The five laws, over random seeds and random play.

use std::collections::{BTreeMap, BTreeSet};
use std::hint::black_box;

use kinstead_sim::{ActionFailure, Cents, Command, Fork, Motive, Refusal, Seq, Span, World};
use kinstead_stories::{describe_activity, describe_motive};
use kinstead_tests::fixtures::contents;
use kinstead_tests::laws;
use kinstead_tests::play::{DATA, Move, any_home_move, any_town, moves, order, reloaded, town};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

/// The cases are the same in every run. Set `PROPTEST_RNG_SEED` for others, and `PROPTEST_CASES`
/// for more.
pub(crate) fn config(default_cases: u32) -> ProptestConfig {
    let usual = ProptestConfig::default();
    let rng_seed =
        if usual.rng_seed == RngSeed::Random { RngSeed::Fixed(2000) } else { usual.rng_seed };
    let is_set = std::env::var_os("PROPTEST_CASES").is_some();
    let cases = if is_set { usual.cases } else { default_cases };
    ProptestConfig { rng_seed, cases, failure_persistence: None, ..usual }
}

/// The town after these moves and one more day, so that even the last move has consequences.
fn played((seed, people): (u64, usize), moves: &[Move]) -> World {
    let mut world = town(seed, people);
    moves.iter().for_each(|it| it.make(&mut world));
    world.advance(Span::DAY);
    world
}

proptest! {
    #![proptest_config(config(10))]

    #[test]
    fn what_must_never_happen_never_does((seed, people) in any_town(), moves in moves(24)) {
        let mut world = town(seed, people);
        prop_assert_eq!(laws::check(&world, Seq(0)), Ok(()));
        for it in &moves {
            let first = world.log().next_seq();
            it.make(&mut world);
            prop_assert_eq!(laws::check(&world, first), Ok(()), "after {:?}", it);
        }
    }

    #[test]
    fn money_sums_to_zero_after_every_step((seed, people) in any_town(), moves in moves(8)) {
        let mut world = town(seed, people);
        for it in &moves {
            // Every hour that anything can happen in, across the end of a month.
            for _ in 0..31 * 24 {
                world.advance(Span::HOUR);
                prop_assert_eq!(laws::money_sums_to_zero(&world), Ok(()), "at {:?}", world.now());
            }
            it.make(&mut world);
            prop_assert_eq!(laws::money_sums_to_zero(&world), Ok(()), "after {:?}", it);
        }
    }

    #[test]
    fn a_what_if_with_no_change_is_the_same_town(start in any_town(), moves in moves(6), from in any::<Index>()) {
        let world = reloaded(&DATA, played(start, &moves));
        prop_assume!(!world.journal().is_empty());
        let act = from.index(world.journal().len());
        let mut branch = world.branch(&Fork::Without(act..act)).unwrap();
        while branch.advance(Span::MONTH) {}
        prop_assert_eq!((branch.world.hash(), branch.world.journal()), (world.hash(), world.journal()));
    }

    #[test]
    fn the_same_seed_and_commands_give_the_same_town((seed, people) in any_town(), moves in moves(8)) {
        let [first, second] = [(); 2].map(|()| played((seed, people), &moves));
        prop_assert_eq!(first.hash(), second.hash());
        // The listing does not rely on the hash to cover everything.
        prop_assert!(contents(&first) == contents(&second));
    }

    #[test]
    fn any_split_of_a_run_with_saves_between_gives_the_same_town(
        start in any_town(),
        moves in moves(8),
        cuts in prop::collection::vec(0.0..1.0_f64, 8),
    ) {
        let mut world = reloaded(&DATA, town(start.0, start.1));
        for (it, cut) in moves.iter().zip(cuts) {
            let rest = match it {
                Move::Wait(span) => {
                    let part = Span((span.0 as f64 * cut) as i64);
                    world.advance(part);
                    Move::Wait(Span(span.0 - part.0))
                }
                act => act.clone(),
            };
            world = reloaded(&DATA, world);
            rest.make(&mut world);
        }
        world.advance(Span::DAY);
        prop_assert_eq!(world.hash(), played(start, &moves).hash());
    }

    #[test]
    fn a_command_does_as_its_dry_run_said_and_a_refused_one_changes_nothing(start in any_town(), moves in moves(16)) {
        let mut world = town(start.0, start.1);
        for it in &moves {
            let Some(command) = it.command(&world) else {
                it.make(&mut world);
                continue;
            };
            let before = world.clone();
            let acts = before.journal().len();
            let quote = before.quote(&command);
            match world.execute(&command) {
                Err(refusal) => {
                    prop_assert_eq!(quote, Err(refusal));
                    prop_assert_eq!((world.hash(), world.journal().len()), (before.hash(), acts));
                }
                Ok(seq) => {
                    // A loan's sum is received.
                    let kinds = &world.content().kinds;
                    let charged = world.log()[seq].sum.filter(|_| ![kinds.loan_taken, kinds.bonds_issued].contains(&world.log()[seq].kind));
                    prop_assert_eq!(charged.or(Some(Cents::ZERO)), quote.as_ref().ok().map(|it| it.price));
                    prop_assert_eq!(Vec::from_iter(world.journal()[acts..].iter().map(|it| it.entry)), [seq]);
                    let quote = quote.unwrap();
                    for person in quote.displaced {
                        prop_assert_ne!(world.households().home_of(person), before.households().home_of(person));
                    }
                    for person in quote.laid_off {
                        prop_assert_ne!(world.workforce().employer(person), before.workforce().employer(person));
                    }
                }
            }
        }
    }

    #[test]
    fn everyone_is_in_one_place_every_minute_and_nothing_changes_hands_at_a_distance(start in any_town(), moves in moves(6)) {
        let mut world = town(start.0, start.1);
        for it in &moves {
            it.make(&mut world);
            for _ in 0..400 {
                let before = Vec::from_iter(world.daily_life().belongings().map(|(holder, it)| (holder, *it)));
                world.advance(Span::MINUTE);
                let places: BTreeMap<_, _> = world.households().residents().filter_map(|it| Some((it, world.activity(it)?.location))).collect();
                prop_assert_eq!(laws::everyone_is_in_one_place(&world), Ok(()));
                prop_assert_eq!(laws::meetings_occupy_both(&world), Ok(()));
                prop_assert_eq!(laws::things_are_conserved(&world), Ok(()));
                for (from, thing) in before {
                    let to = world.daily_life().belongings().find(|(_, it)| it.key == thing.key).map(|(to, _)| to);
                    // The dead and the departed have their things sent on.
                    let is_handed = |to: &_| *to != from && [from, thing.owner].iter().all(|it| world.households().is_resident(*it));
                    prop_assert!(to.filter(is_handed).is_none_or(|to| places[&to] == places[&from]), "{:?}", thing);
                }
            }
        }
    }

    #[test]
    fn a_players_order_takes_effect_on_the_next_minute(start in any_town(), moves in moves(4), who in any::<Index>(), wait in 0..2880_i64) {
        let mut world = played(start, &moves);
        world.advance(Span(wait));
        let is_free = |it: &_| world.people()[*it].age(world.now()) >= 3 && world.daily_life().orders(*it).is_empty()
            && world.activity(*it).is_some_and(|it| it.motive != Motive::Order);
        let free: Vec<_> = world.households().residents().filter(is_free).collect();
        prop_assume!(!free.is_empty());
        let person = *who.get(&free);
        // Only want of food could refuse it, or their being in jail, or small and away from home.
        let refusal = world.execute(&order(&world, person, "eat_from_a_tin")).err();
        let excuses = [ActionFailure::NoFood.into(), ActionFailure::NotAlone.into(), Refusal::InCustody];
        prop_assume!(!refusal.as_ref().is_some_and(|it| excuses.contains(it)));
        prop_assert_eq!(refusal, None);
        world.advance(Span::MINUTE);
        let begun = world.activity(person).unwrap();
        prop_assert_eq!((world.content().daily.names.name(begun.action), begun.motive), ("eat_from_a_tin", Motive::Order));
    }

    #[test]
    fn the_town_is_the_same_whatever_is_looked_at_and_however_finely_time_is_cut(start in any_town(), moves in moves(4), step in 1..200_i64) {
        let mut watched = played(start, &moves);
        prop_assume!(watched.households().resident_count() > 0);
        let mut unwatched = played(start, &moves);
        for _ in 0..60 {
            watched.advance(Span(step));
            for person in watched.households().residents() {
                let plan = watched.interior_of(person).and_then(|it| watched.floor_plan(it));
                black_box((describe_activity(&watched, person), describe_motive(&watched, person), watched.mood(person), plan));
            }
        }
        unwatched.advance(Span(60 * step));
        prop_assert_eq!(watched.hash(), unwatched.hash());
    }

    #[test]
    fn no_edit_makes_anything_overlap_and_undoing_them_all_restores_house_and_money(
        seed in any::<u64>(),
        edits in prop::collection::vec(any_home_move(), 1..120),
    ) {
        let mut world = town(seed, 10);
        let richest = world.households().residents().max_by_key(|it| world.ledger().savings(&[*it])).unwrap();
        let state = |world: &World| {
            let plans = Vec::from_iter(world.levels_of(world.interior_of(richest).unwrap()).map(|(_, it)| it.clone()));
            let members = world.households().members_with(richest);
            (plans, world.ledger().savings(members), world.worth_of(members).net())
        };
        let before = state(&world);
        let who = world.person_ref(richest);
        let mut made = 0;
        for command in &edits {
            let command = match command.command(&world) {
                Some(Command::Remodel { edit, .. }) => Command::Remodel { who: who.clone(), edit },
                Some(Command::Improve { work, .. }) => Command::Improve { who: who.clone(), work },
                _ => continue,
            };
            if made < 50 && world.execute(&command).is_ok() {
                made += 1;
                prop_assert_eq!(laws::check(&world, world.log().next_seq()), Ok(()));
            }
        }
        prop_assume!(made > 0);
        for _ in 0..made {
            let undo = Command::Undo { who: who.clone() };
            prop_assert!(world.execute(&undo).is_ok());
        }
        prop_assert_eq!(world.quote(&Command::Undo { who }), Err(Refusal::NothingToUndo));
        prop_assert_eq!(state(&world), before);
    }

    #[test]
    fn the_journal_replays_to_the_same_town(start in any_town(), moves in moves(12)) {
        let original = played(start, &moves);
        prop_assume!(!original.journal().is_empty());
        let mut replayed = town(start.0, start.1);
        prop_assert_eq!(replayed.replay(original.journal()), Ok(Vec::new()));
        replayed.advance(original.now() - replayed.now());
        prop_assert_eq!(replayed.hash(), original.hash());
    }
}

proptest! {
    #![proptest_config(config(2))]

    /// The town is large enough for every parallel pass to be cut into runs, and the waits are short
    /// enough for that to be cheap. Each number of threads has its own cuts.
    #[test]
    fn the_town_is_the_same_on_any_number_of_threads_however_the_run_is_split(
        seed in any::<u64>(),
        moves in moves(12),
        cuts in prop::array::uniform3(prop::collection::vec(0.0..1.0_f64, 13)),
    ) {
        let start = town(seed, 4000);
        let hash_on = |threads: usize, cuts: &[f64]| {
            let mut world = start.clone();
            rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(|| {
                for (it, cut) in moves.iter().chain([&Move::Wait(Span::MONTH)]).zip(cuts) {
                    let Move::Wait(span) = it else {
                        it.make(&mut world);
                        continue;
                    };
                    let span = if *span > Span::MONTH { Span(span.0 % Span::DAY.0) } else { *span };
                    let part = Span((span.0 as f64 * cut) as i64);
                    world.advance(part);
                    world.advance(Span(span.0 - part.0));
                }
            });
            world.hash()
        };
        let on_one = hash_on(1, &cuts[0]);
        prop_assert_eq!([hash_on(2, &cuts[1]), hash_on(8, &cuts[2])], [on_one; 2]);
    }
}

/// The hash includes the seed, so it would differ even if no rule heeded the seed.
#[test]
fn another_seed_gives_other_people() {
    let [first, second] = [1, 2].map(|seed| {
        let world = town(seed, 60);
        BTreeSet::from_iter(world.households().residents().map(|it| world.people()[it].born))
    });
    assert!(first.intersection(&second).count() * 2 < first.len());
}

#[test]
fn saving_and_loading_every_hour_changes_nothing() {
    // The ten days cross the end of a month and of a year.
    let mut unbroken = town(1, 300);
    unbroken.advance(Span::DAY * 355);
    let mut broken = unbroken.clone();
    let first = unbroken.log().next_seq();
    for _ in 0..10 * 24 {
        broken = reloaded(&DATA, broken);
        broken.advance(Span::HOUR);
    }
    unbroken.advance(Span::DAY * 10);
    assert!(unbroken.log().next_seq() > first);
    assert_eq!(broken.hash(), unbroken.hash());
}
