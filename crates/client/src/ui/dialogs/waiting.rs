//! What is shown while the player waits: for a task, or for a skip.

use egui::{Key, ProgressBar, Ui};
use kinstead_sim::World;

use super::modal;
use crate::game::{Game, Skip};
use crate::intent::Intent;
use crate::ui::{TaskStatus, theme};

/// With no more residents than this, a month is over too soon to show its progress.
const MOST_RESIDENTS_FOR_QUICK_SKIP: usize = 3000;

/// A quick task only keeps clicks from the town, unless it takes the place of a dialog.
pub(super) fn task(ui: &Ui, task: TaskStatus, replaces_a_dialog: bool) -> Option<Intent> {
    if !task.is_slow && !replaces_a_dialog {
        let unseen = egui::Modal::new(egui::Id::unique("quick task")).frame(egui::Frame::NONE);
        unseen.backdrop_color(egui::Color32::TRANSPARENT).show(ui.ctx(), |_| ());
        return None;
    }
    let shown = modal(ui, "task", |ui| {
        match task.progress {
            Some(done) => progress(ui, task.title, done),
            None => spinner(ui, task.title),
        }
        task.can_cancel && (ui.button("Cancel").clicked() || is_escaped(ui))
    });
    shown.inner.then_some(Intent::CancelTask)
}

/// The skip that is under way, if it takes long enough to be worth a dialog.
pub(super) fn long_skip(game: &Game) -> Option<Skip> {
    let is_large = game.world().households().resident_count() > MOST_RESIDENTS_FOR_QUICK_SKIP;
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
