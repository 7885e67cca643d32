//! The order of the client's modules.

use std::fs;
use std::path::Path;

/// Lowest first. A module may use those in earlier layers, and those before it in its own.
const LAYERS: [&[&str]; 6] = [
    // Plain state, and arithmetic on it.
    &["console", "crash_lock", "picture", "camera", "tools", "navigation", "keyboard", "controls"],
    // What is seen and heard of a town.
    &["scene", "markers", "layer", "picking", "sound", "settings"],
    // A town or a board being played, and what can be asked of it.
    &["game", "classic_game", "intent"],
    &["ui", "panel_layer"],
    &["app", "shutdown", "views", "painter", "hooks"],
    // The ways to run the app.
    &["arguments", "offscreen", "bench", "window", "startup"],
];

#[test]
fn a_module_uses_only_those_below_it() {
    let order = LAYERS.concat();
    let rank = |module: &str| {
        order
            .iter()
            .position(|it| *it == module)
            .unwrap_or_else(|| panic!("{module} is in no layer"))
    };
    let mut upward = Vec::new();
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("src")).unwrap() {
        let path = entry.unwrap().path();
        let module = path.file_stem().unwrap().to_str().unwrap();
        if ["lib", "main", "tests"].contains(&module) {
            continue;
        }
        let own_rank = rank(module);
        for used in modules_used(&source(&path)) {
            if rank(used) > own_rank {
                upward.push(format!("{module} uses {used}"));
            }
        }
    }
    assert!(upward.is_empty(), "{upward:#?}");
}

#[test]
fn paths_are_found_alone_and_in_groups() {
    let source = "use crate::{app, ui::theme};\nlet id = crate::game::fresh();";
    assert_eq!(modules_used(source), ["app", "ui", "game"]);
}

/// The text of a file, or of every file under a folder. Tests are left out, and may use anything.
fn source(path: &Path) -> String {
    if path.is_dir() {
        fs::read_dir(path).unwrap().map(|entry| source(&entry.unwrap().path())).collect()
    } else {
        let text = fs::read_to_string(path).unwrap();
        text.split("mod tests {").next().unwrap().to_owned()
    }
}

/// The first name of each `crate::` path.
fn modules_used(source: &str) -> Vec<&str> {
    let paths = source.split("crate::").skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(group) => group.split('}').next().unwrap().split(',').collect(),
        None => vec![rest],
    });
    let ends_name = |letter: char| !letter.is_alphanumeric() && letter != '_';
    let names = paths.filter_map(|path| path.trim_start().split(ends_name).next());
    names.filter(|name| !name.is_empty()).collect()
}
