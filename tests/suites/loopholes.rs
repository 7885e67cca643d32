//! Rules that a player might hope to get round by timing or by typing.

use kinstead_sim::{Cents, Past, Purpose, Span, World};
use kinstead_tests::play::{DATA, end_month, obey, run, town, without_incidents};

/// Plays a month under one line, but for its last minute, which is under another.
fn month_under(usual: &str, at_the_end: &str) -> World {
    let mut world = without_incidents(town(1, 300));
    end_month(&mut world);
    run(&mut world, usual);
    world.advance(Span(Span::MONTH.0 - 1));
    run(&mut world, at_the_end);
    end_month(&mut world);
    world
}

#[test]
fn pay_is_taxed_at_the_rates_in_force_while_it_was_earned() {
    let tax =
        |usual, last| month_under(usual, last).ledger().treasury_flows().received(Purpose::Tax);
    let full = tax("tax 20", "tax 20");
    assert!(full > Cents::dollars(10_000));
    assert!(tax("tax 0", "tax 20") < full.share(1, 1000));
    assert!(tax("tax 20", "tax 0") > full.share(999, 1000));
}

#[test]
fn inspections_cost_as_much_if_they_are_stopped_for_each_midnight() {
    let paid = |world: &World| world.ledger().treasury_flows().paid(Purpose::Inspections);
    let mut world = without_incidents(town(1, 300));
    end_month(&mut world);
    for _ in 0..30 {
        run(&mut world, "inspections strict");
        world.advance(Span(Span::DAY.0 - 1));
        run(&mut world, "inspections none");
        world.advance(Span(1));
    }
    let full = paid(&month_under("inspections strict", "inspections strict"));
    assert!(full > Cents::ZERO && paid(&world) > full.share(9, 10));
}

#[test]
fn a_scenarios_terms_are_fixed_until_it_ends() {
    let scenario = DATA.content().civic.scenario("empty_coffers").unwrap();
    let mut world = World::start_scenario(&DATA, scenario, Past::Pool).world;
    for line in ["set rate off", "set term 30", "set discovery 0", "set cascade off"] {
        assert!(obey(&mut world, line).unwrap_err().to_string().contains("fixed"), "{line}");
    }
    run(&mut world, "resign\nset term 30");
}

#[test]
fn a_tile_off_the_map_is_refused() {
    let mut world = town(1, 60);
    let adult =
        world.households().residents().find(|it| world.people().is_of_age(*it, world.now()));
    let who = adult.unwrap().0;
    for line in [
        format!("taxi kill {who} 9999 9999"),
        format!("taxi injure {who} 3 9999"),
        "rename district 9999 1 Far".into(),
    ] {
        assert!(obey(&mut world, &line).unwrap_err().to_string().contains("off the map"), "{line}");
    }
    assert!(
        obey(&mut world, "taxi arrest 0").is_err() && obey(&mut world, "taxi arrest 6").is_err()
    );
}
