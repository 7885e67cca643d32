//! Putting a founder or a successor in charge of a business.

use kinstead_economy::{Account, Purpose, Successor};
use kinstead_foundation::{BusinessId, PersonId, Seq};
use kinstead_state::State;

use crate::consequence::Consequence;
use crate::queue::Ownerless;
use crate::town::{Town, system};

system!(Ownership changes businesses, ledger);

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
    let Sections { businesses, ledger } = town.edit();
    businesses[id].owner = Some(owner);
    businesses[id].founder.get_or_insert(owner);
    if invests {
        let stake = terms.founder_stake(ledger.savings(&[owner]));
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
    let opening = town.vacancy_for(owner, business).filter(|_| !works_at(town, owner, business));
    let cast = Vec::from_iter([owner].into_iter().chain(former));
    let entry = town.entry(kind, &cast).because([cause]);
    let cause = town.record_for_business(business, entry);
    if let Some(opening) = opening {
        town.queue(Consequence::TakeJob { person: owner, opening, cause });
    }
    town.queue(Consequence::MakeOwner { business, owner, invests: false });
}

/// Only someone who could do its first job can run it after its first owner, so no receptionist comes to own a surgery.
fn successor(state: &State, business: BusinessId, former: Option<PersonId>) -> Option<Successor> {
    let knows_the_trade =
        |it: &PersonId| state.founders_job(state.businesses()[business].blueprint, *it).is_some();
    let is_able = |heir: &PersonId| {
        knows_the_trade(heir)
            && state.is_free_to_own(*heir, state.businesses()[business].building)
            && (works_at(state, *heir, business) || state.vacancy_for(*heir, business).is_some())
    };
    let heirs = former.into_iter().flat_map(|former| state.people().successors(former));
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
