//! A private X server.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result};

/// In pixels.
pub(super) const SCREEN: [f32; 2] = [1280.0, 720.0];

/// A process that does not outlive the playtest.
pub(super) struct Leashed(pub(super) Child);

impl Drop for Leashed {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub(super) struct Server {
    _process: Leashed,
    pub(super) display: String,
}

impl Server {
    pub(super) fn start() -> Result<Self> {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0"]);
        xvfb.arg(format!("{}x{}x24", SCREEN[0], SCREEN[1]));
        let spawned = xvfb.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut process = Leashed(spawned.with_context(|| missing("Xvfb"))?);
        let output = process.0.stdout.take().context("Xvfb has no output")?;
        let number = BufReader::new(output).lines().next().context("Xvfb did not start")??;
        Ok(Self { _process: process, display: format!(":{number}") })
    }

    /// A program that will use this server.
    pub(super) fn command(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(program);
        command.env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY");
        command
    }
}

pub(super) fn missing(program: &str) -> String {
    format!("the playtest needs {program}; .ci/run lists Debian's packages")
}
