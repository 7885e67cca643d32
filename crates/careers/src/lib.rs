//! Work: the [`Jobs`] that data defines, and the [`Workforce`] that fills them.
//!
//! A *position* is one seat at one business, with a job and a shift. A *post* is one person's
//! holding of a position. This crate knows nothing of tiles or of the log: whoever hires says how
//! far away each business is.

mod hiring;
mod job;
mod workforce;

pub use hiring::Applicant;
pub use job::{Job, Jobs, Shift};
pub use workforce::{Opening, Position, Post, Workforce};
