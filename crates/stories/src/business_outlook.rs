//! How a business would fare, before it is built.

use kinstead_sim::{Access, BlueprintId, World};

use crate::{capitalised, counted};

/// Describes a new business of some kind, and how it would be likely to fare.
pub fn business_outlook(world: &World, trade: BlueprintId) -> String {
    let trades = &world.content().businesses;
    let blueprint = &world.content().businesses.blueprints[trade];
    let jobs = capitalised(&counted(blueprint.headcount(1), "job", "jobs"));
    let Some(good) = blueprint.sells.map(|good| &trades.goods[good]) else {
        let seats = if blueprint.is_school() {
            format!(" and {} seats", blueprint.seats(1))
        } else {
            String::new()
        };
        let cover = describe_service(world, trade).unwrap_or_default();
        return format!("{jobs}{seats} to begin with, paid for by the treasury.{cover}");
    };
    let gaps = world.unmet_demand();
    let chances = match gaps.room_for(trade) {
        _ if good.exported && world.map().access(None) < Access::Open => {
            "It cannot export until a road leads to the edge of the map."
        }
        _ if world.monthly_counts().len() < 2 => "Demand will be known once a month has ended.",
        _ if gaps.has_room_for(trade) => "The town is short of that.",
        _ if good.exported => "It would depend on exports, whose margin is thin.",
        0.3.. => "There is hardly enough custom for it.",
        _ => "There is no custom to spare: it could only take a rival's.",
    };
    let tally = world.count_now();
    let is_short_handed = tally.unemployed < tally.vacancies + blueprint.headcount(1);
    let hands =
        if is_short_handed { " Hands are scarce, and unstaffed it would soon fail." } else { "" };
    format!("{jobs} to begin with, selling {}. {chances}{hands}", good.label)
}

/// Describes the public service that a business provides, if its staff limit how many it serves.
fn describe_service(world: &World, trade: BlueprintId) -> Option<String> {
    let charter = &world.content().civic;
    let trades = &world.content().businesses;
    let site = &charter.sites[charter.site_for(trades.blueprint_names.name(trade))?];
    let (service, each) = site.provides.zip(site.each_serves)?;
    let label = service.label();
    let present = world.civic().cover(service) * 100.0;
    Some(format!(
        " Each of its staff brings {label} to {each} people; {present:.0}% have that now."
    ))
}
