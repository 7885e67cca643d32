//! Keys that are held down, and keyboards that are not American.

use egui::os::OperatingSystem;
use egui::{Event, Key, Modifiers};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use winit::keyboard::KeyCode;

use super::{app, harness};
use crate::app::App;
use crate::intent::Dialog;
use crate::navigation::Window;
use crate::tools::Tool;

fn send(
    harness: &mut Harness<App>,
    [key, position]: [Key; 2],
    pressed: bool,
    modifiers: Modifiers,
) {
    let event = Event::Key { key, physical_key: Some(position), pressed, repeat: false, modifiers };
    harness.input_mut().events.push(event);
    harness.run_steps(3);
}

/// Holds a key until it has repeated once, and lets it go.
fn hold(harness: &mut Harness<App>, key: Key) {
    for pressed in [true, true, false] {
        send(harness, [key; 2], pressed, Modifiers::NONE);
    }
}

#[test]
fn a_key_that_toggles_does_so_once_however_long_it_is_held() {
    let mut harness = harness(app(10));
    for key in [Key::F11, Key::Space, Key::T] {
        hold(&mut harness, key);
    }
    assert!(harness.state().settings.full_screen);
    assert_eq!(harness.state().game.session.speed(), kinstead_session::Speed::Paused);
    assert_eq!(harness.state().game.navigation.window(), Some(Window::Dashboard));
    let dialogs = [Key::Escape; 3].map(|key| {
        hold(&mut harness, key);
        harness.state().dialog
    });
    assert_eq!(dialogs, [None, Some(Dialog::Menu), None]);
}

#[test]
fn a_key_that_counts_goes_on_counting_while_it_is_held() {
    let mut harness = harness(app(10));
    let tax = harness.state().game.world().ledger().tax;
    hold(&mut harness, Key::Equals);
    assert_eq!(harness.state().game.world().ledger().tax, tax + 2);
}

#[test]
fn the_french_six_takes_its_tool_and_leaves_the_tax() {
    let mut harness = harness(app(10));
    let tax = harness.state().game.world().ledger().tax;
    send(&mut harness, [Key::Minus, Key::Num6], true, Modifiers::NONE);
    assert_eq!(harness.state().game.tools.in_hand, Tool::PLANT);
    assert_eq!(harness.state().game.world().ledger().tax, tax);
}

#[test]
fn the_camera_stops_with_a_key_that_types_something_else_as_it_is_let_go() {
    let mut harness = harness(app(10));
    let focus = |harness: &Harness<App>| harness.state().game.camera.goal.focus;
    let start = focus(&harness);
    // The French Z, let go while AltGr is down.
    send(&mut harness, [Key::Z, Key::W], true, Modifiers::NONE);
    send(&mut harness, [Key::W, Key::W], false, Modifiers::NONE);
    let stopped = focus(&harness);
    harness.run_steps(3);
    assert_ne!(stopped, start);
    assert_eq!(focus(&harness), stopped);
}

#[test]
fn a_shortcut_goes_by_its_letter_and_never_moves_the_camera() {
    let mut harness = harness(app(10));
    let start = harness.state().game.camera.goal.focus;
    send(&mut harness, [Key::Z, Key::W], true, Modifiers::COMMAND);
    assert!(harness.query_by_label_contains("can be undone").is_some());
    assert_eq!(harness.state().game.camera.goal.focus, start);
}

#[test]
fn keys_are_listed_by_their_labels_and_on_macos_with_cmd() {
    let mut app = app(10);
    app.key_labels.set(KeyCode::BracketLeft.into(), 'ü');
    app.key_labels.set(KeyCode::Minus.into(), 'ß');
    let mut harness = harness(app);
    harness.ctx.set_os(OperatingSystem::Mac);
    hold(&mut harness, Key::F1);
    for label in ["Cmd+S", "Cmd+Z, Cmd+Y", "Key for: Slower, Ü", "Key for: Lower the tax, ß"] {
        assert!(harness.query_by_label(label).is_some(), "{label}");
    }
}
