//! What the town most lacks, of the things that the player can build.

use kinstead_sim::civic::Service;
use kinstead_sim::{Access, BuildingUse, Cents, GrowthBlocker, LotGrowth, World, Zone};

use crate::{capitalised, counted};

/// A shortage of jobs or of workers is worth advice once it is this share of the labour force.
const WORRYING_PERCENT: usize = 15;
/// A town needs public services once it has this many residents.
const RESIDENTS_NEEDING_SERVICES: usize = 450;
/// The services that advice may ask for, in order of priority.
const SERVICES: [ServiceAdvice; 4] = [
    ServiceAdvice { service: Service::Water, lack: "mains water", provider: "waterworks" },
    ServiceAdvice { service: Service::Police, lack: "police", provider: "police station" },
    ServiceAdvice { service: Service::Fire, lack: "fire cover", provider: "fire station" },
    ServiceAdvice { service: Service::Care, lack: "doctor", provider: "public clinic" },
];

struct ServiceAdvice {
    service: Service,
    /// What homes are said to lack without the service.
    lack: &'static str,
    /// The building that provides the service.
    provider: &'static str,
}

pub(super) fn advice(world: &World) -> Option<String> {
    let tally = world.count_now();
    let map = world.map();
    let people = |count: usize| {
        if count == 1 { "One person has".into() } else { format!("{count} people have") }
    };
    let is_many = |count: usize| count * 100 > tally.labour_force * WORRYING_PERCENT;
    let land = world.land();
    let mut has_room = [false; 3];
    let [load, capacity] = land.load_and_capacity();
    let could_grow = |it: &LotGrowth| it.grows() || it.lack() == Some(GrowthBlocker::Demand);
    for verdict in land.monthly_growth().filter(could_grow) {
        has_room[verdict.lot.zone as usize] = true;
    }
    let wanted =
        Zone::ALL.into_iter().filter(|zone| !has_room[*zone as usize] && land.demand(*zone) > 0);
    // A town that was never zoned is not nagged to begin.
    let wanted =
        wanted.max_by_key(|zone| land.demand(*zone)).filter(|_| map.lots().next().is_some());
    let civic = world.civic();
    let is_unprovided = |it| civic.providers(&world.content().civic, it).next().is_none();
    // During an incident, cover that is missing may only be down.
    let is_thin = |it| civic.known_open_incidents().next().is_none() && civic.cover(it) < 0.5;
    let cut_off = map.buildings().iter().filter(|(id, it)| {
        it.demolished.is_none()
            && !matches!(it.used_as, BuildingUse::Amenity(_))
            && map.is_cut_off(*id)
    });
    let cut_off = cut_off.count();
    Some(if map.stock().roads == 0 {
        "Begin with a road: take the Road tool, and drag from the edge of the map.".into()
    } else if map.access(None) < Access::Open {
        "No road leaves the valley, so nobody can work or sell outside it. Lay one to the edge of the map.".into()
    } else if load == 0 {
        "Zone homes along the road, and people will come.".into()
    } else if cut_off > 0 {
        let buildings = capitalised(&counted(cut_off, "building has", "buildings have"));
        format!("{buildings} no road to the rest of town, so nobody moves in and no goods arrive.")
    } else if load > capacity {
        let dark = capitalised(&counted(load - capacity, "tile has", "tiles have"));
        format!(
            "{dark} no power, and nothing there can run. Build a plant, three steps or more from any home."
        )
    } else if tally.homeless > 0 && tally.empty_dwellings() == 0 {
        format!("{} no home. Build one beside a road.", people(tally.homeless))
    } else if tally.treasury < Cents::ZERO {
        "The treasury is in debt, and schools go unpaid. Raise the tax, or bulldoze what costs upkeep.".into()
    } else if tally.dwellings == 0 && has_room[Zone::Homes as usize] {
        "Lots are built on as each month ends. Skip goes there.".into()
    } else if let Some(ServiceAdvice { lack, provider, .. }) = wanted_service(world, is_unprovided)
    {
        format!(
            "The town has no {lack}, and trouble will follow. Build a {provider} with the Business tool."
        )
    } else if let Some(zone) = wanted.filter(|_| tally.unschooled < 10) {
        format!("The town wants more {}, and no lot has room to grow. Zone some.", zone.label())
    } else if tally.unschooled > 0 {
        let children = capitalised(&counted(tally.unschooled, "child has", "children have"));
        format!("{children} no seat at school. Build one with the Business tool.")
    } else if tally.treasury == Cents::ZERO {
        "The treasury is empty, and cannot pay for all of its schools and public places.".into()
    } else if is_many(tally.unemployed.saturating_sub(tally.vacancies)) {
        format!("{} no work. Zone shops or workshops on their roads.", people(tally.unemployed))
    } else if is_many(tally.vacancies.saturating_sub(tally.unemployed)) {
        "Businesses are short of hands. Zone more homes.".into()
    } else {
        let ServiceAdvice { lack, provider, .. } = wanted_service(world, is_thin)?;
        format!("Most homes have no {lack}. See that the {provider} has staff, or build another.")
    })
}

/// Returns the first service that the town is large enough to need, and is `without`.
fn wanted_service(world: &World, without: impl Fn(Service) -> bool) -> Option<ServiceAdvice> {
    let is_a_village = world.households().resident_count() < RESIDENTS_NEEDING_SERVICES;
    SERVICES.into_iter().find(|it| !is_a_village && without(it.service))
}
