//! Zones, power, smoke and the budget in a living town.

use kinstead_session::UndoStack;
use kinstead_sim::{
    Account, Cents, Command, GrowthBlocker, Paving, Purpose, Refusal, Seq, Span, Tile, World, Zone,
};
use kinstead_stories::{tile_report, trace_causes};
use kinstead_tests::laws;
use kinstead_tests::play::{
    DATA, Move, advance_until, any_stroke, any_town, data_with, end_month, entries, found,
    govern_for_a_month, kind_of, moves, reloaded, run, town,
};
use proptest::prelude::*;

use crate::properties::config;

const HOME: Tile = Tile::new(37, 39);
const PLANT: Tile = Tile::new(42, 39);

/// One lot of homes at its top level, with work down the street.
fn hamlet() -> World {
    let mut world = town(1, 0);
    run(
        &mut world,
        "build road 0 40 42 40\nbuild power 42 39\nbuild homes 37 39\nbuild shops 39 39\nbuild ind 42 41",
    );
    (0..3).for_each(|_| end_month(&mut world));
    advance_until(&mut world, Span::DAY, Span::YEAR, |it| it.count_now().households == 9);
    // A founder takes a day to decide.
    world.advance(Span::DAY);
    world
}

fn ends_at(world: &World, entry: Seq, act: Seq) -> bool {
    trace_causes(world, entry).iter().any(|reason| reason.seq == act)
}

proptest! {
    #![proptest_config(config(10))]

    #[test]
    fn a_towns_forecast_is_what_its_month_does(seed in any::<u64>(), months in 1..8, moves in moves(12), wait in 0..Span::DAY.0 * 29) {
        let mut world = town(seed, 0);
        (0..months).for_each(|_| govern_for_a_month(&mut world, |_| {}));
        moves.iter().filter(|it| !matches!(it, Move::Wait(_))).for_each(|it| it.make(&mut world));
        for _ in 0..3 {
            let first = world.log().next_seq();
            let forecast = Vec::from_iter(world.land().monthly_growth().map(|it| (it.tile, it.next_level)));
            world.advance(Span(wait));
            world = reloaded(&DATA, world);
            end_month(&mut world);
            prop_assert_eq!(forecast, world.map().lots().map(|(tile, lot)| (tile, lot.level)).collect::<Vec<_>>());
            prop_assert_eq!(laws::check(&world, first), Ok(()));
        }
    }

    #[test]
    fn undoing_restores_the_town_and_redoing_builds_it_again((seed, people) in any_town(), strokes in prop::collection::vec(any_stroke(), 1..12)) {
        let mut world = town(seed, people);
        let mut drafts = UndoStack::default();
        let mut untouched = world.clone();
        let mut states = vec![(world.hash(), world.journal().len())];
        for stroke in &strokes {
            let stroke: Vec<Command> = stroke.iter().filter_map(|it| it.command(&world)).collect();
            let estimate = world.estimate(&stroke);
            let funds = world.count_now().treasury;
            prop_assert_eq!(drafts.build(&mut world, &stroke), estimate.clone().map(|it| it.quote));
            prop_assert!(funds - world.count_now().treasury <= estimate.clone().map_or(Cents::ZERO, |it| it.quote.price + it.quote.buy_out));
            states.extend(estimate.map(|_| (world.hash(), world.journal().len())));
        }
        prop_assume!(states.len() > 1);
        for state in states.iter().rev().skip(1) {
            prop_assert!(drafts.undo(&mut world));
            prop_assert_eq!((world.hash(), world.journal().len()), *state);
        }
        prop_assert!(!drafts.undo(&mut world));

        let mut undone = world.clone();
        [&mut undone, &mut untouched].into_iter().for_each(|it| it.advance(Span::DAY * 31));
        prop_assert_eq!(undone.hash(), untouched.hash());
        while drafts.redo(&mut world) {}
        prop_assert_eq!(Some(&(world.hash(), world.journal().len())), states.last());
        world.advance(Span::MINUTE);
        prop_assert!(!drafts.undo(&mut world));
    }
}

#[test]
fn a_lot_names_one_lack_at_a_time_until_it_grows() {
    let mut world = town(1, 0);
    let lack = |world: &World| world.land().growth_at(HOME).unwrap().lack();
    run(&mut world, "build homes 37 39");
    assert_eq!(lack(&world), Some(GrowthBlocker::Road));
    run(&mut world, "build road 37 40");
    assert_eq!(tile_report(world.land(), HOME).remedy, Some("Build a power plant, anywhere."));
    run(&mut world, "build power 38 39");
    assert_eq!(tile_report(world.land(), HOME).forecast, Some("It will grow next month."));
    end_month(&mut world);
    assert_eq!((lack(&world), world.count_now().dwellings), (Some(GrowthBlocker::CleanAir), 3));
    run(&mut world, "build park 37 38\nbuild park 38 38");
    assert_eq!(lack(&world), None);
}

#[test]
fn levels_fill_with_households_and_businesses_that_trace_back_to_the_zoning() {
    let mut world = hamlet();
    let home = world.map().building_at(HOME).unwrap();
    assert_eq!(
        (world.map()[home].dwellings(), world.dwellings().households_in(home).len()),
        (9, 9)
    );
    let (arrival, _) = entries(&world, "arrived").next().unwrap();
    assert!(ends_at(&world, arrival, world.act_on(HOME).unwrap()));
    // Whoever first sees an opening may let it go by.
    for _ in 0..6 {
        if world.businesses().open().count() < 2 {
            end_month(&mut world);
            world.advance(Span::DAY);
        }
    }
    assert_eq!(world.businesses().open().count(), 2);
    for (_, business) in world.businesses().open() {
        assert!(business.founder.is_some());
        assert!(ends_at(
            &world,
            business.entries[0],
            world.act_on(world.map()[business.building].tile).unwrap()
        ));
    }
}

#[test]
fn losing_a_level_displaces_those_who_were_named_and_cites_the_act() {
    for (command, fall) in [
        (Command::Bulldoze { at: PLANT }, "fell_dark"),
        (Command::Bulldoze { at: Tile::new(37, 40) }, "fell_roadless"),
        (Command::Zone { at: Tile::new(38, 39), zone: Zone::Workshops }, "fell_smoky"),
    ] {
        let mut world = hamlet();
        world.advance(Span(Span::MONTH.0 - 1));
        let home = world.map().building_at(HOME).unwrap();
        let act = world.execute(&command).unwrap();
        let named = world.at_risk(world.land().growth_at(HOME).unwrap());
        end_month(&mut world);
        assert_eq!(
            (world.map()[home].dwellings(), world.dwellings().households_in(home).len()),
            (6, 6)
        );
        assert!(named.len() >= 3);
        for person in named {
            assert_ne!(world.households().home_of(person), Some(home));
            let moved =
                world.log().of(person).iter().find(|it| {
                    world.log()[**it].causes.iter().any(|it| kind_of(&world, *it) == fall)
                });
            assert!(ends_at(&world, *moved.unwrap(), act), "{fall}");
        }
    }
}

#[test]
fn a_dark_business_sheds_staff_and_then_closes() {
    let mut world = hamlet();
    assert_eq!(world.quote(&Command::Bulldoze { at: PLANT }).unwrap().darkened, 3);
    let act = world.execute(&Command::Bulldoze { at: PLANT }).unwrap();
    (0..3).for_each(|_| end_month(&mut world));
    assert_eq!((world.businesses().open().count(), world.count_now().dwellings), (0, 0));
    assert!(entries(&world, "laid_off").any(|(seq, _)| ends_at(&world, seq, act)));
}

#[test]
fn parks_raise_the_rent() {
    let mut world = hamlet();
    let home = world.map().building_at(HOME).unwrap();
    let mut without = world.clone();
    run(&mut world, "build park 37 38\nbuild park 38 39");
    [&mut world, &mut without].into_iter().for_each(|it| it.advance(Span::MONTH * 3));
    assert!(world.rent(home) > without.rent(home).scaled(1.05));
}

#[test]
fn the_treasury_takes_the_tax_that_was_set_and_pays_upkeep_even_into_debt() {
    // Too small to have services, whose dues would keep it afloat. Nobody may leave over the tax, or less would be taken.
    let data = data_with(&[("events/own.yaml", "- { id: fled_the_taxes, remove: true }")]);
    let mut world = found(&data.unwrap(), 1, 150);
    let taken_at = |rate| {
        let mut world = world.clone();
        world.execute(&Command::Tax(rate)).unwrap();
        end_month(&mut world);
        world.ledger().treasury_flows().received(Purpose::Tax).as_dollars()
    };
    assert_eq!(taken_at(0), 0.0);
    assert!((taken_at(20) / taken_at(5) - 4.0).abs() < 0.1);
    assert_eq!(world.quote(&Command::Tax(21)), Err(Refusal::TaxTooHigh));

    world.execute(&Command::Tax(0)).unwrap();
    world.map().tiles().for_each(|at| {
        _ = world.execute(&Command::BuildRoad { from: at, to: at, paving: Paving::STREET })
    });
    world.advance(Span::MONTH * 6);
    assert_eq!(world.ledger().treasury_flows().paid(Purpose::Upkeep), world.upkeep().total());
    assert!(world.ledger().balance(Account::Treasury) < Cents::ZERO);
    let road = world.map().tiles().find(|it| world.map().is_road(*it)).unwrap();
    assert!(world.execute(&Command::Bulldoze { at: road }).is_ok());
    assert!(matches!(
        world.quote(&Command::BuildRoad { from: road, to: road, paving: Paving::STREET }),
        Err(Refusal::TooDear { .. })
    ));
}
