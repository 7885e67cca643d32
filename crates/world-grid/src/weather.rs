//! The weather, from `data/weather.yaml`. It is a function of the seed and the hour, so it is not
//! saved.

use kinstead_foundation::data::{DataError, DataFiles, Number, Share};
use kinstead_foundation::{Key, Minute, Seed, Span};
use serde::Deserialize;
use strum::IntoStaticStr;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Weather {
    #[default]
    Fair,
    Rain,
    Snow,
    Fog,
}

/// The figures of `data/weather.yaml`, which explains each.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WeatherContent {
    hours_a_spell: Number<1, 720>,
    rain: WeatherRules,
    snow: WeatherRules,
    fog: WeatherRules,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct WeatherRules {
    chance: [Share; 12],
    slows: Number<1, 3>,
}

impl Weather {
    pub fn label(self) -> &'static str {
        self.into()
    }
}

impl WeatherContent {
    pub fn load(files: &DataFiles) -> Result<Self, DataError> {
        files.parse("weather.yaml")
    }

    /// The weather at a moment. A town's first day is always fair, so that the town can be seen.
    pub fn weather(&self, seed: Seed, now: Minute) -> Weather {
        if now.count(Span::DAY) < 1 {
            return Weather::Fair;
        }
        let spell = Span::HOUR * self.hours_a_spell.0 as i64;
        let mut left =
            Key(seed.0).and(const { Key::of("weather") }).with(now.count(spell)).fraction();
        let month = usize::from(now.date().month);
        let falls = |(_, spells): &(Weather, &WeatherRules)| {
            left -= spells.chance[month].0;
            left < 0.0
        };
        self.spells().into_iter().find(falls).map_or(Weather::Fair, |(weather, _)| weather)
    }

    /// How many times as long driving takes.
    pub fn driving_slowdown(&self, weather: Weather) -> f32 {
        self.spells().iter().find(|(it, _)| *it == weather).map_or(1.0, |(_, it)| it.slows.0)
    }

    fn spells(&self) -> [(Weather, &WeatherRules); 3] {
        [(Weather::Rain, &self.rain), (Weather::Snow, &self.snow), (Weather::Fog, &self.fog)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_weather_changes_only_between_spells() {
        let mut files = DataFiles::default();
        files.insert("weather.yaml", include_str!("../../../data/weather.yaml"));
        let climate =
            WeatherContent { hours_a_spell: Number(8.0), ..WeatherContent::load(&files).unwrap() };
        let at = |hour: i64| climate.weather(Seed(0), Minute(0) + Span::HOUR * hour);
        let changes = Vec::from_iter((1..24 * 360).filter(|hour| at(*hour) != at(hour - 1)));
        assert!(!changes.is_empty());
        assert!(changes.iter().all(|hour| hour % 8 == 0));
    }
}
