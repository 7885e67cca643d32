//! Logging a household's fall behind with the rent or the mortgage, and where that ends.

use std::cmp::Ordering;

use kinstead_events::{Fact, PersonFacts, Place};
use kinstead_foundation::{HouseholdId, PersonId, Seq};
use kinstead_housing::{ArrearsChange, Debt, Tenure};
use kinstead_state::State;

use crate::consequence::{Consequence, Destination};
use crate::town::{Town, system};

system!(RentArrears changes arrears, census);

pub(crate) fn follow_up(town: &mut Town<RentArrears>, (id, change): (HouseholdId, ArrearsChange)) {
    let kinds = &town.content.kinds;
    let Some(dwelling) =
        town.households().get(id).and_then(kinstead_genealogy::Household::dwelling)
    else {
        return;
    };
    let (home, is_owned) = (dwelling.building, town.tenure(id) == Some(Tenure::Own));
    let party = town.custody().with_household(town.households()[id].members[0]);
    let adults = town.custody().adults(&party);
    let entry = |kind, people: &[PersonId]| town.entry(kind, people).at(Place::Building(home));
    match change {
        ArrearsChange::FellBehind(owed) => {
            let kind = if is_owned { kinds.missed_the_mortgage } else { kinds.fell_behind };
            let entry = entry(kind, &adults).because(setbacks(town, id, &adults));
            let share = town.fact(party[0], Fact::RentShare).round() as usize;
            let entry = if share < 100 { entry.with_count(share) } else { entry };
            let fell_behind = town.record_for_all(entry.with_sum(owed));
            town.edit().arrears.open(id, home, owed, fell_behind);
        }
        ArrearsChange::CaughtUp(debt) => {
            let causes = town.hirings_since(&adults, debt.cause);
            let entry = entry(kinds.caught_up, &adults).because(causes).given([debt.cause]);
            town.record_for_all(entry);
        }
        ArrearsChange::Evicted(Debt { owed, months, cause, .. }) => {
            let since = setbacks(town, id, &adults).into_iter().filter(|setback| *setback > cause);
            if is_owned {
                return town.queue(Consequence::Foreclose {
                    dwelling,
                    causes: since.chain([cause]).collect(),
                });
            }
            let entry = entry(kinds.evicted, &party).because(since.chain([cause]));
            let evicted = town.record_for_all(entry.with_sum(owed).with_count(months.into()));
            town.edit().census.this_month.evictions += 1;
            town.queue(Consequence::MoveParty { party, to: Destination::Homeless, cause: evicted });
        }
    }
}

/// Why a household is short: its adults' lost jobs, spent benefit and studies, an adult who
/// has gone, and a rise in its rent. Failing those, it may have taken a home that it could not afford. A high tax on
/// its wages counts too.
fn setbacks(state: &State, id: HouseholdId, adults: &[PersonId]) -> Vec<Seq> {
    let household = &state.households()[id];
    let is_recent = |seq: &Seq| {
        state.now() - state.log()[*seq].minute <= state.content().housing.time_to_adjust
    };
    let mut causes = Vec::from_iter(household.loss.filter(is_recent));
    for adult in adults.iter().copied().filter(|it| state.workforce().post(*it).is_none()) {
        causes.extend(state.students().of(adult).map(|study| study.cause));
        let left_work = state.workforce().last_change(adult).map(|(_, left_work)| left_work);
        if let Some(left_work) =
            left_work.filter(|it| is_recent(it) || state.is_in_labour_force(adult))
        {
            let mut since = state.log().of(adult).iter().rev().take_while(|seq| **seq > left_work);
            causes.extend(
                since.find(|seq| state.log()[**seq].kind == state.content().kinds.benefit_ran_out),
            );
            causes.push(left_work);
        }
    }
    if let Some(home) = household.home.filter(|_| state.tenure(id) != Some(Tenure::Own)) {
        causes.extend(state.price_steps_since(home, household.cause, true));
    }
    if causes.is_empty() && is_recent(&household.cause) {
        causes.push(household.cause);
    }
    let earns = adults.iter().any(|adult| state.workforce().post(*adult).is_some());
    causes.extend(state.tax_act(Ordering::Greater).filter(|_| earns));
    causes
}
