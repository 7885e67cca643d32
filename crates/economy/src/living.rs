//! What it costs a household to live for a month.

use kinstead_foundation::{Cents, PersonId};

use crate::{Account, Ledger, Purpose, Terms};

/// A household, as far as its spending goes.
#[derive(Clone, Copy, Debug)]
pub struct Home<'a> {
    pub adults: &'a [PersonId],
    pub children: usize,
    pub housed: bool,
}

/// Takes the basics, and more from the well-off, out of the adults' accounts in proportion to what
/// each holds. A household that cannot afford the basics spends all it has.
pub fn pay_cost_of_living(ledger: &mut Ledger, terms: &Terms, home: Home) {
    let adults = || home.adults.iter().copied();
    let savings: Cents = adults().map(|adult| ledger.balance(Account::Person(adult))).sum();
    let income: Cents = adults().map(|adult| ledger.income_this_month(adult)).sum();
    let basics = terms.cost_per_home.0 * i64::from(home.housed)
        + terms.cost_per_adult.0 * home.adults.len() as i64
        + terms.cost_per_child.0 * home.children as i64;
    let comforts = (income - basics).max(Cents::ZERO).scaled(terms.spent_of_spare_income.0)
        + (savings - income).max(Cents::ZERO).scaled(terms.spent_of_savings.0);
    let bill = (basics + comforts).min(savings);

    for payer in adults().map(Account::Person) {
        let share = bill.share(ledger.balance(payer).0, savings.0);
        ledger.transfer(payer, Account::Market, share, Purpose::Shopping);
    }
}
