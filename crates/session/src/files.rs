//! The files that a player names: opening them, and the kinds that are written.

use std::path::Path;

use kinstead_sim::classic::Board;
use kinstead_sim::taxi::{Replay, ReplayRefusal};
use kinstead_sim::{Data, FileKind, LARGEST_SAVE, LoadError, Save, read_file};

/// A new save overwrites no existing file, so nothing is recognised as its earlier version.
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

pub fn open_save(data: &Data, path: &Path) -> Result<Save, LoadError> {
    Save::from_bytes(data, &read_file(path, LARGEST_SAVE)?)
}

pub fn open_replay(path: &Path) -> Result<Replay, ReplayRefusal> {
    Ok(Replay::from_bytes(&read_file(path, Replay::LARGEST_FILE)?)?)
}
