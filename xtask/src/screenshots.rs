//! The pictures in the README, drawn by the game itself.

use std::process::Command;

use anyhow::{Result, ensure};

use crate::programs;

/// Each is a `--view` of the game, and the name of its file.
const VIEWS: [&str; 17] = [
    "card",
    "person",
    "town",
    "dusk",
    "night",
    "junction",
    "home",
    "tree",
    "classic",
    "paper",
    "what-if",
    "incident",
    "districts",
    "policies",
    "petitions",
    "count",
    "taxi",
];

pub(crate) fn run() -> Result<()> {
    let game = programs::build("kinstead")?;
    let folder = programs::workspace().join("docs/images");
    std::fs::create_dir_all(&folder)?;
    for view in VIEWS {
        let mut command = Command::new(&game);
        command.args(["--tier", "high", "--size", "1440x810", "--view", view, "--screenshot"]);
        ensure!(
            command.arg(folder.join(format!("{view}.png"))).status()?.success(),
            "the {view} view was not drawn"
        );
    }
    Ok(())
}
