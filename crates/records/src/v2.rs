//! Format 2, which is written today. It is format 1 but for the records that are named here, each
//! of which takes the place of any of the same name. Until it is released, it may change freely.

mod civic;
mod daily_life;
mod economy;
mod government;
mod interiors;
mod log;
mod minds;
mod player;
mod politics;
mod property;

pub use self::civic::{Civic, Experience, NotedSite, TownBooks};
pub use self::daily_life::{
    Acquaintance, Activity, Answer, Belongings, Choice, Counter, Days, Directions, Duty, DutyKind,
    Engagement, Envelope, Excuse, Failure, Gathering, GatheringStage, Guest, Hearth, Journey, Life,
    Motive, Needs, Outcome, Premises, Profile, Recollection, Routine, Step, Thing, Usage,
};
pub use self::economy::{
    Businesses, ByPurpose, Coffer, HeldEstate, Ledger, Markets, Operations, Pay, Purpose, Purse,
    Workforce,
};
pub use self::government::{
    Department, Enactment, Government, Lever, Levy, Measure, Patient, Reputation, Takings,
    WaitingList,
};
pub use self::interiors::{Cells, Change, HomeLevel, Improvement, Interiors, Plan};
pub use self::log::{
    About, Alternative, Chronicle, Deliberation, Entry, Fact, Log, Odds, Origin, Reason, Town,
    Weight,
};
pub use self::minds::{Memory, Minds, PendingDecision};
pub use self::player::{
    Act, Attempt, Checkpoint, Clothes, Command, Dynasty, Identity, Means, NewFamily, OptionRef,
    Outfit, RulePeriod,
};
pub use self::politics::{
    Campaign, Election, Nominee, Opinion, OpinionSource, Opinions, Petition, PlayMode,
    PoliticalAct, Politician, Politics, Poll, PrintedStory, Promise, Request, ResidentMayor,
    ScenarioResult,
};
pub use self::property::{
    BankLoan, Deed, Deeds, DwellingId, Fortune, Fortunes, HomeMarket, LoanKind, Loans, MarketStep,
    Valuation, Will, Wills, YearlyMean,
};
pub use crate::v1::*;

/// A save, but for its summary and its glossary. Each field is the section of that name.
pub struct Save {
    pub state: State,
    /// What households' envelopes are for, in the order that they are listed in.
    pub counters: Vec<Counter>,
    pub rules: Vec<RulePeriod>,
    pub journal: Vec<Act>,
    pub checkpoints: Vec<Checkpoint>,
    pub bookmarks: Bookmarks,
    pub identity: Identity,
}

/// The sections that say what a town is. They make its hash, and a checkpoint.
pub struct State {
    pub town: Town,
    pub people: People,
    pub elsewhere: Elsewhere,
    pub households: Households,
    pub states: States,
    pub ties: Ties,
    pub days: Days,
    pub interiors: Interiors,
    pub log: Log,
    pub map: Map,
    pub businesses: Businesses,
    pub workforce: Workforce,
    pub records: Careers,
    pub schools: Schools,
    pub students: Students,
    pub ledger: Ledger,
    pub markets: Markets,
    pub arrears: Arrears,
    pub signs: Signs,
    pub census: Census,
    pub civic: Civic,
    pub held_estates: Vec<HeldEstate>,
    pub minds: Minds,
    pub dynasty: Dynasty,
    pub deeds: Deeds,
    pub home_market: HomeMarket,
    pub loans: Loans,
    pub wills: Wills,
    pub fortunes: Fortunes,
    pub government: Government,
    pub waiting_list: WaitingList,
    pub reputation: Reputation,
    pub politics: Politics,
    pub opinions: Opinions,
}
