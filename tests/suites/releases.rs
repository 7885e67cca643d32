//! What one release promises to the next, and to every platform.

use std::fs;
use std::mem::discriminant;
use std::path::PathBuf;

use kinstead_sim::classic::Board;
use kinstead_sim::taxi::{Replay, Shift, Unverified};
use kinstead_sim::{Command, Data, Folder, Founding, Past, Script, Seed, Shelf, Span, World};
use kinstead_tests::fixtures::*;
use kinstead_tests::laws;
use kinstead_tests::play::{DATA, build_beside_homes};

/// The folder of each version's files, with a shelf over it and the content that it was played with.
fn releases() -> Vec<(PathBuf, Shelf, Data)> {
    let folders = fs::read_dir(root()).unwrap().map(|it| it.unwrap().path());
    let releases = Vec::from_iter(folders.map(|folder| {
        let data = Data::load(Some(&folder.join(MOD))).unwrap();
        (folder.clone(), Shelf::new(Folder(folder)), data)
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
            );
            assert_eq!(discriminant(&act.command), discriminant(command), "line {line}");
            assert!(is_of_a_person || act.command == *command, "line {line}");
        }

        let first = world.log().next_seq();
        world.advance(Span::MONTH * 2);
        laws::check(world, first).unwrap();
    }
}

#[test]
fn every_releases_replay_opens_and_verifies_unless_the_rules_have_changed() {
    for (folder, shelf, data) in releases() {
        let score = shelf.leaderboard().unwrap().of(None).next().unwrap().clone();
        let replay = Replay::open(&folder.join(REPLAY)).unwrap();
        assert_eq!((replay.score, &replay.town), (score.score, &score.town));
        let verified = replay.verify(&shelf.load(&data, SAVE).unwrap().world);
        assert!(matches!(verified, Ok(_) | Err(Unverified::RulesChanged)), "{verified:?}");
    }
}

#[test]
fn every_releases_history_settles_a_town_and_its_board_opens() {
    for (folder, shelf, _) in releases() {
        let past = Past::History(folder.join(HISTORY));
        let founded = World::found(&DATA, &Founding { seed: Seed(1), people: 20, past });
        assert!(founded.without_history.is_none(), "{:?}", founded.without_history);

        let code = fs::read_to_string(folder.join(SHARE_CODE)).unwrap();
        assert_eq!(shelf.load_board(BOARD).unwrap().to_code(), code);
        assert_eq!(Board::from_code(&code).unwrap().to_code(), code);
    }
}

/// If this fails after a change to the code, the change is one of rules: raise `RULES_VERSION`.
/// Then, or after a change to `data/` or the shipped history, pin the new hash.
#[test]
fn a_short_run_gives_the_pinned_hash() {
    let founding = Founding { seed: Seed(1), people: 300, past: Past::Shipped };
    let mut world = World::found(&DATA, &founding).world;
    build_beside_homes(&mut world, "bakery");
    world.advance(Span::YEAR * 2);
    let mut shift = Shift::begin(&mut world, false).unwrap();
    shift.let_a_bot_drive(&mut world, Shift::STEPS);
    assert!(!shift.summary().payments.is_empty());
    assert_eq!(format!("{:016x}", world.hash()), "675d53050f3a91cf");
}
