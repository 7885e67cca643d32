//! What everyone is doing, feels and carries.

use serde::{Deserialize, Serialize};

use super::*;
use crate::Unordered;

/// All that changes in everyday life.
#[derive(Serialize, Deserialize)]
pub struct Days {
    /// Every turn up to this minute has been taken.
    pub now: Minute,
    pub lives: Unordered<(PersonId, Life)>,
    pub duties: Unordered<(PersonId, Duty)>,
    pub hearths: Unordered<(HouseholdId, Hearth)>,
    pub venues: Unordered<(BusinessId, Premises)>,
    pub orders: Unordered<(PersonId, Vec<Order>)>,
    pub feelings: Feelings,
    pub things: Things,
    pub usage: Usage,
}

/// `Circumstances`, boiled down.
#[derive(Serialize, Deserialize)]
pub struct Profile {
    pub key: Key,
    pub household: HouseholdId,
    pub born: i32,
    pub age: u8,
    pub is_adult: bool,
    pub motor: Option<Mode>,
    pub may_go_out: bool,
    /// Each trait from -50 to 50.
    pub leanings: [i8; 4],
    pub partner: Option<PersonId>,
    pub seeks: Option<PersonId>,
    pub night: Night,
    /// Which of the rules' causes of a mood hold, and their sum.
    pub causes: u32,
    pub fortune: f32,
    pub able: ActionSet,
}

/// One resident's everyday state. It is laid out as written, so that what others read of someone
/// comes first.
#[derive(Serialize, Deserialize)]
pub struct Life {
    pub activity: Activity,
    /// Their mood over the last weeks, from 0 to 100.
    pub spirits: f32,
    /// Days of duty that they missed with no excuse, less one for each other day of duty since.
    pub days_missed: u8,
    /// As the activity began.
    pub wants: Wants,
    /// What other people have taken off them since.
    pub relief: Wants,
    pub profile: Profile,
    /// In minutes, going by their last journey.
    pub way_home: u8,
    pub due: Option<Due>,
    /// What their belongings make possible.
    pub equipped: ActionSet,
    pub glow: Option<Glow>,
    /// They have a guest coming, and stay in until then.
    pub hosts_until: Minute,
    pub has_orders: bool,
    /// The last day on which their household, this or another, had neither food nor money for any.
    pub short_on: Option<i32>,
    /// The best choices of their last free turn, best first, and why any fell through.
    pub ranked: [Ranked; 4],
    pub balked: [Option<Failure>; 4],
    pub diary: Diary,
}

/// A score with an action in its lowest byte, so that ranking choices is comparing integers.
#[derive(Serialize, Deserialize)]
pub struct Ranked(pub u32);

#[derive(Serialize, Deserialize)]
pub struct Activity {
    pub action: ActionId,
    pub motive: Motive,
    /// Where it is done, and the building there, if there is one.
    pub place: Whereabouts,
    pub building: Option<BuildingId>,
    /// The building that they set out from, and how they travel.
    pub from: Option<BuildingId>,
    pub mode: Mode,
    pub departs: Minute,
    pub arrives: Minute,
    pub ends: Minute,
    pub with: Option<PersonId>,
    /// A cell of the piece of furniture that the player chose.
    pub item: Option<Cell>,
    /// Set from the start for an attempt that came to nothing.
    pub failure: Option<Failure>,
}

/// Why someone is doing what they are.
#[derive(Serialize, Deserialize)]
pub enum Motive {
    Order,
    Duty,
    Choice,
    /// On the way to someone whom an order is aimed at, or waiting for them.
    Seeking,
    /// A small child, brought along or calling for a grown-up.
    Dependent,
    /// Nothing was on offer, or they had to leave where they were.
    Default,
}

/// How someone travels.
#[derive(Serialize, Deserialize)]
pub enum Mode {
    Walk,
    Cycle,
    Scoot,
    Drive,
    Bus,
    Train,
    /// A small child, with whoever takes them.
    Taken,
    Taxi,
}

/// Why an action cannot be done, or came to nothing.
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
}

/// A bit for each action, from the lowest of the first word.
#[derive(Serialize, Deserialize)]
pub struct ActionSet(pub [u64; 3]);

/// Hunger, energy, hygiene, bladder, fun and company, and then two that are unused.
#[derive(Serialize, Deserialize)]
pub struct Wants(pub [f32; 8]);

/// What is left of the last thing that pleased or stung.
#[derive(Serialize, Deserialize)]
pub struct Glow {
    /// None for a snub.
    pub action: Option<ActionId>,
    pub by: f32,
    pub until: Minute,
}

#[derive(Serialize, Deserialize)]
pub struct Recollection {
    pub action: ActionId,
    /// Minutes after midnight.
    pub began: u16,
    pub failure: Option<Failure>,
}

/// Someone's latest activities, each new one in place of the oldest.
#[derive(Serialize, Deserialize)]
pub struct Diary {
    pub next: u8,
    pub entries: [Option<Recollection>; 20],
}

#[derive(Serialize, Deserialize)]
pub struct Duty {
    pub kind: DutyKind,
    /// None while they cannot go: laid up, cut off or without a seat.
    pub place: Option<Whereabouts>,
    pub week: Week,
    /// Minutes from home.
    pub way: i16,
}

#[derive(Serialize, Deserialize)]
pub enum DutyKind {
    Shift,
    School,
    College,
    /// A small child's, while every grown-up of the house is out.
    Nursery,
}

/// From Monday, the minutes after midnight at which a duty begins and ends. It may end the next
/// day.
#[derive(Serialize, Deserialize)]
pub struct Week(pub [Option<[i16; 2]>; 7]);

/// The next time that a duty falls, or the present one.
#[derive(Serialize, Deserialize)]
pub struct Due {
    pub sets_out: Minute,
    pub from: Minute,
    pub until: Minute,
    /// Minutes spent at it so far.
    pub served: i16,
}

/// When someone goes to bed, in minutes after midnight, and for how many.
#[derive(Serialize, Deserialize)]
pub struct Night {
    pub bedtime: i16,
    pub length: i16,
}

/// A household's everyday state. It is laid out as written, so that what every turn reads comes
/// first.
#[derive(Serialize, Deserialize)]
pub struct Hearth {
    pub site: Premises,
    /// In meals.
    pub larder: u16,
    pub heads: u16,
    pub mess: i16,
    pub comfort: f32,
    /// The actions whose haunt can be gone to, and those that an envelope would not cover.
    pub outings: ActionSet,
    pub unfunded: ActionSet,
    pub wards: Vec<PersonId>,
    pub adults: Vec<PersonId>,
    /// Minutes to the haunt for each counter.
    pub ways: [u8; 32],
    /// By counter too. Few turns read them, so they are kept out of the way.
    pub envelopes: [Envelope; 32],
}

/// An intention to spend. The money stays in the household's accounts.
#[derive(Serialize, Deserialize)]
pub struct Envelope {
    pub haunt: Option<BusinessId>,
    pub cents: i32,
    pub months_unspent: u8,
}

#[derive(Serialize, Deserialize)]
pub enum Whereabouts {
    /// For the homeless, wherever they shelter.
    Home(HouseholdId),
    Business(BusinessId),
    /// Off the map.
    Away,
}

#[derive(Serialize, Deserialize)]
pub struct Premises {
    pub building: Option<BuildingId>,
    pub offers: ActionSet,
    /// Who is there or on the way, oldest first, so that each is listed among their peers.
    pub present: Vec<(i32, PersonId)>,
}

#[derive(Serialize, Deserialize)]
pub struct Order {
    pub action: ActionId,
    pub with: Option<PersonId>,
    /// A cell of the piece of furniture to use.
    pub item: Option<Cell>,
}

/// What one person feels for another. The other need not feel the same.
#[derive(Serialize, Deserialize)]
pub struct Feeling {
    /// From -100 for hatred to 100.
    pub warmth: f32,
    /// Romantic interest, from 0 to 100.
    pub spark: f32,
    /// The day on which they last met, counted from the first of play.
    pub last_met: i32,
}

#[derive(Serialize, Deserialize)]
pub struct Feelings(pub Unordered<(PersonId, Circle)>);

/// In columns, so that looking someone up reads little memory.
#[derive(Serialize, Deserialize)]
pub struct Circle {
    /// The holder's own id marks an empty place.
    pub others: [PersonId; 16],
    pub feelings: [Feeling; 16],
    pub first_met: [Option<MeetingPlace>; 16],
}

/// A business, or a home by its building.
#[derive(Serialize, Deserialize)]
pub enum MeetingPlace {
    Business(BusinessId),
    Home(BuildingId),
}

#[derive(Serialize, Deserialize)]
pub enum Bond {
    Friend,
    Rival,
}

/// One end of a tie. The other person holds its twin.
#[derive(Serialize, Deserialize)]
pub struct Tie {
    pub other: PersonId,
    pub bond: Bond,
    pub cause: Seq,
}

#[derive(Serialize, Deserialize)]
pub struct Ties(pub Unordered<(PersonId, Vec<Tie>)>);

#[derive(Serialize, Deserialize)]
pub struct Thing {
    /// Tells it from every other thing that there has been.
    pub serial: u32,
    pub kind: ObjectId,
    pub owner: PersonId,
    /// How many times it has been used.
    pub wear: u16,
}

#[derive(Serialize, Deserialize)]
pub struct Things {
    pub by_holder: Unordered<(PersonId, Belongings)>,
    /// How many have ever been bought or brought to town, and how many have gone again: worn out,
    /// cleared out or taken away.
    pub came: u32,
    pub went: u32,
}

#[derive(Serialize, Deserialize)]
pub struct Belongings {
    /// Longest held first.
    pub held: Vec<Thing>,
    /// People lend one thing at a time.
    pub lent_to: Option<PersonId>,
}

/// Running totals for the whole town, since it was founded.
#[derive(Serialize, Deserialize)]
pub struct Usage {
    /// How often each action has been carried out.
    pub done: Vec<u64>,
    /// Minutes slept, and minutes lived, by those of 15 and over.
    pub slept: i64,
    pub lived: i64,
    /// Turns on which someone was starving: within a day of having no money for food, and not.
    pub starving: [u64; 2],
    /// Meetings that were agreed to, and refused.
    pub meetings: [u64; 2],
}
