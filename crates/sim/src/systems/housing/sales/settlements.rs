//! What becomes of someone's dwellings and debts when they part, die or leave town.

use kinstead_economy::{Account, Advance, LoanKind, Purpose};
use kinstead_events::{Entry, LifeMoment};
use kinstead_foundation::{Cents, DwellingId, PersonId, Seq};
use kinstead_housing::Deed;
use kinstead_state::State;

use super::{Sales, Sections, at_home, sell_outside, surrender};
use crate::consequence::Parting;
use crate::town::Town;

/// Whoever stays in a home that they shared buys the other's half. The married also share their savings alike.
pub(crate) fn divide(
    town: &mut Town<Sales>,
    Parting { stayer, leaver, shared_home, were_married, cause }: Parting,
) {
    if were_married {
        let [kept, taken] = [stayer, leaver].map(Account::Person);
        let ledger = town.edit().ledger;
        let excess = (ledger.balance(kept) - ledger.balance(taken)).share(1, 2);
        ledger.transfer(kept, taken, excess, Purpose::Fortune);
    }
    if let Some(dwelling) = shared_home {
        let half = town.equity_in(dwelling).share(1, 2).max(Cents::ZERO);
        let entry = at_home(town, town.content.kinds.kept_the_home, &[stayer, leaver], dwelling);
        let kept = town
            .record(Entry { sum: (half > Cents::ZERO).then_some(half), ..entry }.because([cause]));
        take_on(town, dwelling, stayer, (&[leaver], half), kept);
    }
}

/// Each dwelling goes to an heir who would have it, who buys out any others, or else is sold. The other
/// debts are then paid, as far as the estate goes.
pub(crate) fn bequeath(town: &mut Town<Sales>, of: PersonId, heirs: &[PersonId], cause: Seq) {
    for dwelling in town.deeds().owned_by(of).to_vec() {
        let Some(heir) = heir_to(town, dwelling, heirs) else {
            let price = town.price_of(dwelling);
            let net = town.content.housing.sales.after_fees(price);
            let entry = at_home(town, town.content.kinds.estate_sold_home, &[of], dwelling);
            town.note(entry.with_sum(price).because([cause]));
            surrender(town, dwelling, (Account::Outside, net));
            continue;
        };
        let others = Vec::from_iter(heirs.iter().copied().filter(|it| *it != heir));
        let share = town.equity_in(dwelling).share(1, heirs.len() as i64);
        let will = town.wills().of(of).filter(|it| it.heir == heir).map(|it| it.cause);
        let entry = at_home(town, town.content.kinds.inherited_home, &[heir, of], dwelling);
        let entry = Entry { count: (!others.is_empty()).then_some(others.len() as u16), ..entry };
        let title = town.deeds().get(dwelling).map(|it| it.cause);
        let inherited = town.record(
            entry
                .with_sum(town.price_of(dwelling))
                .because(will.into_iter().chain([cause]))
                .given(title),
        );
        take_on(town, dwelling, heir, (&others, share), inherited);
        if town.dwelling_of(heir) != Some(dwelling) {
            town.announce(LifeMoment::HomeToSpare, heir, None, Some(inherited));
        }
    }
    settle_loans(town, of);
}

/// Someone who leaves town sells all that they own, and clears their debts as far as they can.
pub(crate) fn sell_up(town: &mut Town<Sales>, person: PersonId, cause: Seq) {
    for dwelling in town.deeds().owned_by(person).to_vec() {
        let price = town.quick_price_of(dwelling);
        sell_outside(town, dwelling, price, cause);
    }
    settle_loans(town, person);
}

/// A grown heir in town: one who lives in it, or else a sole heir, or else the eldest who has no home of
/// their own and could move into it. Only one who lives there takes on more debt than it is worth.
fn heir_to(state: &State, dwelling: DwellingId, heirs: &[PersonId]) -> Option<PersonId> {
    let is_able = |it: &PersonId| {
        state.households().is_resident(*it) && state.people().is_of_age(*it, state.now())
    };
    let mut able = Vec::from_iter(heirs.iter().copied().filter(is_able));
    able.sort_by_key(|it| (state.people()[*it].born, state.people()[*it].key));
    let is_empty = state.dwellings().occupant(dwelling).is_none();
    let has_a_use = |it: &&PersonId| {
        state.equity_in(dwelling) > Cents::ZERO
            && (heirs.len() == 1 || is_empty && state.own_home(**it).is_none())
    };
    let living_there = able.iter().find(|it| state.dwelling_of(**it) == Some(dwelling));
    living_there.or_else(|| able.iter().find(has_a_use)).copied()
}

/// Makes a dwelling and its mortgage someone's, who pays each of some others a share. The bank lends what
/// they cannot spare.
fn take_on(
    town: &mut Town<Sales>,
    dwelling: DwellingId,
    owner: PersonId,
    (others, share): (&[PersonId], Cents),
    cause: Seq,
) {
    let Some(deed) = town.deeds().get(dwelling).copied() else { return };
    let (content, now, kind) = (town.content, town.now(), LoanKind::Mortgage(dwelling));
    let (bank, share, cost) =
        (&content.economy.bank, share.max(Cents::ZERO), town.price_of(dwelling));
    let years = bank.years_to_repay(kind, town.people()[owner].age(now));
    let payees = Vec::from_iter(others.iter().map(|it| town.account_of(*it)));
    let Sections { deeds, loans, ledger, .. } = town.edit();
    loans.pass_on([deed.owner, owner], kind);
    let spare = (ledger.savings(&[owner]) - content.housing.sales.kept_in_hand.0).max(Cents::ZERO);
    loans.lend(
        ledger,
        bank,
        owner,
        Advance { kind, sum: share * others.len() as i64 - spare, years, cause },
    );
    for payee in payees {
        ledger.transfer(Account::Person(owner), payee, share, Purpose::Property);
    }
    deeds.register(dwelling, Deed { owner, since: now, cost, cause, listed: None });
}

fn settle_loans(town: &mut Town<Sales>, person: PersonId) {
    let Sections { loans, ledger, .. } = town.edit();
    for loan in loans.of(person).to_vec() {
        loans.settle(ledger, person, loan.kind);
    }
}
