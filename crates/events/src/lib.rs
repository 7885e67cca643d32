//! Life events: how they are written, when they happen, and the record that they leave.
//!
//! - A [`Fact`] is a number about a person that an event can test or weigh.
//! - A *state* is a fact that data defines and events switch on and off: ill, engaged, retired.
//! - An [`Event`] has *roles* (its subject and others), conditions, a yearly rate or a *trigger*,
//!   and [`Effect`]s. A *notice* is a kind of log entry that code writes, and data only words.
//! - The [`Catalogue`] is all of that, compiled and checked.
//! - The [`Schedule`] proposes *candidates*; one that passes its *trial* is a [`Happening`].
//! - The [`Log`] holds what happened, with its causes.
//!
//! This crate knows which facts an effect changes, but not how: the caller carries effects out, and
//! answers questions about people through [`Lives`].

mod anachronism;
mod analysis;
mod catalogue;
mod compile;
mod effect;
mod event;
mod fact;
mod log;
mod schedule;
mod schema;
mod state;
mod template;
mod trial;

#[cfg(test)]
mod tests;

pub use anachronism::Anachronisms;
pub use catalogue::{Catalogue, Kind, News, Topic};
pub use effect::Effect;
pub use event::{AgeTable, Binding, Event, Moment, Relation, Role, Search, Trigger};
pub use fact::Fact;
pub use log::{About, Basis, Cast, Entry, FarPlace, Log, Odds, Origin, Place, Weight};
pub use schedule::Schedule;
pub use state::{Held, State, States};
pub use template::{Piece, Template};
pub use trial::{Bar, Candidate, Happening, Lives, Prompt};
