//! The figures of everyday life, from `data/daily.yaml`, which explains each.

use kinstead_foundation::Curve;
use kinstead_foundation::data::{Count, Dollars, Minutes, Number, Share, Word};
use serde::Deserialize;

use crate::needs::ByNeed;
use crate::{MOST_CARRIED, NeighbourhoodWealth};

pub(crate) const FILE: &str = "daily.yaml";

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct DailyRules {
    pub(crate) needs: ByNeed<NeedRules>,
    pub(crate) pace_asleep: Share,
    pub(crate) hours_of_sleep: Curve,
    pub(crate) minutes_that_halve: [Number<1, 1000>; 2],
    pub(crate) hours: StudyHours,
    pub(crate) habits: HabitRules,
    pub(crate) housekeeping: HousekeepingRules,
    pub(crate) newcomers: NewcomerRules,
    pub(crate) chance_of_extra_furniture: ExtraFurniture,
    pub(crate) mood: MoodRules,
    pub(crate) feelings: FeelingRules,
    pub(crate) prices: BuildingPrices,
    pub(crate) town_life: TownLifeRules,
}

/// The figures by which the rest of the town bears on everyday life.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TownLifeRules {
    pub newcomers_affection: Number<-100, 100>,
    pub newcomers_grudge: Number<-100, 100>,
    pub days_to_wait_for_a_meeting: Count<0, 3600>,
    pub neighbours_within: Count<0, 20>,
    pub minutes_from_no_home: Count<0, 360>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct NeedRules {
    pub(crate) per_hour: Number<0, 100>,
    pub(crate) felt_at: Number<0, 100>,
    pub(crate) urgency: Curve,
    pub(crate) hurts: Number<0, 100>,
    pub(crate) feels: String,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StudyHours {
    pub(crate) school: [Number<0, 24>; 2],
    pub(crate) college: [Number<0, 24>; 2],
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct HabitRules {
    pub(crate) minutes_past_bedtime: Minutes<0, 180>,
    pub(crate) minutes_to_get_ready: Minutes<0, 120>,
    pub(crate) minutes_to_a_friend: Count<0, 255>,
    pub(crate) shortest_duty_with_a_break: Minutes<240, 1440>,
    pub(crate) minutes_of_break: Minutes<0, 90>,
    pub(crate) minutes_to_eat: Minutes<0, 90>,
    pub(crate) minutes_to_linger: Minutes<0, 60>,
    pub(crate) worth_stopping_for: Number<0, 1000>,
    pub(crate) longest_wait: Minutes<0, 120>,
    pub(crate) hunger_to_join_a_meal: Number<0, 100>,
    pub(crate) hunger_to_stop_work: Number<0, 100>,
    pub(crate) minutes_for_a_days_practice: Number<1, 100_000>,
    pub(crate) child_cries_at: Number<30, 100>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct HousekeepingRules {
    pub(crate) larder_low_below: Count<1, 30>,
    pub(crate) larder_bare_below: Count<1, 30>,
    pub(crate) larder_full_from: Count<1, 60>,
    pub(crate) kept_for_food: Dollars,
    pub(crate) untidy_from: Count<1, 150>,
    pub(crate) months_to_spend_out_of_town: Count<0, 120>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct NewcomerRules {
    pub(crate) wants: Number<0, 100>,
    pub(crate) years_per_belonging: Count<1, 120>,
    pub(crate) most_belongings: Count<0, MOST_CARRIED>,
}

/// The chance that a room gets each of its optional objects, by the wealth of its neighbourhood.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ExtraFurniture {
    modest: Share,
    middling: Share,
    rich: Share,
}

impl ExtraFurniture {
    pub(crate) fn chance(self, wealth: NeighbourhoodWealth) -> f32 {
        match wealth {
            NeighbourhoodWealth::Modest => self.modest.0,
            NeighbourhoodWealth::Middling => self.middling.0,
            NeighbourhoodWealth::Rich => self.rich.0,
        }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct MoodRules {
    pub(crate) usual: Number<0, 100>,
    pub(crate) too_low_to_learn: Number<0, 100>,
    pub(crate) days_remembered: Count<2, 360>,
    pub(crate) wants_hurt_from: Number<0, 99>,
    pub(crate) minutes_of_after_effect: Minutes<0, 10_080>,
    pub(crate) untidy: Number<-100, 0>,
    pub(crate) snubbed: Number<-100, 0>,
    pub(crate) comfort: Curve,
    pub(crate) causes: Vec<RawMoodCause>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RawMoodCause {
    pub(crate) label: String,
    pub(crate) when: Vec<Word>,
    pub(crate) by: Number<-100, 100>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct FeelingRules {
    pub(crate) usual: Number<-100, 100>,
    pub(crate) usual_likeness: Number<0, 100>,
    pub(crate) pull_of_likeness: Number<0, 10>,
    pub(crate) spread: Number<0, 100>,
    pub(crate) at_home: Number<0, 100>,
    pub(crate) days_to_halve: Number<1, 36_000>,
    pub(crate) liked_from: Number<0, 100>,
    pub(crate) disliked_from: Number<-100, 0>,
    pub(crate) consent: Curve,
    pub(crate) sway_of_mood: Number<0, 10>,
    pub(crate) sway_of_sociability: Number<0, 10>,
    pub(crate) friction_of_temper: Number<0, 10>,
    pub(crate) shared_luck_over_own: Number<1, 100>,
    pub(crate) chill_of_a_snub: Share,
    pub(crate) spark_after_a_snub: Share,
    pub(crate) weight_of_a_spark: Number<0, 100>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct BuildingPrices {
    pub(crate) extension: Dollars,
    pub(crate) storey: Dollars,
    pub(crate) wall: Dollars,
    pub(crate) window: Dollars,
    pub(crate) door: Dollars,
    pub(crate) floor: Dollars,
    pub(crate) paint: Dollars,
    pub(crate) resale: Share,
    pub(crate) paid_to: Word,
}
