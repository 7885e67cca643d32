//! Petitions, and what comes of each answer to one.

use std::sync::LazyLock;

use kinstead_sim::{Decree, Department, Fact, PersonFacts, PoliticalRefusal, Seq, Span, World};
use kinstead_tests::laws;
use kinstead_tests::play::*;

/// A mayor who has starved the schools, and is being asked for teachers and for nothing else.
static ASKED: LazyLock<World> = LazyLock::new(|| {
    let others = DATA.content().politics.demands.iter().filter(|it| it.id != "more_teachers");
    let removals =
        String::from_iter(others.map(|it| format!("- {{ id: {}, remove: true }}\n", it.id)));
    let mut world =
        without_incidents(found(&data_with(&[("demands/own.yaml", &removals)]).unwrap(), 4, 600));
    run(&mut world, "stand\nfund schools 25");
    advance_until(&mut world, Span::DAY, Span::YEAR, |it| !it.politics().petitions.is_empty());
    world
});

fn after(lines: &str, days: i64) -> World {
    let mut world = ASKED.clone();
    run(&mut world, lines);
    world.advance(Span::DAY * days);
    assert_eq!(laws::check(&world, Seq(0)), Ok(()));
    world
}

fn count(world: &World, kind: &str) -> usize {
    entries(world, kind).count()
}

#[test]
fn it_is_signed_by_those_who_have_the_grievance_and_leads_back_to_its_cause() {
    let (_, petition) = entries(&ASKED, "petitioned").next().unwrap();
    assert!(petition.people.len() >= 5 && cites(&ASKED, petition, "funding_set"));
    assert!(
        petition
            .people
            .iter()
            .all(|it| ASKED.fact(*it, Fact::ShortOfSchooling) > 0.0 && ASKED.is_a_voter(*it))
    );
}

#[test]
fn it_is_met_by_granting_it_or_by_doing_the_same_unasked() {
    let [granted, unasked] = ["grant more_teachers", "fund schools 50"].map(|it| after(it, 2));
    assert_eq!(
        (granted.government().funding(Department::Schools), count(&granted, "had_their_way")),
        (50, 1)
    );
    assert_eq!(granted.hash(), unasked.hash());
    assert_eq!(count(&after("fund schools 40", 2), "had_their_way"), 0);
    assert_eq!(
        obey(&mut granted.clone(), "grant more_teachers"),
        Err(PoliticalRefusal::NothingToGrant.into())
    );
}

#[test]
fn those_who_are_ignored_protest_and_those_who_are_refused_do_not() {
    let [ignored, refused] = ["", "refuse more_teachers"].map(|it| after(it, 50));
    assert_eq!([&ignored, &refused].map(|it| count(it, "protest_held")), [1, 0]);
    assert!(count(&ignored, "went_on_strike") + count(&ignored, "left_in_disgust") > 0);
    assert_eq!(count(&refused, "were_turned_down"), 1);
}

#[test]
fn a_promise_buys_time_and_is_checked() {
    let mut waiting = after("promise more_teachers", 100);
    assert_eq!(count(&waiting, "were_ignored") + count(&waiting, "promise_was_broken"), 0);
    let mut broken = waiting.clone();
    run(&mut waiting, "grant more_teachers");
    broken.advance(Span::DAY * 85);
    assert_eq!(
        [
            count(&waiting, "promise_was_kept"),
            count(&broken, "promise_was_broken"),
            count(&broken, "protest_held")
        ],
        [1; 3]
    );
}

#[test]
fn a_mayor_who_is_one_of_the_played_household_brings_the_protest_home() {
    let mut world = ASKED.clone();
    assert!(decree(&mut world, Decree::Resign));
    let [ana, rui] = create_family(&mut world, "family Quill married Ana:f:40 Rui:m:40");
    run(&mut world, "play Ana_Quill\nstand as Ana_Quill");
    world.advance(Span::DAY * 50);
    assert_eq!(world.person_of(world.mayor().unwrap()), Some(ana));
    assert!(entries(&world, "felt_the_towns_anger").any(|(_, it)| it.people[0] == rui));
}
