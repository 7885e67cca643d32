//! The keyboard.

use std::mem::discriminant;

use egui::{Key, KeyboardShortcut, ModifierNames, Modifiers, RichText, Ui, vec2};
use glam::Vec2;
use kinstead_sim::Command;

use super::{SettingsTab, search, theme, toolbar, town_view};
use crate::app::App;
use crate::camera::Camera;
use crate::clock::{LONGEST_FRAME, Speed};
use crate::controls::{Bindings, Control};
use crate::game::{Game, HomeMode};
use crate::intent::{Dialog, Hall, Intent, Window};
use crate::keyboard::{self, KeyLabels, Press};
use crate::layer::Layer;
use crate::tools::Tool;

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

/// Nothing else hears of it.
pub(super) fn was_pressed(ui: &Ui, key: Key) -> bool {
    ui.input_mut(|input| input.consume_key(Modifiers::NONE, key))
}

/// The same for a control's key, which counts once however long it is held.
pub(super) fn was_used(ui: &Ui, control: Control) -> bool {
    let bindings = Bindings::of(ui.ctx());
    let is_a_use = |press: Press| bindings.is(control, press) && !press.is_repeat;
    ui.input_mut(|input| {
        input.events.extract_if(.., |event| Press::of(event).is_some_and(is_a_use)).count() > 0
    })
}

/// The keys that work on every screen.
pub(super) fn anywhere(ui: &Ui, app: &mut App) -> Option<Intent> {
    app.settings.full_screen ^= was_pressed(ui, Key::F11);
    (!app.is_held() && was_pressed(ui, Key::F1)).then(|| {
        app.forms.settings.tab = SettingsTab::Keys;
        Intent::Ask(Dialog::Settings)
    })
}

/// Each action beside its keys.
pub(super) fn table(ui: &mut Ui, rows: &[(&str, String)]) {
    egui::Grid::new("controls").min_row_height(16.0).spacing(vec2(16.0, 1.0)).show(ui, |ui| {
        for (action, keys) in rows {
            ui.label(RichText::new(*action).font(theme::bold(14.0)));
            ui.label(keys);
            ui.end_row();
        }
    });
}

pub(super) fn handle(ui: &Ui, game: &mut Game) -> Vec<Intent> {
    if ui.ctx().text_edit_focused() {
        return Vec::new();
    }
    let pressed = |control: Control| was_used(ui, control);
    if ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::S)) {
        return vec![Intent::Ask(Dialog::Save)];
    }
    if let Some(seat) = &mut game.home {
        if ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::Z)) {
            return vec![Intent::Execute(Command::Undo { who: game.world.who(seat.person) })];
        }
        seat.facing = seat.facing.turned(pressed(Control::Rotate).into());
    }
    let (mut intents, tax) = (Vec::new(), game.world.ledger().tax);
    if game.home.is_none() {
        intents = town_view::hands(game).use_keys(ui, &toolbar::IN_TOWN, tax);
    }
    if steer(ui, &mut game.camera, game.tools.in_hand == Tool::Select) {
        game.watched = None;
    }

    let speed = game.clock.speed() as usize;

    let bound = [
        (Control::Pause, Intent::Pace(game.toggled_speed())),
        (Control::Slower, Intent::Pace(Speed::ALL[speed.saturating_sub(1)])),
        (Control::Faster, Intent::Pace(Speed::ALL[(speed + 1).min(Speed::ALL.len() - 1)])),
        (Control::Overlay, Intent::Lay(game.sheet.next(&Layer::ALL))),
        (Control::Taxi, Intent::Ask(Dialog::Taxi)),
        (
            Control::HomeSeat,
            if game.home.is_some() { Intent::Play(None) } else { Intent::Ask(Dialog::Households) },
        ),
    ];
    let modes = [
        (Control::Live, HomeMode::Live),
        (Control::Buy, HomeMode::Buy),
        (Control::Build, HomeMode::Build),
    ];
    let modes = modes.into_iter().filter(|_| game.home.is_some());
    let bound = bound.into_iter().chain(modes.map(|(key, mode)| (key, Intent::Enter(mode))));
    intents.extend(bound.filter(|(key, _)| pressed(*key)).map(|(_, intent)| intent));
    let sheets = [
        (Control::Budget, Window::Budget),
        (Control::Figures, Window::Dashboard),
        (Control::TownHall, Window::TownHall(Hall::Standing)),
        (Control::Paper, super::paper::latest(&game.world)),
    ];
    // The key that opens a sheet closes it again.
    if let Some((_, sheet)) = sheets.into_iter().find(|(key, _)| pressed(*key))
        && game.panels.window.take_if(|it| discriminant(it) == discriminant(&sheet)).is_none()
    {
        intents.push(Intent::Show(sheet));
    }
    if pressed(Control::Search) {
        ui.input_mut(|input| input.events.retain(|event| !matches!(event, egui::Event::Text(_))));
        ui.memory_mut(|memory| memory.request_focus(search::field()));
    }
    if was_pressed(ui, Key::Escape) {
        intents.extend(back_out(game));
    }
    intents
}

/// Undoes the most passing thing: a search, a tool, a sheet, the inspector, a look inside; and then
/// opens the menu.
fn back_out(game: &mut Game) -> Option<Intent> {
    let (is_visiting, panels) = (game.inside.is_some() && !game.is_at_home(), &mut game.panels);
    if !panels.query.is_empty() {
        panels.query.clear();
    } else if let Some(seat) =
        game.home.as_mut().filter(|it| it.menu.is_some() || it.mode != HomeMode::Live)
    {
        let holds_furniture = seat.mode == HomeMode::Buy && seat.in_hand.is_some();
        return Some(Intent::Enter(if holds_furniture { HomeMode::Buy } else { HomeMode::Live }));
    } else if game.tools.in_hand != Tool::Select {
        return Some(Intent::Take(Tool::Select));
    } else if panels.window.take().is_none() {
        if panels.page().is_none() {
            return Some(if is_visiting { Intent::StepOutside } else { Intent::Ask(Dialog::Menu) });
        }
        panels.close_inspector();
        game.watched = None;
    }
    None
}

/// Moves the camera, by the `arrows` too if they are not moving a tool. Returns whether it panned.
pub(super) fn steer(ui: &Ui, camera: &mut Camera, arrows: bool) -> bool {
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
    camera.pan(pan * 1.2);
    camera.goal.bearing += axis((Control::TurnLeft, None), (Control::TurnRight, None)) * 1.6;
    camera.zoom(
        (axis((Control::ZoomIn, None), (Control::ZoomOut, None)) * 1.6).exp(),
        camera.goal.focus,
    );
    pan != Vec2::ZERO
}
