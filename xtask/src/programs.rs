//! Building the workspace's own programs.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};

pub(crate) fn workspace() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is a folder of the workspace")
}

/// The one that ran xtask, in the workspace.
pub(crate) fn cargo() -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(workspace());
    cargo
}

/// Builds a binary in the profile that xtask itself runs in, and returns where it is.
pub(crate) fn build(name: &str) -> Result<PathBuf> {
    build_with(name, &[])
}

/// The same, with more of Cargo's flags.
pub(crate) fn build_with(name: &str, flags: &[&str]) -> Result<PathBuf> {
    let built = cargo().args(["build", "--release", "--bin", name]).args(flags).status()?;
    ensure!(built.success(), "{name} did not build");
    Ok(env::current_exe()?.with_file_name(format!("{name}{}", env::consts::EXE_SUFFIX)))
}
