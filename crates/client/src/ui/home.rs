//! The Home seat's panels.

mod catalogue;
mod household;
mod menu;
mod queue;
mod works;

use egui::{Align2, Button, Ui, vec2};
use kinstead_sim::Command;

use super::layout::strip;
use super::widgets::named;
use super::{Viewer, icons, keys, theme};
use crate::controls::Control;
use crate::game::{HomeMode, HomeSeat};
use crate::intent::{Dialog, Intent};

const MODES: [(HomeMode, &str, &str, &str); 3] = [
    (HomeMode::Live, icons::WALKER, "Live", "Click a person or a thing for what can be done"),
    (HomeMode::Buy, icons::ARMCHAIR, "Buy", "Buy, move and sell furniture. Time stands still"),
    (
        HomeMode::Build,
        icons::HAMMER,
        "Build",
        "Walls, doors, windows, floors and paint. Time stands still",
    ),
];
/// Where the room for everything but the household's panel begins.
const LEFT: f32 = household::WIDTH + 26.0 + 2.0 * theme::MARGIN;

pub(super) fn show(ui: &Ui, viewer: &mut Viewer, seat: &mut HomeSeat) {
    household::show(ui, viewer, seat.person);
    bar(ui, viewer, seat);
    match seat.mode {
        HomeMode::Live => {
            queue::show(ui, viewer, seat.person);
            menu::show(ui, viewer, seat);
        }
        HomeMode::Buy => tray(ui, "catalogue", 56.0, |ui| catalogue::show(ui, viewer, seat)),
        HomeMode::Build => tray(ui, "works", 56.0, |ui| works::show(ui, seat)),
    }
}

/// A card along the bottom of the screen, so far `up` from it.
fn tray(ui: &Ui, name: &str, up: f32, contents: impl FnOnce(&mut Ui)) {
    strip(ui, name, Align2::LEFT_BOTTOM, vec2(LEFT, -theme::MARGIN - up), 6, contents);
}

fn bar(ui: &Ui, viewer: &mut Viewer, seat: &HomeSeat) {
    tray(ui, "home bar", 0.0, |ui| {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            let button = |ui: &mut Ui, is_on: bool, icon: &str, name: &str| {
                let face = (egui::RichText::new(icon).size(20.0), name);
                named(ui.add(Button::selectable(is_on, face).min_size(vec2(0.0, 36.0))), name)
            };
            let has_home = viewer.game.home_interior().is_some();
            for ((mode, icon, name, meaning), key) in
                MODES.into_iter().zip([Control::Live, Control::Buy, Control::Build])
            {
                let is_on = seat.mode == mode && viewer.game.is_at_home();
                let pressed = ui.add_enabled_ui(has_home, |ui| button(ui, is_on, icon, name)).inner;
                viewer.intents.extend(
                    pressed
                        .on_hover_text(keys::hint(ui, meaning, key))
                        .clicked()
                        .then_some(Intent::Enter(mode)),
                );
            }
            let undo = Command::Undo { who: viewer.world.who(seat.person) };
            if seat.mode != HomeMode::Live {
                let quote = viewer.world.quote(&undo);
                let pressed = ui
                    .add_enabled_ui(quote.is_ok(), |ui| button(ui, false, icons::UNDO, "Undo"))
                    .inner;
                let refusal = quote
                    .err()
                    .map(|it| kinstead_stories::capitalised(&it.to_string()))
                    .unwrap_or_default();
                let pressed = pressed
                    .on_hover_text(format!(
                        "Take back today's last change, and its money ({})",
                        keys::shortcut(ui, egui::Key::Z)
                    ))
                    .on_disabled_hover_text(refusal);
                viewer.intents.extend(pressed.clicked().then_some(Intent::Execute(undo)));
            }
            ui.separator();
            for (icon, name, meaning, intent) in [
                (
                    icons::SWAP,
                    "Switch",
                    "Play another household. This one lives on.",
                    Intent::Ask(Dialog::Households),
                ),
                (
                    icons::TOWN,
                    "Town seat",
                    &keys::hint(ui, "Go back to building the town", Control::HomeSeat),
                    Intent::Play(None),
                ),
            ] {
                viewer.intents.extend(
                    button(ui, false, icon, name)
                        .on_hover_text(meaning)
                        .clicked()
                        .then_some(intent),
                );
            }
        });
    });
}
