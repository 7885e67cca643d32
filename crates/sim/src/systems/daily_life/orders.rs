//! Telling residents what to do.

use kinstead_daily_life::{MOST_ORDERS, Order};
use kinstead_foundation::{PersonId, Seq};
use kinstead_state::State;

use crate::Refusal;
use crate::surroundings::Surroundings;
use crate::town::{Town, system};

system!(Orders changes daily_life);

/// Whether someone could be given an order now.
pub(crate) fn check(state: &State, person: PersonId, order: Order) -> Result<(), Refusal> {
    if state.is_in_state(person, |it| it.in_custody) {
        return Err(Refusal::InCustody);
    }
    let plan = state.interior_of(person).and_then(|it| state.floor_plan(it));
    state.daily_life().check_order(
        &state.content().daily,
        &Surroundings::of(state),
        (person, plan),
        order,
    )?;
    if state.daily_life().orders(person).len() < MOST_ORDERS {
        Ok(())
    } else {
        Err(Refusal::QueueFull)
    }
}

pub(crate) fn give(town: &mut Town<Orders>, person: PersonId, order: Order) -> Seq {
    town.edit().daily_life.queue_order(person, order);
    record(town, person)
}

pub(crate) fn cancel(town: &mut Town<Orders>, person: PersonId, place: usize) -> Seq {
    town.edit().daily_life.cancel_order(person, place);
    record(town, person)
}

fn record(town: &mut Town<Orders>, person: PersonId) -> Seq {
    let entry = town.act(town.content.kinds.directed, &[person]);
    town.record(entry)
}
