//! The floors of the workspace and the independence of systems, as `docs/architecture.md` has them.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

/// The crates that hold the rules, and know nothing of each other.
const RULE_CRATES: [&str; 14] = [
    "careers",
    "civic",
    "classic",
    "daily-life",
    "economy",
    "events",
    "genealogy",
    "government",
    "housing",
    "minds",
    "persistence",
    "politics",
    "street",
    "world-grid",
];

/// Whether one package may depend on another. Kinstead's own are named without their prefix.
fn may_depend(package: &str, on: &str) -> bool {
    let Some(on) = on.strip_prefix("kinstead-") else {
        return match on {
            "kinstead" => package == "probe",
            "bincode" | "zstd" => package == "persistence",
            "wgpu" => matches!(package, "render" | "probe"),
            _ if on.starts_with("egui") || on == "winit" => matches!(package, "kinstead" | "probe"),
            _ => true,
        };
    };
    let is_vocabulary = matches!(on, "foundation" | "records");
    let is_below_state = is_vocabulary || RULE_CRATES.contains(&on);
    let is_headless = matches!(on, "sim" | "stories" | "session" | "script" | "history");
    match package {
        "records" => on == "records-derive",
        "foundation" => on == "records",
        "street" | "classic" => is_vocabulary || on == "world-grid",
        _ if RULE_CRATES.contains(&package) => is_vocabulary,
        "content" => is_below_state,
        "state" => is_below_state || on == "content",
        "sim" => is_below_state || matches!(on, "content" | "state"),
        "stories" | "render" | "script" | "history" => on == "sim",
        "session" => matches!(on, "sim" | "stories"),
        "kinstead" | "probe" => matches!(on, "sim" | "stories" | "session" | "render"),
        "cli" | "tests" | "benches" => is_headless,
        "xtask" => is_headless || on == "tests",
        _ => false,
    }
}

/// The text of every source file under a folder of the workspace, with its path from there.
fn sources(folder: &str) -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(folder);
    let mut unread = vec![root.clone()];
    let mut files = Vec::new();
    while let Some(path) = unread.pop() {
        if path.is_dir() {
            unread.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else {
            files.push((
                path.strip_prefix(&root).unwrap().into(),
                fs::read_to_string(path).unwrap(),
            ));
        }
    }
    assert!(!files.is_empty(), "{folder} is empty");
    files
}

fn code_of(source: &str) -> impl Iterator<Item = &str> {
    source.lines().filter(|line| !line.trim_start().starts_with("//"))
}

/// Whether a line of a file under `systems/` reaches for another system, or for the whole world. A
/// system's own parts, which are one folder deeper, may say `super::` once.
fn leaves_its_system(path: &Path, line: &str) -> bool {
    let is_a_part = path.components().count() > 2;
    let parent = if is_a_part { "super::super" } else { "super::" };
    let mut words = line.split(|it: char| !it.is_alphanumeric() && it != '_');
    [parent, "impl World", "mut World"].iter().any(|it| line.contains(it))
        || words.any(|word| matches!(word, "systems" | "tick"))
}

#[test]
fn no_crate_depends_on_one_that_it_must_not_know() {
    let metadata = Command::new(env!("CARGO"))
        .args(["metadata", "--no-deps", "--format-version", "1"])
        .output()
        .unwrap();
    let metadata: Value = serde_json::from_slice(&metadata.stdout).unwrap();
    let mut edges = Vec::new();
    for package in metadata["packages"].as_array().unwrap() {
        let name = package["name"].as_str().unwrap().trim_start_matches("kinstead-");
        let dependencies = package["dependencies"].as_array().unwrap();
        edges.extend(dependencies.iter().map(|it| (name, it["name"].as_str().unwrap())));
    }
    assert!(edges.contains(&("kinstead", "kinstead-sim")));
    edges.retain(|(package, on)| !may_depend(package, on));
    assert_eq!(edges, [], "forbidden dependencies");
}

#[test]
fn reaching_sideways_upward_or_past_the_facade_is_forbidden() {
    for (package, on) in [
        ("housing", "kinstead-economy"),
        ("foundation", "kinstead-genealogy"),
        ("state", "kinstead-sim"),
        ("sim", "kinstead-stories"),
        ("session", "kinstead-state"),
        ("session", "winit"),
        ("render", "kinstead-stories"),
        ("render", "egui"),
        ("kinstead", "kinstead-world-grid"),
        ("kinstead", "kinstead-probe"),
        ("kinstead", "wgpu"),
        ("sim", "bincode"),
    ] {
        assert!(!may_depend(package, on), "{package} on {on}");
    }
}

#[test]
fn no_system_names_another() {
    let systems = sources("crates/sim/src/systems");
    assert!(systems.iter().any(|(path, _)| path.ends_with("family/deaths.rs")));
    for (path, source) in &systems {
        let stray = code_of(source).find(|line| leaves_its_system(path, line));
        assert_eq!(stray, None, "{} must queue a consequence instead", path.display());
    }
    for line in
        ["use crate::systems::work::jobs;", "super::estates::release(town);", "impl World {"]
    {
        assert!(leaves_its_system(Path::new("family/deaths.rs"), line), "{line}");
    }
}

#[test]
fn the_renderer_never_sees_a_town_and_only_the_session_starts_workers() {
    for (folder, word) in [
        ("crates/render/src", "World"),
        ("crates/sim/src", "thread"),
        ("crates/sim/src", "fs"),
        ("crates/client/src/app", "thread"),
        ("crates/client/src/game", "thread"),
    ] {
        for (path, source) in sources(folder) {
            let mut words =
                code_of(&source).flat_map(|line| line.split(|it: char| !it.is_alphanumeric()));
            assert!(words.all(|it| it != word), "{folder}/{} has `{word}`", path.display());
        }
    }
}
