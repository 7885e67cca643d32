//! What is told about a town fits what happened in it.

use kinstead_sim::{PersonId, Seq, Span};
use kinstead_stories::{FamilyTree, Link, NewsFeed, entry_text, life_story, search};
use kinstead_tests::play::LIVED;

#[test]
fn a_life_runs_in_order_from_birth_to_death() {
    let world = &*LIVED;
    let kinds = LIVED.content().kinds;
    for (id, person) in
        world.people().persons().iter().filter(|(_, person)| person.mother.is_some())
    {
        let story = life_story(world, id);
        assert!(story.is_sorted_by_key(|line| line.minute));
        assert_eq!(world.log()[story[0].seq].kind, kinds.born);
        let last = &world.log()[story[story.len() - 1].seq];
        assert_eq!(last.kind == kinds.died && last.people[0] == id, !person.is_alive());
    }
}

#[test]
fn dry_taps_drop_out_of_a_life_after_a_year() {
    let is_dry = |seq: &Seq| LIVED.log()[*seq].kind == LIVED.content().kinds.lost_water;
    let is_old = |seq: &Seq| LIVED.now() - LIVED.log()[*seq].minute > Span::YEAR;
    let residents = || LIVED.households().residents();
    let logged = residents().flat_map(|it| LIVED.log().of(it).iter().copied()).filter(is_dry);
    let told = residents().flat_map(|it| life_story(&LIVED, it)).map(|it| it.seq).filter(is_dry);
    let (old, recent): (Vec<Seq>, Vec<Seq>) = logged.partition(is_old);
    assert!(!old.is_empty());
    assert_eq!(Vec::from_iter(told), recent);
}

#[test]
fn no_family_tree_has_cards_on_top_of_each_other_or_a_child_under_the_wrong_parents() {
    let people = LIVED.people();
    let mut deepest = 0;
    let mut remarriages = 0;
    for person in people.persons().ids() {
        let tree = FamilyTree::around(people, person);
        assert_eq!(tree.cards[tree.focus].person, person);
        for (index, a) in tree.cards.iter().enumerate() {
            assert!(
                tree.cards[..index]
                    .iter()
                    .all(|b| a.generation != b.generation || (a.x - b.x).abs() > 0.99)
            );
        }
        for family in &tree.families {
            let [left, right] = family.parents.map(|parent| tree.cards[parent]);
            assert!(left.x < family.stem && family.stem < right.x);
            for child in family.children.iter().map(|child| tree.cards[*child]) {
                assert!(
                    people[child.person]
                        .parents()
                        .all(|parent| [left.person, right.person].contains(&parent))
                );
                assert_eq!(child.generation, left.generation + 1);
            }
        }
        deepest = deepest.max(
            (-2..=2).filter(|row| tree.cards.iter().any(|card| card.generation == *row)).count(),
        );
        remarriages += tree.families.iter().filter(|family| family.lane > 0).count();
    }
    assert!(deepest == 5 && remarriages > 100);
}

#[test]
fn search_finds_the_dead_whatever_the_case_and_accents() {
    let mut dead = LIVED.people().persons().iter().filter(|(_, person)| !person.is_alive());
    let (id, person) = dead.find(|(_, person)| &*person.name.given == "João").unwrap();
    assert!(
        search(&LIVED, &format!("  JOAO {}", person.name.surname())).contains(&Link::Person(id))
    );
    assert_eq!(search(&LIVED, "zzz"), []);
}

#[test]
fn a_year_moves_the_feed_on_by_two_items_but_misses_nothing_new_about_the_followed() {
    let mut world = LIVED.clone();
    let mut feed = NewsFeed::new(&world);
    let first = world.log().next_seq();
    world.advance(Span::YEAR);
    let (wedding, entry) =
        world.log().since(first).rfind(|(_, it)| it.kind == world.content().kinds.married).unwrap();
    feed.refresh_news(&world, &[entry.people[0]]);
    assert_eq!(feed.town.iter().filter(|seq| **seq >= first).count(), 2);
    let since = life_story(&world, entry.people[0])
        .into_iter()
        .map(|it| it.seq)
        .filter(|it| *it >= wedding);
    assert!(since.rev().take(2).all(|it| feed.followed.contains(&it)));
}

#[test]
fn in_a_list_nobody_goes_without_a_surname_before_someone_who_has_another() {
    let world = &*LIVED;
    let mut mixed = 0;
    let name = |person: &PersonId| &world.people()[*person].name;
    for (seq, entry) in
        world.log().since(Seq(0)).filter(|(_, it)| it.kind == world.content().kinds.arrived)
    {
        let people = &entry.people;
        let told = entry_text(world, seq, None).to_string();
        for (place, person) in people.iter().enumerate() {
            if people[place..].iter().any(|later| name(later).family != name(person).family) {
                assert!(told.contains(&name(person).to_string()), "{told}");
                mixed += 1;
            }
        }
    }
    assert!(mixed > 0);
}
