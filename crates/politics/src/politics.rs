//! How office stands in one town.

use kinstead_foundation::{BusinessId, Key, Minute, PersonId, Seq};
use kinstead_records::Persist;

use crate::{Campaign, Election, Petition, PrintedStory, Promise};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist)]
pub enum Politician {
    Player,
    Resident(PersonId),
}

/// The terms on which a town is played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Persist)]
#[persist(as = PlayMode)]
pub enum Mode {
    /// Every lever works, whoever is mayor.
    #[default]
    Open,
    /// The levers need office, and milestones open them.
    Career,
    /// The levers need office, until the scenario with this key has been won.
    Scenario(Key),
}

#[derive(Clone, Debug, Persist)]
pub struct ResidentMayor {
    pub person: PersonId,
    /// The entry by which they were last elected.
    pub elected: Seq,
    /// The keys of the demands that they ran on.
    pub platform: Vec<Key>,
}

/// How a scenario's aims stood when its time was up.
#[derive(Clone, Debug, Persist)]
pub struct ScenarioResult {
    pub scenario: Key,
    pub entry: Seq,
    /// One for each aim, in order.
    pub readings: Vec<f32>,
}

/// The player's own term of office is the town hall's to keep, and is not here.
#[derive(Clone, Debug, Default, Persist)]
pub struct Politics {
    pub mode: Mode,
    /// Those that have been reached, each with its entry.
    pub milestones: Vec<(Key, Seq)>,
    /// The businesses that a scenario will close, each with when, and the entry that said so.
    pub doomed: Vec<(BusinessId, Minute, Seq)>,
    pub result: Option<ScenarioResult>,

    pub mayor: Option<ResidentMayor>,
    /// The member of the played household whom the player runs or governs as.
    pub players_person: Option<PersonId>,
    /// Whether the player has entered the next election from out of office.
    pub player_runs: bool,
    /// It is set when time first moves.
    pub election_day: Option<Minute>,
    pub campaign: Option<Campaign>,
    /// Oldest first.
    pub elections: Vec<Election>,

    /// Those that wait for an answer, oldest first.
    pub petitions: Vec<Petition>,
    /// When each demand was last petitioned for, the latest last.
    pub last_asked: Vec<(Key, Minute)>,
    /// Those that have yet to be kept or broken.
    pub promises: Vec<Promise>,

    /// Oldest first. This month's may yet be too small to print.
    pub press: Vec<PrintedStory>,
    /// The first entry that has yet to leave anyone an opinion. With none, it is the first of play.
    pub unread: Option<Seq>,
}

impl Politician {
    pub fn resident(self) -> Option<PersonId> {
        if let Self::Resident(person) = self { Some(person) } else { None }
    }
}

impl Politics {
    pub fn has_reached(&self, milestone: Key) -> bool {
        self.milestones.iter().any(|(it, _)| *it == milestone)
    }

    pub fn petition_for(&self, demand: Key) -> Option<&Petition> {
        self.petitions.iter().find(|it| it.request.demand == demand)
    }

    pub fn promise_of(&self, demand: Key, by: Politician) -> Option<&Promise> {
        self.promises.iter().find(|it| it.request.demand == demand && it.by == by)
    }

    /// The promises that someone has made for the coming election.
    pub fn pledges_of(&self, by: Politician) -> impl Iterator<Item = &Promise> {
        self.promises.iter().filter(move |it| it.by == by && it.due.is_none())
    }
}
