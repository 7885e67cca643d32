//! The log, and the states that people are in.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::*;
use crate::Unordered;

/// One typed fact. Prose is made from it on demand.
#[derive(Serialize, Deserialize)]
pub struct Entry {
    pub minute: Minute,
    pub kind: KindId,
    pub people: SmallVec<[PersonId; 4]>,
    /// Earlier entries without which this would not have happened, or not as likely.
    pub causes: SmallVec<[Seq; 4]>,
    pub origin: Origin,
    pub place: Option<Place>,
    pub about: Option<About>,
    pub sum: Option<Cents>,
    /// Of months, jobs or whatever else its kind counts.
    pub count: Option<u16>,
}

/// The piece of content that an entry concerns.
#[derive(Serialize, Deserialize)]
pub enum About {
    Rank(RankId),
    Course(CourseId),
    Good(GoodId),
    Object(ObjectId),
    Threat(ThreatId),
    Remedy(RemedyId),
}

/// What decided an entry, beyond its causes.
#[derive(Serialize, Deserialize)]
pub enum Origin {
    /// It followed from its causes by a rule.
    Rule,
    Player,
    Chance(Odds),
}

/// How likely something was when it happened.
#[derive(Serialize, Deserialize)]
pub struct Odds {
    /// With every factor counted.
    pub per_hundred_thousand: u32,
    pub basis: Basis,
    pub weights: SmallVec<[Weight; 2]>,
}

#[derive(Serialize, Deserialize)]
pub enum Basis {
    /// The odds are a yearly rate.
    Yearly,
    /// A yearly rate that starts from a table by age and sex.
    ByAge,
    /// The odds of a single roll.
    Once,
}

/// A factor that moved the odds.
#[derive(Serialize, Deserialize)]
pub struct Weight {
    pub role: Role,
    pub fact: Fact,
    /// The fact's value, rounded.
    pub value: i32,
    /// What it multiplied the odds by, in tenths.
    pub tenths: u16,
}

/// Where something happened, or which place it concerned.
#[derive(Serialize, Deserialize)]
pub enum Place {
    Town,
    Building(BuildingId),
    Business(BusinessId),
    /// An employer off the map.
    OutOfTown,
    /// Somewhere off the map that is known only by name; see `Log::far_place`.
    Far(u32),
    District(DistrictId),
}

/// Somewhere that is known only from the past of those who came from it.
#[derive(Serialize, Deserialize)]
pub enum FarPlace {
    Town(String),
    /// A building or a business, in the town that is the far place with this index.
    Within(u32, String),
    /// An employer outside such a town.
    Near(u32),
}

/// Every entry in order, with an index by person.
#[derive(Serialize, Deserialize)]
pub struct Log {
    pub far_places: Vec<FarPlace>,
    pub entries: Vec<Entry>,
}

/// A place in an event's cast. The subject is first.
#[derive(Serialize, Deserialize)]
pub struct Role(pub u8);

/// A number about a person. Yes is 1 and no is 0.
///
/// The log stores these by position, so new ones go at the end.
#[derive(Serialize, Deserialize)]
pub enum Fact {
    State(StateId),
    /// Alive and in town. Every event requires it of its subject.
    Resident,
    /// In whole years.
    Age,
    Female,
    Sociability,
    Ambition,
    Temper,
    Daring,
    Single,
    Courting,
    Married,
    Employed,
    /// Grown, and in no state that keeps them from seeking work.
    InLabourForce,
    Children,
    /// How many more the couple would like.
    ChildrenWished,
    /// Years since the courtship began or, once married, since the wedding.
    YearsTogether,
    LivesWithPartner,
    LivesWithParent,
    /// Lives with a grown-up other than their partner or child, and is not the head of a family
    /// there.
    SharesHome,
    Housed,
    Friends,
    Rivals,
    /// Dollars in their own account.
    Savings,
    /// Years since they were last hired or left a job.
    YearsSinceJobChange,
    /// Minutes from home to work.
    Commute,
    /// The town's multiplier on fertility.
    Thermostat,
    HouseholdSize,
    AtCollege,
    /// On any course, at college or in the evenings.
    Studying,
    Graduate,
    /// Of the business that they work at.
    Owner,
    WorksOutOfTown,
    /// For how many rent days running their household has owed rent.
    MonthsInArrears,
    /// Their household's rent, as a percentage of its income.
    RentShare,
    /// Their mood over the last weeks, from 0 to 100.
    Spirits,
    /// Days of work or school that they have lately missed with no excuse.
    DaysMissed,
    /// These three are of a role and the subject: the subject's warmth for them, theirs for the
    /// subject, and the lesser of the sparks that each has for the other.
    Liked,
    Likes,
    Spark,
    /// These three are of their home, and 0 for the homeless.
    Smoke,
    Powered,
    LandValue,
    /// The town's rate, in per cent.
    Tax,
    /// Of a role: the subject's spark for them, whether or not it is returned.
    Desired,
    /// These two are of their home, while an incident cuts it off.
    NoWater,
    Blackout,
    /// Whether most of their district has police cover.
    Policed,
    /// These two are the town's gauges, and the third their district's.
    Crime,
    Health,
    LocalTrust,
}

/// One person's being in one state.
#[derive(Serialize, Deserialize)]
pub struct Held {
    pub state: StateId,
    pub since: Minute,
    pub cause: Seq,
    /// The other person in the event that began it.
    pub with: Option<PersonId>,
}

/// The states that living people are in.
#[derive(Serialize, Deserialize)]
pub struct States(pub Unordered<(PersonId, Vec<Held>)>);
