//! Mods are laid over the content by id and by field, and outlast changes to it.

use std::fs;

use kinstead_sim::{
    BranchError, Command, ContentSnapshot, Data, Fork, Past, Save, Seed, Span, TownSetup, World,
};
use kinstead_stories::StoryContent;
use kinstead_tests::fixtures::root;
use kinstead_tests::play::{DATA, data_with, found, reloaded};

fn event(yaml: &str) -> Data {
    data_with(&[("events/mine.yaml", yaml)]).unwrap()
}

fn refusal(path: &str, text: &str) -> String {
    data_with(&[(path, text)]).unwrap_err().to_string()
}

/// Without the places.
fn changes(data: &Data) -> Vec<String> {
    let mut changes =
        Vec::from_iter(data.mod_changes().iter().map(|it| format!("{:?} {}", it.kind, it.what)));
    changes.sort();
    changes
}

/// None if it never happens.
fn rate_of(data: &Data, id: &str) -> Option<f32> {
    let catalogue = &data.content().events;
    let kind = catalogue.kind_names.find(id).unwrap();
    catalogue.events().iter().find(|event| event.kind == kind).map(|event| event.rate)
}

#[test]
fn an_unedited_export_of_this_build_or_of_any_release_changes_nothing() {
    let releases = ContentSnapshot::releases();
    assert_eq!(releases[0].0, "0.1.0");
    for content in releases.into_iter().map(|(_, it)| it).chain([ContentSnapshot::built_in()]) {
        let [with_headers, bare] = [(); 2].map(|()| tempfile::tempdir().unwrap());
        content.export(with_headers.path()).unwrap();
        for (path, text) in &content.0 {
            let path = bare.path().join(path);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text.replace('\n', "\r\n")).unwrap();
        }
        for folder in [with_headers, bare] {
            let data = Data::load(Some(folder.path())).unwrap();
            assert_eq!(changes(&data), [""; 0]);
            assert_eq!(data.fingerprint(), DATA.fingerprint());
        }
    }
}

#[test]
fn an_edited_export_of_0_1_0_is_its_five_edits_over_todays_content() {
    let data = Data::load(Some(&root().join("0.1.0/edited-export/mod"))).unwrap();
    StoryContent::load(&data).unwrap();
    assert_eq!(changes(&data).len(), 5, "{:#?}", changes(&data));
    assert_eq!(data.content().economy.opening_tax.0, 8.0);
    assert_eq!(rate_of(&data, "took_up_exercise"), Some(0.9));
    assert_eq!(rate_of(&data, "helped_child"), None);
    assert!(rate_of(&data, "family_reunion").is_some());
    assert!(rate_of(&data, "lost_sibling").is_some(), "what was added since is there");
}

#[test]
fn an_edit_to_an_export_survives_a_build_that_changes_the_rest_of_its_entry() {
    let mut earlier = ContentSnapshot::built_in();
    let family = earlier.0.get_mut("events/family.yaml").unwrap();
    *family =
        family.replace("  when: [grieving]\n  rate: 1.4\n", "  when: [grieving]\n  rate: 9\n");
    assert_ne!(earlier, ContentSnapshot::built_in());
    let folder = tempfile::tempdir().unwrap();
    earlier.export(folder.path()).unwrap();
    let path = folder.path().join("events/family.yaml");
    let edited = fs::read_to_string(&path).unwrap().replace("came to terms with", "got over");
    fs::write(path, edited).unwrap();

    let data = Data::load(Some(folder.path())).unwrap();
    assert_eq!(changes(&data), ["Changes events > came_to_terms > text"]);
    assert_eq!(rate_of(&data, "came_to_terms"), Some(1.4));
}

#[test]
fn a_short_file_changes_only_the_fields_that_it_gives() {
    let data = data_with(&[
        ("events/mine.yaml", "- { id: Took_Up_Exercise, rate: 3 }"),
        ("economy.yaml", "opening_tax: 11"),
    ]);
    let data = data.unwrap();
    assert_eq!(
        changes(&data),
        ["Changes economy.yaml > opening_tax", "Changes events > took_up_exercise > rate"]
    );
    assert_eq!(rate_of(&data, "took_up_exercise"), Some(3.0));
    assert_eq!(data.content().events.events().len(), DATA.content().events.events().len());
}

#[test]
fn a_removed_event_never_happens_and_towns_and_histories_that_had_it_still_open() {
    let data = event("- { id: began_a_feud, remove: true }");
    StoryContent::load(&data).unwrap();
    assert_eq!(rate_of(&data, "began_a_feud"), None);
    let founded =
        World::found(&data, &TownSetup { seed: Seed(1), people: 100, past: Past::Shipped });
    assert!(founded.without_history.is_none(), "{:?}", founded.without_history);
    reloaded(&data, found(&DATA, 1, 20));
}

#[test]
fn a_field_or_an_entry_of_any_list_can_be_removed() {
    let data = event("- { id: took_up_exercise, remove: [factors] }");
    assert_eq!(changes(&data), ["Removes events > took_up_exercise > factors"]);
    let data = data_with(&[("scenarios/mine.yaml", "- { id: two_towns, remove: true }")]).unwrap();
    assert!(data.content().civic.scenario("two_towns").is_err());
}

#[test]
fn a_mistake_is_answered_with_its_line_and_what_to_change() {
    for (yaml, advice) in [
        ("- { id: took_up_exercise, rate: \"2\" }", "write 2 without quotes"),
        ("- { id: took_up_exercise, rate: often }", "write a plain number"),
        ("- { id: took_up_exercize, rate: 2 }", "did you mean the built-in `took_up_exercise`?"),
        (
            "- { id: took_up_exercize, remove: true }",
            "did you mean the built-in `took_up_exercise`?",
        ),
        ("- { id: took_up_exercise, remove: [factor] }", "did you mean `factors`?"),
        ("- { id: took_up_exercise, remove: yes please }", "write `true`"),
        ("- { id: took_up_exercise, rate: 2,900 }", "without commas"),
        ("- { id: took_up_exercise, rate: 0 }", "write `remove: true`"),
        ("- text: {subject} ran.", "put quotes round text"),
        ("id: took_up_exercise", "begin each entry with `- `"),
    ] {
        let message = refusal("events/mine.yaml", yaml);
        assert!(
            message.contains("events/mine.yaml, line 1") && message.contains(advice),
            "{message}"
        );
    }
}

#[test]
fn every_file_that_is_not_read_is_named_and_two_of_one_name_are_refused() {
    let data = data_with(&[("events/mine.yaml.txt", "-"), ("events/.mine.yaml.swp", "")]).unwrap();
    let unread = Vec::from_iter(data.unread_files().iter().map(|it| it.name.as_str()));
    assert_eq!(unread, ["events/.mine.yaml.swp", "events/mine.yaml.txt"]);
    let twins = data_with(&[("events/mine.yaml", ""), ("events/mine.yml", "")]).unwrap_err();
    assert!(twins.to_string().contains("events/mine.yaml and events/mine.yml"), "{twins}");
}

#[test]
fn only_yaml_is_built_in() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["town.yaml", "town.yaml~", ".town.yaml", "town.yaml.bak"] {
        fs::write(folder.path().join(name), "").unwrap();
    }
    assert!(ContentSnapshot::of_folder(folder.path()).unwrap().0.keys().eq(["town.yaml"]));
}

#[test]
fn comments_layout_and_prose_are_no_part_of_the_rules() {
    let tuned = event("- { id: took_up_exercise, rate: 3 }").fingerprint();
    let reworded = "# A comment.\n- rate: 3.0\n  id: took_up_exercise\n  text: ['{subject} ran.']";
    assert_eq!(event(reworded).fingerprint(), tuned);
    assert_ne!(tuned, DATA.fingerprint());
    assert_ne!(event("- { id: took_up_exercise, rate: 3.01 }").fingerprint(), tuned);
}

#[test]
fn a_day_without_its_mod_costs_a_town_none_of_its_checkpoints() {
    let data = event("- { id: took_up_exercise, rate: 3 }");
    let mut world = found(&data, 1, 40);
    world.execute(&Command::Tax(9)).unwrap();
    world.advance(Span::DAY * 3);

    let mut without = reloaded(&DATA, world);
    let name = data.mod_name().unwrap();
    assert_eq!(without.missing_mod(), Some(name));
    assert_eq!(
        without.branch(&Fork::Without(0..1)).unwrap_err(),
        BranchError::NeedsMod(name.into())
    );
    without.advance(Span::DAY);

    let with_it_again = reloaded(&data, without);
    assert_eq!(with_it_again.missing_mod(), None);
    assert_eq!(with_it_again.branch(&Fork::Without(0..1)).unwrap().under_other_rules, Span::DAY);
}

#[test]
fn a_save_that_needs_a_mod_says_which() {
    let data = event(
        "- { id: mine, topic: town, news: routine, text: [Mine.], rate: 1, effects: [pay 1] }",
    );
    let bytes = Save::new(found(&data, 1, 10)).to_bytes().unwrap();
    let message = Save::from_bytes(&DATA, &bytes).unwrap_err().to_string();
    assert!(message.contains("`mine`") && message.contains(data.mod_name().unwrap()), "{message}");
}
