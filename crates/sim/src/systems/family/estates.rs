//! Finding the heirs to what the dead leave, and logging what they get.

use kinstead_economy::{Account, Estate};
use kinstead_foundation::{Cents, PersonId, Seq};
use kinstead_state::State;

use crate::town::{Town, system};

system!(Estates changes ledger, held_estates);

pub(crate) fn divide(town: &mut Town<Estates>, of: PersonId, account: Account, cause: Seq) {
    let estate = Estate { of, sum: town.ledger().balance(account), cause };
    if estate.sum > Cents::ZERO && has_an_unborn_heir(town, of) {
        let edit = town.edit();
        edit.held_estates.hold(edit.ledger, estate, account);
    } else {
        pay_heirs(town, estate, account);
    }
}

/// Shares out the held estates whose heir has been born, or never will be.
pub(crate) fn release(town: &mut Town<Estates>) {
    let held = town.held_estates().all().iter().map(|estate| estate.of);
    let ready = Vec::from_iter(held.filter(|of| !has_an_unborn_heir(town, *of)));
    for estate in town.edit().held_estates.release(&ready) {
        pay_heirs(town, estate, Account::Outside);
    }
}

fn pay_heirs(town: &mut Town<Estates>, estate: Estate, payer: Account) {
    let heirs = town.people().heirs(estate.of);
    let account = |heir: &PersonId| {
        if town.households().is_resident(*heir) { Account::Person(*heir) } else { Account::Outside }
    };
    let accounts = Vec::from_iter(heirs.iter().map(account));
    let share = estate.divide(town.edit().ledger, payer, &accounts);
    if share >= town.content.economy.legacy_worth_telling.0 {
        for heir in heirs {
            let entry = town.entry(town.content.kinds.inherited, &[heir, estate.of]);
            town.record(entry.because([estate.cause]).with_sum(share));
        }
    }
}

/// A spouse inherits everything, so with one there is nobody to wait for.
fn has_an_unborn_heir(state: &State, father: PersonId) -> bool {
    let is_expecting = |mother: PersonId| {
        state.people()[mother].is_alive()
            && (state.pregnancy(mother).is_some_and(|it| it.with == Some(father))
                || state.elsewhere().expects_child_of(mother, father))
    };
    state.people().surviving_spouse(father).is_none()
        && state.people().unions_of(father).any(|union| is_expecting(union.other(father)))
}
