//! The playtest's shift: a fare driven with the arrow keys, its summary, and the leaderboard.

use anyhow::{Context, Result, bail, ensure};
use kinstead_session::files::open_replay;
use kinstead_sim::{Account, Cents};

use super::desktop::Desktop;
use super::screen::Dials;
use super::{begin, save};

/// In street units a second. Keys arrive some frames late, so it goes gently.
const CRUISING: f32 = 8.0;
const CORNERING: f32 = 3.5;
/// After so many taps that get it nowhere it backs away, with so many.
const PATIENCE: u32 = 14;
const BACKING: u32 = 9;
const MOST_SHIFTS: usize = 3;

pub(super) fn play(desktop: &mut Desktop) -> Result<()> {
    begin(desktop, "Town")?;
    desktop.press("Pause")?;
    practise(desktop)?;
    for _ in 0..MOST_SHIFTS {
        desktop.key("c")?;
        desktop.press("Drive a shift")?;
        if earn_a_fare(desktop)? {
            return count_the_takings(desktop);
        }
        desktop.press("Back to town")?;
    }
    bail!("no fare was paid in {MOST_SHIFTS} shifts")
}

fn practise(desktop: &mut Desktop) -> Result<()> {
    let before = save(desktop, "before")?.world.hash();
    desktop.press("Taxi")?;
    desktop.press("Everyone dodges")?;
    desktop.passed("found the taxi")?;
    desktop.press("Practise")?;
    desktop.hold("Up", "the taxi to gather speed", |screen| {
        screen.taxi.is_some_and(|it| it.speed > CRUISING)
    })?;
    knock_off(desktop)?;
    desktop.press("Back to town")?;
    ensure!(save(desktop, "after")?.world.hash() == before, "practice left a trace");
    desktop.passed("practised, and left no trace")
}

/// Returns whether it did before the shift was over.
fn earn_a_fare(desktop: &mut Desktop) -> Result<bool> {
    let mut stuck_for = 0;
    let mut has_picked_up = false;
    loop {
        let screen = desktop.next_frame()?;
        if screen.find("One fare").is_some() || screen.find("The shift is over").is_some() {
            return Ok(screen.find("One fare").is_some());
        }
        if !has_picked_up && screen.find_containing(", please.").is_some() {
            has_picked_up = true;
            desktop.passed("picked someone up, and heard where to")?;
        }
        let dials = screen.taxi.context("the taxi has gone")?;
        let is_held_up = dials.speed.abs() < 0.5 && dials.to_go > 0.0;
        stuck_for = if is_held_up || stuck_for >= PATIENCE {
            (stuck_for + 1) % (PATIENCE + BACKING)
        } else {
            0
        };
        desktop.tap(&keys(dials, stuck_for >= PATIENCE))?;
    }
}

fn keys(Dials { speed, turns: [near, far], to_go }: Dials, backs_away: bool) -> Vec<&'static str> {
    let wanted = match to_go {
        0.0 => return vec![if speed > 2.0 { "Down" } else { "space" }],
        _ if to_go < 9.0 || far.abs() > 0.25 => CORNERING,
        _ => CRUISING,
    };
    let pedal = if backs_away || speed > wanted + 2.0 {
        Some("Down")
    } else {
        (speed < wanted).then_some("Up")
    };
    let wheel = if (near > 0.0) == backs_away { "Left" } else { "Right" };
    pedal.into_iter().chain((near.abs() > 0.2).then_some(wheel)).collect()
}

fn knock_off(desktop: &mut Desktop) -> Result<()> {
    if desktop.look()?.find("The shift is over").is_none() {
        desktop.key("Escape")?;
        desktop.press("End the shift")?;
    }
    desktop.wait_for("the summary", |screen| screen.find("Back to town")).map(drop)
}

fn count_the_takings(desktop: &mut Desktop) -> Result<()> {
    desktop.passed("was paid")?;
    knock_off(desktop)?;
    desktop.wait_for("the verdict", |screen| screen.find_containing("Verified"))?;
    desktop.passed("read the summary")?;
    desktop.press("Back to town")?;
    let world = save(desktop, "driven")?.world;
    ensure!(world.ledger().balance(Account::Taxi) > Cents::ZERO, "the ledger has no fare");

    let kept = |extension| desktop.saves().join(format!("{}, shift (1).{extension}", world.name()));
    open_replay(&kept("shift"))?.verify(&world)?;
    ensure!(std::fs::read(kept("png"))?.starts_with(b"\x89PNG"), "the card is no PNG");
    desktop.keep(&kept("png"))?;
    desktop.press("Taxi")?;
    desktop.press("Leaderboard")?;
    desktop.wait_for("the score", |screen| screen.find_containing(": one fare"))?;
    desktop.passed("found the shift on the leaderboard, with a replay that verifies and a card")?;
    desktop.press("Drive")?;
    desktop.press("Today's challenge")?;
    desktop.wait_for("the challenge", |screen| screen.taxi)?;
    desktop.passed("began the day's challenge")
}
