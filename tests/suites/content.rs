//! A player's files over the built-in ones.

use kinstead_sim::{Data, Save, Span};
use kinstead_stories::{Lore, Stories, paragraph, tell};
use kinstead_tests::play::{
    DATA, LIVED, build_beside_homes, data_with, entries, found, kind_of, reloaded, town,
};

/// The modding guide's examples of the file `mine.yaml` in each of some folders.
fn with_examples_from_the_guide(folders: &[&str]) -> Data {
    let paths = Vec::from_iter(folders.iter().map(|folder| format!("{folder}/mine.yaml")));
    let example = |path| {
        let guide = include_str!("../../docs/modding.md");
        guide.split("```").find(|it| it.starts_with(&format!("yaml\n# my-mod/{path}\n"))).unwrap()
    };
    data_with(&Vec::from_iter(paths.iter().map(|it| (it.as_str(), &example(it)["yaml".len()..]))))
        .unwrap()
}

#[test]
fn the_guides_example_trade_hires_and_sells_in_a_save_made_without_it() {
    let data = with_examples_from_the_guide(&["skills", "jobs", "goods", "businesses"]);
    let mut world = reloaded(&data, town(1, 600));
    build_beside_homes(&mut world, "pottery");
    let (id, _) = world.businesses().open().last().unwrap();
    world.advance(Span::MONTH * 3);
    let (pottery, skill) = (
        &world.businesses()[id],
        world.content().careers.skill_names.find("throwing_pots").unwrap(),
    );
    assert!(pottery.last_month().from_households.0 > 0);
    assert!(world.records().of(pottery.owner.unwrap()).abilities.level(skill).points() > 22.0);
}

#[test]
fn the_guides_example_threat_shuts_a_business_in_a_save_made_without_it() {
    let data = with_examples_from_the_guide(&["threats"]);
    let mut world = reloaded(&data, town(1, 600));
    world.advance(Span::MONTH * 5);
    let wasps = world.content().civic.threat_names.find("wasps").unwrap();
    let (id, incident) = world.civic().found().find(|(_, it)| it.threat == wasps).unwrap();
    assert!(!world.reached_by(incident).is_empty());
    let lore = Lore::load(&data).unwrap();
    let headline = kinstead_stories::Bulletin::of(&world, &lore, id).headline.to_string();
    assert!(headline.starts_with("Wasps close "), "{headline}");
}

#[test]
fn the_guides_example_action_is_done_in_a_save_made_without_it() {
    let mut world = reloaded(&with_examples_from_the_guide(&["objects", "actions"]), town(1, 1000));
    world.advance(Span::MONTH * 6);
    assert!(
        world.days().usage().done[world.content().daily.names.find("fly_a_kite").unwrap()] > 10
    );
}

#[test]
fn the_guides_example_story_is_found_in_a_town_that_was_lived_without_it() {
    let data = with_examples_from_the_guide(&["stories"]);
    let lore = Lore::load(&data).unwrap();
    let found = Stories::find(&LIVED, &lore);
    let story =
        found.best((&LIVED, &lore), 1, |_, _| true).find(|it| it.pattern == "own_master").unwrap();
    assert!(paragraph(&story.sentences).contains("he opened "));
}

#[test]
fn the_guides_example_event_happens_in_a_save_made_without_it() {
    let data = with_examples_from_the_guide(&["events"]);
    let original = town(1, 300);
    let mut world = reloaded(&data, original.clone());
    let old_entry = original.play_began();
    let last_words = |world| tell(world, kinstead_sim::Seq(old_entry.0 - 1), None);
    assert_eq!(last_words(&world), last_words(&original));

    world.advance(Span::YEAR * 10);
    let kind = world.content().catalogue.kind_names.find("bought_a_round").unwrap();
    assert!(world.log().since(old_entry).any(|(_, entry)| entry.kind == kind));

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
    plain.advance(Span::YEAR * 3);
    resaved.advance(Span::YEAR * 3);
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
