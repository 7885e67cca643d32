//! The manual's examples, run as a reader would run them.

use std::fs;
use std::path::Path;

use crate::{call, succeed};

fn page(name: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs").join(name)).unwrap()
}

fn blocks<'a>(page: &'a str, language: &str) -> Vec<&'a str> {
    let fenced = page.split("```").skip(1).step_by(2);
    let blocks =
        Vec::from_iter(fenced.filter_map(|it| it.strip_prefix(language)?.strip_prefix('\n')));
    assert!(!blocks.is_empty());
    blocks
}

/// Runs each line of a page's shell examples that calls this program.
fn run_shell_examples(page: &str, folder: &Path) {
    for line in blocks(page, "sh").into_iter().flat_map(str::lines) {
        if let Some(arguments) = line.split('#').next().unwrap().strip_prefix("kinstead-cli ") {
            let (status, _, errors) = call(folder, arguments.trim());
            assert!(status == 0 && !errors.contains("warning"), "{line}: {errors}");
        }
    }
}

#[test]
fn the_default_town_takes_every_line_of_the_example_commands_file() {
    let folder = tempfile::tempdir().unwrap();
    let page = page("cli.md");
    fs::write(folder.path().join("plans.txt"), blocks(&page, "text").concat()).unwrap();
    run_shell_examples(&page, folder.path());
    let acts = succeed(folder.path(), "acts town.kinstead");
    assert!(acts.contains("bulldozed"), "{acts}");
}

/// Each example begins with a comment that names its file.
#[test]
fn the_example_mod_is_sound_and_can_be_played() {
    let folder = tempfile::tempdir().unwrap();
    let page = page("modding.md");
    let folder = folder.path();
    run_shell_examples(&page, folder);
    for block in blocks(&page, "yaml") {
        let path = folder.join(block.lines().next().unwrap().strip_prefix("# ").unwrap());
        fs::write(path, block).unwrap();
    }
    let checked = succeed(folder, "data check my-mod");
    for id in ["bought_a_round", "pottery", "fly_a_kite", "own_master", "wasps", "began_a_feud"] {
        assert!(checked.contains(id), "{checked}");
    }
    succeed(folder, "new --data my-mod --people 200 -o town");
    succeed(folder, "run --data my-mod town --for 1y");
}

#[test]
fn a_check_of_a_folder_with_nothing_to_read_fails_and_says_why() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir_all(folder.path().join("mod/events")).unwrap();
    let (status, _, errors) = call(folder.path(), "data check mod");
    assert!(status == 1 && errors.contains("events was not read: the folder is empty"), "{errors}");
    fs::write(folder.path().join("mod/events/mine.yaml.txt"), "").unwrap();
    let (status, _, errors) = call(folder.path(), "data check mod");
    assert!(status == 1 && errors.contains("mine.yaml.txt was not read"), "{errors}");
}
