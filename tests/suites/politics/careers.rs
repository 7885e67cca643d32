//! What a career and a scenario let the player do, and when.

use kinstead_sim::politics::{Mode, Politician};
use kinstead_sim::{Command, Decree, Past, PoliticalRefusal, Seed, Span, Tile, World};
use kinstead_stories::TermReview;
use kinstead_tests::play::*;

const PARK: Command = Command::BuildPark { at: Tile::new(20, 20) };

#[test]
fn a_career_opens_its_tools_at_milestones_which_the_town_marks() {
    let mut world = World::start_career(&DATA, Seed(1), Past::Pool).world;
    assert!(
        matches!(world.allows(&PARK), Err(it) if it.to_string().contains("The first families"))
    );
    assert_eq!(town(1, 0).allows(&PARK), Ok(()));
    while world.politics().milestones.is_empty() {
        assert!(world.monthly_counts().len() < 24);
        let mut next = world.clone();
        govern_for_a_month(&mut next, |_| {});
        if next.politics().milestones.is_empty() {
            world = next;
        } else {
            // The month is lived again a day at a time, to be there when it is reached.
            let first = world.journal().len();
            next.journal()[first..].iter().for_each(|it| _ = world.execute(&it.command));
            advance_until(&mut world, Span::DAY, Span::MONTH, |it| {
                !it.politics().milestones.is_empty()
            });
        }
    }
    assert_eq!(reloaded(&DATA, world.clone()).allows(&PARK), Ok(()));
    advance_until(&mut world, Span::HOUR, Span::MONTH, |world| {
        let mut gatherings = world.daily_life().gatherings().iter();
        gatherings.any(|it| world.content().daily.names.name(it.action) == "street_party")
    });
    assert!(
        world
            .allows(&Command::BuildWorkplace {
                at: Tile::new(20, 20),
                trade: Some("hospital".into())
            })
            .is_err()
    );
}

#[test]
fn out_of_office_the_levers_are_shut_in_the_game_and_open_to_a_commands_file_and_standing_only_enters_the_election()
 {
    let mut world = stage_scenario(1, 300, ["", "", "term 700", ""]);
    assert!(decree(&mut world, Decree::Resign));
    assert_eq!(world.estimate(&[Command::Tax(3)]), Err(PoliticalRefusal::NeedsOffice.into()));
    run(&mut world, "tax 3\nstand");
    assert!(world.mayor().is_none() && world.is_running(Politician::Player));
    world.advance(world.election_day() - world.now());
    let election = &world.politics().elections[0];
    assert!(election.share_of(Politician::Player).is_some());
    assert_eq!(
        world.allows(&Command::Tax(3)).is_ok(),
        election.winner().politician == Politician::Player
    );
}

#[test]
fn a_scenario_is_graded_by_its_aims_on_its_last_day() {
    let scenario = "- { id: trial, name: Trial, briefing: None, seed: 1, people: 200, treasury: 500000, settings: [rate off, term 30],
    aims: [tax <= 3], extras: [tax <= 1, residents >= 5000] }";
    let data = data_with(&[("scenarios/trial.yaml", scenario)]).unwrap();
    let start =
        World::start_scenario(&data, data.content().civic.scenario("trial").unwrap(), Past::Pool)
            .world;
    let ends = ["", "tax 3", "tax 1"].map(|line| {
        let mut world = start.clone();
        run(&mut world, line);
        world.advance(Span::DAY * 31);
        (TermReview::of(&world).unwrap().title, world.politics().mode == Mode::Open)
    });
    let ends = ends.each_ref().map(|(title, is_open)| (title.as_str(), *is_open));
    assert_eq!(
        ends,
        [("Fell short", false), ("Won, with one star", true), ("Won, with two stars", true)]
    );
}

#[test]
fn the_county_lends_to_a_town_whose_mayor_has_ruined_it() {
    let mut world = town(1, 1000);
    run(&mut world, "stand\ntax 0\nenact pension_top_up\nfund police 200");
    advance_until(&mut world, Span::DAY, Span::YEAR, |it| it.mayor().is_none());
    let (_, rescue) = entries(&world, "county_stepped_in").next().unwrap();
    let downfalls =
        ["mayor_overthrown", "mayor_faced_revolt", "mayor_saw_collapse", "mayor_went_bankrupt"];
    assert!(downfalls.iter().any(|it| cites(&world, rescue, it)));
    let loan = rescue.sum.unwrap();
    assert!(loan.0 > 0 && world.towns_debts() >= loan, "{loan}");
    assert!(world.civic_context().treasury > world.budget_forecast().running_costs);
}
