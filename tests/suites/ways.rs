//! Nothing and nobody passes without a way.

use kinstead_sim::classic::Board;
use kinstead_sim::{Access, Cents, Command, Past, Purpose, Span, Tile, World};
use kinstead_stories::NewsFeed;
use kinstead_tests::laws;
use kinstead_tests::play::{
    DATA, end_month, entries, kind_of, obey, remove_road, run, town, without_incidents,
};

/// Lays two tiles of road with flats beside them, wherever they join no other road.
fn build_flats_on_a_stub(world: &mut World) -> Tile {
    let has_room =
        |at: &Tile| at.within(4).all(|it| world.map().contains(it) && !world.map().is_road(it));
    let lines = |Tile { x, y }| {
        [format!("build road {x} {y} {} {y}", x + 1), format!("build flats {x} {}", y + 1)]
    };
    let is_possible = |at: &Tile| {
        let mut trial = world.clone();
        lines(*at).iter().all(|line| obey(&mut trial, line).is_ok())
    };
    let at = world.map().tiles().filter(has_room).find(is_possible).unwrap();
    run(world, &lines(at).join("\n"));
    at.offset([0, 1])
}

fn bulldoze_roads(world: &mut World, which: impl Fn(&World, Tile) -> bool) {
    for at in world.map().tiles() {
        if which(world, at) {
            remove_road(world, at);
        }
    }
}

#[test]
fn every_generated_town_is_open_to_the_world_and_has_nothing_cut_off() {
    let from_a_board = World::from_board(&DATA, &Board::new(7, "Seven"), &Past::Pool).world;
    let planned = [10, 40, 150, 600]
        .into_iter()
        .flat_map(|people| (1..=4).map(move |seed| town(seed, people)));
    for world in planned.chain([from_a_board]) {
        let map = world.map();
        assert_eq!(map.access(None), Access::Open, "{}", world.name());
        assert!(map.buildings().ids().all(|it| !map.is_cut_off(it)), "{}", world.name());
    }
}

#[test]
fn nobody_moves_into_flats_on_a_road_that_joins_nothing() {
    let mut world = town(1, 300);
    let at = build_flats_on_a_stub(&mut world);
    world.advance(Span::YEAR);
    assert_eq!(world.residents_of(world.map().building_at(at).unwrap()).count(), 0);
}

#[test]
fn a_valley_with_no_road_out_is_settled_but_nobody_commutes_from_it() {
    let mut world = town(1, 0);
    build_flats_on_a_stub(&mut world);
    world.advance(Span::YEAR * 2);
    assert!(entries(&world, "arrived").count() > 0);
    assert_eq!(
        entries(&world, "hired")
            .filter(|(_, it)| it.place == Some(kinstead_sim::Place::OutOfTown))
            .count(),
        0
    );
}

#[test]
fn cutting_the_ways_out_stops_commuting_and_exports_and_names_the_act() {
    let mut world = without_incidents(town(1, 600));
    world.advance(Span::MONTH * 6);
    assert!(world.count_now().working_out_of_town > 0 && world.count_now().exports > Cents::ZERO);
    let first = world.log().next_seq();
    for terminal in [world.map().station(), world.map().quay()].into_iter().flatten() {
        world.execute(&Command::Bulldoze { at: world.map()[terminal].tile }).unwrap();
    }
    bulldoze_roads(&mut world, |world, at| {
        !at.neighbours().iter().all(|it| world.map().contains(*it))
    });
    end_month(&mut world);
    assert_eq!(
        (world.count_now().working_out_of_town, world.count_now().exports),
        (0, Cents::ZERO)
    );
    let is_by_an_act =
        |causes: &[_]| causes.iter().any(|it| world.journal().iter().any(|act| act.entry == *it));
    assert!(entries(&world, "laid_off").any(|(seq, it)| seq > first && is_by_an_act(&it.causes)));
    laws::check(&world, first).unwrap();
}

#[test]
fn an_exporter_with_no_road_out_fails_for_that_reason_and_the_player_is_told_at_once() {
    let mut world = town(1, 0);
    run(&mut world, "build road 37 40 42 40");
    let mut feed = NewsFeed::new(&world);
    feed.refresh_advice(&world);
    assert!(feed.advice.unwrap().contains("edge of the map"));
    run(&mut world, "build flats 39 39\nbuild factory 41 39");
    world.advance(Span::MONTH * 6);
    let (_, closed) = entries(&world, "business_closed").next().unwrap();
    assert_eq!(kind_of(&world, closed.causes[0]), "short_of_a_road");
}

#[test]
fn with_no_road_at_all_nobody_is_hired_nobody_comes_and_nothing_is_traded() {
    let mut world = without_incidents(town(1, 150));
    bulldoze_roads(&mut world, |_, _| true);
    run(&mut world, "family Quill Ana:f:30 Rui:m:30");
    assert!(world.count_now().homeless > 0);
    let first = world.log().next_seq();
    world.advance(Span::MONTH * 6);

    for kind in ["hired", "arrived", "went_to_college"] {
        assert_eq!(entries(&world, kind).filter(|(seq, _)| *seq >= first).count(), 0, "{kind}");
    }
    let outside = world.ledger().outside_flows();
    assert_eq!(
        [outside.paid(Purpose::Exports), outside.received(Purpose::Supplies)],
        [Cents::ZERO; 2]
    );
    let shopping = |it| world.ledger().last_statement(it).net(Purpose::Shopping);
    for person in world.households().residents() {
        let lately = world.log().of(person).iter().rev().take(4).map(|it| kind_of(&world, *it));
        assert_eq!(shopping(person), Cents::ZERO, "{:?}", Vec::from_iter(lately));
    }
    laws::check(&world, first).unwrap();
}
