//! Stored files, whatever they hold.
//!
//! A *container* is a header followed by named *sections*, each with its own version and checksum.
//! A [`Section`] says how one type is stored. A [`Storage`] is where containers are kept.
//! An [`OutputPath`] is a path that a player chose, which may hold something that must not be lost.

mod container;
mod draft;
mod file;
mod fingerprint;
mod output;
mod section;
mod storage;
mod temporary;

pub use container::{ContainerKind, ContainerReader, ContainerWriter, FormatError};
pub use draft::StagingFolder;
pub use file::{read_file, stream_to_file, write_file};
pub use fingerprint::fingerprint;
pub use output::{FileKind, OutputPath};
pub use section::Section;
pub use storage::{FolderStorage, MemoryStorage, Storage, StoredFile};
