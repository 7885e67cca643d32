//! The manifest and the shards of a history.

use serde::{Deserialize, Serialize};

use super::*;

/// A rise in one skill from one source.
#[derive(Serialize, Deserialize)]
pub struct Gain {
    pub skill: SkillId,
    pub source: SkillSource,
    pub hundredths: u16,
}

#[derive(Serialize, Deserialize)]
pub struct Manifest {
    pub glossary: Glossary,
    /// Each region's shards in order of time. They end in the same years in every region.
    pub regions: Vec<Vec<Listing>>,
}

#[derive(Serialize, Deserialize)]
pub struct Listing {
    pub file: String,
    /// Years from the founding to the shard's end.
    pub years: u32,
    /// How many people are alive then, if the shard is a window.
    pub living: Option<u64>,
}

/// The records that are new or changed. Names are left blank, since every game gives its own.
#[derive(Serialize, Deserialize)]
pub struct Families {
    pub persons: Vec<(PersonId, Person)>,
    pub unions: Vec<(UnionId, Union)>,
}

/// The new log entries, in columns and counted back from each other, which packs to half the size.
#[derive(Serialize, Deserialize)]
pub struct Chronicle {
    /// The places that these entries are the first to mention.
    pub places: Vec<Mention>,
    /// Since the entry before.
    pub minutes: Vec<i64>,
    pub people: Vec<Vec<PersonId>>,
    /// How many entries back each cause is.
    pub causes: Vec<Vec<u32>>,
    /// Everything else, with those three left empty.
    pub rest: Vec<Entry>,
}

#[derive(Serialize, Deserialize)]
pub struct Mention {
    pub place: FarPlace,
    /// Someone whose surname is part of its name, and that surname.
    pub namesake: Option<(PersonId, String)>,
}

/// How things stand with someone who lives in a region's town at a window.
#[derive(Serialize, Deserialize)]
pub struct Resident {
    pub person: PersonId,
    pub states: Vec<Held>,
    /// Only those to people with a lower id, since a tie has two ends.
    pub ties: Vec<Tie>,
    pub study: Option<Study>,
    pub possessions: Possessions,
}

#[derive(Serialize, Deserialize)]
pub struct Possessions {
    pub savings: Cents,
    /// Each with how many times it has been used.
    pub things: Vec<(ObjectId, u16)>,
}

/// What one person learnt and earned between two moments.
#[derive(Serialize, Deserialize)]
pub struct Progress {
    pub gains: Vec<Gain>,
    pub diplomas: Vec<Diploma>,
    pub pension: Cents,
    /// As of the later moment.
    pub trade: Option<JobId>,
}
