//! The Classic board, which follows Gridtown 1.1.1 exactly: its maps, its months, its share codes
//! and its files.
//!
//! - A [`Board`] is a map of 16 by 16 tiles with funds and a tax rate. A [`Move`] changes it.
//! - A [`Valley`] is a larger map with a board in its middle, in which a living town can be founded.
//!
//! This crate knows nothing of people. On a board, a resident is an eighth of a level.

mod board;
mod checkpoint;
mod code;
mod file;
mod lessons;
mod moves;
mod terrain;
mod valley;

pub use board::{Board, MonthNote, MonthlyBudget};
pub use checkpoint::BoardSummary;
pub use code::CodeError;
pub use file::FileError;
pub use lessons::Lesson;
pub use moves::{Move, MoveError, Tool};
pub use valley::{Tenant, Valley};
