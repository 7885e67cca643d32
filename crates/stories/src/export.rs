//! Taking a town out of the game.

mod book;
mod gedcom;
mod jsonl;

pub use book::export_book;
pub use gedcom::export_gedcom;
pub use jsonl::{export_jsonl, report};
