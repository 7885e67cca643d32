//! The program as a script would use it.

#![allow(clippy::unwrap_used, reason = "a panic is how a test and its helpers fail")]

mod commands;
mod manual;
#[cfg(target_os = "linux")]
mod mishaps;
mod outputs;

use std::path::Path;
use std::process::Command;

/// The exit status, standard output and standard error of one call.
fn call(folder: &Path, arguments: &str) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_kinstead-cli"));
    let output = command
        .args(arguments.split(' '))
        .current_dir(folder)
        .output()
        .expect("the program was built");
    let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
    (output.status.code().unwrap_or(-1), text(&output.stdout), text(&output.stderr))
}

fn succeed(folder: &Path, arguments: &str) -> String {
    let (status, output, errors) = call(folder, arguments);
    assert_eq!(status, 0, "{arguments}: {errors}");
    output
}
