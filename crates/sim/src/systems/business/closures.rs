//! Closing a business: its wages, its staff and then its till.

use kinstead_economy::{Account, Purpose};
use kinstead_events::Entry;
use kinstead_foundation::{BusinessId, Cents, Seq};

use crate::consequence::Consequence;
use crate::town::{Town, system};

system!(Closures changes businesses, ledger, census);

pub(crate) fn begin(town: &mut Town<Closures>, business: BusinessId, cause: Seq) {
    town.queue(Consequence::PayStaff { business });
    town.queue(Consequence::StopTrading { business, cause });
}

pub(crate) fn stop_trading(town: &mut Town<Closures>, business: BusinessId, cause: Seq) {
    let now = town.now();
    if town.blueprint(business).sells.is_none() {
        town.edit().ledger.fund(business);
    }
    let owner = town.businesses()[business].owner.filter(|it| town.households().is_resident(*it));
    let till = Account::Business(business);
    let ledger = town.edit().ledger;
    // An owner answers for the debts with their savings, and is bankrupt only if those fall short.
    let owed = (-ledger.balance(till)).max(Cents::ZERO);
    let unpaid = owed - ledger.pay_jointly(owner.as_slice(), till, owed, Purpose::Capital);
    let debt = Some(unpaid).filter(|it| *it > Cents::ZERO);
    let entry = town.entry(town.content.kinds.business_closed, owner.as_slice()).because([cause]);
    let closed = town.record_for_business(business, Entry { sum: debt, ..entry });
    town.edit().businesses.close(business, now);
    town.edit().census.this_month.closures += 1;
    if let Some(department) = town.funder_of(business) {
        town.queue(Consequence::NoteClosure { department, cause: closed });
    }
    town.queue(Consequence::CloseVenue { business });
    town.queue(Consequence::Resize { business, size: 0, cause: closed });
    town.queue(Consequence::EmptyTill { business, is_in_debt: debt.is_some(), cause: closed });
}

/// What is left in the till goes to the owner or their heirs, and what is owed is written off.
pub(crate) fn empty_till(
    town: &mut Town<Closures>,
    business: BusinessId,
    is_in_debt: bool,
    cause: Seq,
) {
    let till = Account::Business(business);
    if let Some(owner) = town.businesses()[business].owner.filter(|_| is_in_debt) {
        town.queue(Consequence::CallInBusinessLoan { owner });
    }
    let (payee, purpose) = match town.businesses()[business].owner {
        _ if is_in_debt => (Account::Outside, Purpose::WriteOff),
        Some(owner) if town.households().is_resident(owner) => {
            (Account::Person(owner), Purpose::Capital)
        }
        Some(owner) if !town.people()[owner].is_alive() => {
            return town.queue(Consequence::DivideEstate { of: owner, account: till, cause });
        }
        _ => (Account::Outside, Purpose::Capital),
    };
    town.edit().ledger.close(till, payee, purpose);
}
