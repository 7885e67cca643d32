//! Who has come, who has left and who has stayed away, and why.

use egui::{RichText, Ui};
use kinstead_stories::{MigrationReport, Movers, Prose, counted};

use super::Months;
use crate::intent::Intent;
use crate::navigation::{Page, TownHallTab, Window};
use crate::ui::widgets::{grouped, section};
use crate::ui::{PanelContext, theme};

const MOST_NAMED: usize = 3;

pub(super) fn show(
    [left, middle, right]: &mut [Ui; 3],
    context: &mut PanelContext,
    months: &Months,
) {
    let MigrationReport { came, left: gone, stayed_away } = MigrationReport::of(context.world);
    list(left, context, "Came", &came);
    list(middle, context, "Left", &gone);
    section(right, "Looked, and stayed away");
    for (reason, count) in &stayed_away {
        right.label(format!("{reason}: {}", counted(*count as usize, "household", "households")));
    }
    if stayed_away.is_empty() {
        right.weak("Nobody has. People come to look when homes stand empty.");
    }
    right.horizontal_wrapped(|ui| {
        for (name, tab) in
            [("Taxes and funding", TownHallTab::Budget), ("Policies", TownHallTab::Policies)]
        {
            if ui.button(name).clicked() {
                context.emit(Intent::OpenWindow(Window::TownHall(tab)));
            }
        }
    });
    months.plot_yearly(
        right,
        "People, in twelve months",
        [("Came", |it| it.arrivals), ("Left", |it| it.departures)],
    );
}

fn list(ui: &mut Ui, context: &mut PanelContext, title: &str, groups: &[Movers]) {
    let people = groups.iter().map(|it| it.people).sum();
    section(ui, &format!("{title}, this year and last: {}", grouped(people)));
    for Movers { reason, people, parties } in groups {
        ui.label(RichText::new(format!("{reason}: {}", grouped(*people))).font(theme::bold(14.5)))
            .on_hover_text("How many people moved with this as their weightiest reason");
        for (person, moved) in parties.iter().take(MOST_NAMED) {
            ui.horizontal_wrapped(|ui| {
                context.phrases(ui, &Prose::default().person(context.world, *person), &[]);
                ui.weak(context.world.log()[*moved].minute.date().to_string());
                if ui
                    .link(RichText::new("why?").font(theme::bold(12.5)).color(theme::BLUE))
                    .clicked()
                {
                    context.emit(Intent::OpenPage(Page::Why(*moved)));
                }
            });
        }
    }
    if groups.is_empty() {
        ui.weak("Nobody has.");
    }
}
