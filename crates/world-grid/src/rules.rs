//! Prices, upkeep, zoning, rents and place names, from `data/town.yaml`.

use kinstead_foundation::data::{DataError, DataFiles, Dollars, Number};
use kinstead_foundation::{Cents, Curve};
use serde::Deserialize;

use crate::{Building, Headcount, Land, Map, Title, Use, Zoning};

const FILE: &str = "town.yaml";

/// The data file explains each figure.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TownRules {
    pub(crate) prices: Prices,
    upkeep: Rates,
    rents: Rents,
    pub zoning: Zoning,
    pub(crate) dwellings_per_level: Number<1, 20>,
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
struct Rates {
    road: Dollars,
    fixture: Dollars,
    park: Dollars,
    plant: Dollars,
    fuel: Dollars,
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

    /// For a month in one of a building's dwellings.
    pub fn rent(&self, map: &Map, building: &Building) -> Cents {
        let Use::Home(form) = building.used_as else { return Cents::ZERO };
        let (rents, value) = (&self.rents, self.land(map).value(building.tile));
        let factor = rents.by_form[form as usize].0 * rents.by_land_value.at(value as f32);
        rents.by_quarter[building.wealth as usize].0.scaled(factor)
    }

    pub fn upkeep(&self, map: &Map) -> Upkeep {
        let (rates, stock, [load, capacity]) =
            (&self.upkeep, map.stock(), self.land(map).load_and_capacity());
        Upkeep {
            roads: rates.road.0 * stock.roads as i64 + rates.fixture.0 * stock.fixtures as i64,
            parks: rates.park.0 * stock.parks as i64,
            power: rates.plant.0 * stock.plants as i64 + rates.fuel.0 * load.min(capacity) as i64,
        }
    }

    /// `earned` is the highest that the town has had.
    pub fn title(&self, residents: usize, earned: Title) -> Title {
        earned.revised(residents, self.titles_from)
    }

    /// How many levels of homes so many dwellings amount to.
    pub fn levels_for(&self, dwellings: usize) -> f64 {
        dwellings as f64 / f64::from(self.dwellings_per_level.0)
    }

    /// With nobody counted, for what does not depend on demand.
    pub(crate) fn land<'a>(&'a self, map: &'a Map) -> Land<'a> {
        Land { map, rules: &self.zoning, count: Headcount::default() }
    }
}
