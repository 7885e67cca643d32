//! Giving settlers the homes, debts and savings that their years of earning would have left them.

use kinstead_economy::{Account, Advance, Borrowers, Fortunes, LoanKind, Purpose};
use kinstead_events::{Entry, Place};
use kinstead_foundation::{Cents, Dice, DwellingId, PersonId, Seq, Span};
use kinstead_housing::Deed;

use crate::World;
use crate::systems::housing::valuations;
use crate::systems::money::fortunes;

/// A loss of a home from within this time has left no chance to buy another.
const RUINED_FOR: Span = Span(15 * Span::YEAR.0);
/// Nobody saves toward a pension after this age, and a student loan is taken up to that one.
const SAVING_UNTIL: i32 = 65;
const GRADUATING_AT: i32 = 22;

impl World {
    pub(super) fn endow_settlers(&mut self, households: &[Vec<PersonId>], founded: Seq) {
        self.run(valuations::survey);
        self.run(fortunes::rank_the_town);
        let heads =
            Vec::from_iter(households.iter().map(|it| self.custody().with_household(it[0])[0]));
        for head in heads.iter().copied() {
            let mut dice = self.dice(self.people()[head].key, "endowment");
            self.give_savings(head, &mut dice);
            self.give_a_home(head, &mut dice, founded);
        }
        for head in heads {
            self.give_lettings(head, founded);
        }
        for person in households.iter().flatten().copied() {
            self.give_a_student_loan(person, founded);
            self.run(|town| fortunes::note_year(town, person));
        }
    }

    /// What a couple earn at their best, for each of them. For the retired that is long past.
    fn earnings(&self, head: PersonId) -> f32 {
        let careers = &self.content.careers;
        let couple = self.custody().with_partner(head);
        let best = |it: &PersonId| {
            self.monthly_income(*it)
                .max(self.careers().of(*it).earning_power(careers).unwrap_or_default())
        };
        let total: Cents = couple.iter().map(best).sum();
        Fortunes::for_each_member(total, couple.len()).as_dollars() as f32
    }

    fn give_savings(&mut self, head: PersonId, dice: &mut Dice) {
        let rules = &self.content.housing.settlers;
        let years = (self.people().age(head, self.now()).min(SAVING_UNTIL)
            - rules.first_buy_at.0 as i32)
            .max(0);
        let saved =
            rules.saved_a_year.at(self.earnings(head)).max(0.0) * years as f32 * dice.exponential();
        // What they bring from a history counts toward it.
        let sum = (Cents::dollars(saved as i64) - self.ledger().savings(&[head])).max(Cents::ZERO);
        self.state.edit().ledger.transfer(
            Account::Outside,
            Account::Person(head),
            sum,
            Purpose::Migration,
        );
    }

    /// They bought it at an age that goes by their earnings, if they have reached it, and have paid ever since.
    fn give_a_home(&mut self, head: PersonId, dice: &mut Dice, founded: Seq) {
        let content = self.content.clone();
        let (rules, bank, now) = (&content.housing.settlers, &content.economy.bank, self.now());
        let bought_at = rules.first_buy_at.0 as i32
            + (rules.years_to_buy.at(self.earnings(head)).max(0.0) * dice.exponential()) as i32;
        let years_owned = self.people().age(head, now) - bought_at;
        let mut lately = self
            .log()
            .of(head)
            .iter()
            .rev()
            .map(|it| &self.log()[*it])
            .take_while(|it| now - it.minute < RUINED_FOR);
        let was_ruined =
            lately.any(|it| [content.kinds.evicted, content.kinds.foreclosed].contains(&it.kind));
        let Some(dwelling) = self.dwelling_of(head).filter(|_| years_owned >= 0 && !was_ruined)
        else {
            return;
        };
        let (kind, price) = (LoanKind::Mortgage(dwelling), self.price_of(dwelling));
        let term = bank.years_to_repay(kind, bought_at);
        let instalment = bank.instalment(price.scaled(1.0 - rules.deposit.0), term);
        let years = (term - years_owned).max(0);
        let income = self.household_income(&self.custody().with_partner(head));
        let borrowers = Borrowers { income, instalments: Cents::ZERO, have_bad_credit: false };
        if years == 0 || bank.weigh(borrowers, instalment).is_none() {
            let cause = self.give_deed(head, dwelling, Span::YEAR * years_owned.into(), founded);
            self.owe(head, Advance { kind, sum: bank.owed_with(instalment, years), years, cause });
        }
    }

    /// An owner with the price of two more dwellings in the bank has put half of it into those of tenants.
    fn give_lettings(&mut self, head: PersonId, founded: Seq) {
        for building in
            Vec::from_iter(self.lettings_heard_of(head).filter(|_| self.own_home(head).is_some()))
        {
            let Some(dwelling) =
                self.dwellings_in(building).find(|it| self.deeds().get(*it).is_none())
            else {
                continue;
            };
            let price = self.price_of(dwelling);
            if self.ledger().savings(&[head]) < price * 2 {
                return;
            }
            self.state.edit().ledger.transfer(
                Account::Person(head),
                Account::Outside,
                price,
                Purpose::Property,
            );
            self.give_deed(head, dwelling, Span::ZERO, founded);
        }
    }

    /// Every other young graduate is still paying for college.
    fn give_a_student_loan(&mut self, person: PersonId, founded: Seq) {
        let content = self.content.clone();
        let (bank, kind) = (&content.economy.bank, LoanKind::Study);
        let term = bank.years_to_repay(kind, 0);
        let years = (GRADUATING_AT + term - self.people().age(person, self.now())).min(term);
        let has_a_degree = self.careers().of(person).degree(&content.careers).is_some();
        if has_a_degree
            && years > 0
            && self.dice(self.people()[person].key, "student loan").chance(0.5)
        {
            let sum =
                bank.owed_with(bank.instalment(content.housing.settlers.study_loan.0, term), years);
            self.owe(person, Advance { kind, sum, years, cause: founded });
        }
    }

    fn give_deed(
        &mut self,
        owner: PersonId,
        dwelling: DwellingId,
        owned_for: Span,
        founded: Seq,
    ) -> Seq {
        let (now, cost) = (self.now(), self.price_of(dwelling));
        let entry = Entry::new(now, self.content.kinds.came_as_owner, &[owner])
            .at(Place::Building(dwelling.building));
        let sections = self.state.edit();
        let cause = sections.log.append(entry.with_sum(cost).because([founded]));
        sections
            .deeds
            .register(dwelling, Deed { owner, since: now - owned_for, cost, cause, listed: None });
        cause
    }

    /// What was borrowed was spent long ago.
    fn owe(&mut self, person: PersonId, advance: Advance) {
        let sections = self.state.edit();
        sections.loans.lend(sections.ledger, &self.content.economy.bank, person, advance);
        sections.ledger.transfer(
            Account::Person(person),
            Account::Outside,
            advance.sum,
            Purpose::Migration,
        );
    }
}
