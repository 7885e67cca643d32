//! The content of one build, frozen.

use std::collections::BTreeMap;
use std::path::Path;
use std::{fs, io};

use kinstead_foundation::Key;
use kinstead_foundation::data::DataFiles;
use kinstead_persistence::{
    ContainerKind, ContainerReader, ContainerWriter, FormatError, OutputPath, Section,
};

use super::{export, listing};

static BUILT_IN: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/yaml_files.rs"));
static RELEASES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/content_files.rs"));

pub(super) const MAGIC: ContainerKind = ContainerKind {
    bytes: *b"KINSDATA",
    called: "record of Kinstead's content",
    largest: 16 << 20,
};
const FILES: Section<BTreeMap<String, String>> = Section::new("files", 1);

/// The text of every data file of a build, by its path under `data/`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ContentSnapshot(pub BTreeMap<String, String>);

impl ContentSnapshot {
    pub fn built_in() -> Self {
        Self(BUILT_IN.iter().map(|(path, text)| ((*path).into(), (*text).into())).collect())
    }

    /// Each release's version and content, oldest first.
    pub fn releases() -> Vec<(&'static str, Self)> {
        let mut releases = Vec::from_iter(RELEASES.iter().map(|(name, bytes)| {
            let content = Self::from_bytes(bytes).expect("the embedded records are whole");
            (name.trim_end_matches(".content"), content)
        }));
        releases.sort_by_cached_key(|(version, _)| {
            Vec::from_iter(version.split('.').map(|part| part.parse::<u32>().ok()))
        });
        releases
    }

    /// What a build would embed if this were its `data/`.
    pub fn of_folder(folder: &Path) -> io::Result<Self> {
        let read = |path: String| fs::read_to_string(folder.join(&path)).map(|text| (path, text));
        listing::files_in(folder, "yaml")?.into_iter().map(read).collect::<Result<_, _>>().map(Self)
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FormatError> {
        ContainerReader::open(MAGIC, bytes)?.get(&FILES).map(Self)
    }

    pub fn to_bytes(&self) -> Result<Vec<u8>, FormatError> {
        let mut writer = ContainerWriter::small(MAGIC);
        writer.add(&FILES, &self.0);
        writer.finish()
    }

    /// Writes what `data export` would in the build that had this content.
    pub fn export(&self, folder: impl Into<OutputPath>) -> io::Result<()> {
        export::write(self, None, &folder.into())
    }

    /// What exported files call it. They are kept for years, so the sum must never change.
    pub(super) fn id(&self) -> String {
        let add =
            |sum: Key, (path, text): (&String, &String)| sum.and(Key::of(path)).and(Key::of(text));
        format!("{:016x}", self.0.iter().fold(Key(0), add).0)
    }

    pub(super) fn parse(&self) -> DataFiles {
        let mut files = DataFiles::default();
        self.0.iter().for_each(|(path, text)| files.insert(path, text));
        files
    }
}
