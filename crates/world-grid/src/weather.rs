//! The weather, from `data/weather.yaml`. It is a function of the seed and the hour, so it is not
//! saved.

use kinstead_foundation::data::{DataError, DataFiles, Number, Share};
use kinstead_foundation::{Key, Minute, Seed, Span};
use serde::Deserialize;

/// The weather changes at most this often.
const SPELL: Span = Span(6 * 60);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Weather {
    #[default]
    Fair,
    Rain,
    Snow,
    Fog,
}

/// The data file explains each figure.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Climate {
    rain: Spells,
    snow: Spells,
    fog: Spells,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Spells {
    chance: [Share; 12],
    slows: Number<1, 3>,
}

impl Weather {
    pub fn label(self) -> &'static str {
        ["fair", "rain", "snow", "fog"][self as usize]
    }
}

impl Climate {
    pub fn load(files: &DataFiles) -> Result<Self, DataError> {
        files.parse("weather.yaml")
    }

    /// A town's first day is always fair, so that it can be seen.
    pub fn weather(&self, seed: Seed, now: Minute) -> Weather {
        if now.count(Span::DAY) < 1 {
            return Weather::Fair;
        }
        let mut left =
            Key(seed.0).and(const { Key::of("weather") }).with(now.count(SPELL)).fraction();
        let month = usize::from(now.date().month);
        let falls = |(_, spells): &(Weather, &Spells)| {
            left -= spells.chance[month].0;
            left < 0.0
        };
        self.spells().into_iter().find(falls).map_or(Weather::Fair, |(weather, _)| weather)
    }

    /// How many times as long driving takes.
    pub fn slowing(&self, weather: Weather) -> f32 {
        self.spells().iter().find(|(it, _)| *it == weather).map_or(1.0, |(_, it)| it.slows.0)
    }

    fn spells(&self) -> [(Weather, &Spells); 3] {
        [(Weather::Rain, &self.rain), (Weather::Snow, &self.snow), (Weather::Fog, &self.fog)]
    }
}
