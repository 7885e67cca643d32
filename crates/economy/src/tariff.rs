//! What the taxi charges and is charged, from `data/taxi.yaml`.

use kinstead_foundation::data::{DataError, DataFiles, Dollars, Number};
use kinstead_foundation::{Cents, Curve};
use serde::Deserialize;

use crate::SignTerms;

/// The data file explains each figure.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tariff {
    fares: Fares,
    pub fine_a_star: Dollars,
    pub signs: SignTerms,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Fares {
    to_get_in: Dollars,
    a_tile: Dollars,
    minutes_allowed: Number<1, 30>,
    minutes_a_tile: Number<0, 2>,
    minutes_of_grace: Number<0, 30>,
    tip: Curve,
}

/// What is agreed when someone gets in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hire {
    pub fare: Cents,
    /// In minutes from then: when they want to be there, and when they give up.
    pub allowed: f32,
    pub borne: f32,
}

impl Tariff {
    pub fn load(files: &DataFiles) -> Result<Self, DataError> {
        files.parse("taxi.yaml")
    }

    /// For a ride of so many tiles.
    pub fn hire(&self, tiles: u32) -> Hire {
        let fares = &self.fares;
        let allowed = fares.minutes_allowed.0 + fares.minutes_a_tile.0 * tiles as f32;
        Hire {
            fare: fares.to_get_in.0 + fares.a_tile.0 * tiles.into(),
            allowed,
            borne: allowed + fares.minutes_of_grace.0,
        }
    }

    /// After a ride of so many minutes. Nobody tips who is late.
    pub fn tip(&self, hire: Hire, minutes: f32, crashes: u32) -> Cents {
        let left = 1.0 - minutes / hire.allowed;
        let share = if left < 0.0 { 0.0 } else { self.fares.tip.at(left) };
        hire.fare.scaled(share).share(1, 1 << crashes.min(20))
    }
}
