//! Saves, and the shelf that they are kept on.

use kinstead_session::SaveStore;
use kinstead_sim::{Bookmarks, FolderStorage, MemoryStorage, PersonId, Save, Span};
use kinstead_tests::play::{DATA, town};

#[test]
fn a_save_keeps_the_players_place() {
    let bookmarks = Bookmarks {
        pauses_on_alerts: Some(true),
        followed: vec![PersonId(3)],
        camera: Some([1.0, 2.0, 3.0, 4.0]),
        played: Some(PersonId(5)),
        last_played: Some(PersonId(4)),
        lessons_left: 2,
    };
    let shelf = SaveStore::new(MemoryStorage::default());
    shelf
        .store(" São Tomé ", &Save { bookmarks: bookmarks.clone(), ..Save::new(town(1, 10)) })
        .unwrap();
    assert_eq!(shelf.load(&DATA, "São Tomé").unwrap().bookmarks, bookmarks);
}

#[test]
fn autosaves_rotate_through_three_and_spare_named_saves_and_other_towns() {
    let shelf = SaveStore::new(MemoryStorage::default());
    let mut save = Save::new(town(1, 10));
    shelf.store("mine", &save).unwrap();
    shelf.autosave(&Save::new(town(2, 10))).unwrap();
    for _ in 0..5 {
        play_a_day(&shelf, &mut save);
    }
    assert_eq!(days_saved(&shelf), [5, 4, 3, 0, 0]);
}

fn play_a_day(shelf: &SaveStore, save: &mut Save) {
    save.world.advance(Span::DAY);
    save.identity = shelf.autosave(save).unwrap();
}

/// Latest first.
fn days_saved(shelf: &SaveStore) -> Vec<i64> {
    shelf
        .list()
        .unwrap()
        .into_iter()
        .map(|it| it.summary.unwrap().minute.count(Span::DAY))
        .collect()
}

/// With autosaves of its first three days.
fn shelf_with_a_town() -> (SaveStore, Save) {
    let shelf = SaveStore::new(MemoryStorage::default());
    let mut save = Save::new(town(7, 10));
    (0..3).for_each(|_| play_a_day(&shelf, &mut save));
    (shelf, save)
}

#[test]
fn a_second_attempt_at_a_seed_has_its_own_identity_and_autosaves_and_the_same_hash() {
    let (shelf, first) = shelf_with_a_town();
    let mut second = Save::new(town(7, 10));
    (0..3).for_each(|_| play_a_day(&shelf, &mut second));
    assert_eq!(days_saved(&shelf), [3, 2, 1, 3, 2, 1]);
    assert_ne!(first.identity.to_string(), second.identity.to_string());
    assert_eq!(first.world.hash(), second.world.hash());
}

#[test]
fn a_town_that_is_opened_again_goes_on_with_its_own_autosaves() {
    let (shelf, played) = shelf_with_a_town();
    let mut opened = shelf.load(&DATA, &shelf.names().unwrap()[0]).unwrap();
    play_a_day(&shelf, &mut opened);
    assert_eq!(days_saved(&shelf), [4, 3, 2]);
    assert_eq!(opened.identity.to_string(), played.identity.to_string());
}

#[test]
fn playing_on_from_an_earlier_save_spares_the_later_ones() {
    let (shelf, played) = shelf_with_a_town();
    let mut earlier = shelf.load(&DATA, &shelf.names().unwrap()[2]).unwrap();
    (0..4).for_each(|_| play_a_day(&shelf, &mut earlier));
    assert_eq!(days_saved(&shelf), [5, 4, 3, 3, 2, 1]);
    assert_ne!(earlier.identity.to_string(), played.identity.to_string());
}

#[test]
fn two_games_on_one_town_never_replace_each_others_autosaves() {
    let (shelf, _) = shelf_with_a_town();
    let mut games = [0, 1].map(|_| shelf.load(&DATA, &shelf.names().unwrap()[0]).unwrap());
    games[1].world.advance(Span::DAY * 10);
    for _ in 0..4 {
        games.iter_mut().for_each(|game| play_a_day(&shelf, game));
    }
    assert_eq!(days_saved(&shelf), [17, 7, 16, 6, 15, 5]);
}

#[test]
fn a_named_save_that_looks_like_an_autosave_is_spared() {
    let (shelf, mut save) = shelf_with_a_town();
    let name = shelf.names().unwrap().remove(2);
    shelf.store(&name, &Save::new(town(8, 10))).unwrap();
    (0..3).for_each(|_| play_a_day(&shelf, &mut save));
    assert_eq!(shelf.load(&DATA, &name).unwrap().world.seed().0, 8);
}

#[test]
fn a_save_replaces_its_namesake_in_any_letter_case() {
    let shelf = SaveStore::new(MemoryStorage::default());
    shelf.store("My Town", &Save::new(town(1, 10))).unwrap();
    assert_eq!(shelf.store("my town", &Save::new(town(2, 10))).unwrap(), "My Town");
    assert_eq!(shelf.names().unwrap(), ["My Town"]);
    assert_eq!(shelf.load(&DATA, "My Town").unwrap().world.seed().0, 2);
}

#[test]
fn the_names_of_devices_on_windows_are_never_used() {
    let shelf = SaveStore::new(MemoryStorage::default());
    let save = Save::new(town(1, 10));
    for name in ["CON", "nul", "Com1", "aux.town", "LPT9 .x"] {
        assert!(shelf.store(name, &save).unwrap_err().to_string().contains("Windows"), "{name}");
        assert_eq!(SaveStore::file_stem(name), format!("_{name}"));
    }
    shelf.store("Conway", &save).unwrap();
}

#[test]
fn a_bad_file_is_refused_by_name_and_left_as_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let shelf = SaveStore::new(FolderStorage(folder.path().into()));
    let good = Save::new(town(1, 10)).to_bytes().unwrap();
    let changed = |at: usize| [&good[..at], &[good[at] + 1], &good[at + 1..]].concat();
    for (name, bytes, cause) in [
        ("truncated", good[..good.len() / 2].to_vec(), "cut short"),
        ("altered", changed(40), "altered"),
        ("foreign", b"{\"town\": 1}".to_vec(), "not a Kinstead save"),
        ("newer", changed(8), "newer Kinstead"),
    ] {
        let path = folder.path().join(format!("{name}.kinstead"));
        std::fs::write(&path, &bytes).unwrap();
        let message = shelf.load(&DATA, name).unwrap_err().to_string();
        assert!(message.contains(&format!("\"{name}\"")) && message.contains(cause), "{message}");
        assert_eq!(std::fs::read(&path).unwrap(), bytes);
    }
    assert!(shelf.list().unwrap().iter().all(|save| save.summary.is_err()));
}
