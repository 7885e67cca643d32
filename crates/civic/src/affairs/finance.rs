//! What the town's standing brings in and costs, and its loans.

use kinstead_foundation::{Cents, Span};
use kinstead_records::Persist;

use super::{About, Civic, Hour, Objection};
use crate::{Charter, Figure, Inspection, Lender, Test};

const DAYS_A_MONTH: f32 = (Span::MONTH.0 / Span::DAY.0) as f32;

/// All but the loans are run up through the month, so that no one moment decides them.
#[derive(Clone, Debug, Default, Persist)]
#[persist(as = TownBooks)]
pub(super) struct Books {
    dues: Cents,
    inspections: Cents,
    fine: Cents,
    tax_withheld: f32,
    loans: Vec<Loan>,
}

/// What a month's standing and inspections came to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MonthsAccount {
    pub dues: Cents,
    pub inspections: Cents,
    pub fine: Cents,
    /// The share of their tax that people do not pay.
    pub tax_withheld: f32,
}

/// Its terms are its own, whatever becomes of its lender in the data.
#[derive(Clone, Debug, PartialEq, Persist)]
pub struct Loan {
    pub lender: String,
    pub owed: Cents,
    pub months_left: u16,
    /// In per cent a year.
    pub interest: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Instalment {
    pub principal: Cents,
    pub interest: Cents,
}

impl Loan {
    pub fn next_instalment(&self) -> Instalment {
        Instalment {
            principal: self.owed.share(1, self.months_left.into()),
            interest: self.owed.scaled(self.interest / 1200.0),
        }
    }
}

impl Civic {
    /// How far into debt a remedy may take the treasury.
    pub fn overdraft(&self, charter: &Charter) -> Cents {
        self.to_scale(charter, charter.rules.money.overdraft.0)
    }

    /// The share of their tax that people pay.
    pub fn tax_compliance(&self, charter: &Charter) -> f32 {
        charter.rules.money.tax_paid_by_trust.at(self.trust()).min(1.0)
    }

    /// A month's, as things are known to stand: for each service's cover, less for each building
    /// that is down.
    pub fn dues(&self, Hour { charter, treasury, .. }: Hour) -> Cents {
        let money = &charter.rules.money;
        let each = money.dues.iter().map(|(service, due)| due.0.scaled(self.cover(service.0)));
        let down = self.known_outages().filter(|(_, it)| it.down().is_some()).count();
        let working = 1.0 - down as f32 / self.network.sites.len().max(down).max(1) as f32;
        let by_size = money.dues_by_residents.at(self.residents() as f32);
        let aid = money.councils_dues_by_treasury.at(treasury.as_dollars() as f32);
        let by_need = if self.present_term().is_none() { aid } else { 1.0 };
        (each.sum::<Cents>() * self.residents().into()).scaled(working * by_size * by_need)
    }

    /// What the regulator would levy for a whole month at its present pressure.
    pub fn fine(&self, charter: &Charter) -> Cents {
        let dollars =
            charter.rules.money.fine_by_pressure.at(self.gauges[Figure::Pressure as usize]);
        self.to_scale(charter, Cents::dollars(dollars as i64))
    }

    /// A month's.
    pub fn cost_of(&self, inspection: &Inspection) -> Cents {
        inspection.per_resident.0 * self.residents().into()
    }

    pub fn close_books(&mut self) -> MonthsAccount {
        let loans = std::mem::take(&mut self.books.loans);
        let books = std::mem::replace(&mut self.books, Books { loans, ..Books::default() });
        MonthsAccount {
            dues: books.dues,
            inspections: books.inspections,
            fine: to_the_hundred_dollars(books.fine),
            tax_withheld: books.tax_withheld.min(1.0),
        }
    }

    pub fn loans(&self) -> &[Loan] {
        &self.books.loans
    }

    /// What a lender offers, whether or not the town [may borrow](Self::check_loan) it.
    pub fn loan_from(&self, charter: &Charter, lender: &Lender) -> Loan {
        Loan {
            lender: lender.id.clone(),
            owed: self.to_scale(charter, lender.lends.0),
            months_left: lender.months.0 as u16,
            interest: lender.interest.0,
        }
    }

    /// Each lender makes one loan at a time.
    pub fn check_loan(&self, hour: Hour, lender: &Lender) -> Result<Loan, Objection> {
        let fails = |test: &&Test| !test.accepts.contains(self.read(hour, test.figure));
        if self.residents() == 0 {
            Err(Objection::NoVoters)
        } else if self.loans().iter().any(|it| it.lender == lender.id) {
            Err(Objection::AlreadyBorrowed)
        } else if let Some(test) = lender.tests.iter().find(fails) {
            Err(Objection::NotCreditworthy(test.figure))
        } else {
            Ok(self.loan_from(hour.charter, lender))
        }
    }

    /// Returns the sum.
    pub fn borrow(&mut self, hour: Hour, lender: &Lender) -> Cents {
        let loan = self.loan_from(hour.charter, lender);
        self.schedule(hour, &lender.effects, About::default());
        self.books.loans.push_mut(loan).owed
    }

    /// Takes a month off every loan.
    pub fn instalments(&mut self) -> Vec<Instalment> {
        let pay = |loan: &mut Loan| {
            let instalment = loan.next_instalment();
            loan.owed -= instalment.principal;
            loan.months_left -= 1;
            instalment
        };
        let instalments = self.books.loans.iter_mut().map(pay).collect();
        self.books.loans.retain(|loan| loan.months_left > 0);
        instalments
    }

    pub(super) fn book_a_day(&mut self, hour: Hour) {
        self.books.dues += self.dues(hour).scaled(1.0 / DAYS_A_MONTH);
        self.books.fine += self.fine(hour.charter).share(Span::DAY.0, Span::MONTH.0);
        self.books.tax_withheld += (1.0 - self.tax_compliance(hour.charter)) / DAYS_A_MONTH;
    }

    /// Inspections find incidents by the hour, so they are paid for by the hour.
    pub(super) fn book_an_hours_inspections(&mut self, hour: Hour) {
        let monthly = self.cost_of(self.inspection(hour.charter));
        let up_to = |minutes| monthly.share(minutes, Span::MONTH.0);
        let gone = hour.now.within(Span::MONTH).0;
        self.books.inspections += up_to(gone + Span::HOUR.0) - up_to(gone);
    }

    fn to_scale(&self, charter: &Charter, sum: Cents) -> Cents {
        to_the_hundred_dollars(sum.scaled(charter.rules.money.scale.at(self.residents() as f32)))
    }
}

fn to_the_hundred_dollars(sum: Cents) -> Cents {
    Cents(sum.0 / 10_000 * 10_000)
}
