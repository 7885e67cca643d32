//! Reading the figures that milestones, scenarios and demands ask for.

use kinstead_content::Predicament;
use kinstead_events::{Fact, PersonFacts};
use kinstead_foundation::PersonId;
use kinstead_housing::Tenure;
use kinstead_politics::{Mode, Yardstick, YardstickTest};

use crate::{State, TownCount};

const YOUNG: std::ops::Range<i32> = 18..35;
/// In per cent of a household's income.
const HEAVY_RENT: f32 = 40.0;

impl State {
    pub fn measure(&self, yardstick: Yardstick) -> f32 {
        let percent = |some: usize, all: usize| 100.0 * some as f32 / all.max(1) as f32;
        let jobs = |it: &TownCount| it.labour_force - it.unemployed - it.working_out_of_town;
        let first = &self.monthly_counts()[0];
        let heads = || self.households.iter().map(|(_, it)| it.members[0]);
        match yardstick {
            Yardstick::Residents => self.households.resident_count() as f32,
            Yardstick::ResidentsKept => percent(self.households.resident_count(), first.residents),
            Yardstick::JobsKept => percent(jobs(&self.count_now()), jobs(first)),
            Yardstick::Unemployment => 100.0 * self.count_now().unemployment(),
            Yardstick::Homeless => self.count_now().homeless as f32,
            Yardstick::EmptyHomes => {
                let count = self.count_now();
                percent(count.empty_dwellings(), count.dwellings)
            }
            Yardstick::Young => {
                let ages = self.households.residents().map(|it| self.people[it].age(self.now()));
                ages.filter(|it| YOUNG.contains(it)).count() as f32
            }
            Yardstick::Spirits => self.happiness(),
            Yardstick::Treasury => {
                (self.civic_context().treasury - self.towns_debts()).as_dollars() as f32
            }
            Yardstick::Tax => self.ledger.tax.into(),
            Yardstick::Commute => self.mean_of(Fact::Commute, self.workforce.workers()),
            Yardstick::Smoke => {
                let is_smoky = |it: &PersonId| self.fact(*it, Fact::Smoke) >= 1.0;
                self.households.residents().filter(is_smoky).count() as f32
            }
            Yardstick::HeavyRents => {
                let tenants = self
                    .households
                    .iter()
                    .filter(|(id, _)| self.tenure(*id).is_some_and(|it| it != Tenure::Own));
                let shares = Vec::from_iter(
                    tenants.map(|(_, it)| self.fact(it.members[0], Fact::RentShare)),
                );
                percent(shares.iter().filter(|it| **it >= HEAVY_RENT).count(), shares.len())
            }
            Yardstick::IllServed => self.mean_of(Fact::IllServed, heads()),
            Yardstick::Parks => percent(
                heads().filter(|it| self.fact(*it, Fact::Parks) > 0.0).count(),
                self.households.count(),
            ),
        }
    }

    pub fn all_hold(&self, tests: &[YardstickTest]) -> bool {
        tests.iter().all(|it| it.accepts.contains(self.measure(it.yardstick)))
    }

    /// That of the scenario whose term the player is serving.
    pub fn predicament(&self) -> Option<&Predicament> {
        let Mode::Scenario(key) = self.politics.mode else { return None };
        self.content.politics.predicament(key).filter(|_| self.is_in_a_scenario())
    }

    /// It is summed in hundredths, so that the order of people cannot matter.
    fn mean_of(&self, fact: Fact, people: impl Iterator<Item = PersonId>) -> f32 {
        let (sum, count) = people.fold((0, 0), |(sum, count), it| {
            (sum + (100.0 * self.fact(it, fact)) as i64, count + 1)
        });
        sum as f32 / 100.0 / count.max(1) as f32
    }
}
