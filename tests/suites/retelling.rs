//! Stories, biographies, the paper and the like say only what the records bear out.

use std::collections::BTreeSet;

use kinstead_sim::{Past, Person, PersonId, Seed, Seq, Span, TownSetup, World};
use kinstead_stories::{
    BuildingHistory, FoundStories, Newspaper, Relation, StoryContent, biography, diploma_title,
    entry_text, epitaph, graves, life_story, trace_causes,
};
use kinstead_tests::play::{DATA, LIVED, STORY_CONTENT, data_with, entries, found, obey, town};
use kinstead_tests::proofreading;

#[test]
fn every_story_biography_entry_and_paper_of_a_lived_town_is_true() {
    assert!(proofreading::stories(&LIVED).unwrap().len() >= 3);
    assert!(proofreading::biographies(&LIVED).unwrap() > 10_000);
    assert_eq!(proofreading::records(&LIVED), Ok(()));
}

#[test]
fn the_shipped_past_is_told_truly_and_in_the_words_of_its_time() {
    let world =
        World::found(&DATA, &TownSetup { seed: Seed(1), people: 2000, past: Past::Shipped }).world;
    let patterns = proofreading::stories(&world).unwrap();
    assert!(
        ["one_thing_after_another", "old_enemies"].iter().all(|it| patterns.contains(*it)),
        "{patterns:?}"
    );
    assert!(proofreading::biographies(&world).unwrap() > 100_000);
    assert_eq!(proofreading::records(&world), Ok(()));

    let course = world.content().careers.course_names.find("computer_science").unwrap();
    let mut titles = BTreeSet::new();
    for person in world.people().persons().ids() {
        for diploma in world.careers().of(person).diplomas.iter().filter(|it| it.course == course) {
            let Some(graduated) = diploma.cause else { continue };
            let title = diploma_title(&world, person, diploma);
            assert!(
                entry_text(&world, graduated, None).to_string().ends_with(&format!("in {title}."))
            );
            titles.insert((world.log()[graduated].minute.date().year >= 1965, title));
        }
    }
    assert_eq!(titles, [(false, "mathematics".into()), (true, "computer science".into())].into());
}

#[test]
fn a_father_who_dies_before_the_birth_has_that_child_in_his_life() {
    let events = "\
- { id: eager, topic: birth, news: routine, text: [Eager.], upon: [arrived], when: [female],
    roles: [{ name: partner, relation: partner }], effects: [conceive_with partner] }
- { id: doomed, topic: death, news: headline, text: ['{subject} died.'], rate: 50,
    roles: [{ name: partner, relation: partner }], when: [partner.pregnant], effects: [die] }";
    let mut world = found(&data_with(&[("events/own.yaml", events)]).unwrap(), 1, 20);
    obey(&mut world, "family Quill married Ana:f:30 Rui:m:30").unwrap();
    world.advance(Span::MONTH * 10);
    let people = world.people();
    let is_posthumous = |child: &Person| {
        child.father.and_then(|it| people[it].died).is_some_and(|died| died < child.born)
    };
    assert!(entries(&world, "born").any(|(_, it)| is_posthumous(&people[it.people[0]])));
    proofreading::biographies(&world).unwrap();
}

#[test]
fn a_rarer_pattern_outranks_a_commoner_one_of_the_same_stakes() {
    let pattern = |id, years| {
        format!(
            "- {{ id: {id}, name: x, stakes: 5, title: [x], steps: [{{ is: [born], people: [hero] }}, {{ is: [died], people: [hero], after: {years}y }}] }}\n"
        )
    };
    let data = data_with(&[("stories/own.yaml", &(pattern("common", 50) + &pattern("rare", 98)))])
        .unwrap();
    let story_content = StoryContent::load(&data).unwrap();
    let found = FoundStories::find(&LIVED, &story_content);
    let order: Vec<_> =
        found.best((&LIVED, &story_content), 1, |_, _| true).map(|it| it.pattern).collect();
    let place = |id: &str| order.iter().position(|it| it == id).unwrap();
    assert!(place("rare") < place("common"));
}

#[test]
fn a_mistake_in_the_lore_is_named_with_its_file_and_line() {
    let story = |steps: &str| {
        format!(
            "- id: own\n  name: x\n  stakes: 5\n  title: [x]\n  steps:\n    - {{ is: [born], people: [hero] }}\n    - {steps}\n"
        )
    };
    for (path, text, expected) in [
        (
            "stories/own.yaml",
            story("{ is: [maried], people: [hero] }"),
            "line 7: in `is`: there is no event `maried`; did you mean `married`?",
        ),
        (
            "stories/own.yaml",
            story("{ is: [died], people: [stranger] }"),
            "line 7: in `steps`: a later step needs someone",
        ),
        (
            "stories/own.yaml",
            story("{ is: [died], people: [hero], within: soon }"),
            "line 7: in `within`",
        ),
        (
            "stories/own.yaml",
            story("{ is: [died], people: [hero], text: ['{heroe} died'] }"),
            "did you mean `hero`?",
        ),
        (
            "stories/own.yaml",
            story("{ is: [marry], people: [hero, spouse], friends: [hero, spouse] }"),
            "line 7: in `friends`: there is no earlier role `spouse`",
        ),
        (
            "stories/own.yaml",
            story("{ is: [die], people: [hero], couple: [hero, hero] }"),
            "line 7: in `couple`: it takes two different people",
        ),
        (
            "biography/own.yaml",
            "- chapter: love\n  passages: [{ of: [married], text: ['{wen}'] }]".into(),
            "line 2: in `text`",
        ),
    ] {
        let message =
            StoryContent::load(&data_with(&[(path, &text)]).unwrap()).unwrap_err().to_string();
        assert!(message.starts_with(path) && message.contains(expected), "{message}");
    }
}

#[test]
fn a_biography_folds_routine_away_but_leaves_out_no_wedding_child_or_eviction() {
    let kinds = LIVED.content().kinds;
    let mut lengths = [0; 2];
    for person in LIVED.households().residents() {
        let chapters = biography(&LIVED, &STORY_CONTENT, person);
        let record = life_story(&LIVED, person);
        let sentences: Vec<_> =
            chapters.iter().flat_map(|it| it.paragraphs.iter().flatten()).collect();
        for line in record.iter().filter(|it| {
            [kinds.married, kinds.divorced, kinds.born, kinds.evicted]
                .contains(&LIVED.log()[it.seq].kind)
        }) {
            assert!(
                sentences.iter().any(|it| it.cited_entries.contains(&line.seq)),
                "{person:?}: {}",
                line.prose
            );
        }
        lengths = [lengths[0] + sentences.len(), lengths[1] + record.len()];
    }
    assert!(lengths[0] * 4 < lengths[1] * 3, "{lengths:?}");
}

#[test]
fn a_biography_names_the_children_that_a_family_came_with() {
    let mut world = town(1, 300);
    obey(&mut world, "family Quill married Ana:f:34 Rui:m:36 Bia:f:9 Téo:m:3").unwrap();
    let is_ana = |it: &PersonId| world.people()[*it].name.to_string() == "Ana Quill";
    let chapters =
        biography(&world, &STORY_CONTENT, world.households().residents().find(is_ana).unwrap());
    let expected = format!("By {} Ana had two children: Bia and Téo.", world.now().date().year);
    let mut sentences = chapters.iter().flat_map(|it| it.paragraphs.iter().flatten());
    assert!(sentences.any(|it| it.prose.to_string() == expected), "{chapters:?}");
    proofreading::biographies(&world).unwrap();
}

#[test]
fn the_papers_between_them_announce_every_birth_wedding_and_death_once() {
    let found = FoundStories::find(&LIVED, &STORY_CONTENT);
    let papers: Vec<_> = Newspaper::years(&LIVED)
        .map(|year| Newspaper::of(&LIVED, &STORY_CONTENT, &found, year))
        .collect();
    let logged = |kind| entries(&LIVED, kind).map(|(seq, _)| seq).collect::<Vec<Seq>>();
    let printed =
        |notices: fn(&Newspaper) -> Vec<Seq>| papers.iter().flat_map(notices).collect::<Vec<Seq>>();
    assert_eq!(
        printed(|it| it.births.iter().map(|it| it.cited_entries[0]).collect()),
        logged("born")
    );
    assert_eq!(
        printed(|it| it.weddings.iter().map(|it| it.cited_entries[0]).collect()),
        logged("married")
    );
    assert_eq!(
        printed(|it| it.obituaries.iter().map(|it| it[0].cited_entries[0]).collect()),
        logged("died")
    );
    assert!(
        ["born", "married", "died"].iter().all(|it| !logged(it).is_empty()) && papers.len() > 2
    );
    for paper in &papers[1..papers.len() - 1] {
        assert!(!paper.headlines.is_empty());
        assert!(
            paper
                .births
                .iter()
                .all(|it| LIVED.log()[it.cited_entries[0]].minute.date().year == paper.year)
        );
    }
}

#[test]
fn the_cemetery_holds_those_who_died_in_town_and_their_homes_remember_them() {
    let mut dead: Vec<_> = entries(&LIVED, "died").collect();
    dead.reverse();
    let buried = graves(&LIVED, true);
    assert!(
        buried.len() == dead.len() && dead.iter().all(|(_, it)| buried.contains(&it.people[0]))
    );
    assert!(buried.iter().any(|it| epitaph(&LIVED, *it).contains(", mother of ")));
    let (death, home) = dead
        .iter()
        .find_map(|(seq, it)| match it.place? {
            kinstead_sim::Place::Building(home) => Some((seq, home)),
            _ => None,
        })
        .unwrap();
    assert!(BuildingHistory::of(&LIVED, home).entries.contains(death));
}

#[test]
fn the_way_between_two_people_goes_by_real_births_marriages_and_fosterings() {
    let people = LIVED.people();
    let residents = Vec::from_iter(LIVED.households().residents());
    let is_next_of_kin = |a: PersonId, b: PersonId| {
        people.children(a).contains(&b)
            || people.children(b).contains(&a)
            || [people.partners(a), people.siblings(a), people.wards(a), people.guardians(a)]
                .concat()
                .contains(&b)
    };
    let mut longest = 0;
    for pair in residents.windows(2).step_by(7) {
        let Relation { summary, steps } = Relation::between(&LIVED, pair[0], pair[1]);
        let way: Vec<_> = [pair[0]].into_iter().chain(steps.iter().map(|it| it.person)).collect();
        assert!(way.windows(2).all(|it| is_next_of_kin(it[0], it[1])), "{summary}");
        assert_eq!(way.last() != Some(&pair[1]), summary.to_string().contains("not related"));
        longest = longest.max(steps.len());
    }
    assert!(longest >= 6);
}

#[test]
fn a_graph_of_causes_has_only_recorded_edges_and_gives_the_odds_of_chance() {
    let mut longest = 0;
    for (seq, _) in LIVED.log().since(LIVED.log().first_from(LIVED.now() - Span::YEAR)) {
        let reasons = trace_causes(&LIVED, seq);
        longest = longest.max(reasons.len());
        for (place, reason) in reasons.iter().enumerate() {
            let entry = &LIVED.log()[reason.seq];
            assert!(reason.causes.iter().all(|cause| entry.causes.contains(&reasons[*cause].seq)));
            assert_eq!(reason.has_more, reason.causes.len() < entry.causes.len());
            assert!(
                reason.effect.map_or(place == 0, |effect| reasons[effect].causes.contains(&place))
            );
            assert_eq!(reason.origin.is_none(), entry.origin == kinstead_sim::Origin::Rule);
        }
    }
    assert!(longest >= 4, "{longest}");
}

#[test]
fn the_lives_of_families_from_further_afield_are_told_whole() {
    let data = data_with(&[("demography.yaml", "elsewhere: { refilled_below: 1 }")]).unwrap();
    for seed in [2, 4] {
        let mut world = found(&data, seed, 60);
        world.advance(Span::YEAR * 50);
        assert!(entries(&world, "word_spread").count() > 0);
        assert_eq!(proofreading::biographies(&world).err(), None);
    }
}
