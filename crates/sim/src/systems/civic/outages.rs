//! What outages mean for the people and businesses that they reach.

use std::collections::BTreeSet;

use kinstead_civic::Outage;
use kinstead_events::Place;
use kinstead_foundation::{BuildingId, BusinessId, IncidentId};
use kinstead_state::site_to_tile;

use crate::consequence::Consequence;
use crate::town::{Town, system};

system!(Outages changes civic, businesses);

pub(crate) fn count_lost_work(town: &mut Town<Outages>) {
    let rules = &town.content.civic;
    let open = town.is_short_of_power().then(|| town.businesses().open()).into_iter().flatten();
    let dark = BTreeSet::from_iter(
        open.filter(|(id, it)| town.is_dark(it.building) && town.is_shut(*id)).map(|(id, _)| id),
    );
    let Sections { civic, businesses } = town.edit();
    let held_up = civic.business_losses(rules).filter(|(it, _)| !dark.contains(it));
    for (business, share) in held_up.chain(dark.iter().map(|it| (*it, 1.0))) {
        businesses[business].record_lost_hour(share);
    }
}

/// Works out the outages afresh, and carries each change to those who live or work there.
pub(crate) fn spread(town: &mut Town<Outages>) {
    let rules = &town.content.civic;
    let changes = town.edit().civic.update_outages(rules).into_iter();
    let changes =
        Vec::from_iter(changes.filter_map(|(spot, before)| {
            Some((town.map().building_at(site_to_tile(spot))?, before))
        }));
    for (home, _) in changes.iter().copied() {
        town.queue(Consequence::Relist { home });
    }
    for (building, before) in changes.iter().copied() {
        town.queue(Consequence::ApplyOutage { building, before });
    }
    let has_shut_or_reopened = |(building, before): &(BuildingId, Outage)| {
        town.business_in(*building).is_some()
            && before.shut.is_some() != town.outage_in(*building).shut.is_some()
    };
    if changes.iter().any(has_shut_or_reopened) {
        town.queue(Consequence::RefreshDailyLife);
    }
}

pub(crate) fn apply(town: &mut Town<Outages>, building: BuildingId, before: Outage) {
    let outage = town.outage_in(building);
    match (town.business_in(building), before.shut, outage.shut) {
        (Some(business), None, Some(incident)) => send_staff_home(town, business, incident),
        (Some(_), ..) => {}
        (None, ..) => apply_at_home(town, building, before, outage),
    }
}

fn send_staff_home(town: &mut Town<Outages>, business: BusinessId, id: IncidentId) {
    let staff = Vec::from_iter(town.workforce().staff(business));
    let began = town.civic().incident(id).began.entry;
    let entry = town.entry(town.content.kinds.business_shut, &staff).because([began]);
    town.record_for_business(business, entry);
    town.edit().civic.add_people_reached(id, staff.len());
}

fn apply_at_home(town: &mut Town<Outages>, home: BuildingId, before: Outage, outage: Outage) {
    let kinds = &town.content.kinds;
    let residents = Vec::from_iter(town.residents_of(home));
    residents.iter().for_each(|resident| town.mark_dirty(*resident));
    for (kind, was, is) in [
        (kinds.lost_water, before.no_water, outage.no_water),
        (kinds.lost_power, before.no_power, outage.no_power),
    ] {
        if let Some(id) = is.filter(|_| was.is_none() && !residents.is_empty()) {
            let began = town.civic().incident(id).began.entry;
            let entry = town.entry(kind, &residents).at(Place::Building(home)).because([began]);
            town.record_for_all(entry);
            town.edit().civic.add_people_reached(id, residents.len());
        }
    }
    match (before.shut, outage.shut) {
        (None, Some(id)) => {
            town.edit().civic.add_people_reached(id, residents.len());
            let cause = town.civic().incident(id).began.entry;
            town.queue(Consequence::Evacuate { building: home, room_for: 0, cause });
        }
        (Some(id), None) if let Some(ended) = town.civic().incident(id).ended => {
            town.queue(Consequence::RehouseHomeless { home, cause: ended.entry });
        }
        _ => {}
    }
}
