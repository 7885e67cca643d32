//! The playtest's second attempts: a seed and a scenario begun again, with both attempts kept.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use kinstead_session::SaveStore;
use kinstead_sim::{FolderStorage, Minute};
use kinstead_tests::play::DATA;

use super::begin;
use super::desktop::Desktop;

type Start = fn(&mut Desktop) -> Result<()>;

/// Each skip ends in an autosave, and a town has three.
const SKIPS: [usize; 2] = [4, 3];

pub(super) fn play(desktop: &mut Desktop) -> Result<()> {
    let starts: [(&str, Start); 2] =
        [("a seed", |desktop| begin(desktop, "Village")), ("a scenario", begin_a_scenario)];
    for (name, start) in starts {
        let before = attempts(desktop)?;
        let mut reached = Vec::new();
        for skips in SKIPS {
            start(desktop)?;
            (0..skips).try_for_each(|_| skip_a_day(desktop))?;
            // A click is ignored while the last skip's digest is being written.
            while desktop.look()?.find("Title screen").is_none() {
                desktop.press("Menu")?;
            }
            reached.push(desktop.look()?.minute);
            desktop.press("Title screen")?;
        }
        let mut found = attempts(desktop)?;
        ensure!(
            before.iter().all(|(id, it)| found.remove(id).as_ref() == Some(it)),
            "a town was lost"
        );
        let mut kept = Vec::from_iter(found.values().map(|(minute, _)| *minute));
        kept.sort_by_key(|minute| *minute != reached[0]);
        ensure!(
            kept == reached,
            "the attempts at {name} reached {reached:?}, and {kept:?} is kept"
        );

        desktop.press("Load")?;
        desktop.passed(&format!("restarted {name}, and found both attempts"))?;
        let first_attempt = found.values().find(|(minute, _)| *minute == reached[0]);
        desktop.press(&first_attempt.context("nothing was saved")?.1)?;
        desktop.wait_for("the town", |screen| screen.find("Bulldoze"))?;
        ensure!(desktop.look()?.minute >= reached[0], "another town was opened");
        desktop.press("Menu")?;
        desktop.press("Title screen")?;
    }
    Ok(())
}

fn begin_a_scenario(desktop: &mut Desktop) -> Result<()> {
    desktop.press("Scenarios")?;
    desktop.press("Begin")?;
    desktop.press("To work")
}

/// An alert may cut it short.
fn skip_a_day(desktop: &mut Desktop) -> Result<()> {
    desktop.press("Skip")?;
    desktop.press("A day")?;
    desktop.wait_for("the end of the skip", |it| it.find("Cancel").is_none().then_some(()))
}

/// For each identity among the saves, how far it has got and the name of that save.
fn attempts(desktop: &Desktop) -> Result<BTreeMap<String, (Minute, String)>> {
    let shelf = SaveStore::new(FolderStorage(desktop.saves()));
    let mut attempts = BTreeMap::new();
    for name in shelf.names()?.into_iter().rev() {
        let save = shelf.load(&DATA, &name)?;
        attempts.insert(save.identity.to_string(), (save.world.now(), name));
    }
    Ok(attempts)
}
