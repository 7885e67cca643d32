//! Stored files, whatever they hold.
//!
//! A *container* is a header followed by named *sections*, each with its own version and checksum.
//! A [`Section`] says how one type is stored. A [`Storage`] is where containers are kept.

mod container;
mod section;
mod storage;

pub use container::{FormatError, Magic, Reader, Writer};
pub use section::{Fingerprint, Migration, Payload, Section};
pub use storage::{Folder, Memory, Storage, Stored, read_file, stream_to_file, write_file};
