//! Whole files on disk, bounded when they are read and atomic when they are written.

use std::fs::File;
use std::io::{self, BufWriter, ErrorKind, Read, Write};
use std::path::Path;

/// Reads a whole file, unless it is larger than `limit` bytes.
pub fn read_file(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    admit(file.metadata()?.len(), limit)?;
    // A pipe has no length until it is read.
    let mut bytes = Vec::new();
    file.take(limit + 1).read_to_end(&mut bytes)?;
    admit(bytes.len() as u64, limit).map(|()| bytes)
}

/// Refuses a `length` that is over the limit.
pub(crate) fn admit(length: u64, limit: u64) -> io::Result<()> {
    if length <= limit {
        return Ok(());
    }
    let (size, unit) = if limit < 1 << 20 { (limit >> 10, "KiB") } else { (limit >> 20, "MiB") };
    let problem = format!("it is larger than the limit of {size} {unit}");
    Err(io::Error::new(ErrorKind::FileTooLarge, problem))
}

/// Writes a temporary file, syncs it and renames it to `path`, so that no crash leaves half a file.
pub fn write_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    stream_to_file(path, |file| file.write_all(bytes))
}

/// The same, for what is too long to hold in memory. If `write` fails, `path` is left as it was.
pub fn stream_to_file<T>(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<T>,
) -> io::Result<T> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    let folder = folder.unwrap_or(Path::new("."));
    let file = tempfile::Builder::new().make_in(folder, |temporary| File::create_new(temporary))?;
    let mut buffered = BufWriter::new(file.as_file());
    let written = write(&mut buffered)?;
    buffered.into_inner()?.sync_all()?;
    file.persist(path)?;
    // This makes the new name outlast a power cut. Not every system can do it, and the file is in
    // place all the same.
    _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(written)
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
}
