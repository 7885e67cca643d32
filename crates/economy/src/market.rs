//! Sharing the month's shopping out among businesses, and closing their books.

use kinstead_foundation::Cents;
use serde::Deserialize;

use crate::{Account, Blueprints, Business, Businesses, Ledger, Purpose, Terms};

/// A part of what households buy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sector {
    Groceries,
    Dining,
    Goods,
    Health,
    Services,
}

/// Empties the market. Sellers in a sector share its demand by what their staff produced; what the
/// town does not buy of that is exported, and what they could not supply is imported.
pub fn trade(
    ledger: &mut Ledger,
    businesses: &mut Businesses,
    blueprints: &Blueprints,
    terms: &Terms,
) {
    let output = |business: &Business| business.this_month.wages.scaled(terms.output_per_wage.0);
    let spent = ledger.balance(Account::Market);
    for (sector, share) in &terms.basket {
        let sells = |business: &Business| blueprints.all[business.blueprint].sells == Some(*sector);
        let supply: Cents =
            businesses.open().filter(|(_, it)| sells(it)).map(|(_, it)| output(it)).sum();
        let sold = spent.scaled(share.0).min(supply).min(ledger.balance(Account::Market));
        businesses.each_open(|id, business| {
            if sells(business) {
                let sales = sold.share(output(business).0, supply.0);
                ledger.transfer(Account::Market, Account::Business(id), sales, Purpose::Shopping);
                business.this_month.local_sales += sales;
            }
        });
    }
    ledger.close(Account::Market, Account::Outside, Purpose::Imports);

    businesses.each_open(|id, business| {
        let (till, output) = (Account::Business(id), output(business));
        let books = &mut business.this_month;
        books.exports = (output - books.local_sales).max(Cents::ZERO);
        books.supplies = output.scaled(terms.supplies_per_output.0);
        ledger.transfer(Account::Outside, till, books.exports, Purpose::Exports);
        ledger.transfer(till, Account::Outside, books.supplies, Purpose::Supplies);

        let spare = ledger.balance(till) - books.wages.scaled(terms.months_in_reserve.0);
        ledger.transfer(till, Account::Outside, spare.max(Cents::ZERO), Purpose::Capital);
        business.last_month = std::mem::take(books);
    });
}
