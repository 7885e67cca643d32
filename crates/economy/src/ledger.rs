//! Every account, and the one way that money moves between them.

use std::collections::VecDeque;

use kinstead_foundation::{BusinessId, Cents, DenseMap, PersonId};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Account {
    /// Everything off the map. Its balance is minus all the money in town.
    Outside,
    Treasury,
    /// Holds the month's shopping on its way from households to sellers.
    Market,
    Person(PersonId),
    Business(BusinessId),
}

/// What a payment is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Wages,
    /// Pensions and study grants.
    Benefits,
    Tax,
    Shopping,
    Imports,
    Exports,
    Supplies,
    /// What owners off the map put in and take out.
    Capital,
    /// What people bring when they come and take when they go.
    Migration,
    Inheritance,
    /// Windfalls, gifts and bills that come of life events.
    Fortune,
    Construction,
}

impl Purpose {
    pub const ALL: [Self; 12] = [
        Self::Wages,
        Self::Benefits,
        Self::Tax,
        Self::Shopping,
        Self::Imports,
        Self::Exports,
        Self::Supplies,
        Self::Capital,
        Self::Migration,
        Self::Inheritance,
        Self::Fortune,
        Self::Construction,
    ];
}

/// A month's money across the edge of the map, by purpose.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Flows([[Cents; 2]; Purpose::ALL.len()]);

impl Flows {
    pub fn inward(&self, purpose: Purpose) -> Cents {
        self.0[purpose as usize][0]
    }

    pub fn outward(&self, purpose: Purpose) -> Cents {
        self.0[purpose as usize][1]
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Ledger {
    outside: Cents,
    treasury: Cents,
    market: Cents,
    purses: DenseMap<PersonId, Purse>,
    tills: DenseMap<BusinessId, Cents>,
    /// Wages and benefits in each of the last twelve months, oldest first. It is kept apart from
    /// the purses, which every payment touches.
    earnings: VecDeque<Vec<(PersonId, Cents)>>,
    flows: Flows,
    last_flows: Flows,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Purse {
    balance: Cents,
    /// Wages and benefits this month, before tax.
    earned: Cents,
}

impl Ledger {
    pub fn transfer(&mut self, payer: Account, payee: Account, sum: Cents, purpose: Purpose) {
        if sum == Cents::ZERO {
            return;
        }
        *self.balance_mut(payer) -= sum;
        *self.balance_mut(payee) += sum;
        if payer == Account::Outside {
            self.flows.0[purpose as usize][0] += sum;
        }
        match (payee, purpose) {
            (Account::Outside, _) => self.flows.0[purpose as usize][1] += sum,
            (Account::Person(earner), Purpose::Wages | Purpose::Benefits) => {
                self.purses.or_default(earner).earned += sum;
            }
            _ => {}
        }
    }

    /// Pays out whatever an account holds, or makes good what it owes, and forgets it.
    pub fn close(&mut self, account: Account, payee: Account, purpose: Purpose) {
        match self.balance(account) {
            owed if owed < Cents::ZERO => self.transfer(payee, account, -owed, purpose),
            held => self.transfer(account, payee, held, purpose),
        }
        match account {
            Account::Person(person) => _ = self.purses.remove(person),
            Account::Business(business) => _ = self.tills.remove(business),
            Account::Outside | Account::Treasury | Account::Market => {}
        }
    }

    pub fn balance(&self, account: Account) -> Cents {
        match account {
            Account::Outside => self.outside,
            Account::Treasury => self.treasury,
            Account::Market => self.market,
            Account::Person(id) => self.purses.get(id).map_or(Cents::ZERO, |purse| purse.balance),
            Account::Business(id) => self.tills.get(id).copied().unwrap_or_default(),
        }
    }

    pub fn accounts(&self) -> impl Iterator<Item = (Account, Cents)> {
        let fixed = [Account::Outside, Account::Treasury, Account::Market];
        let people = self.purses.iter().map(|(id, _)| Account::Person(id));
        let businesses = self.tills.iter().map(|(id, _)| Account::Business(id));
        fixed.into_iter().chain(people).chain(businesses).map(|it| (it, self.balance(it)))
    }

    /// Wages and benefits over the last twelve whole months.
    pub fn yearly_income(&self, person: PersonId) -> Cents {
        let in_month = |month: &Vec<(PersonId, Cents)>| {
            month
                .binary_search_by_key(&person, |(earner, _)| *earner)
                .map_or(Cents::ZERO, |at| month[at].1)
        };
        self.earnings.iter().map(in_month).sum()
    }

    pub(crate) fn income_this_month(&self, person: PersonId) -> Cents {
        self.purses.get(person).map_or(Cents::ZERO, |purse| purse.earned)
    }

    pub fn last_months_flows(&self) -> &Flows {
        &self.last_flows
    }

    pub fn begin_month(&mut self) {
        self.last_flows = std::mem::take(&mut self.flows);
        let oldest = (self.earnings.len() == 12).then(|| self.earnings.pop_front());
        let mut month = oldest.flatten().unwrap_or_default();
        month.clear();
        self.purses.sort();
        let earned = self
            .purses
            .iter_mut()
            .map(|(person, purse)| (person, std::mem::take(&mut purse.earned)));
        month.extend(earned.filter(|(_, earned)| *earned != Cents::ZERO));
        self.earnings.push_back(month);
    }

    fn balance_mut(&mut self, account: Account) -> &mut Cents {
        match account {
            Account::Outside => &mut self.outside,
            Account::Treasury => &mut self.treasury,
            Account::Market => &mut self.market,
            Account::Person(person) => &mut self.purses.or_default(person).balance,
            Account::Business(business) => self.tills.or_default(business),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn yearly_income_is_the_last_twelve_months_of_earnings_only() {
        let (mut ledger, person) = (Ledger::default(), PersonId(0));
        for month in 1..=14 {
            let earner = Account::Person(person);
            ledger.transfer(Account::Outside, earner, Cents(month), Purpose::Wages);
            ledger.transfer(Account::Outside, earner, Cents(1000), Purpose::Fortune);
            ledger.begin_month();
        }
        assert_eq!(ledger.yearly_income(person), Cents((3..=14).sum()));
    }

    #[test]
    fn closing_an_overdrawn_account_loses_no_money() {
        let (mut ledger, shop) = (Ledger::default(), Account::Business(BusinessId(3)));
        ledger.transfer(shop, Account::Treasury, Cents(70), Purpose::Tax);
        ledger.close(shop, Account::Outside, Purpose::Capital);
        let balances: Vec<_> = ledger.accounts().map(|(_, balance)| balance.0).collect();
        assert_eq!(balances, [-70, 70, 0]);
    }
}
