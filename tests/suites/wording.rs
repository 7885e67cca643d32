//! Small towns, set up so that the plain wording of something would be false or absurd.

use kinstead_sim::civic::Service;
use kinstead_sim::{Cents, Data, PersonId, Span, World};
use kinstead_stories::{
    TermReview, biography, describe_missing_provider, entry_text, paragraph, temperament,
};
use kinstead_tests::play::{STORY_CONTENT, create_family, data_with, entries, found, obey, town};
use kinstead_tests::proofreading;

fn with_event(yaml: &str) -> Data {
    data_with(&[("events/own.yaml", yaml)]).unwrap()
}

#[track_caller]
fn assert_life_says(world: &World, person: PersonId, words: &str) {
    let chapters = biography(world, &STORY_CONTENT, person);
    let life =
        Vec::from_iter(chapters.iter().flat_map(|it| &it.paragraphs).map(|it| paragraph(it)));
    assert!(life.iter().any(|it| it.contains(words)), "{life:#?}");
}

#[test]
fn people_of_one_given_name_are_told_apart_by_surname_and_then_by_age() {
    let mut world = town(1, 60);
    let [mother, father, daughter] =
        create_family(&mut world, "family Hale married Florence:f:34 Rui:m:36 Florence:f:9");
    assert_life_says(&world, mother, "Florence had a daughter, Florence Hale the younger.");
    assert_life_says(&world, father, "Florence Hale the elder");
    assert_life_says(&world, father, "Rui had a daughter, Florence Hale the younger.");

    obey(&mut world, &format!("rename family {} Lima", daughter.0)).unwrap();
    assert_life_says(&world, mother, "Florence had a daughter, Florence Lima.");
    assert_eq!(proofreading::records(&world), Ok(()));
}

#[test]
fn a_couple_who_came_with_children_are_not_said_to_have_had_only_the_later_ones() {
    let eager = "- { id: eager, topic: birth, news: routine, text: [Eager.], upon: [arrived], \
        roles: [{ name: partner, relation: partner }], when: [female], effects: [conceive_with partner] }";
    let mut world = found(&with_event(eager), 1, 20);
    let [ana, ..] =
        create_family::<3>(&mut world, "family Quill married Ana:f:30 Rui:m:30 Bia:f:3");
    world.advance(Span::MONTH * 10);
    assert_life_says(&world, ana, "had a daughter, Bia.");
    assert_life_says(&world, ana, "also had ");
    proofreading::biographies(&world).unwrap();
}

#[test]
fn little_ambition_is_not_worded_as_an_even_temper() {
    let mut world = town(1, 20);
    let [ana] = create_family(&mut world, "family Quill Ana:f:30:50:0:100:50");
    assert_eq!(temperament(&world, ana), ["unambitious", "hot-tempered"]);
}

#[test]
fn nobody_is_fined_or_pays_a_sum_of_nothing() {
    let events = "\
- { id: ruined, topic: money, news: routine, text: [Ruined.], upon: [arrived], when: [age >= 18],
    effects: [pay 1000000, start awaiting_trial] }
- { id: was_fined, after: { state: awaiting_trial, days: 1 } }
- { id: tipped, topic: money, news: routine, text: ['The tip was {sum}.'], upon: [ruined], effects: [pay 5] }";
    let mut world = found(&with_event(events), 1, 600);
    create_family::<1>(&mut world, "family Quill Ana:f:30");
    world.advance(Span::DAY * 20);
    let first_of_nothing = |kind| {
        let (seq, _) = entries(&world, kind).find(|(_, it)| it.sum == Some(Cents::ZERO)).unwrap();
        entry_text(&world, seq, None).to_string()
    };
    assert!(first_of_nothing("was_fined").ends_with("had no money to pay."));
    assert_eq!(first_of_nothing("tipped"), "The tip was nothing.");
}

#[test]
fn a_count_of_nothing_has_words_of_its_own() {
    let mut world = town(1, 600);
    let untaxed = obey(&mut world, "tax 0").unwrap();
    assert_eq!(entry_text(&world, untaxed, None).to_string(), "You did away with the tax.");
    obey(&mut world, "stand").unwrap();
    obey(&mut world, "resign").unwrap();
    let summary = TermReview::of(&world).unwrap().summary.to_string();
    assert!(summary.contains("on your first day."), "{summary}");
}

#[test]
fn a_town_that_its_plants_light_is_not_said_to_have_no_provider_of_power() {
    let village = town(1, 60);
    assert!(village.civic().cover(Service::Power) > 0.99);
    assert!(describe_missing_provider(&village, Service::Power).unwrap().contains("power plants"));
    assert_eq!(
        describe_missing_provider(&town(1, 0), Service::Power),
        Some("The town has no provider.")
    );
    assert_eq!(describe_missing_provider(&town(1, 1200), Service::Power), None);
}
