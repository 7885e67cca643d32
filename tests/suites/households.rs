//! Who lives with whom, and why they move.

use std::collections::BTreeSet;

use kinstead_sim::{Account, Cents, HouseholdKind, PersonId, Seq, Span, World};
use kinstead_tests::play::{LIVED, advance_until, cites, data_with, entries, found, town};

/// A town before and after twenty days in which an added event befalls everyone who meets `when`.
fn after_certain(when: &str, rest: &str) -> (World, World) {
    let event = format!(
        "- {{ id: certain, topic: town, news: routine, text: [x], rate: 200, when: [{when}], {rest} }}"
    );
    let before = found(&data_with(&[("events/certain.yaml", &event)]).unwrap(), 5, 600);
    let mut after = before.clone();
    after.advance(Span::DAY * 20);
    (before, after)
}

#[test]
fn a_new_town_is_within_a_tenth_of_its_size_with_households_of_every_shape() {
    for people in [10, 60, 500] {
        assert!(town(7, people).count_now().residents.abs_diff(people) * 10 <= people);
    }
    // A town of this size has about one child who lives with a guardian.
    let towns = [1, 2, 3].map(|seed| town(seed, 8000));
    let shapes = BTreeSet::from_iter(towns.iter().flat_map(|world| {
        let households = world.households().iter();
        households.map(|(_, it)| HouseholdKind::of(&it.members, world.people(), world.now()))
    }));
    let world = &towns[0];
    use HouseholdKind::*;
    for shape in [Single, Couple, Nuclear, Siblings, Multigenerational, Guardianship, Roommates] {
        assert!(shapes.contains(&shape), "{shape:?}");
    }
    let decades: BTreeSet<_> =
        world.households().residents().map(|it| world.people()[it].age(world.now()) / 10).collect();
    assert!((0..9).all(|decade| decades.contains(&decade)));
    let persons = world.people().persons();
    assert!(persons.iter().filter(|(_, person)| !person.is_alive()).count() * 2 > persons.len());
}

#[test]
fn orphans_move_in_with_their_nearest_grown_kin_in_town() {
    let (_, world) = after_certain("age >= 18, age < 70, children >= 1", "effects: [die]");
    let people = world.people();
    let mut to_kin = 0;
    let mut to_strangers = 0;
    for (_, entry) in entries(&world, "taken_in") {
        let [child, guardian] = entry.people[..] else { panic!("{entry:?}") };
        assert!(cites(&world, entry, "certain"));
        let was_there = |kin: PersonId| {
            world.households().stay(kin).is_some_and(|it| it.left.is_none())
                && people[kin].is_adult(entry.minute)
        };
        let line = |it: PersonId| people[it].parents().chain(people.grandparents(it)).chain([it]);
        let is_kin = |it| line(it).any(|elder| line(child).any(|own| own == elder));
        let could_have = |kin: PersonId| {
            let has_room = world.households().members_with(kin).len() < 8;
            is_kin(kin) && people[kin].is_alive() && was_there(kin) && has_room
        };
        if is_kin(guardian) {
            to_kin += 1;
        } else {
            assert!(
                !people.relatives_by_closeness(child).flatten().any(could_have),
                "{child:?} went to strangers"
            );
            to_strangers += 1;
        }
    }
    assert!(to_kin > 10 && to_strangers > 0, "{to_kin} and {to_strangers}");
    assert!(entries(&world, "orphaned").count() > 10);
    assert_eq!(kinstead_tests::laws::check(&world, Seq(0)), Ok(()));
}

#[test]
fn divorced_couples_part_and_the_children_stay_with_a_parent() {
    let roles = "roles: [{ name: partner, relation: partner }], effects: [separate_from partner]";
    let (before, after) = after_certain("married", roles);
    let mut couples = 0;
    for (_, entry) in entries(&after, "certain") {
        assert!(!after.households().live_together(entry.people[0], entry.people[1]));
        couples += 1;
    }
    assert!(couples > 80);
    let with_parent = |world: &World, child: PersonId| {
        world.people()[child].parents().any(|it| world.households().live_together(child, it))
    };
    for child in
        before.households().residents().filter(|it| !after.people()[*it].is_adult(after.now()))
    {
        assert!(
            !with_parent(&before, child)
                || with_parent(&after, child)
                || !after.households().is_resident(child)
        );
    }
}

#[test]
fn an_estate_passes_whole_to_the_widow() {
    let (before, after) = after_certain(
        "married, not female, age >= 70, wife.female",
        "roles: [{ name: wife, relation: partner }], effects: [die]",
    );
    let mut minute_before = before;
    let exact = entries(&after, "certain").filter(|(_, entry)| {
        minute_before.advance(entry.minute - Span::MINUTE - minute_before.now());
        let mut world = minute_before.clone();
        let theirs = world.ledger().savings(&entry.people);
        let his = world.ledger().balance(Account::Person(entry.people[0]));
        world.advance(Span::MINUTE);
        // She may pay a bill in the same minute.
        let hers = world.ledger().savings(&entry.people[1..]);
        his > Cents::ZERO && (theirs - his.share(1, 20)..=theirs).contains(&hers)
    });
    // A few have nothing to leave.
    assert!(exact.count() * 10 >= entries(&after, "certain").count().max(10) * 8);
    assert!(entries(&after, "widowed").count() >= entries(&after, "certain").count());
}

#[test]
fn content_cannot_make_children_court_or_work() {
    let (_, control) = after_certain("age < 18", "effects: [receive 1]");
    assert!(entries(&control, "certain").count() > 0);
    for rest in [
        "roles: [{ name: other, search: acquaintances }], effects: [court other]",
        "effects: [take_job]",
        "effects: [leave_town]",
    ] {
        let (_, world) = after_certain("age < 18", rest);
        assert_eq!(entries(&world, "certain").count(), 0, "{rest}");
    }
}

#[test]
fn people_move_for_every_reason_and_each_move_cites_it() {
    let world = &*LIVED;
    for (kind, cause) in [
        ("moved", "moved_in_together"),
        ("moved", "divorced"),
        ("moved", "moved_out"),
        ("left_home", "moved"),
        ("left_town", "sought_new_horizons"),
        ("inherited", "died"),
        ("married", "got_engaged"),
        ("became_parent", "born"),
    ] {
        assert!(
            entries(world, kind).any(|(_, entry)| cites(world, entry, cause)),
            "{kind} after {cause}"
        );
    }
    advance_until(&mut world.clone(), Span::YEAR, Span::YEAR * 10, |it| {
        entries(it, "arrived").count() > 0
    });
}
