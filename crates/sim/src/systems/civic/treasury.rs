//! The treasury's regular income and outgoings.

use kinstead_civic::{Instalment, MonthlyAccount};
use kinstead_economy::{Account, Purpose};
use kinstead_events::Place;
use kinstead_foundation::Cents;

use crate::entries::grievances;
use crate::town::{Town, system};

system!(Treasury changes civic, ledger);

/// A rate that was set this minute counts from now, since time is about to move.
pub(crate) fn put_tax_in_force(town: &mut Town<Treasury>) {
    let now = town.now();
    town.edit().ledger.put_tax_in_force(now);
}

/// Dues and tolls come in, and inspections, fines and instalments go out, even if that means debt. It
/// also fixes how much of this month's tax is withheld.
pub(crate) fn close_books(town: &mut Town<Treasury>) {
    let Sections { civic, ledger } = town.edit();
    let MonthlyAccount { dues, tolls, inspections, fine, tax_withheld } = civic.close_books();
    ledger.withheld = tax_withheld;
    ledger.transfer(Account::Outside, Account::Treasury, dues, Purpose::Dues);
    ledger.transfer(Account::Outside, Account::Treasury, tolls, Purpose::Tolls);
    let mut pay = |sum, purpose| ledger.transfer(Account::Treasury, Account::Outside, sum, purpose);
    for Instalment { principal, interest } in civic.take_instalments() {
        pay(principal, Purpose::Loans);
        pay(interest, Purpose::Interest);
    }
    pay(inspections, Purpose::Inspections);
    pay(fine, Purpose::Fines);
    if fine > Cents::ZERO {
        let entry = town.entry(town.content.kinds.town_fined, &[]).at(Place::Town);
        let entry = entry.with_sum(fine).because(grievances(town));
        town.record(entry);
    }
}

/// The grant comes in, and upkeep is paid even if that puts the treasury in debt.
pub(crate) fn pay_upkeep(town: &mut Town<Treasury>) {
    let grant = town.content.economy.grant(town.households().resident_count());
    let upkeep = town.upkeep().total();
    let ledger = town.edit().ledger;
    ledger.transfer(Account::Outside, Account::Treasury, grant, Purpose::Grant);
    ledger.transfer(Account::Treasury, Account::Outside, upkeep, Purpose::Upkeep);
}
