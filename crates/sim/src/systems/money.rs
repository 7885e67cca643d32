//! The bank, and the record of who has what.

pub(crate) mod bank;
pub(crate) mod fortunes;
