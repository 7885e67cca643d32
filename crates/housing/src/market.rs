//! What people would offer for a home, against what the same building would fetch in an ordinary street
//! of an ordinary town.
//!
//! Each [`Influence`] multiplies that. Two are the whole town's, and the rest are the building's own.
//! Rents and prices stand still until their influences have moved them by a *step*, which is logged.

use kinstead_foundation::{BuildingId, DenseMap, Key, Minute, Seq, count_decisive};
use kinstead_records::Persist;
use strum::{IntoStaticStr, VariantArray};

use crate::MarketRules;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Influence {
    /// What households have coming in, and so can offer.
    Incomes,
    /// The share of dwellings that are empty or newly built.
    EmptyHomes,
    /// Parks, landmarks and views.
    Greenery,
    Smoke,
    School,
    /// How far off the jobs are, against the town's usual.
    Jobs,
    Crime,
    /// The incomes of those who live around, against the town's usual.
    Neighbours,
}

/// A factor for each of [`Influence::OF_THE_TOWN`].
pub type TownFactors = [f32; 2];
/// A factor for each of [`Influence::OF_A_BUILDING`].
pub type LocalFactors = [f32; 6];

#[derive(Clone, Debug, Default, Persist)]
pub struct HomeMarket {
    /// The typical household's income in dollars, and the share of dwellings that are empty, smoothed.
    readings: Option<[f32; 2]>,
    /// The town's steps, oldest first. The first is how it stood when it was first surveyed.
    steps: Vec<MarketStep>,
    valuations: DenseMap<BuildingId, Valuation>,
}

#[derive(Clone, Copy, Debug, Persist)]
pub struct MarketStep {
    pub minute: Minute,
    pub factors: TownFactors,
    pub entry: Seq,
}

/// How one building stood at its last step.
#[derive(Clone, Copy, Debug, Persist)]
pub struct Valuation {
    pub factors: LocalFactors,
    /// The reading for [`Influence::Neighbours`], smoothed. It moves between steps.
    pub neighbours: f32,
    /// Entries from this on are news to it.
    pub as_of: Seq,
    /// The step's entry, unless it has had none.
    pub entry: Option<Seq>,
}

/// A change in rent that is large enough to be made.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    /// The new rent over the old.
    pub ratio: f32,
    /// Those without which there would be no step, the strongest first. There is at least one.
    pub decisive: Vec<Influence>,
}

impl Influence {
    pub const OF_THE_TOWN: [Self; 2] = [Self::Incomes, Self::EmptyHomes];
    pub const OF_A_BUILDING: [Self; 6] =
        [Self::Greenery, Self::Smoke, Self::School, Self::Jobs, Self::Crime, Self::Neighbours];

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn key(self) -> Key {
        Key::of(self.name())
    }

    pub fn with_key(key: Key) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|it| it.key() == key)
    }
}

impl HomeMarket {
    pub fn steps(&self) -> &[MarketStep] {
        &self.steps
    }

    /// What the town's influences multiply every rent by.
    pub fn level(&self) -> f32 {
        self.steps.last().map_or(1.0, MarketStep::level)
    }

    pub fn valuation(&self, building: BuildingId) -> Option<&Valuation> {
        self.valuations.get(building)
    }

    /// Takes in a survey's readings of the town, and returns the factors that they now call for.
    pub fn read(&mut self, rules: &MarketRules, latest: [f32; 2]) -> TownFactors {
        let earlier = self.readings.unwrap_or(latest);
        let readings = [0, 1].map(|it| rules.smoothed(earlier[it], latest[it]));
        self.readings = Some(readings);
        [0, 1].map(|it| rules.factor(Influence::OF_THE_TOWN[it], readings[it]))
    }

    pub fn take_step(&mut self, step: MarketStep) {
        self.steps.push(step);
    }

    pub fn set_valuation(&mut self, building: BuildingId, valuation: Valuation) {
        self.valuations.insert(building, valuation);
    }
}

impl MarketStep {
    pub fn level(&self) -> f32 {
        self.factors.iter().product()
    }
}

impl Valuation {
    /// What the building's own influences multiply its rent by.
    pub fn appeal(&self) -> f32 {
        self.factors.iter().product()
    }
}

impl MarketRules {
    /// The step from some factors to others, if they are far enough apart.
    pub fn step<const N: usize>(
        &self,
        influences: [Influence; N],
        old: [f32; N],
        new: [f32; N],
    ) -> Option<Step> {
        let mut pushes: [_; N] =
            std::array::from_fn(|it| (influences[it], libm::logf(new[it] / old[it])));
        let total: f32 = pushes.iter().map(|(_, push)| push).sum();
        let margin = Some(total.abs() - libm::log1pf(self.step.0)).filter(|it| *it > 0.0)?;
        pushes.iter_mut().for_each(|(_, push)| *push *= total.signum());
        pushes.sort_by(|a, b| b.1.total_cmp(&a.1));
        let decisive = count_decisive(pushes.iter().map(|it| it.1).filter(|it| *it > 0.0), margin);
        let decisive = pushes.iter().take(decisive.max(1)).map(|it| it.0).collect();
        Some(Step { ratio: libm::expf(total), decisive })
    }
}
