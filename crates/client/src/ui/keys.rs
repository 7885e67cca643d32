//! The keyboard.

use egui::{Key, Modifiers, Ui};
use glam::Vec2;
use kinstead_sim::Command;

use super::search;
use crate::clock::{LONGEST_FRAME, Speed};
use crate::game::{Game, HomeMode, Layer};
use crate::intent::{Dialog, Intent, Window};
use crate::tools::Tool;

/// For the menu.
pub(super) const REFERENCE: [(&str, &str); 13] = [
    ("Move", "drag, or W A S D, or the arrows"),
    ("Turn", "drag with the right button, or Q and E"),
    ("Zoom", "the wheel, or Z and X"),
    ("Pause", "Space"),
    ("Slower, faster", "[ and ]"),
    ("Tools", "1 to 5; at home, 1 to 3"),
    ("Town seat, Home seat", "H"),
    ("Turn furniture, undo", "R, and Ctrl+Z"),
    ("Wealth, unemployment", "O"),
    ("Search", "/"),
    ("The town in figures", "T"),
    ("Save", "Ctrl+S"),
    ("Put down, close, menu", "Esc"),
];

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
    if !ui.input(|input| input.modifiers.command) {
        steer(ui, game);
    }

    let speed = game.clock.speed() as usize;
    let digits = [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5];
    let bound = [
        (Key::Space, Intent::Pace(game.clock.toggled())),
        (Key::OpenBracket, Intent::Pace(Speed::ALL[speed.saturating_sub(1)])),
        (Key::CloseBracket, Intent::Pace(Speed::ALL[(speed + 1).min(Speed::ALL.len() - 1)])),
        (
            Key::O,
            Intent::Lay(Layer::ALL.get(game.layer.map_or(0, |layer| layer as usize + 1)).copied()),
        ),
        (Key::T, Intent::Show(Window::Dashboard)),
        (
            Key::H,
            if game.home.is_some() { Intent::Play(None) } else { Intent::Ask(Dialog::Households) },
        ),
    ];
    let tools = match game.home {
        Some(_) => [HomeMode::Live, HomeMode::Buy, HomeMode::Build].map(Intent::Enter).to_vec(),
        None => Tool::ALL.map(Intent::Take).to_vec(),
    };
    let bound = bound.into_iter().chain(digits.into_iter().zip(tools));
    let mut intents: Vec<Intent> =
        bound.filter(|(key, _)| pressed(*key)).map(|(_, intent)| intent).collect();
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

fn steer(ui: &Ui, game: &mut Game) {
    let seconds = ui.input(|input| input.unstable_dt).min(LONGEST_FRAME);
    let held = |keys: &[Key]| {
        ui.input(|input| {
            f32::from(keys.iter().any(|key| input.key_down(*key) || input.key_pressed(*key)))
        })
    };
    let axis = |less: &[Key], more: &[Key]| (held(more) - held(less)) * seconds;

    let across = axis(&[Key::A, Key::ArrowLeft], &[Key::D, Key::ArrowRight]);
    let pan = Vec2::new(across, axis(&[Key::W, Key::ArrowUp], &[Key::S, Key::ArrowDown]));
    if pan != Vec2::ZERO {
        game.camera.pan(pan * 1.2);
        game.watched = None;
    }
    game.camera.goal.bearing += axis(&[Key::Q], &[Key::E]) * 1.6;
    game.camera.zoom((axis(&[Key::Z], &[Key::X]) * 1.6).exp(), game.camera.goal.focus);
}
