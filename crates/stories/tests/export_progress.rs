//! The long exports report their progress, and can be cancelled without harm.

#![allow(clippy::unwrap_used, reason = "a panic is how a test and its helpers fail")]

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::{fs, io};

use kinstead_sim::{Data, Past, Seed, TownSetup, World};
use kinstead_stories::{StoryContent, export_book_with, export_gedcom_with};

type Export = fn(&World, &StoryContent, &Path, &dyn Fn(f32) -> ControlFlow<()>) -> io::Result<()>;

#[test]
fn the_book_reports_progress_and_is_left_as_it_was_when_cancelled() {
    check(|world, story_content, path, progress| {
        export_book_with(world, story_content, path, progress)
    });
}

#[test]
fn the_gedcom_file_reports_progress_and_is_left_as_it_was_when_cancelled() {
    check(|world, story_content, path, progress| {
        export_gedcom_with(world, story_content, path, progress)
    });
}

fn check(export: Export) {
    let data = Data::load(None).unwrap();
    let story_content = StoryContent::load(&data).unwrap();
    let found = |seed| {
        let founding =
            TownSetup { seed: Seed(seed), people: TownSetup::FEWEST_PEOPLE, past: Past::Pool };
        World::found(&data, &founding).world
    };
    let town = found(1);
    let other_town = found(2);
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("export");
    let assert_cancelling_changes_nothing = || {
        let before = contents(folder.path());
        for cancel_at in [0.0, 0.5, 1.0] {
            let cancel = |fraction| {
                if fraction >= cancel_at {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            };
            let error = export(&other_town, &story_content, &path, &cancel).unwrap_err();
            assert_eq!(error.kind(), io::ErrorKind::Interrupted);
            assert!(
                contents(folder.path()) == before,
                "cancelling at {cancel_at} changed the folder"
            );
        }
    };

    assert_cancelling_changes_nothing();

    let fractions = RefCell::new(Vec::new());
    let record = |fraction| {
        fractions.borrow_mut().push(fraction);
        ControlFlow::Continue(())
    };
    export(&town, &story_content, &path, &record).unwrap();
    let fractions = fractions.into_inner();
    assert!(path.exists());
    assert_eq!(fractions.first(), Some(&0.0));
    assert_eq!(fractions.last(), Some(&1.0));
    assert!(fractions.is_sorted(), "{fractions:?}");
    assert!(fractions.len() > TownSetup::FEWEST_PEOPLE, "{fractions:?}");

    assert_cancelling_changes_nothing();
}

/// Returns every path under `folder`, with the bytes of each that is a file.
fn contents(folder: &Path) -> BTreeMap<PathBuf, Option<Vec<u8>>> {
    let mut found = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            found.extend(contents(&path));
        }
        let bytes = fs::read(&path).ok();
        found.insert(path, bytes);
    }
    found
}
