//! The game as it is shipped.

#![windows_subsystem = "windows"]

use std::process::ExitCode;

fn main() -> ExitCode {
    kinstead::run(None)
}
