//! A family meal, a date and a funeral.

use super::stage::Stage;
use crate::Sex::{Female, Male};
use crate::{Answer, Command, Excuse, Gathering, GatheringStage, Location, PersonId, Span};

fn gathering(stage: &Stage, person: PersonId, action: &str) -> Option<Gathering> {
    let action = stage.content().daily.names.find(action).unwrap();
    stage.gatherings_of(person).into_iter().rfind(|it| it.action == action)
}

/// A married couple with a park to go to, and a walk there arranged.
fn couple_with_a_date() -> (Stage, [PersonId; 2]) {
    let mut stage = Stage::new();
    let couple = stage.family([(Female, 70), (Male, 70)]);
    stage.business("gardens");
    stage.world.advance(Span::MONTH);
    let who = stage.person_ref(couple[0]);
    let order = Command::Order { who, action: "walk_out".into(), with: None, item: None };
    stage.wait_until(|stage| stage.quote(&order).is_ok());
    stage.order(couple[0], "walk_out", None).unwrap();
    (stage, couple)
}

#[test]
fn a_household_sits_down_together_and_whoever_does_not_has_a_reason() {
    let mut stage = Stage::new();
    let all @ [mother, father, child] = stage.family([(Female, 70), (Male, 70), (Female, 12)]);
    stage.wait_at_home(17, &all);
    stage.wait_until(|stage| stage.doing(mother) == "cook_for_the_family");
    stage.world.advance(stage.activity(mother).unwrap().ends - Span(2) - stage.now());
    stage.order(father, "watch_television", None).unwrap();
    stage.world.advance(Span(2));
    let meal = gathering(&stage, child, "family_meal").unwrap();
    assert_eq!(
        [mother, child].map(|it| (stage.doing(it), stage.activity(it).unwrap().ends)),
        [("family_meal", meal.ends); 2]
    );
    assert_eq!(
        all.map(|it| meal.guest(it).unwrap().answer),
        [Answer::Yes, Answer::No(Excuse::Busy), Answer::Yes]
    );
}

#[test]
fn a_date_has_its_hour_and_its_place_and_both_are_there() {
    let (mut stage, couple) = couple_with_a_date();
    let planned = gathering(&stage, couple[1], "walk_out").unwrap();
    assert!(matches!(planned.location, Location::Business(_)) && stage.now() < planned.begins);
    stage.world.advance(planned.begins - stage.now());
    assert_eq!(gathering(&stage, couple[1], "walk_out").unwrap().stage, GatheringStage::Held);
    for person in couple {
        assert_eq!(stage.doing(person), "walk_out");
        assert!(stage.activity(person).unwrap().is_in(planned.location, stage.now()));
    }
}

#[test]
fn a_date_is_off_when_one_of_the_two_is_called_away_on_the_way_to_it() {
    let (mut stage, [wife, husband]) = couple_with_a_date();
    stage.wait_until(|stage| stage.doing(husband) == "walk_out");
    stage.order(husband, "have_a_wash", None).unwrap();
    let date = gathering(&stage, wife, "walk_out").unwrap();
    assert_eq!(
        (date.stage, date.guest(husband).unwrap().answer),
        (GatheringStage::CalledOff, Answer::No(Excuse::CalledAway))
    );
    assert_ne!(stage.doing(wife), "walk_out");
}

#[test]
fn the_widowed_hold_a_funeral_at_the_cemetery_and_keep_an_heirloom() {
    let mut stage = Stage::new();
    let [wife, husband, child] = stage.family([(Female, 70), (Male, 70), (Female, 30)]);
    let cemetery = stage.business("cemetery");
    stage.world.advance(Span::MONTH);
    stage.force("died", &[husband]).unwrap();
    let funeral = gathering(&stage, wife, "funeral").unwrap();
    assert_eq!((funeral.honours, funeral.location), (Some(husband), Location::Business(cemetery)));
    assert!(funeral.guest(child).is_some());
    stage.world.advance(funeral.begins - stage.now());
    assert_eq!(stage.doing(wife), "funeral");
    let held = [wife, child].into_iter().flat_map(|it| stage.daily_life().held_by(it));
    assert_eq!(Vec::from_iter(held.filter_map(|it| it.heirloom_of)), [husband]);
}
