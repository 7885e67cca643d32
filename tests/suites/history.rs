//! Generating a past, and starting towns from it.

use std::collections::BTreeMap;
use std::path::Path;

use kinstead_sim::history::{self, HistoryError, Recipe};
use kinstead_sim::{Founded, Founding, Minute, Past, Save, Seed, Seq, Span, World};
use kinstead_stories::life_story;
use kinstead_tests::laws;
use kinstead_tests::play::DATA;

fn generate(folder: &Path, seed: u64, jobs: usize) -> BTreeMap<String, Vec<u8>> {
    let recipe =
        Recipe { seed: Seed(seed), people: 500, years: 22, jobs: jobs.try_into().unwrap() };
    history::generate(&DATA, recipe, folder, |_| {}).unwrap();
    let files = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap());
    files
        .map(|file| (file.file_name().into_string().unwrap(), std::fs::read(file.path()).unwrap()))
        .collect()
}

fn found(seed: u64, people: usize, past: Past) -> Founded {
    World::found(&DATA, &Founding { seed: Seed(seed), people, past })
}

#[test]
fn the_default_town_draws_real_pasts_from_the_shipped_history_under_names_that_follow_lineage() {
    let Founded { mut world, without_history } = found(1, Founding::USUAL_PEOPLE, Past::Shipped);
    assert!(without_history.is_none(), "{without_history:?}");
    assert_eq!(laws::check(&world, Seq(0)), Ok(()));

    let (people, hired) =
        (world.people(), world.content().catalogue.kind_names.find("hired").unwrap());
    let older: Vec<_> =
        world.households().residents().filter(|it| people[*it].age(world.now()) > 30).collect();
    let worked_before = |person| {
        life_story(&world, person)
            .iter()
            .any(|it| it.minute < Minute(0) && world.log()[it.seq].kind == hired)
    };
    assert!(older.iter().filter(|person| worked_before(**person)).count() * 10 > older.len() * 8);
    for (_, person) in people.persons().iter() {
        assert!(
            person
                .father
                .is_none_or(|father| people[father].name.surname() == person.name.surname())
        );
    }

    let mut reloaded = Save::from_bytes(&DATA, &Save::new(world.clone()).to_bytes()).unwrap().world;
    world.advance(Span::YEAR * 2);
    reloaded.advance(Span::YEAR * 2);
    assert_eq!(reloaded.hash(), world.hash());
    assert_eq!(laws::check(&world, world.play_began()), Ok(()));
}

#[test]
fn seeds_take_different_windows_and_names() {
    let worlds = [1, 2, 3, 4].map(|seed| found(seed, 50, Past::Shipped).world);
    let first = |world: &World| {
        world
            .people()
            .persons()
            .iter()
            .next()
            .map(|(_, it)| (it.born, it.name.to_string()))
            .unwrap()
    };
    assert!(worlds.iter().any(|world| first(world).0 != first(&worlds[0]).0));
    assert_ne!(first(&worlds[0]).1, first(&worlds[1]).1);
}

#[test]
fn the_bytes_do_not_depend_on_jobs_and_a_new_history_replaces_the_old_whole() {
    let (a, b) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    generate(a.path(), 9, 1);
    let files = generate(a.path(), 1, 1);
    assert_eq!(files.len(), 7, "six shards and a manifest");
    assert!(files == generate(b.path(), 1, 4));
}

#[test]
fn a_history_that_is_too_small_damaged_or_missing_gives_way_to_a_generated_pool() {
    let folder = tempfile::tempdir().unwrap();
    let files = generate(folder.path(), 1, 1);
    let reason = |people, folder: &Path| {
        let founded = found(1, people, Past::History(folder.into()));
        assert!(founded.world.tally().residents.abs_diff(people) * 10 <= people);
        founded.without_history
    };
    assert!(reason(200, folder.path()).is_none());
    assert!(matches!(reason(900, folder.path()), Some(HistoryError::TooSmall(_))));
    assert!(matches!(
        reason(200, &folder.path().join("nowhere")),
        Some(HistoryError::Unreadable(..))
    ));
    let (name, bytes) = files.first_key_value().unwrap();
    std::fs::write(folder.path().join(name), &bytes[..99]).unwrap();
    assert!(
        matches!(reason(200, folder.path()), Some(HistoryError::Damaged(file, _)) if file.ends_with(name))
    );
}
