//! What a town is: its sections, the questions that can be asked of them, and how they are stored.
//!
//! - A [`State`] is a set of *sections*, such as the people, the ledger and the map. Cloning it
//!   takes a snapshot, which shares every section and page until one side changes it.
//! - A *query* is a method of `State` that reads several sections. None changes anything.
//! - `stored` turns a state into a save or a history, and back.
//!
//! This crate does not know how anything changes. Only the systems of `sim` call [`State::edit`].

mod queries;
mod sections;
mod state;
mod stored;

pub use queries::{
    Attribution, HomeCount, HomeOffer, HomePurchase, Impression, MemoryChange, NameMatch,
    NameQuery, Router, Turnout, Worth, plain_name, site_to_tile, tile_to_site, way_of,
};
pub use sections::*;
pub use state::{SectionsMut, State, section};
pub use stored::{
    Bookmarks, Identity, LARGEST_SAVE, Leaderboard, LoadError, SaveSummary, Score, history,
    read_save, write_save,
};
