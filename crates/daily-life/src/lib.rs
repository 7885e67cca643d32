//! Everyday life: the shape of each resident's [`Day`], and their [`Ties`] to friends and rivals.
//!
//! This crate knows nothing of roads or of the ledger: whoever asks for a day says how long each
//! journey takes.

mod day;
mod ties;

pub use day::{Circumstances, Day, Errand, Journey, Mode, Trip, Whereabouts, Work};
pub use ties::{Bond, Tie, Ties};
