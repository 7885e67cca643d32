//! What comes to someone's mind, and which of that scores best.

use glam::{Vec4, Vec4Swizzles};
use kinstead_foundation::{ActionId, Key, Minute};
use kinstead_records::{self as records, Persist};

use crate::action::{Frequency, Situation};
use crate::action_set::ActionSet;
use crate::content::{ActionTables, DESTINATIONS};
use crate::needs::{most, only_if, total};
use crate::profile::Profile;
use crate::{ActionFailure, Sky, Wants};

/// How many of the best choices someone keeps in mind, in case one falls through.
pub(crate) const CHOICES_KEPT: usize = 4;
/// Whatever comes to mind scores at least this, since a score of nothing marks an empty place.
const LOWEST_SCORE: f32 = 0.01;

/// A score with an action in its lowest byte, so that the two are ranked as one number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct RankedChoice(u32);

/// One thing that someone thought of doing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ScoredChoice {
    pub action: ActionId,
    pub score: f32,
    pub failure: Option<ActionFailure>,
}

/// The state of things in which someone chooses.
#[derive(Clone, Copy)]
pub(crate) struct Moment {
    pub(crate) now: Minute,
    pub(crate) sky: Sky,
    /// A bit for each [`Situation`] that holds.
    pub(crate) situations: usize,
    pub(crate) chance: Key,
}

/// How far off things are.
pub(crate) struct Distances {
    /// What can be done on the spot.
    pub(crate) near: ActionSet,
    /// The minutes to each place that the rest are bound for.
    pub(crate) minutes: [u8; DESTINATIONS],
    /// The minutes that halve a score.
    pub(crate) halving: f32,
}

impl Distances {
    pub(crate) const NONE: Self =
        Self { near: ActionSet::NONE, minutes: [0; DESTINATIONS], halving: 1.0 };
}

/// What the hour, the weather, their needs, the state of the house and whim suggest.
#[inline(always)]
pub(crate) fn comes_to_mind(tables: &ActionTables, wants: Wants, moment: Moment) -> ActionSet {
    let Moment { now, sky, situations, chance } = moment;
    let is_bedtime = situations >> Situation::Bedtime as usize & 1 == 1;
    let whims = ActionSet::random_subsets(chance).into_iter().zip(&tables.by_often);
    let whims = whims.fold(ActionSet::NONE, |all, (subset, those)| all | subset & *those);
    (tables.by_often[Frequency::Always as usize] | whims.when(!is_bedtime))
        & tables.by_hour[usize::from(now.time_of_day() / 60)]
        & tables.by_needs[wants.at_least(tables.felt_at)]
        & tables.by_situations[situations]
        & tables.by_sky[sky as usize]
}

/// A score is the gain, times how well the action suits them, divided by the distance. The gain is
/// its appeal, and what it would take off each want times that want's urgency.
#[inline(always)]
pub(crate) fn rank(
    tables: &ActionTables,
    (profile, wants): (&Profile, Wants),
    choices: ActionSet,
    Distances { near, minutes, halving }: &Distances,
) -> [RankedChoice; CHOICES_KEPT] {
    let urgency = tables.urgency_of(wants);
    let trait_offsets = Vec4::from(profile.trait_offsets.map(f32::from));
    let mut best = Vec4::ZERO;
    choices.for_each(|id| {
        let action = &tables.scoring[id];
        let gain = total(action.gains(wants, urgency).folded()) + action.appeal;
        let fit = 1.0 + total(action.suits * trait_offsets);
        let way = minutes[usize::from(action.bound_for) % DESTINATIONS];
        let way = only_if(!near.contains(id), way.into());
        let ranked =
            RankedChoice::new(most(gain * fit * halving / (halving + way), LOWEST_SCORE), id);
        // Each place takes the newcomer, or the one above that it pushes down, if that beats its own.
        let above = best.xxyz().with_x(f32::INFINITY);
        best = best.max(above.min(Vec4::splat(f32::from_bits(ranked.0))));
    });
    best.to_array().map(|it| RankedChoice(it.to_bits()))
}

impl RankedChoice {
    /// The score must be above 0.
    fn new(score: f32, action: ActionId) -> Self {
        Self(score.to_bits() & !0xFF | u32::from(action.0))
    }

    pub(crate) fn action(self) -> Option<ActionId> {
        (self.0 != 0).then_some(ActionId(self.0 as u8 as u16))
    }

    pub(crate) fn score(self) -> f32 {
        f32::from_bits(self.0 & !0xFF)
    }

    pub(crate) fn scored(self, failure: Option<ActionFailure>) -> Option<ScoredChoice> {
        Some(ScoredChoice { action: self.action()?, score: self.score(), failure })
    }
}

impl Persist<Option<records::Choice>> for RankedChoice {
    fn to_record(&self) -> Option<records::Choice> {
        Some(records::Choice { action: self.action()?.to_record(), score: self.score() })
    }

    fn from_record(record: Option<records::Choice>) -> Self {
        record.map(|it| Self::new(it.score, ActionId::from_record(it.action))).unwrap_or_default()
    }
}
