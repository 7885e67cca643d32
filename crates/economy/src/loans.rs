//! What is owed to the bank. Every change here is also a transfer, so the bank's account is always
//! minus the sum of the loans.

use kinstead_foundation::{Cents, DenseMap, DwellingId, PersonId, Seq};
use kinstead_records::Persist;

use crate::{Account, BankRules, Ledger, Purpose};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist)]
pub enum LoanKind {
    Mortgage(DwellingId),
    Study,
    /// For the price of a business.
    Business,
    /// The town's, for the homes that it has bought in order to pull them down.
    BuyOut,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist)]
#[persist(as = BankLoan)]
pub struct Loan {
    pub kind: LoanKind,
    pub owed: Cents,
    instalment: Cents,
    /// How many instalments running have not been paid in full.
    pub missed: u8,
    /// The entry by which it was taken out, or last added to.
    pub cause: Seq,
}

/// Money to be lent.
#[derive(Clone, Copy, Debug)]
pub struct Advance {
    pub kind: LoanKind,
    pub sum: Cents,
    /// The years in which the whole loan is to be repaid.
    pub years: i32,
    pub cause: Seq,
}

/// Nobody has two loans of one kind: a second advance is added to the first.
#[derive(Clone, Debug, Default, Persist)]
pub struct Loans {
    personal: DenseMap<PersonId, Vec<Loan>>,
    town: Option<Loan>,
}

impl Loan {
    /// This month's payment.
    pub fn due(&self) -> Cents {
        self.instalment.min(self.owed)
    }

    fn after(earlier: Option<Self>, bank: &BankRules, advance: Advance) -> Self {
        let Advance { kind, sum, years, cause } = advance;
        let owed = sum + earlier.map_or(Cents::ZERO, |it| it.owed);
        // Rounding up to a dollar lets even the smallest loan be cleared.
        let instalment = bank.instalment(owed, years) + Cents::dollars(1);
        Self { kind, owed, instalment, missed: 0, cause }
    }
}

impl Loans {
    pub fn of(&self, person: PersonId) -> &[Loan] {
        self.personal.get(person).map_or(&[], Vec::as_slice)
    }

    pub fn get(&self, person: PersonId, kind: LoanKind) -> Option<&Loan> {
        self.of(person).iter().find(|it| it.kind == kind)
    }

    pub fn owed(&self, person: PersonId, kind: LoanKind) -> Cents {
        self.get(person, kind).map_or(Cents::ZERO, |it| it.owed)
    }

    pub fn personal(&self) -> impl Iterator<Item = (PersonId, &Loan)> {
        self.personal.iter().flat_map(|(person, loans)| loans.iter().map(move |it| (person, it)))
    }

    pub fn of_the_town(&self) -> Option<&Loan> {
        self.town.as_ref()
    }

    /// Pays an advance into someone's account.
    pub fn lend(&mut self, ledger: &mut Ledger, bank: &BankRules, to: PersonId, advance: Advance) {
        if advance.sum > Cents::ZERO {
            ledger.transfer(Account::Bank, Account::Person(to), advance.sum, Purpose::Loans);
            let loan = Loan::after(self.take(to, advance.kind), bank, advance);
            self.personal.or_default(to).push(loan);
        }
    }

    pub fn lend_to_the_town(&mut self, ledger: &mut Ledger, bank: &BankRules, advance: Advance) {
        ledger.transfer(Account::Bank, Account::Treasury, advance.sum, Purpose::Loans);
        self.town = Some(Loan::after(self.town, bank, advance));
    }

    /// Adds a month's interest to every loan.
    pub fn charge_interest(&mut self, ledger: &mut Ledger, bank: &BankRules) {
        let personal = self.personal.iter_mut().flat_map(|(_, loans)| loans);
        for loan in personal.chain(&mut self.town) {
            let interest = bank.interest_on(loan.owed);
            loan.owed += interest;
            ledger.transfer(Account::Bank, Account::Outside, interest, Purpose::Interest);
        }
    }

    /// Takes a month's payment out of the market account. Returns the loan, if that has cleared it.
    pub fn repay(
        &mut self,
        ledger: &mut Ledger,
        by: PersonId,
        kind: LoanKind,
        sum: Cents,
    ) -> Option<Loan> {
        let loan = self.personal.get_mut(by)?.iter_mut().find(|it| it.kind == kind)?;
        ledger.transfer(Account::Market, Account::Bank, sum, Purpose::Loans);
        loan.missed = if sum < loan.due() { loan.missed.saturating_add(1) } else { 0 };
        loan.owed -= sum;
        if loan.owed == Cents::ZERO { self.take(by, kind) } else { None }
    }

    /// The treasury pays as much of its instalment as it holds.
    pub fn repay_for_the_town(&mut self, ledger: &mut Ledger) {
        let Some(loan) = &mut self.town else { return };
        let sum = loan.due().min(ledger.balance(Account::Treasury)).max(Cents::ZERO);
        ledger.transfer(Account::Treasury, Account::Bank, sum, Purpose::Interest);
        loan.owed -= sum;
        self.town.take_if(|it| it.owed == Cents::ZERO);
    }

    /// Ends a loan out of the borrower's account. Returns what the bank has had to write off.
    pub fn settle(&mut self, ledger: &mut Ledger, by: PersonId, kind: LoanKind) -> Cents {
        let Some(Loan { owed, .. }) = self.take(by, kind) else { return Cents::ZERO };
        let unpaid = owed - ledger.pay_jointly(&[by], Account::Bank, owed, Purpose::Loans);
        ledger.transfer(Account::Outside, Account::Bank, unpaid, Purpose::WriteOff);
        unpaid
    }

    /// Makes someone's loan another's, who has none of its kind.
    pub fn pass_on(&mut self, [from, to]: [PersonId; 2], kind: LoanKind) {
        if let Some(loan) = self.take(from, kind) {
            self.personal.or_default(to).push(loan);
        }
    }

    fn take(&mut self, person: PersonId, kind: LoanKind) -> Option<Loan> {
        let loans = self.personal.get_mut(person)?;
        let loan = loans.remove(loans.iter().position(|it| it.kind == kind)?);
        if loans.is_empty() {
            self.personal.remove(person);
        }
        Some(loan)
    }
}
