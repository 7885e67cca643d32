//! Replays and scores of the taxi.

use serde::{Deserialize, Serialize};

use super::*;

#[derive(Serialize, Deserialize)]
pub struct Replay {
    /// What its driver claims.
    pub score: Cents,
    /// The `Controls` of each step.
    pub inputs: Vec<u8>,
    pub everyone_dodges: bool,
    pub town: String,
    pub seed: Seed,
    pub minute: Minute,
    /// The town as the shift began: how many acts had been made, its hash, and its rules.
    pub acts: u64,
    pub hash: u64,
    pub rules: Key,
}

#[derive(Serialize, Deserialize)]
pub struct Score {
    pub score: Cents,
    pub fares: u64,
    pub town: String,
    pub minute: Minute,
    /// The seed of the daily challenge that it was, which is that day's date as one number.
    pub challenge: Option<Seed>,
    /// Of its replay and its card, without their extensions.
    pub name: String,
}
