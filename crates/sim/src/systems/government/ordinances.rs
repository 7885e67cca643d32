//! What the ordinances in force do for people, and what they cost.

use std::collections::BTreeMap;

use kinstead_content::{Group, Ordinance};
use kinstead_economy::{Account, Purpose};
use kinstead_events::{About, ActiveState, Entry, Place};
use kinstead_foundation::{Cents, KindId, PersonId};
use kinstead_government::Enactment;
use kinstead_housing::Owner;
use kinstead_state::State;

use crate::consequence::Consequence;
use crate::town::{Town, system};

system!(Ordinances changes government, active_states, ledger, deeds, civic);

/// Gives each resident just the states that the ordinances in force do, and sees that any least wage is paid.
pub(crate) fn apply(town: &mut Town<Ordinances>) {
    let (now, kinds) = (town.now(), &town.content.events.states);
    let mut due = BTreeMap::new();
    for (ordinance, enacted) in town.in_force() {
        let residents = town.residents_in(enacted.district);
        for (group, state) in ordinance.groups.iter().filter_map(|it| Some((it, it.state?))) {
            due.extend(
                town.members_of(group, &residents)
                    .into_iter()
                    .map(|it| ((it, state), enacted.entry)),
            );
        }
    }
    let held = town
        .active_states()
        .iter()
        .flat_map(|(person, held)| held.iter().map(move |it| (person, it.state)));
    for (person, state) in Vec::from_iter(held.filter(|(_, it)| kinds[*it].by_ordinance)) {
        if due.remove(&(person, state)).is_none() {
            town.edit().active_states.end(person, |it| it == state);
            town.mark_dirty(person);
        }
    }
    for ((person, state), cause) in due {
        town.edit()
            .active_states
            .start(person, ActiveState { state, since: now, cause, with: None });
        town.mark_dirty(person);
    }
    if town.in_force().any(|(it, _)| it.least_wage.is_some()) {
        town.queue(Consequence::MeetLeastWage);
    }
}

/// The oldest is paid for first. One that the treasury cannot pay for lapses, unless it is built.
pub(crate) fn close_month(town: &mut Town<Ordinances>) {
    let (content, now) = (town.content, town.now());
    for enacted in Vec::from_iter(town.in_force().map(|(_, it)| *it)) {
        let Some(ordinance) = content.ordinance(enacted.ordinance) else { continue };
        let residents = town.residents_in(enacted.district);
        let groups =
            Vec::from_iter(ordinance.groups.iter().map(|it| (it, town.members_of(it, &residents))));
        let cost: Cents =
            groups.iter().map(|(group, members)| group.cost() * members.len() as i64).sum();
        if ordinance.works.is_some() && enacted.from == now {
            town.record(entry_about(town, content.kinds.works_finished, &enacted));
        } else if ordinance.works.is_none()
            && cost > town.ledger().balance(Account::Treasury).max(Cents::ZERO)
        {
            town.record(entry_about(town, content.kinds.ordinance_lapsed, &enacted).with_sum(cost));
            town.edit().government.enactments.retain(|it| *it != enacted);
            continue;
        }
        for (group, members) in groups {
            for member in members {
                settle_with(town, member, group);
                take_over_home(town, member, group, (ordinance, &enacted));
            }
        }
        let hour = town.civic_context_with(content);
        town.edit().civic.affect(hour, &ordinance.monthly, enacted.district);
    }
    apply(town);
}

/// Nobody pays more than they have.
fn settle_with(town: &mut Town<Ordinances>, person: PersonId, group: &Group) {
    let (ledger, purse) = (town.edit().ledger, Account::Person(person));
    ledger.transfer(Account::Treasury, Account::Outside, group.costs, Purpose::Ordinances);
    ledger.transfer(Account::Treasury, purse, group.paid.max(Cents::ZERO), Purpose::Benefits);
    ledger.transfer(Account::Outside, purse, (-group.spends).max(Cents::ZERO), Purpose::Upkeep);
    ledger.pay_jointly(&[person], Account::Treasury, (-group.paid).max(Cents::ZERO), Purpose::Tax);
    ledger.pay_jointly(&[person], Account::Outside, group.spends.max(Cents::ZERO), Purpose::Upkeep);
}

/// The town puts in what it would to build a dwelling, and the rent pays off the rest.
fn take_over_home(
    town: &mut Town<Ordinances>,
    tenant: PersonId,
    group: &Group,
    (ordinance, enacted): (&Ordinance, &Enactment),
) {
    let stake = town.content.town.price_of_a_dwelling();
    if group.housed > 0.0
        && let Some(dwelling) =
            town.dwelling_of(tenant).filter(|it| town.deeds().owner(*it) == Owner::Outside)
        && town.ledger().balance(Account::Treasury) >= stake
        && town.dice(town.people()[tenant].key, &ordinance.id).chance(group.housed)
    {
        let Sections { deeds, ledger, .. } = town.edit();
        ledger.transfer(Account::Treasury, Account::Outside, stake, Purpose::Ordinances);
        deeds.add_town_home(dwelling);
        let entry = town
            .entry(town.content.kinds.home_taken_over, &[tenant])
            .at(Place::Building(dwelling.building));
        town.note(entry.with_sum(town.rent_of(dwelling)).because([enacted.entry]));
    }
}

fn entry_about(state: &State, kind: KindId, enacted: &Enactment) -> Entry {
    let entry = Entry::new(state.now(), kind, &[])
        .at(enacted.district.map_or(Place::Town, Place::District));
    entry.about(About::Ordinance(enacted.ordinance)).because([enacted.entry])
}
