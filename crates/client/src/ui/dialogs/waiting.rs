//! What is shown while the player waits: for a town to open, for a task, or for a skip.

use egui::{Key, ProgressBar, Ui};
use kinstead_sim::World;

use super::modal;
use crate::app::Task;
use crate::game::{Game, Skip};
use crate::intent::Intent;
use crate::ui::theme;

/// With no more residents than this, a month is over too soon to show its progress.
const MOST_FOR_A_BLINK: usize = 3000;

pub(super) fn opening(ui: &Ui) {
    modal(ui, "opening", |ui| spinner(ui, "Waking the town…"));
}

pub(super) fn task(ui: &Ui, task: &Task) -> Option<Intent> {
    let shown = modal(ui, "task", |ui| {
        let Some(done) = task.progress() else {
            spinner(ui, task.title);
            return false;
        };
        progress(ui, task.title, done);
        ui.button("Cancel").clicked() || is_escaped(ui)
    });
    shown.inner.then_some(Intent::CancelTask)
}

/// The skip that is under way, if it takes long enough to be worth a dialog.
pub(super) fn long_skip(game: &Game) -> Option<Skip> {
    let is_large = game.world.households().resident_count() > MOST_FOR_A_BLINK;
    game.skip.filter(|it| !it.is_brief() || is_large)
}

pub(super) fn skip(ui: &Ui, skip: Skip, world: &World) -> Option<Intent> {
    let date = world.now().date();
    let done = (world.now() - skip.from).years() / (skip.to - skip.from).years();
    let shown = modal(ui, "skipping", |ui| {
        progress(ui, &format!("{} {}", date.month_name(), date.year), done);
        ui.button("Cancel").on_hover_text("Stop here").clicked() || is_escaped(ui)
    });
    shown.inner.then_some(Intent::CancelSkip)
}

fn spinner(ui: &mut Ui, title: &str) {
    ui.horizontal(|ui| (ui.spinner(), ui.heading(title)));
}

fn progress(ui: &mut Ui, title: &str, done: f32) {
    ui.heading(title);
    ui.add(ProgressBar::new(done).fill(theme::ACCENT).desired_height(12.0));
}

fn is_escaped(ui: &Ui) -> bool {
    ui.input(|input| input.key_pressed(Key::Escape))
}
