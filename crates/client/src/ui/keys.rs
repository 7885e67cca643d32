//! The keyboard.

use std::mem::discriminant;

use egui::{Key, KeyboardShortcut, ModifierNames, Modifiers, RichText, Ui, vec2};
use glam::Vec2;
use kinstead_sim::Command;

use super::map_input::MapInput;
use super::{AppView, Forms, PanelState, SettingsTab, search, theme, toolbar};
use crate::camera::CameraMove;
use crate::controls::{Bindings, Control};
use crate::game::{Game, HomeIntent, HomeMode};
use crate::intent::{Dialog, Intent};
use crate::keyboard::{self, KeyLabels, Press};
use crate::layer::Layer;
use crate::navigation::{NavigationIntent, TownHallTab, Window};
use crate::tools::Tool;
use kinstead_session::{LONGEST_FRAME, Speed};

/// What is printed on a control's key.
pub(super) fn name(ui: &Ui, control: Control) -> String {
    Bindings::of(ui.ctx()).label(control, &KeyLabels::of(ui.ctx()))
}

/// "Ctrl+S", or on macOS "Cmd+S".
pub(super) fn shortcut(ui: &Ui, key: Key) -> String {
    let is_mac = ui.ctx().os().is_mac();
    KeyboardShortcut::new(Modifiers::COMMAND, key).format(&ModifierNames::NAMES, is_mac)
}

/// What something does, and then its key.
pub(super) fn hint(ui: &Ui, meaning: &str, control: Control) -> String {
    format!("{meaning} ({})", name(ui, control))
}

/// Whether a key was pressed. The press is consumed, so that nothing else sees it.
pub(super) fn was_pressed(ui: &Ui, key: Key) -> bool {
    ui.input_mut(|input| input.consume_key(Modifiers::NONE, key))
}

/// Whether a control's key was pressed. The press is consumed, and repeats do not count.
pub(super) fn was_used(ui: &Ui, control: Control) -> bool {
    let bindings = Bindings::of(ui.ctx());
    let is_a_use = |press: Press| bindings.is(control, press) && !press.is_repeat;
    ui.input_mut(|input| {
        input.events.extract_if(.., |event| Press::of(event).is_some_and(is_a_use)).count() > 0
    })
}

/// The keys that work on every screen.
pub(super) fn anywhere(ui: &Ui, view: &AppView, forms: &mut Forms) -> Vec<Intent> {
    let mut intents = Vec::new();
    if was_pressed(ui, Key::F11) {
        intents.push(Intent::FullScreen(!view.settings.full_screen));
    }
    if !view.is_blocked && was_pressed(ui, Key::F1) {
        forms.settings.tab = SettingsTab::Keys;
        intents.push(Intent::OpenDialog(Dialog::Settings));
    }
    intents
}

/// Lists each action beside its keys.
pub(super) fn key_table(ui: &mut Ui, rows: &[(&str, String)]) {
    egui::Grid::new("controls").min_row_height(16.0).spacing(vec2(16.0, 1.0)).show(ui, |ui| {
        for (action, keys) in rows {
            ui.label(RichText::new(*action).font(theme::bold(14.0)));
            ui.label(keys);
            ui.end_row();
        }
    });
}

pub(super) fn handle(ui: &Ui, game: &Game, input: &mut MapInput, panels: &mut PanelState) {
    if ui.ctx().text_edit_focused() {
        return;
    }
    let pressed = |control: Control| was_used(ui, control);
    if ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::S)) {
        return input.emit(Intent::OpenDialog(Dialog::Save));
    }
    if let Some(seat) = &game.home {
        if ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::Z)) {
            return input.emit(Intent::Execute(Command::Undo {
                who: game.world().person_ref(seat.person),
            }));
        }
        if pressed(Control::Rotate) {
            input.emit(Intent::Home(HomeIntent::Face(seat.facing.turned(1))));
        }
    } else {
        input.use_keys(ui, &toolbar::IN_TOWN, game.world().ledger().tax);
    }
    if steer(ui, input, game.tools.in_hand == Tool::Select) {
        input.emit(Intent::StopWatching);
    }

    let speed = game.session.speed() as usize;

    let bound = [
        (Control::Pause, Intent::SetSpeed(game.toggled_speed())),
        (Control::Slower, Intent::SetSpeed(Speed::ALL[speed.saturating_sub(1)])),
        (Control::Faster, Intent::SetSpeed(Speed::ALL[(speed + 1).min(Speed::ALL.len() - 1)])),
        (Control::Overlay, Intent::SetLayer(game.active_layer.next(&Layer::ALL))),
        (Control::Taxi, Intent::OpenDialog(Dialog::Taxi)),
        (
            Control::HomeSeat,
            if game.home.is_some() {
                Intent::Play(None)
            } else {
                Intent::OpenDialog(Dialog::Households)
            },
        ),
    ];
    let modes = [
        (Control::Live, HomeMode::Live),
        (Control::Buy, HomeMode::Buy),
        (Control::Build, HomeMode::Build),
    ];
    let modes = modes.into_iter().filter(|_| game.home.is_some());
    let bound = bound.into_iter().chain(modes.map(|(key, mode)| (key, Intent::SetHomeMode(mode))));
    for (key, intent) in bound {
        if pressed(key) {
            input.emit(intent);
        }
    }
    let windows = [
        (Control::Budget, Window::Budget),
        (Control::Figures, Window::Dashboard),
        (Control::TownHall, Window::TownHall(TownHallTab::Standing)),
        (Control::Paper, super::paper::latest(game.world())),
    ];
    // The key that opens a window closes it again.
    if let Some((_, window)) = windows.into_iter().find(|(key, _)| pressed(*key)) {
        let is_open =
            game.navigation.window().is_some_and(|it| discriminant(&it) == discriminant(&window));
        input.emit(if is_open {
            Intent::Navigate(NavigationIntent::CloseWindow)
        } else {
            Intent::OpenWindow(window)
        });
    }
    if pressed(Control::Search) {
        ui.input_mut(|input| input.events.retain(|event| !matches!(event, egui::Event::Text(_))));
        ui.memory_mut(|memory| memory.request_focus(search::field()));
    }
    if was_pressed(ui, Key::Escape) {
        back_out(game, input, panels);
    }
}

/// Undoes the most passing thing: a search, a tool, a window, the inspector, a look inside; and
/// then opens the menu.
fn back_out(game: &Game, input: &mut MapInput, panels: &mut PanelState) {
    if !panels.query.is_empty() {
        panels.query.clear();
    } else if let Some(seat) = &game.home
        && (seat.menu.is_some() || seat.mode != HomeMode::Live)
    {
        let holds_furniture = seat.mode == HomeMode::Buy && seat.in_hand.is_some();
        input.emit(Intent::SetHomeMode(if holds_furniture {
            HomeMode::Buy
        } else {
            HomeMode::Live
        }));
    } else if game.tools.in_hand != Tool::Select {
        input.emit(Intent::SelectTool(Tool::Select));
    } else if game.navigation.window().is_some() {
        input.emit(Intent::Navigate(NavigationIntent::CloseWindow));
    } else if game.navigation.page().is_some() {
        input.emit(Intent::Navigate(NavigationIntent::CloseInspector));
        input.emit(Intent::StopWatching);
    } else if game.inside.is_some() && !game.is_at_home() {
        input.emit(Intent::StepOutside);
    } else {
        input.emit(Intent::OpenDialog(Dialog::Menu));
    }
}

/// Moves the camera, by the `arrows` too if they are not moving a tool. Returns whether it panned.
pub(super) fn steer(ui: &Ui, input: &mut MapInput, arrows: bool) -> bool {
    let seconds = ui.input(|input| input.unstable_dt).min(LONGEST_FRAME);
    let bindings = Bindings::of(ui.ctx());
    let mut down = [keyboard::held(ui.ctx()), keyboard::tapped(ui.ctx())].concat();
    down.retain(|press| !press.is_shortcut);
    let held = |(control, arrow): (Control, Option<Key>)| {
        let moves =
            |press: &Press| bindings.is(control, *press) || arrows && arrow == Some(press.key);
        f32::from(down.iter().any(moves))
    };
    let axis = |less, more| (held(more) - held(less)) * seconds;

    let across =
        axis((Control::Left, Some(Key::ArrowLeft)), (Control::Right, Some(Key::ArrowRight)));
    let pan = Vec2::new(
        across,
        axis((Control::Forward, Some(Key::ArrowUp)), (Control::Back, Some(Key::ArrowDown))),
    );
    let turn = axis((Control::TurnLeft, None), (Control::TurnRight, None));
    let zoom = axis((Control::ZoomIn, None), (Control::ZoomOut, None));
    if pan != Vec2::ZERO {
        input.emit(Intent::MoveCamera(CameraMove::Pan(pan * 1.2)));
    }
    if turn != 0.0 {
        input.emit(Intent::MoveCamera(CameraMove::Turn(turn * 1.6)));
    }
    if zoom != 0.0 {
        input.emit(Intent::MoveCamera(CameraMove::Zoom {
            factor: (zoom * 1.6).exp(),
            toward: None,
        }));
    }
    pan != Vec2::ZERO
}
