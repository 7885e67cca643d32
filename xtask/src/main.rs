//! Project chores, run as `cargo xtask <chore>`.

mod conformance;
mod dist;
mod elections;
mod interval;
mod levers;
mod mayors;
mod playtest;
mod programs;
mod pursuit;
mod record_content;
mod screenshots;
mod seen;
mod soak;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;
use clap::Parser;
use kinstead_tests::fixtures;

#[derive(Debug, Parser)]
#[command(name = "cargo xtask", about)]
enum Chore {
    /// Live out the past that new towns draw on. Takes the flags of `kinstead-cli
    /// generate-history`, and writes to assets/history unless given -o
    #[command(disable_help_flag = true)]
    GenerateHistory {
        #[arg(allow_hyphen_values = true, trailing_var_arg = true)]
        flags: Vec<OsString>,
    },
    /// Leave towns alone for decades, and check them against real-world bands
    Soak(soak::Plan),
    /// Have scripted mayors serve terms in many towns, and check that their choices matter
    Mayors(mayors::Plan),
    /// Pull each of the town's levers against a control, and check that it matters
    Levers(levers::Plan),
    /// Have scripted mayors face the voters, play a career and play the scenarios
    Elections(elections::Plan),
    /// Have a scripted player pursue aims for one person, and check that it helps
    Pursuit(pursuit::Plan),
    /// Play the game in a real window under Xvfb, and check what comes of it (Linux)
    Playtest(playtest::Plan),
    /// Check the Classic board against a folder of Gridtown's recorded maps, games, codes and files
    Conformance { folder: PathBuf },
    /// Write this version's save, replay, history and board into tests/fixtures
    Fixtures,
    /// Freeze this version's content in assets/releases, for mods to be compared with
    RecordContent(record_content::Plan),
    /// Redraw the pictures in docs/images
    Screenshots,
    /// Build an archive of the game and the command line, with their licences
    Dist(dist::Plan),
}

fn main() -> Result<()> {
    match Chore::parse() {
        Chore::GenerateHistory { flags } => generate_history(&flags),
        Chore::Soak(plan) => soak::run(&plan),
        Chore::Mayors(plan) => mayors::run(&plan),
        Chore::Levers(plan) => levers::run(&plan),
        Chore::Elections(plan) => elections::run(&plan),
        Chore::Pursuit(plan) => pursuit::run(&plan),
        Chore::Playtest(plan) => playtest::run(&plan),
        Chore::Conformance { folder } => conformance::run(&folder),
        Chore::Fixtures => {
            let folder = fixtures::root().join(env!("CARGO_PKG_VERSION"));
            fixtures::write(&folder).map_err(anyhow::Error::from_boxed)
        }
        Chore::RecordContent(plan) => record_content::run(&plan),
        Chore::Screenshots => screenshots::run(),
        Chore::Dist(plan) => dist::run(&plan),
    }
}

fn generate_history(flags: &[OsString]) -> Result<()> {
    let mut command = Command::new(programs::build("kinstead-cli")?);
    command.arg("generate-history").args(flags);
    let names_output = |flag: &OsString| {
        ["-o", "--output"].iter().any(|it| flag.to_string_lossy().starts_with(it))
    };
    if !flags.iter().any(names_output) {
        command.arg("-o").arg(programs::workspace().join("assets/history"));
    }
    let status = command.status()?;
    std::process::exit(status.code().unwrap_or(1))
}
