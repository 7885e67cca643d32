//! A player's files over the built-in ones.

use kinstead_sim::{Command, Data, Save, Span};
use kinstead_stories::{Explanation, FoundStories, StoryContent, entry_text, paragraph};
use kinstead_tests::play::{
    DATA, LIVED, advance_until, build_beside_homes, data_with, entries, found, kind_of, reloaded,
    town,
};

/// The modding guide's example of a file.
fn example_from_the_guide(path: &str) -> &'static str {
    let mut blocks = include_str!("../../docs/modding.md").split("```");
    let block = blocks.find(|it| it.starts_with(&format!("yaml\n# my-mod/{path}\n"))).unwrap();
    &block["yaml".len()..]
}

/// The content with the guide's example of `mine.yaml` in each of some folders.
fn with_examples_from_the_guide(folders: &[&str]) -> Data {
    let paths = Vec::from_iter(folders.iter().map(|folder| format!("{folder}/mine.yaml")));
    let files = Vec::from_iter(paths.iter().map(|it| (it.as_str(), example_from_the_guide(it))));
    data_with(&files).unwrap()
}

#[test]
fn the_guides_example_trade_hires_and_sells_in_a_save_made_without_it() {
    let data = with_examples_from_the_guide(&["skills", "jobs", "goods", "businesses"]);
    let mut world = reloaded(&data, town(1, 600));
    build_beside_homes(&mut world, "pottery");
    let (id, _) = world.businesses().open().last().unwrap();
    world.advance(Span::MONTH * 3);
    let pottery = &world.businesses()[id];
    let skill = world.content().careers.skill_names.find("throwing_pots").unwrap();
    assert!(pottery.last_month().from_households.0 > 0);
    assert!(world.careers().of(pottery.owner.unwrap()).abilities.level(skill).points() > 22.0);
}

#[test]
fn the_guides_example_threat_shuts_a_business_in_a_save_made_without_it() {
    let data = with_examples_from_the_guide(&["threats"]);
    let mut world = reloaded(&data, town(1, 600));
    let wasps = world.content().civic.threat_names.find("wasps").unwrap();
    advance_until(&mut world, Span::DAY, Span::YEAR, |world| {
        world.civic().found_incidents().any(|(_, it)| it.threat == wasps)
    });
    let (id, incident) =
        world.civic().found_incidents().find(|(_, it)| it.threat == wasps).unwrap();
    assert!(!world.people_harmed_by(incident).is_empty());
    let story_content = StoryContent::load(&data).unwrap();
    let headline =
        kinstead_stories::IncidentSummary::of(&world, &story_content, id).headline.to_string();
    assert!(headline.starts_with("Wasps close "), "{headline}");
}

#[test]
fn the_guides_example_action_is_done_in_a_save_made_without_it() {
    let mut world = reloaded(&with_examples_from_the_guide(&["objects", "actions"]), town(1, 1000));
    let fly_a_kite = world.content().daily.names.find("fly_a_kite").unwrap();
    advance_until(&mut world, Span::DAY, Span::MONTH * 6, |world| {
        world.daily_life().statistics().done.of(fly_a_kite) > 10
    });
}

#[test]
fn the_guides_example_decision_and_goal_work_in_a_save_made_without_it() {
    let files = [
        "events/choir.yaml",
        "considerations/mine.yaml",
        "decisions/mine.yaml",
        "memories/mine.yaml",
        "goals/mine.yaml",
    ];
    let data = data_with(&files.map(|it| (it, example_from_the_guide(it)))).unwrap();
    let mut world = reloaded(&data, town(1, 1000));
    world.advance(Span::YEAR);
    let told =
        entries(&world, "joined_the_choir").map(|(seq, _)| Explanation::of(&world, seq).unwrap());
    let told = Vec::from_iter(told.map(|it| it.summary.to_string()));
    assert!(
        told.iter().any(
            |it| it.contains("chose to join the choir because") && it.contains("liked a crowd")
        ),
        "{told:?}"
    );
    let is_to_sing = |entry| world.goal_in(entry).is_some_and(|it| it.decision.id == "sing");
    assert!(entries(&world, "reached_goal").any(|(_, it)| is_to_sing(it)));
}

#[test]
fn the_guides_example_story_is_found_in_a_town_that_was_lived_without_it() {
    let data = with_examples_from_the_guide(&["stories"]);
    let story_content = StoryContent::load(&data).unwrap();
    // Those who lose these workplaces are the likeliest to found them again.
    let mut world = LIVED.clone();
    for trade in ["bakery", "butcher", "salon", "garage"] {
        let id = world.content().businesses.blueprint_names.find(trade).unwrap();
        let sites = world.businesses().open().filter(|(_, it)| it.blueprint == id);
        for at in Vec::from_iter(sites.map(|(_, it)| world.map()[it.building].tile)) {
            world.execute(&Command::Bulldoze { at }).unwrap();
        }
        world.advance(Span::DAY);
        build_beside_homes(&mut world, trade);
    }
    let found = FoundStories::find(&world, &story_content);
    let story = found
        .best((&world, &story_content), 1, |_, _| true)
        .find(|it| it.pattern == "own_master")
        .unwrap();
    assert!(paragraph(&story.sentences).contains("he opened "));
}

#[test]
fn the_guides_example_event_happens_in_a_save_made_without_it() {
    let heartbreak = "- { id: jilted, topic: love, news: routine, text: [x], rate: 200, \
        when: [age >= 21, single, not heartbroken], effects: [start heartbroken] }";
    let example = example_from_the_guide("events/mine.yaml");
    let data =
        data_with(&[("events/mine.yaml", example), ("events/own.yaml", heartbreak)]).unwrap();
    let original = &*LIVED;
    let mut world = reloaded(&data, original.clone());
    let old_entry = original.log().next_seq();
    let last_words = |world| entry_text(world, kinstead_sim::Seq(old_entry.0 - 1), None);
    assert_eq!(last_words(&world), last_words(original));

    advance_until(&mut world, Span::DAY, Span::MONTH, |it| {
        entries(it, "bought_a_round").count() > 0
    });

    let message =
        Save::from_bytes(&DATA, &Save::new(world).to_bytes().unwrap()).unwrap_err().to_string();
    assert!(message.contains("`bought_a_round`") && message.contains("--data"), "{message}");
}

#[test]
fn a_saved_business_takes_up_its_edited_positions_when_the_month_ends() {
    let shops = include_str!("../../data/businesses/shops.yaml")
        .replace("job: shop_assistant", "job: cleaner");
    let data = data_with(&[("businesses/shops.yaml", &shops)]).unwrap();
    let mut world = reloaded(&data, town(1, 600));
    world.advance(Span::MONTH);
    assert!(
        entries(&world, "laid_off")
            .any(|(_, it)| kind_of(&world, it.causes[0]) == "business_reorganised")
    );
    assert_eq!(kinstead_tests::laws::check(&world, world.play_began()), Ok(()));
}

#[test]
fn exported_content_saved_on_windows_gives_the_same_town() {
    let folder = tempfile::tempdir().unwrap();
    let root = folder.path().join("meus módulos");
    DATA.export(&root).unwrap();
    for name in ["economy.yaml", "events/love.yaml", "names/brazilian.yaml"] {
        let text = std::fs::read_to_string(root.join(name)).unwrap();
        std::fs::write(root.join(name), format!("\u{feff}{}", text.replace('\n', "\r\n"))).unwrap();
    }
    let [mut plain, mut resaved] =
        [&DATA, &Data::load(Some(&root)).unwrap()].map(|data| found(data, 1, 60));
    plain.advance(Span::YEAR);
    resaved.advance(Span::YEAR);
    assert_eq!(plain.hash(), resaved.hash());
    assert!(DATA.export(&root).is_err(), "exporting again must not overwrite the edits");
}

#[test]
fn a_mistake_is_refused_with_its_place_and_the_near_miss() {
    let business = "- { id: x, label: x, sector: civic, premises: shop, colour: [1, 2, 3], residents_per_size: 9, largest: 1, names: [x],\n    positions: [{ job: bakr, count: { step: [[1, 1]] } }] }";
    let materials = include_str!("../../data/goods/materials.yaml");
    let [mine, without_mills] = [
        business.replace("bakr", "baker").replace(
            "residents_per_size: 9",
            "sells: grain, output_per_wage: 2, inputs: [bread 0.1]",
        ),
        include_str!("../../data/businesses/producers.yaml").replace("sells: flour", "sells: beer"),
    ];
    let unwanted =
        materials.replace("grain, exported: true }", "grain, exported: true }\n- { id: chaff }");
    let lonely = "- { id: hermit, shifts: [{ from: 1, to: 2 }], ranks: [{ id: hermit, wage: 1 }] }";
    for (path, text, expected) in [
        (
            "businesses/producers.yaml",
            without_mills.as_str(),
            "in `inputs`: no business produces `flour`",
        ),
        ("businesses/mine.yaml", &mine, "it goes into its own making"),
        (
            "goods/materials.yaml",
            &unwanted,
            "goods/materials.yaml, line 4: in `id`: no business produces it",
        ),
        (
            "jobs/mine.yaml",
            lonely,
            "jobs/mine.yaml, line 1: in `id`: the ladder stalls: no business has",
        ),
        (
            "businesses/mine.yaml",
            business,
            "businesses/mine.yaml, line 2: in `job`: there is no job `bakr`; did you mean `baker`?",
        ),
        ("economie.yaml", "", "did you mean `economy.yaml`?"),
        (
            "states/mine.yaml",
            "- { id: odd, label: x }\n- { id: ODD }",
            "line 2: in `id`: this list has it twice",
        ),
        ("notices/notices.yaml", "", "there is no moment, event or notice"),
    ] {
        let message = data_with(&[(path, text)]).unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
    }
}
