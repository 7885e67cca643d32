//! The playtest's settings: they are kept, and a game that is killed offers its last good save.

use anyhow::{Result, ensure};

use super::desktop::Desktop;
use super::{begin, save};

pub(super) fn play(desktop: &mut Desktop) -> Result<()> {
    begin(desktop, "Village")?;
    desktop.press("Pause")?;
    desktop.key("F1")?;
    desktop.press("Key for: Move forward, W")?;
    desktop.key("p")?;
    desktop.passed("gave the paper's key to another control")?;
    desktop.press("Screen")?;
    desktop.press("Reduced motion")?;
    desktop.key("Escape")?;
    let left = save(desktop, "before the crash")?.world.now();

    desktop.launch()?;
    desktop
        .wait_for("word of the crash", |screen| screen.find_containing("did not close properly"))?;
    desktop.passed("killed the game, and was offered its last good save")?;
    desktop.press("Continue")?;
    desktop.press("Pause")?;
    ensure!(desktop.look()?.minute >= left, "play was lost");
    desktop.key("w")?;
    desktop.wait_for("the paper", |screen| screen.find("Close this page"))?;
    desktop.key("F1")?;
    desktop.press("Screen")?;
    desktop.press("200%")?;
    desktop.wait_for("a larger interface", |screen| screen.find_containing("has room for 119%"))?;
    desktop.passed("found the keys as they were left, and enlarged the interface")
}
