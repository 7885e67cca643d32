//! Putting a founder or a successor in charge of a business.

use kinstead_economy::{Account, Advance, Estate, LoanKind, Purpose, Successor};
use kinstead_events::Entry;
use kinstead_foundation::{BusinessId, Cents, PersonId, Seq};
use kinstead_state::State;

use crate::consequence::Consequence;
use crate::queue::Ownerless;
use crate::town::{Town, system};

system!(Ownership changes businesses, ledger, loans);

/// Puts a founder into the first job of their new business, with their stake in its till.
pub(crate) fn install_founder(
    town: &mut Town<Ownership>,
    business: BusinessId,
    founder: PersonId,
    cause: Seq,
) {
    if let Some(opening) = town.vacancy_for(founder, business) {
        town.queue(Consequence::TakeJob { person: founder, opening, cause });
        town.queue(Consequence::MakeOwner { business, owner: founder, invests: true });
    }
}

pub(crate) fn make_owner(
    town: &mut Town<Ownership>,
    id: BusinessId,
    owner: PersonId,
    invests: bool,
) {
    let terms = &town.content.economy;
    let reserve = terms.reserve(town.blueprint(id), town.businesses()[id].size);
    let Sections { businesses, ledger, .. } = town.edit();
    businesses[id].owner = Some(owner);
    businesses[id].founder.get_or_insert(owner);
    if invests {
        let stake = terms.founder_stake(ledger.savings(&[owner]), reserve);
        ledger.transfer(Account::Person(owner), Account::Business(id), stake, Purpose::Capital);
    }
}

/// A business that has lost its owner, and that nobody takes on, closes.
pub(crate) fn hand_over(
    town: &mut Town<Ownership>,
    Ownerless { business, former, cause }: Ownerless,
) {
    let record = &town.businesses()[business];
    if record.owner.is_some() || record.closed.is_some() || town.blueprint(business).sells.is_none()
    {
        return;
    }
    let (owner, kind) = match successor(town, business, former) {
        Some(Successor::Heir(heir)) => (heir, town.content.kinds.inherited_business),
        Some(Successor::Worker(worker)) => (worker, town.content.kinds.took_over),
        None if former.is_some() => {
            // The till is still the former owner's.
            town.edit().businesses[business].owner = former;
            return town.queue(Consequence::CloseBusiness { business, cause });
        }
        None => return,
    };
    let cast = Vec::from_iter([owner].into_iter().chain(former));
    let will =
        former.and_then(|it| town.wills().of(it)).filter(|it| it.heir == owner).map(|it| it.cause);
    let is_sold = kind == town.content.kinds.took_over && former.is_some();
    let sum = Some(town.price_of_business(business)).filter(|it| is_sold && *it > Cents::ZERO);
    let entry = Entry { sum, ..town.entry(kind, &cast) }.because(will.into_iter().chain([cause]));
    let taken = town.record_for_business(business, entry);
    if let Some((former, price)) = former.zip(sum) {
        pay_for(town, [owner, former], price, taken);
    }
    install_successor(town, business, owner, taken);
}

/// An owner makes their business over to someone, and leaves it.
pub(crate) fn transfer(
    town: &mut Town<Ownership>,
    [to, from]: [PersonId; 2],
    is_sold: bool,
    cause: Seq,
) {
    let Some(business) = town.business_of(from) else { return };
    if is_sold {
        pay_for(town, [to, from], town.price_of_business(business), cause);
    }
    let record = &mut town.edit().businesses[business];
    record.owner = None;
    record.entries.push(cause);
    town.queue(Consequence::LeaveJob { person: from, cause });
    town.queue(Consequence::InstallSuccessor { business, owner: to, cause });
}

/// With no position for them, the business is left to find another.
pub(crate) fn install_successor(
    town: &mut Town<Ownership>,
    business: BusinessId,
    owner: PersonId,
    cause: Seq,
) {
    if !works_at(town, owner, business) {
        let Some(opening) = town.vacancy_for(owner, business) else {
            return town.queue_succession(business, None, cause);
        };
        town.queue(Consequence::TakeJob { person: owner, opening, cause });
    }
    town.queue(Consequence::MakeOwner { business, owner, invests: false });
}

/// The buyer puts in what a founder would, and the bank lends the rest.
fn pay_for(town: &mut Town<Ownership>, [buyer, seller]: [PersonId; 2], price: Cents, cause: Seq) {
    let (terms, payee) = (&town.content.economy, town.account_of(seller));
    let Sections { ledger, loans, .. } = town.edit();
    let (kind, sum) =
        (LoanKind::Business, price - terms.founder_stake(ledger.savings(&[buyer]), price));
    loans.lend(
        ledger,
        &terms.bank,
        buyer,
        Advance { kind, sum, years: terms.bank.years_to_repay(kind, 0), cause },
    );
    ledger.transfer(Account::Person(buyer), payee, price, Purpose::Property);
    if !town.people()[seller].is_alive() {
        town.queue(Consequence::PayHeirs { estate: Estate { of: seller, sum: price, cause } });
    }
}

/// A named heir comes before the family.
fn successor(state: &State, business: BusinessId, former: Option<PersonId>) -> Option<Successor> {
    let knows_the_trade =
        |it: &PersonId| state.founders_job(state.businesses()[business].blueprint, *it).is_some();
    let is_able = |heir: &PersonId| {
        state.can_take_over(*heir, business)
            && (works_at(state, *heir, business) || state.vacancy_for(*heir, business).is_some())
    };
    let heirs = former
        .into_iter()
        .flat_map(|it| state.named_heir(it).into_iter().chain(state.people().successors(it)));
    let most_senior = || {
        state
            .workforce()
            .by_seniority(&state.content().careers, business)
            .into_iter()
            .find(|it| former.is_none() || knows_the_trade(it))
    };
    Successor::choose(heirs.filter(is_able), most_senior)
}

fn works_at(state: &State, person: PersonId, business: BusinessId) -> bool {
    state.workforce().employer(person) == Some(business)
}
