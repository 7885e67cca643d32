//! Taking a town out of the game.

mod book;
mod earlier;
mod gedcom;
mod jsonl;
mod report;

pub use book::export_book;
pub use gedcom::export_gedcom;
pub use jsonl::export_jsonl;
pub use report::report;
