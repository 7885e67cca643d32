//! What the player's acts do to lives.

use kinstead_script::Script;
use kinstead_sim::{
    BuildError, Command, HomeForm, Origin, Paving, Refusal, ReplayError, Span, Tile, World,
};
use kinstead_stories::trace_causes;
use kinstead_tests::play::{DATA, data_with, found, run, town};

/// Bare land with a street through its middle, which is always dry.
fn street() -> World {
    let mut world = town(1, 0);
    run(&mut world, "build road 37 40 42 40");
    world
}

#[test]
fn a_home_on_bare_land_draws_a_household_that_finds_work_at_a_new_workplace() {
    let mut world = street();
    run(&mut world, "build road 0 40 37 40\nbuild factory 41 39\nbuild flats 39 39");
    assert_eq!(world.count_now().households, 6);
    world.advance(Span::MONTH * 2);
    let worker = world.workforce().workers().next().unwrap();
    assert!(world.ledger().yearly_income(worker).0 > 0);
    let (_, hired) = world.workforce().last_change(worker).unwrap();
    assert!(
        trace_causes(&world, hired)
            .iter()
            .any(|reason| world.log()[reason.seq].origin == Origin::Player)
    );
}

#[test]
fn bulldozing_the_only_home_leaves_people_homeless_until_another_is_built() {
    let mut world = street();
    run(&mut world, "build house 39 39");
    let bulldoze = Command::Bulldoze { at: Tile::new(39, 39) };
    let displaced = world.quote(&bulldoze).unwrap().displaced;
    let act = world.execute(&bulldoze).unwrap();
    assert_eq!(world.count_now().homeless, displaced.len());
    assert_eq!(world.log()[world.households().of(displaced[0]).unwrap().cause].causes[..], [act]);

    run(&mut world, "build house 40 41");
    assert_eq!((world.count_now().homeless, world.count_now().residents), (0, displaced.len()));
}

#[test]
fn kin_take_in_the_displaced_only_while_they_have_room() {
    let mut world = town(1, 300);
    let largest =
        |world: &World| world.households().iter().map(|(_, it)| it.members.len()).max().unwrap();
    let at_most = largest(&world).max(8);
    let tiles: Vec<Tile> =
        world.map().buildings().iter().map(|(_, building)| building.tile).collect();
    for at in tiles {
        world.execute(&Command::Bulldoze { at }).unwrap();
        assert!(largest(&world) <= at_most);
    }
    assert_eq!(world.count_now().homeless, world.count_now().residents);
}

#[test]
fn bulldozing_a_workplace_lays_off_exactly_those_in_the_preview() {
    let mut world = town(1, 300);
    let (_, business) = world.businesses().open().next().unwrap();
    let bulldoze = Command::Bulldoze { at: world.map()[business.building].tile };
    let laid_off = world.quote(&bulldoze).unwrap().laid_off;
    let employed = world.workforce().workers().count();
    let act = world.execute(&bulldoze).unwrap();
    assert!(!laid_off.is_empty());
    assert_eq!(world.workforce().workers().count(), employed - laid_off.len());
    for person in laid_off {
        let chain = trace_causes(&world, world.workforce().last_change(person).unwrap().1);
        assert_eq!((chain.len(), chain[2].seq), (3, act));
    }
}

#[test]
fn cutting_the_road_to_work_costs_the_job_at_the_end_of_the_month() {
    let mut world = street();
    run(&mut world, "build factory 42 39\nbuild flats 38 39");
    let worker = world.workforce().workers().next().unwrap();
    let cut = [Command::Bulldoze { at: Tile::new(40, 40) }];
    assert!(world.estimate(&cut).unwrap().quote.stranded.contains(&worker));
    let act = world.execute(&cut[0]).unwrap();
    assert_eq!(world.commute(worker), None);
    world.execute(&Command::Bulldoze { at: Tile::new(37, 40) }).unwrap();
    world.advance(Span::MONTH);
    assert_eq!(world.workforce().workers().count(), 0);
    assert_eq!(world.log()[world.workforce().last_change(worker).unwrap().1].causes[..], [act]);
}

#[test]
fn each_refusal_gives_its_reason() {
    let mut world = street();
    let house = |x, y| Command::BuildHome { at: Tile::new(x, y), form: HomeForm::House };
    for (command, obstacle) in [
        (house(-1, 0), BuildError::OffMap),
        (house(40, 40), BuildError::Occupied),
        (house(40, 38), BuildError::NoRoad),
        (
            Command::BuildRoad {
                from: Tile::new(39, 40),
                to: Tile::new(40, 40),
                paving: Paving::STREET,
            },
            BuildError::AlreadyRoad,
        ),
    ] {
        assert_eq!(world.quote(&command), Err(Refusal::Obstacle(obstacle)));
    }
    for x in 38..=42 {
        run(&mut world, &format!("build tower {x} 39\nbuild tower {x} 41"));
    }
    let tower = Command::BuildHome { at: Tile::new(37, 41), form: HomeForm::Tower };
    assert!(matches!(world.quote(&tower), Err(Refusal::TooDear { .. })));
}

#[test]
fn a_replay_reports_what_is_now_refused_and_never_crosses_a_change_of_content() {
    let mut original = street();
    run(&mut original, "build house 39 39");
    let without_the_road = &original.journal()[1..];
    assert_eq!(
        town(1, 0).replay(without_the_road),
        Ok(vec![(&without_the_road[0], BuildError::NoRoad.into())])
    );

    let modded = data_with(&[("states/more.yaml", "- { id: smug, label: smug }")]).unwrap();
    assert_eq!(found(&modded, 1, 0).replay(original.journal()), Err(ReplayError::RulesChanged));
}

#[test]
fn a_commands_file_reads_the_same_however_it_was_typed() {
    let parse = |text| Script::parse(text, DATA.content());
    let clean = parse("build house 1 2\n\nat 6mo bulldoze 12 30\n").unwrap();
    assert_eq!(
        parse("\u{feff}Build  HOUSE 1\t2 # mine\r\n  \r\n AT 6MO Bulldoze 12 30"),
        Ok(clean)
    );
    let message = |text| parse(text).unwrap_err().to_string();
    assert_eq!(
        message("\nbuild hous 1 2"),
        "line 2: there is no tool `hous`; did you mean `house`?"
    );
    assert_eq!(message("bulldoze 1 two"), "line 1: `two` is not the number of a tile");
}
