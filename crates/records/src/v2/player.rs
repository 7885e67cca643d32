//! The player's acts, and what tells one game from another.

use serde::{Deserialize, Serialize};

use super::*;
use crate::Unordered;

#[derive(Serialize, Deserialize)]
pub struct Identity {
    pub id: u128,
    /// Which of the sets of autosaves under this town's name and seed is its own, from 1.
    pub autosave_set: u32,
    /// The fingerprints of the latest files that it has grown out of, oldest first.
    pub ancestors: Vec<u64>,
}

/// A stretch of time that was lived under one set of rules.
#[derive(Serialize, Deserialize)]
pub struct RulePeriod {
    pub since: Minute,
    pub rules: Key,
    pub mod_name: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub struct Checkpoint {
    pub minute: Minute,
    pub acts: u64,
    pub next_entry: Seq,
    /// The version of the rules in code, and the fingerprint of those and the content together.
    pub rules_version: i64,
    pub rules: Key,
    /// A container of the sections of a [`State`], whose log is empty.
    pub state: Vec<u8>,
}

#[derive(Serialize, Deserialize)]
pub struct Act {
    pub minute: Minute,
    pub command: Command,
    pub entry: Seq,
    pub rules: Key,
}

/// A new one goes at the end, wherever it stands in the game's own list.
#[derive(Serialize, Deserialize)]
pub enum Command {
    BuildRoad { from: Tile, to: Tile, paving: Paving },
    Fit { at: Tile, fixture: Fixture },
    BuildCarPark { at: Tile },
    BuildHome { at: Tile, form: HomeForm },
    BuildWorkplace { at: Tile, trade: Option<String> },
    Zone { at: Tile, zone: Zone },
    BuildPark { at: Tile },
    BuildPlant { at: Tile },
    Bulldoze { at: Tile },
    Tax(u8),
    Order { who: Who, action: String, with: Option<Who>, item: Option<Cell> },
    Cancel { who: Who, place: u8 },
    Remodel { who: Who, edit: Edit },
    Undo { who: Who },
    CreateFamily(NewFamily),
    Rename { what: Nameable, name: String },
    Decree(Decree),
    Taxi(TaxiDeed),
    Choose { who: Who, decision: String, option: Key },
    Play(Option<Who>),
    Decide { who: Who, decision: String, option: OptionRef },
    Dress { who: Who, clothes: Clothes },
    Challenge { who: Who, challenge: String },
    Improve { who: Who, work: Improvement },
    Govern(Measure),
    Politics(PoliticalAct),
}

#[derive(Serialize, Deserialize)]
pub enum OptionRef {
    Key(Key),
    Words(Vec<String>),
}

#[derive(Serialize, Deserialize)]
pub enum Means {
    Nothing,
    Usual,
    Comfortable,
}

#[derive(Serialize, Deserialize)]
pub struct NewFamily {
    pub surname: String,
    pub members: Vec<Described>,
    pub married: bool,
    pub key: Option<Key>,
    pub drawn_to: Option<Attraction>,
    pub means: Means,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Dynasty {
    pub clothes: Unordered<(PersonId, Clothes)>,
    pub attempts: Vec<Attempt>,
}

#[derive(Serialize, Deserialize)]
pub struct Clothes {
    pub outfit: Outfit,
    pub colour: u8,
}

#[derive(Serialize, Deserialize)]
pub enum Outfit {
    Casual,
    Dress,
    Suit,
    Overalls,
    Apron,
    WhiteCoat,
    Uniform,
}

#[derive(Serialize, Deserialize)]
pub struct Attempt {
    pub challenge: Key,
    pub founder: PersonId,
    pub began: Seq,
    pub savings: Cents,
    pub achievers: Vec<(PersonId, Option<BusinessId>)>,
    pub ended: Option<Seq>,
}
