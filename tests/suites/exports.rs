//! The book and the GEDCOM file, of a town whose names are as awkward as can be.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use kinstead_sim::{Command, Nameable, PersonId, Refusal, Span, World};
use kinstead_stories::{export_book, export_gedcom};
use kinstead_tests::play::{LORE, run, town};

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
    let who = world.who(person);
    for what in [
        Nameable::GivenName(who.clone()),
        Nameable::FamilyName(who),
        Nameable::Town,
        Nameable::Place(work),
        Nameable::Street(home),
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
            world.execute(&Command::Rename { what: Nameable::Town, name }),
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
    let ((world, person), folder) = (&*RENAMED, tempfile::tempdir().unwrap());
    let path = folder.path().join("town.ged");
    export_gedcom(world, &LORE, &path).unwrap();
    let text = fs::read_to_string(path).unwrap();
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

#[test]
fn every_link_in_the_book_leads_somewhere_within_it_and_no_name_becomes_markup() {
    let ((world, person), folder) = (&*RENAMED, tempfile::tempdir().unwrap());
    export_book(world, &LORE, folder.path()).unwrap();
    let (files, mut targets) = (files_under(folder.path()), BTreeSet::new());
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
    let (world, folder) = (town(1, 10), tempfile::tempdir().unwrap());
    let path = |name: &str| folder.path().join(name);
    fs::write(path("index.html"), "mine").unwrap();
    assert!(
        export_book(&world, &LORE, folder.path())
            .unwrap_err()
            .to_string()
            .contains("index.html is there already")
    );
    assert_eq!(files_under(folder.path()), [(path("index.html"), "mine".into())].into());

    fs::rename(path("index.html"), path("notes.txt")).unwrap();
    export_book(&world, &LORE, folder.path()).unwrap();
    let first = files_under(folder.path());
    fs::write(path("people/999999.html"), "").unwrap();
    export_book(&world, &LORE, folder.path()).unwrap();
    assert!(files_under(folder.path()) == first && first[&path("notes.txt")] == "mine");

    fs::write(path("portraits/gran.jpg"), "mine").unwrap();
    let before = files_under(folder.path());
    let refusal = export_book(&world, &LORE, folder.path()).unwrap_err().to_string();
    assert!(refusal.contains("gran.jpg is there already"), "{refusal}");
    assert!(files_under(folder.path()) == before);
}
