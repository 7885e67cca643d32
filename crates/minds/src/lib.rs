//! What people want and remember, and how they make up their minds.
//!
//! - A [`Memory`] is an entry of the log that weighs on someone, and fades. One that is `toward`
//!   another person is a grievance or a bond between the two, and its kind is its subject.
//! - A [`Consideration`] reads facts or memories, and holds with a strength from 0 to 1.
//! - A [`Decision`] has options, to each of which considerations give signed points. Leaving things as
//!   they are is always one, and has none.
//! - A [`Goal`] is taken up by a decision of its own, counts in later ones, and is reached or given up.
//! - [`weigh`] takes the best total after a small whim, and says which considerations were decisive.
//!
//! This crate knows neither what a fact means nor what an option does: the caller supplies a
//! [`Vocabulary`] for the content, and a [`Situation`] for each option.

mod consideration;
mod content;
mod decision;
mod goal;
mod memory;
mod minds;
mod stance;
mod weighing;

pub use consideration::{Conditions, Consideration, Situation};
pub use content::{MindContent, Terms, Vocabulary};
pub use decision::{Decision, DecisionOption};
pub use goal::{Cue, Goal, MOST_GOALS};
pub use memory::{Holder, Memory, MemoryKind};
pub use minds::{MOST_MEMORIES, Minds, PendingDecision};
pub use stance::{RawStance, Stance};
pub use weighing::{Candidate, GRUDGING, Verdict, Weight, overrule, weigh};
