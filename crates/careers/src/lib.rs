//! Learning and work, from the first day of school to the pension.
//!
//! - The [`Handbook`] is what data defines: skills, courses, and jobs with their ladders of ranks.
//! - A [`Record`] is what one person has learnt and earned.
//! - [`Schools`] keeps the children's seats and attendance, and [`Students`] the adults' courses.
//! - The [`Workforce`] says who works where. A *position* is one seat at one business, with a job
//!   and a shift. A *post* is one person's holding of a position, at a rank. Each business has only
//!   so many *places* at each rank above the bottom.
//!
//! This crate knows nothing of tiles or of the log: whoever hires says how far away each business
//! is.

mod abilities;
mod background;
mod course;
mod handbook;
mod hiring;
mod job;
mod promotion;
mod proofs;
mod record;
mod school;
mod shift;
mod skill;
mod study;
mod timeline;
mod workforce;

#[cfg(test)]
mod tests;

pub use abilities::{Abilities, Proficiency, Source};
pub use course::{Course, CourseKind};
pub use handbook::{Handbook, Pins};
pub use hiring::{Applicant, Prospects};
pub use job::{Job, Rank};
pub use promotion::{NextRank, Promotion};
pub use record::{Diploma, Record, Records};
pub use school::{Pupil, SCHOOL_AGES, Schools};
pub use shift::Shift;
pub use skill::{Level, Mark, Skill};
pub use study::{Students, Study};
pub use timeline::Progress;
pub use workforce::{Opening, Payslip, Position, Post, Workforce};
