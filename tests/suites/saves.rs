//! Saves, and the shelf that they are kept on.

use kinstead_sim::{Bookmarks, Folder, Memory, PersonId, Save, Shelf, Span};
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
    let shelf = Shelf::new(Memory::default());
    shelf.store(" São Tomé ", &Save { world: town(1, 10), bookmarks: bookmarks.clone() }).unwrap();
    assert_eq!(shelf.load(&DATA, "São Tomé").unwrap().bookmarks, bookmarks);
}

#[test]
fn autosaves_rotate_through_three_and_spare_named_saves_and_other_towns() {
    let (shelf, mut save) = (Shelf::new(Memory::default()), Save::new(town(1, 10)));
    shelf.store("mine", &save).unwrap();
    shelf.autosave(&Save::new(town(2, 10))).unwrap();
    for _ in 0..5 {
        save.world.advance(Span::DAY);
        shelf.autosave(&save).unwrap();
    }
    let days =
        shelf.list().unwrap().into_iter().map(|it| it.summary.unwrap().minute.count(Span::DAY));
    assert_eq!(days.collect::<Vec<_>>(), [5, 4, 3, 0, 0]);
}

#[test]
fn a_bad_file_is_refused_by_name_and_left_as_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let (shelf, good) =
        (Shelf::new(Folder(folder.path().into())), Save::new(town(1, 10)).to_bytes().unwrap());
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
