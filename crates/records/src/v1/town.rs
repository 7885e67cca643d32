//! The town as a whole, its census, and the names of its content.

use serde::{Deserialize, Serialize};

use super::*;
use crate::Unordered;

#[derive(Serialize, Deserialize)]
pub struct Town {
    pub seed: Seed,
    pub name: String,
    pub now: Minute,
    /// The first of the entries that set the town up, and the first after them.
    pub founded: Seq,
    pub play_began: Seq,
    /// Workers who have lost their road to work this month, each with the entry that is to blame.
    pub stranded: Unordered<(PersonId, Seq)>,
    /// Events that are decided on, and wait for two people to meet. Oldest first.
    pub trysts: Vec<Entry>,
    pub works: Earthworks,
    pub signposts: Signposts,
    /// The highest that it has had.
    pub title: Title,
}

/// What the player has done to the land, for what comes of it to cite.
#[derive(Serialize, Deserialize)]
pub struct Earthworks {
    /// The latest act on each tile, the laying of roads aside.
    pub acts: Unordered<(Tile, Seq)>,
    /// The latest act that left something without power.
    pub power_cut: Option<Seq>,
    /// Whether there are acts of this minute for people to take in once time moves, and the last
    /// of them that laid a road.
    pub is_unheeded: bool,
    pub unheeded_road: Option<Seq>,
}

/// The names that stand in for those which follow from position.
#[derive(Serialize, Deserialize)]
pub struct Signposts {
    pub buildings: Unordered<(BuildingId, String)>,
    pub streets: Unordered<(u16, String)>,
}

/// A count of the town at one moment.
#[derive(Serialize, Deserialize)]
pub struct Tally {
    pub minute: Minute,
    pub residents: u64,
    pub households: u64,
    /// People, not households.
    pub homeless: u64,
    pub dwellings: u64,
    pub housed_households: u64,
    pub labour_force: u64,
    pub unemployed: u64,
    pub working_out_of_town: u64,
    pub vacancies: u64,
    pub businesses: u64,
    /// Children of school age with no seat.
    pub unschooled: u64,
    /// Households that owe rent.
    pub in_arrears: u64,
    pub treasury: Cents,
    /// Residents' mean spirits, from 0 to 100.
    pub happiness: f32,
    /// These five are of the last month that has ended.
    pub budget: Budget,
    pub incomes: Incomes,
    /// What households paid for each dollar's worth at par.
    pub price_level: f32,
    pub imports: Cents,
    pub exports: Cents,
    /// The headcount that the thermostat steers toward, and what it multiplies fertility by.
    pub target: u64,
    pub thermostat: f32,
    /// Since the month began.
    pub changes: Changes,
}

/// Comings and goings, of people and of businesses.
#[derive(Serialize, Deserialize)]
pub struct Changes {
    pub births: u32,
    pub deaths: u32,
    pub marriages: u32,
    pub divorces: u32,
    pub arrivals: u32,
    pub departures: u32,
    pub openings: u32,
    pub closures: u32,
    /// Of households.
    pub evictions: u32,
    pub rehousings: u32,
    /// Shifts and school days: how many fell due, and how many were attended.
    pub duties: [u32; 2],
}

#[derive(Serialize, Deserialize)]
pub struct Census {
    /// The first is from the founding, so there is always one in play.
    pub months: Vec<Tally>,
    pub this_month: Changes,
    pub incomes: Incomes,
    /// What this month's demand for zones is read from.
    pub for_growth: Headcount,
}

/// The string id behind each content index that a save or a history uses.
#[derive(Serialize, Deserialize)]
pub struct Glossary {
    pub kinds: Vec<String>,
    pub states: Vec<String>,
    pub careers: CareerIds,
    pub goods: Vec<String>,
    pub blueprints: Vec<String>,
    pub actions: Vec<String>,
    pub objects: Vec<String>,
    pub rooms: Vec<String>,
    pub civic: CivicIds,
}

/// The string ids of a handbook's content, in the order of their indices.
#[derive(Serialize, Deserialize)]
pub struct CareerIds {
    pub skills: Vec<String>,
    pub jobs: Vec<String>,
    pub ranks: Vec<String>,
    pub courses: Vec<String>,
}

/// The string id behind each index that is stored.
#[derive(Serialize, Deserialize)]
pub struct CivicIds {
    pub sites: Vec<String>,
    pub threats: Vec<String>,
    pub remedies: Vec<String>,
}
