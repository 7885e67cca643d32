//! The town in numbers, now and at the end of each month.

use kinstead_economy::{Incomes, TreasuryBudget};
use kinstead_foundation::{Cents, Minute};
use kinstead_records::Persist;
use kinstead_world_grid::Headcount;

/// A count of the town at one moment.
#[derive(Clone, Copy, Debug, Persist)]
#[persist(as = Tally)]
pub struct TownCount {
    pub minute: Minute,
    pub residents: usize,
    pub households: usize,
    /// The number of homeless people, not households.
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
    /// The budget, incomes, prices, imports and exports are those of the last whole month.
    pub budget: TreasuryBudget,
    pub incomes: Incomes,
    /// What households paid for each dollar's worth at par.
    pub price_level: f32,
    pub imports: Cents,
    pub exports: Cents,
    /// The headcount that the thermostat steers toward, and what it multiplies fertility by.
    pub target: usize,
    pub thermostat: f32,
    /// What has changed since the month began.
    pub changes: MonthlyChanges,
}

/// Comings and goings, of people and of businesses.
#[derive(Clone, Copy, Debug, Default, Persist)]
#[persist(as = Changes)]
pub struct MonthlyChanges {
    pub births: u32,
    pub deaths: u32,
    pub marriages: u32,
    pub divorces: u32,
    pub arrivals: u32,
    pub departures: u32,
    pub openings: u32,
    pub closures: u32,
    /// Evictions and rehousings count households, not people.
    pub evictions: u32,
    pub rehousings: u32,
    /// Shifts and school days: how many fell due, and how many were attended.
    pub duties: [u32; 2],
}

#[derive(Clone, Debug, Default, Persist)]
pub struct Census {
    /// The first is from the founding, so there is always one in play.
    pub(crate) months: Vec<TownCount>,
    pub this_month: MonthlyChanges,
    pub incomes: Incomes,
    /// What this month's demand for zones is read from.
    pub(crate) for_growth: Headcount,
}

impl Census {
    /// Keeps a month's count, and begins the next month.
    pub fn close_month(&mut self, tally: TownCount, for_growth: Headcount) {
        self.months.push(tally);
        self.for_growth = for_growth;
        self.this_month = MonthlyChanges::default();
    }

    /// Has the town's records begin from this count.
    pub fn begin_with(&mut self, tally: TownCount, for_growth: Headcount) {
        self.months.clear();
        self.close_month(tally, for_growth);
    }

    pub fn latest(&self) -> &TownCount {
        self.months.last().expect("a town is counted when it is founded")
    }
}

impl TownCount {
    pub fn empty_dwellings(&self) -> usize {
        self.dwellings - self.housed_households
    }

    /// The share of the labour force that is out of work, from 0 to 1.
    pub fn unemployment(&self) -> f32 {
        self.unemployed as f32 / self.labour_force.max(1) as f32
    }
}
