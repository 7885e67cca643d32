//! The commands that show the town's policies and services.

use kinstead_sim::{Cents, Department, Ordinance, Place, World};
use kinstead_stories::{Forecast, MigrationReport, ServiceReport, capitalised, counted};
use serde_json::{Value, json};

pub(crate) fn policies(world: &World, as_json: bool) -> String {
    let is_in_force = |it: &Ordinance| world.in_force().any(|(enacted, _)| enacted.key == it.key);
    let ordinances = world.content().ordinances.iter();
    if as_json {
        let each = ordinances.map(|it| {
            let enactments = world.in_force().filter(|(enacted, _)| enacted.key == it.key);
            let cost: Cents = match is_in_force(it) {
                true => enactments.map(|(_, enacted)| world.monthly_cost(it, enacted.district)).sum(),
                false => world.monthly_cost(it, None),
            };
            json!({
                "id": it.id, "text": it.text, "in_force": is_in_force(it), "monthly_cost_cents": cost.0,
                "price_cents": world.price_to_enact(it, None).0, "line": format!("enact {}", it.id),
            })
        });
        return format!("{}\n", Value::from_iter(each));
    }
    let each = ordinances.map(|it| {
        let forecast = Forecast::of_ordinance(world, it, None);
        let places = world.in_force().filter(|(enacted, _)| enacted.key == it.key);
        let places = places
            .map(|(_, it)| world.place_name(it.district.map_or(Place::Town, Place::District)));
        let standing = String::from_iter(places.map(|it| format!(" (in force in {it})")));
        let price = it
            .works
            .filter(|_| world.government().covering(it.key, None).is_none())
            .map(|_| format!("It costs {} to build.", world.price_to_enact(it, None)));
        let lines = [it.text.clone()].into_iter().chain(price).chain([forecast.money()]);
        let lines = lines.chain(forecast.touched.iter().map(kinstead_stories::Touched::heading));
        let lines = lines.chain([format!("enact {}", it.id)]).map(|line| format!("  {line}\n"));
        format!("{}{standing}\n{}", capitalised(&it.label), String::from_iter(lines))
    });
    Vec::from_iter(each).join("\n")
}

pub(crate) fn services(world: &World) -> String {
    let mut lines = Vec::new();
    for department in Department::ALL.iter().copied() {
        let (report, funding) =
            (ServiceReport::of(world, department), world.government().funding(department));
        lines.push(format!(
            "{}: {:.0}% of what is needed, on {funding}% funding, for {} a month. It is failing {}.",
            capitalised(department.name()),
            report.standard,
            Cents::dollars(world.cost_of(department, funding).0 / 100),
            counted(report.failed.len(), "person", "people"),
        ));
        lines.extend(report.figures.iter().map(|[name, value, _]| format!("  {name}: {value}")));
    }
    let MigrationReport { came, left, stayed_away } = MigrationReport::of(world);
    for (title, movers) in [("Came", came), ("Left", left)] {
        lines.push(format!("\n{title}, this year and last"));
        lines.extend(
            movers
                .iter()
                .map(|it| format!("  {}: {}", it.reason, counted(it.people, "person", "people"))),
        );
    }
    lines.push("\nLooked, and stayed away".into());
    let households = |count: u32| counted(count as usize, "household", "households");
    lines.extend(
        stayed_away.into_iter().map(|(reason, count)| format!("  {reason}: {}", households(count))),
    );
    lines.join("\n") + "\n"
}
