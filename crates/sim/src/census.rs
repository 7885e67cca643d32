//! The town in numbers, now and at the end of each month.

use kinstead_economy::{Account, Budget, Incomes};
use kinstead_foundation::{Cents, Minute};
use kinstead_records::Persist;
use kinstead_world_grid::{Headcount, Title};

use crate::World;

/// A count of the town at one moment.
#[derive(Clone, Copy, Debug, Persist)]
pub struct Tally {
    pub minute: Minute,
    pub residents: usize,
    pub households: usize,
    /// People, not households.
    pub homeless: usize,
    pub dwellings: usize,
    pub(crate) housed_households: usize,
    pub labour_force: usize,
    pub unemployed: usize,
    pub working_out_of_town: usize,
    pub vacancies: usize,
    pub businesses: usize,
    /// Children of school age with no seat.
    pub unschooled: usize,
    /// Households that owe rent.
    pub in_arrears: usize,
    pub treasury: Cents,
    /// Residents' mean spirits, from 0 to 100.
    pub happiness: f32,
    /// These five are of the last month that has ended.
    pub budget: Budget,
    pub incomes: Incomes,
    /// What households paid for each dollar's worth at par.
    pub price_level: f32,
    pub imports: Cents,
    pub exports: Cents,
    /// The headcount that the thermostat steers toward, and what it multiplies fertility by.
    pub target: usize,
    pub thermostat: f32,
    /// Since the month began.
    pub changes: Changes,
}

/// Comings and goings, of people and of businesses.
#[derive(Clone, Copy, Debug, Default, Persist)]
pub struct Changes {
    pub births: u32,
    pub deaths: u32,
    pub marriages: u32,
    pub divorces: u32,
    pub arrivals: u32,
    pub departures: u32,
    pub openings: u32,
    pub closures: u32,
    /// Of households.
    pub evictions: u32,
    pub rehousings: u32,
    /// Shifts and school days: how many fell due, and how many were attended.
    pub duties: [u32; 2],
}

#[derive(Clone, Debug, Default, Persist)]
pub(crate) struct Census {
    /// The first is from the founding, so there is always one in play.
    months: Vec<Tally>,
    pub(crate) this_month: Changes,
    pub(crate) incomes: Incomes,
    /// What this month's demand for zones is read from.
    pub(crate) for_growth: Headcount,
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
    /// The mean of residents' spirits, from 0 to 100; 50 where there is nobody.
    pub fn happiness(&self) -> f32 {
        let lives = self.households.residents().filter_map(|person| self.days.life(person));
        // Summed as whole numbers, so that the order of residents cannot matter.
        let (sum, count) = lives
            .fold((0, 0), |(sum, count), life| (sum + (life.spirits * 100.0) as u64, count + 1));
        sum.checked_div(count).map_or(50.0, |mean| mean as f32 / 100.0)
    }

    pub fn title(&self) -> Title {
        self.content.town.title(self.households.resident_count(), self.town.title)
    }

    /// Counts the town as it is this minute.
    pub fn tally(&self) -> Tally {
        let households = &self.households;
        let unhoused = households.iter().filter(|(_, household)| household.home.is_none());
        let labour_force =
            households.residents().filter(|person| self.is_in_labour_force(*person)).count();
        let dwellings = self.map.dwellings();
        let (residents, target) =
            (households.resident_count(), self.content.demography.people_for(dwellings));
        Tally {
            minute: self.now(),
            happiness: self.happiness(),
            budget: self.ledger.budget(),
            residents,
            households: households.count(),
            homeless: unhoused.clone().map(|(_, household)| household.members.len()).sum(),
            dwellings,
            housed_households: households.count() - unhoused.count(),
            labour_force,
            unemployed: labour_force - self.workforce.workers().count(),
            working_out_of_town: self.workforce.out_of_town(),
            vacancies: self.workforce.vacancies(),
            businesses: self.businesses.open().count(),
            unschooled: self.schools.pupils_at(None).count(),
            in_arrears: self.arrears.debtors().filter(|id| self.debt(*id).is_some()).count(),
            incomes: self.census.incomes,
            price_level: self.markets.price_level(&self.content.trades),
            imports: self.ledger.imports(),
            exports: self.ledger.exports(),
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
        let tally = self.tally();
        self.census.for_growth = self.count_for_growth(&tally);
        self.census.months.push(tally);
        self.census.this_month = Changes::default();
    }
}
