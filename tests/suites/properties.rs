//! The five laws, over random seeds and random play.

use kinstead_sim::{Save, Seq, Span, World};
use kinstead_tests::laws;
use kinstead_tests::play::{DATA, Move, any_town, moves, town};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// The cases are the same in every run. Set `PROPTEST_RNG_SEED` for others, and `PROPTEST_CASES`
/// for more.
fn config() -> ProptestConfig {
    let usual = ProptestConfig::default();
    let rng_seed =
        if usual.rng_seed == RngSeed::Random { RngSeed::Fixed(2000) } else { usual.rng_seed };
    ProptestConfig { rng_seed, failure_persistence: None, ..usual }
}

fn played((seed, people): (u64, usize), moves: &[Move]) -> World {
    let mut world = town(seed, people);
    moves.iter().for_each(|it| it.make(&mut world));
    world
}

fn reloaded(world: World) -> World {
    Save::from_bytes(&DATA, &Save::new(world).to_bytes()).unwrap().world
}

proptest! {
    #![proptest_config(config())]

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
    fn the_same_seed_and_commands_give_the_same_town((seed, people) in any_town(), moves in moves(8)) {
        let hash = played((seed, people), &moves).hash();
        prop_assert_eq!(played((seed, people), &moves).hash(), hash);
        prop_assert_ne!(played((seed.wrapping_add(1), people), &moves).hash(), hash);
    }

    #[test]
    fn any_split_of_a_run_with_saves_between_gives_the_same_town(
        start in any_town(),
        moves in moves(8),
        cuts in prop::collection::vec(0.0..1.0_f64, 8),
    ) {
        let mut world = reloaded(town(start.0, start.1));
        for (it, cut) in moves.iter().zip(cuts) {
            let rest = match it {
                Move::Wait(span) => {
                    let part = Span((span.0 as f64 * cut) as i64);
                    world.advance(part);
                    Move::Wait(Span(span.0 - part.0))
                }
                act => act.clone(),
            };
            world = reloaded(world);
            rest.make(&mut world);
        }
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
            let (hash, acts, quote) = (world.hash(), world.journal().len(), world.quote(&command));
            match world.execute(&command) {
                Err(refusal) => {
                    prop_assert_eq!(quote, Err(refusal));
                    prop_assert_eq!((world.hash(), world.journal().len()), (hash, acts));
                }
                Ok(seq) => {
                    prop_assert_eq!(world.log()[seq].sum, quote.ok().map(|quote| quote.price));
                    prop_assert_ne!(world.hash(), hash);
                }
            }
        }
    }

    #[test]
    fn the_journal_replays_to_the_same_town(start in any_town(), moves in moves(12)) {
        let original = played(start, &moves);
        let mut replayed = town(start.0, start.1);
        prop_assert_eq!(replayed.replay(original.journal()), Ok(Vec::new()));
        replayed.advance(original.now() - replayed.now());
        prop_assert_eq!(replayed.hash(), original.hash());
    }
}

#[test]
fn saving_and_loading_every_hour_changes_nothing() {
    let (mut unbroken, mut broken) = (town(4, 300), town(4, 300));
    // Across the end of a month and of a year.
    for world in [&mut unbroken, &mut broken] {
        world.advance(Span::DAY * 355);
    }
    let first = unbroken.log().next_seq();
    for _ in 0..10 * 24 {
        broken = reloaded(broken);
        broken.advance(Span::HOUR);
    }
    unbroken.advance(Span::DAY * 10);
    assert!(unbroken.log().next_seq() > first);
    assert_eq!(broken.hash(), unbroken.hash());
}
