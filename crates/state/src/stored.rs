//! A town's stored forms: saves, histories and the leaderboard, with their upgrades.

mod derived;
pub mod history;
mod identity;
mod leaderboard;
mod save;
mod sections;
mod upgrade;

pub use identity::Identity;
pub use leaderboard::{Leaderboard, Score};
pub use save::{Bookmarks, LARGEST_SAVE, LoadError, SaveSummary, read_save, write_save};
