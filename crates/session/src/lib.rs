//! A town being played: its pace, its work off the frame, undo, and its files on disk.
//!
//! A [`Session`] holds the town that is on screen. It steps the street and the watchable speeds on
//! the caller's thread. Whatever could take longer than a frame is a [`Job`], which works on a
//! snapshot while the town goes on being drawn.
//!
//! This crate knows nothing of windows, and holds no rule. It is the one place that starts threads
//! (`job` and `threads`), paces the town by the wall clock (`clock`), and keeps a player's files (`save_store`).

mod autosave;
mod clock;
pub mod files;
mod job;
mod live_street;
mod run_ahead;
mod save_store;
mod session;
mod story_search;
mod threads;
mod undo;
mod what_if;

pub use autosave::Autosaver;
pub use clock::{LONGEST_FRAME, Speed};
pub use job::{Job, Progress};
pub use run_ahead::Lookout;
pub use save_store::{BoardFile, SaveListing, SaveStore, SaveStoreError};
pub use session::Session;
pub use story_search::StorySearch;
pub use threads::Threads;
pub use undo::UndoStack;
pub use what_if::{BranchComparison, WhatIfError, how_sure};
