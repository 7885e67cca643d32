//! What an outsider can learn of the town.

use std::cmp::Ordering;

use kinstead_civic::Figure;
use kinstead_events::{About, Entry};
use kinstead_foundation::{BuildingId, Seq};
use kinstead_government::{Department, Levy, TownTerm};
use kinstead_world_grid::GrowthBlocker;

use crate::State;

/// A small place is judged as if it also had so many people in work, since there is work outside it.
const WORKERS_ROUND_ABOUT: f32 = 60.0;
/// The share of this month's newcomers who are taken to be looking for work.
const NEWCOMERS_SEEKING: f32 = 0.3;

impl State {
    /// One side of the town, as it looks from a home that is being viewed.
    pub fn town_term(&self, viewing: &Entry, home: BuildingId, term: TownTerm) -> f32 {
        let count = self.census.latest();
        let seeking = NEWCOMERS_SEEKING * self.census.this_month.arrivals as f32;
        let of_the_workers =
            |some: f32| 100.0 * some / (count.labour_force as f32 + seeking + WORKERS_ROUND_ABOUT);
        match term {
            TownTerm::Unemployment => of_the_workers(count.unemployed as f32 + seeking),
            TownTerm::Vacancies => of_the_workers(self.workforce.vacancies() as f32),
            TownTerm::Rent => self.rent(home).as_dollars() as f32,
            TownTerm::Tax => {
                let on_a_home = f32::from(self.government.rate(Levy::Property)) / 10.0;
                f32::from(self.ledger.tax)
                    + on_a_home * self.content.government.taxes.years_of_income_in_a_home.0
            }
            TownTerm::Shortfall(department) => self.shortfall_at(department, Some(home)),
            TownTerm::Crime => self.civic.read_figure(self.civic_context(), Figure::Crime),
            TownTerm::Smoke => self.smoke_at(home),
            TownTerm::Parks => self.standard(Department::Parks, Some(home)),
            TownTerm::Dark => self.is_dark(home).into(),
            TownTerm::Post => matches!(viewing.about, Some(About::Rank(_))).into(),
            TownTerm::Welcome => self.in_force_at(home).any(|(it, _)| it.welcomes).into(),
        }
    }

    /// The player's acts that have made it so.
    pub fn causes_of_town_term(&self, home: BuildingId, term: TownTerm) -> Vec<Seq> {
        match term {
            TownTerm::Tax => {
                self.causes_of_high_tax().into_iter().chain(self.tax_act(Ordering::Less)).collect()
            }
            TownTerm::Shortfall(department) => self.causes_of_shortfall(department),
            TownTerm::Smoke => self.causes_of_lack(GrowthBlocker::CleanAir, self.map[home].tile),
            TownTerm::Dark => self.causes_of_lack(GrowthBlocker::Power, self.map[home].tile),
            TownTerm::Parks => self.causes_of_parks(home),
            TownTerm::Welcome => self
                .in_force_at(home)
                .filter(|(it, _)| it.welcomes)
                .map(|(_, it)| it.entry)
                .collect(),
            TownTerm::Unemployment
            | TownTerm::Vacancies
            | TownTerm::Rent
            | TownTerm::Crime
            | TownTerm::Post => Vec::new(),
        }
    }
}
