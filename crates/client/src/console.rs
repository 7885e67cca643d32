//! Getting text to the player from a program that, on Windows, has no console of its own.

use std::io::{self, Write};

/// Sends what is printed from now on to the terminal that the program was started from. A game in
/// a window does without, since Windows ends every program on a terminal that is closed.
pub(crate) fn attach() {
    // It fails if there is no such terminal.
    #[cfg(windows)]
    let _ = winsafe::AttachConsole(winsafe::PidParent::Parent);
}

pub(crate) fn report(error: &anyhow::Error) {
    print_error(&format!("error: {error:#}"));
}

/// On Windows, a message that would be printed nowhere is shown in a box.
pub(crate) fn print_error(message: &str) {
    attach();
    // `eprintln!` would panic on a terminal that has hung up.
    _ = writeln!(io::stderr(), "{message}");
    #[cfg(windows)]
    if std::os::windows::io::AsRawHandle::as_raw_handle(&io::stderr()).is_null() {
        use winsafe::prelude::*;

        _ = winsafe::HWND::NULL.MessageBox(message, "Kinstead", winsafe::co::MB::ICONERROR);
    }
}
