//! What residents remember, and what they are making up their minds about.

use serde::{Deserialize, Serialize};

use super::*;
use crate::Unordered;

#[derive(Default, Serialize, Deserialize)]
pub struct Minds {
    pub memories: Unordered<(PersonId, Vec<Memory>)>,
    pub pending: Vec<PendingDecision>,
    pub played: Option<PersonId>,
}

#[derive(Serialize, Deserialize)]
pub struct Memory {
    pub kind: Key,
    pub entry: Seq,
    pub since: Minute,
    pub toward: Option<PersonId>,
    pub weight: u8,
}

#[derive(Serialize, Deserialize)]
pub struct PendingDecision {
    pub due: Minute,
    pub decision: Key,
    pub person: PersonId,
    pub other: Option<PersonId>,
    pub causes: Vec<Seq>,
    pub forced: Option<(Key, Seq)>,
    pub is_prompted: bool,
}
