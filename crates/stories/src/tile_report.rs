//! The tile inspector's report on whether a lot can grow.

use kinstead_sim::{BuildingUse, Cover, GrowthBlocker, Land, Lot, LotGrowth, Terrain, Tile, Zone};

use crate::capitalised;

/// What the tile inspector shows of one tile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TileReport {
    pub heading: String,
    pub conditions: Vec<TileCondition>,
    /// What will happen to the lot next month. Other tiles have no forecast.
    pub forecast: Option<&'static str>,
    pub remedy: Option<&'static str>,
}

/// One line of a tile report, such as power or demand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TileCondition {
    pub name: &'static str,
    /// Whether the condition is met, or `None` if growth does not depend on it.
    pub is_met: Option<bool>,
    pub reading: String,
}

pub fn tile_report(land: Land, tile: Tile) -> TileReport {
    let verdict = land.growth_at(tile);
    let mut conditions = Vec::new();
    let mut add =
        |name, is_met, reading: String| conditions.push(TileCondition { name, is_met, reading });
    if let Some(LotGrowth { has_road, .. }) = verdict {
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
    let has_clean_air = verdict.filter(|it| it.lot.zone == Zone::Homes).map(|it| !it.is_smoky);
    add("Air", has_clean_air, smoke_label(land.smoke(tile)));
    if let Some(LotGrowth { demand, next_level, lot, .. }) = verdict {
        let needs_it = lot.level.min(next_level) < Lot::TOP_LEVEL;
        add("Demand", needs_it.then_some(demand > 0), format!("{demand:+} when its turn comes"));
    }
    add("Land value", None, land.value(tile).to_string());

    let forecast = |verdict: LotGrowth| match verdict.next_level {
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

pub fn smoke_label(smoke: i32) -> String {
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
            BuildingUse::Home(form) => form.label(),
            BuildingUse::Workplace(_) => "workplace",
            BuildingUse::Amenity(amenity) => amenity.label(),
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

fn remedy(land: Land, verdict: LotGrowth) -> Option<&'static str> {
    let zone = verdict.lot.zone;
    Some(match verdict.lack()? {
        GrowthBlocker::Road => "Lay a road along one of its four sides.",
        GrowthBlocker::Power if land.map.stock().plants == 0 => "Build a power plant, anywhere.",
        GrowthBlocker::Power => {
            "Build another power plant: the power runs out before it gets here."
        }
        GrowthBlocker::CleanAir => {
            "Lay out a park within two steps. A home in smoke stops at level one."
        }
        GrowthBlocker::Demand if land.demand(zone) > 0 => {
            "Wait: the lots before it take all of this month's demand."
        }
        GrowthBlocker::Demand if zone != Zone::Homes && land.demand(Zone::Homes) > 0 => {
            "Zone more homes: there are too few people for more of these."
        }
        GrowthBlocker::Demand if land.demand(Zone::Shops) > land.demand(Zone::Workshops) => {
            "Zone more shops: their jobs will bring the people that this lot needs."
        }
        GrowthBlocker::Demand => {
            "Zone more workshops: their jobs will bring the people that this lot needs."
        }
    })
}
