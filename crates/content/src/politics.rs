//! All that elections, petitions, careers and scenarios read.

use kinstead_civic::GaugeEffect;
use kinstead_economy::BusinessContent;
use kinstead_events::EventContent;
use kinstead_foundation::data::{DataError, DataFiles, Number, choose};
use kinstead_foundation::{Curve, Key, StateId};
use kinstead_minds::{RawStance, Stance};
use kinstead_politics::{FILE, PoliticsRules};
use serde::Deserialize;

use crate::matter::RawMatter;
use crate::{Demand, Matter, Milestone, MindContent, Ordinance, Predicament};

#[derive(Clone, Debug)]
pub struct PoliticsContent {
    pub rules: PoliticsRules,
    pub matters: Vec<Matter>,
    pub demands: Vec<Demand>,
    pub milestones: Vec<Milestone>,
    pub predicaments: Vec<Predicament>,
    pub turnout: Turnout,
    pub effects: Effects,
    /// The states of a resident who is running, and of one who is in office.
    pub candidate: StateId,
    pub mayor: StateId,
}

/// Whether someone goes to the polls.
#[derive(Clone, Debug)]
pub struct Turnout {
    pub stance: Stance,
    /// The points for how far their favourite is ahead of the next, in their own mind.
    pub by_lead: Curve,
    /// The most that a lifelong habit adds, or takes off.
    pub habit: f32,
}

/// What some turns of politics do to the town's gauges.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Effects {
    pub of_a_protest: Vec<GaugeEffect>,
    pub of_a_mandate: Vec<GaugeEffect>,
    pub of_a_rescue: Vec<GaugeEffect>,
}

/// The parts of the file that name other content.
#[derive(Deserialize)]
struct RawPolitics {
    matters: Vec<RawMatter>,
    turnout: RawTurnout,
    effects: Effects,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RawTurnout {
    wanted: RawStance,
    by_lead: Curve,
    habit: Number<0, 1000>,
}

impl PoliticsContent {
    /// Considerations name the matters, so those are read first.
    pub(crate) fn load_matters(
        files: &DataFiles,
        events: &EventContent,
    ) -> Result<Vec<Matter>, DataError> {
        let (file, raw) = (files.file(FILE)?, files.parse::<RawPolitics>(FILE)?);
        raw.matters.iter().map(|it| Matter::compile(file, it, events)).collect()
    }

    pub(crate) fn load(
        files: &DataFiles,
        matters: Vec<Matter>,
        (events, minds): (&EventContent, &MindContent),
        (trades, ordinances): (&BusinessContent, &[Ordinance]),
    ) -> Result<Self, DataError> {
        let RawPolitics { turnout, effects, .. } = files.parse(FILE)?;
        let state = |name| {
            events.state_names.find(name).map_err(|problem| {
                DataError::about("states", format!("the game needs one that is missing: {problem}"))
            })
        };
        Ok(Self {
            rules: PoliticsRules::load(files)?,
            matters,
            demands: Demand::load(files, minds, trades, ordinances)?,
            milestones: Milestone::load(files, trades, ordinances)?,
            predicaments: Predicament::load(files, trades, events)?,
            turnout: Turnout {
                stance: turnout.wanted.compile(files.file(FILE)?, minds)?,
                by_lead: turnout.by_lead,
                habit: turnout.habit.0,
            },
            effects,
            candidate: state("candidate")?,
            mayor: state("mayor")?,
        })
    }

    pub fn matter(&self, key: Key) -> Option<&Matter> {
        self.matters.iter().find(|it| it.key == key)
    }

    pub fn demand(&self, key: Key) -> Option<&Demand> {
        self.demands.iter().find(|it| it.key == key)
    }

    pub fn demand_named(&self, name: &str) -> Result<&Demand, String> {
        choose("demand", name, self.demands.iter().map(|it| (it.id.as_str(), it)))
    }

    pub fn milestone(&self, key: Key) -> Option<&Milestone> {
        self.milestones.iter().find(|it| it.key == key)
    }

    /// The milestone that opens a tool or a policy.
    pub fn opener_of(&self, tool: &str) -> Option<&Milestone> {
        self.milestones.iter().find(|it| it.opens.iter().any(|it| it == tool))
    }

    pub fn predicament(&self, scenario: Key) -> Option<&Predicament> {
        self.predicaments.iter().find(|it| it.key == scenario)
    }
}
