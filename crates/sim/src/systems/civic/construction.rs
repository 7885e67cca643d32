//! Building and bulldozing, and what they mean for businesses and households.

use std::mem;

use kinstead_economy::{Account, LotKind, Premises, Purpose};
use kinstead_events::{Entry, Origin, Place};
use kinstead_foundation::{BlueprintId, Cents, KindId, PersonId, Seq};
use kinstead_state::State;
use kinstead_world_grid::{BuildingUse, Cover, Terrain, WorkplaceImpact, Works};

use crate::consequence::Consequence;
use crate::town::{Town, system};
use crate::{Quote, Refusal};

system!(Construction changes map, construction, ledger, government);

/// What a kind of workplace is to those who live near it.
pub(crate) fn presence(premises: Premises) -> WorkplaceImpact {
    match (premises, premises.ground()) {
        (Premises::Park, _) => WorkplaceImpact::Green,
        (_, LotKind::Industrial) => WorkplaceImpact::Smoky,
        _ => WorkplaceImpact::Quiet,
    }
}

pub(crate) fn quote(
    state: &State,
    works: Works,
    trade: Option<BlueprintId>,
) -> Result<Quote, Refusal> {
    let price = state.map().quote(works, &state.content().town)? + bridge_surcharge(state, works);
    let funds = state.ledger().balance(Account::Treasury);
    if price > funds.max(Cents::ZERO) {
        return Err(Refusal::TooDear { price, funds });
    }
    let mut quote = Quote {
        price,
        trade,
        darkened: state.land().would_lose_power(&[works]),
        ..Quote::default()
    };
    if let Works::Clearance { at } = works
        && let Some(building) = state.map().building_at(at)
    {
        quote.buy_out = state.owners_prices(building).into_iter().map(|(_, price)| price).sum();
        quote.displaced.extend(state.residents_of(building));
        quote.laid_off.extend(
            state
                .businesses()
                .tenant(building)
                .into_iter()
                .flat_map(|it| state.workforce().staff(it)),
        );
    }
    Ok(quote)
}

/// A scenario's river may be dearer to bridge than others.
fn bridge_surcharge(state: &State, works: Works) -> Cents {
    let (Works::Road { from, to, .. }, Some(predicament)) = (works, state.predicament()) else {
        return Cents::ZERO;
    };
    let is_unbridged =
        |it: &_| state.map().terrain(*it) == Terrain::Water && !state.map().is_road(*it);
    predicament.bridge_surcharge * from.path_to(to).filter(is_unbridged).count() as i64
}

/// The workers whose homes some works would cut off from their workplaces.
pub(crate) fn would_strand(state: &State, works: &[Works]) -> Vec<PersonId> {
    let mut after = None;
    let is_station =
        |it: Works| state.map().station().is_some_and(|at| state.map()[at].tile == it.tile());
    for cut in works.iter().filter(|it| state.map().would_remove_road(**it) || is_station(**it)) {
        after.get_or_insert_with(|| state.map().clone()).apply_construction(*cut, state.now());
    }
    let Some(after) = after else { return Vec::new() };
    let is_cut_off = |worker: &PersonId| {
        state.has_way_to_work(*worker, state.map()) && !state.has_way_to_work(*worker, &after)
    };
    state.workforce().workers().filter(is_cut_off).collect()
}

pub(crate) fn carry_out(town: &mut Town<Construction>, works: Works, quote: &Quote) -> Seq {
    let now = town.now();
    let kind = kind_of_works(town, works);
    let station = town.map().station();
    let prices =
        town.map().building_at(works.tile()).map(|it| town.owners_prices(it)).unwrap_or_default();
    town.edit().ledger.transfer(
        Account::Treasury,
        Account::Outside,
        quote.price,
        Purpose::Construction,
    );
    let building = town.edit().map.apply_construction(works, now);
    let entry = Entry { place: building.map(Place::Building), ..town.act(kind, &[]) };
    let cause = town.record(entry.with_sum(quote.price));

    let construction = town.edit().construction;
    construction.is_pending = true;
    if quote.darkened > 0 {
        construction.power_cut = Some(cause);
    }
    match works {
        Works::Road { .. } => construction.pending_road = Some(cause),
        _ => _ = construction.acts.insert(works.tile(), cause),
    }

    if town.map().station() != station {
        check_every_way(town, cause);
    }
    match (works, building, quote.trade) {
        (Works::Clearance { .. }, Some(building), _) => {
            town.queue(Consequence::BuyOut { prices, cause });
            town.queue(Consequence::Relist { home: building });
            town.queue(Consequence::Evacuate { building, room_for: 0, cause });
            if let Some(business) = town.business_in(building) {
                town.queue(Consequence::CloseBusiness { business, cause });
            }
        }
        (_, Some(building), Some(trade)) => {
            town.queue(Consequence::OpenBusiness { trade, building, cause })
        }
        (Works::Building { used_as: BuildingUse::Home(_), .. }, Some(home), _) => {
            town.queue(Consequence::RegisterTownHome { home });
            town.queue(Consequence::FillHome { home, cause });
        }
        _ if kind == town.content.kinds.road_removed => {
            check_every_way(town, cause);
            town.queue(Consequence::TurnBackTravellers);
        }
        _ => {}
    }
    cause
}

/// A new tax is taken in when time next moves, as building is.
pub(crate) fn set_tax(town: &mut Town<Construction>, rate: u8) -> Seq {
    town.edit().ledger.tax = rate;
    town.edit().construction.is_pending = true;
    let entry = town.act(town.content.kinds.tax_set, &[]).with_count(rate.into());
    let is_the_players = entry.origin == Origin::Player;
    let entry = town.record(entry);
    if !is_the_players {
        town.edit().government.councils_tax = Some(entry);
    }
    entry
}

/// Returns whether there are acts for people to take in, now that time is about to move.
pub(crate) fn take_pending(town: &mut Town<Construction>) -> bool {
    if let Some(road) = town.edit().construction.pending_road.take() {
        check_every_way(town, road);
    }
    mem::take(&mut town.edit().construction.is_pending)
}

/// After a change to the roads: who can still get to work, and to which school.
fn check_every_way(town: &mut Town<Construction>, cause: Seq) {
    town.queue(Consequence::CheckAllCommutes { cause });
    town.queue(Consequence::ReseatPupils { cause });
}

fn kind_of_works(state: &State, works: Works) -> KindId {
    let kinds = state.content().kinds;
    match (works, state.map().cover(works.tile())) {
        (Works::Road { .. }, _) => kinds.road_laid,
        (Works::Fixture { fixture, .. }, _) => {
            [kinds.signals_fitted, kinds.roundabout_built, kinds.bus_stop_placed][fixture as usize]
        }
        (Works::Building { .. }, _) => kinds.built,
        (Works::Lot { zone, .. }, _) => {
            [kinds.zoned_homes, kinds.zoned_shops, kinds.zoned_workshops][zone as usize]
        }
        (Works::Park { .. }, _) => kinds.park_laid,
        (Works::Plant { .. }, _) => kinds.plant_built,
        (Works::Clearance { .. }, Cover::Building(_)) => kinds.bulldozed,
        (Works::Clearance { .. }, Cover::Road(_)) if state.map().would_remove_road(works) => {
            kinds.road_removed
        }
        (Works::Clearance { .. }, Cover::Road(_)) => kinds.fixture_removed,
        (Works::Clearance { .. }, Cover::Plant) => kinds.plant_removed,
        (Works::Clearance { .. }, _) => kinds.land_cleared,
    }
}
