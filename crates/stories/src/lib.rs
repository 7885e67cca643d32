//! Lives, retold from the log.
//!
//! Everything here reads a [`World`](kinstead_sim::World) and returns plain data or [`Prose`],
//! which is text whose names are links. A [`Sentence`] is prose with the entries that it rests on.
//! The [`Lore`] is the part of `data/` that says what makes a story and how a life is worded.
//! Nothing here can change a town.

mod appearance;
mod biography;
pub mod colour;
mod comparison;
mod consequences;
mod crises;
mod deeds;
mod description;
mod doing;
mod export;
mod family_tree;
mod lessons;
mod life;
mod lore;
mod lots;
mod namesakes;
mod news;
mod odds;
mod outcome;
mod outlook;
mod paper;
mod places;
mod portrait;
mod prose;
mod prospects;
mod relation;
mod remembrance;
mod search;
mod selector;
mod small_talk;
mod story;
mod telling;
mod timing;
mod traffic;
mod why;
mod words;

pub use appearance::Appearance;
pub use biography::{Chapter, biography};
pub use comparison::{Aspect, Change, Comparison, Difference, Unrelated};
pub use consequences::{Consequences, Touched};
pub use crises::{
    Affected, Bulletin, DistrictReview, IncidentStory, Point, Prospectus, Review, Status,
    lack_of_provider, word_effect,
};
pub use deeds::{Deed, deed_of, deeds};
pub use description::{
    diploma_title, household_name, lifespan, living_arrangement, rule_of_eviction, standing,
    temperament,
};
pub use doing::{complaint, doing, motive, word_for_mood, word_for_want, word_for_warmth};
pub use export::{export_book, export_gedcom, export_jsonl, report};
pub use family_tree::{Card, Couple, Family, FamilyTree};
pub use lessons::{LESSONS_OF_LIFE, wording};
pub use life::{Line, life_story};
pub use lore::Lore;
pub use lots::{Condition, TileReport, tile_report, word_for_smoke};
pub use news::{Digest, Feed};
pub use outlook::outlook;
pub use paper::{Article, Paper};
pub use places::BuildingHistory;
pub use portrait::{Daub, portrait};
pub use prose::{Link, Phrase, Prose, Sentence, paragraph};
pub use prospects::{why_no_promotion, why_no_work};
pub use relation::{Relation, Step};
pub use remembrance::{epitaph, graves};
pub use search::search;
pub use small_talk::{outcry, small_talk};
pub use story::{Stories, Story};
pub use telling::tell;
pub use traffic::{describe_errand, load_on, name_of_errand, road_report};
pub use why::{Reason, why};
pub use words::{capitalised, counted, signed, with_article};
