//! The month's payments.

use kinstead_economy::{Account, Home, Purpose, pay_cost_of_living, trade};
use kinstead_foundation::{Cents, PersonId};
use kinstead_genealogy::Party;

use crate::World;

impl World {
    /// What someone's job and states bring them in a month, before tax.
    pub fn monthly_income(&self, person: PersonId) -> Cents {
        let wage =
            self.workforce.post(person).map(|post| self.content.jobs.all[post.opening.job].wage);
        wage.unwrap_or_default() + self.benefits(person)
    }

    /// What someone's states bring them each month, such as a pension.
    pub fn benefits(&self, person: PersonId) -> Cents {
        self.content.catalogue.income_from(self.states.of(person))
    }

    pub(crate) fn pay_wages_and_benefits(&mut self) {
        for (person, owed) in self.workforce.payroll(&self.content.jobs, self.town.now) {
            self.content.terms.pay_wages(&mut self.ledger, &mut self.businesses, person, owed);
        }
        for (person, held) in self.states.iter() {
            let benefits = self.content.catalogue.income_from(held);
            if benefits > Cents::ZERO && self.households.is_resident(person) {
                self.ledger.transfer(
                    Account::Outside,
                    Account::Person(person),
                    benefits,
                    Purpose::Benefits,
                );
            }
        }
    }

    pub(super) fn pay_wages(&mut self, person: PersonId) {
        if let Some(owed) = self.workforce.draw_pay(person, &self.content.jobs, self.town.now) {
            self.content.terms.pay_wages(&mut self.ledger, &mut self.businesses, person, owed);
        }
    }

    pub(crate) fn pay_cost_of_living(&mut self) {
        for (_, household) in self.households.iter() {
            let members = household.members.iter().copied();
            let adults: Party =
                members.filter(|person| self.people.is_of_age(*person, self.town.now)).collect();
            let children = household.members.len() - adults.len();
            let home = Home { adults: &adults, children, housed: household.home.is_some() };
            pay_cost_of_living(&mut self.ledger, &self.content.terms, home);
        }
    }

    pub(crate) fn close_books(&mut self) {
        trade(
            &mut self.ledger,
            &mut self.businesses,
            &self.content.blueprints,
            &self.content.terms,
        );
        self.ledger.begin_month();
    }
}
