//! What must never be true of a town's standing and its incidents.

use std::collections::BTreeSet;

use kinstead_sim::World;
use kinstead_sim::civic::{Figure, IncidentSource, Service};

pub(super) fn gauges_are_bounded(world: &World) -> Result<(), String> {
    let civic = world.civic();
    let town = Figure::STANDING
        .iter()
        .chain(&Figure::STRESSORS)
        .map(|it| (it.label(), civic.read_figure(world.civic_context(), *it)));
    let cover = Service::PUBLIC.map(|it| (it.label(), civic.cover(it) * 100.0));
    let local = civic.districts().iter().flat_map(|(_, it)| {
        [it.trust, it.infrastructure, it.wealth].map(|value| (it.name.as_str(), value))
    });
    for (what, value) in town.chain(cover).chain(local) {
        require!((-0.01..=100.01).contains(&value), "{what} stands at {value}");
    }
    Ok(())
}

pub(super) fn incidents_are_in_order(world: &World) -> Result<(), String> {
    let civic = world.civic();
    let charter = &world.content().civic;
    let mut spots = BTreeSet::new();
    require!(
        civic.known_open_incidents().all(|(_, it)| spots.insert(it.at)),
        "a site has two incidents"
    );
    for (id, incident) in civic.found_incidents() {
        let orders = incident.responses.iter().map(|it| it.ordered);
        let moments =
            [incident.began].into_iter().chain(incident.found).chain(orders).chain(incident.ended);
        require!(moments.is_sorted_by_key(|it| it.entry), "{id:?} is out of order");
        let repairs = incident.responses.iter().filter(|it| charter.remedies[it.remedy].repairs);
        require!(repairs.count() <= 1, "{id:?} was repaired twice");
        if let IncidentSource::Cascade(parent) = incident.source {
            let parent = civic.incident(parent);
            let was_open = parent.found.is_some()
                && parent.ended.is_none_or(|it| incident.began.entry < it.entry);
            require!(was_open, "{id:?} could not have spread");
        }
    }
    for (spot, outage) in civic.known_outages() {
        let blamed = [outage.shut, outage.slowed, outage.no_water, outage.no_power];
        let is_known = |id| civic.known_open_incidents().any(|(known, _)| known == id);
        require!(
            blamed.into_iter().flatten().all(is_known),
            "{spot:?} is shown as down for a fault that is hidden or over"
        );
    }
    Ok(())
}
