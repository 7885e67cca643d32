//! How a tile stands for growth, and the one thing to do about it.

use kinstead_sim::{Cover, Lack, Land, Lot, Terrain, Tile, Use, Verdict, Zone};

use crate::capitalised;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TileReport {
    pub heading: String,
    pub conditions: Vec<Condition>,
    /// What the next month will do. Only a lot has one.
    pub forecast: Option<&'static str>,
    pub remedy: Option<&'static str>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Condition {
    pub name: &'static str,
    /// None for something that growth does not depend on.
    pub is_met: Option<bool>,
    pub reading: String,
}

pub fn tile_report(land: Land, tile: Tile) -> TileReport {
    let (verdict, mut conditions) = (land.verdict(tile), Vec::new());
    let mut add =
        |name, is_met, reading: String| conditions.push(Condition { name, is_met, reading });
    if let Some(Verdict { has_road, .. }) = verdict {
        add(
            "Road",
            Some(has_road),
            (if has_road { "On one side" } else { "None beside it" }).into(),
        );
    }
    if let Some(has_power) = land.has_power(tile) {
        let reading = match land.load_and_capacity() {
            [_, 0] => "There is no plant".into(),
            [load, capacity] => format!("{load} tiles draw on {capacity}"),
        };
        add("Power", Some(has_power), reading);
    }
    let minds_smoke = verdict.filter(|it| it.lot.zone == Zone::Homes).map(|it| !it.is_smoky);
    add("Air", minds_smoke, word_for_smoke(land.smoke(tile)));
    if let Some(Verdict { demand, next_level, lot, .. }) = verdict {
        let needs_it = lot.level.min(next_level) < Lot::TOP_LEVEL;
        add("Demand", needs_it.then_some(demand > 0), format!("{demand:+} when its turn comes"));
    }
    add("Land value", None, land.value(tile).to_string());

    let forecast = |verdict: Verdict| match verdict.next_level {
        _ if verdict.grows() => "It will grow next month.",
        _ if verdict.shrinks() => "It will lose a level next month.",
        Lot::TOP_LEVEL => "It is fully grown.",
        _ => "It will stay as it is next month.",
    };
    TileReport {
        heading: heading(land, tile),
        conditions,
        forecast: verdict.map(forecast),
        remedy: verdict.and_then(|it| remedy(land, it)),
    }
}

pub fn word_for_smoke(smoke: i32) -> String {
    if smoke > 0 { format!("Smoke {smoke}") } else { "Clean".into() }
}

fn heading(land: Land, tile: Tile) -> String {
    let name = match (land.map.lot(tile), land.map.cover(tile), land.map.terrain(tile)) {
        (Some(Lot { zone, level: 0 }), ..) => return format!("Land for {}", zone.label()),
        (Some(Lot { zone, level }), ..) => {
            return format!("{}, level {level}", capitalised(zone.label()));
        }
        (_, Cover::Road(_), Terrain::Water) => "bridge",
        (_, Cover::Road(road), _) => road.label(),
        (_, Cover::Arches, _) => "railway",
        (_, Cover::Building(id), _) => match land.map[id].used_as {
            Use::Home(form) => form.label(),
            Use::Workplace(_) => "workplace",
            Use::Amenity(amenity) => amenity.label(),
        },
        (_, Cover::Park, _) => "park",
        (_, Cover::Square, _) => "square",
        (_, Cover::Field, _) => "field",
        (_, Cover::Plant, _) => "power plant",
        (.., Terrain::Water) => "water",
        (.., Terrain::Woods) => "woods",
        (.., Terrain::Meadow) => "meadow",
    };
    capitalised(name)
}

fn remedy(land: Land, verdict: Verdict) -> Option<&'static str> {
    let zone = verdict.lot.zone;
    Some(match verdict.lack()? {
        Lack::Road => "Lay a road along one of its four sides.",
        Lack::Power if land.map.stock().plants == 0 => "Build a power plant, anywhere.",
        Lack::Power => "Build another power plant: the power runs out before it gets here.",
        Lack::CleanAir => "Lay out a park within two steps. A home in smoke stops at level one.",
        Lack::Demand if land.demand(zone) > 0 => {
            "Wait: the lots before it take all of this month's demand."
        }
        Lack::Demand if zone != Zone::Homes && land.demand(Zone::Homes) > 0 => {
            "Zone more homes: there are too few people for more of these."
        }
        Lack::Demand if land.demand(Zone::Shops) > land.demand(Zone::Workshops) => {
            "Zone more shops: their jobs will bring the people that this lot needs."
        }
        Lack::Demand => {
            "Zone more workshops: their jobs will bring the people that this lot needs."
        }
    })
}
