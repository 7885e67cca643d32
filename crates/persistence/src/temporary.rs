//! Temporary files that a later run can tell from those still in use.
//!
//! Each is locked by the process that made it. The system drops the lock however that process ends,
//! so one that can be locked has been abandoned.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

const PREFIX: &str = ".unfinished-";
const SUFFIX: &str = ".kinstead-tmp";

/// Makes a locked file in `folder`, having cleared away any that were abandoned there.
pub(crate) fn create_file(folder: &Path) -> io::Result<NamedTempFile> {
    clear_abandoned(folder);
    loop {
        let mut builder = tempfile::Builder::new();
        let file =
            builder.prefix(PREFIX).suffix(SUFFIX).make_in(folder, |it| File::create_new(it))?;
        // On a disk that has no locks, nobody else can lock it and take it for abandoned either.
        _ = file.as_file().lock();
        // Another process may have cleared it in the moment before it was locked.
        if file.path().try_exists()? {
            return Ok(file);
        }
    }
}

/// The path for a folder that is cleared along with the temporary `file`.
pub(crate) fn folder_beside(file: &Path) -> PathBuf {
    file.with_extension("kinstead-draft")
}

/// Removes the temporary files that nobody has locked. What cannot be removed is left, since it is
/// no reason to fail the write that is under way.
fn clear_abandoned(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name();
        let is_ours =
            name.to_str().is_some_and(|it| it.starts_with(PREFIX) && it.ends_with(SUFFIX));
        if is_ours
            && let Ok(file) = File::open(entry.path())
            && file.try_lock().is_ok()
        {
            _ = fs::remove_dir_all(folder_beside(&entry.path()));
            _ = fs::remove_file(entry.path());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_abandoned_file_is_cleared_with_its_folder_and_one_in_use_is_not() {
        let root = tempfile::tempdir().unwrap();
        let in_use = create_file(root.path()).unwrap();
        let abandoned = create_file(root.path()).unwrap().into_temp_path().keep().unwrap();
        let someone_elses = root.path().join(".unfinished-novel");
        fs::write(&someone_elses, "").unwrap();
        for file in [in_use.path(), &abandoned] {
            fs::create_dir(folder_beside(file)).unwrap();
        }

        crate::write_file(&root.path().join("town"), b"").unwrap();
        assert!(!abandoned.exists() && !folder_beside(&abandoned).exists());
        assert!(in_use.path().exists() && folder_beside(in_use.path()).exists());
        assert!(someone_elses.exists());
    }
}
