//! Classic boards, which are kept as Gridtown's own files.

use std::io::{self, ErrorKind};

use kinstead_sim::classic::Board;
use kinstead_sim::fingerprint;

use super::{SaveStore, SaveStoreError, unused};

const EXTENSION: &str = ".json";

/// The file that one game keeps a board in.
#[derive(Clone, Debug)]
pub struct BoardFile {
    pub name: String,
    /// The fingerprint of what this game last read or wrote there.
    fingerprint: Option<u64>,
}

impl BoardFile {
    /// A file that has yet to be written.
    pub fn new(name: String) -> Self {
        Self { name, fingerprint: None }
    }
}

impl SaveStore {
    /// The names of the Classic boards, latest first.
    pub fn boards(&self) -> Result<Vec<String>, SaveStoreError> {
        self.ending_in(EXTENSION)
    }

    pub fn load_board(&self, name: &str) -> Result<(Board, BoardFile), SaveStoreError> {
        let bytes =
            self.read_board(name).map_err(|it| SaveStoreError::Load(name.into(), it.into()))?;
        let board =
            Board::from_json(&bytes).map_err(|it| SaveStoreError::Board(name.into(), it))?;
        Ok((board, BoardFile { name: name.into(), fingerprint: Some(fingerprint(&bytes)) }))
    }

    /// A file for a board, under a name that no other has.
    pub fn new_board_file(&self, board: &Board) -> Result<BoardFile, SaveStoreError> {
        Ok(BoardFile::new(unused(&Self::file_stem(board.name()), &self.boards()?)))
    }

    /// If another game has written the file since this one did, this one moves to a new file. A
    /// board that has outgrown what a file may hold is refused, so that its last file stays.
    pub fn store_board(&self, file: &mut BoardFile, board: &Board) -> Result<(), SaveStoreError> {
        let json = board.to_json();
        Board::from_json(json.as_bytes())
            .map_err(|error| SaveStoreError::Write(file.name.clone(), io::Error::other(error)))?;
        let _lock = self.lock()?;
        match self.read_board(&file.name) {
            Ok(there) if Some(fingerprint(&there)) == file.fingerprint => {}
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            _ => *file = self.new_board_file(board)?,
        }
        self.write(&file.name, EXTENSION, Ok(&json))?;
        file.fingerprint = Some(fingerprint(json.as_bytes()));
        Ok(())
    }

    fn read_board(&self, name: &str) -> io::Result<Vec<u8>> {
        self.0.read(&format!("{name}{EXTENSION}"), Board::LARGEST_FILE)
    }
}
