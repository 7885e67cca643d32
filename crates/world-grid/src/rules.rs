//! Prices, rents, speeds and place names, from `data/town.yaml`.

use kinstead_foundation::data::{DataError, DataFiles, Dollars, Number};
use kinstead_foundation::{Cents, Span};
use serde::Deserialize;

use crate::{Building, Use};

const FILE: &str = "town.yaml";

/// The data file explains each figure.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TownRules {
    pub(crate) prices: Prices,
    rents: Rents,
    walking: Pace,
    cycling: Pace,
    driving: Pace,
    longest_walk: u32,
    longest_ride: u32,
    pub(crate) town_beginnings: Vec<String>,
    pub(crate) town_endings: Vec<String>,
    pub(crate) street_names: Vec<String>,
    pub(crate) street_endings: Vec<String>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Prices {
    pub(crate) road: Dollars,
    pub(crate) bridge: Dollars,
    pub(crate) dwelling: Dollars,
    pub(crate) workplace: Dollars,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Rents {
    by_quarter: [Dollars; 3],
    by_form: [Number<0, 10>; 4],
}

/// How one way of getting about covers distance.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Pace {
    minutes_per_tile: Number<0, 10>,
    minutes_to_set_off: Number<1, 30>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Walking,
    Cycling,
    Driving,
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
    pub fn rent(&self, building: &Building) -> Cents {
        let Use::Home(form) = building.used_as else { return Cents::ZERO };
        self.rents.by_quarter[building.wealth as usize]
            .0
            .scaled(self.rents.by_form[form as usize].0)
    }

    /// How someone covers so many tiles of road, and how long it takes.
    pub fn way(&self, tiles: u32, can_drive: bool) -> (Way, Span) {
        let (way, pace) = match tiles {
            _ if tiles <= self.longest_walk => (Way::Walking, self.walking),
            _ if tiles <= self.longest_ride || !can_drive => (Way::Cycling, self.cycling),
            _ => (Way::Driving, self.driving),
        };
        (
            way,
            Span(
                (pace.minutes_to_set_off.0 + pace.minutes_per_tile.0 * tiles as f32).round() as i64
            ),
        )
    }
}
