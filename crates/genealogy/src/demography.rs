//! The rates of birth, marriage and death, from `data/demography.yaml`.

use kinstead_foundation::data::{Count, DataError, DataFiles, Number, Share};
use kinstead_foundation::{Curve, Dice, Span};
use serde::Deserialize;

use crate::Sex;
use crate::custody::TakingInRules;
use crate::names::NameSets;

const FILE: &str = "demography.yaml";

/// The life table is tabulated up to this age, and level beyond it.
const OLDEST: usize = 120;

/// Everything in `data/` that genealogy follows.
#[derive(Clone, Debug)]
pub struct Demography {
    pub(crate) rates: Rates,
    pub(crate) names: NameSets,
    /// Yearly hazard of death at each age, for women and for men.
    hazards: Vec<[f32; 2]>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Rates {
    life_table: Vec<LifeTableRow>,
    fertility: Curve,
    pub(crate) girls: Share,
    pub(crate) children_wished: Vec<Share>,
    pub(crate) drawn_to_same_sex: Share,
    pub(crate) drawn_to_either_sex: Share,
    pub(crate) trait_heritability: Share,
    pub(crate) given_name_from_mother: Share,
    people_per_dwelling: Number<1, 10>,
    thermostat: Thermostat,
    arrivals: Arrivals,
    pub(crate) elsewhere: ElsewhereRates,
    pub(crate) draws: DrawRates,
    pub(crate) taking_in: TakingInRules,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct LifeTableRow {
    age: u8,
    women: Share,
    men: Share,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Thermostat {
    gain: Number<0, 100>,
    lowest: Share,
    highest: Number<1, 2>,
    spare_homes: Share,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Arrivals {
    hour: Count<0, 23>,
    by_empty_share: Curve,
    by_unemployment: Curve,
    for_a_new_home: Number<0, 360>,
    months_new: Count<0, 120>,
    on_the_towns_list: Count<0, 20>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ElsewhereRates {
    pub(crate) marriage: Curve,
    pub(crate) years_single: Number<0, 20>,
    pub(crate) widest_age_gap: Count<0, 30>,
    pub(crate) months_before_parting: Count<0, 120>,
    pub(crate) refilled_below: Share,
    pub(crate) least_refill: Count<20, 10_000>,
    pub(crate) size_of_a_refill: Curve,
    pub(crate) sweethearts_marry: Share,
    pub(crate) sweethearts_part: Share,
    pub(crate) divorce: Curve,
    pub(crate) divorce_by_likeness: Curve,
    pub(crate) births: Number<0, 10>,
    pub(crate) twins: Share,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct DrawRates {
    pub(crate) grown_child: Curve,
    pub(crate) lone_parent: Curve,
    pub(crate) sibling: Curve,
    pub(crate) roommates: Curve,
}

impl Demography {
    /// The time of day at which each day's newcomers set out for the town.
    pub fn arrival_time(&self) -> Span {
        Span::HOUR * self.rates.arrivals.hour.0 as i64
    }

    pub fn load(files: &DataFiles) -> Result<Self, DataError> {
        let rates: Rates = files.parse(FILE)?;
        let table = &rates.life_table;
        let chances = table.iter().flat_map(|row| [row.women.0, row.men.0]);
        if table.len() < 2
            || !table.is_sorted_by(|a, b| a.age < b.age)
            || chances.into_iter().any(|chance| chance == 0.0 || chance == 1.0)
        {
            let problem = "`life_table` needs two or more rising ages, with no chance of 0 or 1";
            return Err(DataError::about(FILE, problem));
        }
        let hazards = (0..=OLDEST)
            .map(|age| [hazard(table, age, |row| row.women), hazard(table, age, |row| row.men)])
            .collect();
        Ok(Self { names: NameSets::load(files)?, hazards, rates })
    }

    /// A surname from any name set.
    pub fn any_surname(&self, dice: &mut Dice) -> &str {
        self.names.any_surname(dice)
    }

    /// Deaths a year among people of this sex and age.
    pub fn mortality(&self, sex: Sex, age: i32) -> f32 {
        self.hazards[(age.max(0) as usize).min(OLDEST)][sex as usize]
    }

    /// Births a year among all people of this sex and age.
    pub fn fertility(&self, sex: Sex, age: i32) -> f32 {
        sex.choose(self.rates.fertility.at(age as f32).min(1.0), 0.0)
    }

    /// The headcount that a town's thermostat steers toward. Beyond the usual few, dwellings that are not
    /// `lived_in` do not count, so births never make up for those who have left or stayed away.
    pub fn target_population(&self, dwellings: usize, lived_in: usize) -> usize {
        let counted =
            (dwellings as f32).min(lived_in as f32 * (1.0 + self.rates.thermostat.spare_homes.0));
        (counted * self.rates.people_per_dwelling.0) as usize
    }

    /// Returns the dwellings that a new town needs for its `people` and `households`, with a few
    /// spare.
    pub fn dwellings_for(&self, people: usize, households: usize) -> usize {
        ((people as f32 / self.rates.people_per_dwelling.0) as usize)
            .max(households + households / 30 + 1)
    }

    /// How many households come today to look at a home that is new, and has some dwellings `empty`.
    pub fn viewers_of_a_new_home(&self, empty: usize, dice: &mut Dice) -> usize {
        (empty as f32 * self.rates.arrivals.for_a_new_home.0 / 360.0 + dice.fraction()) as usize
    }

    /// How long a home counts as new.
    pub fn time_as_new(&self) -> Span {
        Span::MONTH * self.rates.arrivals.months_new.0 as i64
    }

    /// How many households are shown each dwelling that the town builds, at once.
    pub fn on_the_towns_list(&self) -> usize {
        self.rates.arrivals.on_the_towns_list.0
    }

    /// How many households come today to look at the town, drawn by empty homes and put off by unemployment.
    pub fn viewers(
        &self,
        empty: usize,
        dwellings: usize,
        unemployment: f32,
        dice: &mut Dice,
    ) -> usize {
        let Arrivals { by_empty_share, by_unemployment, .. } = &self.rates.arrivals;
        let each = by_empty_share.at(empty as f32 / dwellings.max(1) as f32);
        let yearly = empty as f32 * each * by_unemployment.at(unemployment);
        (yearly / 360.0 + dice.fraction()) as usize
    }

    /// What to multiply fertility by so as to steer a headcount of `living` toward `target`.
    pub fn fertility_multiplier(&self, living: usize, target: usize) -> f32 {
        let Thermostat { gain, lowest, highest, .. } = &self.rates.thermostat;
        let shortfall = (target as f32 - living as f32) / target.max(1) as f32;
        (1.0 + gain.0 * shortfall).clamp(lowest.0, highest.0)
    }
}

/// Reads the table log-linearly, continuing its last slope into great age.
fn hazard(table: &[LifeTableRow], age: usize, column: fn(&LifeTableRow) -> Share) -> f32 {
    let next = table.partition_point(|row| usize::from(row.age) <= age).clamp(1, table.len() - 1);
    let younger = &table[next - 1];
    let older = &table[next];
    let log_hazard = |row| libm::logf(-libm::log1pf(-column(row).0));
    let along = (age as f32 - f32::from(younger.age)) / f32::from(older.age - younger.age);
    libm::expf(log_hazard(younger) + (log_hazard(older) - log_hazard(younger)) * along).min(10.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixture::demography;

    #[test]
    fn the_life_table_gives_the_published_life_expectancies() {
        let demography = demography();
        for (sex, published) in [(Sex::Female, 81.0), (Sex::Male, 76.0)] {
            let mut surviving = 1.0;
            let mut years = 0.5;
            for age in 0..120 {
                surviving *= libm::expf(-demography.mortality(sex, age));
                years += surviving;
            }
            assert!((years - published as f32).abs() < 0.7, "{sex:?} {years}");
        }
    }
}
