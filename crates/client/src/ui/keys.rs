//! The keyboard.

use egui::{Key, Modifiers, RichText, Ui, vec2};
use glam::Vec2;
use kinstead_sim::Command;

use super::{search, theme, toolbar, town_view};
use crate::camera::Camera;
use crate::clock::{LONGEST_FRAME, Speed};
use crate::game::{Game, HomeMode};
use crate::intent::{Dialog, Hall, Intent, Window};
use crate::layer::Layer;
use crate::tools::Tool;

const EVERYWHERE: [(&str, &str); 10] = [
    ("Move", "drag, or W A S D"),
    ("Turn", "drag with the right button, or Q and E"),
    ("Zoom", "the wheel, or Z and X"),
    ("Tools, inspect", "the digits, and I"),
    ("Aim a tool, use it", "the arrows (Shift draws), and Enter"),
    ("Undo, redo", "Ctrl+Z and Ctrl+Y"),
    ("Next month", "N"),
    ("Lower, raise the tax", "- and ="),
    ("Overlays", "O"),
    ("Put down, close, menu", "Esc"),
];
const ON_THE_BOARD: [(&str, &str); 1] = [("Auto", "Space")];
const IN_TOWN: [(&str, &str); 5] = [
    ("Pause, slower, faster", "Space, [ and ]"),
    ("Home seat, taxi", "H and C; at home 1 to 3, and R turns"),
    ("Search", "/"),
    ("Figures, budget, paper, town hall", "T, B, P and G"),
    ("Save", "Ctrl+S"),
];

/// For the menu.
pub(super) fn reference(is_board: bool) -> Vec<(&'static str, &'static str)> {
    [&EVERYWHERE[..], if is_board { &ON_THE_BOARD } else { &IN_TOWN }].concat()
}

/// Each action beside its keys.
pub(super) fn table(ui: &mut Ui, rows: &[(&str, &str)]) {
    egui::Grid::new("controls").min_row_height(16.0).spacing(vec2(16.0, 1.0)).show(ui, |ui| {
        for (action, keys) in rows {
            ui.label(RichText::new(*action).font(theme::bold(14.0)));
            ui.label(*keys);
            ui.end_row();
        }
    });
}

pub(super) fn handle(ui: &Ui, game: &mut Game) -> Vec<Intent> {
    if ui.ctx().text_edit_focused() {
        return Vec::new();
    }
    let pressed = |key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
    if ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::S)) {
        return vec![Intent::Ask(Dialog::Save)];
    }
    if let Some(seat) = &mut game.home {
        if ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::Z)) {
            return vec![Intent::Execute(Command::Undo { who: game.world.who(seat.person) })];
        }
        seat.facing = seat.facing.turned(pressed(Key::R).into());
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
        (Key::Space, Intent::Pace(game.toggled_speed())),
        (Key::OpenBracket, Intent::Pace(Speed::ALL[speed.saturating_sub(1)])),
        (Key::CloseBracket, Intent::Pace(Speed::ALL[(speed + 1).min(Speed::ALL.len() - 1)])),
        (Key::O, Intent::Lay(game.sheet.next(&Layer::ALL))),
        (Key::B, Intent::Show(Window::Budget)),
        (Key::C, Intent::Ask(Dialog::Taxi)),
        (Key::T, Intent::Show(Window::Dashboard)),
        (Key::G, Intent::Show(Window::TownHall(Hall::Standing))),
        (Key::P, Intent::Show(super::paper::latest(&game.world))),
        (
            Key::H,
            if game.home.is_some() { Intent::Play(None) } else { Intent::Ask(Dialog::Households) },
        ),
    ];
    let modes =
        [(Key::Num1, HomeMode::Live), (Key::Num2, HomeMode::Buy), (Key::Num3, HomeMode::Build)];
    let bound = bound.into_iter().chain(modes.map(|(key, mode)| (key, Intent::Enter(mode))));
    intents.extend(bound.filter(|(key, _)| pressed(*key)).map(|(_, intent)| intent));
    if pressed(Key::Slash) {
        ui.input_mut(|input| input.events.retain(|event| !matches!(event, egui::Event::Text(_))));
        ui.memory_mut(|memory| memory.request_focus(search::field()));
    }
    if pressed(Key::Escape) {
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
    // A shortcut's letter may be let go after its Ctrl, and must not move the camera meanwhile.
    ui.input_mut(|input| input.keys_down.retain(|_| !input.modifiers.command));
    let seconds = ui
        .input(|input| input.unstable_dt * f32::from(!input.modifiers.command))
        .min(LONGEST_FRAME);
    let held = |keys: &[Key]| {
        let keys = &keys[..if arrows { keys.len() } else { 1 }];
        ui.input(|input| {
            f32::from(keys.iter().any(|key| input.key_down(*key) || input.key_pressed(*key)))
        })
    };
    let axis = |less: &[Key], more: &[Key]| (held(more) - held(less)) * seconds;

    let across = axis(&[Key::A, Key::ArrowLeft], &[Key::D, Key::ArrowRight]);
    let pan = Vec2::new(across, axis(&[Key::W, Key::ArrowUp], &[Key::S, Key::ArrowDown]));
    camera.pan(pan * 1.2);
    camera.goal.bearing += axis(&[Key::Q], &[Key::E]) * 1.6;
    camera.zoom((axis(&[Key::Z], &[Key::X]) * 1.6).exp(), camera.goal.focus);
    pan != Vec2::ZERO
}
