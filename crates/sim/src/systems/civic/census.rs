//! The count at the end of each month.

use kinstead_economy::LotKind;
use kinstead_foundation::PersonId;
use kinstead_state::{State, TownCount};
use kinstead_world_grid::{Headcount, Zone};

use crate::town::{Town, system};

system!(Counting changes census);

pub(crate) fn take(town: &mut Town<Counting>) {
    let mut tally = town.count_now();
    // A new town has no month behind it, so its first count has the one that lies ahead.
    if town.monthly_counts().is_empty() {
        tally.budget = town.budget_forecast();
    }
    let for_growth = count_for_growth(town, &tally);
    town.edit().census.close_month(tally, for_growth);
}

/// Takes the founding count again, once a scenario has been staged.
pub(crate) fn retake(town: &mut Town<Counting>) {
    let tally = town.count_now();
    let for_growth = count_for_growth(town, &tally);
    town.edit().census.begin_with(tally, for_growth);
}

/// Homes that are empty, and premises that are to let, count as if they were taken: otherwise
/// more would be built beside them. The homeless do not count, since it takes a home to house
/// them.
fn count_for_growth(state: &State, tally: &TownCount) -> Headcount {
    let rules = &state.content().town;
    let is_housed_worker =
        |it: &PersonId| state.households().home_of(*it).is_some() && state.is_in_labour_force(*it);
    let workers = state.households().residents().filter(is_housed_worker).count();
    let mut in_shops = 0;
    let mut in_workshops = tally.working_out_of_town;
    for (id, _) in state.businesses().open() {
        let positions = state.workforce().positions(id).len();
        match state.blueprint(id).premises.ground() {
            LotKind::Town => in_shops += positions,
            _ => in_workshops += positions,
        }
    }
    let mut count = Headcount([workers, in_shops, in_workshops].map(|it| it as f64));
    rules.zoning.add_levels(&mut count, Zone::Homes, rules.levels_for(tally.empty_dwellings()));
    for (_, lot) in state.premises_on_lots().filter(|(it, _)| state.business_in(*it).is_none()) {
        rules.zoning.add_levels(&mut count, lot.zone, 1.0);
    }
    count
}
