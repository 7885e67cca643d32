//! Who owns what, what it is worth, and what is owed on it.

use serde::{Deserialize, Serialize};

use super::*;
use crate::Unordered;

#[derive(Serialize, Deserialize)]
pub struct DwellingId {
    pub building: BuildingId,
    pub unit: u8,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Deeds {
    pub deeds: Unordered<(DwellingId, Deed)>,
    pub town_homes: Vec<DwellingId>,
}

#[derive(Serialize, Deserialize)]
pub struct Deed {
    pub owner: PersonId,
    pub since: Minute,
    pub cost: Cents,
    pub cause: Seq,
    pub listed: Option<(Minute, Seq)>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct HomeMarket {
    pub readings: Option<[f32; 2]>,
    pub steps: Vec<MarketStep>,
    pub valuations: Unordered<(BuildingId, Valuation)>,
}

#[derive(Serialize, Deserialize)]
pub struct MarketStep {
    pub minute: Minute,
    pub factors: [f32; 2],
    pub entry: Seq,
}

#[derive(Serialize, Deserialize)]
pub struct Valuation {
    pub factors: [f32; 6],
    pub neighbours: f32,
    pub as_of: Seq,
    pub entry: Option<Seq>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Loans {
    pub personal: Unordered<(PersonId, Vec<BankLoan>)>,
    pub town: Option<BankLoan>,
}

#[derive(Serialize, Deserialize)]
pub struct BankLoan {
    pub kind: LoanKind,
    pub owed: Cents,
    pub instalment: Cents,
    pub missed: u8,
    pub cause: Seq,
}

#[derive(Serialize, Deserialize)]
pub enum LoanKind {
    Mortgage(DwellingId),
    Study,
    Business,
    BuyOut,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Wills(pub Unordered<(PersonId, Will)>);

#[derive(Serialize, Deserialize)]
pub struct Will {
    pub heir: PersonId,
    pub cause: Seq,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Fortunes {
    pub ladder: Vec<Cents>,
    pub people: Unordered<(PersonId, Fortune)>,
}

#[derive(Serialize, Deserialize)]
pub struct Fortune {
    pub upbringing: YearlyMean,
    pub own: YearlyMean,
    pub help: YearlyMean,
    pub worth: Vec<i32>,
}

#[derive(Serialize, Deserialize)]
pub struct YearlyMean {
    pub sum: i16,
    pub years: u8,
}
