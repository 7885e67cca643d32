//! How a business would fare, before it is built.

use kinstead_sim::{Access, BlueprintId, World};

use crate::{capitalised, counted};

/// What a new business of some kind would be, and how it would be likely to fare.
pub fn outlook(world: &World, trade: BlueprintId) -> String {
    let (trades, blueprint) = (&world.content().trades, &world.content().trades.all[trade]);
    let jobs = capitalised(&counted(blueprint.headcount(1), "job", "jobs"));
    let Some(good) = blueprint.sells.map(|good| &trades.goods[good]) else {
        let seats = blueprint.is_school().then(|| format!(" and {} seats", blueprint.seats(1)));
        let [seats, cover] = [seats, cover(world, trade)].map(Option::unwrap_or_default);
        return format!("{jobs}{seats} to begin with, paid for by the treasury.{cover}");
    };
    let gaps = world.gaps();
    let chances = match gaps.room_for(trade) {
        _ if good.exported && world.map().access(None) < Access::Open => {
            "It cannot export until a road leads to the edge of the map."
        }
        _ if world.tallies().len() < 2 => "Demand will be known once a month has ended.",
        _ if gaps.has_room_for(trade) => "The town is short of that.",
        _ if good.exported => "It would depend on exports, whose margin is thin.",
        0.3.. => "There is hardly enough custom for it.",
        _ => "There is no custom to spare: it could only take a rival's.",
    };
    let tally = world.tally();
    let is_short_handed = tally.unemployed < tally.vacancies + blueprint.headcount(1);
    let hands =
        if is_short_handed { " Hands are scarce, and unstaffed it would soon fail." } else { "" };
    format!("{jobs} to begin with, selling {}. {chances}{hands}", good.label)
}

/// None unless it provides a service that its staff limit.
fn cover(world: &World, trade: BlueprintId) -> Option<String> {
    let (charter, trades) = (&world.content().civic, &world.content().trades);
    let site = &charter.sites[charter.site_for(trades.names.name(trade))?];
    let (service, each) = site.provides.zip(site.each_serves)?;
    let (label, present) = (service.label(), world.civic().cover(service) * 100.0);
    Some(format!(
        " Each of its staff brings {label} to {each} people; {present:.0}% have that now."
    ))
}
