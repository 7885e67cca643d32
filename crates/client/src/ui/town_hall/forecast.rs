//! Whom a measure would touch, and what came of those that were taken.

use egui::{RichText, Ui};
use kinstead_sim::Seq;
use kinstead_stories::{Forecast, Prose, Touched};

use crate::intent::Intent;
use crate::navigation::Window;
use crate::ui::{PanelContext, theme};

const MOST_NAMED: usize = 4;

pub(super) fn before(ui: &mut Ui, context: &mut PanelContext, forecast: &Forecast) {
    ui.label(forecast.money());
    forecast.touched.iter().for_each(|it| group(ui, context, it));
}

pub(crate) fn group(ui: &mut Ui, context: &mut PanelContext, group: &Touched) {
    let colour = if group.gain { theme::GREEN } else { theme::LINK };
    ui.label(RichText::new(group.heading()).font(theme::bold(13.5)).color(colour));
    let names =
        group.people.iter().take(MOST_NAMED).map(|it| Prose::default().person(context.world, *it));
    let others = group.people.len().checked_sub(MOST_NAMED).filter(|it| *it > 0);
    if !group.people.is_empty() {
        context.prose(
            ui,
            &Prose::list(Vec::from_iter(
                names.chain(others.map(|it| Prose::new(format!("{it} more")))),
            )),
        );
    }
}

/// An act, with the ways to what has come of it.
pub(super) fn after(ui: &mut Ui, context: &mut PanelContext, act: Seq) {
    context.dated_entry(ui, act);
    ui.horizontal_wrapped(|ui| {
        if ui
            .button("What came of it")
            .on_hover_text("Everything that the records trace back to it")
            .clicked()
        {
            context.emit(Intent::OpenWindow(Window::Touched(act)));
        }
        context.what_if_button(ui, act);
    });
}
