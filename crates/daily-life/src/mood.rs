//! How someone feels, from 0 to 100, and why.

use kinstead_foundation::{ActionId, Minute};
use kinstead_records::{self as records, Persist};

use crate::household::House;
use crate::needs::{least, most, only_if, total};
use crate::rules::MoodRules;
use crate::{Action, DailyContent, HouseholdState, Need, ResidentState, Wants};

/// A cause that would round to no points at all is not listed.
const WORTH_NAMING: f32 = 0.5;

/// What is left of the last thing that pleased or stung.
#[derive(Clone, Copy, Debug, Persist)]
#[persist(as = Glow)]
pub(crate) struct MoodEffect {
    /// The action that caused the effect, or `None` for a snub.
    action: Option<ActionId>,
    by: f32,
    until: Minute,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MoodCause<'a> {
    pub label: &'a str,
    pub by: f32,
}

impl MoodEffect {
    pub(crate) const NONE: Self = Self { action: None, by: 0.0, until: Minute::DAWN_OF_TIME };

    /// Gives way to what an action leaves, if it leaves anything.
    #[inline(always)]
    pub(crate) fn follow(
        &mut self,
        (id, action): (ActionId, &Action),
        now: Minute,
        rules: &MoodRules,
    ) {
        if action.after_effect != 0.0 {
            let until = now + rules.minutes_of_after_effect.0;
            *self = Self { action: Some(id), by: action.after_effect, until };
        }
    }

    #[inline(always)]
    fn at(self, now: Minute) -> f32 {
        only_if(now < self.until, self.by)
    }

    pub(crate) fn snub(content: &DailyContent, now: Minute) -> Self {
        Self {
            action: None,
            by: content.rules.mood.snubbed.0,
            until: now + content.rules.mood.minutes_of_after_effect.0,
        }
    }
}

impl ResidentState {
    /// The places among [`DailyContent::facts`] of the circumstances that hold their spirits down or,
    /// if those are above the usual, up.
    pub fn facts_behind_spirits(&self, content: &DailyContent) -> Vec<usize> {
        let rules = &content.rules.mood;
        let is_low = self.spirits < rules.usual.0;
        let causes = rules.causes.iter().zip(&content.cause_tests).enumerate();
        let held = causes.filter(|(bit, (it, _))| {
            self.profile.causes >> bit & 1 == 1 && (it.by.0 < 0.0) == is_low
        });
        held.flat_map(|(_, (_, tests))| tests).map(|it| it.fact).collect()
    }
}

/// Someone's mood, and everything that moves it from the usual, weightiest first.
pub fn mood_of<'a>(
    content: &'a DailyContent,
    resident: &ResidentState,
    household: &HouseholdState,
    now: Minute,
) -> (f32, Vec<MoodCause<'a>>) {
    let (rules, household) = (&content.rules, &household.house);
    let wants = resident.wants(content, now);
    let penalties = need_penalties(content, wants);
    let cause = |label, by| MoodCause { label, by };
    let mut causes =
        Vec::from(Need::ALL.map(|need| cause(&rules.needs.of(need).feels, -penalties.of(need))));
    let held = rules
        .mood
        .causes
        .iter()
        .enumerate()
        .filter(|(bit, _)| resident.profile.causes >> bit & 1 == 1);
    causes.extend(held.map(|(_, it)| cause(&it.label, it.by.0)));
    causes.push(cause("a well-furnished home", household.comfort));
    if household.is_untidy(&content.rules.housekeeping) {
        causes.push(cause("an untidy home", rules.mood.untidy.0));
    }
    let left = resident.mood_effect.action.and_then(|it| content.actions[it].leaves.as_ref());
    causes.push(cause(left.map_or("a snub", |it| it), resident.mood_effect.at(now)));
    causes.retain(|cause| cause.by.abs() >= WORTH_NAMING);
    causes.sort_by(|a, b| b.by.abs().total_cmp(&a.by.abs()));
    (mood(content, resident, wants, household, now), causes)
}

#[inline(always)]
pub(crate) fn mood(
    content: &DailyContent,
    resident: &ResidentState,
    wants: Wants,
    household: &House,
    now: Minute,
) -> f32 {
    let rules = &content.rules.mood;
    let is_untidy = household.is_untidy(&content.rules.housekeeping);
    let home = household.comfort + only_if(is_untidy, rules.untidy.0);
    let sum =
        rules.usual.0 + resident.profile.mood_from_causes + home + resident.mood_effect.at(now);
    least(most(sum - total(need_penalties(content, wants).folded()), 0.0), 100.0)
}

#[inline(always)]
fn need_penalties(content: &DailyContent, wants: Wants) -> Wants {
    wants.above(content.rules.mood.wants_hurt_from.0) * content.tables.hurts
}

impl Persist<Option<records::Glow>> for MoodEffect {
    fn to_record(&self) -> Option<records::Glow> {
        (self.until != Self::NONE.until).then(|| self.to_record())
    }

    fn from_record(record: Option<records::Glow>) -> Self {
        record.map_or(Self::NONE, Self::from_record)
    }
}
