//! What one release promises to the next, and to every platform.

use std::fs;
use std::mem::discriminant;
use std::path::{Path, PathBuf};

use kinstead_script::Script;
use kinstead_session::SaveStore;
use kinstead_session::files::open_replay;
use kinstead_sim::classic::Board;
use kinstead_sim::taxi::{ReplayRefusal, TaxiShift};
use kinstead_sim::{
    BranchError, Command, Data, FolderStorage, Fork, Past, Seed, Span, Tenure, TownSetup, World,
};
use kinstead_tests::fixtures::*;
use kinstead_tests::laws;
use kinstead_tests::play::{DATA, build_beside_homes, reloaded};

/// The folder of each version's files, with a shelf over it and the content that it was played with.
fn releases() -> Vec<(PathBuf, SaveStore, Data)> {
    let folders = fs::read_dir(root()).unwrap().map(|it| it.unwrap().path());
    let releases = Vec::from_iter(folders.map(|folder| {
        let data = Data::load(Some(&folder.join(MOD))).unwrap();
        (folder.clone(), SaveStore::new(FolderStorage(folder)), data)
    }));
    assert!(releases.iter().any(|(folder, ..)| folder.ends_with(env!("CARGO_PKG_VERSION"))));
    releases
}

#[test]
fn every_releases_save_opens_whole_and_plays_on() {
    for (folder, shelf, data) in releases() {
        let mut save = shelf.load(&data, SAVE).unwrap();
        let world = &mut save.world;
        assert_eq!(inventory(world).unwrap(), fs::read_to_string(folder.join(INVENTORY)).unwrap());
        assert_eq!(save.bookmarks.followed.len(), 1);

        let commands = fs::read_to_string(folder.join(COMMANDS)).unwrap();
        let typed = Script::parse(&commands, world.content()).unwrap().0;
        assert!(world.journal().len() > typed.len());
        for (act, (line, _, command)) in world.journal().iter().zip(&typed) {
            // The journal has a key where the file has someone's name.
            let is_of_a_person = matches!(
                command,
                Command::Order { .. }
                    | Command::Cancel { .. }
                    | Command::Remodel { .. }
                    | Command::Undo { .. }
                    | Command::CreateFamily(_)
            );
            assert_eq!(discriminant(&act.command), discriminant(command), "line {line}");
            assert!(is_of_a_person || act.command == *command, "line {line}");
        }

        let first = world.log().next_seq();
        world.advance(Span::MONTH * 2);
        laws::check(world, first).unwrap();
    }
}

/// Each save that has a list of its contents beside it.
fn listed_saves() -> Vec<(PathBuf, SaveStore, Data)> {
    let within = |(folder, ..): (PathBuf, _, _)| {
        fs::read_dir(&folder).unwrap().map(|it| it.unwrap().path()).chain([folder])
    };
    let folders = releases().into_iter().flat_map(within).filter(|it| it.join(CONTENTS).exists());
    let saves = Vec::from_iter(folders.map(|folder| {
        let data = Data::load(Some(&folder.join(MOD))).unwrap();
        (folder.clone(), SaveStore::new(FolderStorage(folder)), data)
    }));
    assert!(saves.len() >= 2);
    saves
}

#[track_caller]
fn assert_has_contents(world: &World, folder: &Path) {
    let found = contents(world);
    let listed = fs::read_to_string(folder.join(CONTENTS)).unwrap();
    assert_eq!(found.lines().zip(listed.lines()).find(|(a, b)| a != b), None, "{folder:?}");
    assert_eq!(found.lines().count(), listed.lines().count(), "{folder:?}");
}

#[test]
fn long_games_open_with_every_person_entry_cent_building_and_piece_of_furniture() {
    for (folder, shelf, data) in listed_saves() {
        let world = shelf.load(&data, SAVE).unwrap().world;
        assert_has_contents(&world, &folder);
        let hash = world.hash();
        let saved_again = reloaded(&data, world);
        assert_has_contents(&saved_again, &folder);
        assert_eq!(saved_again.hash(), hash);
    }
}

#[test]
fn in_a_save_of_0_1_0_everyone_still_rents_what_they_rented() {
    let is_of_0_1_0 = |folder: &Path| folder.components().any(|it| it.as_os_str() == "0.1.0");
    for (folder, shelf, data) in listed_saves().into_iter().filter(|it| is_of_0_1_0(&it.0)) {
        let world = shelf.load(&data, SAVE).unwrap().world;
        let housed = Vec::from_iter(world.households().iter().filter(|(_, it)| it.home.is_some()));
        assert!(!housed.is_empty() && world.loans().personal().next().is_none(), "{folder:?}");
        for (id, household) in housed {
            let building = &world.map()[household.home.unwrap()];
            assert_eq!(world.tenure(id), Some(Tenure::Rent));
            let rules = &world.content().town;
            let as_it_was =
                rules.base_rent(building).scaled(rules.rent_for_land(world.map(), building));
            assert!((world.housing_cost(id) - as_it_was).0.abs() <= 100, "{folder:?}");
        }
    }
}

#[test]
fn long_games_play_on_within_the_laws_and_their_new_acts_can_be_left_undone() {
    for (folder, shelf, data) in listed_saves() {
        let mut world = shelf.load(&data, SAVE).unwrap().world;
        Script::parse(&fs::read_to_string(folder.join(COMMANDS)).unwrap(), world.content())
            .unwrap();
        let first = world.log().next_seq();
        let old_acts = world.journal().len();
        world.execute(&Command::Tax(4)).unwrap();
        world.advance(Span::YEAR * 2);
        laws::check(&world, first).unwrap();

        assert_eq!(world.branch(&Fork::Without(0..1)).unwrap_err(), BranchError::RulesChanged);
        let mut branch = world.branch(&Fork::Without(old_acts..old_acts)).unwrap();
        while branch.advance(Span::YEAR) {}
        assert_eq!(branch.world.hash(), world.hash());
    }
}

#[test]
fn each_old_save_gets_an_identity_of_its_own_and_the_same_one_each_time() {
    let identities = || {
        let each = listed_saves().into_iter().chain(releases());
        Vec::from_iter(
            each.map(|(_, shelf, data)| shelf.load(&data, SAVE).unwrap().identity.to_string()),
        )
    };
    let first = identities();
    assert_eq!(first, identities());
    assert!(first[0] != first[1] && !first[..2].contains(&first[first.len() - 1]));
}

#[test]
fn the_replay_of_0_1_0_keeps_its_score_and_says_that_it_was_driven_under_other_rules() {
    let (folder, shelf, data) = releases().into_iter().find(|it| it.0.ends_with("0.1.0")).unwrap();
    let score = shelf.leaderboard().unwrap().of(None).next().unwrap().clone();
    let replay = open_replay(&folder.join(REPLAY)).unwrap();
    assert_eq!((replay.score, &replay.town), (score.score, &score.town));
    let verified = replay.verify(&shelf.load(&data, SAVE).unwrap().world);
    assert!(matches!(verified, Err(ReplayRefusal::RulesChanged)), "{verified:?}");
}

#[test]
fn every_releases_history_settles_a_town_and_its_board_opens() {
    for (folder, shelf, _) in releases() {
        let past = Past::History(folder.join(HISTORY));
        let founded = World::found(&DATA, &TownSetup { seed: Seed(1), people: 20, past });
        assert!(founded.without_history.is_none(), "{:?}", founded.without_history);

        let code = fs::read_to_string(folder.join(SHARE_CODE)).unwrap();
        assert_eq!(shelf.load_board(BOARD).unwrap().0.to_code(), code);
        assert_eq!(Board::from_code(&code).unwrap().to_code(), code);
    }
}

/// If this fails after a change to the code, the change is one of rules: raise `RULES_VERSION`.
/// Then, or after a change to `data/` or the shipped history, pin the new hash.
#[test]
fn a_short_run_gives_the_pinned_hash() {
    let founding = TownSetup { seed: Seed(1), people: 300, past: Past::Shipped };
    let mut world = World::found(&DATA, &founding).world;
    build_beside_homes(&mut world, "bakery");
    world.advance(Span::YEAR * 2);
    let mut shift = TaxiShift::begin(&mut world, false).unwrap();
    shift.drive_on_autopilot(&mut world, TaxiShift::STEPS);
    assert!(!shift.summary().payments.is_empty());
    assert_eq!(format!("{:016x}", world.hash()), "73ca91d5a425d5dd");
}
