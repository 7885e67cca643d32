//! Telling whether the game was left properly last time.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

/// A file that is locked while the game runs, and removed as it ends. One that is found unlocked
/// was left by a crash.
pub(crate) struct Vigil {
    path: PathBuf,
    _lock: File,
    pub(crate) follows_a_crash: bool,
}

impl Vigil {
    /// It fails if another game is keeping it, or the folder cannot be written to.
    pub(crate) fn keep(folder: &Path) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        let path = folder.join("running");
        let (follows_a_crash, lock) = (path.exists(), File::create(&path)?);
        lock.try_lock()?;
        Ok(Self { path, _lock: lock, follows_a_crash })
    }

    /// Not on drop, which a panic would do too.
    pub(crate) fn end(self) {
        _ = fs::remove_file(self.path);
    }
}
