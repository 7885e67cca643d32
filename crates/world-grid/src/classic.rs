//! The Classic board, which follows Gridtown 1.1.1 exactly: its maps, its months, its share codes
//! and its files. Nobody lives on it; a resident is an eighth of a level.

mod checkpoint;
mod code;
mod file;
mod lessons;
mod moves;
mod terrain;
mod valley;

use std::collections::{BTreeSet, VecDeque};

use kinstead_foundation::data::Number;
use serde::Serialize;

pub use self::checkpoint::Checkpoint;
pub use self::code::CodeError;
pub use self::file::FileError;
pub use self::lessons::Lesson;
pub use self::moves::{BadMove, Move, Tool};
pub use self::valley::{Tenant, Valley};
use crate::zoning::{Appetite, LandValue, Smoke, round_half_up};
use crate::{Headcount, Land, Map, Tile, Title, Zone, Zoning};

const NOTES_KEPT: usize = 24;
const LONGEST_NAME: usize = 40;
const TITLES_FROM: [usize; 5] = [1, 50, 200, 500, 1000];

static RULES: Zoning = {
    const fn appetite([per_level, share, base, slope]: [f32; 4]) -> Appetite {
        Appetite {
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
        homes: appetite([8.0, 1.0, 30.0, 0.5]),
        shops: appetite([6.0, 0.3, 20.0, 2.0]),
        workshops: appetite([10.0, 0.7, 20.0, 1.5]),
        scales_from: Number(f32::INFINITY),
        falls_below: Number(-40.0),
    }
};

#[derive(Clone, Debug)]
pub struct Board {
    name: String,
    seed: u32,
    month: u32,
    funds: i64,
    tax: u8,
    map: Map,
    ledger: MonthsMoney,
    lessons: BTreeSet<Lesson>,
    notes: VecDeque<Note>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct MonthsMoney {
    pub income: i64,
    pub upkeep: i64,
    pub net: i64,
}

/// What a month came to, in words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Note {
    pub month: u32,
    pub text: String,
}

impl Board {
    pub const SIZE: i16 = 16;
    pub const USUAL_SEED: u32 = 20_261_022;
    pub const HIGHEST_TAX: u8 = 20;
    /// What a code or a file may hold.
    const LAST_MONTH: i64 = 120_000;
    const MOST_FUNDS: i64 = 1_000_000_000;

    pub fn new(seed: u32, name: &str) -> Self {
        Self {
            name: cleaned(name),
            seed,
            month: 0,
            funds: 2500,
            tax: 7,
            map: Map::of(terrain::generate(seed)),
            ledger: MonthsMoney::default(),
            lessons: BTreeSet::new(),
            notes: VecDeque::new(),
        }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn rename(&mut self, name: &str) {
        self.name = cleaned(name);
    }

    pub fn seed(&self) -> u32 {
        self.seed
    }

    /// How many have passed.
    pub fn month(&self) -> u32 {
        self.month
    }

    pub fn funds(&self) -> i64 {
        self.funds
    }

    pub fn tax(&self) -> u8 {
        self.tax
    }

    /// Of the last month that ended.
    pub fn ledger(&self) -> MonthsMoney {
        self.ledger
    }

    /// Newest first.
    pub fn notes(&self) -> impl Iterator<Item = &Note> {
        self.notes.iter()
    }

    /// Demand is always as the board stands.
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

    /// From 0 to 100.
    pub fn happiness(&self) -> i32 {
        (50 + self.causes_of_happiness().iter().map(|(_, by)| by).sum::<i32>()).clamp(0, 100)
    }

    /// What each thing adds to a happiness of 50. An empty board has no causes.
    pub fn causes_of_happiness(&self) -> Vec<(&'static str, i32)> {
        let land = self.land();
        let (people, tax) = (land.count.workers(), i32::from(self.tax));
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
    pub fn budget(&self) -> MonthsMoney {
        let (count, stock) = (self.land().count, self.map.stock());
        let taxed = count.workers() + count.jobs() * 0.5;
        let income = round_half_up(taxed * (f64::from(self.tax) / 10.0)) as i64;
        let upkeep = (2 * stock.roads + 2 * stock.parks + 25 * stock.plants) as i64;
        MonthsMoney { income, upkeep, net: income - upkeep }
    }

    fn pass_month(&mut self) {
        let before = self.population();
        for verdict in self.land().sweep().collect::<Vec<_>>() {
            self.map.set_level(verdict.tile, verdict.next_level);
        }
        self.ledger = self.budget();
        self.funds += self.ledger.net;
        self.month += 1;
        let (people, net) = (self.population(), self.ledger.net);
        let change = people as i64 - before as i64;
        let (sum, way) = (net.abs(), if net < 0 { "out of" } else { "into" });
        let text = format!("{people} residents ({change:+}), and ${sum} {way} the funds.");
        self.notes.push_front(Note { month: self.month, text });
        self.notes.truncate(NOTES_KEPT);
    }

    fn homes(&self) -> impl Iterator<Item = Tile> {
        self.zoned(Zone::Homes)
    }

    fn zoned(&self, zone: Zone) -> impl Iterator<Item = Tile> {
        self.map.lots().filter(move |(_, lot)| lot.zone == zone).map(|(tile, _)| tile)
    }
}

fn cleaned(name: &str) -> String {
    let name: String = name.chars().filter(|c| *c >= ' ').collect();
    let name: String = name.trim_matches(is_blank).chars().take(LONGEST_NAME).collect();
    Some(name.trim_matches(is_blank)).filter(|it| !it.is_empty()).unwrap_or("Gridtown").into()
}

/// As JavaScript has it, which is not quite as Unicode does.
fn is_blank(c: char) -> bool {
    c == '\u{feff}' || c.is_whitespace() && c != '\u{85}'
}
