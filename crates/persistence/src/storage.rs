//! Places where containers are kept.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, SystemTime};

use crate::file::{check_size, read_file, write_file};

const LOCK: &str = ".lock";

/// A flat set of named files.
pub trait Storage: Send + Sync {
    /// Reads a file, unless it has more than `limit` bytes.
    fn read(&self, name: &str, limit: u64) -> io::Result<Vec<u8>>;

    /// Replaces the file whole, or fails and leaves it as it was.
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()>;

    fn list(&self) -> io::Result<Vec<StoredFile>>;

    /// Keeps other programs from doing the same until the result is dropped, so that a name can be
    /// found free and then taken.
    fn lock(&self) -> io::Result<Option<File>>;

    /// Where the files are, in words for a player.
    fn describe_location(&self) -> String;
}

/// A file in a [`Storage`].
#[derive(Clone, Debug)]
pub struct StoredFile {
    pub name: String,
    pub written: SystemTime,
}

/// A folder on disk, created when it is first written to.
#[derive(Clone, Debug)]
pub struct FolderStorage(pub PathBuf);

impl Storage for FolderStorage {
    fn read(&self, name: &str, limit: u64) -> io::Result<Vec<u8>> {
        read_file(&self.0.join(name), limit)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        fs::create_dir_all(&self.0)?;
        write_file(&self.0.join(name), bytes)
    }

    fn list(&self) -> io::Result<Vec<StoredFile>> {
        let entries = match fs::read_dir(&self.0) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries?,
        };
        // A temporary file may be renamed between the listing and the look at it.
        let stored = entries.flatten().filter_map(|entry| {
            let written = entry.metadata().and_then(|metadata| metadata.modified()).ok()?;
            Some(StoredFile { name: entry.file_name().into_string().ok()?, written })
        });
        Ok(stored.collect())
    }

    fn lock(&self) -> io::Result<Option<File>> {
        fs::create_dir_all(&self.0)?;
        let file = File::create(self.0.join(LOCK))?;
        // A disk that has no locks must still take a save.
        Ok(file.lock().ok().and(Some(file)))
    }

    fn describe_location(&self) -> String {
        self.0.display().to_string()
    }
}

/// Files that live only as long as the program.
#[derive(Debug, Default)]
pub struct MemoryStorage(Mutex<MemoryFiles>);

#[derive(Debug, Default)]
struct MemoryFiles {
    files: BTreeMap<String, (SystemTime, Vec<u8>)>,
    /// Stands in for a clock, so that later writes are later.
    writes: u64,
}

impl MemoryStorage {
    fn memory(&self) -> MutexGuard<'_, MemoryFiles> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Storage for MemoryStorage {
    fn read(&self, name: &str, limit: u64) -> io::Result<Vec<u8>> {
        let (_, bytes) = self.memory().files.get(name).cloned().ok_or(ErrorKind::NotFound)?;
        check_size(bytes.len() as u64, limit).map(|()| bytes)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let mut memory = self.memory();
        memory.writes += 1;
        let written = SystemTime::UNIX_EPOCH + Duration::from_secs(memory.writes);
        memory.files.insert(name.to_owned(), (written, bytes.to_vec()));
        Ok(())
    }

    fn list(&self) -> io::Result<Vec<StoredFile>> {
        let files = &self.memory().files;
        Ok(files
            .iter()
            .map(|(name, file)| StoredFile { name: name.clone(), written: file.0 })
            .collect())
    }

    fn lock(&self) -> io::Result<Option<File>> {
        Ok(None)
    }

    fn describe_location(&self) -> String {
        "memory".into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stream_to_file;

    #[test]
    fn a_folder_replaces_files_and_leaves_no_temporary_behind() {
        let root = tempfile::tempdir().unwrap();
        let folder = FolderStorage(root.path().join("não existe"));
        assert!(folder.list().unwrap().is_empty());
        folder.write("town", b"old").unwrap();
        folder.write("town", b"new").unwrap();
        assert_eq!(folder.read("town", 3).unwrap(), b"new");
        assert_eq!(folder.list().unwrap().len(), 1);
    }

    #[test]
    fn a_write_that_fails_halfway_leaves_the_old_file_and_no_other() {
        let root = tempfile::tempdir().unwrap();
        let folder = FolderStorage(root.path().into());
        folder.write("town", b"old").unwrap();
        let failed = stream_to_file(&root.path().join("town"), |file| {
            file.write_all(&[0; 100_000]).and(Err::<(), _>(ErrorKind::StorageFull.into()))
        });
        assert_eq!(failed.unwrap_err().kind(), ErrorKind::StorageFull);
        assert_eq!(folder.read("town", 3).unwrap(), b"old");
        assert_eq!(folder.list().unwrap().len(), 1);
    }

    #[test]
    fn memory_dates_a_later_write_later() {
        let memory = MemoryStorage::default();
        for name in ["a", "b", "a"] {
            memory.write(name, b"").unwrap();
        }
        let latest = memory.list().unwrap().into_iter().max_by_key(|it| it.written);
        assert_eq!(latest.unwrap().name, "a");
    }
}
