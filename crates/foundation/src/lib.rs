//! The vocabulary that every other crate shares: ids, time, money, chance and data files.
//!
//! Nothing here knows what a town is.

mod calendar;
mod curve;
pub mod data;
mod decisive;
mod dense_map;
mod dice;
mod ids;
mod money;
mod paged_vec;
pub mod parallel;
mod predicate;
mod ring;
mod shared;

pub use calendar::{Date, Minute, Span, SpanError};
pub use curve::Curve;
pub use decisive::count_decisive;
pub use dense_map::DenseMap;
pub use dice::{Dice, Key, Seed};
pub use ids::{
    ActionId, BlueprintId, BuildingId, BusinessId, CourseId, DistrictId, DwellingId, GoodId,
    HouseholdId, Id, IdVec, IncidentId, JobId, KindId, LayoutId, ObjectId, PersonId, RankId,
    RemedyId, RoomId, Seq, SiteKindId, SkillId, StateId, ThreatId, UnionId,
};
pub use money::Cents;
pub use paged_vec::PagedVec;
pub use predicate::{Interval, Predicate};
pub use ring::KeyRing;
pub use shared::{Shared, SharedSlice, prefetch};
