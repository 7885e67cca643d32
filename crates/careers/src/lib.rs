//! Learning and work, from the first day of school to the pension.
//!
//! - The [`CareerContent`] is what data defines: skills, courses, and jobs with their ladders of ranks.
//! - A [`Career`] is what one person has learnt and earned.
//! - [`Schools`] keeps the children's seats and attendance, and [`Students`] the adults' courses.
//! - The [`Workforce`] says who works where. A *position* is one seat at one business, with a job
//!   and a shift. A *post* is one person's holding of a position, at a rank. Each business has only
//!   so many *places* at each rank above the bottom.
//!
//! This crate knows nothing of tiles or of the log: whoever hires says how far away each business
//! is.

mod abilities;
mod background;
mod content;
mod course;
mod hiring;
mod job;
mod pay;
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

pub use abilities::{Abilities, Proficiency, SkillSource};
pub use content::{CareerContent, CareerIds};
pub use course::{Course, CourseKind};
pub use hiring::{Applicant, JobTerm, Prospects};
pub use job::{Job, Outfit, Rank};
pub use pay::Pay;
pub use promotion::{NextRank, Promotion};
pub use record::{Career, Careers, Diploma};
pub use school::{Pupil, SCHOOL_AGES, Schools};
pub use shift::WorkShift;
pub use skill::{Level, Skill, SkillLevel};
pub use study::{Enrolment, Students};
pub use timeline::CareerProgress;
pub use workforce::{Employment, Opening, Payslip, Position, Workforce};
