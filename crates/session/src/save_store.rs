//! A player's saves, by name, beside their boards and shifts. Several games may share one store.

mod autosaves;
mod boards;
mod names;
mod shifts;

use std::cmp::Reverse;
use std::fs::File;
use std::io;
use std::sync::Arc;

use kinstead_sim::classic::FileError;
use kinstead_sim::{FormatError, Storage};

pub use self::boards::BoardFile;
use self::names::{LONGEST_NAME, check_name, unused};
use crate::Progress;
use kinstead_sim::{Data, LARGEST_SAVE, LoadError, Save, SaveSummary};

const EXTENSION: &str = ".kinstead";

#[derive(Clone)]
pub struct SaveStore(Arc<dyn Storage>);

/// One save in the store. A damaged one is listed too, with what is wrong with it.
#[derive(Debug)]
pub struct SaveListing {
    pub name: String,
    pub summary: Result<SaveSummary, LoadError>,
}

#[derive(Debug, thiserror::Error)]
pub enum SaveStoreError {
    #[error("A save's name needs 1 to {LONGEST_NAME} characters, and none of / \\ : * ? \" < > |")]
    BadName,
    #[error("Windows keeps the name \"{0}\" for a device. Choose another")]
    ReservedName(String),
    #[error("Could not save \"{0}\": {1}")]
    Write(String, io::Error),
    #[error("Could not open \"{0}\": {1}")]
    Load(String, LoadError),
    #[error("Could not open \"{0}\": {1}")]
    Board(String, FileError),
    #[error("Cancelled. Nothing was saved")]
    Cancelled,
    #[error("Could not list the saves: {0}")]
    List(io::Error),
    #[error("Could not save in {0}: {1}")]
    Lock(String, io::Error),
}

impl SaveStore {
    pub fn new(storage: impl Storage + 'static) -> Self {
        Self(Arc::new(storage))
    }

    /// The names of the saves, latest first.
    pub fn names(&self) -> Result<Vec<String>, SaveStoreError> {
        self.ending_in(EXTENSION)
    }

    /// Where its files are, in words for a player.
    pub fn describe_location(&self) -> String {
        self.0.describe_location()
    }

    /// Every save with its summary, latest first.
    pub fn list(&self) -> Result<Vec<SaveListing>, SaveStoreError> {
        let summary = |name: &str| Ok(SaveSummary::from_bytes(&self.read(name)?)?);
        let listing = |name: String| SaveListing { summary: summary(&name), name };
        Ok(self.names()?.into_iter().map(listing).collect())
    }

    pub fn load(&self, data: &Data, name: &str) -> Result<Save, SaveStoreError> {
        let save = self.read(name).and_then(|bytes| Save::from_bytes(data, &bytes));
        save.map_err(|error| SaveStoreError::Load(name.into(), error))
    }

    /// The save that [`store`](Self::store) would replace: the one of this name, in any letter case.
    pub fn existing_name(&self, name: &str) -> Result<Option<String>, SaveStoreError> {
        let name = name.trim();
        let mut names = self.names()?;
        names.retain(|it| it.to_lowercase() == name.to_lowercase());
        Ok(names.into_iter().min_by_key(|it| it != name))
    }

    /// Writes a named save. Returns the name, which is spelt as that of any save that it replaces.
    pub fn store(&self, name: &str, save: &Save) -> Result<String, SaveStoreError> {
        self.store_with(name, save, &Progress::default())
    }

    /// Stores a town as a job's work. Nothing is written if the job is cancelled during the encoding,
    /// which is most of the time.
    pub fn store_with(
        &self,
        name: &str,
        save: &Save,
        progress: &Progress,
    ) -> Result<String, SaveStoreError> {
        check_name(name.trim())?;
        let name = self.existing_name(name)?.unwrap_or_else(|| name.trim().into());
        let bytes = save.to_bytes();
        if progress.is_cancelled() {
            return Err(SaveStoreError::Cancelled);
        }
        self.write(&name, EXTENSION, bytes).map(|()| name)
    }

    /// Stores a town under its own name and some `words`, replacing nothing. Returns the name.
    pub fn store_under_new_name(&self, save: &Save, words: &str) -> Result<String, SaveStoreError> {
        let _lock = self.lock()?;
        let name =
            unused(&format!("{}, {words}", Self::file_stem(save.world.name())), &self.names()?);
        self.write(&name, EXTENSION, save.to_bytes()).map(|()| name)
    }

    fn lock(&self) -> Result<Option<File>, SaveStoreError> {
        self.0.lock().map_err(|error| SaveStoreError::Lock(self.describe_location(), error))
    }

    fn ending_in(&self, extension: &str) -> Result<Vec<String>, SaveStoreError> {
        let mut files = self.0.list().map_err(SaveStoreError::List)?;
        files.sort_by_key(|file| Reverse(file.written));
        let names = files.iter().filter_map(|file| file.name.strip_suffix(extension));
        Ok(names.map(Into::into).collect())
    }

    fn read(&self, name: &str) -> Result<Vec<u8>, LoadError> {
        Ok(self.0.read(&format!("{name}{EXTENSION}"), LARGEST_SAVE)?)
    }

    fn write(
        &self,
        name: &str,
        extension: &str,
        bytes: Result<impl AsRef<[u8]>, FormatError>,
    ) -> Result<(), SaveStoreError> {
        let file = format!("{name}{extension}");
        let write = || self.0.write(&file, bytes?.as_ref());
        write().map_err(|error| SaveStoreError::Write(file, error))
    }
}
