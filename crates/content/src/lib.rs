//! The game's content: the files of `data/`, with a player's mod laid over them, compiled.
//!
//! [`Data`] is the merged files. [`Content`] is what the rules read: each crate's own part, compiled
//! by that crate. This crate knows nothing of any town.

mod building_names;
mod challenge;
mod content;
mod data;
mod demand;
mod fingerprint;
mod glossary;
mod kinds;
mod matter;
mod milestone;
mod mind_words;
mod ordinance;
mod politics;
mod predicament;

pub use building_names::{HOME_FORMS, PLANT_SITE, fallback_layout, sector_site};
pub use challenge::{Challenge, Feat, Target};
pub use content::{Content, RULES_VERSION};
pub use data::{ContentSnapshot, Data, ModChange, ModChangeKind, UnreadFile, read_text};
pub use demand::{Ask, Construction, Demand};
pub use glossary::Glossary;
pub use kinds::KnownKinds;
pub use matter::Matter;
pub use milestone::Milestone;
pub use mind_words::{Goal, MindContent, MindFact, MindTerms};
pub use ordinance::{FactTests, Group, Ordinance};
pub use politics::PoliticsContent;
pub use predicament::{Predicament, Staging};
