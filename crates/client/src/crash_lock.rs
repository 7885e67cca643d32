//! Telling whether the game was left properly last time.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

/// A file that is locked while the game runs, and removed as it ends. One that is found unlocked
/// was left by a crash.
pub(crate) struct CrashLock {
    path: PathBuf,
    _lock: File,
    pub(crate) follows_a_crash: bool,
}

impl CrashLock {
    /// Takes the lock. It fails if another game holds it, or the folder cannot be written to.
    pub(crate) fn acquire(folder: &Path) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        let path = folder.join("running");
        let follows_a_crash = path.exists();
        let lock = File::create(&path)?;
        lock.try_lock()?;
        Ok(Self { path, _lock: lock, follows_a_crash })
    }

    /// Removes the file. This is not done on drop, because a panic would then do it too.
    pub(crate) fn release(self) {
        _ = fs::remove_file(self.path);
    }
}
