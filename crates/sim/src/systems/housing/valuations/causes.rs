//! Tracing a step in rents and prices to the entries behind its decisive influences.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use kinstead_events::{Entry, Place};
use kinstead_foundation::{BuildingId, KindId, Seq, Span};
use kinstead_housing::{Influence, Step};
use kinstead_state::State;
use kinstead_world_grid::{BuildingUse, Land};

use super::readings::{Readings, nearest_school};

/// No more entries than this are cited for one influence.
const MOST_CAUSES: usize = 3;
/// Readings are smoothed, so what moved them can lie this far back.
const LATELY: Span = Span(2 * Span::YEAR.0);
/// What touched fewer than one household in so many is not blamed for the whole town's prices.
const NOTICEABLE: usize = 50;

pub(super) fn of_the_town(state: &State, step: &Step) -> Vec<Seq> {
    let (log, kinds, is_a_rise) = (state.log(), &state.content().kinds, step.ratio > 1.0);
    let since = log.first_from(state.now() - LATELY).max(state.play_began());
    let lately =
        |wanted: Vec<KindId>| log.since(since).filter(move |(_, it)| wanted.contains(&it.kind));
    let is_noticeable = |households: usize| households * NOTICEABLE >= state.households().count();
    let causes = step.decisive.iter().flat_map(|influence| match influence {
        Influence::Incomes => {
            let (change, grounds) = match is_a_rise {
                true => (kinds.hired, [kinds.business_opened, kinds.business_grew]),
                false => (kinds.laid_off, [kinds.business_closed, kinds.business_shrank]),
            };
            let mut jobs = BTreeMap::<Seq, usize>::new();
            let cited = lately(vec![change]).flat_map(|(_, it)| &it.causes).filter(|it| **it >= since);
            cited.filter(|it| grounds.contains(&log[**it].kind)).for_each(|it| *jobs.entry(*it).or_default() += 1);
            let mut jobs = Vec::from_iter(jobs.into_iter().filter(|(_, count)| is_noticeable(*count)));
            jobs.sort_by_key(|(_, count)| Reverse(*count));
            Vec::from_iter(jobs.into_iter().take(MOST_CAUSES).map(|(entry, _)| entry))
        }
        _ => {
            let is_a_home = |entry: &Entry| matches!(entry.place, Some(Place::Building(it)) if matches!(state.map()[it].used_as, BuildingUse::Home(_)));
            let works = lately(if is_a_rise { vec![kinds.bulldozed] } else { vec![kinds.built, kinds.lot_grew] });
            works.rev().filter(|(_, it)| is_a_home(it)).take(MOST_CAUSES).map(|(entry, _)| entry).collect()
        }
    });
    causes.collect()
}

/// The caller keeps only those that are newer than the home's last step.
pub(super) fn of_a_home(
    state: &State,
    home: BuildingId,
    step: &Step,
    readings: &Readings,
) -> Vec<Seq> {
    let (kinds, is_a_rise) = (&state.content().kinds, step.ratio > 1.0);
    let (land, tile) = (state.land(), state.map()[home].tile);
    let acts_nearby = || tile.within(Land::REACH).filter_map(|it| Some((it, state.act_on(it)?)));
    let is_a_clearance = |act: Seq| {
        act >= state.play_began()
            && [kinds.bulldozed, kinds.land_cleared, kinds.plant_removed]
                .contains(&state.log()[act].kind)
    };
    let causes = step.decisive.iter().flat_map(|influence| {
        let mut causes: Vec<Seq> = match (influence, is_a_rise) {
            (Influence::Greenery, true) => {
                acts_nearby().filter(|(at, _)| land.is_green(*at)).map(|it| it.1).collect()
            }
            (Influence::Smoke, true) => acts_nearby()
                .filter(|(at, act)| land.is_green(*at) || is_a_clearance(*act))
                .map(|it| it.1)
                .collect(),
            (Influence::Greenery, false) => {
                acts_nearby().map(|it| it.1).filter(|it| is_a_clearance(*it)).collect()
            }
            (Influence::Smoke, false) => {
                land.smoke_sources(tile).filter_map(|it| state.act_on(it)).collect()
            }
            (Influence::School, true) => Vec::from_iter(
                nearest_school(state, home).map(|(_, it)| state.businesses()[it].entries[0]),
            ),
            (Influence::School, false) => {
                let closed = state
                    .businesses()
                    .all()
                    .iter()
                    .filter(|(id, it)| it.closed.is_some() && state.blueprint(*id).is_school());
                closed.filter_map(|(_, it)| it.entries.last().copied()).collect()
            }
            (Influence::Crime, false) => readings.fears(state, home).to_vec(),
            _ => Vec::new(),
        };
        causes.sort_unstable_by_key(|it| Reverse(*it));
        causes.into_iter().take(MOST_CAUSES)
    });
    causes.collect()
}
