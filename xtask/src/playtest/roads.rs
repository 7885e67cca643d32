//! The playtest as a traffic engineer, on a machine that misbehaves.

use anyhow::{Context, Result, ensure};
use kinstead_sim::{Command, Fixture, Paving, Road, Side, Tile};

use super::desktop::Desktop;
use super::{begin, is_clear, save};

pub(super) fn play(desktop: &mut Desktop) -> Result<()> {
    begin(desktop, "Town")?;
    desktop.press("Pause")?;
    let bus = desktop.look()?.buses.into_iter().find(|at| is_clear(*at));
    desktop.click(bus.context("there is no bus in sight")?)?;
    desktop.wait_for("the bus's page", |it| {
        it.find_containing("It runs out and back").and(it.find("Close"))
    })?;
    desktop.passed("clicked a bus")?;
    desktop.key("Escape")?;
    desktop.press("Traffic overlay")?;
    desktop.wait_for("the legend of traffic", |screen| screen.find("Jammed"))?;
    desktop.passed("laid the traffic over the town")?;
    build(desktop)?;
    desktop.press("Traffic overlay")?;

    desktop.press("Menu")?;
    desktop.press("Settings and keys")?;
    desktop.press("Mid")?;
    desktop.passed("chose another tier")?;
    desktop.press("Low")?;
    desktop.press("Never mind")?;
    let before = save(desktop, "before")?.world.hash();
    desktop.mistreat_the_window()?;
    desktop.key("F12")?;
    ensure!(save(desktop, "after")?.world.hash() == before, "the town did not survive");
    desktop.passed("lost the window and the graphics device, and played on")
}

/// Each of the road tool's choices, wherever in sight it is possible.
fn build(desktop: &mut Desktop) -> Result<()> {
    let mut expected = save(desktop, "roads")?.world;
    let road =
        |paving| move |from: Tile| Command::BuildRoad { from, to: from.toward(Side::East), paving };
    let fit = |fixture| move |at| Command::Fit { at, fixture };
    let choices: [(&str, &dyn Fn(Tile) -> Command); 6] = [
        ("Signals", &fit(Fixture::Signals)),
        ("Roundabout", &fit(Fixture::Roundabout)),
        ("Bus stop", &fit(Fixture::BusStop)),
        ("Avenue", &road(Paving::TwoWay(Road::Avenue))),
        ("One way", &road(Paving::OneWay)),
        ("Car park", &|at| Command::BuildCarPark { at }),
    ];
    // The middle of town has no free lot for a car park.
    desktop.zoom_out()?;
    desktop.zoom_out()?;
    desktop.press("Road")?;
    for (name, command) in choices {
        desktop.press(name)?;
        let screen = desktop.look()?;
        let in_sight = |tile| screen.tile(tile).filter(|at| is_clear(*at));
        let mut possible =
            screen.tiles.iter().filter(|it| expected.quote(&command(it.tile)).is_ok());
        let found = possible.find_map(|it| {
            Some((it.tile, in_sight(it.tile)?, in_sight(it.tile.toward(Side::East))?))
        });
        let (tile, from, to) = found.with_context(|| format!("there is nowhere for: {name}"))?;
        if matches!(command(tile), Command::BuildRoad { .. }) {
            desktop.drag(from, to)?
        } else {
            desktop.click(from)?
        }
        expected.execute(&command(tile))?;
    }
    ensure!(save(desktop, "fitted")?.world.hash() == expected.hash(), "something else was built");
    desktop.passed(
        "built signals, a roundabout, a stop, an avenue, a one-way street and a car park",
    )?;
    desktop.key("Escape")
}
