//! What everyone is doing and feels.

use serde::{Deserialize, Serialize};

use super::*;
use crate::Unordered;

#[derive(Serialize, Deserialize)]
pub struct Days {
    pub now: Minute,
    pub hearths: Unordered<(HouseholdId, Hearth)>,
    pub venues: Unordered<(BusinessId, Premises)>,
    /// Those who have orders, or are away from their duty because of one.
    pub directed: Unordered<(PersonId, Directions)>,
    pub gatherings: Vec<Gathering>,
    pub usage: Usage,
}

#[derive(Serialize, Deserialize)]
pub struct Directions {
    pub orders: Vec<Order>,
    pub must_stop: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Life {
    pub person: PersonId,
    pub activity: Activity,
    pub spirits: f32,
    pub days_missed: u8,
    pub wants: Needs,
    pub profile: Profile,
    pub way_home: u8,
    pub duty: Option<Duty>,
    pub due: Option<Due>,
    pub engagement: Option<Engagement>,
    pub next_step: Option<Step>,
    pub wish: Option<ActionId>,
    pub missed_meal: Option<Excuse>,
    pub equipped: Unordered<ActionId>,
    pub glow: Option<Glow>,
    pub short_on: Option<i32>,
    /// The best choices of their last free turn, best first, and why any fell through.
    pub ranked: [Option<Choice>; 4],
    pub balked: [Option<Failure>; 4],
    /// Oldest first.
    pub diary: Vec<Recollection>,
    /// Whom they have in mind.
    pub feelings: Vec<Acquaintance>,
    pub belongings: Belongings,
}

#[derive(Serialize, Deserialize)]
pub struct Activity {
    pub action: ActionId,
    pub motive: Motive,
    pub place: Whereabouts,
    pub building: Option<BuildingId>,
    pub from: Option<BuildingId>,
    pub mode: Mode,
    pub departs: Minute,
    pub arrives: Minute,
    pub ends: Minute,
    pub with: Option<PersonId>,
    pub item: Option<Cell>,
    pub failure: Option<Failure>,
}

#[derive(Serialize, Deserialize)]
pub enum Motive {
    Order,
    Duty,
    Choice,
    Seeking,
    Dependent,
    Default,
    Asked,
    Invited,
    Waiting,
    Minding,
    Sociable,
    Routine,
}

#[derive(Serialize, Deserialize)]
pub enum Failure {
    NotForThem,
    NoFurniture,
    OutOfReach,
    NotCarried,
    NoFood,
    LarderFull,
    CannotPay,
    NoVenue,
    Shut,
    NoRoad,
    NoTime,
    Minding,
    NotAlone,
    Asleep,
    NobodyThere,
    NotOnSuchTerms,
    NothingToHand,
    Refused,
    InUse,
    NoBed,
    WrongHour,
    WrongWeather,
    NotNeeded,
    Busy,
    MustArrange,
    AlreadyArranged,
    NobodyToAsk,
    HaveEaten,
}

#[derive(Serialize, Deserialize)]
pub struct Recollection {
    pub action: ActionId,
    pub began: u16,
    pub failure: Option<Failure>,
    pub was_asked: bool,
}

#[derive(Serialize, Deserialize)]
pub enum DutyKind {
    Shift,
    School,
    College,
    Nursery,
    Appointment,
    Custody,
}

#[derive(Serialize, Deserialize)]
pub struct Duty {
    pub kind: DutyKind,
    pub place: Option<Whereabouts>,
    pub week: Week,
    pub way: i16,
    pub serves: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Engagement {
    pub sets_out: Minute,
    pub begins: Minute,
    pub ends: Minute,
    pub action: ActionId,
    pub motive: Motive,
    pub location: Whereabouts,
    pub building: Option<BuildingId>,
    pub journey: Option<Journey>,
    pub with: Option<PersonId>,
    pub outcome: Outcome,
}

#[derive(Serialize, Deserialize)]
pub struct Journey {
    pub mode: Mode,
    pub duration: Span,
}

#[derive(Serialize, Deserialize)]
pub enum Outcome {
    Gathered,
    Refused,
    Met { rapport: f32, thing: Option<Thing> },
}

#[derive(Serialize, Deserialize)]
pub struct Step {
    pub action: ActionId,
    pub motive: Motive,
    pub with: Option<PersonId>,
    pub until: Minute,
}

#[derive(Serialize, Deserialize)]
pub struct Gathering {
    pub action: ActionId,
    pub location: Whereabouts,
    pub begins: Minute,
    pub ends: Minute,
    pub stage: GatheringStage,
    pub guests: Vec<Guest>,
    pub honours: Option<PersonId>,
}

#[derive(Serialize, Deserialize)]
pub enum GatheringStage {
    Planned,
    Held,
    CalledOff,
}

#[derive(Serialize, Deserialize)]
pub struct Guest {
    pub person: PersonId,
    pub is_host: bool,
    pub answer: Answer,
}

#[derive(Serialize, Deserialize)]
pub enum Answer {
    Awaited,
    Yes,
    No(Excuse),
}

#[derive(Serialize, Deserialize)]
pub enum Excuse {
    OnDuty,
    LaidUp,
    Asleep,
    Out,
    Busy,
    Children,
    TooFar,
    CannotPay,
    Unwilling,
    HasEaten,
    NoFood,
    CalledAway,
    Gone,
}

#[derive(Serialize, Deserialize)]
pub struct Belongings {
    pub held: Vec<Thing>,
    pub lent_to: Option<PersonId>,
}

#[derive(Serialize, Deserialize)]
pub struct Thing {
    pub key: Key,
    pub kind: ObjectId,
    pub owner: PersonId,
    pub wear: u16,
    pub heirloom_of: Option<PersonId>,
}

#[derive(Serialize, Deserialize)]
pub struct Profile {
    pub key: Key,
    pub household: HouseholdId,
    /// In days from the first of play.
    pub born: i32,
    pub age: u8,
    pub is_adult: bool,
    pub motor: Option<Mode>,
    pub may_go_out: bool,
    pub leanings: [i8; 4],
    pub partner: Option<PersonId>,
    pub seeks: Option<PersonId>,
    pub night: Night,
    /// A bit for each of the causes of a mood in `daily.yaml`, and their sum.
    pub causes: u64,
    pub fortune: f32,
    pub able: Unordered<ActionId>,
    pub at_home: Unordered<ActionId>,
    pub bed: Option<Cell>,
    /// For the toilet, a wash and the night.
    pub routines: [Routine; 3],
}

#[derive(Serialize, Deserialize)]
pub struct Routine {
    pub action: ActionId,
    /// A bit for each hour of the day.
    pub hours: u32,
}

#[derive(Serialize, Deserialize)]
pub struct Needs {
    pub hunger: f32,
    pub energy: f32,
    pub hygiene: f32,
    pub bladder: f32,
    pub fun: f32,
    pub company: f32,
}

#[derive(Serialize, Deserialize)]
pub struct Choice {
    pub action: ActionId,
    pub score: f32,
}

#[derive(Serialize, Deserialize)]
pub struct Acquaintance {
    pub person: PersonId,
    pub feeling: Feeling,
    pub first_met: Option<MeetingPlace>,
}

#[derive(Serialize, Deserialize)]
pub struct Hearth {
    pub building: Option<BuildingId>,
    /// Oldest first.
    pub members: Vec<Life>,
    pub larder: u16,
    pub heads: u16,
    pub mess: i16,
    pub comfort: f32,
    pub outings: Unordered<ActionId>,
    pub unfunded: Unordered<ActionId>,
    pub adults: Vec<PersonId>,
    /// The pieces of furniture that only so many can use at once.
    pub fittings: Vec<ObjectId>,
    /// The last meal that they sat down to together: what it was, who cooked it, and when.
    pub last_meal: Option<(ActionId, PersonId, Minute)>,
    /// Each with its place among the save's counters. Those that were never used are left out.
    pub envelopes: Unordered<(u8, Envelope)>,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct Envelope {
    pub haunt: Option<BusinessId>,
    /// Minutes to the haunt.
    pub way: u8,
    pub cents: i32,
    pub months_unspent: u8,
}

#[derive(Serialize, Deserialize)]
pub enum Counter {
    Good(GoodId),
    Trade(BlueprintId),
}

#[derive(Serialize, Deserialize)]
pub struct Premises {
    pub building: BuildingId,
    pub offers: Unordered<ActionId>,
    pub needs_staff: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Usage {
    pub done: Unordered<(ActionId, u64)>,
    pub slept: i64,
    pub lived: i64,
    pub starving: [u64; 2],
    pub meetings: [u64; 2],
    pub things_acquired: u64,
    pub things_discarded: u64,
}
