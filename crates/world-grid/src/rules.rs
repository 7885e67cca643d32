//! Prices, upkeep, zoning, rents and place names, from `data/town.yaml`.

use kinstead_foundation::data::{DataError, DataFiles, Dollars, Number};
use kinstead_foundation::{Cents, Curve};
use serde::Deserialize;

use crate::{Building, BuildingUse, Headcount, Land, Map, Title, Wealth, Zoning};

const FILE: &str = "town.yaml";

/// The figures of `data/town.yaml`, which explains each.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TownRules {
    pub(crate) prices: Prices,
    upkeep: UpkeepRates,
    rents: Rents,
    pub zoning: Zoning,
    pub(crate) dwellings_per_level: Number<1, 20>,
    quarters_from: QuartersFrom,
    pub(crate) bus_stops_apart: Number<0, 32>,
    titles_from: [usize; 5],
    pub(crate) town_beginnings: Vec<String>,
    pub(crate) town_endings: Vec<String>,
    pub(crate) street_names: Vec<String>,
    pub(crate) street_endings: Vec<String>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Prices {
    pub(crate) roads: [Dollars; 3],
    pub(crate) bridge: Dollars,
    pub(crate) one_way: Dollars,
    pub(crate) signals: Dollars,
    pub(crate) roundabout: Dollars,
    pub(crate) bus_stop: Dollars,
    pub(crate) car_park: Dollars,
    pub(crate) dwelling: Dollars,
    pub(crate) workplace: Dollars,
    pub(crate) zones: [Dollars; 3],
    pub(crate) park: Dollars,
    pub(crate) plant: Dollars,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct UpkeepRates {
    road: Dollars,
    fixture: Dollars,
    park: Dollars,
    plant: Dollars,
    fuel: Dollars,
}

/// The land values from which a lot grows a middling building, and a rich one.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct QuartersFrom {
    middling: Number<0, 10_000>,
    rich: Number<0, 10_000>,
}

/// What a map costs to keep for a month.
#[derive(Clone, Copy, Debug, Default)]
pub struct Upkeep {
    pub roads: Cents,
    pub parks: Cents,
    pub power: Cents,
}

impl Upkeep {
    pub fn total(self) -> Cents {
        self.roads + self.parks + self.power
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Rents {
    by_quarter: [Dollars; 3],
    by_form: [Number<0, 10>; 4],
    by_land_value: Curve,
}

impl TownRules {
    pub fn load(files: &DataFiles) -> Result<Self, DataError> {
        let rules: Self = files.parse(FILE)?;
        let lists = [
            ("town_beginnings", &rules.town_beginnings),
            ("town_endings", &rules.town_endings),
            ("street_names", &rules.street_names),
            ("street_endings", &rules.street_endings),
        ];
        match lists.iter().find(|(_, list)| list.is_empty()) {
            Some((field, _)) => Err(DataError::about(FILE, format!("`{field}` is empty"))),
            None => Ok(rules),
        }
    }

    /// The rent for a month in one of a building's dwellings, in an ordinary street of an ordinary town.
    pub fn base_rent(&self, building: &Building) -> Cents {
        let BuildingUse::Home(form) = building.used_as else { return Cents::ZERO };
        self.rents.by_quarter[building.wealth as usize]
            .0
            .scaled(self.rents.by_form[form as usize].0)
    }

    /// What the parks and views around a building multiply its rent by.
    pub fn rent_for_land(&self, map: &Map, building: &Building) -> f32 {
        self.rents.by_land_value.at(self.land(map).value(building.tile) as f32)
    }

    /// What the treasury pays for each dwelling that it builds.
    pub fn price_of_a_dwelling(&self) -> Cents {
        self.prices.dwelling.0
    }

    pub fn upkeep(&self, map: &Map) -> Upkeep {
        let rates = &self.upkeep;
        let stock = map.stock();
        let [load, capacity] = self.land(map).load_and_capacity();
        Upkeep {
            roads: rates.road.0 * stock.roads as i64 + rates.fixture.0 * stock.fixtures as i64,
            parks: rates.park.0 * stock.parks as i64,
            power: rates.plant.0 * stock.plants as i64 + rates.fuel.0 * load.min(capacity) as i64,
        }
    }

    /// The title for a town of so many residents, given the highest that it has `earned`.
    pub fn title(&self, residents: usize, earned: Title) -> Title {
        earned.revised(residents, self.titles_from)
    }

    /// How many levels of homes so many dwellings amount to.
    pub fn levels_for(&self, dwellings: usize) -> f64 {
        dwellings as f64 / f64::from(self.dwellings_per_level.0)
    }

    /// How well-off a building is that grows on land of some value.
    pub(crate) fn wealth_at(&self, land_value: i32) -> Wealth {
        match land_value as f32 {
            value if value >= self.quarters_from.rich.0 => Wealth::Rich,
            value if value >= self.quarters_from.middling.0 => Wealth::Middling,
            _ => Wealth::Modest,
        }
    }

    /// The map's land with nobody counted, for questions that do not depend on demand.
    pub fn land<'a>(&'a self, map: &'a Map) -> Land<'a> {
        Land { map, rules: &self.zoning, count: Headcount::default() }
    }
}
