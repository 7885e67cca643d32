//! The town hall's window: its standing, incidents, districts, services and council.

mod council;
mod districts;
mod services;
mod standing;

use egui::{Align2, Id, Ui, Vec2};
use kinstead_stories::{Bulletin, counted};

pub(super) use self::council::settings;
pub(super) use self::districts::MEASURES;
pub(super) use self::standing::meaning;
use super::layout::{columns, scrolled, sheet};
use super::widgets::{MOST_SHOWN, section, tabs, warning};
use super::{Panels, Viewer, theme, ticker};
use crate::intent::{Hall, Intent, Window};

const DESKS: [(Hall, &str); 5] = [
    (Hall::Standing, "Standing"),
    (Hall::Incidents, "Incidents"),
    (Hall::Districts, "Districts"),
    (Hall::Services, "Services"),
    (Hall::Council, "Council and term"),
];

pub(super) fn show(ui: &Ui, viewer: &mut Viewer, desk: Hall, panels: &Panels) -> bool {
    let title = format!("The town hall of {}", viewer.world.name());
    sheet(ui, &title, 1000.0, panels.page().is_some(), |ui| {
        let mut chosen = desk;
        tabs(ui, &mut chosen, DESKS);
        viewer.intents.extend((chosen != desk).then_some(Intent::Show(Window::TownHall(chosen))));
        let height = ui.available_height();
        scrolled(ui, desk, |ui| match desk {
            Hall::Standing => columns(ui, 3, |columns| standing::show(columns, viewer, height)),
            Hall::Incidents => columns(ui, 2, |columns| incidents(columns, viewer)),
            Hall::Districts => districts::show(ui, viewer),
            Hall::Services => services::show(ui, viewer),
            Hall::Council => columns(ui, 3, |columns| council::show(columns, viewer)),
        });
    })
}

/// A card for each way in which the mayor is about to lose office.
pub(super) fn warn_of_endings(ui: &Ui, viewer: &Viewer, at: Vec2) {
    let (world, charter) = (viewer.world, &viewer.world.content().civic);
    let looming = world.civic().present_term().into_iter().flat_map(|term| &term.looming);
    let soonest = looming
        .filter_map(|(notice, since)| charter.ending(*notice).map(|it| (it, *since + it.after)))
        .min_by_key(|(_, due)| *due);
    let Some((ending, due)) = soonest else { return };
    let days = counted(((due - world.now()).years() * 360.0).ceil() as usize, "day", "days");
    egui::Area::new(Id::unique("looming")).anchor(Align2::LEFT_TOP, at).show(ui.ctx(), |ui| {
        theme::card()
            .inner_margin(7)
            .show(ui, |ui| warning(ui, &format!("{} in {days}. {}", ending.label, ending.summary)));
    });
}

fn incidents(columns: &mut [Ui], viewer: &mut Viewer) {
    let all = Bulletin::latest(viewer.world, viewer.game.library.lore(), MOST_SHOWN / 3);
    let (open, ended) = all.split_at(viewer.world.civic().known().count());
    let lists = [
        (
            "Open",
            open,
            "None is known. A fault can stay hidden for days, and longest where people are poor.",
        ),
        ("Ended", ended, "There have been none."),
    ];
    for (ui, (title, bulletins, otherwise)) in columns.iter_mut().zip(lists) {
        section(ui, title);
        ui.spacing_mut().item_spacing.y = 0.0;
        for bulletin in bulletins {
            ui.horizontal(|ui| {
                ui.add_sized(
                    [76.0, 26.0],
                    egui::Label::new(
                        egui::RichText::new(bulletin.since.date().to_string()).small().weak(),
                    ),
                );
                ticker::headline(ui, viewer, bulletin);
            });
        }
        if bulletins.is_empty() {
            ui.weak(otherwise);
        }
    }
}
