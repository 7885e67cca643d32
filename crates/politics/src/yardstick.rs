//! The figures of a town that can be aimed at.

use kinstead_foundation::data::choose;
use kinstead_foundation::{Interval, Predicate};
use serde::Deserialize;
use strum::{IntoStaticStr, VariantArray};

/// Those that are `kept` are in per cent of what they were when play began.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Yardstick {
    Residents,
    ResidentsKept,
    /// Of the jobs in town that someone holds.
    JobsKept,
    Unemployment,
    Homeless,
    EmptyHomes,
    /// The residents from 18 to 34.
    Young,
    Spirits,
    Treasury,
    Tax,
    Commute,
    Smoke,
    /// In per cent of the households that rent.
    HeavyRents,
    /// The mean over households of what they miss of the essential services.
    IllServed,
    Parks,
}

/// A condition on one, such as `residents >= 100`.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct YardstickTest {
    pub yardstick: Yardstick,
    pub accepts: Interval,
}

impl TryFrom<String> for YardstickTest {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let Predicate { name, accepts } = text.parse()?;
        let names = Yardstick::VARIANTS.iter().map(|it| (it.into(), *it));
        Ok(Self { yardstick: choose("figure of the town", &name, names)?, accepts })
    }
}
