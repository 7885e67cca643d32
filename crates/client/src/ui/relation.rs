//! Choosing a second person, and the way from the first to them.

use egui::Ui;
use kinstead_sim::PersonId;
use kinstead_stories::{self as stories, Relation};

use super::inspector::MOST_LISTED;
use super::layout::{level, scrolled, well};
use super::widgets::{face_row, take_idle_keyboard, text_field};
use super::{PanelContext, PanelState};
use crate::intent::Intent;
use crate::navigation::Window;

pub(super) fn show(
    ui: &mut Ui,
    context: &mut PanelContext,
    from: PersonId,
    relation: Option<&Relation>,
    panels: &mut PanelState,
) {
    let world = context.world;
    level(ui, |ui| {
        ui.label(format!("{} and", world.people()[from].name.given));
        let field = text_field(ui, &mut panels.window_query, "Anyone, living or dead", 240.0, 80);
        if relation.is_none() {
            take_idle_keyboard(&field);
        }
    });
    scrolled(ui, "relation", |ui| {
        match relation.filter(|_| panels.window_query.trim().is_empty()) {
            Some(Relation { summary, steps }) => {
                well(ui, |ui| context.prose(ui, summary));
                context.person_row(ui, from, "");
                let before = [from].into_iter().chain(steps.iter().map(|step| step.person));
                for (before, step) in before.zip(steps) {
                    context.person_row(
                        ui,
                        step.person,
                        &format!("{}'s {}", world.people()[before].name.given, step.term),
                    );
                }
            }
            None => {
                let found = panels
                    .window_results
                    .of(world, &panels.window_query)
                    .iter()
                    .filter_map(|it| it.person());
                for to in found.filter(|it| *it != from).take(MOST_LISTED) {
                    if face_row(ui, (world, to), &stories::lifespan(world, to), false).clicked() {
                        context.emit(Intent::OpenWindow(Window::Relation(from, Some(to))));
                    }
                }
            }
        }
    });
}
