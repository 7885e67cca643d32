//! A past for new towns, lived once and stored.
//!
//! A *history* is a folder: a manifest, and the *shards* of some *regions*. A region is an ordinary
//! town that knows nothing of the others, and a shard holds what changed in it over a few years.
//! The last shards are *windows*: they also hold who lived there at their end, and in what state.
//! A new game reads as many regions as it needs up to one window, moves that moment to the present,
//! gives everyone a new name, and draws its settlers from the living.

mod format;
mod merging;
mod shard_writer;
mod window;

use std::io;
use std::path::PathBuf;

use kinstead_foundation::data::DataError;
use kinstead_persistence::FormatError;

pub use format::{
    Listing, MAGIC, MANIFEST_FILE, Possessions, SHARD_EXTENSION, ending_for, write_manifest,
};
pub use shard_writer::ShardWriter;
pub use window::{SettlerPossessions, read_window};

/// However small a town is, this many people live elsewhere, to keep it in newcomers.
pub const FEWEST_ELSEWHERE: usize = 200;

/// Where the people of a new town come from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Past {
    /// The history that is built into the program.
    Shipped,
    /// A history in this folder.
    History(PathBuf),
    /// Families generated on the spot, who have ancestors but only the bare facts of a life.
    Pool,
}

/// Why a history cannot give a town its past.
#[derive(Debug, thiserror::Error)]
pub enum HistoryError {
    #[error("the history's file `{0}` cannot be read: {1}")]
    Unreadable(String, io::Error),
    #[error("the history's file `{0}` cannot be used: {1}")]
    Damaged(String, FormatError),
    #[error("the history does not fit the content: {0}")]
    Content(DataError),
    #[error("the history has enough people only for a town of {0}")]
    TooSmall(usize),
}

/// Everyone alive, in town and elsewhere, for a town of so many residents.
pub fn living_for(residents: usize) -> usize {
    residents + (residents / 3).max(FEWEST_ELSEWHERE)
}

/// The residents among so many living: the inverse of [`living_for`].
pub fn residents_among(living: usize) -> usize {
    (living * 3 / 4).min(living.saturating_sub(FEWEST_ELSEWHERE))
}
