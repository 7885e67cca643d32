//! The window as the desktop has it: in sight or hidden, framed or filling the screen.

use std::sync::Arc;

use winit::window::{Fullscreen, Window};

use crate::shutdown::SharedApp;

#[cfg(target_os = "linux")]
use super::x11::X11Window;

pub(super) struct GameWindow {
    pub(super) inner: Arc<Window>,
    pub(super) is_covered: bool,
    /// Whether it filled the screen at the last frame.
    was_full: bool,
    /// The setting that was last passed to the desktop, or taken from it.
    wanted_full: bool,
    #[cfg(target_os = "linux")]
    pub(super) x11: Option<X11Window>,
}

impl GameWindow {
    pub(super) fn new(window: Window) -> Self {
        Self {
            #[cfg(target_os = "linux")]
            x11: X11Window::of(&window),
            inner: Arc::new(window),
            is_covered: false,
            was_full: false,
            wanted_full: false,
        }
    }

    pub(super) fn is_hidden(&self) -> bool {
        #[cfg(target_os = "linux")]
        if self.x11.as_ref().and_then(X11Window::is_mapped) == Some(false) {
            return true;
        }
        self.is_covered || self.inner.is_minimized() == Some(true)
    }

    /// The window follows the setting, and the setting follows what the desktop's own controls do.
    pub(super) fn sync_full_screen(&mut self, app: &SharedApp) {
        let is_full = self.is_full();
        if is_full != self.was_full {
            self.was_full = is_full;
            self.wanted_full = is_full;
            app.with(|app| app.settings.full_screen = is_full);
        } else if app.with(|app| app.settings.full_screen) != self.wanted_full {
            self.wanted_full = !self.wanted_full;
            // winit ignores a request for the state that it believes in, so it is first told the
            // true one.
            for full in [is_full, self.wanted_full] {
                if self.inner.fullscreen().is_some() != full {
                    self.inner.set_fullscreen(full.then_some(Fullscreen::Borderless(None)));
                }
            }
        }
    }

    fn is_full(&self) -> bool {
        #[cfg(target_os = "linux")]
        if let Some(is_full) = self.x11.as_ref().and_then(X11Window::is_full) {
            return is_full;
        }
        self.inner.fullscreen().is_some()
    }
}
