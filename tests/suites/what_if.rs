//! Acts traced forward, left undone, and compared.

use std::sync::LazyLock;

use kinstead_sim::{BranchError, Command, Fork, RenameTarget, Seq, Span, World};
use kinstead_stories::{
    Comparison, Consequences, LifeAspect, UnrelatedTowns, player_actions, trace_causes,
};
use kinstead_tests::laws;
use kinstead_tests::play::{
    DATA, advance_until, data_with, entries, found, kind_of, reloaded, run, town,
};

/// A town before its largest employers are bulldozed, and eight months after.
static RAZED: LazyLock<[World; 2]> = LazyLock::new(|| {
    let before = town(1, 400);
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
    world.advance(Span::MONTH * 8);
    [before, world]
});

fn without(world: &World, acts: std::ops::Range<usize>) -> World {
    let mut branch = world.branch(&Fork::Without(acts)).unwrap();
    while branch.advance(Span::MONTH * 5) {}
    branch.world
}

/// The chain of causes of an eviction that followed from the bulldozing of a workplace.
fn eviction_by_bulldozer(world: &World) -> Option<Vec<Seq>> {
    let expected = ["evicted", "fell_behind", "laid_off", "business_closed", "bulldozed"];
    let mut chains = entries(world, "evicted").map(|(eviction, _)| {
        let reasons = trace_causes(world, eviction).into_iter().take_while(|it| it.leads_to_player);
        Vec::from_iter(reasons.map(|it| it.seq))
    });
    chains.find(|chain| {
        chain.iter().map(|seq| kind_of(world, *seq)).take(expected.len()).eq(expected)
    })
}

#[test]
fn an_eviction_leads_back_to_the_bulldozer_and_the_bulldozer_forward_to_the_evicted() {
    let mut world = RAZED[1].clone();
    advance_until(&mut world, Span::MONTH, Span::YEAR * 3, |it| {
        eviction_by_bulldozer(it).is_some()
    });
    let world = &world;
    let way = eviction_by_bulldozer(world).unwrap();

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
    let spared = without(&razed, 0..8);
    let mut alone = before.clone();
    alone.advance(Span::MONTH * 8);
    assert_eq!(spared.hash(), alone.hash());
    assert_eq!(laws::check(&spared, spared.play_began()), Ok(()));
    assert!(Comparison::of([&spared, &alone]).unwrap().changed.is_empty());

    let comparison = Comparison::of([&razed, &spared]).unwrap();
    let changed = &comparison.changed;
    assert!(changed.is_sorted_by_key(|it| it.direct.is_none()));
    assert!(changed[0].direct.is_some() && changed[changed.len() - 1].direct.is_none());
    let totals = comparison.totals();
    assert!(
        [LifeAspect::LayOffs, LifeAspect::Work].iter().all(|it| totals.contains_key(it)),
        "{totals:?}"
    );
    for change in changed {
        assert!(
            change
                .differences
                .iter()
                .all(|it| it.words[0] != it.words[1] || it.aspect >= LifeAspect::Work),
            "{change:?}"
        );
        let never_born = change.differences[0].words.iter().position(|it| it == "Never born");
        assert!(never_born.is_none_or(|side| change.person[side].is_none()));
    }
    let [with, without] = comparison.lives_since_fork([&razed, &spared], &changed[0]);
    assert_ne!(
        with.iter().map(|it| &it.prose).collect::<Vec<_>>(),
        without.iter().map(|it| &it.prose).collect::<Vec<_>>()
    );
    assert_eq!(Comparison::of([&razed, &town(6, 10)]).unwrap_err(), UnrelatedTowns);
}

#[test]
fn a_high_tax_is_a_cause_of_arrears_and_a_low_one_of_unpaid_schools() {
    let poor = "opening_treasury: 0\ngrant: { linear: [[0, 0], [1, 1]] }\nsavings_on_arrival: { linear: [[0, 0], [1, 0]] }";
    let data = data_with(&[("economy.yaml", poor)]).unwrap();
    for (rate, kind) in [(20, "fell_behind"), (0, "went_unfunded")] {
        let mut world = found(&data, 1, 300);
        let act = world.execute(&Command::Tax(rate)).unwrap();
        advance_until(&mut world, Span::MONTH, Span::YEAR * 3, |world| {
            entries(world, kind).any(|(_, entry)| entry.causes.contains(&act))
        });
    }
}

#[test]
fn checkpoints_stay_few_and_still_reach_the_first_act_and_lie_near_the_last() {
    let mut world = town(1, 0);
    assert_eq!(world.usable_checkpoints().count(), 0);
    for year in 0..20 {
        world.execute(&Command::Tax(year % 9)).unwrap();
        world.advance(Span::YEAR);
    }
    let kept: Vec<_> = world.usable_checkpoints().map(|it| it.minute).collect();
    assert!(
        kept.len() == 5
            && kept[0] == world.journal()[0].minute
            && world.now() - kept[4] <= Span::YEAR * 4,
        "{kept:?}"
    );
    assert_eq!(without(&world, 1..1).hash(), world.hash());
    assert_eq!(player_actions(&without(&world, 7..8)).len(), 19);
}

#[test]
fn a_what_if_never_crosses_a_change_of_content() {
    let mut world = town(1, 10);
    world.execute(&Command::Tax(3)).unwrap();
    let modded = data_with(&[("states/own.yaml", "- { id: smitten, label: smitten }")]).unwrap();
    let mut world = reloaded(&modded, world);
    world.execute(&Command::Tax(4)).unwrap();
    assert_eq!(world.branch(&Fork::Without(0..1)).unwrap_err(), BranchError::RulesChanged);
    assert_eq!(without(&world, 1..2).ledger().tax, 3);
}

#[test]
fn renaming_changes_nobodys_fate() {
    let mut world = town(1, 60);
    for person in Vec::from_iter(world.households().residents()) {
        world
            .execute(&Command::Rename {
                what: RenameTarget::GivenName(world.person_ref(person)),
                name: "Pat".into(),
            })
            .unwrap();
    }
    world.advance(Span::YEAR * 2);
    let unnamed = without(&world, 0..world.journal().len());
    assert_eq!(world.count_now().treasury, unnamed.count_now().treasury);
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
        let mut branch = world.branch(&Fork::Without(omitted..omitted + 1)).unwrap();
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
    assert!(comparison.totals().contains_key(&LifeAspect::Birth));
    let baby = comparison.changed.iter().find(|it| it.person[0].is_none()).unwrap();
    assert_eq!(
        (baby.differences[0].aspect, &*baby.differences[0].words[0]),
        (LifeAspect::Birth, "Never born")
    );
}
