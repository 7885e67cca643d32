//! Whole files on disk, bounded when they are read and atomic when they are written.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use crate::temporary;

/// The pauses before each new try at a rename, about a second in all.
const RETRY_MILLISECONDS: [u64; 7] = [10, 20, 40, 80, 160, 320, 400];
const MAX_LINKS: usize = 40;

/// Reads a whole file, unless it is larger than `limit` bytes.
pub fn read_file(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    check_size(file.metadata()?.len(), limit)?;
    // A pipe has no length until it is read.
    let mut bytes = Vec::new();
    file.take(limit + 1).read_to_end(&mut bytes)?;
    check_size(bytes.len() as u64, limit).map(|()| bytes)
}

/// Refuses a `length` that is over the limit.
pub(crate) fn check_size(length: u64, limit: u64) -> io::Result<()> {
    if length <= limit {
        return Ok(());
    }
    let (size, unit) = if limit < 1 << 20 { (limit >> 10, "KiB") } else { (limit >> 20, "MiB") };
    let problem = format!("it is larger than the limit of {size} {unit}");
    Err(io::Error::new(ErrorKind::FileTooLarge, problem))
}

/// Writes a temporary file, syncs it and renames it to `path`, so that no crash leaves half a file.
/// A symbolic link has its target replaced, and a file that is replaced passes on its permissions.
pub fn write_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    stream_to_file(path, |file| file.write_all(bytes))
}

/// Writes as [`write_file`] does, for what is too long to hold in memory. If `write` fails, `path`
/// is left as it was.
pub fn stream_to_file<T>(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<T>,
) -> io::Result<T> {
    let path = follow_links(path)?;
    let folder = folder_of(&path);
    let mut file = temporary::create_file(folder)?;
    copy_permissions(&path, file.path());
    let mut buffered = BufWriter::new(file.as_file());
    let written = write(&mut buffered)?;
    buffered.into_inner()?.sync_all()?;
    rename(file.path(), &path)?;
    file.disable_cleanup(true);
    // This makes the new name outlast a power cut. Not every system can do it, and the file is in
    // place all the same.
    _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(written)
}

/// Where a chain of symbolic links ends, whether or not anything is there.
pub(crate) fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        if !path.is_symlink() {
            return Ok(path);
        }
        path = folder_of(&path).join(path.read_link()?);
    }
    Err(io::Error::other("it is a symbolic link that leads back to itself"))
}

pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Gives one file another's permissions. Does nothing if there is no file at `from`, or if the disk
/// keeps no permissions.
pub(crate) fn copy_permissions(from: &Path, to: &Path) {
    _ = fs::metadata(from).and_then(|old| fs::set_permissions(to, old.permissions()));
}

/// Renames a file, with retries. On Windows a virus scanner or an indexer opens each new file for a
/// moment, which blocks a rename.
pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    let is_blocked = |error: &io::Error| {
        cfg!(windows) && matches!(error.raw_os_error(), Some(ACCESS_DENIED | SHARING_VIOLATION))
    };
    retry(|| fs::rename(from, to), is_blocked)
}

fn retry(
    mut attempt: impl FnMut() -> io::Result<()>,
    may_pass: impl Fn(&io::Error) -> bool,
) -> io::Result<()> {
    for pause in RETRY_MILLISECONDS {
        match attempt() {
            Err(error) if may_pass(&error) => thread::sleep(Duration::from_millis(pause)),
            outcome => return outcome,
        }
    }
    attempt()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_past_the_limit_is_refused() {
        let root = tempfile::tempdir().unwrap();
        let path = root.path().join("big");
        write_file(&path, &[0; 9]).unwrap();
        assert_eq!(read_file(&path, 8).unwrap_err().kind(), ErrorKind::FileTooLarge);
    }

    #[test]
    fn only_a_failure_that_may_pass_is_retried_and_not_for_ever() {
        let outcome_and_tries = |failures: usize, kind: ErrorKind| {
            let mut tries = 0;
            let attempt = || {
                tries += 1;
                if tries > failures { Ok(()) } else { Err(kind.into()) }
            };
            let outcome = retry(attempt, |error| error.kind() == ErrorKind::ResourceBusy);
            (outcome.is_ok(), tries)
        };
        assert_eq!(outcome_and_tries(2, ErrorKind::ResourceBusy), (true, 3));
        assert_eq!(outcome_and_tries(2, ErrorKind::NotFound), (false, 1));
        assert_eq!(outcome_and_tries(99, ErrorKind::ResourceBusy), (false, 8));
    }
}
