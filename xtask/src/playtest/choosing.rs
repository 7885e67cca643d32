//! Making a life's choices in the playtest.
//!
//! Before each choice it looks ahead in a copy of the town for a month and an option that will turn out as the
//! step needs, as someone would who had played that town before. The choice itself is made with the mouse.

use std::collections::BTreeSet;

use anyhow::{Result, bail, ensure};
use kinstead_sim::{PersonId, Span, World};
use kinstead_stories::{Dilemma, ToldOption};

use super::desktop::Desktop;
use super::save;

/// A point over the window of decisions.
const WINDOW: [f32; 2] = [900.0, 420.0];
/// So many options are tried in each month, for so many months.
const OPTIONS_TRIED: usize = 8;
const MONTHS_TRIED: usize = 240;

/// A choice to be made, and what must have come of it after so many months.
pub(super) struct Step<'a> {
    pub(super) decision: &'a str,
    pub(super) tab: &'a str,
    pub(super) months: usize,
    pub(super) has_worked: &'a dyn Fn(&World, &ToldOption) -> bool,
}

/// Returns the option that was chosen.
pub(super) fn take(desktop: &mut Desktop, person: PersonId, step: &Step) -> Result<ToldOption> {
    let (wait, option) = look_ahead(save(desktop, "choosing")?.world, person, step, MONTHS_TRIED)?;
    skip_months(desktop, wait)?;
    desktop.press("Decide")?;
    desktop.press(step.tab)?;
    desktop.scroll_and_press(WINDOW, &option.text.to_string())?;
    desktop.wait_for("the decision", |screen| screen.find_containing("It is decided"))?;
    skip_months(desktop, step.months)?;
    let world = save(desktop, "chosen")?.world;
    ensure!((step.has_worked)(&world, &option), "nothing came of choosing to {}", option.text);
    Ok(option)
}

/// The months to wait, and the option to take then. The world must be at the start of a month.
pub(super) fn look_ahead(
    mut world: World,
    person: PersonId,
    step: &Step,
    months: usize,
) -> Result<(usize, ToldOption)> {
    let decision =
        world.content().minds.decision_named(step.decision).map_err(anyhow::Error::msg)?.key;
    let mut obstacles = BTreeSet::new();
    for wait in 0..months {
        let dilemma = world.question(person, decision).and_then(|it| Dilemma::of(&world, &it));
        let (options, shut) = dilemma.map(|it| (it.options, it.blocked)).unwrap_or_default();
        obstacles.extend(shut.into_iter().map(|it| it.obstacle));
        // A button is found by its words, so those must be its own.
        let is_unique =
            |it: &&ToldOption| options.iter().filter(|other| other.text == it.text).count() == 1;
        for option in options.iter().skip(1).filter(is_unique).take(OPTIONS_TRIED) {
            let mut trial = world.clone();
            trial.execute(&option.command)?;
            trial.advance(Span::MONTH * step.months as i64);
            if (step.has_worked)(&trial, option) {
                return Ok((wait, option.clone()));
            }
        }
        world.advance(Span::MONTH);
    }
    bail!("no choice in `{}` would work, and some were shut: {obstacles:?}", step.decision)
}

pub(super) fn skip_months(desktop: &mut Desktop, mut months: usize) -> Result<()> {
    for (length, button) in [(120, "Ten years"), (60, "Five years"), (12, "A year")] {
        for _ in 0..months / length {
            desktop.press("Skip")?;
            desktop.press(button)?;
            desktop.wait_through_time("the digest", "While you were away")?;
            desktop.key("Escape")?;
        }
        months %= length;
    }
    for _ in 0..months {
        let morning = desktop.look()?.minute.next(Span::MONTH) + Span::HOUR * 8;
        desktop.press("Skip")?;
        desktop.press("To the start of next month (N)")?;
        desktop.wait_for("next month", |screen| (screen.minute == morning).then_some(()))?;
    }
    Ok(())
}
