//! Work that takes a while, done on another thread while the town waits: a what-if, an export, or
//! the verifying of a shift.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::thread::{self, JoinHandle};

use anyhow::{Context, Result};
use kinstead_sim::taxi::Replay;
use kinstead_sim::{Identity, PersonId, Seq, Span, World};
use kinstead_stories::{self as stories, Comparison, Deed};

use super::{App, joined};
use crate::clock::Speed;
use crate::game::{Fork, Outing};
use crate::intent::{Dialog, Format, Window};

pub(crate) struct Task {
    pub(crate) title: &'static str,
    /// None for work that cannot tell how far it has got, or be stopped.
    gauge: Option<Arc<Gauge>>,
    thread: JoinHandle<Result<Outcome>>,
}

#[derive(Default)]
struct Gauge {
    thousandths: AtomicU32,
    is_cancelled: AtomicBool,
}

enum Outcome {
    Forked(Box<Fork>),
    Written(PathBuf),
    /// What became of a shift's score.
    Scored(String),
    Cancelled,
}

impl Task {
    pub(crate) fn progress(&self) -> Option<f32> {
        Some(self.gauge.as_ref()?.thousandths.load(Relaxed) as f32 / 1000.0)
    }

    pub(super) fn is_finished(&self) -> bool {
        self.thread.is_finished()
    }
}

impl App {
    pub(super) fn ask_what_if(&mut self, act: Seq) {
        let Some(deed) = stories::deed_of(&self.game.world, act) else { return };
        let (world, gauge) = (self.game.world.clone(), Arc::new(Gauge::default()));
        let watched = Some(Arc::clone(&gauge));
        let thread = thread::spawn(move || fork(world, &deed, &gauge));
        self.task =
            Some(Task { title: "Living it all again, without that…", gauge: watched, thread });
    }

    pub(super) fn export(&mut self, format: Format, path: PathBuf) {
        let (world, lore) = (self.game.world.clone(), Arc::clone(&self.lore));
        let thread = thread::spawn(move || {
            let (written, start) = match format {
                Format::Book => {
                    (stories::export_book(&world, &lore, &path), path.join("index.html"))
                }
                Format::Gedcom => (stories::export_gedcom(&world, &lore, &path), path.clone()),
            };
            written.with_context(|| format!("could not write {}", path.display()))?;
            Ok(Outcome::Written(start))
        });
        self.task = Some(Task { title: "Writing…", gauge: None, thread });
    }

    pub(super) fn score(&mut self, replay: Replay, start: Arc<World>, outing: Outing) {
        let shelf = self.shelf.clone();
        let thread = thread::spawn(move || {
            let kept = super::taxi::keep(replay, &start, outing, &shelf);
            Ok(Outcome::Scored(
                kept.unwrap_or_else(|why| format!("Its score is not kept. {why:#}.")),
            ))
        });
        self.task = Some(Task { title: "Counting the takings…", gauge: None, thread });
    }

    pub(super) fn cancel_task(&self) {
        if let Some(Task { gauge: Some(gauge), .. }) = &self.task {
            gauge.is_cancelled.store(true, Relaxed);
        }
    }

    /// Waits for the task, if there is one.
    pub(crate) fn finish_task(&mut self) {
        match self.task.take().map(|task| joined(task.thread)) {
            Some(Ok(Outcome::Forked(fork))) => {
                self.game.library.fork = Some(*fork);
                self.game.set_speed(Speed::Paused);
                self.game.panels.close_inspector();
                self.game.show(Window::Branches);
            }
            Some(Ok(Outcome::Written(path))) => {
                self.dialog = None;
                self.tell(format!("Written. Open {}", path.display()));
            }
            Some(Ok(Outcome::Scored(outcome))) => {
                if let Some(seat) = &mut self.game.taxi {
                    seat.outcome = Some(outcome);
                }
                self.dialog = Some(Dialog::ShiftOver);
            }
            Some(Err(error)) => self.refuse(&format!("{error:#}")),
            Some(Ok(Outcome::Cancelled)) | None => {}
        }
    }

    /// The town that is left is first stored under a name that no autosave will replace.
    pub(super) fn carry_on(&mut self, side: usize) {
        let Some(fork) = self.game.library.fork.as_ref().filter(|fork| fork.played != side) else {
            return self.game.panels.close_all();
        };
        let mut town = self.game.to_save();
        let label = format!("as it was in {}", town.world.now().date().year);
        let kept = match self.shelf.keep(&town, &label) {
            Ok(name) => name,
            Err(error) => return self.tell(error),
        };
        let left = std::mem::replace(&mut town.world, fork.worlds[side].clone());
        town.identity = Identity::fresh();
        let key =
            |world: &World, person: PersonId| world.people().persons().get(person).map(|it| it.key);
        let is_in_both = |person: &PersonId| key(&left, *person) == key(&town.world, *person);
        town.bookmarks.followed.retain(is_in_both);
        town.bookmarks.last_played =
            town.bookmarks.played.take().or(town.bookmarks.last_played).filter(is_in_both);

        let fork = self.game.library.fork.take().map(|fork| Fork { played: side, ..fork });
        self.begin(town);
        (self.game.library.fork, self.stored) = (fork, None);
        self.tell(format!(
            "You are in the other town now. The one that you left is saved as \"{kept}\"."
        ));
    }
}

fn fork(world: World, deed: &Deed, gauge: &Gauge) -> Result<Outcome> {
    let mut branch = world.branch_without(deed.acts.clone())?;
    while branch.advance(Span::DAY) {
        gauge.thousandths.store((branch.progress() * 1000.0) as u32, Relaxed);
        if gauge.is_cancelled.load(Relaxed) {
            return Ok(Outcome::Cancelled);
        }
    }
    let refused = branch
        .refused
        .iter()
        .map(|(act, why)| format!("{} Here, {why}.", stories::tell(&world, act.entry, None)));
    let date = world.log()[deed.entries[0]].minute.date();
    Ok(Outcome::Forked(Box::new(Fork {
        act: format!("{date}: {}", deed.told(&world)),
        refused: refused.collect(),
        crosses_rules: branch.under_other_rules > Span::ZERO,
        comparison: Comparison::of([&world, &branch.world])?,
        worlds: [world, branch.world],
        played: 0,
    })))
}
