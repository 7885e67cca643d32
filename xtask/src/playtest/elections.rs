//! The playtest as a politician: petitions, a promise, an election lost and its ballots, the next one won, and a career begun.

use anyhow::{Context, Result, bail, ensure};
use kinstead_sim::politics::Politician;

use super::desktop::Desktop;
use super::{begin, save};

/// No part of the story takes more stops of the clock than this.
const MOST_STOPS: usize = 40;
/// Between them they give something to most voters.
const HANDOUTS: [&str; 5] = [
    "Free childcare",
    "Free school meals",
    "Pension top-up",
    "Free vaccination",
    "Free sports passes",
];

pub(super) fn play(desktop: &mut Desktop) -> Result<()> {
    begin(desktop, "Village")?;
    desktop.press("Pause")?;
    for button in ["Town hall", "Council and term", "Off", "Stand for mayor", "Take office"] {
        desktop.press(button)?;
    }
    skip_until(desktop, "Promise it")?;
    desktop.passed("was stopped by a petition")?;
    desktop.press("Promise it")?;
    desktop.press("Keep it")?;
    desktop.wait_for("the promise's being kept", |screen| screen.find_containing("was kept"))?;
    desktop.passed("promised what it asked, and kept the promise")?;

    skip_until(desktop, "ON THE BALLOT")?;
    move_the_taxes(desktop, "Raise")?;
    skip_until(desktop, "Review your term")?;
    ensure!(winner(desktop, "lost")? != Politician::Player, "crushing taxes won the election");
    desktop.passed("lost the election over crushing taxes")?;
    open_a_ballot(desktop)?;
    win_again(desktop)
}

pub(super) fn begin_a_career(desktop: &mut Desktop) -> Result<()> {
    desktop.press("A mayor's career")?;
    desktop.wait_for("the briefing", |screen| screen.find("To work"))?;
    desktop.passed("read the briefing of a career")?;
    desktop.press("To work")?;
    desktop.press("Park")?;
    desktop.click([700.0, 380.0])?;
    desktop.wait_for("a refusal", |screen| screen.find_containing("opens with the milestone"))?;
    desktop.passed("found that parks had yet to be earned")?;
    let aims = desktop.wait_for("the next aim", |screen| screen.find_containing("Aims: "))?;
    desktop.click(aims)?;
    desktop.wait_for("the milestones", |screen| screen.find("The first families"))?;
    desktop.passed("read the milestones")
}

fn open_a_ballot(desktop: &mut Desktop) -> Result<()> {
    let world = save(desktop, "counted")?.world;
    let district = &world.civic().districts().iter().next().context("there is no district")?.1.name;
    desktop.press(district)?;
    desktop.wait_for("its ballots", |screen| screen.find_containing("so much in tax"))?;
    desktop.press("why?")?;
    desktop.wait_for("a ballot's reasons", |screen| screen.find("PASSED OVER"))?;
    desktop.passed("opened a district's ballots, and the reasons for one")
}

fn win_again(desktop: &mut Desktop) -> Result<()> {
    desktop.press("Election")?;
    desktop.press("Run for mayor")?;
    move_the_taxes(desktop, "Lower")?;
    desktop.press("Policies")?;
    for policy in HANDOUTS {
        desktop.press(policy)?;
        if let Some(enact) = desktop.look()?.find("Enact it") {
            desktop.click(enact)?;
        }
    }
    skip_until(desktop, "ON THE BALLOT")?;
    for _ in 0..3 {
        let Some(pledge) = desktop.look()?.find_containing("Promise ") else { break };
        desktop.click(pledge)?;
    }
    desktop.passed("ran again, and made pledges")?;
    skip_until(desktop, "Review your term")?;
    ensure!(winner(desktop, "won")? == Politician::Player, "the second election was lost");
    desktop.passed("won the next election")
}

/// Between them the two fall on everyone, in work or not.
fn move_the_taxes(desktop: &mut Desktop, way: &str) -> Result<()> {
    desktop.press("Taxes and funding")?;
    for tax in ["income", "property"] {
        (0..11).try_for_each(|_| desktop.press(&format!("{way} {tax} tax")))?;
        desktop.press("Confirm")?;
    }
    Ok(())
}

/// Lets time pass until the town hall opens at a page with some text, and grants every other petition on the way.
fn skip_until(desktop: &mut Desktop, text: &str) -> Result<()> {
    for _ in 0..MOST_STOPS {
        if desktop.look()?.find("Close this page").is_some() {
            desktop.press("Close this page")?;
        }
        desktop.press("Skip")?;
        desktop.press("A year")?;
        desktop.wait_through_time("the end of the skip", "Close this page")?;
        if desktop.look()?.find(text).is_some() {
            return Ok(());
        }
        if let Some(grant) = desktop.look()?.find("Grant it") {
            desktop.click(grant)?;
        }
    }
    bail!("`{text}` never came up")
}

fn winner(desktop: &mut Desktop, name: &str) -> Result<Politician> {
    let world = save(desktop, name)?.world;
    Ok(world.politics().elections.last().context("no election was held")?.winner().politician)
}
