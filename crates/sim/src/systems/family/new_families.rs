//! Bringing a family that the player has made to town.

use kinstead_economy::{Account, Purpose};
use kinstead_events::{Entry, Place};
use kinstead_foundation::{Key, PersonId, Seq};
use kinstead_genealogy::{Means, NewFamily, Party};
use kinstead_state::State;

use crate::consequence::{Consequence, Destination, Movers};
use crate::town::{Town, system};

system!(NewFamilies changes people, elsewhere, ledger);

/// With no dwelling empty the family comes homeless, and so is in line for the next to be built.
pub(crate) fn create(town: &mut Town<NewFamilies>, family: &NewFamily) -> Seq {
    let now = town.now();
    let kinds = &town.content.kinds;
    let home = town.home_for_a_new_family(family.means);
    let entry = town.act(kinds.family_created, &[]).at(home.map_or(Place::Town, Place::Building));
    let act = town.record(entry);
    let nature = town.content.birth_context(town.seed());
    let key = key_for(town, family);
    let edit = town.edit();
    let party = Party::from_iter(family.add_to(edit.people, nature, key, now));
    for person in &party {
        edit.elsewhere.insert(*person, edit.people);
    }
    if family.married {
        let couple = [party[0], party[1]];
        let married = town.record(Entry::new(now, kinds.married, &couple).because([act]));
        town.edit().people.begin_courtship(couple, now, married);
        town.edit().people.marry(couple[0], now, married);
    }
    let to = home.map_or(Destination::Homeless, Destination::Dwelling);
    town.queue(Consequence::moving(Movers::Party(party.clone()), to, act));
    town.queue(Consequence::Endow { party, means: family.means });
    act
}

/// Makes what a family has come with what the player asked for.
pub(crate) fn endow(town: &mut Town<NewFamilies>, party: &[PersonId], means: Means) {
    let (gift, ledger) = (town.content.economy.comfortable_savings(), town.edit().ledger);
    match means {
        Means::Usual => {}
        Means::Comfortable => {
            ledger.transfer(Account::Outside, Account::Person(party[0]), gift, Purpose::Migration)
        }
        Means::Nothing => {
            for account in party.iter().copied().map(Account::Person) {
                let savings = ledger.balance(account);
                ledger.transfer(account, Account::Outside, savings, Purpose::Migration);
            }
        }
    }
}

/// The family's own key, unless a family just like it has come already. The journal keeps it.
pub(crate) fn key_for(state: &State, family: &NewFamily) -> Key {
    let mut key = family.key_at(state.now());
    while state.people().persons().iter().any(|(_, person)| person.key == key.with(0)) {
        key = key.and(Key::of("again"));
    }
    key
}
