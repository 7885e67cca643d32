//! The playtest as a mayor with a budget: a tax, a service, a policy and bonds, and what came of them.

use anyhow::{Result, ensure};
use kinstead_sim::Department;

use super::desktop::Desktop;
use super::{begin, save};

pub(super) fn play(desktop: &mut Desktop) -> Result<()> {
    begin(desktop, "Town")?;
    desktop.press("Pause")?;
    desktop.press("Town hall")?;
    set_the_budget(desktop)?;
    enact_a_policy(desktop)?;

    desktop.press("Services")?;
    desktop.press("Health")?;
    desktop.wait_for("the doctors", |screen| screen.find("WHO DOES THE WORK"))?;
    desktop.passed("read how the doctors were doing")?;
    desktop.press("Schools")?;
    desktop.press("Show whom it fails")?;
    desktop.wait_for("the overlay", |screen| {
        screen.find("Show whom it fails").is_none().then_some(())
    })?;
    desktop.passed("saw on the map whom the schools fail")?;

    desktop.press("Skip")?;
    desktop.press("Thirty days")?;
    desktop.wait_for("the end of the skip", |it| it.find("Cancel").is_none().then_some(()))?;
    desktop.press("Close this page")?;
    desktop.press("Town hall")?;
    desktop.press("Taxes and funding")?;
    desktop.press("Schools funding")?;
    desktop.wait_for("the last change", |screen| screen.find("What if I hadn't?"))?;
    desktop.press("What came of it")?;
    desktop.wait_for("those who were let go", |screen| screen.find_containing(" job as a"))?;
    desktop.passed("found who had lost their jobs by the cut")
}

fn set_the_budget(desktop: &mut Desktop) -> Result<()> {
    desktop.press("Taxes and funding")?;
    desktop.press("Lower schools funding")?;
    desktop.press("Lower schools funding")?;
    desktop.passed("saw whom a cut in the schools would touch")?;
    desktop.press("Confirm")?;
    desktop.press("Raise property tax")?;
    desktop.press("Confirm")?;
    let loan =
        desktop.wait_for("an offer of bonds", |screen| screen.find_containing("Borrow $"))?;
    desktop.click(loan)?;
    desktop.passed("cut the schools, taxed property and issued bonds")
}

fn enact_a_policy(desktop: &mut Desktop) -> Result<()> {
    desktop.press("Policies")?;
    desktop.press("Rent control")?;
    desktop.wait_for("who would lose", |screen| screen.find_containing("Landlords"))?;
    desktop.press("Enact it")?;
    desktop.passed("enacted rent control, having read who would win and lose")?;
    let world = save(desktop, "governed")?.world;
    ensure!(world.government().funding(Department::Schools) == 50, "the schools were not cut");
    ensure!(world.in_force().count() == 1, "the policy is not in force");
    ensure!(world.civic().loans().len() == 1, "no bonds were issued");
    Ok(())
}
