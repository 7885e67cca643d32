//! The Home seat's panels.

pub(super) mod card;
mod catalogue;
pub(super) mod chronicle;
pub(super) mod decisions;
mod household;
mod levels;
mod menu;
mod options;
mod queue;
pub(super) mod wardrobe;
mod works;

use egui::{Align2, Button, Ui, vec2};
use kinstead_session::Speed;
use kinstead_sim::Command;

use super::layout::strip;
use super::widgets::named;
use super::{PanelContext, icons, keys, theme};
use crate::controls::Control;
use crate::game::{HomeIntent, HomeMode, HomeSeat};
use crate::intent::{Dialog, Intent};
use crate::navigation::{Matter, Window};

const MODES: [(HomeMode, &str, &str, &str); 3] = [
    (HomeMode::Live, icons::WALKER, "Live", "Click a person or a thing for what can be done"),
    (HomeMode::Buy, icons::ARMCHAIR, "Buy", "Buy, move and sell furniture. Time stands still"),
    (
        HomeMode::Build,
        icons::HAMMER,
        "Build",
        "Walls, doors, windows, floors and paint, and building on. Time stands still",
    ),
];
/// With the gap above it.
pub(super) const BAR_HEIGHT: f32 = 56.0;
/// Where the room for everything but the household's panel begins.
pub(super) const LEFT: f32 = household::WIDTH + 26.0 + 2.0 * theme::MARGIN;

pub(super) fn show(
    ui: &Ui,
    context: &mut PanelContext,
    seat: &HomeSeat,
    catalogue_room: &mut usize,
) {
    household::show(ui, context, seat.person);
    bar(ui, context, seat);
    let mut in_hand = seat.in_hand;
    match seat.mode {
        HomeMode::Live => {
            queue::show(ui, context, seat.person);
            menu::show(ui, context, seat);
            if levels::are_several(context) {
                strip(ui, "levels", Align2::LEFT_TOP, vec2(LEFT, theme::TOP + 48.0), 6, |ui| {
                    _ = ui.horizontal(|ui| levels::choose(ui, context, seat))
                });
            }
        }
        HomeMode::Buy => tray(ui, "catalogue", BAR_HEIGHT, |ui| {
            if levels::are_several(context) {
                ui.horizontal(|ui| levels::choose(ui, context, seat));
            }
            let level = context.game.open_level().unwrap_or_default();
            catalogue::show(ui, context.world, (seat.person, level), &mut in_hand, catalogue_room)
        }),
        HomeMode::Build => tray(ui, "works", BAR_HEIGHT, |ui| {
            ui.horizontal(|ui| levels::build(ui, context, seat));
            works::show(ui, &mut in_hand)
        }),
    }
    if in_hand != seat.in_hand {
        context.emit(Intent::Home(HomeIntent::Take(in_hand)));
    }
}

/// A card along the bottom of the screen, so far `up` from it.
fn tray(ui: &Ui, name: &str, up: f32, contents: impl FnOnce(&mut Ui)) {
    strip(ui, name, Align2::LEFT_BOTTOM, vec2(LEFT, -theme::MARGIN - up), 6, contents);
}

fn bar(ui: &Ui, context: &mut PanelContext, seat: &HomeSeat) {
    tray(ui, "home bar", 0.0, |ui| {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            let button = |ui: &mut Ui, is_on: bool, icon: &str, name: &str| {
                let face = (egui::RichText::new(icon).size(20.0), name);
                named(ui.add(Button::selectable(is_on, face).min_size(vec2(0.0, 36.0))), name)
            };
            let has_home = context.game.home_interior().is_some();
            for ((mode, icon, name, meaning), key) in
                MODES.into_iter().zip([Control::Live, Control::Buy, Control::Build])
            {
                let is_on = seat.mode == mode && context.game.is_at_home();
                let pressed = ui.add_enabled_ui(has_home, |ui| button(ui, is_on, icon, name)).inner;
                if pressed.on_hover_text(keys::hint(ui, meaning, key)).clicked() {
                    context.emit(Intent::SetHomeMode(mode));
                }
            }
            let undo = Command::Undo { who: context.world.person_ref(seat.person) };
            if seat.mode != HomeMode::Live {
                let quote = context.world.quote(&undo);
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
                if pressed.clicked() {
                    context.emit(Intent::Execute(undo));
                }
            }
            if seat.mode == HomeMode::Live {
                ui.separator();
                if button(ui, false, icons::BRANCH, "Decide")
                    .on_hover_text("Bring up love, a job, a course, a home or a goal")
                    .clicked()
                {
                    context.emit(Intent::OpenWindow(Window::Decide(Matter::Love)));
                }
                let is_on =
                    context.game.cards.interrupted_speed().unwrap_or(context.game.session.speed())
                        == Speed::Onward;
                let pressed = button(ui, is_on, icons::SKIP, "Until something happens");
                if pressed
                    .on_hover_text(
                        "Live on at full speed, from card to card. Click again to slow down",
                    )
                    .clicked()
                {
                    context.emit(Intent::SetSpeed(if is_on {
                        Speed::Normal
                    } else {
                        Speed::Onward
                    }));
                }
            }
            ui.separator();
            for (icon, name, meaning, intent) in [
                (
                    icons::BOOK,
                    "Family",
                    "Their chronicle, their heirlooms, and challenges to set them",
                    Intent::OpenWindow(Window::Chronicle { has_every_choice: false }),
                ),
                (
                    icons::SWAP,
                    "Switch",
                    "Play another household. This one lives on.",
                    Intent::OpenDialog(Dialog::Households),
                ),
                (
                    icons::TOWN,
                    "Town seat",
                    &keys::hint(ui, "Go back to building the town", Control::HomeSeat),
                    Intent::Play(None),
                ),
            ] {
                if button(ui, false, icon, name).on_hover_text(meaning).clicked() {
                    context.emit(intent);
                }
            }
        });
    });
}
