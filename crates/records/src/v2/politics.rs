//! Office, elections, petitions and promises, and what people hold for and against a mayor.

use serde::{Deserialize, Serialize};

use super::*;
use crate::Unordered;

#[derive(Serialize, Deserialize)]
pub enum Politician {
    Player,
    Resident(PersonId),
}

#[derive(Default, Serialize, Deserialize)]
pub enum PlayMode {
    #[default]
    Open,
    Career,
    Scenario(Key),
}

#[derive(Serialize, Deserialize)]
pub struct ResidentMayor {
    pub person: PersonId,
    pub elected: Seq,
    pub platform: Vec<Key>,
}

#[derive(Serialize, Deserialize)]
pub struct ScenarioResult {
    pub scenario: Key,
    pub entry: Seq,
    pub readings: Vec<f32>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Politics {
    pub mode: PlayMode,
    pub milestones: Vec<(Key, Seq)>,
    pub doomed: Vec<(BusinessId, Minute, Seq)>,
    pub result: Option<ScenarioResult>,
    pub mayor: Option<ResidentMayor>,
    pub players_person: Option<PersonId>,
    pub player_runs: bool,
    pub election_day: Option<Minute>,
    pub campaign: Option<Campaign>,
    pub elections: Vec<Election>,
    pub petitions: Vec<Petition>,
    pub last_asked: Vec<(Key, Minute)>,
    pub promises: Vec<Promise>,
    pub press: Vec<PrintedStory>,
    pub unread: Option<Seq>,
}

#[derive(Serialize, Deserialize)]
pub struct Nominee {
    pub politician: Politician,
    pub person: Option<PersonId>,
    pub is_incumbent: bool,
    pub platform: Vec<Key>,
}

#[derive(Serialize, Deserialize)]
pub struct Campaign {
    pub opened: Seq,
    pub runners: Vec<(PersonId, Seq)>,
    pub polls: Vec<Poll>,
}

#[derive(Serialize, Deserialize)]
pub struct Poll {
    pub minute: Minute,
    pub votes: Vec<(Politician, u32)>,
}

#[derive(Serialize, Deserialize)]
pub struct Election {
    pub first_ballot: Seq,
    pub entry: Seq,
    pub electorate: u32,
    pub nominees: Vec<(Nominee, u32)>,
    pub winner: u8,
}

#[derive(Serialize, Deserialize)]
pub enum OpinionSource {
    Lived,
    Told,
    Read,
}

#[derive(Serialize, Deserialize)]
pub struct Opinion {
    pub matter: Key,
    pub of: Politician,
    pub entry: Seq,
    pub since: Minute,
    pub source: OpinionSource,
}

#[derive(Serialize, Deserialize)]
pub struct PrintedStory {
    pub opinion: Opinion,
    pub people: u32,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Opinions {
    pub held: Unordered<(PersonId, Vec<Opinion>)>,
}

#[derive(Serialize, Deserialize)]
pub struct Request {
    pub demand: Key,
    pub grievance: Key,
    pub district: Option<DistrictId>,
    pub near: Option<BuildingId>,
    pub level: u8,
    pub since: Seq,
}

#[derive(Serialize, Deserialize)]
pub struct Petition {
    pub request: Request,
    pub entry: Seq,
    pub due: Minute,
}

#[derive(Serialize, Deserialize)]
pub struct Promise {
    pub request: Request,
    pub by: Politician,
    pub entry: Seq,
    pub petition: Option<Seq>,
    pub due: Option<Minute>,
}

#[derive(Serialize, Deserialize)]
pub enum PoliticalAct {
    Run,
    StandAs(Who),
    Promise(String),
    Grant(String),
    Refuse(String),
}
