//! Lives, retold from the log.
//!
//! Everything here reads a [`World`](kinstead_sim::World) and returns plain data or [`Prose`],
//! which is text whose names are links. Nothing here can change a town.

mod biography;
mod doing;
mod export;
mod family_tree;
mod lessons;
mod lots;
mod news;
mod prose;
mod prospects;
mod search;
mod traffic;
mod why;

pub use biography::{
    Line, household_name, life_story, lifespan, living_arrangement, standing, temperament,
};
pub use doing::{complaint, doing, motive, word_for_mood, word_for_want, word_for_warmth};
pub use export::{export_jsonl, report};
pub use family_tree::{Card, Couple, Family, FamilyTree};
pub use lessons::{LESSONS_OF_LIFE, wording};
pub use lots::{Condition, TileReport, tile_report, word_for_smoke};
pub use news::{Digest, Feed};
pub use prose::{Link, Phrase, Prose, capitalised, counted, tell, with_article};
pub use prospects::{outlook, why_no_promotion, why_no_work};
pub use search::{is_named, search};
pub use traffic::{describe_errand, load_on, name_of_errand, road_report};
pub use why::{Reason, why};
