//! What people earn, have and owe.

use kinstead_economy::{Basket, Bills, ByAgeGroup, Loan, LoanKind, Purpose};
use kinstead_foundation::{Cents, DwellingId, HouseholdId, PersonId};
use kinstead_genealogy::Party;
use kinstead_government::Department;
use kinstead_housing::Tenure;
use kinstead_world_grid::Access;

use crate::State;

impl State {
    /// What someone's job pays them in a month.
    pub fn wage_of(&self, person: PersonId) -> Option<Cents> {
        self.workforce.post(person).map(|post| post.wage(&self.content.careers))
    }

    /// What someone's job, business, tenants and benefits bring them in a month, before tax.
    pub fn monthly_income(&self, person: PersonId) -> Cents {
        let takes_profit =
            self.business_of(person).is_some() || self.spare_homes(person).next().is_some();
        let profit = takes_profit.then(|| self.ledger.last_statement(person).net(Purpose::Profit));
        self.wage_of(person).unwrap_or_default()
            + profit.unwrap_or_default()
            + self.benefits(person)
    }

    /// The loans on which someone must pay this month, other than on the home that they live in. One for
    /// study waits until they have a job.
    pub fn instalments_of(&self, person: PersonId) -> impl Iterator<Item = &Loan> {
        self.loans.of(person).iter().filter(move |it| match it.kind {
            LoanKind::Mortgage(dwelling) => Some(dwelling) != self.dwelling_of(person),
            LoanKind::Study => self.workforce.post(person).is_some(),
            LoanKind::Business | LoanKind::BuyOut => true,
        })
    }

    /// What someone's car, lessons and the like cost in a month, with the upkeep of what they own and do not let.
    pub fn running_costs(&self, person: PersonId) -> Cents {
        let by_roads = self
            .content
            .government
            .roads
            .running_costs_by_standard
            .at(self.standard(Department::Roads, None));
        let states =
            self.active_states.of(person).iter().map(|it| &self.content.events.states[it.state]);
        let states = states.map(|it| {
            it.vehicle.map_or(it.monthly_cost.0, |_| it.monthly_cost.0.scaled(by_roads.max(0.0)))
        });
        let is_unlet = |it: &&DwellingId| {
            self.dwellings.occupant(**it).is_none_or(|it| self.households.id_of(person) == Some(it))
        };
        let upkeep =
            self.deeds.owned_by(person).iter().filter(is_unlet).map(|it| self.upkeep_of(*it));
        states.chain(upkeep).sum()
    }

    /// The monthly income of everyone in a household, with its child benefit.
    pub fn household_income(&self, members: &[PersonId]) -> Cents {
        let (_, heads) = self.adults_and_heads(members);
        let incomes = members.iter().map(|member| self.monthly_income(*member));
        incomes.sum::<Cents>() + self.content.economy.child_benefit(heads)
    }

    /// What someone is paid each month from outside the town: a pension, a grant, an allowance.
    pub fn benefits(&self, person: PersonId) -> Cents {
        self.content
            .events
            .income_from(self.active_states.of(person), || self.careers.of(person).pension)
            + self.students.grant(&self.content.careers, person)
    }

    /// What someone's household has to spend: its adults' accounts.
    pub fn household_savings(&self, person: PersonId) -> Cents {
        self.ledger.savings(&self.custody().adults_with(person))
    }

    /// What some people need to spend in a month at today's prices, rent aside.
    pub fn cost_of_needs(&self, people: &[PersonId]) -> Cents {
        Basket::at_prices(&self.content.businesses, &self.markets)
            .needs(self.adults_and_heads(people).1)
    }

    /// What people want of each good, at today's prices.
    pub fn basket(&self) -> Basket {
        let counters = self.content.daily.counter_goods().map(|(_, good)| good);
        Basket::at_prices(&self.content.businesses, &self.markets).with_counters(counters)
    }

    /// A household's bills for the month, given its [adults and heads](Self::adults_and_heads).
    pub fn bills<'a>(
        &self,
        id: HouseholdId,
        adults: &'a [PersonId],
        heads: ByAgeGroup<u16>,
    ) -> Bills<'a> {
        let household = &self.households[id];
        let home = household.home;
        let arrears = self.arrears.of(id, home).map_or(Cents::ZERO, |debt| debt.owed);
        let [rent, arrears] = match (household.dwelling(), self.tenure(id)) {
            // What has been missed of a mortgage is part of what is owed on it.
            (Some(dwelling), Some(Tenure::Own)) => self
                .mortgage_on(dwelling)
                .map_or([Cents::ZERO; 2], |it| [it.due(), arrears.min(it.owed - it.due())]),
            (dwelling, _) => [dwelling.map_or(Cents::ZERO, |it| self.rent_of(it)), arrears],
        };
        let commitments = household
            .members
            .iter()
            .map(|it| self.running_costs(*it) + self.instalments_of(*it).map(Loan::due).sum());
        let daring = adults.iter().map(|adult| f32::from(self.people[*adult].traits.daring));
        Bills {
            payers: adults,
            heads,
            daring: daring.sum::<f32>() / adults.len() as f32,
            rent,
            arrears,
            commitments: commitments.sum(),
            fees: adults.iter().map(|it| self.students.fee(&self.content.careers, *it)).sum(),
            set_aside: Cents::ZERO,
            can_shop: self.map.access(home) > Access::CutOff,
        }
    }

    /// The adults among some people, and how many there are of each age.
    pub fn adults_and_heads(&self, people: &[PersonId]) -> (Party, ByAgeGroup<u16>) {
        let mut adults = Party::new();
        let mut heads = ByAgeGroup::default();
        for id in people.iter().copied() {
            let is_adult = self.people.is_of_age(id, self.now());
            heads[self.content.economy.age_group(self.people.age(id, self.now()), is_adult)] += 1;
            if is_adult {
                adults.push(id);
            }
        }
        (adults, heads)
    }
}
