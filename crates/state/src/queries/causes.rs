//! Which entries gave the facts about someone their values.

use kinstead_economy::Account;
use kinstead_events::{Effect, Fact, PersonFacts};
use kinstead_foundation::{Cents, PersonId, Seq, Span};
use kinstead_government::{Department, Lever, Levy};
use kinstead_world_grid::GrowthBlocker;

use crate::State;

/// A sum that was won or lost explains someone's savings for so long.
const LATELY: Span = Span(2 * Span::YEAR.0);
/// A household with savings for fewer months than this is short of money.
const MONTHS_OF_COMFORT: f32 = 4.0;

impl State {
    pub(super) fn cause_of_fact(&self, person: PersonId, fact: Fact) -> Option<Seq> {
        let household = || self.households.of(person);
        match fact {
            Fact::State(state) => self.active_states.get(person, state).map(|held| held.cause),
            Fact::Courting | Fact::Married => self.people.union(person).map(|union| union.cause),
            Fact::Graduate => self.careers.of(person).degree(&self.content.careers)?.cause,
            Fact::Employed => self.workforce.last_change(person).map(|(_, cause)| cause),
            Fact::WorksLate | Fact::Wage => self.cause_of_fact(person, Fact::Employed),
            Fact::YearsSinceJobChange if self.workforce.post(person).is_none() => {
                self.cause_of_fact(person, Fact::Employed)
            }
            // Whichever came later, the job or the home, made the journey what it is.
            Fact::Commute => {
                self.cause_of_fact(person, Fact::Employed).max(household().map(|it| it.cause))
            }
            Fact::AtCollege | Fact::Studying => self.students.of(person).map(|study| study.cause),
            Fact::MonthsInArrears => {
                self.debt(self.households.id_of(person)?).map(|debt| debt.cause)
            }
            Fact::Smoke => self
                .causes_of_lack(GrowthBlocker::CleanAir, self.map[household()?.home?].tile)
                .pop(),
            Fact::NoWater => {
                Some(self.civic.incident(self.outage_at_home(person).no_water?).began.entry)
            }
            Fact::Blackout => {
                Some(self.civic.incident(self.outage_at_home(person).no_power?).began.entry)
            }
            Fact::SharesHome if self.fact(person, fact) == 0.0 => household()?.loss,
            Fact::OwnsHome => self.own_home(person).map(|(_, deed)| deed.cause),
            Fact::Policing => self.cause_of_plenty(Department::Police),
            Fact::BusinessTax => self.government.act_on(Lever::Levy(Levy::Business)),
            Fact::Powered if self.is_dark(household()?.home?) => self.construction.power_cut,
            Fact::HasWill => self.wills.of(person).map(|it| it.cause),
            Fact::MonthsOfProfit | Fact::Margin | Fact::TillMonths => {
                self.businesses[self.business_of(person)?].trouble
            }
            Fact::Housed => household().filter(|it| it.home.is_none()).map(|it| it.cause),
            _ => None,
        }
    }

    /// The entries behind the circumstances that have moved their spirits from the usual.
    pub(super) fn causes_of_spirits(&self, person: PersonId) -> Vec<Seq> {
        let resident = self.daily_life.resident(person).into_iter();
        let facts = resident.flat_map(|it| it.facts_behind_spirits(&self.content.daily));
        let facts = facts.map(|it| self.content.daily_facts[it]).filter(|it| *it != Fact::Spirits);
        facts.flat_map(|it| self.causes_of_fact(person, it)).collect()
    }

    /// A household's lost income, and the rises in its rent since it moved in.
    pub(super) fn causes_of_rent_share(&self, person: PersonId) -> Vec<Seq> {
        let mut causes = self.causes_of_lost_income(person);
        let tenancy = self.households.of(person).filter(|_| self.own_home(person).is_none());
        if let Some((home, moved_in)) = tenancy.and_then(|it| Some((it.home?, it.cause))) {
            causes.extend(self.price_steps_since(home, moved_in, true));
        }
        causes
    }

    /// The falls in price since a home was bought.
    pub(super) fn causes_of_equity(&self, person: PersonId) -> Vec<Seq> {
        let home = self.own_home(person).into_iter();
        home.flat_map(|(it, deed)| self.price_steps_since(it.building, deed.cause, false)).collect()
    }

    /// What has lately cost a household a grown-up or their wages.
    pub fn causes_of_lost_income(&self, person: PersonId) -> Vec<Seq> {
        let idle = self
            .custody()
            .adults_with(person)
            .into_iter()
            .filter(|it| self.workforce.post(*it).is_none());
        let lost_jobs = idle.filter_map(|it| self.cause_of_fact(it, Fact::Employed));
        let losses = self.households.of(person).and_then(|it| it.loss).into_iter().chain(lost_jobs);
        losses.filter(|seq| self.now() - self.log[*seq].minute <= LATELY).collect()
    }

    /// For a household with little put by, its lost income and what it lately paid out. For any other, what
    /// it lately came into.
    pub(super) fn causes_of_months_saved(&self, person: PersonId) -> Vec<Seq> {
        let is_short = self.fact(person, Fact::MonthsSaved) < MONTHS_OF_COMFORT;
        let savings = self.household_savings(person);
        let sums = self
            .custody()
            .adults_with(person)
            .into_iter()
            .flat_map(|it| self.large_sums(it, is_short, savings));
        sums.chain(if is_short { self.causes_of_lost_income(person) } else { Vec::new() }).collect()
    }

    /// For someone who has less than a month's needs, their lost job and what they lately paid out. For
    /// anyone else, what they lately came into, if it is half of what they have.
    pub(super) fn causes_of_savings(&self, person: PersonId) -> Vec<Seq> {
        let savings = self.ledger.balance(Account::Person(person));
        let is_short = savings < self.cost_of_needs(&[person]);
        let is_out_of_work =
            self.workforce.post(person).is_none() && self.is_in_labour_force(person);
        let lost_job =
            self.cause_of_fact(person, Fact::Employed).filter(|_| is_short && is_out_of_work);
        self.large_sums(person, is_short, savings).chain(lost_job).collect()
    }

    /// What someone has lately paid out, or else come into, that is as much as half of some `savings`.
    fn large_sums(
        &self,
        person: PersonId,
        are_paid_out: bool,
        savings: Cents,
    ) -> impl Iterator<Item = Seq> {
        let lately = self
            .log
            .of(person)
            .iter()
            .rev()
            .take_while(|it| self.now() - self.log[**it].minute <= LATELY);
        lately.copied().filter(move |seq| {
            let entry = &self.log[*seq];
            let has = |test: fn(&Effect) -> bool| {
                self.content.events.kinds[entry.kind].effects.iter().any(test)
            };
            let is_of_the_kind = match are_paid_out {
                true => has(|it| matches!(it, Effect::Pay(_) | Effect::Send(..))),
                false => {
                    entry.kind == self.content.kinds.inherited
                        || has(|it| matches!(it, Effect::Receive(_)))
                }
            };
            is_of_the_kind
                && entry.subject() == Some(person)
                && entry.sum.unwrap_or(Cents::ZERO) * 2 > savings
        })
    }
}
