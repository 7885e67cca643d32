//! Places where containers are kept.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, SystemTime};

/// A flat set of named files.
pub trait Storage: Send + Sync {
    /// Refuses a file of more than `limit` bytes.
    fn read(&self, name: &str, limit: u64) -> io::Result<Vec<u8>>;

    /// Replaces the file whole, or fails and leaves it as it was.
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()>;

    fn list(&self) -> io::Result<Vec<Stored>>;

    /// In words for a player.
    fn whereabouts(&self) -> String;
}

/// A file in a [`Storage`].
#[derive(Clone, Debug)]
pub struct Stored {
    pub name: String,
    pub written: SystemTime,
}

/// Reads a whole file, unless it is larger than `limit` bytes.
pub fn read_file(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    admit(file.metadata()?.len(), limit)?;
    // A pipe has no length until it is read.
    let mut bytes = Vec::new();
    file.take(limit + 1).read_to_end(&mut bytes)?;
    admit(bytes.len() as u64, limit).map(|()| bytes)
}

fn admit(length: u64, limit: u64) -> io::Result<()> {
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
    let file = tempfile::Builder::new()
        .make_in(folder.unwrap_or(Path::new(".")), |temporary| File::create_new(temporary))?;
    let mut buffered = BufWriter::new(file.as_file());
    let written = write(&mut buffered)?;
    buffered.into_inner()?.sync_all()?;
    file.persist(path)?;
    Ok(written)
}

/// A folder on disk, created when it is first written to.
#[derive(Clone, Debug)]
pub struct Folder(pub PathBuf);

impl Storage for Folder {
    fn read(&self, name: &str, limit: u64) -> io::Result<Vec<u8>> {
        read_file(&self.0.join(name), limit)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        fs::create_dir_all(&self.0)?;
        write_file(&self.0.join(name), bytes)
    }

    fn list(&self) -> io::Result<Vec<Stored>> {
        let entries = match fs::read_dir(&self.0) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries?,
        };
        // A temporary file may be renamed between the listing and the look at it.
        let stored = entries.flatten().filter_map(|entry| {
            let written = entry.metadata().and_then(|metadata| metadata.modified()).ok()?;
            Some(Stored { name: entry.file_name().into_string().ok()?, written })
        });
        Ok(stored.collect())
    }

    fn whereabouts(&self) -> String {
        self.0.display().to_string()
    }
}

/// Files that live only as long as the program.
#[derive(Debug, Default)]
pub struct Memory(Mutex<Shelf>);

#[derive(Debug, Default)]
struct Shelf {
    files: BTreeMap<String, (SystemTime, Vec<u8>)>,
    /// Stands in for a clock, so that later writes are later.
    writes: u64,
}

impl Memory {
    fn shelf(&self) -> MutexGuard<'_, Shelf> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Storage for Memory {
    fn read(&self, name: &str, limit: u64) -> io::Result<Vec<u8>> {
        let (_, bytes) = self.shelf().files.get(name).cloned().ok_or(ErrorKind::NotFound)?;
        admit(bytes.len() as u64, limit).map(|()| bytes)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let mut shelf = self.shelf();
        shelf.writes += 1;
        let written = SystemTime::UNIX_EPOCH + Duration::from_secs(shelf.writes);
        shelf.files.insert(name.to_owned(), (written, bytes.to_vec()));
        Ok(())
    }

    fn list(&self) -> io::Result<Vec<Stored>> {
        let files = &self.shelf().files;
        Ok(files
            .iter()
            .map(|(name, file)| Stored { name: name.clone(), written: file.0 })
            .collect())
    }

    fn whereabouts(&self) -> String {
        "memory".into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_replaces_files_and_leaves_no_temporary_behind() {
        let root = tempfile::tempdir().unwrap();
        let folder = Folder(root.path().join("não existe"));
        assert!(folder.list().unwrap().is_empty());
        folder.write("town", b"old").unwrap();
        folder.write("town", b"new").unwrap();
        assert_eq!(folder.read("town", 3).unwrap(), b"new");
        assert_eq!(folder.list().unwrap().len(), 1);
    }

    #[test]
    fn a_write_that_fails_halfway_leaves_the_old_file_and_no_other() {
        let root = tempfile::tempdir().unwrap();
        let folder = Folder(root.path().into());
        folder.write("town", b"old").unwrap();
        let failed = stream_to_file(&root.path().join("town"), |file| {
            file.write_all(&[0; 100_000]).and(Err::<(), _>(ErrorKind::StorageFull.into()))
        });
        assert_eq!(failed.unwrap_err().kind(), ErrorKind::StorageFull);
        assert_eq!(folder.read("town", 3).unwrap(), b"old");
        assert_eq!(folder.list().unwrap().len(), 1);
    }

    #[test]
    fn a_file_past_the_limit_is_refused() {
        let root = tempfile::tempdir().unwrap();
        let path = root.path().join("big");
        write_file(&path, &[0; 9]).unwrap();
        assert_eq!(read_file(&path, 8).unwrap_err().kind(), ErrorKind::FileTooLarge);
    }
}
