//! The month's payments.

use std::collections::BTreeMap;

use kinstead_economy::{
    Account, Ages, Basket, Bills, Incomes, Purpose, Reach, Shoppers, Standing, Trading,
};
use kinstead_foundation::{BuildingId, Cents, HouseholdId, PersonId, Span};
use kinstead_genealogy::Party;
use kinstead_world_grid::{Access, Upkeep};

use crate::World;

/// What came of every household's paying its bills.
pub(crate) struct RentDay {
    basket: Basket,
    shoppers: Vec<Shoppers>,
    pub(crate) standings: Vec<(HouseholdId, Standing)>,
    pub(crate) fees_unpaid: Vec<PersonId>,
}

impl World {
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

    /// The same for everyone in a household, with its child benefit.
    pub fn household_income(&self, members: &[PersonId]) -> Cents {
        let (_, heads) = self.adults_and_heads(members);
        let incomes = members.iter().map(|member| self.monthly_income(*member));
        incomes.sum::<Cents>() + self.content.terms.child_benefit(heads)
    }

    /// What someone is paid each month from outside the town: a pension, a grant, an allowance.
    pub fn benefits(&self, person: PersonId) -> Cents {
        self.content
            .catalogue
            .income_from(self.states.of(person), || self.records.of(person).pension)
            + self.students.grant(&self.content.careers, person)
    }

    /// For a month in one of a building's dwellings.
    pub fn rent(&self, home: BuildingId) -> Cents {
        self.content.town.rent(&self.map, &self.map[home])
    }

    /// What some people need to spend in a month at today's prices, rent aside.
    pub fn cost_of_needs(&self, people: &[PersonId]) -> Cents {
        Basket::at_prices(&self.content.trades, &self.markets)
            .needs(self.adults_and_heads(people).1)
    }

    pub(crate) fn pay_incomes(&mut self) {
        self.states.sort();
        self.households.sort();
        self.pay_everyones_wages();
        self.content.terms.pay_owners(
            &mut self.ledger,
            &self.businesses,
            &self.content.trades,
            self.town.now,
        );
        for (_, household) in self.households.iter() {
            let (adults, heads) = self.adults_and_heads(&household.members);
            let mut for_children = self.content.terms.child_benefit(heads);
            for adult in adults {
                let sum = self.benefits(adult) + std::mem::take(&mut for_children);
                self.ledger.transfer(
                    Account::Outside,
                    Account::Person(adult),
                    sum,
                    Purpose::Benefits,
                );
            }
        }
    }

    /// What roads, parks and power cost a month, as they are now.
    pub fn upkeep(&self) -> Upkeep {
        self.content.town.upkeep(&self.map)
    }

    /// Upkeep is paid even if that puts the treasury in debt.
    pub(crate) fn pay_upkeep(&mut self) {
        let (grant, upkeep) =
            (self.content.terms.grant(self.households.resident_count()), self.upkeep());
        self.ledger.transfer(Account::Outside, Account::Treasury, grant, Purpose::Grant);
        self.ledger.transfer(Account::Treasury, Account::Outside, upkeep.total(), Purpose::Upkeep);
    }

    pub(crate) fn pay_bills(&mut self) -> RentDay {
        let (content, households) = (&self.content, &self.households);
        self.arrears.write_off_the_departed(|id| households.get(id)?.home);
        let mut day = RentDay {
            basket: self.basket(),
            shoppers: Vec::new(),
            standings: Vec::new(),
            fees_unpaid: Vec::new(),
        };
        let (mut localities, mut incomes, mut going_without) = (BTreeMap::new(), Vec::new(), 0);

        for (id, household) in households.iter() {
            let (adults, heads) = self.adults_and_heads(&household.members);
            let mut bills = self.bills(id, &adults, heads);
            let mut hearth = self.days.hearth_mut(id);
            if let Some(hearth) = &mut hearth {
                let mut left =
                    if bills.can_shop { bills.left_over(&self.ledger) } else { Cents::ZERO };
                hearth.send_away(&content.daily, |good, sum| {
                    self.markets.sell(&mut self.ledger, &adults, (good, None), sum.min(left));
                    left -= sum.min(left);
                });
                bills.set_aside = hearth.set_aside();
            }
            let paid = bills.pay(&mut self.ledger, &content.terms, &day.basket);
            if let Some(hearth) = hearth {
                hearth.budget(&content.daily, paid.keeps_set_aside, |good| {
                    day.basket.allowance(&paid.budget, good)
                });
            }
            let shoppers: &mut Shoppers =
                localities.entry(household.home.map(|it| self.map.locality(it))).or_default();
            shoppers.at = shoppers.at.max(household.home);
            shoppers.join(&paid.budget);
            let fee = |adult: &PersonId| self.students.fee(&content.careers, *adult);

            let standing = self.arrears.reckon(&content.terms, id, bills.rent, paid.arrears);
            day.standings.extend(standing.map(|standing| (id, standing)));
            day.fees_unpaid
                .extend(adults.iter().filter(|adult| !paid.met_fees && fee(adult) > Cents::ZERO));
            incomes.push(paid.income);
            going_without += usize::from(!paid.met_needs);
        }

        self.census.incomes = Incomes::of(incomes, going_without);
        day.shoppers.extend(localities.into_values());
        day.standings.sort_by_key(|(id, _)| households[*id].key);
        day.fees_unpaid.sort_by_key(|student| self.people[*student].key);
        day
    }

    /// Gives a new household envelopes for what is left of the month.
    pub(super) fn begin_budget(&mut self, id: HouseholdId, basket: &Basket) {
        let (household, now) = (&self.households[id], self.now());
        let (adults, heads) = self.adults_and_heads(&household.members);
        let income = self.household_income(&household.members);
        let budget = self.bills(id, &adults, heads).forecast(
            &self.ledger,
            &self.content.terms,
            basket,
            income,
        );
        let left = now.next(Span::MONTH) - now;
        if let Some(hearth) = self.days.hearth_mut(id) {
            hearth.begin_budget(&self.content.daily, household.key, |good| {
                basket.allowance(&budget, good).share(left.0, Span::MONTH.0)
            });
        }
    }

    pub(super) fn basket(&self) -> Basket {
        let counters = self.content.daily.counter_goods().map(|(_, good)| good);
        Basket::at_prices(&self.content.trades, &self.markets).with_counters(counters)
    }

    fn bills<'a>(&self, id: HouseholdId, adults: &'a [PersonId], heads: Ages<u16>) -> Bills<'a> {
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

    pub(crate) fn trade(&mut self, day: &RentDay) {
        let trading = Trading {
            ledger: &mut self.ledger,
            businesses: &mut self.businesses,
            markets: &mut self.markets,
            trades: &self.content.trades,
            terms: &self.content.terms,
            signs: (&self.signs, &self.content.tariff.signs),
            seed: self.town.seed,
            now: self.town.now,
            distance: |from, to| self.map.road_distance(from, to),
            reach: &|at| match self.map.access(Some(at)) {
                Access::CutOff => Reach::Nowhere,
                _ if self.map.can_export_from(at) => Reach::World,
                _ => Reach::Town,
            },
        };
        trading.run(&day.basket, &day.shoppers);
        self.ledger.begin_month();
    }

    /// Those of some people who are grown, and how many there are of each age.
    pub(crate) fn adults_and_heads(&self, people: &[PersonId]) -> (Party, Ages<u16>) {
        let (mut adults, mut heads) = (Party::new(), Ages::default());
        for id in people.iter().copied() {
            let is_adult = self.people.is_of_age(id, self.now());
            heads[self.content.terms.age_group(self.people.age(id, self.now()), is_adult)] += 1;
            adults.extend(is_adult.then_some(id));
        }
        (adults, heads)
    }
}
