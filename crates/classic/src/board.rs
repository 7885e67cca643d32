//! A board, and what a month does to it.

use std::collections::{BTreeSet, VecDeque};

use kinstead_foundation::data::Number;
use kinstead_world_grid::{
    DemandRules, Headcount, Land, LandValue, Map, Smoke, Tile, Title, Zone, Zoning, round_half_up,
};
use serde::Serialize;

use crate::{Lesson, terrain};

pub(crate) const NOTES_KEPT: usize = 24;
const LONGEST_NAME: usize = 40;
const TITLES_FROM: [usize; 5] = [1, 50, 200, 500, 1000];

static RULES: Zoning = {
    const fn demand_rules([per_level, share, base, slope]: [f32; 4]) -> DemandRules {
        DemandRules {
            per_level: Number(per_level),
            share: Number(share),
            base: Number(base),
            slope: Number(slope),
        }
    }
    Zoning {
        powered_by_a_plant: Number(24.0),
        smoke: Smoke { workshop: 2, plant: 3, park: -2 },
        land_value: LandValue { park: 2, water_or_woods: 1 },
        homes: demand_rules([8.0, 1.0, 30.0, 0.5]),
        shops: demand_rules([6.0, 0.3, 20.0, 2.0]),
        workshops: demand_rules([10.0, 0.7, 20.0, 1.5]),
        scales_from: Number(f32::INFINITY),
        falls_below: Number(-40.0),
    }
};

#[derive(Clone, Debug)]
pub struct Board {
    pub(crate) name: String,
    pub(crate) seed: u32,
    pub(crate) month: u32,
    pub(crate) funds: i64,
    pub(crate) tax: u8,
    pub(crate) map: Map,
    pub(crate) ledger: MonthlyBudget,
    pub(crate) lessons: BTreeSet<Lesson>,
    pub(crate) notes: VecDeque<MonthNote>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct MonthlyBudget {
    pub income: i64,
    pub upkeep: i64,
    pub net: i64,
}

/// What a month came to, in words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct MonthNote {
    pub month: u32,
    pub text: String,
}

impl Board {
    pub const SIZE: i16 = 16;
    pub const USUAL_SEED: u32 = 20_261_022;
    pub const HIGHEST_TAX: u8 = 20;
    /// The latest month that a code or a file may hold.
    pub(crate) const LAST_MONTH: i64 = 120_000;
    /// The largest sum, owned or owed, that a code or a file may hold.
    pub(crate) const MOST_FUNDS: i64 = 1_000_000_000;

    pub fn new(seed: u32, name: &str) -> Self {
        Self {
            name: clean_name(name),
            seed,
            month: 0,
            funds: 2500,
            tax: 7,
            map: Map::from_terrain(terrain::generate(seed)),
            ledger: MonthlyBudget::default(),
            lessons: BTreeSet::new(),
            notes: VecDeque::new(),
        }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn rename(&mut self, name: &str) {
        self.name = clean_name(name);
    }

    pub fn seed(&self) -> u32 {
        self.seed
    }

    /// How many months have passed.
    pub fn month(&self) -> u32 {
        self.month
    }

    pub fn funds(&self) -> i64 {
        self.funds
    }

    pub fn tax(&self) -> u8 {
        self.tax
    }

    /// The money of the last month that ended.
    pub fn ledger(&self) -> MonthlyBudget {
        self.ledger
    }

    /// The notes of the latest months, newest first.
    pub fn notes(&self) -> impl Iterator<Item = &MonthNote> {
        self.notes.iter()
    }

    /// The board's land. Its demand always follows the levels as they stand.
    pub fn land(&self) -> Land<'_> {
        let mut count = Headcount::default();
        for (_, lot) in self.map.lots() {
            RULES.add_levels(&mut count, lot.zone, lot.level.into());
        }
        Land { map: &self.map, rules: &RULES, count }
    }

    pub fn population(&self) -> usize {
        self.land().count.workers() as usize
    }

    pub fn jobs(&self) -> usize {
        self.land().count.jobs() as usize
    }

    pub fn title(&self) -> Title {
        Title::of(self.population(), TITLES_FROM)
    }

    /// The town's happiness, from 0 to 100.
    pub fn happiness(&self) -> i32 {
        (50 + self.causes_of_happiness().iter().map(|(_, by)| by).sum::<i32>()).clamp(0, 100)
    }

    /// What each thing adds to a happiness of 50. An empty board has no causes.
    pub fn causes_of_happiness(&self) -> Vec<(&'static str, i32)> {
        let land = self.land();
        let people = land.count.workers();
        let tax = i32::from(self.tax);
        if people == 0.0 {
            return Vec::new();
        }
        let over_homes = |figure: &dyn Fn(Tile) -> i32| {
            f64::from(self.homes().map(figure).sum::<i32>()) / self.homes().count() as f64
        };
        let round = |figure: f64| round_half_up(figure) as i32;
        vec![
            ("work", round((land.count.jobs() / people).min(1.0) * 25.0)),
            (
                "parks",
                round(self.map.stock().parks as f64 / (people / 40.0).max(1.0) * 5.0).min(15),
            ),
            ("land value", round(over_homes(&|home| land.value(home)) * 3.0).min(10)),
            ("tax", (7 - tax).clamp(0, 3) - 3 * (tax - 7).max(0)),
            ("smoke", -round(over_homes(&|home| land.smoke(home).max(0)) * 10.0).min(30)),
        ]
    }

    /// What a month would bring in and cost, with the levels as they are.
    pub fn budget(&self) -> MonthlyBudget {
        let count = self.land().count;
        let stock = self.map.stock();
        let taxed = count.workers() + count.jobs() * 0.5;
        let income = round_half_up(taxed * (f64::from(self.tax) / 10.0)) as i64;
        let upkeep = (2 * stock.roads + 2 * stock.parks + 25 * stock.plants) as i64;
        MonthlyBudget { income, upkeep, net: income - upkeep }
    }

    pub(crate) fn pass_month(&mut self) {
        let before = self.population();
        for verdict in self.land().monthly_growth().collect::<Vec<_>>() {
            self.map.set_level(verdict.tile, verdict.next_level);
        }
        self.ledger = self.budget();
        self.funds += self.ledger.net;
        self.month += 1;
        let people = self.population();
        let net = self.ledger.net;
        let change = people as i64 - before as i64;
        let sum = net.abs();
        let way = if net < 0 { "out of" } else { "into" };
        let text = format!("{people} residents ({change:+}), and ${sum} {way} the funds.");
        self.notes.push_front(MonthNote { month: self.month, text });
        self.notes.truncate(NOTES_KEPT);
    }

    pub(crate) fn homes(&self) -> impl Iterator<Item = Tile> {
        self.zoned(Zone::Homes)
    }

    pub(crate) fn zoned(&self, zone: Zone) -> impl Iterator<Item = Tile> {
        self.map.lots().filter(move |(_, lot)| lot.zone == zone).map(|(tile, _)| tile)
    }
}

fn clean_name(name: &str) -> String {
    let name: String = name.chars().filter(|c| *c >= ' ').collect();
    let name: String = name.trim_matches(is_blank).chars().take(LONGEST_NAME).collect();
    Some(name.trim_matches(is_blank)).filter(|it| !it.is_empty()).unwrap_or("Gridtown").into()
}

/// Whether a character is white space to JavaScript, which does not quite follow Unicode.
pub(crate) fn is_blank(c: char) -> bool {
    c == '\u{feff}' || c.is_whitespace() && c != '\u{85}'
}
