//! The town as a whole.
//!
//! A [`World`] is [founded](World::found) or [loaded](Save::from_bytes), [advanced](World::advance)
//! through time, changed only by [`Command`]s, and read through the queries of its state. The rules
//! belong to the crates below. Here `systems` carry their outcomes to the sections of the town, and
//! `tick` puts the systems in order.
//!
//! What callers use of the crates below is re-exported here, and nothing else is.

mod agenda;
mod arranging;
mod branch;
mod command;
mod consequence;
mod deliberating;
mod entries;
mod founding;
mod journal;
mod patrols;
mod questions;
mod queue;
mod save;
mod surroundings;
mod systems;
pub mod taxi;
mod tick;
mod town;
mod traffic;
mod typed_text;
mod voting;
mod world;

#[cfg(test)]
mod tests;

pub use branch::{Branch, BranchError, Fork};
pub use command::{Estimate, PoliticalRefusal, Quote, Refusal};
pub use founding::{NewTown, TownSetup};
pub use journal::ReplayError;
pub use questions::{BlockedOption, Obstacle, OpenOption, Question, Reception};
pub use save::Save;
pub use systems::daily_life::taxi::TaxiRefusal;
pub use systems::government::measures::MeasureRefusal;
pub use traffic::Traffic;
pub use world::World;

pub use kinstead_careers::{
    CourseKind, Diploma, Enrolment, JobTerm, Level, Opening, Outfit, Proficiency, Pupil,
    SkillLevel, SkillSource,
};
pub use kinstead_civic as civic;
pub use kinstead_classic as classic;
pub use kinstead_content::{
    Ask, Challenge, Construction, Content, ContentSnapshot, Data, Demand, Goal, Group, HOME_FORMS,
    Matter, Milestone, MindFact, Ordinance, Predicament, Target, read_text,
};
pub use kinstead_daily_life::{
    Action, ActionFailure, Activity, ActivityStep, Answer, BABY_UNTIL, Bond, Cell, Cells,
    DailyContent, DutyKind, Edge, EditError, ErrandTarget, Excuse, Facing, Feelings, Finish,
    FloorPlan, Flooring, Gathering, GatheringStage, Guest, HomeLevel, Improvement, Interior,
    InteriorContent, InteriorEdit, JourneyMode, Location, MOST_CARRIED, Motive, Need, ObjectKind,
    ObjectPart, Order, PAINTS, Partition, PlacedObject, Pose, ResidentState, SMALL_CHILD_UNTIL,
    Spending, Wants,
};
pub use kinstead_economy::{
    Account, Blueprint, Business, Fortune, Good, Loan, LoanKind, LoanRefusal, MarketReport,
    Premises, Purchase, Purpose, Sector, Sign, SignHolder, SignKind, TreasuryBudget,
};
pub use kinstead_events::{
    About, Alternative, CauseOfDeath, Deliberation, Effect, Entry, Fact, FarPlace, FirmEffect,
    HomeEffect, LifeMoment, Newsworthiness, Odds, OddsBasis, OddsWeight, Origin, Particular,
    PersonFacts, Place, Reason, Relation, Role, RoleBinding, RoleSearch, Template, TemplatePiece,
    Topic, Trigger, UnmetCondition,
};
pub use kinstead_foundation::data::{self as yaml, DataError};
pub use kinstead_foundation::{
    ActionId, BlueprintId, BuildingId, BusinessId, Cents, Dice, DistrictId, DwellingId, GoodId,
    HouseholdId, IncidentId, JobId, Key, KindId, Minute, ObjectId, PersonId, RemedyId, Seed, Seq,
    Span,
};
pub use kinstead_genealogy::{
    Attraction, FamilyError, Household, HouseholdKind, Kinship, Looks, Means, NewFamily,
    NewFamilyMember, People, Person, Sex, Traits, Union, UnionEnding,
};
pub use kinstead_government::{Department, Enactment, Lever, Levy};
pub use kinstead_housing::{Deed, HomeTerm, Influence, MarketStep, Owner, Tenure, Valuation};
pub use kinstead_minds::{MOST_GOALS, MOST_MEMORIES, Memory, PendingDecision};
pub use kinstead_persistence::fingerprint;
pub use kinstead_persistence::{
    FileKind, FolderStorage, FormatError, MemoryStorage, OutputPath, StagingFolder, Storage,
    read_file, write_file,
};
pub use kinstead_politics as politics;
pub use kinstead_state::history::{self, Past};
pub use kinstead_state::{
    Act, Attempt, Attribution, Bookmarks, Clothes, Command, Decree, HomeCount, HomeOffer,
    HomePurchase, Identity, LARGEST_SAVE, LoadError, Measure, MonthlyChanges, NameMatch, NameQuery,
    OptionRef, PersonRef, PoliticalAct, RenameTarget, SaveSummary, TaxiAction, TownCount, Turnout,
    Worth, plain_name, site_to_tile, tile_to_site,
};
pub use kinstead_street::{
    FurnitureKind, GATE_ASIDE, GATE_OUT, Mover, MoverPurpose, STEPS_PER_MINUTE, STEPS_PER_SECOND,
    Street, StreetFurniture, TILE, TRACK_ASIDE, Vehicle, next_train,
};
pub use kinstead_world_grid::{
    Access, Amenity, BuildError, Building, BuildingUse, Cover, Fixture, Grid, GrowthBlocker,
    HomeForm, JunctionControl, Land, Lot, LotGrowth, Map, Paving, Road, Side, Terrain, Tile, Title,
    TravelMode, Wealth, Weather, Zone,
};
