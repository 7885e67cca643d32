//! Classic boards, which are kept as Gridtown's own files.

use std::io::{self, ErrorKind};

use kinstead_persistence::fingerprint;
use kinstead_world_grid::classic::Board;

use super::{Shelf, ShelfError, unused};

const EXTENSION: &str = ".json";

/// The file that one game keeps a board in.
#[derive(Clone, Debug)]
pub struct BoardFile {
    pub name: String,
    /// Of what this game last read or wrote there.
    fingerprint: Option<u64>,
}

impl BoardFile {
    /// One that has yet to be written.
    pub fn new(name: String) -> Self {
        Self { name, fingerprint: None }
    }
}

impl Shelf {
    /// The names of the Classic boards, latest first.
    pub fn boards(&self) -> Result<Vec<String>, ShelfError> {
        self.ending_in(EXTENSION)
    }

    pub fn load_board(&self, name: &str) -> Result<(Board, BoardFile), ShelfError> {
        let bytes = self.read_board(name).map_err(|it| ShelfError::Load(name.into(), it.into()))?;
        let board = Board::from_json(&bytes).map_err(|it| ShelfError::Board(name.into(), it))?;
        Ok((board, BoardFile { name: name.into(), fingerprint: Some(fingerprint(&bytes)) }))
    }

    /// A file for a board, under a name that no other has.
    pub fn name_board(&self, board: &Board) -> Result<BoardFile, ShelfError> {
        Ok(BoardFile::new(unused(&Self::stem(board.name()), &self.boards()?)))
    }

    /// If another game has written the file since this one did, this one moves to a new file. A
    /// board that has outgrown what a file may hold is refused, so that its last file stays.
    pub fn store_board(&self, file: &mut BoardFile, board: &Board) -> Result<(), ShelfError> {
        let json = board.to_json();
        Board::from_json(json.as_bytes())
            .map_err(|error| ShelfError::Write(file.name.clone(), io::Error::other(error)))?;
        let _lock = self.lock()?;
        match self.read_board(&file.name) {
            Ok(there) if Some(fingerprint(&there)) == file.fingerprint => {}
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            _ => *file = self.name_board(board)?,
        }
        self.write(&file.name, EXTENSION, Ok(&json))?;
        file.fingerprint = Some(fingerprint(json.as_bytes()));
        Ok(())
    }

    fn read_board(&self, name: &str) -> io::Result<Vec<u8>> {
        self.0.read(&format!("{name}{EXTENSION}"), Board::LARGEST_FILE)
    }
}
