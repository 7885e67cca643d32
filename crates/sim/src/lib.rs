//! The town as a whole.
//!
//! A [`World`] is [founded](World::found) or [loaded](Save::from_bytes), [advanced](World::advance)
//! through time, changed only by [`Command`]s, and read through its accessors. The rules belong to
//! the crates below; this one puts them in order and carries each outcome to its owner, with one
//! module under `seams` for each place where two of them meet.
//!
//! Everything that a caller needs from those crates is re-exported here.

mod branch;
mod census;
mod checkpoints;
mod command;
mod content;
mod data;
mod drafts;
pub mod files;
mod founding;
pub mod history;
mod journal;
mod name_matching;
mod patrols;
mod rule_periods;
mod save;
mod script;
mod seams;
mod settlement;
mod shelf;
pub mod taxi;
mod tick;
mod traffic;
mod world;

pub use branch::{Branch, BranchError};
pub use census::{Changes, Tally};
pub use command::{Command, Quote, Refusal, Who};
pub use content::{Content, Kinds};
pub use data::{ContentSnapshot, Data, ModChange, ModChangeKind, UnreadFile};
pub use drafts::{Drafts, Estimate};
pub use founding::{Founded, Founding, Past};
pub use journal::{Act, ReplayError};
pub use name_matching::{NameMatch, NameQuery, plain_name};
pub use save::{Bookmarks, Identity, LoadError, Save, Summary};
pub use script::{Script, ScriptError, lines_of_commands};
pub use seams::{Decree, HOME_FORMS, Nameable, TaxiDeed, TaxiRefusal, spot_of, tile_of};
pub use shelf::{BoardFile, Shelf, ShelfError, Shelved};
pub use traffic::Traffic;
pub use world::World;

pub use kinstead_careers::{
    Abilities, Course, CourseKind, Diploma, Handbook, Job, Level, Mark, NextRank, Opening,
    Position, Post, Proficiency, Prospects, Pupil, Rank, Record, Records, Schools, Shift, Skill,
    Source, Students, Study, Workforce,
};
pub use kinstead_civic as civic;
pub use kinstead_daily_life::{
    Action, Activity, Bond, Cell, Cells, Counter, Days, Duty, DutyKind, Edge, Edit, Facing,
    Failure, Feeling, Feelings, Finish, Floor, Furnishings, Hearth, Interior, Item, Journey, Life,
    MINDED_UNTIL, MOST_CARRIED, Misfit, Mode, MoodCause, Motive, Need, ObjectKind, Order, PAINTS,
    Part, Partition, Place as Spot, Plan, Pose, Recollection, Repertoire, Spending, Step, Thing,
    Things, Tie, Ties, Usage, Wants, Weighed,
};
pub use kinstead_economy::{
    Account, Blueprint, Books, Budget, Business, Businesses, Debt, Flows, Gaps, Good, Hire, Holder,
    Incomes, Ledger, Markets, Medium, Premises, Purchase, Purpose, Report, Sector, Sign, Signs,
    Statement, Tariff, Terms, Trades,
};
pub use kinstead_events::{
    About, Bar, Basis, Effect, Entry, Fact, FarPlace, Held, Kind, Log, News, Odds, Origin, Piece,
    Place, Role, State, States, Template, Topic, Weight,
};
pub use kinstead_foundation::data::{self as yaml, DataError};
pub use kinstead_foundation::{
    ActionId, BlueprintId, BuildingId, BusinessId, Cents, CourseId, Date, Dice, DistrictId, GoodId,
    HouseholdId, IncidentId, JobId, Key, KindId, Minute, ObjectId, PersonId, RankId, RemedyId,
    RoomId, Seed, Seq, SkillId, Span, StateId, ThreatId,
};
pub use kinstead_genealogy::{
    Arrangement, Described, Ending, FamilyFlaw, Household, Households, Kinship, Looks, NewFamily,
    People, Person, Sex, Stay, Traits, Union,
};
pub use kinstead_persistence::{
    Draft, FileKind, Folder, FormatError, Memory, Output, Storage, read_file, stream_to_file,
    write_file,
};
pub use kinstead_street::{
    Delivery, Errand, Fitting, FittingKind, GATE_ASIDE, GATE_OUT, Mover, Passage, Punctuality,
    STEPS_PER_MINUTE, STEPS_PER_SECOND, Signal, Street, TILE, TRACK_ASIDE, Vehicle, next_train,
};
pub use kinstead_world_grid::{
    Access, Amenity, Building, Control, Cover, Fixture, Grid, Headcount, HomeForm, Lack, Land, Lot,
    Map, Obstacle, Paving, Presence, Road, Side, Stock, Terrain, Tile, Title, Upkeep, Use, Verdict,
    Way, Wealth, Weather, Zone, Zoning, classic,
};
