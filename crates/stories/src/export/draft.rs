//! Writing the files of an export aside, so that a failure spoils no earlier one.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{fs, io};

use tempfile::TempDir;

/// It lies inside the folder that it is for, since a rename cannot cross disks, and is removed when
/// it is dropped.
pub(super) struct Draft<'a> {
    folder: &'a Path,
    scratch: TempDir,
}

impl<'a> Draft<'a> {
    pub(super) fn within(folder: &'a Path) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        let scratch = tempfile::Builder::new().prefix(".unfinished-").tempdir_in(folder)?;
        let draft = Self { folder, scratch };
        [draft.path(), draft.replaced()].iter().try_for_each(fs::create_dir)?;
        Ok(draft)
    }

    /// Where to write.
    pub(super) fn path(&self) -> PathBuf {
        self.scratch.path().join("new")
    }

    /// Of all that has been written, in order.
    pub(super) fn names(&self) -> io::Result<Vec<OsString>> {
        let names = fs::read_dir(self.path())?.map(|it| Ok(it?.file_name()));
        let mut names = names.collect::<io::Result<Vec<_>>>()?;
        names.sort();
        Ok(names)
    }

    /// Puts each of the `names` in place of whatever has that name in the folder, or on failure none.
    ///
    /// All that is replaced goes before anything comes, so a kill never leaves old and new mixed.
    /// The first name is the last to go and the first to come, so it is there whenever any is.
    pub(super) fn publish(mut self, names: &[OsString]) -> io::Result<()> {
        let (folder, new, old) = (self.folder, self.path(), self.replaced());
        let taken = names.iter().rev().filter(|name| folder.join(name).exists());
        let going = taken.map(|name| [folder.join(name), old.join(name)]);
        let coming = names.iter().map(|name| [new.join(name), folder.join(name)]);
        let moves: Vec<_> = going.chain(coming).collect();
        for (done, [from, to]) in moves.iter().enumerate() {
            if let Err(error) = fs::rename(from, to) {
                let undone =
                    moves[..done].iter().rev().try_for_each(|[from, to]| fs::rename(to, from));
                // What cannot be put back must at least not be deleted.
                self.scratch.disable_cleanup(undone.is_err());
                return Err(error);
            }
        }
        Ok(())
    }

    fn replaced(&self) -> PathBuf {
        self.scratch.path().join("old")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_draft_that_cannot_all_be_put_in_place_leaves_the_folder_as_it_was() {
        let folder = tempfile::tempdir().unwrap();
        let names = ["written", "missing"].map(OsString::from);
        for name in &names {
            fs::write(folder.path().join(name), "old").unwrap();
        }
        let draft = Draft::within(folder.path()).unwrap();
        fs::write(draft.path().join("written"), "new").unwrap();

        assert!(draft.publish(&names).is_err());
        for name in &names {
            assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), "old");
        }
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), names.len());
    }
}
