//! The log, with the reasons for what was decided, and context apart from causes.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::*;
use crate::Unordered;

#[derive(Serialize, Deserialize)]
pub struct Entry {
    pub minute: Minute,
    pub kind: KindId,
    pub people: SmallVec<[PersonId; 4]>,
    pub causes: SmallVec<[Seq; 4]>,
    pub context: SmallVec<[Seq; 2]>,
    pub origin: Origin,
    pub place: Option<Place>,
    pub about: Option<About>,
    pub sum: Option<Cents>,
    pub count: Option<u16>,
}

#[derive(Serialize, Deserialize)]
pub enum About {
    Rank(RankId),
    Course(CourseId),
    Good(GoodId),
    Object(ObjectId),
    Threat(ThreatId),
    Remedy(RemedyId),
    Goal(StateId),
    Trade(Key),
    CauseOfDeath(Key),
    Influence(Key),
    Lever(Key),
    Ordinance(Key),
    Demand(Key),
    Milestone(Key),
}

#[derive(Serialize, Deserialize)]
pub enum Origin {
    Rule,
    Player,
    Chance(Odds),
    Decided(Box<Deliberation>),
}

#[derive(Serialize, Deserialize)]
pub struct Odds {
    pub per_hundred_thousand: u32,
    pub basis: Basis,
    pub weights: SmallVec<[Weight; 2]>,
}

#[derive(Serialize, Deserialize)]
pub struct Weight {
    pub role: Role,
    pub fact: Fact,
    pub value: i32,
    pub tenths: u16,
    pub is_decisive: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Deliberation {
    pub decision: Key,
    pub reasons: Vec<Reason>,
    pub passed_over: Vec<Alternative>,
    pub lead: i16,
    pub by_whim: bool,
    pub is_forced: bool,
    pub minutes_waited: u32,
}

#[derive(Serialize, Deserialize)]
pub struct Reason {
    pub consideration: Key,
    pub option: u8,
    pub points: i16,
    pub is_decisive: bool,
    pub cites: Vec<Seq>,
}

#[derive(Serialize, Deserialize)]
pub struct Alternative {
    pub kind: Option<KindId>,
    pub people: Vec<PersonId>,
    pub place: Option<Place>,
    pub about: Option<About>,
}

#[derive(Serialize, Deserialize)]
pub enum Fact {
    State(StateId),
    Resident,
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
    InLabourForce,
    Children,
    ChildrenWished,
    YearsTogether,
    LivesWithPartner,
    LivesWithParent,
    SharesHome,
    Housed,
    Friends,
    Rivals,
    Savings,
    YearsSinceJobChange,
    Commute,
    Thermostat,
    HouseholdSize,
    AtCollege,
    Studying,
    Graduate,
    Owner,
    WorksOutOfTown,
    MonthsInArrears,
    RentShare,
    Spirits,
    DaysMissed,
    Liked,
    Likes,
    Spark,
    Smoke,
    Powered,
    LandValue,
    Tax,
    Desired,
    NoWater,
    Blackout,
    Policed,
    Crime,
    Health,
    LocalTrust,
    AgeGap,
    Likeness,
    YoungestChild,
    OwnChildrenWished,
    WorksLate,
    BoundBy(StateId),
    MonthsSaved,
    Wage,
    KinInTown,
    Fertility,
    Related,
    Tied,
    Housemate,
    Befriended,
    JobTaste,
    CanRise,
    ReadyToRise,
    HeavyWork,
    CanHaveChildren,
    BusinessesInTown,
    OwnsHome,
    SpareHomes,
    Equity,
    Worth,
    RoomEach,
    Standing,
    Aptitude,
    Marks,
    GraduateParents,
    PartnerIncome,
    PartTime,
    HasWill,
    SchooledAlike,
    MonthsOfProfit,
    Margin,
    SellingOut,
    TradeSlack,
    Thriving,
    PostsUnfilled,
    PayPremium,
    TillMonths,
    YearsInHome,
    CouldTakeOver,
    ShortOfSchooling,
    ShortOfDoctors,
    ShortOfPolice,
    ShortOfFireCover,
    BadWater,
    BadRoads,
    IllServed,
    Policing,
    Parks,
    TaxBurden,
    BusinessTax,
    WaitingForADoctor,
    OwnsWorks,
    MayStand,
}

#[derive(Serialize, Deserialize)]
pub struct Log {
    pub far_places: Vec<FarPlace>,
    pub entries: Vec<Entry>,
}

#[derive(Serialize, Deserialize)]
pub struct Town {
    pub seed: Seed,
    pub name: String,
    pub now: Minute,
    pub founded: Seq,
    pub play_began: Seq,
    pub stranded: Unordered<(PersonId, Seq)>,
    pub pending_meetings: Vec<Entry>,
    pub works: Earthworks,
    pub signposts: Signposts,
    pub title: Title,
}

#[derive(Serialize, Deserialize)]
pub struct Chronicle {
    pub places: Vec<Mention>,
    pub minutes: Vec<i64>,
    pub people: Vec<Vec<PersonId>>,
    pub causes: Vec<Vec<u32>>,
    pub rest: Vec<Entry>,
}
