//! The town in numbers, now and at the end of each month.

use kinstead_economy::Account;
use kinstead_foundation::{Cents, Minute};
use serde::{Deserialize, Serialize};

use crate::World;

/// A count of the town at one moment.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Tally {
    pub minute: Minute,
    pub residents: usize,
    pub households: usize,
    /// People, not households.
    pub homeless: usize,
    pub dwellings: usize,
    pub housed_households: usize,
    pub labour_force: usize,
    pub unemployed: usize,
    pub vacancies: usize,
    pub businesses: usize,
    pub treasury: Cents,
    /// The headcount that the thermostat steers toward, and what it multiplies fertility by.
    pub target: usize,
    pub thermostat: f32,
    /// Since the month began.
    pub changes: Changes,
}

/// People's comings and goings.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Changes {
    pub births: u32,
    pub deaths: u32,
    pub marriages: u32,
    pub divorces: u32,
    pub arrivals: u32,
    pub departures: u32,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Census {
    /// The first is from the founding, so there is always one in play.
    months: Vec<Tally>,
    pub(crate) this_month: Changes,
}

impl Census {
    pub(crate) fn latest(&self) -> &Tally {
        self.months.last().expect("a town is counted when it is founded")
    }
}

impl Tally {
    pub fn empty_dwellings(&self) -> usize {
        self.dwellings - self.housed_households
    }

    /// From 0 to 1.
    pub fn unemployment(&self) -> f32 {
        self.unemployed as f32 / self.labour_force.max(1) as f32
    }
}

impl World {
    /// Counts the town as it is this minute.
    pub fn tally(&self) -> Tally {
        let households = &self.households;
        let unhoused = households.iter().filter(|(_, household)| household.home.is_none());
        let labour_force =
            households.residents().filter(|person| self.is_in_labour_force(*person)).count();
        let dwellings = self.map.buildings().iter().map(|(_, building)| building.dwellings()).sum();
        let (residents, target) =
            (households.resident_count(), self.content.demography.people_for(dwellings));
        Tally {
            minute: self.now(),
            residents,
            households: households.count(),
            homeless: unhoused.clone().map(|(_, household)| household.members.len()).sum(),
            dwellings,
            housed_households: households.count() - unhoused.count(),
            labour_force,
            unemployed: labour_force - self.workforce.workers().count(),
            vacancies: self.workforce.vacancies(),
            businesses: self.businesses.open().count(),
            treasury: self.ledger.balance(Account::Treasury),
            target,
            thermostat: self.content.demography.thermostat(residents, target),
            changes: self.census.this_month,
        }
    }

    /// The count at the founding, and at the end of each month since.
    pub fn tallies(&self) -> &[Tally] {
        &self.census.months
    }

    pub(crate) fn take_census(&mut self) {
        self.census.months.push(self.tally());
        self.census.this_month = Changes::default();
    }
}
