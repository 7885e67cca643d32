//! The terms on which the bank lends, and to whom.

use kinstead_foundation::Cents;
use kinstead_foundation::data::{Count, Dollars, Share};
use serde::Deserialize;

use crate::LoanKind;

/// The `bank` figures of `data/economy.yaml`, which explains each.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BankRules {
    interest_on_loans: Share,
    interest_on_savings: Share,
    years_of_a_mortgage: Count<1, 50>,
    years_of_other_loans: Count<1, 50>,
    repaid_by_age: Count<18, 150>,
    pub least_deposit: Share,
    most_of_income: Share,
    pub student_keep: Dollars,
    pub months_to_foreclosure: Count<1, 120>,
}

/// What the bank knows of those who ask it for a mortgage.
#[derive(Clone, Copy, Debug)]
pub struct Borrowers {
    pub income: Cents,
    /// What they pay each month on other loans.
    pub instalments: Cents,
    /// Whether either is behind with a payment, or has lately lost a home or a business over one.
    pub have_bad_credit: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LoanRefusal {
    BadCredit,
    TooLittleIncome,
}

impl BankRules {
    pub fn weigh(&self, borrowers: Borrowers, instalment: Cents) -> Option<LoanRefusal> {
        if instalment == Cents::ZERO {
            None
        } else if borrowers.have_bad_credit {
            Some(LoanRefusal::BadCredit)
        } else {
            let most = borrowers.income.scaled(self.most_of_income.0);
            (instalment + borrowers.instalments > most).then_some(LoanRefusal::TooLittleIncome)
        }
    }

    /// How long someone of an age is given to repay. The old get no less than for any other loan.
    pub fn years_to_repay(&self, kind: LoanKind, age: i32) -> i32 {
        let shortest = self.years_of_other_loans.0 as i32;
        let longest = self.years_of_a_mortgage.0 as i32;
        match kind {
            LoanKind::Mortgage(_) => (self.repaid_by_age.0 as i32 - age).min(longest).max(shortest),
            LoanKind::BuyOut => longest,
            LoanKind::Study | LoanKind::Business => shortest,
        }
    }

    /// The monthly payment that clears a loan in so many years.
    pub fn instalment(&self, sum: Cents, years: i32) -> Cents {
        sum.scaled(1.0 / self.annuity(years))
    }

    /// What is still owed with so many years of an instalment to go.
    pub fn owed_with(&self, instalment: Cents, years: i32) -> Cents {
        instalment.scaled(self.annuity(years))
    }

    /// A month's interest on a loan.
    pub fn interest_on(&self, owed: Cents) -> Cents {
        owed.scaled(self.interest_on_loans.0 / 12.0)
    }

    /// A month's interest on savings.
    pub fn interest_earned(&self, savings: Cents) -> Cents {
        savings.scaled(self.interest_on_savings.0 / 12.0)
    }

    /// How many instalments a loan is worth, with so many years of them to come.
    fn annuity(&self, years: i32) -> f32 {
        let months = 12.0 * years as f32;
        match self.interest_on_loans.0 / 12.0 {
            0.0 => months,
            rate => (1.0 - libm::powf(1.0 + rate, -months)) / rate,
        }
    }
}

#[cfg(test)]
mod tests {
    use kinstead_foundation::data::Number;
    use kinstead_foundation::{PersonId, Seq};

    use super::*;
    use crate::{Account, Advance, Ledger, Loans};

    const BANK: BankRules = BankRules {
        interest_on_loans: Number(0.06),
        interest_on_savings: Number(0.0),
        years_of_a_mortgage: Count(30),
        years_of_other_loans: Count(10),
        repaid_by_age: Count(80),
        least_deposit: Number(0.1),
        most_of_income: Number(0.25),
        student_keep: Dollars(Cents::ZERO),
        months_to_foreclosure: Count(5),
    };

    #[test]
    fn instalments_clear_a_loan_in_its_term_and_leave_the_bank_square() {
        let (mut loans, mut ledger) = (Loans::default(), Ledger::default());
        let (student, kind, sum) = (PersonId(0), LoanKind::Study, Cents::dollars(100_000));
        // The textbook figure for $100,000 at 6% over ten years is $1,110.21.
        assert!((BANK.instalment(sum, 10) - Cents(111_021)).0.abs() <= 5);
        loans.lend(&mut ledger, &BANK, student, Advance { kind, sum, years: 10, cause: Seq(0) });
        let months = (1..200).find(|_| {
            loans.charge_interest(&mut ledger, &BANK);
            assert_eq!(ledger.balance(Account::Bank), -loans.owed(student, kind));
            let due = loans.get(student, kind).unwrap().due();
            loans.repay(&mut ledger, student, kind, due).is_some()
        });
        assert_eq!((months, ledger.balance(Account::Bank)), (Some(120), Cents::ZERO));
    }

    #[test]
    fn the_bank_counts_other_debts_and_a_bad_record_against_a_borrower() {
        let income = Cents::dollars(4000);
        let sound = Borrowers { income, instalments: Cents::ZERO, have_bad_credit: false };
        let indebted = Borrowers { instalments: Cents::dollars(200), ..sound };
        let marked = Borrowers { have_bad_credit: true, ..sound };
        assert_eq!(
            [sound, indebted, marked].map(|it| BANK.weigh(it, Cents::dollars(900))),
            [None, Some(LoanRefusal::TooLittleIncome), Some(LoanRefusal::BadCredit)]
        );
    }
}
