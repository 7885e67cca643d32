//! Stored files, whatever they hold.
//!
//! A *container* is a header followed by named *sections*, each with its own version and checksum.
//! A [`Section`] says how one type is stored. A [`Storage`] is where containers are kept.

mod container;
mod file;
mod fingerprint;
mod section;
mod storage;

pub use container::{FormatError, Magic, Reader, Writer};
pub use file::{read_file, stream_to_file, write_file};
pub use fingerprint::Fingerprint;
pub use section::{Migration, Payload, Section};
pub use storage::{Folder, Memory, Storage, Stored};
