//! What everyone is doing and feels.

use serde::{Deserialize, Serialize};

use super::*;
use crate::Unordered;

#[derive(Serialize, Deserialize)]
pub struct Days {
    pub now: Minute,
    pub lives: Unordered<(PersonId, Life)>,
    pub duties: Unordered<(PersonId, Duty)>,
    pub hearths: Unordered<(HouseholdId, Hearth)>,
    pub venues: Unordered<(BusinessId, Premises)>,
    pub orders: Unordered<(PersonId, Vec<Order>)>,
    /// Whom each resident has in mind.
    pub feelings: Unordered<(PersonId, Vec<Acquaintance>)>,
    pub things: Things,
    pub usage: Usage,
}

#[derive(Serialize, Deserialize)]
pub struct Life {
    pub activity: Activity,
    pub spirits: f32,
    pub days_missed: u8,
    pub wants: Needs,
    pub relief: Needs,
    pub profile: Profile,
    pub way_home: u8,
    pub due: Option<Due>,
    pub equipped: Unordered<ActionId>,
    pub glow: Option<Glow>,
    pub hosts_until: Minute,
    pub has_orders: bool,
    pub short_on: Option<i32>,
    /// The best choices of their last free turn, best first, and why any fell through.
    pub ranked: [Option<Choice>; 4],
    pub balked: [Option<Failure>; 4],
    /// Oldest first.
    pub diary: Vec<Recollection>,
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
    pub causes: u32,
    pub fortune: f32,
    pub able: Unordered<ActionId>,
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
    pub site: Premises,
    pub larder: u16,
    pub heads: u16,
    pub mess: i16,
    pub comfort: f32,
    pub outings: Unordered<ActionId>,
    pub unfunded: Unordered<ActionId>,
    pub wards: Vec<PersonId>,
    pub adults: Vec<PersonId>,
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
    pub building: Option<BuildingId>,
    pub offers: Unordered<ActionId>,
    /// Each with their day of birth, oldest first.
    pub present: Vec<(i32, PersonId)>,
}

#[derive(Serialize, Deserialize)]
pub struct Usage {
    pub done: Unordered<(ActionId, u64)>,
    pub slept: i64,
    pub lived: i64,
    pub starving: [u64; 2],
    pub meetings: [u64; 2],
}
