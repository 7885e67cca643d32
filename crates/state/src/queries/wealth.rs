//! What people are worth, and who would inherit it.

use kinstead_economy::{Account, Fortunes};
use kinstead_foundation::{BuildingId, BusinessId, Cents, DwellingId, PersonId};

use crate::State;

/// All that some people have and owe.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Worth {
    pub savings: Cents,
    pub homes: Cents,
    pub businesses: Cents,
    pub debts: Cents,
}

impl Worth {
    pub fn net(self) -> Cents {
        self.savings + self.homes + self.businesses - self.debts
    }
}

impl State {
    pub fn worth_of(&self, people: &[PersonId]) -> Worth {
        let each = || people.iter().copied();
        Worth {
            savings: self.ledger.savings(people),
            homes: each().flat_map(|it| self.deeds.owned_by(it)).map(|it| self.price_of(*it)).sum(),
            businesses: each()
                .filter_map(|it| self.business_of(it))
                .map(|it| self.price_of_business(it))
                .sum(),
            debts: each().flat_map(|it| self.loans.of(it)).map(|it| it.owed).sum(),
        }
    }

    pub fn price_of_business(&self, business: BusinessId) -> Cents {
        let till = self.ledger.balance(Account::Business(business));
        self.content.economy.price_of_business(&self.businesses[business], till)
    }

    /// What a household has coming in for each of its members, allowing for its size.
    pub fn income_for_each(&self, members: &[PersonId]) -> Cents {
        Fortunes::for_each_member(self.household_income(members), members.len())
    }

    /// Where money for someone goes: those who live elsewhere have no account in town.
    pub fn account_of(&self, person: PersonId) -> Account {
        if self.households.is_resident(person) { Account::Person(person) } else { Account::Outside }
    }

    /// The dwellings of a building that residents own, each with what it would fetch.
    pub fn owners_prices(&self, building: BuildingId) -> Vec<(DwellingId, Cents)> {
        self.deeds.in_building(building).map(|(it, _)| (it, self.price_of(it))).collect()
    }

    /// Whoever is named in someone's will, if they are alive.
    pub fn named_heir(&self, person: PersonId) -> Option<PersonId> {
        self.wills.of(person).map(|it| it.heir).filter(|it| self.people[*it].is_alive())
    }

    /// Who shares in someone's estate: their named heir, or else their nearest kin.
    pub fn heirs_to_estate(&self, person: PersonId) -> Vec<PersonId> {
        self.named_heir(person).map_or_else(|| self.people.heirs(person).to_vec(), |it| vec![it])
    }
}
