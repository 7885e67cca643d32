//! Generating a past, and starting towns from it.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::LazyLock;
use std::{fs, panic};

use kinstead_history::{self as history, HistorySettings};
use kinstead_sim::history::HistoryError;
use kinstead_sim::{
    Account, Entry, Minute, NewTown, Past, PersonId, Place, Seed, Seq, Span, TownSetup, World,
};
use kinstead_stories::life_story;
use kinstead_tests::laws;
use kinstead_tests::play::{DATA, reloaded};
use tempfile::TempDir;

type Files = BTreeMap<String, Vec<u8>>;

/// Two regions, each with shards at four, eight and nine years, of which the last two are windows.
const RECIPE: HistorySettings =
    HistorySettings { seed: Seed(1), people: 820, years: 9, jobs: std::num::NonZeroUsize::MIN };

static GENERATED: LazyLock<Files> =
    LazyLock::new(|| generate(RECIPE, tempfile::tempdir().unwrap().path()));

fn generate(recipe: HistorySettings, folder: &Path) -> Files {
    history::generate(&DATA, recipe, folder, || {}).unwrap();
    files_in(folder)
}

fn files_in(folder: &Path) -> Files {
    let files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap());
    files
        .map(|file| (file.file_name().into_string().unwrap(), fs::read(file.path()).unwrap()))
        .collect()
}

/// A folder with those of the generated files whose names are `kept`.
fn copy(kept: impl Fn(&str) -> bool) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in GENERATED.iter().filter(|(name, _)| kept(name)) {
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    folder
}

fn found(seed: u64, people: usize, past: Past) -> NewTown {
    World::found(&DATA, &TownSetup { seed: Seed(seed), people, past })
}

#[test]
fn the_default_town_draws_real_pasts_from_the_shipped_history_under_names_that_follow_lineage() {
    let NewTown { mut world, without_history } = found(1, TownSetup::USUAL_PEOPLE, Past::Shipped);
    assert!(without_history.is_none(), "{without_history:?}");
    assert_eq!(laws::check(&world, Seq(0)), Ok(()));

    let people = world.people();
    let hired = world.content().events.kind_names.find("hired").unwrap();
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

    let mut reopened = reloaded(&DATA, world.clone());
    world.advance(Span::MONTH);
    reopened.advance(Span::MONTH);
    assert_eq!(reopened.hash(), world.hash());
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
    let folder = tempfile::tempdir().unwrap();
    generate(HistorySettings { seed: Seed(9), people: 250, years: 1, ..RECIPE }, folder.path());
    let recipe = HistorySettings { years: 1, ..RECIPE };
    let files = generate(HistorySettings { jobs: 4.try_into().unwrap(), ..recipe }, folder.path());
    assert_eq!(files.len(), 3, "a shard for each region, and a manifest");
    assert!(files == generate(recipe, tempfile::tempdir().unwrap().path()));
}

#[test]
fn an_interrupted_run_leaves_the_old_history_whole() {
    let folder = copy(|_| true);
    let years = std::sync::Mutex::new(0);
    let recipe = HistorySettings { seed: Seed(9), people: 250, ..RECIPE };
    let stop_in_the_fifth_year = || {
        let mut years = years.lock().unwrap();
        *years += 1;
        assert!(*years < 5, "interrupted on purpose");
    };
    let run = || history::generate(&DATA, recipe, folder.path(), stop_in_the_fifth_year);
    assert!(panic::catch_unwind(panic::AssertUnwindSafe(run)).is_err());

    let files = files_in(folder.path());
    assert!(
        files.len() > GENERATED.len()
            && GENERATED.iter().all(|(name, bytes)| files[name] == *bytes)
    );
    assert!(found(1, 400, Past::History(folder.path().into())).without_history.is_none());
}

#[test]
fn a_window_has_the_log_skills_and_possessions_that_live_play_has_at_that_moment() {
    let folder = copy(|_| true);
    let mut windows = Vec::new();
    let mut live = World::found(&DATA, &RECIPE.regions()[0]).world;
    let mut towns: Vec<World> =
        (1..=6).map(|seed| found(seed, 100, Past::History(folder.path().into())).world).collect();
    let elapsed =
        |live: &World, town: &World| live.log()[Seq(0)].minute - town.log()[Seq(0)].minute;
    towns.sort_by_key(|town| elapsed(&live, town));
    for town in towns {
        let years = elapsed(&live, &town);
        live.advance(town.now() + years - live.now());
        windows.push(years);

        assert_eq!(town.log().first_from(town.now() + Span::MINUTE), town.play_began());
        for (seq, entry) in live.log().since(Seq(0)) {
            let told = &town.log()[seq];
            let [mut told, mut entry] =
                [Entry { minute: told.minute + years, ..told.clone() }, entry.clone()];
            // To the town that draws on it, every place is a far one.
            told.places_mut().chain(entry.places_mut()).for_each(|it| *it = Place::Town);
            assert_eq!(told, entry);
        }
        assert_eq!(town.log()[live.log().next_seq()].kind, town.content().kinds.town_founded);

        // Settling teaches those who are hired, so skills are compared among those who stay behind.
        let (settlers, others): (Vec<PersonId>, Vec<_>) =
            live.households().residents().partition(|it| town.households().is_resident(*it));
        assert!(settlers.len() > 80 && others.len() > 50);
        for person in others {
            assert_eq!(
                format!("{:?}", town.careers().of(person)),
                format!("{:?}", live.careers().of(person))
            );
        }
        let savings = |world: &World, person| world.ledger().balance(Account::Person(person));
        let owns = |world: &World, person, kind| {
            world.daily_life().belongings().any(|(_, it)| (it.owner, it.kind) == (person, kind))
        };
        // They have lived one evening in the new town, and what they spent in it is in the market.
        // Older settlers may have been given more, and landlords have put some of theirs into homes.
        let savers = settlers.iter().filter(|it| town.spare_homes(**it).next().is_none());
        let spent = Vec::from_iter(
            savers.map(|it| (savings(&live, *it) - savings(&town, *it)).0).filter(|it| *it >= 0),
        );
        let in_the_market = town.ledger().balance(Account::Market).0;
        assert!(
            spent.len() * 2 > settlers.len() && spent.iter().sum::<i64>() <= in_the_market,
            "{spent:?} {in_the_market}"
        );
        let things = Vec::from_iter(
            town.daily_life().belongings().filter(|(_, it)| settlers.contains(&it.owner)),
        );
        // A few things were bought and given that evening too.
        let brought = things.iter().filter(|(_, it)| owns(&live, it.owner, it.kind)).count();
        assert!(brought > 100 && brought * 20 > things.len() * 19, "{brought} of {}", things.len());
    }
    windows.dedup();
    assert_eq!(windows, [Span::YEAR * 8, Span::YEAR * 9]);
}

#[test]
fn a_new_game_reads_only_the_regions_that_it_needs_and_only_up_to_its_window() {
    let folder = copy(|name| !name.starts_with("001") && !name.contains("-0009-"));
    let opens = |seed, people| {
        found(seed, people, Past::History(folder.path().into())).without_history.is_none()
    };
    assert!((1..=6).any(|seed| opens(seed, 50)) && !(1..=6).all(|seed| opens(seed, 50)));
    assert!(!(1..=6).any(|seed| opens(seed, 400)));
}

#[test]
fn a_history_that_is_too_small_damaged_or_missing_gives_way_to_a_generated_pool() {
    let folder = copy(|_| true);
    let reason = |people, folder: &Path| {
        let founded = found(1, people, Past::History(folder.into()));
        assert!(founded.world.count_now().residents.abs_diff(people) * 10 <= people);
        founded.without_history
    };
    assert!(reason(200, folder.path()).is_none());
    assert!(matches!(reason(900, folder.path()), Some(HistoryError::TooSmall(_))));
    assert!(matches!(
        reason(200, &folder.path().join("nowhere")),
        Some(HistoryError::Unreadable(..))
    ));
    let (name, bytes) = GENERATED.first_key_value().unwrap();
    let another_shard = GENERATED.values().nth(1).unwrap();
    for damaged in [&bytes[..99], another_shard] {
        fs::write(folder.path().join(name), damaged).unwrap();
        let reason = reason(200, folder.path());
        assert!(matches!(reason, Some(HistoryError::Damaged(file, _)) if file.ends_with(name)));
    }
}
