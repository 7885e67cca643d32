//! Every account, and the one way that money moves between them.

use std::collections::VecDeque;

use kinstead_foundation::{BusinessId, Cents, DenseMap, Minute, PersonId, Shared};
use kinstead_records::Persist;

use crate::{Flows, Purpose, Statement};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Account {
    /// Everything off the map. Its balance is minus all the money in town.
    Outside,
    Treasury,
    /// Holds the month's shopping on its way from households to sellers.
    Market,
    Person(PersonId),
    Business(BusinessId),
    /// The player's own earnings. Fines can put it in debt.
    Taxi,
    /// Its balance is minus all that it has lent. Its interest and its losses go outside.
    Bank,
}

#[derive(Clone, Debug, Default, Persist)]
pub struct Ledger {
    outside: TrackedAccount,
    treasury: TrackedAccount,
    market: Cents,
    taxi: Cents,
    bank: Cents,
    /// The tax rate, in per cent of wages and of owners' profits.
    pub tax: u8,
    /// The rates that have been in force this month, each with when it began, oldest first.
    pub(crate) tax_rates: Vec<(Minute, u8)>,
    /// The share of their tax that people do not pay.
    pub withheld: f32,
    #[persist(as = purses)]
    person_accounts: DenseMap<PersonId, PersonAccount>,
    #[persist(as = tills)]
    business_balances: DenseMap<BusinessId, Cents>,
    /// Last month's statements, and the incomes of each of the last twelve months, oldest first.
    /// Both are in order of id, and kept apart from the purses, which every payment touches.
    statements: Shared<Vec<(PersonId, Statement)>>,
    incomes: VecDeque<Shared<Vec<(PersonId, Cents)>>>,
}

#[derive(Clone, Debug, Default, Persist)]
#[persist(as = Coffer)]
struct TrackedAccount {
    balance: Cents,
    this_month: Flows,
    last_month: Flows,
}

#[derive(Clone, Debug, Default, Persist)]
#[persist(as = Purse)]
struct PersonAccount {
    balance: Cents,
    this_month: Statement,
}

impl Ledger {
    pub fn transfer(&mut self, payer: Account, payee: Account, sum: Cents, purpose: Purpose) {
        if sum != Cents::ZERO {
            self.post(payer, -sum, purpose);
            self.post(payee, sum, purpose);
        }
    }

    /// Pays as much of a bill as some people hold between them, each in proportion to what they
    /// hold, and returns how much that was.
    pub fn pay_jointly(
        &mut self,
        payers: &[PersonId],
        payee: Account,
        bill: Cents,
        purpose: Purpose,
    ) -> Cents {
        let mut held = self.savings(payers);
        let paid = bill.min(held);
        let mut left = paid;
        for payer in payers.iter().copied().map(Account::Person) {
            let balance = self.balance(payer);
            let share = left.share(balance.0, held.0);
            self.transfer(payer, payee, share, purpose);
            left -= share;
            held -= balance;
        }
        paid
    }

    /// Shares a sum among some people in proportion to what each holds, which undoes
    /// [`pay_jointly`](Self::pay_jointly). If they hold nothing, the first gets it.
    pub fn receive_jointly(
        &mut self,
        payer: Account,
        payees: &[PersonId],
        sum: Cents,
        purpose: Purpose,
    ) {
        let held = self.savings(payees);
        let mut left = sum;
        for (place, payee) in payees.iter().copied().map(Account::Person).enumerate().rev() {
            let share = if place == 0 { left } else { sum.share(self.balance(payee).0, held.0) };
            self.transfer(payer, payee, share, purpose);
            left -= share;
        }
    }

    /// Pays as much of a public business's debt as the treasury can, and returns how much that was.
    pub fn fund(&mut self, business: BusinessId) -> Cents {
        let till = Account::Business(business);
        let funding = (-self.balance(till)).min(self.treasury.balance).max(Cents::ZERO);
        self.transfer(Account::Treasury, till, funding, Purpose::Funding);
        funding
    }

    /// Pays out whatever an account holds, or makes good what it owes, and forgets it.
    pub fn close(&mut self, account: Account, payee: Account, purpose: Purpose) {
        match self.balance(account) {
            owed if owed < Cents::ZERO => self.transfer(payee, account, -owed, purpose),
            held => self.transfer(account, payee, held, purpose),
        }
        match account {
            Account::Person(person) => _ = self.person_accounts.remove(person),
            Account::Business(business) => _ = self.business_balances.remove(business),
            Account::Outside
            | Account::Treasury
            | Account::Market
            | Account::Taxi
            | Account::Bank => {}
        }
    }

    pub fn balance(&self, account: Account) -> Cents {
        match account {
            Account::Outside => self.outside.balance,
            Account::Treasury => self.treasury.balance,
            Account::Market => self.market,
            Account::Taxi => self.taxi,
            Account::Bank => self.bank,
            Account::Person(id) => self
                .person_accounts
                .get(id)
                .map_or(Cents::ZERO, |person_account| person_account.balance),
            Account::Business(id) => self.business_balances.get(id).copied().unwrap_or_default(),
        }
    }

    /// What some people hold between them.
    pub fn savings(&self, people: &[PersonId]) -> Cents {
        people.iter().map(|person| self.balance(Account::Person(*person))).sum()
    }

    pub fn accounts(&self) -> impl Iterator<Item = (Account, Cents)> {
        let fixed =
            [Account::Outside, Account::Treasury, Account::Market, Account::Taxi, Account::Bank];
        let people = self.person_accounts.iter().map(|(id, _)| Account::Person(id));
        let businesses = self.business_balances.iter().map(|(id, _)| Account::Business(id));
        fixed.into_iter().chain(people).chain(businesses).map(|it| (it, self.balance(it)))
    }

    /// Income over the last twelve whole months.
    pub fn yearly_income(&self, person: PersonId) -> Cents {
        self.incomes.iter().map(|month| entry_of(month, person)).sum()
    }

    pub fn last_statement(&self, person: PersonId) -> Statement {
        entry_of(&self.statements, person)
    }

    pub(crate) fn this_month(&self, person: PersonId) -> Statement {
        self.person_accounts
            .get(person)
            .map(|person_account| person_account.this_month)
            .unwrap_or_default()
    }

    /// What the outside world received from the town last month, and paid to it.
    pub fn outside_flows(&self) -> &Flows {
        &self.outside.last_month
    }

    pub fn treasury_flows(&self) -> &Flows {
        &self.treasury.last_month
    }

    pub fn begin_month(&mut self) {
        for tracked in [&mut self.outside, &mut self.treasury] {
            tracked.last_month = std::mem::take(&mut tracked.this_month);
        }
        self.tax_rates.drain(..self.tax_rates.len().saturating_sub(1));
        self.person_accounts.sort();
        self.statements.clear();
        let person_accounts = self.person_accounts.iter_mut();
        self.statements.extend(person_accounts.map(|(person, person_account)| {
            (person, std::mem::take(&mut person_account.this_month))
        }));

        let oldest = (self.incomes.len() == 12).then(|| self.incomes.pop_front());
        let mut month = oldest.flatten().unwrap_or_default();
        month.clear();
        month.extend(
            self.statements.iter().map(|(person, statement)| (*person, statement.income())),
        );
        self.incomes.push_back(month);
    }

    fn post(&mut self, account: Account, change: Cents, purpose: Purpose) {
        let post_to = |tracked: &mut TrackedAccount| {
            tracked.balance += change;
            tracked.this_month.post(purpose, change);
        };
        match account {
            Account::Outside => post_to(&mut self.outside),
            Account::Treasury => post_to(&mut self.treasury),
            Account::Market => self.market += change,
            Account::Taxi => self.taxi += change,
            Account::Bank => self.bank += change,
            Account::Business(business) => *self.business_balances.or_default(business) += change,
            Account::Person(person) => {
                let person_account = self.person_accounts.or_default(person);
                person_account.balance += change;
                person_account.this_month.post(purpose, change);
            }
        }
    }
}

fn entry_of<T: Copy + Default>(sorted: &[(PersonId, T)], person: PersonId) -> T {
    sorted.binary_search_by_key(&person, |(it, _)| *it).map(|at| sorted[at].1).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn yearly_income_is_the_last_twelve_months_of_earnings_only() {
        let mut ledger = Ledger::default();
        let person = PersonId(0);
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
        let mut ledger = Ledger::default();
        let shop = Account::Business(BusinessId(3));
        ledger.transfer(shop, Account::Treasury, Cents(70), Purpose::Tax);
        ledger.close(shop, Account::Outside, Purpose::Capital);
        let balances: Vec<_> = ledger.accounts().map(|(_, balance)| balance.0).collect();
        assert_eq!(balances, [-70, 70, 0, 0, 0]);
    }

    #[test]
    fn a_joint_bill_is_paid_to_the_cent_and_overdraws_nobody() {
        let payers = [0, 1, 2, 3].map(PersonId);
        for (bill, paid) in [(100, 100), (300, 300), (301, 301), (999, 301)] {
            let mut ledger = Ledger::default();
            for (payer, held) in payers.into_iter().zip([100, 1, 200, 0]) {
                ledger.transfer(
                    Account::Outside,
                    Account::Person(payer),
                    Cents(held),
                    Purpose::Wages,
                );
            }
            assert_eq!(
                ledger.pay_jointly(&payers, Account::Market, Cents(bill), Purpose::Rent),
                Cents(paid)
            );
            assert_eq!(ledger.balance(Account::Market), Cents(paid));
            assert!(payers.iter().all(|it| ledger.balance(Account::Person(*it)) >= Cents::ZERO));
        }
    }
}
