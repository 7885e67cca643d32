//! Life events: how they are written, when they happen, and the record that they leave.
//!
//! - A [`Fact`] is a number about a person that an event can test or weigh.
//! - A *state* is a fact that data defines and events switch on and off: ill, engaged, retired.
//! - An [`Event`] has *roles* (its subject and others), conditions, a yearly rate or a *trigger*,
//!   and [`Effect`]s. A *notice* is a kind of log entry that code writes, and data only words.
//! - The [`EventContent`] is all of that, compiled and checked.
//! - The [`EventSchedule`] proposes *candidates*; one that passes its *trial* is a [`Occurrence`].
//! - The [`Log`] holds what happened, with its causes, and for what was decided its [`Deliberation`].
//!
//! This crate knows which facts an effect changes, but not how: the caller carries effects out, and
//! answers questions about people through [`PersonFacts`].

mod anachronism;
mod analysis;
mod compile;
mod content;
mod death;
mod deliberation;
mod effect;
mod event;
mod fact;
mod log;
mod particular;
mod raw;
mod schedule;
mod state;
mod template;
mod trial;

#[cfg(test)]
mod tests;

pub use anachronism::Anachronisms;
pub use content::{EntryKind, EventContent, Newsworthiness, Topic};
pub use death::{CauseOfDeath, CausesOfDeath};
pub use deliberation::{Alternative, Deliberation, Reason};
pub use effect::{Effect, FirmEffect, HomeEffect};
pub use event::{AgeTable, Event, LifeMoment, Relation, Role, RoleBinding, RoleSearch, Trigger};
pub use fact::Fact;
pub use log::{
    About, Entry, FarPlace, Log, Odds, OddsBasis, OddsWeight, Origin, Participants, Place,
};
pub use particular::Particular;
pub use schedule::EventSchedule;
pub use state::{ActiveState, ActiveStates, Motor, StateKind};
pub use template::{Template, TemplatePiece};
pub use trial::{
    BlockingFact, EventCandidate, FiredTrigger, Occurrence, PersonFacts, Reach, UnmetCondition,
};
