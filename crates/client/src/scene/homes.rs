//! What shows of each home from outside.

use kinstead_render::{HomeLook, StreetLook, Tenants, art};
use kinstead_sim::{BuildingId, FloorPlan, HomeLevel, Interior, Key, World};

pub(super) fn describe(world: &World, tenants: &mut Tenants) {
    tenants.homes = world.map().buildings().ids().map(|it| look_of(world, it)).collect();
    let gardens = world.interiors().all_changed().filter(|(it, _)| it.level() == HomeLevel::Garden);
    let furnishings = &world.content().daily.interiors;
    tenants.gardens =
        gardens.map(|(it, plan)| (it.building, art::garden_pieces(plan, furnishings))).collect();
}

fn look_of(world: &World, building: BuildingId) -> HomeLook {
    let (rules, ground) = (&world.content().housing.market, Interior { building, dwelling: 0 });
    let Some(valuation) = world
        .home_market()
        .valuation(building)
        .map(kinstead_sim::Valuation::appeal)
        .or((world.map()[building].dwellings() > 0).then_some(1.0))
    else {
        return HomeLook::default();
    };
    let changed =
        |level| world.interiors().changed(ground.on(level)).filter(|_| world.is_a_house(building));
    let sizes =
        changed(HomeLevel::Ground).and_then(|it| Some([it.size, world.plan_as_let(ground)?.size]));
    HomeLook {
        street: match valuation {
            appeal if appeal < rules.shabby_below.0 => StreetLook::Shabby,
            appeal if appeal >= rules.smart_from.0 => StreetLook::Smart,
            _ => StreetLook::Ordinary,
        },
        has_added_storey: changed(HomeLevel::Upstairs).is_some(),
        extension: sizes.map_or([0; 2], |[now, built]| [0, 1].map(|axis| now[axis] - built[axis])),
        garden: changed(HomeLevel::Garden).map_or(0, fingerprint),
        has_a_board: world.empty_dwellings(building) > 0
            || world.deeds().in_building(building).any(|(_, it)| it.listed.is_some()),
    }
}

fn fingerprint(garden: &FloorPlan) -> u64 {
    let numbers = garden.items().iter().flat_map(|it| {
        [it.kind.0.into(), it.corner.x.into(), it.corner.z.into(), it.facing as i64]
    });
    numbers.fold(Key(0), Key::with).0
}
