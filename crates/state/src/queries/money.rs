//! What people earn, have and owe.

use kinstead_economy::{Basket, Bills, ByAgeGroup, Purpose};
use kinstead_foundation::{Cents, HouseholdId, PersonId};
use kinstead_genealogy::Party;
use kinstead_world_grid::Access;

use crate::State;

impl State {
    /// What someone's job, business and benefits bring them in a month, before tax.
    pub fn monthly_income(&self, person: PersonId) -> Cents {
        let wage = self
            .workforce
            .post(person)
            .map(|post| self.content.careers.ranks[post.opening.rank].wage);
        let profit = self
            .business_of(person)
            .map(|_| self.ledger.last_statement(person).net(Purpose::Profit));
        wage.unwrap_or_default() + profit.unwrap_or_default() + self.benefits(person)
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
        let home = self.households[id].home;
        let daring = adults.iter().map(|adult| f32::from(self.people[*adult].traits.daring));
        Bills {
            payers: adults,
            heads,
            daring: daring.sum::<f32>() / adults.len() as f32,
            rent: home.map_or(Cents::ZERO, |home| self.rent(home)),
            arrears: self.arrears.of(id, home).map_or(Cents::ZERO, |debt| debt.owed),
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
