//! Funding, taxes and ordinances, those who wait for a doctor, and those who have looked at the town.

use serde::{Deserialize, Serialize};

use super::*;
use crate::Unordered;

#[derive(Serialize, Deserialize)]
pub enum Department {
    Schools,
    Health,
    Police,
    Fire,
    Water,
    Parks,
    Roads,
}

#[derive(Serialize, Deserialize)]
pub enum Levy {
    Property,
    Business,
}

#[derive(Serialize, Deserialize)]
pub enum Lever {
    Funding(Department),
    Levy(Levy),
}

#[derive(Serialize, Deserialize)]
pub enum Measure {
    Set(Lever, u8),
    Enact { ordinance: String, at: Option<Tile> },
    Repeal { ordinance: String, at: Option<Tile> },
    IssueBonds(Cents),
}

#[derive(Serialize, Deserialize)]
pub struct Enactment {
    pub ordinance: Key,
    pub district: Option<DistrictId>,
    pub entry: Seq,
    pub from: Minute,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Government {
    pub settings: Unordered<(Lever, (u8, Seq))>,
    pub enactments: Vec<Enactment>,
    pub councils_tax: Option<Seq>,
    pub closures: Unordered<(Department, Seq)>,
    pub road_wear: f32,
    pub takings: Takings,
}

#[derive(Serialize, Deserialize)]
pub struct Takings {
    pub property: Cents,
    pub business: Cents,
}

impl Default for Takings {
    fn default() -> Self {
        Self { property: Cents(0), business: Cents(0) }
    }
}

#[derive(Serialize, Deserialize)]
pub struct Patient {
    pub cause: Seq,
    pub turn: Minute,
    pub appointment: Option<(BusinessId, Minute)>,
}

pub type WaitingList = Unordered<(PersonId, Patient)>;

#[derive(Default, Serialize, Deserialize)]
pub struct Reputation {
    pub new_homes: Unordered<(BuildingId, (Minute, Seq))>,
    pub put_off: [Unordered<(Key, u32)>; 2],
}
