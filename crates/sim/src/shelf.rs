//! A player's saves, by name, beside their boards and shifts. Several games may share one shelf.

mod autosaves;
mod boards;
mod names;
mod shifts;

use std::borrow::Borrow;
use std::cmp::Reverse;
use std::fs::File;
use std::io;
use std::sync::Arc;

use kinstead_persistence::{FormatError, Storage};
use kinstead_world_grid::classic::FileError;

pub use self::boards::BoardFile;
use self::names::{LONGEST_NAME, check_name, unused};
use crate::{Data, LoadError, Save, Summary, World, save};

const EXTENSION: &str = ".kinstead";

#[derive(Clone)]
pub struct Shelf(Arc<dyn Storage>);

/// One save on the shelf. A damaged one is listed too, with what is wrong with it.
#[derive(Debug)]
pub struct Shelved {
    pub name: String,
    pub summary: Result<Summary, LoadError>,
}

#[derive(Debug, thiserror::Error)]
pub enum ShelfError {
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
    #[error("Could not list the saves: {0}")]
    List(io::Error),
    #[error("Could not save in {0}: {1}")]
    Lock(String, io::Error),
}

impl Shelf {
    pub fn new(storage: impl Storage + 'static) -> Self {
        Self(Arc::new(storage))
    }

    /// The names of the saves, latest first.
    pub fn names(&self) -> Result<Vec<String>, ShelfError> {
        self.ending_in(EXTENSION)
    }

    /// Where its files are, in words for a player.
    pub fn whereabouts(&self) -> String {
        self.0.whereabouts()
    }

    /// Latest first.
    pub fn list(&self) -> Result<Vec<Shelved>, ShelfError> {
        let summary = |name: &str| Ok(Summary::from_bytes(&self.read(name)?)?);
        let shelved = |name: String| Shelved { summary: summary(&name), name };
        Ok(self.names()?.into_iter().map(shelved).collect())
    }

    pub fn load(&self, data: &Data, name: &str) -> Result<Save, ShelfError> {
        let save = self.read(name).and_then(|bytes| Save::from_bytes(data, &bytes));
        save.map_err(|error| ShelfError::Load(name.into(), error))
    }

    /// The save that [`store`](Self::store) would replace: the one of this name, in any letter case.
    pub fn namesake(&self, name: &str) -> Result<Option<String>, ShelfError> {
        let (name, mut names) = (name.trim(), self.names()?);
        names.retain(|it| it.to_lowercase() == name.to_lowercase());
        Ok(names.into_iter().min_by_key(|it| it != name))
    }

    /// Returns the name, which is spelt as that of any save that it replaces.
    pub fn store(&self, name: &str, save: &Save<impl Borrow<World>>) -> Result<String, ShelfError> {
        check_name(name.trim())?;
        let name = self.namesake(name)?.unwrap_or_else(|| name.trim().into());
        self.write(&name, EXTENSION, save.to_bytes()).map(|()| name)
    }

    /// Stores a town under its own name and some `words`, replacing nothing. Returns the name.
    pub fn keep(&self, save: &Save, words: &str) -> Result<String, ShelfError> {
        let _lock = self.lock()?;
        let name = unused(&format!("{}, {words}", Self::stem(save.world.name())), &self.names()?);
        self.write(&name, EXTENSION, save.to_bytes()).map(|()| name)
    }

    fn lock(&self) -> Result<Option<File>, ShelfError> {
        self.0.lock().map_err(|error| ShelfError::Lock(self.whereabouts(), error))
    }

    fn ending_in(&self, extension: &str) -> Result<Vec<String>, ShelfError> {
        let mut files = self.0.list().map_err(ShelfError::List)?;
        files.sort_by_key(|file| Reverse(file.written));
        let names = files.iter().filter_map(|file| file.name.strip_suffix(extension));
        Ok(names.map(Into::into).collect())
    }

    fn read(&self, name: &str) -> Result<Vec<u8>, LoadError> {
        Ok(self.0.read(&format!("{name}{EXTENSION}"), save::MAGIC.largest)?)
    }

    fn write(
        &self,
        name: &str,
        extension: &str,
        bytes: Result<impl AsRef<[u8]>, FormatError>,
    ) -> Result<(), ShelfError> {
        let file = format!("{name}{extension}");
        let write = || self.0.write(&file, bytes?.as_ref());
        write().map_err(|error| ShelfError::Write(file, error))
    }
}
