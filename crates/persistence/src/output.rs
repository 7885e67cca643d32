//! The guard on a path that a player chose: what may be replaced there.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf, is_separator};

use crate::file::{folder_of, follow_links, stream_to_file};
use crate::temporary;

/// A kind of output, and how to know an earlier one, which is all that it may replace.
#[derive(Clone, Copy)]
pub struct FileKind<'a> {
    /// The words that follow "is not" in a refusal, such as "a PNG picture".
    pub called: &'a str,
    /// How many bytes from the start of a file `recognise` is given.
    pub head: u64,
    pub recognise: &'a dyn Fn(&[u8]) -> bool,
}

impl FileKind<'_> {
    /// Whether the file is of this kind, or is empty and so holds nothing to lose.
    pub fn matches(self, path: &Path) -> io::Result<bool> {
        let mut head = Vec::new();
        File::open(path)?.take(self.head.max(1)).read_to_end(&mut head)?;
        Ok(head.is_empty() || (self.recognise)(&head))
    }
}

/// A file or a folder to write to.
///
/// A refusal that `--force` would lift has the kind [`ErrorKind::AlreadyExists`]. Errors leave it to
/// the caller to say which output they are about.
#[derive(Clone, Debug)]
pub struct OutputPath {
    path: PathBuf,
    /// Whether `--force` was given. None where the player has no such flag to give.
    force: Option<bool>,
    /// What errors call it: "it", or its name within a folder.
    subject: String,
}

/// An output that cannot be forced, as from a dialog.
impl<P: AsRef<Path>> From<P> for OutputPath {
    fn from(path: P) -> Self {
        Self { path: path.as_ref().into(), force: None, subject: "it".into() }
    }
}

impl OutputPath {
    /// An output on a command line, where `force` is whether `--force` was given.
    pub fn new(path: &Path, force: bool) -> Self {
        Self { force: Some(force), ..path.into() }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// A file within this folder.
    pub fn join(&self, name: impl AsRef<Path>) -> Self {
        let subject = name.as_ref().display().to_string();
        Self { path: self.path.join(name), force: self.force, subject }
    }

    /// Fails as [`Self::write`] would, so that it can be asked before the work is done.
    pub fn check(&self, kind: FileKind) -> io::Result<()> {
        self.check_replaceable(kind)?;
        let target = follow_links(&self.path)?;
        let folder = folder_of(&target);
        if !folder.try_exists()? {
            let problem = format!("there is no folder {}", folder.display());
            return Err(io::Error::new(ErrorKind::NotFound, problem));
        }
        temporary::create_file(folder).map(drop)
    }

    /// Makes the folder if need be, and fails unless files can be written in it.
    pub fn create_folder(&self) -> io::Result<()> {
        let target = follow_links(&self.path)?;
        if target.exists() && !target.is_dir() {
            let problem = format!("{} is a file, and a folder is needed", self.subject);
            return Err(io::Error::new(ErrorKind::NotADirectory, problem));
        }
        fs::create_dir_all(&target)?;
        temporary::create_file(&target).map(drop)
    }

    /// Replaces the file whole, or fails and leaves it as it was.
    pub fn write(&self, kind: FileKind, bytes: &[u8]) -> io::Result<()> {
        self.stream(kind, |file| file.write_all(bytes))
    }

    /// Writes as [`Self::write`] does, for what is too long to hold in memory.
    pub fn stream<T>(
        &self,
        kind: FileKind,
        write: impl FnOnce(&mut dyn Write) -> io::Result<T>,
    ) -> io::Result<T> {
        self.check(kind)?;
        stream_to_file(&self.path, |file| {
            let written = write(file)?;
            // Something else may have been saved there in the meantime.
            self.check_replaceable(kind).map(|()| written)
        })
    }

    /// Fails if something is there that an output of this kind must not replace.
    pub fn check_replaceable(&self, kind: FileKind) -> io::Result<()> {
        let not_a_file = |what| {
            let problem = format!("{} is {what}, and a file is needed", self.subject);
            Err(io::Error::new(ErrorKind::InvalidInput, problem))
        };
        if self.path.is_dir() || self.path.to_string_lossy().ends_with(is_separator) {
            return not_a_file("a folder");
        }
        let existing = match fs::metadata(&self.path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(()),
            existing => existing?,
        };
        if !existing.is_file() {
            not_a_file("a device or a pipe")
        } else if self.force == Some(true) {
            Ok(())
        } else if existing.permissions().readonly() {
            Err(self.refusal("is read-only"))
        } else if kind.matches(&self.path)? {
            Ok(())
        } else {
            Err(self.refusal(&format!("is there already, and is not {}", kind.called)))
        }
    }

    fn refusal(&self, reason: &str) -> io::Error {
        let or_force = if self.force.is_some() { ", or add --force to replace it" } else { "" };
        let problem = format!("{} {reason}; write somewhere else{or_force}", self.subject);
        io::Error::new(ErrorKind::AlreadyExists, problem)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NOTE: FileKind = FileKind { called: "a note", head: 4, recognise: &|it| it == b"note" };

    #[test]
    fn a_file_that_appears_during_the_work_is_not_replaced() {
        let root = tempfile::tempdir().unwrap();
        let path = root.path().join("out");
        let refusal =
            OutputPath::from(&path).stream(NOTE, |_| fs::write(&path, "a town")).unwrap_err();
        assert_eq!(refusal.kind(), ErrorKind::AlreadyExists);
        assert!(!refusal.to_string().contains("--force"), "a dialog has no such flag");
        assert_eq!(fs::read_to_string(path).unwrap(), "a town");
    }
}
