//! Lots' gaining and losing levels, and what that means for whoever is on them.

use kinstead_economy::LotKind;
use kinstead_events::{Entry, Place};
use kinstead_foundation::{BuildingId, Seq};
use kinstead_state::State;
use kinstead_world_grid::{GrowthBlocker, LotGrowth, Title, Zone};

use crate::consequence::Consequence;
use crate::town::{Town, system};

system!(Growth changes map, info);

/// A lot that has gained a level this month.
pub(crate) struct Grown {
    building: BuildingId,
    entry: Seq,
}

/// The lots that this month's sweep changes.
pub(crate) fn due_changes(state: &State) -> Vec<LotGrowth> {
    state.land().monthly_growth().filter(|it| it.grows() || it.shrinks()).collect()
}

pub(crate) fn change_level(town: &mut Town<Growth>, verdict: LotGrowth) -> Option<Grown> {
    let rules = &town.content.town;
    let now = town.now();
    let causes = match verdict.lack() {
        Some(lack) => town.causes_of_lack(lack, verdict.tile),
        None => Vec::from_iter(town.act_on(verdict.tile)),
    };
    let building = town.edit().map.build_to_level(verdict.tile, verdict.next_level, rules, now)?;
    let entry = entry_for(town, verdict, building).because(causes);
    let cause = town.record(entry);
    if !verdict.shrinks() {
        return Some(Grown { building, entry: cause });
    }
    let room_for = town.map()[building].dwellings();
    town.queue(Consequence::Relist { home: building });
    town.queue(Consequence::Evacuate { building, room_for, cause });
    town.queue(Consequence::SellLostDwellings { building, cause });
    let business = town.business_in(building)?;
    if town.map()[building].demolished.is_some() {
        town.queue(Consequence::CloseBusiness { business, cause });
    } else {
        town.queue(Consequence::FitToPremises { business, have_shrunk: true, cause });
    }
    None
}

pub(crate) fn occupy(town: &mut Town<Growth>, &Grown { building, entry: cause }: &Grown) {
    if let Some(business) = town.business_in(building) {
        town.queue(Consequence::FitToPremises { business, have_shrunk: false, cause });
    } else if town.map()[building].dwellings() > 0 {
        town.queue(Consequence::FillHome { home: building, cause });
    }
}

/// Offers the premises that have never had a tenant.
pub(crate) fn offer_new_premises(town: &mut Town<Growth>, grown: &[Grown]) {
    let unlet = town.premises_on_lots().filter(|(it, _)| town.businesses().tenant(*it).is_none());
    for (premises, lot) in Vec::from_iter(unlet) {
        let ground = if lot.zone == Zone::Shops { LotKind::Town } else { LotKind::Industrial };
        let built = grown.iter().find(|it| it.building == premises).map(|it| it.entry);
        let cause = built.or(town.act_on(town.map()[premises].tile)).unwrap_or(town.info().founded);
        let dice = town.dice(town.map()[premises].key(), "new premises");
        town.queue(Consequence::LetPremises { premises, ground, dice, freed_by: cause });
    }
}

pub(crate) fn proclaim_title(town: &mut Town<Growth>) {
    let kinds = &town.content.kinds;
    let title = town.title();
    let kind = match title {
        _ if title <= town.info().title => return,
        Title::OpenCountry | Title::Hamlet => kinds.became_hamlet,
        Title::Village => kinds.became_village,
        Title::Town => kinds.became_town,
        Title::City => kinds.became_city,
        Title::Metropolis => kinds.became_metropolis,
    };
    town.edit().info.title = title;
    let entry = town.entry(kind, &[]).at(Place::Town);
    town.record(entry);
}

fn entry_for(state: &State, verdict: LotGrowth, building: BuildingId) -> Entry {
    let kinds = state.content().kinds;
    let kind = match verdict.lack() {
        None => kinds.lot_grew,
        Some(GrowthBlocker::Road) => kinds.fell_roadless,
        Some(GrowthBlocker::Power) => kinds.fell_dark,
        Some(GrowthBlocker::CleanAir) => kinds.fell_smoky,
        Some(GrowthBlocker::Demand) => kinds.fell_unwanted,
    };
    let stands = verdict.lot.level > 0 && verdict.next_level > 0;
    let count = stands.then_some(verdict.next_level.into());
    Entry { count, ..Entry::new(state.now(), kind, &[]).at(Place::Building(building)) }
}
