//! Passing what households have paid on to their landlords, the bank and the world outside.

use std::collections::BTreeMap;

use kinstead_economy::{Account, Bills, BillsPaid, Loan, LoanKind, Purpose};
use kinstead_events::{LifeMoment, Place};
use kinstead_foundation::{Cents, HouseholdId, PersonId, Span};
use kinstead_housing::Owner;

use super::{HouseholdBills, Sections};
use crate::consequence::Consequence;
use crate::town::Town;

/// What must wait until every household has paid, so that the order in which they do cannot matter.
#[derive(Default)]
pub(super) struct Remittances {
    landlords: BTreeMap<PersonId, Cents>,
    cleared: Vec<(PersonId, Loan)>,
    /// The borrowers who have missed an instalment on a dwelling that they do not live in.
    defaulters: Vec<(PersonId, LoanKind)>,
    fell_short: Vec<PersonId>,
}

impl Remittances {
    /// Empties the market account of a household's rent and commitments. Loans come before running costs.
    pub(super) fn pass_on(
        &mut self,
        town: &mut Town<HouseholdBills>,
        id: HouseholdId,
        bills: &Bills,
        paid: &BillsPaid,
    ) {
        self.pass_on_rent(town, id, bills.rent + bills.arrears - paid.arrears);
        let mut left = paid.on_commitments;
        for payer in bills.payers.iter().copied() {
            for (kind, due) in
                Vec::from_iter(town.instalments_of(payer).map(|it| (it.kind, it.due())))
            {
                self.repay(town, payer, kind, due.min(left));
                if left < due {
                    self.defaulters.push((payer, kind));
                }
                left -= due.min(left);
            }
        }
        town.edit().ledger.transfer(Account::Market, Account::Outside, left, Purpose::Upkeep);
        if paid.on_commitments < bills.commitments {
            self.fell_short.extend(bills.payers);
        }
    }

    pub(super) fn finish(mut self, town: &mut Town<HouseholdBills>) {
        let (content, now) = (town.content, town.now());
        for (landlord, profit) in self.landlords {
            town.edit().ledger.pay_taxed(
                Account::Market,
                landlord,
                profit,
                Purpose::Profit,
                now - Span::MONTH..now,
            );
        }
        self.cleared.sort_by_key(|(it, _)| town.people()[*it].key);
        for (borrower, loan) in self.cleared {
            let entry = match loan.kind {
                LoanKind::Mortgage(it) => town
                    .entry(content.kinds.paid_off_mortgage, &[borrower])
                    .at(Place::Building(it.building)),
                _ => town.entry(content.kinds.paid_off_loan, &[borrower]),
            };
            town.record(entry.because([loan.cause]));
        }
        self.defaulters.sort_by_key(|(it, _)| town.people()[*it].key);
        for (borrower, kind) in self.defaulters {
            let missed = town.loans().get(borrower, kind).map_or(0, |it| usize::from(it.missed));
            if let LoanKind::Mortgage(dwelling) = kind
                && missed >= content.economy.bank.months_to_foreclosure.0
            {
                town.queue(Consequence::Foreclose {
                    dwelling,
                    causes: town.causes_of_lost_income(borrower),
                });
            }
        }
        self.fell_short.sort_by_key(|it| town.people()[*it].key);
        for person in self.fell_short {
            town.announce(LifeMoment::FellShort, person, None, None);
        }
    }

    /// A landlord keeps what the upkeep leaves. The town's rents go to the loans that its homes were built with.
    fn pass_on_rent(&mut self, town: &mut Town<HouseholdBills>, id: HouseholdId, rent: Cents) {
        let Some(dwelling) = town.households()[id].dwelling() else { return };
        let kept = match town.deeds().owner(dwelling) {
            Owner::Resident(owner) if town.households().id_of(owner) == Some(id) => {
                return self.repay(town, owner, LoanKind::Mortgage(dwelling), rent);
            }
            Owner::Resident(landlord) => {
                let profit = (rent - town.upkeep_of(dwelling)).max(Cents::ZERO);
                *self.landlords.entry(landlord).or_default() += profit;
                profit
            }
            Owner::Town | Owner::Outside => Cents::ZERO,
        };
        town.edit().ledger.transfer(Account::Market, Account::Outside, rent - kept, Purpose::Rent);
    }

    fn repay(
        &mut self,
        town: &mut Town<HouseholdBills>,
        borrower: PersonId,
        kind: LoanKind,
        sum: Cents,
    ) {
        let Sections { loans, ledger, .. } = town.edit();
        self.cleared.extend(loans.repay(ledger, borrower, kind, sum).map(|it| (borrower, it)));
    }
}
