//! A town's headline figures as JSON, for other programs.

use kinstead_sim::civic::Figure;
use kinstead_sim::{World, Zone};
use serde_json::{Value, json};

/// Returns the town's headline figures. `docs/cli.md` lists the fields.
pub fn report_json(world: &World) -> Value {
    let tally = world.count_now();
    let [_, median_income, _] = tally.incomes.low_middle_high;
    let homes = world.count_homes();
    let gauge = |it: Figure| {
        (it.name(), world.civic().read_figure(world.civic_context(), it).round() as u8)
    };
    json!({
        "name": world.name(),
        "seed": world.seed().0,
        "minute": world.now(),
        "hash": format!("{:016x}", world.hash()),
        "mods": world.mods(),
        "map_size": world.map().size(),
        "residents": tally.residents,
        "households": tally.households,
        "homeless": tally.homeless,
        "dwellings": tally.dwellings,
        "labour_force": tally.labour_force,
        "unemployed": tally.unemployed,
        "working_out_of_town": tally.working_out_of_town,
        "vacancies": tally.vacancies,
        "children_without_school": tally.unschooled,
        "households_in_arrears": tally.in_arrears,
        "median_income_cents": median_income,
        "owner_households": homes.owners,
        "median_home_price_cents": homes.median_price,
        "median_rent_cents": homes.median_rent,
        "imports_cents": tally.imports,
        "exports_cents": tally.exports,
        "businesses": tally.businesses,
        "treasury_cents": tally.treasury,
        "tax": world.ledger().tax,
        "happiness": tally.happiness.round() as u8,
        "title": world.title().label(),
        "demand": Value::from_iter(Zone::ALL.map(|zone| (zone.label(), world.land().demand(zone)))),
        "standing": Value::from_iter(Figure::STANDING.map(gauge)),
        "districts": world.civic().districts().len(),
        "known_incidents": world.civic().known_open_incidents().count(),
        "in_office": world.civic().present_term().is_some(),
        "living_elsewhere": world.living_elsewhere(),
        "people_ever": world.people().persons().len(),
        "log_entries": world.log().next_seq(),
    })
}
