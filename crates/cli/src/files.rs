//! The files that a command line names.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use kinstead_sim::{Data, Save, read_file};

const LARGEST_COMMANDS_FILE: u64 = 16 << 20;

pub(crate) fn open(data: &Data, path: &Path) -> Result<Save> {
    Save::open(data, path).with_context(|| format!("cannot open {}", path.display()))
}

pub(crate) fn read_commands(path: &Path) -> Result<String> {
    String::from_utf8(read_file(path, LARGEST_COMMANDS_FILE)?).context("save it as UTF-8")
}

/// Refuses an `output` that is the `save` itself, however its path is spelt.
pub(crate) fn spare(save: &Path, output: &Path) -> Result<()> {
    let is_the_save = matches!([save, output].map(Path::canonicalize), [Ok(a), Ok(b)] if a == b);
    ensure!(
        !is_the_save,
        "cannot write {}: it is the save that is being read; choose another name",
        output.display()
    );
    Ok(())
}
