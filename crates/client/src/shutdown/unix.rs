//! The ways in which Linux and macOS end a program without telling its event loop.

use std::cell::OnceCell;
use std::thread;

use anyhow::{Context, Result};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use super::SharedApp;

thread_local! {
    /// Xlib calls `exit` when its server goes away. That unwinds nothing, but it does drop the
    /// calling thread's thread-locals.
    static AT_EXIT: OnceCell<CloseOnDrop> = const { OnceCell::new() };
}

struct CloseOnDrop(SharedApp);

impl Drop for CloseOnDrop {
    fn drop(&mut self) {
        self.0.interrupt(|| ());
    }
}

/// It must be called on the thread that runs the event loop.
pub(crate) fn watch_system(app: &SharedApp) -> Result<()> {
    AT_EXIT.with(|cell| _ = cell.get_or_init(|| CloseOnDrop(app.clone())));
    let mut signals =
        Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM]).context("cannot listen for signals")?;
    let app = app.clone();
    thread::spawn(move || {
        for signal in &mut signals {
            app.interrupt(|| _ = emulate_default_handler(signal));
        }
    });
    Ok(())
}
