//! Asking an X server what winit does not know. Every answer is none once the server has gone.

use winit::platform::scancode::PhysicalKeyExtScancode;
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::Window;
use x11rb::protocol::xproto::{Atom, AtomEnum, ConnectionExt, MapState};
use x11rb::rust_connection::RustConnection;
use xkeysym::Keysym;

use crate::keyboard::KeyLabels;

/// X numbers keys from here, in the kernel's order.
const FIRST_KEYCODE: u8 = 8;
/// All the keys that type something are among so many.
const KEYCODES: u8 = 100;
const MOST_STATES: u32 = 64;

pub(super) struct X11Window {
    connection: RustConnection,
    id: u32,
    state: Atom,
    full_screen: Atom,
}

impl X11Window {
    /// Returns none on Wayland.
    pub(super) fn of(window: &Window) -> Option<Self> {
        let RawWindowHandle::Xlib(handle) = window.window_handle().ok()?.as_raw() else {
            return None;
        };
        let (connection, _) = RustConnection::connect(None).ok()?;
        let atom = |name: &[u8]| Some(connection.intern_atom(false, name).ok()?.reply().ok()?.atom);
        let state = atom(b"_NET_WM_STATE")?;
        let full_screen = atom(b"_NET_WM_STATE_FULLSCREEN")?;
        Some(Self { connection, id: handle.window as u32, state, full_screen })
    }

    /// A window on another workspace is not.
    pub(super) fn is_mapped(&self) -> Option<bool> {
        let attributes = self.connection.get_window_attributes(self.id).ok()?.reply().ok()?;
        Some(attributes.map_state == MapState::VIEWABLE)
    }

    pub(super) fn is_full(&self) -> Option<bool> {
        let request = self.connection.get_property(
            false,
            self.id,
            self.state,
            AtomEnum::ATOM,
            0,
            MOST_STATES,
        );
        let states = request.ok()?.reply().ok()?;
        Some(states.value32().into_iter().flatten().any(|state| state == self.full_screen))
    }

    pub(super) fn key_labels(&self) -> Option<KeyLabels> {
        let request = self.connection.get_keyboard_mapping(FIRST_KEYCODE, KEYCODES);
        let mapping = request.ok()?.reply().ok()?;
        Some(KeyLabels::from_fn(|position| {
            let first = position.to_scancode()? as usize * usize::from(mapping.keysyms_per_keycode);
            label(Keysym::new(*mapping.keysyms.get(first)?))
        }))
    }
}

fn label(symbol: Keysym) -> Option<char> {
    match symbol {
        Keysym::dead_acute => Some('´'),
        Keysym::dead_circumflex => Some('^'),
        Keysym::dead_diaeresis => Some('¨'),
        Keysym::dead_grave => Some('`'),
        Keysym::dead_tilde => Some('~'),
        _ => symbol.key_char(),
    }
}
