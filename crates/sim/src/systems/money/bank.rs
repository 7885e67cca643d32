//! The bank's month: interest both ways, and its advances to students.

use kinstead_economy::{Account, Advance, LoanKind, Purpose};
use kinstead_foundation::PersonId;

use crate::town::{Town, system};

system!(Bank changes loans, ledger);

pub(crate) fn close_month(town: &mut Town<Bank>) {
    let bank = &town.content.economy.bank;
    let savers = Vec::from_iter(town.households().residents());
    let Sections { loans, ledger } = town.edit();
    for account in savers.into_iter().map(Account::Person) {
        let interest = bank.interest_earned(ledger.balance(account));
        ledger.transfer(Account::Outside, account, interest, Purpose::Interest);
    }
    loans.charge_interest(ledger, bank);
    loans.repay_for_the_town(ledger);
    lend_to_students(town);
}

/// A bankrupt's savings go to the bank, which writes off the rest of what they bought the business with.
pub(crate) fn call_in_business_loan(town: &mut Town<Bank>, owner: PersonId) {
    let Sections { loans, ledger } = town.edit();
    loans.settle(ledger, owner, LoanKind::Business);
}

fn lend_to_students(town: &mut Town<Bank>) {
    let content = town.content;
    let (bank, kind) = (&content.economy.bank, LoanKind::Study);
    let at_college =
        town.students().all().filter(|it| town.students().is_at_college(&content.careers, *it));
    let advances = at_college.filter_map(|student| {
        let held = town
            .active_states()
            .of(student)
            .iter()
            .find(|it| content.events.states[it.state].borrows_to_study)?;
        let sum = town.students().fee(&content.careers, student) + bank.student_keep.0;
        Some((
            student,
            Advance { kind, sum, years: bank.years_to_repay(kind, 0), cause: held.cause },
        ))
    });
    for (student, advance) in Vec::from_iter(advances) {
        let Sections { loans, ledger } = town.edit();
        loans.lend(ledger, bank, student, advance);
    }
}
