//! What everyone does all day, and the rooms, things and feelings that they do it with.
//!
//! - An [`Action`] is something to do, defined in data; the [`DailyContent`] is all of them. An
//!   [`Activity`] is one person's doing of one, in [`ActivityStep`]s. Its end is their next *turn*.
//! - A *want* is how hard a [`Need`] presses, from 0 to 100. Wants change at steady rates between
//!   turns, so they cost nothing until someone reads them.
//! - On a turn an [`Engagement`] comes first, then [`Duty`] and small children, and then free choice,
//!   which scores whatever is on offer and comes to mind. The player's [`Order`]s override them all.
//! - A household owns its members, its larder, its *usual shop* for each [`ErrandTarget`] that actions
//!   go to, and an *envelope* of money set aside for each.
//! - [`Feelings`] are one-way and come of meetings. [`Ties`] are the friendships and feuds that the
//!   log knows of.
//! - A [`FloorPlan`] is the inside of a building, and [`Belongings`] are what someone carries about.
//!
//! # How an hour passes
//!
//! 1. Each household takes its members' turns, alone with the frozen town, so households can be lived
//!    on any number of threads. What they do to the rest of the town goes in a [`Report`].
//! 2. On the hour, meetings between households are *arranged* for the hour to come: place by place
//!    among those who will be there, and for calls and [`Gathering`]s. Each side gets an engagement,
//!    which it keeps on its own when the minute comes.
//! 3. Whatever disturbs someone from outside, such as an order or a death, *breaks off* their
//!    engagements, and those whom it touches take a turn at once.
//!
//! [`DailyLife`] holds all that changes. This crate knows nothing of roads or of the ledger: it asks
//! the [`TownQueries`].

mod action;
mod action_set;
mod activity;
mod arranging;
mod belongings;
mod childcare;
mod content;
mod daily_life;
mod diary;
mod duty;
mod engagement;
mod feelings;
mod furniture;
mod gathering;
mod household;
mod interior;
mod meeting;
mod mood;
mod needs;
mod profile;
mod report;
mod resident;
mod routine;
mod rules;
mod scoring;
mod statistics;
mod ties;
mod town_queries;
mod turn;
mod venues;

pub use action::{Action, ErrandTarget, Pose, Spending};
pub use activity::{ActionFailure, Activity, ActivityStep, Journey, JourneyMode, Location, Motive};
pub use belongings::{Belonging, Belongings, MOST_CARRIED};
pub use childcare::{Housemate, arrange_childcare};
pub use content::{BuiltInActions, DailyContent, DailyVocabulary};
pub use daily_life::{DailyLife, MOST_ORDERS, Order};
pub use diary::{Diary, DiaryEntry};
pub use duty::{Duty, DutyKind, WeeklyHours};
pub use engagement::Engagement;
pub use feelings::{Feeling, Feelings, MeetingPlace};
pub use furniture::FurnitureEffects;
pub use gathering::{Answer, Excuse, Gathering, GatheringStage, Guest};
pub use household::{HouseholdState, UsualShop};
pub use interior::{
    Cell, Cells, Edge, EditError, Facing, Finish, FloorPlan, Flooring, HomeLevel, Improvement,
    Interior, InteriorContent, InteriorEdit, Interiors, NeighbourhoodWealth, ObjectKind,
    ObjectPart, PAINTS, Partition, PlacedObject, RoomKind, Surface,
};
pub use mood::{MoodCause, mood_of};
pub use needs::{Need, Wants};
pub use profile::{BABY_UNTIL, HouseholdFacts, HouseholdProfile, ResidentFacts, SMALL_CHILD_UNTIL};
pub use report::{Attendance, Payment, Report};
pub use resident::ResidentState;
pub use rules::TownLifeRules;
pub use scoring::ScoredChoice;
pub use statistics::{ActionCounts, DailyStatistics, MeetingCounts, StarvingTurns};
pub use ties::{Bond, Tie, Ties};
pub use town_queries::{PointOfSale, Sky, TownQueries};
