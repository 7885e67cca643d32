//! Coming to town, and leaving it.

use kinstead_economy::{Account, Purpose};
use kinstead_events::{ActiveState, FiredTrigger, Motor, Trigger};
use kinstead_foundation::{PersonId, Seq, Span};
use kinstead_world_grid::TravelMode;

use crate::consequence::Consequence;
use crate::town::{Town, system};

system!(Migration changes people, elsewhere, active_states, ties, ledger, indexes, census);

pub(crate) fn enter(town: &mut Town<Migration>, newcomer: PersonId, cause: Seq) {
    let person = &town.people()[newcomer];
    let luck = town.dice(person.key, "savings").fraction();
    let age = (person.age(town.now()), person.is_adult(town.now()));
    let savings = town.content.economy.savings_on_arrival(age, luck);
    let vehicle = town.content.travel.vehicle_brought(luck).filter(|_| age.1);
    let motor = vehicle.map(|it| if it == TravelMode::Car { Motor::Car } else { Motor::Scooter });
    let (driving, since) = (motor.and_then(|it| town.content.events.state_for(it)), town.now());
    let edit = town.edit();
    if let Some(state) = driving {
        edit.active_states.start(newcomer, ActiveState { state, since, cause, with: None });
    }
    edit.ledger.transfer(Account::Outside, Account::Person(newcomer), savings, Purpose::Migration);
    edit.elsewhere.remove(newcomer, edit.people);
    edit.indexes.residents.insert(newcomer, &edit.people[newcomer]);
    edit.census.this_month.arrivals += 1;
    town.queue(Consequence::BringLearning { newcomer });
    town.queue(Consequence::Recall { person: newcomer });
}

/// A couple part if only one of them is in the `party`.
pub(crate) fn leave(town: &mut Town<Migration>, person: PersonId, party: &[PersonId], cause: Seq) {
    if let Some(sweetheart) = town.people().partner(person).filter(|it| !party.contains(it)) {
        let entry = town.entry(town.content.kinds.parted_by_distance, &[sweetheart, person]);
        town.record(entry.because([cause]));
        town.queue(Consequence::EndUnion { couple: [person, sweetheart] });
    }
    let trigger = Trigger::Entry(town.log()[cause].kind);
    town.queue(Consequence::HeedGoals {
        fired: FiredTrigger { trigger, subject: person, other: None, cause: Some(cause) },
    });
    let states = &town.content.events.states;
    for other in town.edit().active_states.end_shared_with(person, |it| states[it].shared) {
        town.mark_dirty(other);
    }
    end_town_life(town, person, cause);
    town.queue(Consequence::SellUp { person, cause });
    town.queue(Consequence::LeaveHousehold { person, cause });
    town.queue(Consequence::SettleElsewhere { person });
}

pub(crate) fn end_town_life(town: &mut Town<Migration>, person: PersonId, cause: Seq) {
    let edit = town.edit();
    edit.ties.forget(person);
    edit.indexes.residents.remove(&edit.people[person]);
    town.queue(Consequence::LeaveWorkforce { person, cause });
    town.queue(Consequence::LeaveSchool { person });
    town.queue(Consequence::Forget { person });
    town.queue(Consequence::CloseFortune { person });
    town.queue(Consequence::PassOnPlay { person });
    town.queue(Consequence::LeaveDailyLife { person, cause });
}

pub(crate) fn settle_elsewhere(town: &mut Town<Migration>, person: PersonId) {
    let edit = town.edit();
    edit.ledger.close(Account::Person(person), Account::Outside, Purpose::Migration);
    edit.elsewhere.insert(person, edit.people);
    edit.census.this_month.departures += 1;
    keep_lasting_states(town, person);
}

/// Keeps of someone's states only what a life elsewhere has room for.
pub(crate) fn keep_lasting_states(town: &mut Town<Migration>, person: PersonId) {
    let catalogue = &town.content.events;
    if let Some(ActiveState { since, with: Some(father), .. }) = town.pregnancy(person) {
        let due = (since + catalogue.gestation()).max(town.now()).next(Span::HOUR);
        let edit = town.edit();
        edit.elsewhere.expect_birth([person, father], due, edit.people);
    }
    town.edit().active_states.end(person, |state| !catalogue.states[state].lasting);
}
