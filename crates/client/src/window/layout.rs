//! Finding out what is printed on the player's keys.

use winit::event::KeyEvent;
use winit::keyboard::Key;
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

use super::state::GameWindow;
use crate::keyboard::KeyLabels;

#[cfg(target_os = "linux")]
pub(super) fn read(window: &GameWindow) -> Option<KeyLabels> {
    window.x11.as_ref()?.key_labels()
}

#[cfg(windows)]
pub(super) fn read(_: &GameWindow) -> Option<KeyLabels> {
    use winit::platform::scancode::PhysicalKeyExtScancode;
    use winsafe::MapVirtualKey;
    use winsafe::co::MAPVK;

    Some(KeyLabels::from_fn(|position| {
        let virtual_key = MapVirtualKey(position.to_scancode()?, MAPVK::VSC_TO_VK);
        // The top bit marks a dead key.
        char::from_u32(MapVirtualKey(virtual_key, MAPVK::VK_TO_CHAR) & 0xFFFF)
    }))
}

#[cfg(not(any(target_os = "linux", windows)))]
pub(super) fn read(_: &GameWindow) -> Option<KeyLabels> {
    None
}

/// On Wayland and macOS, winit tells of the layout only by the keys that are pressed.
pub(super) fn learn(labels: &mut KeyLabels, event: &KeyEvent) {
    let label = match event.key_without_modifiers() {
        Key::Character(text) => text.chars().next(),
        Key::Dead(accent) => accent,
        _ => None,
    };
    if let Some(label) = label {
        labels.set(event.physical_key, label);
    }
}
