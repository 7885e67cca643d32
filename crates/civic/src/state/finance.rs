//! What the town's standing brings in and costs, and its loans.

use kinstead_foundation::{Cents, Span};
use kinstead_records::Persist;

use super::{Civic, CivicContext, CivicRefusal, Scope};
use crate::{CivicContent, Domain, Figure, FigureCondition, Inspection, Lender, Site};

const DAYS_PER_MONTH: f32 = (Span::MONTH.0 / Span::DAY.0) as f32;

/// The month's accounts so far, and the loans. The accounts build up through the month, so that no
/// one moment decides them.
#[derive(Clone, Debug, Default, Persist)]
#[persist(as = TownBooks)]
pub(super) struct Books {
    dues: Cents,
    tolls: Cents,
    inspections: Cents,
    fine: Cents,
    tax_withheld: f32,
    loans: Vec<Loan>,
}

/// What a month's standing and inspections came to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MonthlyAccount {
    pub dues: Cents,
    pub tolls: Cents,
    pub inspections: Cents,
    pub fine: Cents,
    /// The share of their tax that people do not pay.
    pub tax_withheld: f32,
}

/// A debt of the town's. It keeps its own terms, whatever becomes of its lender in the data.
#[derive(Clone, Debug, PartialEq, Persist)]
pub struct Loan {
    pub lender: String,
    pub owed: Cents,
    pub months_left: u16,
    /// The rate, in per cent a year.
    pub interest: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Instalment {
    pub principal: Cents,
    pub interest: Cents,
}

impl Loan {
    /// The lender of what is borrowed on bonds. No id in data can be the same.
    pub const BONDHOLDERS: &str = "the bondholders";

    pub fn next_instalment(&self) -> Instalment {
        Instalment {
            principal: self.owed.share(1, self.months_left.into()),
            interest: self.owed.scaled(self.interest / 1200.0),
        }
    }
}

impl Civic {
    /// How far into debt a remedy may take the treasury.
    pub fn overdraft(&self, content: &CivicContent) -> Cents {
        self.scale_to_town(content, content.rules.money.overdraft.0)
    }

    /// The share of their tax that people pay.
    pub fn tax_compliance(&self, content: &CivicContent) -> f32 {
        content.rules.money.tax_paid_by_trust.at(self.trust()).min(1.0)
    }

    /// What the town would be paid in a month for its services' cover, less a share for the
    /// buildings that are known to be down.
    pub fn dues(&self, CivicContext { content, treasury, .. }: CivicContext) -> Cents {
        let money = &content.rules.money;
        let each = money.dues.iter().map(|(service, due)| due.0.scaled(self.cover(service.0)));
        let down = self.known_outages().filter(|(_, it)| it.down().is_some()).count();
        let working = 1.0 - down as f32 / self.network.sites.len().max(down).max(1) as f32;
        let by_size = money.dues_by_residents.at(self.residents() as f32);
        let aid = money.councils_dues_by_treasury.at(treasury.as_dollars() as f32);
        let by_need = if self.present_term().is_none() { aid } else { 1.0 };
        (each.sum::<Cents>() * self.residents().into()).scaled(working * by_size * by_need)
    }

    /// What the town would take in a month from trade. Each carrier and seller of food that is known to be
    /// down cuts it, by less where there are many.
    pub fn tolls(&self, CivicContext { content, .. }: CivicContext) -> Cents {
        let rules = &content.rules.money.tolls;
        let sites = self.network.sites.iter();
        let kind = |it: &Site| &content.sites[it.kind];
        let traders = sites
            .clone()
            .filter(|it| matches!(kind(it).domain, Domain::Commerce | Domain::Transport));
        let lifelines = sites.filter(|it| kind(it).feeds || kind(it).domain == Domain::Transport);
        let each = rules.lost_for_each.0
            * (rules.felt_among.0 / lifelines.clone().count().max(1) as f32).min(1.0);
        let down = lifelines.filter(|it| self.known_outage(it.at).shut.is_some());
        (rules.a_worker.0 * traders.map(|it| i64::from(it.staff)).sum())
            .scaled(down.map(|_| 1.0 - each).product())
    }

    /// Borrows from those who buy the town's bonds. Each issue is a loan of its own.
    pub fn issue_bonds(&mut self, owed: Cents, months: u16, interest: f32) {
        self.books.loans.push(Loan {
            lender: Loan::BONDHOLDERS.into(),
            owed,
            months_left: months,
            interest,
        });
    }

    /// What the regulator would levy for a whole month at its present pressure.
    pub fn fine(&self, content: &CivicContent) -> Cents {
        let dollars =
            content.rules.money.fine_by_pressure.at(self.gauges[Figure::Pressure as usize]);
        self.scale_to_town(content, Cents::dollars(dollars as i64))
    }

    /// What a level of inspection costs for a month.
    pub fn inspection_cost(&self, inspection: &Inspection) -> Cents {
        inspection.per_resident.0 * self.residents().into()
    }

    pub fn close_books(&mut self) -> MonthlyAccount {
        let loans = std::mem::take(&mut self.books.loans);
        let books = std::mem::replace(&mut self.books, Books { loans, ..Books::default() });
        MonthlyAccount {
            dues: books.dues,
            tolls: books.tolls,
            inspections: books.inspections,
            fine: round_down_to_hundreds(books.fine),
            tax_withheld: books.tax_withheld.min(1.0),
        }
    }

    pub fn loans(&self) -> &[Loan] {
        &self.books.loans
    }

    /// What a lender offers, whether or not the town [may borrow](Self::check_loan) it.
    pub fn loan_from(&self, content: &CivicContent, lender: &Lender) -> Loan {
        Loan {
            lender: lender.id.clone(),
            owed: self.scale_to_town(content, lender.lends.0),
            months_left: lender.months.0 as u16,
            interest: lender.interest.0,
        }
    }

    /// The loan that a lender would make now, or why they refuse. Each makes one loan at a time.
    pub fn check_loan(&self, hour: CivicContext, lender: &Lender) -> Result<Loan, CivicRefusal> {
        let fails =
            |test: &&FigureCondition| !test.accepts.contains(self.read_figure(hour, test.figure));
        if self.residents() == 0 {
            Err(CivicRefusal::NoVoters)
        } else if self.loans().iter().any(|it| it.lender == lender.id) {
            Err(CivicRefusal::AlreadyBorrowed)
        } else if let Some(test) = lender.tests.iter().find(fails) {
            Err(CivicRefusal::NotCreditworthy(test.figure))
        } else {
            Ok(self.loan_from(hour.content, lender))
        }
    }

    /// Takes a lender's loan, and returns the sum borrowed.
    pub fn borrow(&mut self, hour: CivicContext, lender: &Lender) -> Cents {
        let loan = self.loan_from(hour.content, lender);
        self.schedule(hour, &lender.effects, Scope::default());
        self.books.loans.push_mut(loan).owed
    }

    /// Takes a month off every loan, and returns what is due on each.
    pub fn take_instalments(&mut self) -> Vec<Instalment> {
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

    pub(super) fn accrue_day(&mut self, hour: CivicContext) {
        self.books.dues += self.dues(hour).scaled(1.0 / DAYS_PER_MONTH);
        self.books.tolls += self.tolls(hour).scaled(1.0 / DAYS_PER_MONTH);
        self.books.fine += self.fine(hour.content).share(Span::DAY.0, Span::MONTH.0);
        self.books.tax_withheld += (1.0 - self.tax_compliance(hour.content)) / DAYS_PER_MONTH;
    }

    /// Inspections find incidents by the hour, so they are paid for by the hour.
    pub(super) fn accrue_inspections(&mut self, hour: CivicContext) {
        let monthly = self.inspection_cost(self.inspection(hour.content));
        let up_to = |minutes| monthly.share(minutes, Span::MONTH.0);
        let gone = hour.now.within(Span::MONTH).0;
        self.books.inspections += up_to(gone + Span::HOUR.0) - up_to(gone);
    }

    fn scale_to_town(&self, content: &CivicContent, sum: Cents) -> Cents {
        round_down_to_hundreds(sum.scaled(content.rules.money.scale.at(self.residents() as f32)))
    }
}

fn round_down_to_hundreds(sum: Cents) -> Cents {
    Cents(sum.0 / 10_000 * 10_000)
}
