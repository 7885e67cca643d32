//! Who governs a town, and what its people make of them.
//!
//! - A [`Politician`] is the player, or a resident.
//! - An [`Opinion`] is something that befell a person, or someone who told them of it, and that the log traces to a
//!   politician's act. A [`PrintedStory`] is the same for everyone who reads the paper.
//! - A [`Request`] is one concrete thing that is asked of the town hall. A [`Petition`] asks for it, and a [`Promise`] offers it.
//! - A [`Campaign`] has [`Nominee`]s and [`Poll`]s, and ends in an [`Election`]. The ballots are entries of the log.
//! - A [`Yardstick`] is a figure of the town that a milestone or a scenario can ask for.
//!
//! This crate knows nothing of the map, of what an entry says, or of how a voter weighs things.

mod elections;
mod opinions;
mod politics;
mod requests;
mod rules;
mod yardstick;

pub use elections::{Campaign, Election, Nominee, Poll, VoteTerm};
pub use opinions::{Opinion, Opinions, PrintedStory, Source};
pub use politics::{Mode, Politician, Politics, ResidentMayor, ScenarioResult};
pub use requests::{Petition, Promise, Request};
pub use rules::{FILE, PoliticsRules};
pub use yardstick::{Yardstick, YardstickTest};
