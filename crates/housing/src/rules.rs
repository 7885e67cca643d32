//! The figures of housing, from `data/housing.yaml`, which explains each.

use kinstead_foundation::Span;
use kinstead_foundation::data::{Count, DataError, DataFiles};
use serde::Deserialize;

#[derive(Clone, Debug)]
pub struct HousingRules {
    pub rent: RentRules,
    /// How many homes one search looks at.
    pub viewings: usize,
    /// A loss or a move from longer ago than this is not blamed for arrears.
    pub time_to_adjust: Span,
}

/// The figures about rent, which stand beside a household's other spending in `data/economy.yaml`.
#[derive(Clone, Copy, Debug)]
pub struct RentRules {
    pub months_to_eviction: f32,
    pub months_owed_tolerated: f32,
    pub months_of_deposit: f32,
    pub bare_minimum: f32,
    pub bearable_rent: f32,
    pub worth_moving_for: f32,
    pub chance_of_a_room: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RawHousing {
    viewings: Count<1, 1000>,
    years_to_adjust: Count<0, 100>,
}

impl HousingRules {
    pub fn load(files: &DataFiles, rent: RentRules) -> Result<Self, DataError> {
        let RawHousing { viewings, years_to_adjust } = files.parse("housing.yaml")?;
        let time_to_adjust = Span::YEAR * years_to_adjust.0 as i64;
        Ok(Self { rent, viewings: viewings.0, time_to_adjust })
    }
}

#[cfg(test)]
pub(crate) fn example() -> HousingRules {
    let rent = RentRules {
        months_to_eviction: 3.0,
        months_owed_tolerated: 1.5,
        months_of_deposit: 4.0,
        bare_minimum: 0.5,
        bearable_rent: 0.25,
        worth_moving_for: 0.125,
        chance_of_a_room: 0.5,
    };
    HousingRules { rent, viewings: 3, time_to_adjust: Span::YEAR }
}
