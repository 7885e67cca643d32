//! A player's saves, by name, with autosaves in rotation; and their boards and shifts.

use std::borrow::Borrow;
use std::cmp::Reverse;
use std::io;
use std::sync::Arc;

use kinstead_persistence::{FormatError, Storage};
use kinstead_world_grid::classic::{Board, FileError};

use crate::taxi::{Leaderboard, Verified};
use crate::{Data, LoadError, Save, Summary, World, save};

const EXTENSION: &str = ".kinstead";
/// Classic boards are kept as Gridtown's own files.
const BOARD_EXTENSION: &str = ".json";
const SHIFT_EXTENSION: &str = ".shift";
const SCORES_EXTENSION: &str = ".scores";
const LEADERBOARD: &str = "leaderboard";
const LONGEST_NAME: usize = 60;
const LONGEST_STEM: usize = 32;
/// How many autosaves each town keeps.
const AUTOSAVES: usize = 3;

#[derive(Clone)]
pub struct Shelf(Arc<dyn Storage>);

/// One save on the shelf. A damaged one is listed too, with what is wrong with it.
#[derive(Debug)]
pub struct Shelved {
    pub name: String,
    pub summary: Result<Summary, LoadError>,
}

#[derive(Debug, thiserror::Error)]
pub enum ShelfError {
    #[error("A save's name needs 1 to {LONGEST_NAME} characters, and none of / \\ : * ? \" < > |")]
    BadName,
    #[error("Could not save \"{0}\": {1}")]
    Write(String, io::Error),
    #[error("Could not open \"{0}\": {1}")]
    Load(String, LoadError),
    #[error("Could not open \"{0}\": {1}")]
    Board(String, FileError),
    #[error("Could not list the saves: {0}")]
    List(io::Error),
}

impl Shelf {
    pub fn new(storage: impl Storage + 'static) -> Self {
        Self(Arc::new(storage))
    }

    /// The names of the saves, latest first.
    pub fn names(&self) -> Result<Vec<String>, ShelfError> {
        self.ending_in(EXTENSION)
    }

    /// The names of the Classic boards, latest first.
    pub fn boards(&self) -> Result<Vec<String>, ShelfError> {
        self.ending_in(BOARD_EXTENSION)
    }

    pub fn load_board(&self, name: &str) -> Result<Board, ShelfError> {
        let bytes = self.0.read(&format!("{name}{BOARD_EXTENSION}"), Board::LARGEST_FILE);
        let bytes = bytes.map_err(|error| ShelfError::Load(name.into(), error.into()))?;
        Board::from_json(&bytes).map_err(|error| ShelfError::Board(name.into(), error))
    }

    /// A name for a board that no other has.
    pub fn name_board(&self, board: &Board) -> Result<String, ShelfError> {
        Ok(unused(&board.name().replace(is_unsafe, " "), &self.boards()?))
    }

    /// A board that has outgrown what a file may hold is refused, so that its last file stays.
    pub fn store_board(&self, name: &str, board: &Board) -> Result<(), ShelfError> {
        let json = board.to_json();
        Board::from_json(json.as_bytes())
            .map_err(|error| ShelfError::Write(name.into(), io::Error::other(error)))?;
        self.write(name, BOARD_EXTENSION, Ok(json.into()))
    }

    pub fn leaderboard(&self) -> Result<Leaderboard, ShelfError> {
        let read = match self
            .0
            .read(&format!("{LEADERBOARD}{SCORES_EXTENSION}"), Leaderboard::LARGEST_FILE)
        {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Leaderboard::default()),
            Err(error) => Err(error.into()),
            Ok(bytes) => Leaderboard::from_bytes(&bytes).map_err(LoadError::from),
        };
        read.map_err(|error| ShelfError::Load(LEADERBOARD.into(), error))
    }

    /// Keeps a shift's replay and its `card`, a PNG, and then enters its score. Returns their name.
    pub fn keep_shift(
        &self,
        shift: &Verified,
        is_a_challenge: bool,
        card: &[u8],
    ) -> Result<String, ShelfError> {
        let name = unused(
            &format!("{}, shift", Self::stem(&shift.replay().town)),
            &self.ending_in(SHIFT_EXTENSION)?,
        );
        self.write(&name, SHIFT_EXTENSION, shift.replay().to_bytes())?;
        self.write(&name, ".png", Ok(card.into()))?;
        let mut leaderboard = self.leaderboard()?;
        leaderboard.enter(shift, is_a_challenge, name.clone());
        self.write(LEADERBOARD, SCORES_EXTENSION, leaderboard.to_bytes()).map(|()| name)
    }

    /// Where its files are, in words for a player.
    pub fn whereabouts(&self) -> String {
        self.0.whereabouts()
    }

    fn ending_in(&self, extension: &str) -> Result<Vec<String>, ShelfError> {
        let mut files = self.0.list().map_err(ShelfError::List)?;
        files.sort_by_key(|file| Reverse(file.written));
        Ok(files
            .iter()
            .filter_map(|file| file.name.strip_suffix(extension))
            .map(Into::into)
            .collect())
    }

    /// Latest first.
    pub fn list(&self) -> Result<Vec<Shelved>, ShelfError> {
        let summary = |name: &str| Ok(Summary::from_bytes(&self.read(name)?)?);
        Ok(self
            .names()?
            .into_iter()
            .map(|name| Shelved { summary: summary(&name), name })
            .collect())
    }

    pub fn load(&self, data: &Data, name: &str) -> Result<Save, ShelfError> {
        let save = self.read(name).and_then(|bytes| Save::from_bytes(data, &bytes));
        save.map_err(|error| ShelfError::Load(name.into(), error))
    }

    pub fn store(&self, name: &str, save: &Save<impl Borrow<World>>) -> Result<(), ShelfError> {
        let name = name.trim();
        if !(1..=LONGEST_NAME).contains(&name.chars().count()) || name.contains(is_unsafe) {
            return Err(ShelfError::BadName);
        }
        self.write(name, EXTENSION, save.to_bytes())
    }

    /// Stores a town under its own name and some `words`, replacing nothing. Returns the name.
    pub fn keep(&self, save: &Save, words: &str) -> Result<String, ShelfError> {
        let name = unused(&format!("{}, {words}", Self::stem(save.world.name())), &self.names()?);
        self.write(&name, EXTENSION, save.to_bytes()).map(|()| name)
    }

    /// As much of a town's name as any file system takes as the start of a file's.
    pub fn stem(town: &str) -> String {
        town.replace(is_unsafe, " ").chars().take(LONGEST_STEM).collect::<String>().trim().into()
    }

    /// Writes the town's next free autosave, or over its oldest.
    pub fn autosave(&self, save: &Save<impl Borrow<World>>) -> Result<(), ShelfError> {
        let world: &World = save.world.borrow();
        let (town, seed) = (Self::stem(world.name()), world.seed().0);
        let names = self.names()?;
        let slots =
            (1..=AUTOSAVES).rev().map(|slot| format!("{town} (seed {seed}), autosave {slot}"));
        let staleness =
            |slot: &String| names.iter().position(|name| name == slot).unwrap_or(usize::MAX);
        self.write(&slots.max_by_key(staleness).unwrap_or_default(), EXTENSION, save.to_bytes())
    }

    fn read(&self, name: &str) -> Result<Vec<u8>, LoadError> {
        Ok(self.0.read(&format!("{name}{EXTENSION}"), save::MAGIC.largest)?)
    }

    fn write(
        &self,
        name: &str,
        extension: &str,
        bytes: Result<Vec<u8>, FormatError>,
    ) -> Result<(), ShelfError> {
        let file = format!("{name}{extension}");
        let write = || self.0.write(&file, &bytes?);
        write().map_err(|error| ShelfError::Write(file, error))
    }
}

/// The stem with the first number that makes it unlike every name that is taken.
fn unused(stem: &str, taken: &[String]) -> String {
    let mut names = (1..).map(|copy| format!("{stem} ({copy})"));
    names
        .find(|name| taken.iter().all(|it| it.to_lowercase() != name.to_lowercase()))
        .unwrap_or_default()
}

/// Whether some file system would refuse this in a name, or read it as part of a path.
fn is_unsafe(c: char) -> bool {
    c.is_control() || r#"/\:*?"<>|"#.contains(c)
}
