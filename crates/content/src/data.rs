//! Where content comes from: the files embedded in the program, and a player's laid over them.
//!
//! A mod is compared with *baselines*: the content of each release, of this build, and of any build
//! that the mod was exported from. What it merely copies from one is ignored, so that it does not
//! hide what later releases add or change.

mod change;
mod copies;
mod entries;
mod export;
mod listing;
mod merge;
mod mod_folder;
mod overlay;
mod pairing;
mod removed_events;
mod snapshot;

use std::io;
use std::path::Path;
use std::sync::Arc;

use kinstead_foundation::data::{DataError, DataFiles, decode_text};
use kinstead_persistence::{OutputPath, read_file};

pub use self::change::{ModChange, ModChangeKind};
use self::mod_folder::ModFolder;
pub use self::mod_folder::UnreadFile;
pub use self::snapshot::ContentSnapshot;
use crate::{Content, Glossary};

/// The files and folders that change how a town is told, and never what happens in it.
pub(crate) const NARRATION_FILES: [&str; 5] =
    ["anachronisms", "biography", "paper.yaml", "small_talk.yaml", "stories"];

/// A set of data files that is known to compile.
#[derive(Clone, Debug)]
pub struct Data {
    files: Arc<DataFiles>,
    content: Arc<Content>,
    mod_folder: Option<Arc<ModFolder>>,
    changes: Arc<[ModChange]>,
}

impl Data {
    /// The built-in files, under those in `folder` if one is given.
    pub fn load(folder: Option<&Path>) -> Result<Self, DataError> {
        let built_in = ContentSnapshot::built_in();
        let mut files = built_in.parse();
        let mod_folder = folder.map(|it| ModFolder::read(it, &built_in)).transpose()?;
        let changes = match &mod_folder {
            Some(folder) => overlay::apply(folder, &built_in, &mut files)?,
            None => Vec::new(),
        };
        let mod_name = mod_folder.as_ref().map(|it| it.name.clone());
        Ok(Self {
            content: Arc::new(Content::compile(&files, &Glossary::default(), mod_name)?),
            files: Arc::new(files),
            mod_folder: mod_folder.map(Arc::new),
            changes: changes.into(),
        })
    }

    pub fn content(&self) -> &Arc<Content> {
        &self.content
    }

    /// Returns the merged files, for the crates that compile those which only word a town.
    pub fn files(&self) -> &DataFiles {
        &self.files
    }

    /// The name of the mod's folder.
    pub fn mod_name(&self) -> Option<&str> {
        self.mod_folder.as_ref().map(|it| it.name.as_str())
    }

    /// What the mod adds, changes and removes.
    pub fn mod_changes(&self) -> &[ModChange] {
        &self.changes
    }

    /// How many of the mod's files were read.
    pub fn mod_file_count(&self) -> usize {
        self.mod_folder.as_ref().map_or(0, |it| it.files.len())
    }

    /// What is in the mod's folder but was not read. The player should be told.
    pub fn unread_files(&self) -> &[UnreadFile] {
        self.mod_folder.as_ref().map_or(&[], |it| &it.unread)
    }

    /// Writes the built-in files into `folder` to be edited, with the mod's in place of any of the
    /// same name. Unless forced, it changes nothing if that would overwrite an edit.
    pub fn export(&self, folder: impl Into<OutputPath>) -> io::Result<()> {
        export::write(&ContentSnapshot::built_in(), self.mod_folder.as_deref(), &folder.into())
    }

    /// Tells these rules from any others. Comments, layout and wording have no part in it.
    pub fn fingerprint(&self) -> u64 {
        self.content.fingerprint.0
    }

    /// The content, indexed so that something stored with `glossary` keeps its meaning.
    pub fn content_for(&self, glossary: &Glossary) -> Result<Arc<Content>, DataError> {
        if glossary.is_prefix_of(&self.content.glossary()) {
            return Ok(Arc::clone(&self.content));
        }
        Content::compile(&self.files, glossary, self.content.mod_name.clone()).map(Arc::new)
    }
}

/// The folder that a path under `data/` is in, or else the file itself.
pub(crate) fn section_of(path: &str) -> &str {
    path.split_once('/').map_or(path, |(folder, _)| folder)
}

/// Reads a file of UTF-8, unless it is larger than `limit` bytes.
pub fn read_text(path: &Path, limit: u64) -> io::Result<String> {
    decode_text(&read_file(path, limit)?).map(Into::into).map_err(io::Error::other)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn built_in_content_loads() {
        Data::load(None).unwrap();
    }
}
