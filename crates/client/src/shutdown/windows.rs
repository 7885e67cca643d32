//! Signing out of Windows or shutting it down, of which winit tells nothing.

use std::thread;

use anyhow::Result;
use winsafe::prelude::*;
use winsafe::{co, gui};

use super::SharedApp;

/// Windows tells every top-level window that the session is ending, hidden ones too, and waits
/// for their answers before it ends the program.
pub(crate) fn watch_system(app: &SharedApp) -> Result<()> {
    let app = app.clone();
    thread::Builder::new().spawn(move || {
        let listener = gui::WindowMain::new(gui::WindowMainOpts {
            title: "Kinstead",
            style: co::WS::OVERLAPPED,
            ..Default::default()
        });
        listener.on().wm_end_session(move |message| {
            if message.is_session_being_ended {
                app.interrupt(|| ());
            }
            Ok(())
        });
        _ = listener.run_main(Some(co::SW::HIDE));
    })?;
    Ok(())
}
