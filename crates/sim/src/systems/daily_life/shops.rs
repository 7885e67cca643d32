//! Where each household shops this month.

use kinstead_daily_life::{ErrandTarget, JourneyMode, UsualShop};
use kinstead_economy::Catchment;
use kinstead_foundation::{BuildingId, BusinessId, HouseholdId, Key, Span, parallel};
use kinstead_state::State;
use kinstead_world_grid::RoadConditions;

use crate::town::{Town, system};

system!(Shops changes daily_life);

/// A thread is worth waking for so many households.
const HOUSEHOLDS_A_RUN: usize = 200;

pub(crate) fn choose(town: &mut Town<Shops>, households: &[HouseholdId]) {
    if households.is_empty() {
        return;
    }
    let (daily, state): (_, &State) = (&town.content.daily, town);
    let sellers = sellers(state);
    // The homes of one locality see the same catchments, which are those of the first of them.
    let locality =
        |id: &HouseholdId| state.households()[*id].home.map(|it| state.map().locality(it));
    let mut homes = Vec::from_iter(households.iter().map(|id| (locality(id), *id)));
    homes.sort_by_key(|(locality, _)| *locality);
    let localities = Vec::from_iter(homes.chunk_by(|a, b| a.0 == b.0));
    let least = HOUSEHOLDS_A_RUN * localities.len() / homes.len();
    let chosen = parallel::map(&localities, least, |neighbours| {
        let catchments = catchments(state, &sellers, state.households()[neighbours[0].1].home);
        Vec::from_iter(neighbours.iter().flat_map(|(_, id)| usual_shops(state, *id, &catchments)))
    });
    let chosen = Vec::from_iter(chosen.flatten());
    for ((_, id), shops) in homes.iter().zip(chosen.chunks(daily.counters.len().max(1))) {
        town.edit().daily_life.set_usual_shops(daily, *id, shops);
    }
}

/// Picks a household's shop from each catchment.
fn usual_shops(
    state: &State,
    id: HouseholdId,
    catchments: &[Catchment],
) -> impl Iterator<Item = Option<UsualShop>> {
    let household = &state.households()[id];
    let month = state.now().count(Span::MONTH);
    let mut dice = state.luck().dice(household.key, const { Key::of("haunts") }, month);
    catchments.iter().map(move |catchment| {
        let business = catchment.pick(dice.fraction())?;
        let ends = household.home.map(|home| [home, state.businesses()[business].building]);
        let journey = ends.and_then(|it| {
            state.router().journey(it, Some(JourneyMode::Drive), RoadConditions::RUSH_HOUR)
        });
        Some(UsualShop { business, travel_time: journey.map_or(Span::ZERO, |it| it.duration) })
    })
}

/// For each counter, its sellers as one home sees them. To the homeless, all are equally near.
fn catchments(
    state: &State,
    sellers: &[Vec<(BusinessId, f32)>],
    home: Option<BuildingId>,
) -> Vec<Catchment> {
    let tiles = |to: BusinessId| {
        home.map_or(Some(0), |home| {
            state.map().road_distance(home, state.businesses()[to].building)
        })
    };
    let each = state.content().daily.counters.iter().zip(sellers).map(|(counter, sellers)| {
        let good = match counter {
            ErrandTarget::Good(good) => Some(&state.content().businesses.goods[*good]),
            ErrandTarget::Trade(_) => None,
        };
        Catchment::new(
            good,
            sellers.iter().filter_map(|(id, draw)| Some((*id, *draw, tiles(*id)?))),
        )
    });
    each.collect()
}

/// For each counter, the open businesses that serve it and how strongly each draws.
fn sellers(state: &State) -> Vec<Vec<(BusinessId, f32)>> {
    let content = state.content();
    let mut sellers = vec![Vec::new(); content.daily.counters.len()];
    for (id, business) in state.businesses().open() {
        let blueprint = state.blueprint(id);
        let mut positions = state.workforce().positions(id).iter();
        let is_staffed = !blueprint.needs_staff()
            || positions.any(|it| it.holder.is_some() && blueprint.is_served_by(it.job));
        if !is_staffed || state.is_shut(id) || state.map().is_cut_off(business.building) {
            continue;
        }
        let serves = [
            Some(ErrandTarget::Trade(business.blueprint)),
            blueprint.sells.map(ErrandTarget::Good),
        ];
        for (_, sellers) in content
            .daily
            .counters
            .iter()
            .zip(&mut sellers)
            .filter(|(it, _)| serves.contains(&Some(**it)))
        {
            let work = state.workforce().monthly_work(&content.careers, id);
            let draw = content.economy.attractiveness(
                (business, blueprint),
                work,
                state.seed(),
                state.now(),
            );
            sellers.push((id, draw * state.signs().sales_multiplier(id)));
        }
    }
    sellers
}
