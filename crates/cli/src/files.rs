//! The files that a command line names.

use std::io::{self, ErrorKind, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use kinstead_session::files::NEW_SAVE;
use kinstead_session::files::open_save;
use kinstead_sim::read_text;
use kinstead_sim::{Data, FileKind, OutputPath, Save};

use crate::print_to_stderr;

const LARGEST_COMMANDS_FILE: u64 = 16 << 20;

pub(crate) fn open(data: &Data, path: &Path) -> Result<Save> {
    let save = open_save(data, path).with_context(|| format!("cannot open {}", path.display()))?;
    if let Some(name) = save.world.missing_mod() {
        print_to_stderr(format_args!(
            "note: this town was played with the mod `{name}`; give it with --data"
        ));
    }
    Ok(save)
}

pub(crate) fn read_commands(path: &Path) -> Result<String> {
    Ok(read_text(path, LARGEST_COMMANDS_FILE)?)
}

/// An output file that is checked to be writable before the slow work that fills it.
pub(crate) struct CheckedOutput<'a> {
    output: OutputPath,
    kind: FileKind<'a>,
}

impl<'a> CheckedOutput<'a> {
    pub(crate) fn new(path: &Path, kind: FileKind<'a>, force: bool) -> Result<Self> {
        let output = OutputPath::new(path, force);
        output.check(kind).with_context(|| cannot_write(path))?;
        Ok(Self { output, kind })
    }

    pub(crate) fn write(&self, bytes: &[u8]) -> Result<()> {
        self.stream(|file| file.write_all(bytes))
    }

    /// Writes a save, which took time to simulate and must not be lost. If another file has taken
    /// its place meanwhile, the save is written beside that one, and the error says where.
    pub(crate) fn write_or_keep_beside(&self, bytes: &[u8]) -> Result<()> {
        let is_taken = |it: &io::Result<()>| {
            it.as_ref().is_err_and(|it| it.kind() == ErrorKind::AlreadyExists)
        };
        let path = self.output.path();
        let mut written = self.output.write(self.kind, bytes);
        let mut copy = 1;
        while is_taken(&written) {
            copy += 1;
            let mut name = path.file_stem().unwrap_or_default().to_owned();
            name.push(format!(" ({copy})"));
            let beside = path
                .with_file_name(name)
                .with_added_extension(path.extension().unwrap_or_default());
            written = OutputPath::from(&beside).write(NEW_SAVE, bytes);
            ensure!(
                written.is_err(),
                "{} was changed meanwhile, and is left as it is; this town is in {}",
                path.display(),
                beside.display()
            );
        }
        written.with_context(|| cannot_write(path))
    }

    pub(crate) fn stream<T>(
        &self,
        write: impl FnOnce(&mut dyn Write) -> io::Result<T>,
    ) -> Result<T> {
        self.output.stream(self.kind, write).with_context(|| cannot_write(self.output.path()))
    }
}

/// Fails if `output` is the same file as `save`.
pub(crate) fn ensure_not_the_save(save: &Path, output: &Path) -> Result<()> {
    ensure!(
        !is_same_file(save, output),
        "{}: it is the save that is being read; write somewhere else, or add --force to replace it",
        cannot_write(output)
    );
    Ok(())
}

/// Whether two paths lead to one file, however they are spelt.
pub(crate) fn is_same_file(a: &Path, b: &Path) -> bool {
    matches!([a, b].map(Path::canonicalize), [Ok(a), Ok(b)] if a == b)
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}
