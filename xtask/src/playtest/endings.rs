//! The playtest's endings: whatever stops the game, the town that was on screen is saved.

use anyhow::{Context, Result, ensure};
use kinstead_session::SaveStore;
use kinstead_sim::{FolderStorage, Minute, Seed};
use kinstead_tests::play::DATA;

use super::desktop::Desktop;

type Ending = fn(&mut Desktop) -> Result<()>;

const CRASH: &str = "did not close properly";
/// A panic is last, since it alone is reported at the next start.
const ENDINGS: [(&str, Ending); 6] = [
    ("SIGTERM in a skip", terminate_in_a_skip),
    ("SIGHUP in a shift", hang_up_in_a_shift),
    ("SIGINT", |desktop| desktop.signal("INT")),
    ("the X server going away", Desktop::replace_server),
    ("graphics that keep failing", break_the_graphics),
    ("a panic", |desktop| desktop.tap(&["F9"])),
];

pub(super) fn play(desktop: &mut Desktop) -> Result<()> {
    desktop.press("Quit")?;
    desktop.await_exit()?;
    for (seed, (name, end)) in (100..).zip(ENDINGS) {
        desktop.launch_town(seed, &[])?;
        let screen = desktop.look()?;
        ensure!(screen.find_containing(CRASH).is_none(), "a crash is reported before {name}");
        end(desktop)?;
        desktop.await_end()?;
        let reached = desktop.last_screen()?.minute;
        ensure!(saved_minute(desktop, seed)? >= reached, "play was lost to {name}");
        desktop.passed(&format!("found the town saved after {name}"))?;
    }
    desktop.launch()?;
    desktop.wait_for("word of the panic", |screen| screen.find_containing(CRASH)).map(drop)
}

/// How far the town of this seed had got in the latest save.
fn saved_minute(desktop: &Desktop, seed: u64) -> Result<Minute> {
    let shelf = SaveStore::new(FolderStorage(desktop.saves()));
    let latest = shelf.list()?.into_iter().next().context("nothing was saved")?;
    let world = shelf.load(&DATA, &latest.name)?.world;
    ensure!(world.seed() == Seed(seed), "the latest save is of another town");
    Ok(world.now())
}

fn terminate_in_a_skip(desktop: &mut Desktop) -> Result<()> {
    desktop.press("Skip")?;
    desktop.press("Twenty-five years")?;
    ensure!(desktop.look()?.find("Cancel").is_some(), "the skip is over too soon");
    desktop.signal("TERM")
}

fn hang_up_in_a_shift(desktop: &mut Desktop) -> Result<()> {
    desktop.key("c")?;
    desktop.press("Drive a shift")?;
    desktop.wait_for("the taxi", |screen| screen.taxi)?;
    desktop.signal("HUP")
}

/// The screen is rebuilt three times, and the fourth failure ends the game.
fn break_the_graphics(desktop: &mut Desktop) -> Result<()> {
    for key in ["F10", "F12", "F10"] {
        desktop.key(key)?;
        ensure!(desktop.next_frame()?.has_focus, "after {key}, no caret would be drawn");
    }
    desktop.tap(&["F10"])
}
