//! Sums that format 1 kept in arrays, put under the names of their purposes and goods.

use kinstead_records::v2::Purpose::{self, *};
use kinstead_records::{Unordered, v1, v2};

/// What each place in format 1's arrays stood for.
const PURPOSES: [Purpose; 27] = [
    Wages,
    Profit,
    Benefits,
    Tax,
    Rent,
    Shopping,
    Fees,
    Fortune,
    Imports,
    Exports,
    Supplies,
    Overheads,
    Funding,
    Capital,
    WriteOff,
    Migration,
    Inheritance,
    Upkeep,
    Grant,
    Dues,
    Remedies,
    Inspections,
    Fines,
    Loans,
    Interest,
    Fares,
    Construction,
];
const ZERO: v1::Cents = v1::Cents(0);

/// Format 1 knew only the present rate of tax, so that holds for the month so far.
pub(super) fn ledger(old: v1::Ledger, now: v1::Minute) -> v2::Ledger {
    let purses = old.purses.into_iter().map(|(person, purse)| {
        (person, v2::Purse { balance: purse.balance, this_month: statement(&purse.this_month) })
    });
    v2::Ledger {
        outside: coffer(&old.outside),
        treasury: coffer(&old.treasury),
        tax_rates: vec![(now, old.tax)],
        purses: purses.collect(),
        statements: old.statements.iter().map(|(person, it)| (*person, statement(it))).collect(),
        market: old.market,
        taxi: old.taxi,
        bank: ZERO,
        tax: old.tax,
        withheld: old.withheld,
        tills: old.tills,
        incomes: old.incomes,
    }
}

pub(super) fn markets(old: v1::Markets) -> v2::Markets {
    v2::Markets { reports: by_good(old.reports), custom: old.custom, orders: by_good(old.orders) }
}

/// Everyone was paid their rank's wage, for full hours.
pub(super) fn workforce(
    v1::Workforce { employers, posts, changes }: v1::Workforce,
) -> v2::Workforce {
    v2::Workforce {
        employers,
        posts,
        changes,
        pay: Unordered::default(),
        scarcity: Unordered::default(),
        pay_premiums: Unordered::default(),
    }
}

fn coffer(old: &v1::Coffer) -> v2::Coffer {
    let flows = |flows: &v1::Flows| {
        PURPOSES.into_iter().zip(flows.0).filter(|(_, sums)| *sums != [ZERO; 2]).collect()
    };
    v2::Coffer {
        balance: old.balance,
        this_month: flows(&old.this_month),
        last_month: flows(&old.last_month),
    }
}

fn statement(old: &v1::Statement) -> v2::ByPurpose<v2::Cents> {
    PURPOSES.into_iter().zip(old.0).filter(|(_, sum)| *sum != ZERO).collect()
}

fn by_good<T>(table: Vec<T>) -> Unordered<(v2::GoodId, T)> {
    (0..).map(v2::GoodId).zip(table).collect()
}
