//! Persons, unions, households and lives elsewhere.

use serde::{Deserialize, Serialize};

use super::*;
use crate::Unordered;

/// Everyone who ever lived, and every couple that there ever was.
#[derive(Serialize, Deserialize)]
pub struct People {
    pub persons: Vec<Person>,
    pub unions: Vec<Union>,
}

#[derive(Serialize, Deserialize)]
pub enum Sex {
    Female,
    Male,
}

/// Whom someone may fall in love with.
#[derive(Serialize, Deserialize)]
pub enum Attraction {
    OtherSex,
    SameSex,
    Either,
}

/// One node of the family graph.
#[derive(Serialize, Deserialize)]
pub struct Person {
    /// From the mother's key and the birth order, so that it is the same in every branch of a town.
    pub key: Key,
    pub name: Name,
    pub sex: Sex,
    pub born: Minute,
    pub died: Option<Minute>,
    /// Unknown only for founders.
    pub mother: Option<PersonId>,
    pub father: Option<PersonId>,
    pub attraction: Attraction,
    pub children_wished: u8,
    pub looks: Looks,
    pub traits: Traits,
}

/// A person's name, which they keep for life.
#[derive(Serialize, Deserialize)]
pub struct Name {
    pub given: String,
    /// One surname, or the mother's followed by the father's.
    pub family: String,
    /// Which name set it is from, as the low bits of the key of the set's id.
    pub set: u16,
}

/// Appearance, each feature from 0 to 100.
#[derive(Serialize, Deserialize)]
pub struct Looks {
    /// From pale to dark, as are `hair` and `eyes`.
    pub skin: u8,
    pub hair: u8,
    pub eyes: u8,
    pub curl: u8,
    pub height: u8,
}

/// Personality, each trait from 0 to 100 with 50 as usual. Events read these as factors.
#[derive(Serialize, Deserialize)]
pub struct Traits {
    pub sociability: u8,
    pub ambition: u8,
    pub temper: u8,
    pub daring: u8,
}

/// A courtship, which becomes a marriage when `married` is set.
#[derive(Serialize, Deserialize)]
pub struct Union {
    pub partners: [PersonId; 2],
    pub began: Minute,
    pub married: Option<Minute>,
    pub ended: Option<(Minute, Ending)>,
    /// The entry that began its latest stage.
    pub cause: Seq,
}

#[derive(Serialize, Deserialize)]
pub enum Ending {
    Death,
    /// A divorce, or the break-up of a courtship.
    Parting,
}

/// People who share one dwelling and one table.
#[derive(Serialize, Deserialize)]
pub struct Household {
    pub key: Key,
    /// Longest-standing first. Empty only in the middle of a move.
    pub members: Vec<PersonId>,
    /// None while homeless.
    pub home: Option<BuildingId>,
    /// Which of the building's dwellings is theirs, from 0.
    pub dwelling: u8,
    /// When they moved into the home or lost it, and the entry that says so.
    pub since: Minute,
    pub cause: Seq,
    /// The latest entry by which it lost one of its adults.
    pub loss: Option<Seq>,
}

/// Someone's latest time in town.
#[derive(Serialize, Deserialize)]
pub struct Stay {
    pub arrived: Minute,
    /// None for those who are still here, and for those who died here.
    pub left: Option<Minute>,
}

/// The town's present households.
#[derive(Serialize, Deserialize)]
pub struct Households {
    pub households: Unordered<(HouseholdId, Household)>,
    pub founded: u32,
    pub stays: Vec<Option<Stay>>,
}

/// The people off the map.
#[derive(Serialize, Deserialize)]
pub struct Elsewhere {
    /// The headcount that their own thermostat steers toward.
    pub target: u64,
    /// Each with the yearly chance that it came up against, if chance decided it.
    pub agenda: Unordered<((Minute, Key), PlannedElsewhere)>,
    /// Women who left town pregnant, and stay away until the birth.
    pub expecting: Unordered<PersonId>,
    /// The last minute in which people with no known family were added, and how many.
    pub strangers: Option<(Minute, u64)>,
}

#[derive(Serialize, Deserialize)]
pub enum PlanElsewhere {
    Die,
    Marry,
    Part,
    Bear,
    Deliver { father: PersonId },
}

pub type PlannedElsewhere = (PersonId, PlanElsewhere, Option<f32>);
