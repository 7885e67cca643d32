//! Text for players, written from a town's log: biographies, causes, stories, news and exports.
//!
//! Everything here reads a [`World`](kinstead_sim::World) and returns plain data or [`Prose`],
//! which is text whose names are links. A [`Sentence`] is prose with the entries that it rests on.
//! The [`StoryContent`] is the part of `data/` that says what makes a story and how a life is worded.
//! Nothing here can change a town.

mod activity;
mod answer;
mod appearance;
mod biography;
mod building_history;
mod business_outlook;
mod causes;
mod chronicle;
pub mod colour;
mod comparison;
mod consequences;
mod content;
mod conversation;
mod crises;
mod description;
mod dilemma;
mod explanation;
mod export;
mod family_tree;
mod gatherings;
mod grammar;
mod job_prospects;
mod lessons;
mod levers;
mod life_change;
mod life_story;
mod migration;
mod mind;
mod moments;
mod namesakes;
mod news;
mod obituary;
mod odds;
mod opening_hours;
mod paper;
mod particulars;
mod player_actions;
mod politics;
mod portrait;
mod property;
mod prose;
mod relation;
mod search;
mod selector;
mod services;
mod small_talk;
mod story;
mod templates;
mod tile_report;
mod timing;
mod traffic;
mod turning_point;
mod wealth;

pub use activity::{
    activity_words, describe_activity, describe_motive, furniture_complaint, mood_label,
    need_label, warmth_label,
};
pub use answer::answer;
pub use appearance::Appearance;
pub use biography::{Chapter, biography};
pub use building_history::BuildingHistory;
pub use business_outlook::business_outlook;
pub use causes::{CauseNode, context_text, known_context, trace_causes};
pub use chronicle::{Chronicle, ChronicleEntry, Standing};
pub use comparison::{
    ChangedLife, Closeness, Comparison, Difference, LifeAspect, Recurrence, Recurrences,
    UnrelatedTowns,
};
pub use consequences::{Consequences, ReachedPerson};
pub use content::StoryContent;
pub use conversation::Conversation;
pub use crises::{
    AffectedPerson, AssessmentPoint, DistrictReview, IncidentStatus, IncidentStory,
    IncidentSummary, RemedyAssessment, TermReview, describe_effect, describe_missing_provider,
};
pub use description::{
    describe_eviction_rule, describe_occupation, diploma_title, household_name, lifespan,
    living_arrangement, temperament,
};
pub use dilemma::{Aim, Dilemma, ShutOption, ToldOption, resolves};
pub use explanation::{Explanation, ToldReason, describe_choice};
pub use export::{
    export_book, export_book_with, export_gedcom, export_gedcom_with, export_jsonl, report_json,
};
pub use family_tree::{CoupleStatus, FamilyTree, TreeCard, TreeFamily};
pub use gatherings::{describe_answer, describe_gathering};
pub use grammar::{capitalised, counted, grouped, signed, with_article};
pub use job_prospects::{promotion_obstacles, unemployment_reasons};
pub use lessons::{LIVING_TOWN_LESSONS, lesson_text};
pub use levers::{Forecast, Touched, lever_label};
pub use life_story::{LifeEvent, life_story};
pub use migration::{MigrationReport, Movers};
pub use mind::{Burden, Hope, likeness_label};
pub use moments::{Asking, Moment, death_since};
pub use news::{NewsFeed, SkipDigest};
pub use obituary::{epitaph, graves, obituary};
pub use opening_hours::OpeningHours;
pub use paper::{Article, Newspaper};
pub use player_actions::{PlayerAction, player_action_of, player_actions};
pub use politics::{
    CommonReason, Count, Progress, ToldRequest, describe_ballot, describe_office, describe_tool,
    nominee_name,
};
pub use portrait::{PortraitShape, portrait};
pub use property::{describe_dwelling, describe_ownership, influences_on};
pub use prose::{Link, Phrase, Prose, Sentence, paragraph};
pub use relation::{Relation, RelationStep};
pub use search::search;
pub use services::{ServiceReport, describe_service_at};
pub use small_talk::{crash_reaction, small_talk};
pub use story::{FoundStories, Story};
pub use templates::entry_text;
pub use tile_report::{TileCondition, TileReport, smoke_label, tile_report};
pub use traffic::{describe_errand, describe_road_load, errand_name, road_report};
pub use turning_point::TurningPoint;
pub use wealth::{Climb, WealthSource};
