//! How far a town is from what a milestone or a scenario asks.

use kinstead_sim::politics::{Yardstick, YardstickTest};
use kinstead_sim::{Cents, World};

#[derive(Clone, Debug)]
pub struct Progress {
    pub name: &'static str,
    /// What it is, and what would move it.
    pub meaning: &'static str,
    pub reading: String,
    /// Such as "at least 98%".
    pub wanted: String,
    pub is_met: bool,
}

impl Progress {
    pub fn now(world: &World, test: &YardstickTest) -> Self {
        Self::at(test, world.measure(test.yardstick))
    }

    pub fn at(&YardstickTest { yardstick, accepts }: &YardstickTest, reading: f32) -> Self {
        let [name, unit, meaning] = words_for(yardstick);
        let show = |value: f32| match yardstick {
            Yardstick::Treasury => Cents::dollars(value as i64).to_string(),
            _ => format!("{value}{unit}"),
        };
        // One that falls short is never rounded to what would be enough.
        let is_clear = accepts.contains(reading.round()) == accepts.contains(reading);
        let (reading_shown, wanted) = match accepts.low.is_finite() {
            true => (
                if is_clear { reading.round() } else { reading.floor() },
                format!("at least {}", show(accepts.low)),
            ),
            false => (
                if is_clear { reading.round() } else { reading.ceil() },
                format!("at most {}", show(accepts.high)),
            ),
        };
        Self {
            name,
            meaning,
            reading: show(reading_shown),
            wanted,
            is_met: accepts.contains(reading),
        }
    }
}

impl std::fmt::Display for Progress {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "{}: {}, and {} is wanted", self.name, self.reading, self.wanted)
    }
}

/// A name for one of the things that a milestone opens.
pub fn describe_tool(world: &World, tool: &str) -> String {
    let (content, trades) = (world.content(), &world.content().businesses);
    match tool {
        "workplace" => "businesses of your own choosing".into(),
        "funding" => "each service's funding".into(),
        "one_way" => "one-way streets".into(),
        "tower" => "tall flats".into(),
        _ if let Ok(ordinance) = content.ordinance_named(tool) => ordinance.label.clone(),
        _ if let Ok(trade) = trades.blueprint_names.find(tool) => {
            format!("the {}", trades.blueprints[trade].label)
        }
        _ if tool.ends_with('s') => tool.into(),
        _ => format!("the {}", tool.replace('_', " ")),
    }
}

fn words_for(yardstick: Yardstick) -> [&'static str; 3] {
    match yardstick {
        Yardstick::Residents => ["Residents", "", "People come for empty homes, and stay for work"],
        Yardstick::ResidentsKept => {
            ["Residents, against the start", "%", "People come for empty homes, and stay for work"]
        }
        Yardstick::JobsKept => [
            "Jobs in town, against the start",
            "%",
            "Those that someone holds. Build or zone workplaces, or fund the services",
        ],
        Yardstick::Unemployment => [
            "Out of work",
            "%",
            "Of those who want a job. Build or zone workplaces that they can get to",
        ],
        Yardstick::Homeless => {
            ["Homeless people", "", "Build or zone homes, or help with the rent"]
        }
        Yardstick::EmptyHomes => ["Empty homes", "%", "Of all dwellings. Build or zone more"],
        Yardstick::Young => [
            "People from 18 to 34",
            "",
            "They stay for work and a home of their own, and others come for the same",
        ],
        Yardstick::Spirits => {
            ["Spirits", "", "The mean, out of 100. Work, clean air, parks and low taxes lift them"]
        }
        Yardstick::Treasury => [
            "Treasury, less debts",
            "",
            "What the town has in hand. Taxes and funding are in the town hall",
        ],
        Yardstick::Tax => ["Income tax", "%", "It is set in the town hall"],
        Yardstick::Commute => [
            "Minutes to work",
            "",
            "The mean, one way. Put homes and work nearer, or build faster roads",
        ],
        Yardstick::Smoke => [
            "People who breathe smoke at home",
            "",
            "Parks soak it up, the clean air act cuts it, and works can be moved",
        ],
        Yardstick::HeavyRents => [
            "Tenants who pay two fifths in rent",
            "%",
            "More homes bring rents down, and so does rent control",
        ],
        Yardstick::IllServed => [
            "Shortfall in services",
            "%",
            "What households miss of schools, doctors, police, fire cover and water. Build and fund them",
        ],
        Yardstick::Parks => {
            ["Homes with a park near", "%", "A park serves the homes within two steps"]
        }
    }
}
