//! Showing the town hall the map, the businesses and who lives where.

use std::cmp::Reverse;
use std::mem;

use kinstead_civic::{Civic, Site, Spot};
use kinstead_content::{HOME_FORMS, PLANT_SITE, sector_site};
use kinstead_events::Place;
use kinstead_foundation::{BuildingId, BusinessId, IdVec, SiteKindId};
use kinstead_state::{State, tile_to_site};
use kinstead_world_grid::{Building, BuildingUse, Cover};

use crate::consequence::Consequence;
use crate::town::{Town, system};

system!(Survey changes civic);

/// Takes the town in afresh, and logs any district that this forms.
pub(crate) fn take(town: &mut Town<Survey>) {
    // The survey reads the whole town, so the section is taken out of the town while it changes.
    let blank = Civic::new(&town.content.civic, town.now());
    let mut civic = mem::replace(&mut **town.edit().civic, blank);
    let formed = civic.update_sites(
        town.civic_context(),
        sites(town),
        |from, to| town.map().road_distance(from, to),
        |business| suppliers(town, business),
        |building| town.content.town.street(town.seed(), &town.map()[building])[0].to_owned(),
    );
    **town.edit().civic = civic;
    for district in formed {
        let entry = town.entry(town.content.kinds.district_formed, &[]);
        town.record(entry.at(Place::District(district)));
    }
    town.queue(Consequence::SpreadOutages);
}

pub(crate) fn take_reading(town: &mut Town<Survey>) {
    let hour = town.civic_context_with(town.content);
    town.edit().civic.record_gauges(hour);
}

fn sites(state: &State) -> Vec<Site> {
    let charter = &state.content().civic;
    let trades = &state.content().businesses;
    let by_trade = trades.blueprints.iter().map(|(id, blueprint)| {
        let by_sector = || charter.site_for(&sector_site(blueprint.sector));
        charter.site_for(trades.blueprint_names.name(id)).or_else(by_sector)
    });
    let by_trade: IdVec<_, _> = by_trade.collect();
    let by_form = HOME_FORMS.map(|form| charter.site_for(form));

    let site = |(id, building): (BuildingId, &Building)| match building.used_as {
        _ if building.demolished.is_some() => None,
        BuildingUse::Home(form) => Some(home_as_site(state, id, by_form[form as usize]?)),
        _ => {
            let business = state.business_in(id)?;
            Some(Site {
                business: Some(business),
                staff: state.workforce().staff(business).count() as u16,
                ..Site::new(
                    tile_to_site(building.tile),
                    by_trade[state.businesses()[business].blueprint]?,
                    Some(id),
                )
            })
        }
    };
    let plants = state.map().tiles().filter(|tile| state.map().cover(*tile) == Cover::Plant);
    let plants = plants.filter_map(|tile| {
        Some(Site::new(tile_to_site(tile), charter.site_for(PLANT_SITE)?, None))
    });
    state.map().buildings().iter().filter_map(site).chain(plants).collect()
}

fn home_as_site(state: &State, home: BuildingId, kind: SiteKindId) -> Site {
    let mut site = Site::new(tile_to_site(state.map()[home].tile), kind, Some(home));
    for household in state.dwellings().households_in(home) {
        let members = &state.households()[*household].members;
        site.residents += members.len() as u16;
        site.adults += state.custody().adults(members).len() as u16;
        site.income += state.household_income(members);
    }
    site
}

/// The sellers in town that a business bought from last month, the largest first.
fn suppliers(state: &State, business: BusinessId) -> Vec<Spot> {
    let mut purchases = state.businesses()[business].purchases.clone();
    purchases.sort_by_key(|purchase| Reverse(purchase.cost));
    let sellers = purchases.iter().filter_map(|it| it.seller).filter(|it| *it != business);
    sellers
        .map(|seller| tile_to_site(state.map()[state.businesses()[seller].building].tile))
        .collect()
}
