//! The book, the GEDCOM file and the tables, mostly of a town whose names are as awkward as can be.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use kinstead_sim::{Command, Past, PersonId, Refusal, RenameTarget, Span, World};
use kinstead_stories::{export_book, export_gedcom, export_jsonl};
use kinstead_tests::play::{STORY_CONTENT, advance_until, data_with, entries, run, town};
use serde_json::{Value, json};

const AWKWARD: &str = "<script>x</script> @I1@ \"a/b\" &\n0 TRLR";
const AS_KEPT: &str = "<script>x</script> @I1@ \"a/b\" & 0 TRLR";

static RENAMED: LazyLock<(World, PersonId)> = LazyLock::new(|| {
    let mut world = town(4, 80);
    world.advance(Span::YEAR * 6);
    let person = world.households().residents().max_by_key(|it| world.log().of(*it).len()).unwrap();
    let [home, work] = [
        world.households().home_of(person).unwrap(),
        world.businesses().open().next().unwrap().1.building,
    ]
    .map(|it| world.map()[it].tile);
    let who = world.person_ref(person);
    for what in [
        RenameTarget::GivenName(who.clone()),
        RenameTarget::FamilyName(who),
        RenameTarget::Town,
        RenameTarget::Place(work),
        RenameTarget::Street(home),
    ] {
        world.execute(&Command::Rename { what, name: AWKWARD.into() }).unwrap();
    }
    (world, person)
});

fn files_under(folder: &Path) -> BTreeMap<PathBuf, String> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let read = |path: PathBuf| {
        if path.is_dir() {
            files_under(&path)
        } else {
            [(path.clone(), fs::read_to_string(path).unwrap())].into()
        }
    };
    paths.flat_map(read).collect()
}

#[test]
fn a_name_is_kept_on_one_line_and_a_blank_or_endless_one_is_refused() {
    let (mut world, person) = RENAMED.clone();
    assert_eq!((world.name(), &*world.people()[person].name.given), (AS_KEPT, AS_KEPT));
    assert!(world.address(world.households().home_of(person).unwrap()).ends_with(AS_KEPT));
    for name in [" \n".into(), "x".repeat(61)] {
        assert_eq!(
            world.execute(&Command::Rename { what: RenameTarget::Town, name }),
            Err(Refusal::BadName)
        );
    }
    run(&mut world, "RENAME Given 0  Mary  O'Hara\r\nat 1d rename town São Tomé # ours");
    assert_eq!(
        (world.name(), &*world.people()[PersonId(0)].name.given),
        ("São Tomé", "Mary O'Hara")
    );
}

#[test]
fn the_gedcom_is_well_nested_has_no_dangling_reference_and_holds_every_family() {
    let (world, person) = &*RENAMED;
    let text = gedcom_of(world);
    let lines: Vec<&str> = text.trim_start_matches('\u{feff}').lines().collect();
    let levels: Vec<u8> =
        lines.iter().map(|line| line.split(' ').next().unwrap().parse().unwrap()).collect();
    assert!(levels.windows(2).all(|pair| pair[1] <= pair[0] + 1));
    assert!(
        lines
            .iter()
            .all(|line| line.len() <= 255 && !line.ends_with(' ') && !line.contains(" 30 FEB "))
    );
    assert_eq!(lines.iter().filter(|line| **line == "0 TRLR").count(), 1);

    let own = lines.iter().position(|line| *line == format!("0 @I{}@ INDI", person.0)).unwrap();
    assert_eq!(lines[own + 1].matches('/').count(), 2);
    assert_eq!(lines[own + 2], format!("2 GIVN {}", AS_KEPT.replace('@', "@@")));

    let parsed = ged_io::GedcomBuilder::new()
        .validate_references(true)
        .build_from_str(text.trim_start_matches('\u{feff}'))
        .unwrap();
    let with_parents =
        world.people().persons().iter().filter(|(_, it)| it.mother.is_some()).count();
    assert_eq!(parsed.individuals.len(), world.people().persons().len());
    assert_eq!(
        parsed.families.iter().map(|family| family.children.len()).sum::<usize>(),
        with_parents
    );
    let marriages = world.people().unions().iter().filter(|(_, it)| it.is_marriage()).count();
    assert_eq!(lines.iter().filter(|line| **line == "1 MARR").count(), marriages);
}

fn gedcom_of(world: &World) -> String {
    let folder = tempfile::tempdir().unwrap();
    export_gedcom(world, &STORY_CONTENT, folder.path().join("town.ged")).unwrap();
    fs::read_to_string(folder.path().join("town.ged")).unwrap()
}

#[test]
fn the_gedcom_lists_everyones_spouses_in_order_of_marriage() {
    let world = &RENAMED.0;
    let text = gedcom_of(&RENAMED.0);
    let records: BTreeMap<&str, &str> =
        text.split("\r\n0 ").filter_map(|record| record.split_once(' ')).collect();
    let mut remarried = 0;
    for person in world.people().persons().ids() {
        let mut spouses = Vec::new();
        for union in world.people().unions_of(person).filter(|it| it.is_marriage()) {
            let spouse = format!("@I{}@", union.other(person).0);
            if !spouses.contains(&spouse) {
                spouses.push(spouse);
            }
        }
        let own = records[format!("@I{}@", person.0).as_str()];
        let families =
            own.lines().filter_map(|line| line.strip_prefix("1 FAMS ")).map(|id| records[id]);
        let marriages = Vec::from_iter(families.filter(|it| it.contains("1 MARR")));
        assert_eq!(marriages.len(), spouses.len());
        assert!(marriages.iter().zip(&spouses).all(|(it, spouse)| it.contains(spouse)), "{own}");
        remarried += usize::from(spouses.len() > 1);
    }
    assert!(remarried >= 20, "{remarried}");
}

#[test]
fn a_comma_does_not_make_two_names_of_one_in_the_gedcom() {
    let mut world = town(1, 10);
    run(&mut world, "rename given 0 John, Paul\nrename family 0 Smith, Jr.");
    let expected =
        "0 @I0@ INDI\r\n1 NAME John Paul /Smith Jr./\r\n2 GIVN John Paul\r\n2 SURN Smith Jr.\r\n";
    assert!(gedcom_of(&world).contains(expected));
}

#[test]
fn the_table_of_events_gives_nothing_of_an_incident_until_it_is_found() {
    let scenario = "- { id: trial, name: Trial, briefing: None, seed: 1, people: 600, treasury: 100000, \
        districts: [{ incidents: [break_ins] }], settings: [rate off, cascade 0] }";
    let robbed = include_str!("../../data/notices/civic.yaml").replace("to rob", "in {threat}");
    let data =
        data_with(&[("scenarios/trial.yaml", scenario), ("notices/civic.yaml", &robbed)]).unwrap();
    let mut world =
        World::start_scenario(&data, data.content().civic.scenario("trial").unwrap(), Past::Pool)
            .world;
    let (began, _) = entries(&world, "incident_began").next().unwrap();
    let (robbery, _) = entries(&world, "was_robbed").next().unwrap();
    let rows = |world: &World| {
        let folder = tempfile::tempdir().unwrap();
        export_jsonl(world, folder.path()).unwrap();
        let table = fs::read_to_string(folder.path().join("events.jsonl")).unwrap();
        [began, robbery].map(|seq| {
            serde_json::from_str::<Value>(table.lines().nth(seq.0 as usize).unwrap()).unwrap()
        })
    };
    let names_it = |row: &Value| row["text"].as_str().unwrap().contains("break-ins");

    let [fault, victim] = rows(&world);
    assert_eq!(
        [&fault["kind"], &fault["people"], &fault["causes"]],
        [&json!("?"), &json!([]), &json!([])]
    );
    assert_eq!(victim["causes"], json!([]));
    assert!(!names_it(&fault) && !names_it(&victim));

    advance_until(&mut world, Span::DAY, Span::MONTH * 2, |it| !it.civic().is_hidden(began));
    let [fault, victim] = rows(&world);
    assert_eq!(fault["kind"], "incident_began");
    assert_eq!(victim["causes"], json!([began]));
    assert!(names_it(&fault) && names_it(&victim));
}

#[test]
fn every_link_in_the_book_leads_somewhere_within_it_and_no_name_becomes_markup() {
    let (world, person) = &*RENAMED;
    let folder = tempfile::tempdir().unwrap();
    export_book(world, &STORY_CONTENT, folder.path()).unwrap();
    let files = files_under(folder.path());
    let mut targets = BTreeSet::new();
    for (path, text) in &files {
        assert!(!text.contains("<script>") && !text.contains("https:"), "{path:?}");
        let addresses =
            [" href=\"", " src=\""].into_iter().flat_map(|before| text.split(before).skip(1));
        for address in addresses.map(|after| after.split('"').next().unwrap()) {
            let (file, anchor) = address.split_once('#').unwrap_or((address, ""));
            targets.insert((path.with_file_name(file), anchor));
        }
    }
    let root = folder.path().canonicalize().unwrap();
    for (file, anchor) in &targets {
        let found = file.canonicalize().unwrap_or_else(|_| panic!("there is no {file:?}"));
        let page = &files[&folder.path().join(found.strip_prefix(&root).unwrap())];
        assert!(
            anchor.is_empty() || page.contains(&format!("id=\"{anchor}\"")),
            "{file:?} has no {anchor}"
        );
    }
    assert!(targets.len() > 2000);
    let page = |person: PersonId| &files[&folder.path().join(format!("people/{}.html", person.0))];
    assert!(page(*person).contains("<h1>&lt;script&gt;x"));
    assert!(
        world
            .households()
            .residents()
            .all(|it| page(it).contains("<svg") && page(it).contains("portraits/"))
    );
}

#[test]
fn a_book_replaces_an_earlier_book_but_nothing_else() {
    let world = town(1, 10);
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    fs::write(path("index.html"), "mine").unwrap();
    assert!(
        export_book(&world, &STORY_CONTENT, folder.path())
            .unwrap_err()
            .to_string()
            .contains("index.html is there already")
    );
    assert_eq!(files_under(folder.path()), [(path("index.html"), "mine".into())].into());

    fs::rename(path("index.html"), path("notes.txt")).unwrap();
    export_book(&world, &STORY_CONTENT, folder.path()).unwrap();
    let first = files_under(folder.path());
    fs::write(path("people/999999.html"), "").unwrap();
    export_book(&world, &STORY_CONTENT, folder.path()).unwrap();
    assert!(files_under(folder.path()) == first && first[&path("notes.txt")] == "mine");

    fs::write(path("portraits/gran.jpg"), "mine").unwrap();
    let before = files_under(folder.path());
    export_book(&world, &STORY_CONTENT, folder.path()).unwrap();
    assert!(files_under(folder.path()) == before);
}
