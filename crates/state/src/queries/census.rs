//! The town in numbers, as it is this minute.

use kinstead_economy::Account;
use kinstead_world_grid::Title;

use crate::{State, TownCount};

impl State {
    /// The mean of residents' spirits, from 0 to 100; 50 where there is nobody.
    pub fn happiness(&self) -> f32 {
        let lives =
            self.households.residents().filter_map(|person| self.daily_life.resident(person));
        // Summed as whole numbers, so that the order of residents cannot matter.
        let (sum, count) = lives
            .fold((0, 0), |(sum, count), life| (sum + (life.spirits * 100.0) as u64, count + 1));
        sum.checked_div(count).map_or(50.0, |mean| mean as f32 / 100.0)
    }

    pub fn title(&self) -> Title {
        self.content.town.title(self.households.resident_count(), self.info.title)
    }

    /// Counts the town as it is this minute.
    pub fn count_now(&self) -> TownCount {
        let households = &self.households;
        let unhoused = households.iter().filter(|(_, household)| household.home.is_none());
        let labour_force =
            households.residents().filter(|person| self.is_in_labour_force(*person)).count();
        let dwellings = self.map.dwellings();
        let residents = households.resident_count();
        let housed_households = households.count() - unhoused.clone().count();
        let target = self.content.demography.target_population(dwellings, housed_households);
        TownCount {
            minute: self.now(),
            happiness: self.happiness(),
            budget: self.ledger.budget(),
            residents,
            households: households.count(),
            homeless: unhoused.clone().map(|(_, household)| household.members.len()).sum(),
            dwellings,
            housed_households,
            labour_force,
            unemployed: labour_force - self.workforce.workers().count(),
            working_out_of_town: self.workforce.out_of_town(),
            vacancies: self.workforce.vacancies(),
            businesses: self.businesses.open().count(),
            unschooled: self.schools.pupils_at(None).count(),
            in_arrears: self.arrears.debtors().filter(|id| self.debt(*id).is_some()).count(),
            incomes: self.census.incomes,
            price_level: self.markets.price_level(&self.content.businesses),
            imports: self.ledger.imports(),
            exports: self.ledger.exports(),
            treasury: self.ledger.balance(Account::Treasury),
            target,
            thermostat: self.content.demography.fertility_multiplier(residents, target),
            changes: self.census.this_month,
        }
    }

    /// The count at the founding, and at the end of each month since.
    pub fn monthly_counts(&self) -> &[TownCount] {
        &self.census.months
    }
}
