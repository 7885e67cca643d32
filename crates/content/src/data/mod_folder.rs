//! Reading a mod's folder, and accounting for everything in it.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::fs;
use std::path::{Path, PathBuf};

use kinstead_foundation::data::{DataError, suggestion_for};
use kinstead_persistence::read_file;

use super::export::RECORD_PREFIX;
use super::read_text;
use super::section_of;
use super::snapshot::{ContentSnapshot, MAGIC};

pub(super) const LARGEST_FILE: u64 = 4 << 20;
const MOST_BYTES: u64 = 16 << 20;

#[derive(Debug)]
pub(super) struct ModFolder {
    pub(super) name: String,
    pub(super) root: PathBuf,
    /// The mod's files, in order of name.
    pub(super) files: Vec<ModFile>,
    /// The content of each build that it was exported from.
    pub(super) records: Vec<ContentSnapshot>,
    pub(super) unread: Vec<UnreadFile>,
    bytes: u64,
}

#[derive(Debug)]
pub(super) struct ModFile {
    /// The file's path from the mod's folder, as it is spelt on disk.
    pub(super) name: String,
    /// The same as the built-in files would spell it: in lower case, and ending in `.yaml`.
    pub(super) path: String,
    pub(super) text: String,
}

/// Something in a mod's folder that is no part of the mod.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnreadFile {
    pub name: String,
    pub reason: &'static str,
    /// Tools leave such files everywhere, so they need no warning at every start.
    pub is_hidden: bool,
}

impl Display for UnreadFile {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "{} was not read: {}", self.name, self.reason)
    }
}

impl ModFolder {
    pub(super) fn read(root: &Path, built_in: &ContentSnapshot) -> Result<Self, DataError> {
        // `.` and `..` have a name only once they are resolved.
        let resolved = root.canonicalize().map_err(|it| DataError::about(root.display(), it))?;
        let name = root.file_name().or(resolved.file_name()).unwrap_or(root.as_os_str());
        let mut folder = Self {
            name: name.to_string_lossy().into(),
            root: root.into(),
            files: Vec::new(),
            records: Vec::new(),
            unread: Vec::new(),
            bytes: 0,
        };
        if !root.is_dir() {
            return Err(DataError::about(root.display(), "it is a file; give the mod's folder"));
        }
        let sections = BTreeSet::from_iter(built_in.0.keys().map(|path| section_of(path)));
        folder.read_folder(root, None, &sections)?;
        Ok(folder)
    }

    /// Reads the mod's own folder, or the one in it that is called `within`.
    fn read_folder(
        &mut self,
        folder: &Path,
        within: Option<&str>,
        sections: &BTreeSet<&str>,
    ) -> Result<(), DataError> {
        let paths = fs::read_dir(folder).and_then(|entries| {
            entries.map(|entry| Ok(entry?.path())).collect::<Result<BTreeSet<_>, _>>()
        });
        let paths = paths.map_err(|error| DataError::about(folder.display(), error))?;
        if paths.is_empty() {
            let name = within.map_or_else(|| self.name.clone(), Into::into);
            self.unread.push(UnreadFile { name, reason: "the folder is empty", is_hidden: false });
        }
        for path in paths {
            let own_name = path.file_name().unwrap_or_default().to_string_lossy();
            let name = within.map_or(own_name.to_string(), |it| format!("{it}/{own_name}"));
            let usual = usual_spelling(&name);
            let refuse = |problem: &str| Err(DataError::about(path.display(), problem));

            if within.is_none() && own_name.starts_with(RECORD_PREFIX) {
                self.read_record(&path)?;
            } else if own_name.starts_with('.') {
                let reason = "its name begins with a dot, which hides it";
                self.unread.push(UnreadFile { name, reason, is_hidden: true });
            } else if !path.is_dir() && !usual.ends_with(".yaml") {
                let reason = "its name does not end in .yaml or .yml";
                self.unread.push(UnreadFile { name, reason, is_hidden: false });
            } else if !sections.contains(section_of(&usual)) {
                let hint = suggestion_for(&usual, sections.iter().copied());
                return refuse(&format!("the game would not read this; {hint}"));
            } else if !path.is_dir() {
                self.read_yaml(&path, name, usual)?;
            } else if within.is_some() || usual.ends_with(".yaml") {
                return refuse("the game would not read this folder; move its files up a level");
            } else {
                self.read_folder(&path, Some(&name), sections)?;
            }
        }
        Ok(())
    }

    fn read_yaml(&mut self, on_disk: &Path, name: String, path: String) -> Result<(), DataError> {
        if let Some(twin) = self.files.iter().find(|file| file.path == path) {
            let problem = format!(
                "{} and {name} have the same name to the game; rename or delete one",
                twin.name
            );
            return Err(DataError::about(self.root.display(), problem));
        }
        let text = read_text(on_disk, LARGEST_FILE)
            .map_err(|error| DataError::about(on_disk.display(), error))?;
        self.count(text.len())?;
        self.files.push(ModFile { name, path, text });
        Ok(())
    }

    fn read_record(&mut self, path: &Path) -> Result<(), DataError> {
        let record = read_file(path, MAGIC.largest)
            .and_then(|bytes| Ok(ContentSnapshot::from_bytes(&bytes)?))
            .map_err(|error| {
                let advice = "without it, the mod is compared with the releases only";
                DataError::about(path.display(), format_args!("{error} ({advice})"))
            })?;
        self.count(record.0.values().map(String::len).sum())?;
        self.records.push(record);
        Ok(())
    }

    fn count(&mut self, bytes: usize) -> Result<(), DataError> {
        self.bytes += bytes as u64;
        if self.bytes <= MOST_BYTES {
            return Ok(());
        }
        let problem =
            format!("the mod is larger than the limit of {} MiB in all", MOST_BYTES >> 20);
        Err(DataError::about(self.root.display(), problem))
    }
}

fn usual_spelling(name: &str) -> String {
    let name = name.to_lowercase();
    name.strip_suffix(".yml").map_or(name.clone(), |stem| format!("{stem}.yaml"))
}
