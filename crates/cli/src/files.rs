//! The files that a command line names.

use std::path::Path;

use anyhow::{Context, Result};
use kinstead_sim::{Data, Save, read_file};

const LARGEST_COMMANDS_FILE: u64 = 16 << 20;

pub(crate) fn open(data: &Data, path: &Path) -> Result<Save> {
    Save::open(data, path).with_context(|| format!("cannot open {}", path.display()))
}

pub(crate) fn read_commands(path: &Path) -> Result<String> {
    String::from_utf8(read_file(path, LARGEST_COMMANDS_FILE)?).context("save it as UTF-8")
}
