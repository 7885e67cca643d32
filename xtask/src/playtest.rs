//! Plays the real game in a real window, with real clicks and keys, and checks what comes of them.

mod building;
mod choosing;
mod comfort;
mod crises;
mod desktop;
mod dynasty;
mod elections;
mod endings;
mod estate;
mod governing;
mod home;
mod lives;
mod restarts;
mod roads;
mod screen;
mod server;
mod setups;
mod stories;
mod taxi;

use std::ops::Range;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::ValueEnum;
use kinstead_session::SaveStore;
use kinstead_sim::{FolderStorage, Save};
use kinstead_tests::laws;
use kinstead_tests::play::DATA;

use self::desktop::Desktop;

#[derive(Debug, clap::Args)]
pub(crate) struct Plan {
    /// Keep a screenshot of each step in this folder (needs ImageMagick)
    #[arg(long, value_name = "DIR")]
    shots: Option<PathBuf>,
    /// The quality of the graphics: low, mid or high
    #[arg(long, default_value = "low")]
    tier: String,
    /// Play only this part
    #[arg(long)]
    only: Option<Part>,
}

/// Each begins at the title screen of a freshly started game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum Part {
    Lives,
    Home,
    Dynasty,
    Estate,
    Lessons,
    Zoning,
    Roads,
    Stories,
    Crises,
    Governing,
    Elections,
    Career,
    Taxi,
    Restarts,
    Endings,
    Setups,
    // It is last, since it leaves the settings changed.
    Comfort,
}

/// A part of the screen that no panel covers while the inspector is closed.
const CLEAR: [Range<f32>; 2] = [330.0..1200.0, 110.0..570.0];

pub(crate) fn run(plan: &Plan) -> Result<()> {
    let mut desktop = Desktop::start(&plan.tier, plan.shots.clone())?;
    for part in Part::value_variants().iter().filter(|it| plan.only.is_none_or(|only| only == **it))
    {
        desktop.launch()?;
        desktop.wait_for("the title", |screen| screen.find("Kinstead"))?;
        let played = match part {
            Part::Lives => lives::play(&mut desktop),
            Part::Lessons => building::learn(&mut desktop),
            Part::Zoning => building::zone_bare_land(&mut desktop),
            Part::Roads => roads::play(&mut desktop),
            Part::Stories => stories::play(&mut desktop),
            Part::Crises => crises::play(&mut desktop),
            Part::Governing => governing::play(&mut desktop),
            Part::Elections => elections::play(&mut desktop),
            Part::Career => elections::begin_a_career(&mut desktop),
            Part::Taxi => taxi::play(&mut desktop),
            Part::Restarts => restarts::play(&mut desktop),
            Part::Endings => endings::play(&mut desktop),
            Part::Setups => setups::play(&mut desktop),
            Part::Comfort => comfort::play(&mut desktop),
            Part::Dynasty => dynasty::play(&mut desktop),
            Part::Estate => estate::play(&mut desktop),
            Part::Home => home::play(&mut desktop),
        };
        if played.is_err() {
            desktop.passed("failed")?;
            return played;
        }
    }
    Ok(())
}

/// Starts a town from the title screen, given the name of its size.
fn begin(desktop: &mut Desktop, size: &str) -> Result<()> {
    desktop.press("New town")?;
    desktop.press(size)?;
    desktop.press("Seed")?;
    desktop.replace_text("7")?;
    desktop.press("Begin")?;
    desktop.wait_for("the town", |screen| screen.find("Bulldoze")).map(drop)
}

/// The town must be paused.
fn quit_and_resume(desktop: &mut Desktop) -> Result<Save> {
    let mut expected = save(desktop, "left")?.world;
    desktop.press("Menu")?;
    desktop.press("Quit")?;
    desktop.await_exit()?;
    desktop.launch()?;
    desktop.press("Continue")?;
    desktop.press("Pause")?;
    let resumed = save(desktop, "resumed")?;
    expected.advance(resumed.world.now() - expected.now());
    ensure!(
        resumed.world.hash() == expected.hash(),
        "the resumed town is not the one that was left"
    );
    laws::check(&resumed.world, resumed.world.play_began()).map_err(anyhow::Error::msg)?;
    desktop.passed("quit and resumed the same town")?;
    Ok(resumed)
}

/// Saves through the interface, and reads the file that this wrote.
fn save(desktop: &mut Desktop, name: &str) -> Result<Save> {
    desktop.key("ctrl+s")?;
    desktop.wait_for("the save dialog", |screen| screen.find("Save this town"))?;
    desktop.replace_text(name)?;
    desktop.key("Return")?;
    desktop.wait_for("the save", |screen| screen.find(&format!("Saved as \"{name}\".")))?;
    Ok(SaveStore::new(FolderStorage(desktop.saves())).load(&DATA, name)?)
}

fn is_clear([x, y]: [f32; 2]) -> bool {
    CLEAR[0].contains(&x) && CLEAR[1].contains(&y)
}
