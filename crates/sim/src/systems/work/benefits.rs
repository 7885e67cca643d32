//! Pensions, grants and child benefit, which come from outside the town.

use std::mem;

use kinstead_economy::{Account, Purpose};

use crate::town::{Town, system};

system!(Benefits changes ledger);

/// A household's child benefit goes to its first adult.
pub(crate) fn pay(town: &mut Town<Benefits>) {
    let mut payments = Vec::new();
    for (_, household) in town.households().iter() {
        let (adults, heads) = town.adults_and_heads(&household.members);
        let mut for_children = town.content.economy.child_benefit(heads);
        for adult in adults {
            payments.push((adult, town.benefits(adult) + mem::take(&mut for_children)));
        }
    }
    let ledger = town.edit().ledger;
    for (adult, sum) in payments {
        ledger.transfer(Account::Outside, Account::Person(adult), sum, Purpose::Benefits);
    }
}
