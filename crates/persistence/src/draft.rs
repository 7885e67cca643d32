//! Writing the files of a folder aside, so that a failure spoils no earlier ones.

use std::path::{Path, PathBuf};
use std::{fs, io};

use tempfile::NamedTempFile;

use crate::file::{copy_permissions, folder_of, follow_links, rename};
use crate::{OutputPath, temporary};

/// A scratch folder whose files are published together. It lies inside the folder that it is for,
/// since a rename cannot cross disks, and is removed when it is dropped.
#[derive(Debug)]
pub struct StagingFolder {
    folder: PathBuf,
    /// Marks the draft as in use.
    lock: NamedTempFile,
    /// Whether the draft holds earlier files that could not be put back.
    must_stay: bool,
}

impl StagingFolder {
    pub fn within(folder: &OutputPath) -> io::Result<Self> {
        folder.create_folder()?;
        let lock = temporary::create_file(folder.path())?;
        let draft = Self { folder: folder.path().into(), lock, must_stay: false };
        fs::create_dir_all(draft.path())?;
        Ok(draft)
    }

    /// The folder in which to write the new files.
    pub fn path(&self) -> PathBuf {
        self.scratch().join("new")
    }

    /// Puts each of the files `names` in its place in the folder and deletes the `stale` ones, or on
    /// failure does none of it. The caller has checked that those may be replaced.
    ///
    /// All that is replaced goes before anything comes, so a kill never leaves old and new mixed.
    pub fn publish(mut self, names: &[PathBuf], stale: &[PathBuf]) -> io::Result<()> {
        let mut going = Vec::from_iter(stale.iter().map(|name| self.folder.join(name)));
        let mut coming = Vec::new();
        for name in names {
            let new = self.path().join(name);
            let target = follow_links(&self.folder.join(name))?;
            fs::create_dir_all(folder_of(&target))?;
            if target.exists() {
                copy_permissions(&target, &new);
                going.push(target.clone());
            }
            coming.push([new, target]);
        }
        let aside = |(number, old): (usize, _)| [old, self.scratch().join(number.to_string())];
        let moves: Vec<_> = going.into_iter().enumerate().map(aside).chain(coming).collect();
        for (done, [from, to]) in moves.iter().enumerate() {
            if let Err(error) = move_file(from, to) {
                let mut undoing = moves[..done].iter().rev();
                self.must_stay = undoing.try_for_each(|[from, to]| move_file(to, from)).is_err();
                return Err(error);
            }
        }
        Ok(())
    }

    fn scratch(&self) -> PathBuf {
        temporary::folder_beside(self.lock.path())
    }
}

impl Drop for StagingFolder {
    fn drop(&mut self) {
        if !self.must_stay {
            _ = fs::remove_dir_all(self.scratch());
        }
    }
}

/// Moves a file, even to another disk, where a symbolic link in the folder may lead.
fn move_file(from: &Path, to: &Path) -> io::Result<()> {
    match rename(from, to) {
        Err(error) if error.kind() == io::ErrorKind::CrossesDevices => {
            fs::copy(from, to).and_then(|_| fs::remove_file(from))
        }
        moved => moved,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_draft_that_cannot_all_be_put_in_place_leaves_the_folder_as_it_was() {
        let folder = tempfile::tempdir().unwrap();
        let names = ["written", "missing", "stale"].map(PathBuf::from);
        for name in &names {
            fs::write(folder.path().join(name), "old").unwrap();
        }
        let draft = StagingFolder::within(&folder.path().into()).unwrap();
        fs::write(draft.path().join("written"), "new").unwrap();

        assert!(draft.publish(&names[..2], &names[2..]).is_err());
        for name in &names {
            assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), "old");
        }
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), names.len());
    }
}
