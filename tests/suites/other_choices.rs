//! A resident's choice, lived the other way.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use kinstead_sim::{Branch, BranchError, Command, Fork, Seq, Span, World};
use kinstead_stories::{Closeness, Comparison, Recurrences};
use kinstead_tests::laws;
use kinstead_tests::play::{DATA, entries, kind_of, reloaded, town};

/// Never touched by a player, and saved since.
static LEFT_ALONE: LazyLock<World> = LazyLock::new(|| {
    let mut world = town(4, 250);
    world.advance(Span::MONTH * 30);
    reloaded(&DATA, world)
});

fn lived(mut branch: Branch) -> Branch {
    while branch.advance(Span::MONTH * 5) {}
    branch
}

#[test]
fn a_choice_of_any_kind_can_be_made_otherwise_and_nothing_before_it_changes() {
    let world = &*LEFT_ALONE;
    let choices =
        world.log().since(world.play_began()).filter(|(_, it)| it.deliberation().is_some());
    let choices = choices.filter(|(seq, _)| kind_of(world, *seq) != "chose_the_town");
    let first_of_each = BTreeMap::from_iter(choices.rev().map(|(seq, it)| (it.kind, seq)));
    assert!(first_of_each.len() > 15, "{}", first_of_each.len());
    for choice in first_of_each.into_values() {
        let entry = &world.log()[choice];
        let passed_over = &entry.deliberation().unwrap().passed_over;
        let option = passed_over.len() - 1;
        let branch = lived(world.branch(&Fork::Instead { choice, option }).unwrap().up_to_fork());
        let other = &branch.world;
        let [act] = &other.journal()[..] else {
            panic!("{}: {:?}", kind_of(world, choice), branch.refused)
        };
        assert!(matches!(act.command, Command::Choose { .. }));
        assert!(
            other
                .log()
                .since(Seq(0))
                .take(act.entry.0 as usize)
                .all(|(seq, it)| *it == world.log()[seq])
        );

        let logged = other.log().since(act.entry).map(|(_, it)| it);
        let forced =
            logged.chain(other.pending_meetings()).find(|it| it.causes.contains(&act.entry));
        let instead = &passed_over[option];
        let taken = forced.map(|it| (it.kind, it.people.to_vec(), it.about));
        assert_eq!(taken, instead.kind.map(|kind| (kind, instead.people.clone(), instead.about)));
    }
}

#[test]
fn had_she_said_no_they_would_not_be_a_couple_and_the_comparison_leads_with_them() {
    let world = &*LEFT_ALONE;
    let (choice, entry) = entries(world, "began_courting")
        .filter(|(_, it)| world.people().partner(it.people[0]) == Some(it.people[1]))
        .last()
        .unwrap();
    let fork = Fork::Instead { choice, option: 0 };
    assert_eq!(lived(world.same_branch(&fork).unwrap()).world.hash(), world.hash());

    let other = lived(world.branch(&fork).unwrap()).world;
    assert_eq!(laws::check(&other, other.play_began()), Ok(()));
    assert!(
        entries(&other, "said_no")
            .any(|(_, it)| (&it.people, it.minute) == (&entry.people, entry.minute))
    );
    let comparison = Comparison::of([world, &other]).unwrap();
    let leading = comparison.changed[..2].iter().map(|it| (it.person[0], it.closeness));
    assert!(leading.eq([
        (Some(entry.people[0]), Closeness::Chooser),
        (Some(entry.people[1]), Closeness::Concerned)
    ]));

    // The forced choice is in the journal, so it can itself be left undone.
    let undone = lived(reloaded(&DATA, other).branch(&Fork::Without(0..1)).unwrap());
    assert_eq!(undone.world.hash(), world.hash());
}

#[test]
fn what_was_not_a_choice_in_play_is_refused() {
    let world = &*LEFT_ALONE;
    let check = |choice, option| world.check_fork(&Fork::Instead { choice, option }).unwrap_err();
    assert_eq!(check(entries(world, "fell_ill").next().unwrap().0, 0), BranchError::NoChoice);
    assert_eq!(
        check(entries(world, "began_courting").next().unwrap().0, 1),
        BranchError::NoSuchOption(1)
    );
    let (at_the_founding, _) =
        world.log().since(Seq(0)).find(|(_, it)| it.deliberation().is_some()).unwrap();
    assert_eq!(check(at_the_founding, 0), BranchError::BeforePlay);
}

#[test]
fn a_salt_changes_later_luck_and_what_the_choice_itself_did_keeps_coming_back() {
    let world = &*LEFT_ALONE;
    let (choice, entry) = entries(world, "began_courting").next().unwrap();
    let fork = Fork::Instead { choice, option: 0 };
    let ways =
        [world.same_branch(&fork), world.branch(&fork)].map(|it| lived(it.unwrap().up_to_fork()));
    let run = |side: usize, salt| lived(ways[side].salted(salt, Span::MONTH * 2)).world;
    let ill = |world: &World| Vec::from_iter(entries(world, "fell_ill").map(|(_, it)| it.minute));
    assert_eq!(run(0, 1).hash(), run(0, 1).hash());
    assert_ne!(ill(&run(0, 1)), ill(&run(0, 2)));

    let mut recurrences = Recurrences::over(Span::MONTH * 2);
    for salt in 0..3 {
        let worlds = [&run(0, salt), &run(1, salt)];
        recurrences.add(worlds, &Comparison::of(worlds).unwrap());
    }
    let surest = recurrences.lasting()[0];
    assert!(surest.name == world.people()[entry.people[0]].name.to_string() && surest.times >= 2);
}
