//! Who can get to work, and the load that they put on the roads.

use std::mem;

use kinstead_daily_life::JourneyMode;
use kinstead_foundation::{Key, PersonId, Seq, parallel};
use kinstead_state::State;

use crate::consequence::Consequence;
use crate::town::{Town, system};

system!(Commutes changes stranded, map);

/// A thread is worth waking for so many commutes.
const WORKERS_A_RUN: usize = 1000;

/// Notes that someone has lost their road to work by `cause`, or has one again.
pub(crate) fn check(town: &mut Town<Commutes>, person: PersonId, cause: Seq) {
    if town.has_way_to_work(person, town.map()) {
        town.edit().stranded.remove(&person);
    } else {
        town.edit().stranded.entry(person).or_insert(cause);
    }
}

pub(crate) fn check_all(town: &mut Town<Commutes>, cause: Seq) {
    for worker in Vec::from_iter(town.workforce().workers()) {
        check(town, worker, cause);
    }
}

/// Finds the jobs that earlier rules let people take with no way to them. Their homes are to blame.
pub(crate) fn check_all_anew(town: &mut Town<Commutes>) {
    for worker in Vec::from_iter(town.workforce().workers()) {
        if let Some(cause) = town.households().of(worker).map(|household| household.cause) {
            check(town, worker, cause);
        }
    }
}

/// Those who still have no road from home to work lose the job.
pub(crate) fn lay_off_the_stranded(town: &mut Town<Commutes>) {
    let mut stranded = Vec::from_iter(mem::take(&mut **town.edit().stranded));
    stranded.sort_by_key(|(person, _)| town.people()[*person].key);
    for (person, cause) in stranded {
        town.queue(Consequence::LayOff { person, cause });
    }
}

/// Tells the roads who drives to work over them.
pub(crate) fn load_roads(town: &mut Town<Commutes>) {
    let state: &State = town;
    let drive = |&worker: &PersonId| {
        let ends = [state.households().home_of(worker)?, state.workplace(worker)?];
        state.vehicle_of(worker)?;
        matches!(state.commute(worker)?.mode, JourneyMode::Drive | JourneyMode::Scoot)
            .then_some(ends)
    };
    let workers = Vec::from_iter(state.workforce().workers());
    let commutes = Vec::from_iter(parallel::map(&workers, WORKERS_A_RUN, drive).flatten());
    let chance = town.dice(Key(0), "commuters").key();
    town.edit().map.update_traffic_loads(&commutes, chance);
}
