//! The playtest's term of office: a scenario, its hidden fault, a remedy, and the closing review.

use anyhow::{Context, Result, ensure};
use kinstead_sim::civic::Setting;

use super::desktop::Desktop;
use super::save;

pub(super) fn play(desktop: &mut Desktop) -> Result<()> {
    desktop.press("Scenarios")?;
    desktop.press("A dry summer")?;
    desktop.press("Begin")?;
    desktop.wait_for("the briefing", |screen| screen.find("To work"))?;
    desktop.passed("read a scenario's briefing")?;
    desktop.press("To work")?;
    mend_what_is_found(desktop)?;
    serve_and_resign(desktop)
}

fn mend_what_is_found(desktop: &mut Desktop) -> Result<()> {
    ensure!(desktop.look()?.find("Incident").is_none(), "a hidden fault has a pin");
    desktop.press("A day a second")?;
    desktop.wait_for("an alert", |screen| screen.find("Patch it"))?;
    desktop.press("Incident")?;
    desktop.wait_for("its story", |screen| screen.find("THOSE WHOM IT REACHED"))?;
    desktop.passed("was stopped by an alert, and read whom the incident had reached")?;

    desktop.press("Choose a remedy")?;
    desktop.press("Upgrade")?;
    desktop.passed("weighed the remedies")?;
    desktop.press("Order it")?;
    desktop.wait_for("the repair", |screen| screen.find_containing("Under repair: "))?;
    let world = save(desktop, "mending")?.world;
    let mut repairs = world
        .civic()
        .known_open_incidents()
        .filter_map(|(_, it)| it.repair(&world.content().civic));
    let repair = repairs.next().context("no repair was ordered")?;
    ensure!(
        world.content().civic.remedy_names.name(repair.remedy) == "upgrade",
        "it is no upgrade"
    );
    desktop.passed("ordered an upgrade")
}

fn serve_and_resign(desktop: &mut Desktop) -> Result<()> {
    desktop.press("Town hall")?;
    desktop.press("Council and term")?;
    desktop.press("One year")?;
    desktop.press("Never")?;
    let term = save(desktop, "fixed")?.world.civic().setting(Setting::Term);
    ensure!(term != 360, "a scenario's term was shortened");
    desktop.passed("could not shorten the term, and turned alerts off")?;
    desktop.press("Close this page")?;
    desktop.press("Skip")?;
    desktop.press("Thirty days")?;
    desktop.wait_for("the end of the skip", |it| it.find("Cancel").is_none().then_some(()))?;
    desktop.press("Close this page")?;
    desktop.press("Town hall")?;
    desktop.press("Council and term")?;
    desktop.press("Resign")?;
    desktop.press("Yes, resign: it counts as a loss")?;
    desktop.wait_for("the closing review", |screen| screen.find("District by district"))?;
    desktop.passed("reached the closing review")?;
    desktop.press("District by district")?;
    desktop.wait_for("the districts", |screen| screen.find("Tanner's Row"))?;
    desktop.press("Timeline")?;
    desktop.wait_for("the remedy", |screen| screen.find_containing("You ordered an upgrade"))?;
    desktop.passed("found the remedy in its timeline")
}
