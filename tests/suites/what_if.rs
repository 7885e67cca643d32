//! Acts traced forward, left undone, and compared.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use kinstead_sim::{BranchError, Command, Nameable, Span, World};
use kinstead_stories::{Aspect, Comparison, Consequences, Unrelated, deeds, why};
use kinstead_tests::laws;
use kinstead_tests::play::{DATA, data_with, entries, found, reloaded, run, town};

/// A town before its largest employers are bulldozed, and three years after.
static RAZED: LazyLock<[World; 2]> = LazyLock::new(|| {
    let before = town(5, 400);
    let mut world = before.clone();
    let mut private: Vec<_> = before
        .businesses()
        .open()
        .filter(|(id, _)| before.blueprint(*id).sells.is_some())
        .collect();
    private.sort_by_key(|(id, _)| before.workforce().staff(*id).count());
    for (_, business) in private.iter().rev().take(8) {
        world.execute(&Command::Bulldoze { at: before.map()[business.building].tile }).unwrap();
    }
    world.advance(Span::YEAR * 3);
    [before, world]
});

fn without(world: &World, acts: std::ops::Range<usize>) -> World {
    let mut branch = world.branch_without(acts).unwrap();
    while branch.advance(Span::MONTH * 5) {}
    branch.world
}

#[test]
fn an_eviction_leads_back_to_the_bulldozer_and_the_bulldozer_forward_to_the_evicted() {
    let (world, kinds) = (&RAZED[1], RAZED[1].content().kinds);
    let way_back = |eviction| {
        why(world, eviction)
            .into_iter()
            .take_while(|it| it.is_players)
            .map(|it| it.seq)
            .collect::<Vec<_>>()
    };
    let expected =
        [kinds.evicted, kinds.fell_behind, kinds.laid_off, kinds.business_closed, kinds.bulldozed];
    let is_direct = |way: &Vec<_>| {
        way.iter().map(|seq| world.log()[*seq].kind).take(expected.len()).eq(expected)
    };
    let way = entries(world, "evicted").map(|(seq, _)| way_back(seq)).find(is_direct).unwrap();

    let consequences = Consequences::of(world, &[way[4]]);
    assert!(consequences.entries.contains(&(way[0], 4)));
    assert!(
        world.log()[way[0]]
            .people
            .iter()
            .all(|it| consequences.people.iter().any(|touched| touched.person == *it))
    );
    assert!(consequences.people.len() < world.households().resident_count() / 2);
}

#[test]
fn without_its_acts_a_saved_town_is_the_one_that_was_left_alone_and_direct_changes_come_first() {
    let [before, razed] = &*RAZED;
    let razed = reloaded(&DATA, razed.clone());
    let (spared, mut alone) = (without(&razed, 0..8), before.clone());
    alone.advance(Span::YEAR * 3);
    assert_eq!(spared.hash(), alone.hash());
    assert_eq!(laws::check(&spared, spared.play_began()), Ok(()));
    assert!(Comparison::of([&spared, &alone]).unwrap().changed.is_empty());

    let comparison = Comparison::of([&razed, &spared]).unwrap();
    let changed = &comparison.changed;
    assert!(changed.is_sorted_by_key(|it| it.direct.is_none()));
    assert!(changed[0].direct.is_some() && changed[changed.len() - 1].direct.is_none());
    let totals = comparison.totals();
    assert!([Aspect::LayOffs, Aspect::Work].iter().all(|it| totals.contains_key(it)), "{totals:?}");
    let keys =
        |world: &World| BTreeSet::from_iter(world.people().persons().iter().map(|(_, it)| it.key));
    let born_in_one = keys(&razed).symmetric_difference(&keys(&spared)).count();
    assert!(born_in_one == 0 || totals.contains_key(&Aspect::Birth), "{born_in_one}");
    for change in changed {
        assert!(
            change
                .differences
                .iter()
                .all(|it| it.words[0] != it.words[1] || it.aspect >= Aspect::Work),
            "{change:?}"
        );
        let never_born = change.differences[0].words.iter().position(|it| it == "Never born");
        assert!(never_born.is_none_or(|side| change.person[side].is_none()));
    }
    let [with, without] = comparison.two_lives([&razed, &spared], &changed[0]);
    assert_ne!(
        with.iter().map(|it| &it.prose).collect::<Vec<_>>(),
        without.iter().map(|it| &it.prose).collect::<Vec<_>>()
    );
    assert_eq!(Comparison::of([&razed, &town(6, 10)]).unwrap_err(), Unrelated);
}

#[test]
fn a_high_tax_is_a_cause_of_arrears_and_a_low_one_of_unpaid_schools() {
    for (rate, years, kind) in [(20, 3, "fell_behind"), (0, 6, "went_unfunded")] {
        let mut world = town(5, 300);
        let act = world.execute(&Command::Tax(rate)).unwrap();
        world.advance(Span::YEAR * years);
        assert!(entries(&world, kind).any(|(_, entry)| entry.causes.contains(&act)), "{kind}");
    }
}

#[test]
fn checkpoints_stay_few_and_still_reach_the_first_act_and_lie_near_the_last() {
    let mut world = town(1, 20);
    assert_eq!(world.checkpoints().count(), 0);
    for year in 0..20 {
        world.execute(&Command::Tax(year % 9)).unwrap();
        world.advance(Span::YEAR);
    }
    let kept: Vec<_> = world.checkpoints().collect();
    assert!(
        kept.len() == 5
            && kept[0] == world.journal()[0].minute
            && world.now() - kept[4] <= Span::YEAR * 4,
        "{kept:?}"
    );
    assert_eq!(without(&world, 1..1).hash(), world.hash());
    assert_eq!(deeds(&without(&world, 7..8)).len(), 19);
}

#[test]
fn a_what_if_never_crosses_a_change_of_content() {
    let mut world = town(1, 10);
    world.execute(&Command::Tax(3)).unwrap();
    let modded = data_with(&[("states/own.yaml", "- { id: smitten, label: smitten }")]).unwrap();
    let mut world = reloaded(&modded, world);
    world.execute(&Command::Tax(4)).unwrap();
    assert_eq!(world.branch_without(0..1).unwrap_err(), BranchError::RulesChanged);
    assert_eq!(without(&world, 1..2).ledger().tax, 3);
}

#[test]
fn renaming_changes_nobodys_fate() {
    let mut world = town(1, 60);
    for person in Vec::from_iter(world.households().residents()) {
        world
            .execute(&Command::Rename {
                what: Nameable::GivenName(world.who(person)),
                name: "Pat".into(),
            })
            .unwrap();
    }
    world.advance(Span::YEAR * 2);
    let unnamed = without(&world, 0..world.journal().len());
    assert_eq!(world.tally().treasury, unnamed.tally().treasury);
    assert!(Comparison::of([&world, &unnamed]).unwrap().changed.is_empty());
}

#[test]
fn leaving_one_family_unmade_changes_nothing_of_another_made_in_the_same_minute() {
    let mut world = town(1, 60);
    let lines = "family Lima Ana:f:34\nfamily Stone Bob:m:70\nfamily Stone Bob:m:70\nrename given Ana_Lima Anita";
    let first = world.people().persons().len() as u32;
    run(&mut world, lines);
    let made = |world: &World| {
        let made = world.people().persons().iter().filter(|(id, _)| id.0 >= first);
        Vec::from_iter(made.map(|(_, it)| (it.key, it.name.to_string())))
    };
    for omitted in 0..3 {
        let mut branch = world.branch_without(omitted..omitted + 1).unwrap();
        branch.advance(Span::DAY);
        let mut others = made(&world);
        others.remove(omitted);
        assert_eq!(made(&branch.world), others);
    }
}

#[test]
fn a_child_who_is_born_in_only_one_branch_is_compared_as_never_born() {
    let eager = "- { id: eager, topic: birth, news: routine, text: [Eager.], upon: [arrived], \
        roles: [{ name: partner, relation: partner }], when: [female], effects: [conceive_with partner] }";
    let mut world = found(&data_with(&[("events/own.yaml", eager)]).unwrap(), 1, 20);
    run(&mut world, "family Quill married Ana:f:30 Rui:m:30\ntaxi kill Ana_Quill 1 1");
    world.advance(Span::YEAR);
    let comparison = Comparison::of([&world, &without(&world, 1..2)]).unwrap();
    let baby = comparison.changed.iter().find(|it| it.person[0].is_none()).unwrap();
    assert_eq!(
        (baby.differences[0].aspect, &*baby.differences[0].words[0]),
        (Aspect::Birth, "Never born")
    );
}
