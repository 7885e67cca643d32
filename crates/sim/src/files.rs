//! The files that a player names: reading those that are typed, and the kinds that are written.

use std::io;
use std::path::Path;

use kinstead_foundation::data::decode_text;
use kinstead_persistence::{FileKind, read_file};
use kinstead_world_grid::classic::Board;

/// A town is never replaced by another, so no file counts as an earlier one of these.
pub const NEW_SAVE: FileKind =
    FileKind { called: "this town's own save", head: 0, recognise: &|_| false };

pub const REPLAY: FileKind =
    FileKind { called: "a replay", head: 8, recognise: &|head| head == b"KINSHIFT" };

pub const PNG: FileKind =
    FileKind { called: "a PNG picture", head: 8, recognise: &|head| head == b"\x89PNG\r\n\x1a\n" };

pub const BOARD: FileKind = FileKind {
    called: "a Classic board",
    head: Board::LARGEST_FILE,
    recognise: &|file| Board::from_json(file).is_ok(),
};

/// Reads a file of UTF-8, unless it is larger than `limit` bytes.
pub fn read_text(path: &Path, limit: u64) -> io::Result<String> {
    decode_text(&read_file(path, limit)?).map(Into::into).map_err(io::Error::other)
}
