//! A mod's deaths, weddings and partings are told like the built-in ones.

use std::fs;
use std::sync::LazyLock;

use kinstead_sim::{Place, Seq, Span, World};
use kinstead_stories::{
    BuildingHistory, FoundStories, SkipDigest, StoryContent, biography, export_gedcom, life_story,
};
use kinstead_tests::play::{STORY_CONTENT, data_with, entries, found};
use kinstead_tests::proofreading;

/// The death is backstage and of another topic, and the spouse is not the wedding's second person.
const EVENTS: &str = "
- { id: struck, topic: work, news: backstage, text: ['{subject} was struck by lightning.'], rate: 0.1, effects: [die] }
- id: eloped
  topic: town
  news: routine
  text: ['{subject} eloped with {partner}, with the help of {witness}.']
  roles: [{ name: witness, relation: neighbour }, { name: partner, relation: partner }]
  when: [courting]
  rate: 2.5
  effects: [marry partner]
- id: walked_out
  topic: home
  news: routine
  text: ['{subject} walked out on {partner}.']
  roles: [{ name: partner, relation: partner }]
  when: [not single]
  rate: 0.4
  effects: [separate_from partner]
";

static MODDED: LazyLock<World> = LazyLock::new(|| {
    let mut world = found(&data_with(&[("events/own.yaml", EVENTS)]).unwrap(), 1, 300);
    world.advance(Span::YEAR * 3);
    assert!(["struck", "eloped", "walked_out"].iter().all(|it| entries(&world, it).count() >= 5));
    world
});

#[test]
fn the_papers_agree_with_the_census_and_no_biography_leaves_a_milestone_out() {
    assert_eq!(proofreading::records(&MODDED), Ok(()));
    proofreading::biographies(&MODDED).unwrap();
}

#[test]
fn the_digest_lists_them() {
    let world = &*MODDED;
    let digest = SkipDigest::since(
        (world, &STORY_CONTENT),
        &FoundStories::default(),
        world.play_began(),
        &[],
    );
    assert!(entries(world, "struck").all(|(seq, _)| digest.deaths.contains(&seq)));
    assert!(entries(world, "eloped").all(|(seq, _)| digest.weddings.contains(&seq)));
}

#[test]
fn a_death_ends_the_life_in_its_own_words_and_is_remembered_by_the_home() {
    let world = &*MODDED;
    let mut deaths_at_home = 0;
    for (seq, entry) in entries(world, "struck") {
        assert_eq!(life_story(world, entry.people[0]).last().unwrap().seq, seq);
        let chapters = biography(world, &STORY_CONTENT, entry.people[0]);
        let mut sentences = chapters.iter().flat_map(|it| it.paragraphs.iter().flatten());
        assert!(sentences.any(|it| it.prose.to_string().contains("struck by lightning")));
        if let Some(Place::Building(home)) = entry.place {
            let summary = BuildingHistory::of(world, home).summary(world, home).to_string();
            assert!(summary.contains(" death") && !summary.contains("no deaths"), "{summary}");
            deaths_at_home += 1;
        }
    }
    assert!(deaths_at_home > 0);
}

#[test]
fn the_gedcom_has_the_place_of_death() {
    let world = &*MODDED;
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("town.ged");
    export_gedcom(world, &STORY_CONTENT, &path).unwrap();
    let text = fs::read_to_string(path).unwrap();
    for (_, entry) in entries(world, "struck") {
        let (_, own) = text.split_once(&format!("0 @I{}@ INDI", entry.people[0].0)).unwrap();
        let place = own.lines().skip_while(|line| *line != "1 DEAT").nth(2).unwrap();
        assert_eq!(place, format!("2 PLAC {}", world.name()));
    }
}

#[test]
fn a_pattern_that_asks_for_effects_finds_them_with_the_right_people() {
    let pattern = "- { id: own, name: x, stakes: 5, title: [x], steps: \
        [{ is: [marry], people: [hero, spouse] }, { is: [divorce], people: [hero, spouse], any_order: true }] }";
    let story_content =
        StoryContent::load(&data_with(&[("stories/own.yaml", pattern)]).unwrap()).unwrap();
    let world = &*MODDED;
    let people = MODDED.people();
    let stories = FoundStories::find(world, &story_content);
    let told = stories
        .best((world, &story_content), usize::MAX, |_, _| true)
        .filter(|it| it.pattern == "own");
    let told = Vec::from_iter(told);
    let elopements: Vec<Seq> = entries(world, "eloped").map(|(seq, _)| seq).collect();
    assert!(told.iter().any(|it| elopements.contains(&it.sentences[0].cited_entries[0])));
    for story in told {
        let mut unions = people.unions_of(story.people[0]);
        assert!(unions.any(|it| it.partners.contains(&story.people[1])
            && it.is_marriage()
            && it.is_parted()));
    }
}
