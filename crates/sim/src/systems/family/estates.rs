//! Finding the heirs to what the dead leave, and logging what they get.

use kinstead_economy::{Account, Estate, Will};
use kinstead_events::LifeMoment;
use kinstead_foundation::{Cents, PersonId, Seq};
use kinstead_state::State;

use crate::consequence::Consequence;
use crate::town::{Town, system};

system!(Estates changes ledger, held_estates, wills);

pub(crate) fn make_will(town: &mut Town<Estates>, person: PersonId, heir: PersonId, cause: Seq) {
    town.edit().wills.make(person, Will { heir, cause });
}

/// Tells those whom a will passes over, and has the dead's dwellings and debts seen to. While an heir is
/// unborn, no dwelling is given to the others.
pub(crate) fn open(town: &mut Town<Estates>, of: PersonId, cause: Seq) {
    if let Some((heir, will)) = town.named_heir(of).zip(town.wills().of(of)) {
        let is_near = |it: &PersonId| {
            town.people().children(of).contains(it)
                || town.people().surviving_spouse(of) == Some(*it)
        };
        for kin in Vec::from_iter(
            town.people().heirs(of).into_iter().filter(is_near).filter(|it| *it != heir),
        ) {
            town.announce(LifeMoment::CutOutOfWill, kin, Some(heir), Some(will.cause));
        }
    }
    let heirs = if has_an_unborn_heir(town, of) { Vec::new() } else { town.heirs_to_estate(of) };
    town.queue(Consequence::Bequeath { of, heirs, cause });
}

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

pub(crate) fn pay_heirs(town: &mut Town<Estates>, estate: Estate, payer: Account) {
    let heirs = town.heirs_to_estate(estate.of);
    let will = town.named_heir(estate.of).and(town.wills().of(estate.of)).map(|it| it.cause);
    let accounts = Vec::from_iter(heirs.iter().map(|it| town.account_of(*it)));
    let share = estate.divide(town.edit().ledger, payer, &accounts);
    if share >= town.content.economy.legacy_worth_telling.0 {
        for heir in heirs {
            let entry = town.entry(town.content.kinds.inherited, &[heir, estate.of]);
            town.record(entry.because(will.into_iter().chain([estate.cause])).with_sum(share));
        }
    }
}

/// A spouse or a named heir inherits everything, so with one there is nobody to wait for.
fn has_an_unborn_heir(state: &State, father: PersonId) -> bool {
    let is_expecting = |mother: PersonId| {
        state.people()[mother].is_alive()
            && (state.pregnancy(mother).is_some_and(|it| it.with == Some(father))
                || state.elsewhere().expects_child_of(mother, father))
    };
    state.people().surviving_spouse(father).is_none()
        && state.named_heir(father).is_none()
        && state.people().unions_of(father).any(|union| is_expecting(union.other(father)))
}
