//! The `staging` and the `aims` of a scenario. The rest of it is the town hall's to read.

use kinstead_economy::BusinessContent;
use kinstead_events::EventContent;
use kinstead_foundation::data::{DataError, DataFiles, Dollars, Listed, Word};
use kinstead_foundation::{BlueprintId, Cents, Key, Span, StateId};
use kinstead_politics::YardstickTest;
use serde::Deserialize;

use crate::Construction;

#[derive(Clone, Debug)]
pub struct Predicament {
    /// That of the scenario's id.
    pub key: Key,
    pub staging: Vec<Staging>,
    /// All of these must hold when the term ends.
    pub aims: Vec<YardstickTest>,
    /// Each of these that holds too is a star more.
    pub extras: Vec<YardstickTest>,
    /// What each tile of bridge costs, besides its usual price.
    pub bridge_surcharge: Cents,
}

/// One thing that is done to a scenario's town before play.
#[derive(Clone, Copy, Debug)]
pub enum Staging {
    /// So many of the largest works will close for good, after a time.
    Doom(usize, Span),
    /// So many of something are built among the homes.
    Build(usize, Construction),
    Raze(BlueprintId),
    RemoveBridges,
    /// So many households come, with no home to go to.
    Bring(usize),
    /// Everyone who is grown and under an age takes up the goal with this state.
    Stir(StateId, i32),
}

#[derive(Debug, Deserialize)]
struct RawPredicament {
    id: Word,
    #[serde(default)]
    staging: Vec<Word>,
    #[serde(default)]
    aims: Vec<YardstickTest>,
    #[serde(default)]
    extras: Vec<YardstickTest>,
    #[serde(default)]
    bridge_surcharge: Dollars,
}

impl Predicament {
    pub(crate) fn load(
        files: &DataFiles,
        trades: &BusinessContent,
        events: &EventContent,
    ) -> Result<Vec<Self>, DataError> {
        let compile = |Listed { file, item }: Listed<RawPredicament>| {
            let staging = item.staging.iter().map(|word| {
                Staging::parse(&word.value, trades, events)
                    .map_err(|problem| file.error(word, "staging", problem))
            });
            Ok(Self {
                key: Key::of(&item.id.value.trim().to_lowercase()),
                staging: staging.collect::<Result<_, _>>()?,
                aims: item.aims,
                extras: item.extras,
                bridge_surcharge: item.bridge_surcharge.0,
            })
        };
        files.list("scenarios")?.into_iter().map(compile).collect()
    }

    /// The aims, and then the extras.
    pub fn tests(&self) -> impl Iterator<Item = &YardstickTest> {
        self.aims.iter().chain(&self.extras)
    }

    /// The stars that some readings of its [tests](Self::tests) earn. With none, it is lost.
    pub fn stars(&self, readings: &[f32]) -> usize {
        let mut held = self.tests().zip(readings).map(|(test, it)| test.accepts.contains(*it));
        let is_won =
            held.by_ref().take(self.aims.len()).filter(|it| *it).count() == self.aims.len();
        if is_won { 1 + held.filter(|it| *it).count() } else { 0 }
    }
}

impl Staging {
    const FORMS: &str = "write `close N works in SPAN`, `build N TOOL`, `raze TRADE`, `remove bridges`, \
        `bring N households` or `stir GOAL under AGE`";

    fn parse(text: &str, trades: &BusinessContent, events: &EventContent) -> Result<Self, String> {
        let count = |word: &str| {
            let count = word.parse().ok().filter(|it| (1..=1000).contains(it));
            count.ok_or_else(|| format!("`{word}` is not a number from 1 to 1,000"))
        };
        Ok(match Vec::from_iter(text.to_lowercase().split_whitespace())[..] {
            ["close", many, "works", "in", span] => {
                Self::Doom(count(many)?, span.parse::<Span>().map_err(|it| it.to_string())?)
            }
            ["build", many, tool] => Self::Build(count(many)?, Construction::named(tool, trades)?),
            ["raze", trade] => Self::Raze(trades.blueprint_names.find(trade)?),
            ["remove", "bridges"] => Self::RemoveBridges,
            ["bring", many, "households"] => Self::Bring(count(many)?),
            ["stir", goal, "under", age] => match events.state_names.find(goal)? {
                state if events.states[state].is_goal => Self::Stir(state, count(age)? as i32),
                _ => return Err(format!("`{goal}` is not a goal")),
            },
            _ => return Err(Self::FORMS.into()),
        })
    }
}
