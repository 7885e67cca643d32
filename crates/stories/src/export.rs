//! Exporting a town in formats that other programs read.

mod book;
mod gedcom;
mod jsonl;
mod progress;
mod replaceable;
mod report;

pub use book::{export_book, export_book_with};
pub use gedcom::{export_gedcom, export_gedcom_with};
pub use jsonl::export_jsonl;
pub use report::report_json;
