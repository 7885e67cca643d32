//! Rules that must not forget anyone: mourners, heirs, wards, and people off the map.

use kinstead_sim::{Account, Cents, Data, Kinship, PersonId, Span, World};
use kinstead_stories::{Relation, export_gedcom};
use kinstead_tests::laws;
use kinstead_tests::play::{
    LIVED, STORY_CONTENT, create_family, data_with, entries, found, reloaded, run, town,
};

fn kill(world: &mut World, person: PersonId) {
    run(world, &format!("taxi kill {} 1 1", person.0));
}

fn with_events(yaml: &str) -> Data {
    data_with(&[("events/own.yaml", yaml)]).unwrap()
}

#[test]
fn nobody_marries_on_the_heels_of_another_union_off_the_map() {
    let world = town(3, 600);
    let people = world.people();
    let gaps = people.persons().ids().flat_map(|person| {
        let pairs = people.unions_of(person).zip(people.unions_of(person).skip(1));
        pairs.map(|(last, next)| next.began - last.ended.unwrap().0)
    });
    let gaps = Vec::from_iter(gaps);
    assert!(gaps.len() > 100 && gaps.iter().all(|gap| *gap >= Span::MONTH * 18));
}

#[test]
fn a_child_born_after_its_fathers_death_has_its_share() {
    let data = with_events("\
- { id: eager, topic: birth, news: routine, text: [Eager.], upon: [arrived], when: [female],
    roles: [{ name: partner, relation: partner }], effects: [conceive_with partner] }
- { id: flush, topic: money, news: routine, text: [Flush.], upon: [arrived], when: [not female], effects: [receive 150000] }
- { id: fickle, topic: love, news: routine, text: [Fickle.], upon: [eager], roles: [{ name: partner }], effects: [separate_from partner] }");
    let mut world = found(&data, 1, 20);
    let [_, father, elder] =
        create_family(&mut world, "family Quill married Ana:f:30 Rui:m:30 Bia:f:3");
    let first = world.log().next_seq();
    let estate = world.ledger().balance(Account::Person(father));
    kill(&mut world, father);
    let mut world = reloaded(&data, world);
    world.advance(Span::MONTH * 10);

    let children = world.people().children(father);
    assert!(children.len() > 1 && children[0] == elder && estate > Cents::dollars(50_000));
    let legacies = entries(&world, "inherited").filter(|(_, it)| it.people[1] == father);
    let share = Some(estate.share(1, children.len() as i64));
    assert!(
        legacies.map(|(_, it)| (it.people[0], it.sum)).eq(children.iter().map(|it| (*it, share)))
    );
    laws::check(&world, first).unwrap();
}

/// Seven children with no kin but a mother, who has just died.
fn town_with_orphans() -> (World, [PersonId; 7]) {
    let mut world = town(1, 300);
    let line = "family Quill Ana:f:40 Bia:f:14 Cid:m:12 Dee:f:10 Eli:m:8 Fay:f:6 Gus:m:4 Hal:m:2";
    let [mother, children @ ..] = create_family::<8>(&mut world, line);
    kill(&mut world, mother);
    (world, children)
}

#[test]
fn strangers_foster_no_more_than_three_at_a_time() {
    let (world, orphans) = town_with_orphans();
    for orphan in orphans {
        let household = world.households().members_with(orphan);
        assert!((1..=3).contains(&household.iter().filter(|it| orphans.contains(it)).count()));
    }
}

#[test]
fn fostering_is_a_tie_that_is_told_exported_and_saved() {
    let (world, [orphan, ..]) = town_with_orphans();
    let world = reloaded(&kinstead_tests::play::DATA, world);
    let guardians = world.people().guardians(orphan);
    assert_eq!(guardians.len(), 2);
    for guardian in guardians {
        assert_eq!(world.people().kinship(orphan, guardian), Some(Kinship::FosterParent));
        assert!(
            Relation::between(&world, guardian, orphan)
                .summary
                .to_string()
                .contains("foster daughter")
        );
        let family = world.people().children(guardian).iter().chain([&guardian]);
        assert!(family.into_iter().all(|it| world.people().are_close_family(orphan, *it)));
    }
    let folder = tempfile::tempdir().unwrap();
    export_gedcom(&world, &STORY_CONTENT, folder.path().join("tree")).unwrap();
    let tree = std::fs::read_to_string(folder.path().join("tree")).unwrap();
    assert!(tree.matches("2 PEDI foster").count() >= 7);
}

#[test]
fn a_housemate_who_keeps_an_orphan_becomes_her_guardian() {
    let mut world = town(1, 60);
    let [mother, lodger, child] =
        create_family(&mut world, "family Quill Ana:f:30 Una:f:29 Bia:f:5");
    kill(&mut world, mother);
    assert_eq!(world.people().kinship(child, lodger), Some(Kinship::FosterParent));
}

#[test]
fn every_step_parent_was_married_to_the_parent_in_the_childs_lifetime_and_is_shown_so() {
    let world = &*LIVED;
    let people = LIVED.people();
    let mut seen = [0; 2];
    for (child, person) in people.persons().iter() {
        for (parent, union) in
            person.parents().flat_map(|it| people.unions_of(it).map(move |union| (it, union)))
        {
            let spouse = union.other(parent);
            let is_step_parent = people.kinship(child, spouse) == Some(Kinship::StepParent);
            if people[spouse].died.is_some_and(|died| died < person.born) {
                assert!(!is_step_parent);
                seen[0] += 1;
            } else if is_step_parent {
                let steps = Relation::between(world, child, spouse).steps;
                assert!(steps.len() == 2 && person.parents().any(|it| it == steps[0].person));
                seen[1] += 1;
            }
        }
    }
    assert!(seen.iter().all(|count| *count > 10), "{seen:?}");
}
