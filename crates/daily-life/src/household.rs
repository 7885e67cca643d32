//! A household's everyday state: its members, and the house that they share.

mod budget;
mod record;

use std::mem::offset_of;

use kinstead_foundation::{
    ActionId, BuildingId, Minute, ObjectId, PersonId, Shared, SharedSlice, prefetch,
};
use smallvec::SmallVec;

use self::budget::Envelope;
pub use self::budget::UsualShop;
use crate::action::Situation;
use crate::action_set::ActionSet;
use crate::content::MOST_COUNTERS;
use crate::rules::HousekeepingRules;
use crate::{DailyContent, HouseholdProfile, ResidentState, SMALL_CHILD_UNTIL};

const MEALS_A_DAY: u16 = 3;
/// A new household starts with at least this many days of food.
const FIRST_DAYS_OF_FOOD: u16 = 3;
/// No more mouths than this are counted, so that meals fit their sixteen bits.
const MOST_HEADS: usize = 100;
const WORST_MESS: i16 = 150;

/// The unit of daily life: within an hour, a household's turns read and change nothing of another's.
#[derive(Clone, Debug)]
#[repr(C)]
pub struct HouseholdState {
    /// Nothing is due from the household before this minute. It is only a hint, and may be early.
    pub(crate) wakes: Minute,
    /// Oldest first.
    members: SharedSlice<ResidentState>,
    pub(crate) house: House,
}

/// What a household's members have in common. It is laid out as written, so that what every turn
/// reads comes first.
#[derive(Clone, Debug, Default)]
#[repr(C)]
pub(crate) struct House {
    pub(crate) building: Option<BuildingId>,
    /// The food in the house, in meals.
    pub(crate) larder: u16,
    heads: u16,
    mess: i16,
    pub(crate) has_small_children: bool,
    pub(crate) comfort: f32,
    /// The actions for which the household has a usual shop to go to.
    pub(crate) outings: ActionSet,
    /// The actions that their envelope would not pay for.
    pub(crate) unfunded: ActionSet,
    /// The minutes that it takes to reach the usual shop for each counter.
    pub(crate) ways: [u8; MOST_COUNTERS],
    pub(crate) adults: SmallVec<[PersonId; 4]>,
    /// The last meal that they sat down to together: what it was, who cooked it, and when.
    pub(crate) last_meal: Option<(ActionId, PersonId, Minute)>,
    /// The pieces of furniture that only so many can use at once.
    fittings: SharedSlice<ObjectId>,
    /// The envelope for each counter. Few turns read them, so they are kept apart.
    envelopes: Shared<[Envelope; MOST_COUNTERS]>,
}

impl HouseholdState {
    /// Oldest first.
    pub fn members(&self) -> &[ResidentState] {
        &self.members
    }

    pub fn has_food(&self) -> bool {
        self.house.larder > 0
    }

    pub fn days_of_food(&self) -> u16 {
        self.house.larder / self.house.meals_for(1).max(1)
    }

    pub(crate) fn members_mut(&mut self) -> &mut [ResidentState] {
        self.split().1
    }

    pub(crate) fn split(&mut self) -> (&mut House, &mut [ResidentState]) {
        self.wakes = Minute::DAWN_OF_TIME;
        (&mut self.house, &mut self.members)
    }

    /// Adds or removes members.
    pub(crate) fn change_members<T>(
        &mut self,
        change: impl FnOnce(&mut Vec<ResidentState>) -> T,
    ) -> T {
        let mut members = self.members.to_vec();
        let outcome = change(&mut members);
        members.sort_by_key(|it| (it.profile.born, it.person));
        self.members = members.into();
        self.wakes = Minute::DAWN_OF_TIME;
        outcome
    }

    pub(crate) fn prefetch_members(&self) {
        prefetch(&self.house, offset_of!(House, fittings));
        self.members.iter().for_each(|it| prefetch(it, ResidentState::HOT_BYTES));
    }
}

impl Default for HouseholdState {
    fn default() -> Self {
        Self { wakes: Minute::DAWN_OF_TIME, members: Default::default(), house: House::default() }
    }
}

impl House {
    pub(crate) fn update(&mut self, profile: &HouseholdProfile) {
        let is_new = self.heads == 0;
        self.heads = profile.members.len().min(MOST_HEADS) as u16;
        if is_new {
            // Up to a week apart, so that new households do not all shop on one day.
            self.larder = self.meals_for(FIRST_DAYS_OF_FOOD + (profile.key.0 % 7) as u16);
        }
        self.adults = profile.adults[..].into();
        self.has_small_children =
            profile.members.iter().any(|it| it.profile.age < SMALL_CHILD_UNTIL);
        self.building = profile.building;
        self.comfort = profile.furniture.comfort;
        if *self.fittings != *profile.furniture.fittings {
            self.fittings = profile.furniture.fittings.clone().into();
        }
    }

    pub(crate) fn is_untidy(&self, rules: &HousekeepingRules) -> bool {
        self.mess >= rules.untidy_from.0 as i16
    }

    /// Which situations hold, a bit for each. Whether it is bedtime is for the caller to add.
    pub(crate) fn situations(&self, rules: &HousekeepingRules) -> usize {
        let bit = |situation: Situation, holds: bool| usize::from(holds) << situation as usize;
        let is_below = |days: u32| self.larder < self.meals_for(days as u16);
        bit(Situation::Food, self.larder > 0)
            | bit(Situation::LarderLow, is_below(rules.larder_low_below.0 as u32))
            | bit(Situation::LarderBare, is_below(rules.larder_bare_below.0 as u32))
            | bit(Situation::Untidy, self.is_untidy(rules))
            | bit(Situation::Unburdened, true)
    }

    pub(crate) fn is_larder_full(&self, rules: &HousekeepingRules) -> bool {
        self.larder >= self.meals_for(rules.larder_full_from.0 as u16)
    }

    /// How many can do an action at once, if it is one of those that furniture limits.
    pub(crate) fn places_for(&self, content: &DailyContent, action: ActionId) -> usize {
        let used = self.fittings.iter().filter(|it| content.actions[action].uses.contains(it));
        used.filter_map(|it| content.interiors.objects[*it].fits).map(usize::from).sum()
    }

    /// Adds to the mess in the home. A negative amount clears it.
    pub(crate) fn make_mess(&mut self, mess: i16) {
        self.mess = (self.mess + mess).clamp(0, WORST_MESS);
    }

    fn meals_for(&self, days: u16) -> u16 {
        self.heads * MEALS_A_DAY * days
    }
}

#[cfg(test)]
mod tests {
    use kinstead_foundation::Cents;
    use kinstead_foundation::data::{Count, Dollars};

    use super::*;

    const RULES: HousekeepingRules = HousekeepingRules {
        larder_low_below: Count(3),
        larder_bare_below: Count(1),
        larder_full_from: Count(14),
        kept_for_food: Dollars(Cents::dollars(90)),
        untidy_from: Count(60),
        months_to_spend_out_of_town: Count(4),
    };

    #[test]
    fn a_larder_runs_low_and_then_bare_before_it_is_empty() {
        let holds = |larder| {
            [Situation::Food, Situation::LarderLow, Situation::LarderBare].map(|it| {
                House { heads: 2, larder, ..House::default() }.situations(&RULES) >> it as usize & 1
            })
        };
        assert_eq!([18, 17, 5, 0].map(holds), [[1, 0, 0], [1, 1, 0], [1, 1, 1], [0, 1, 1]]);
    }

    #[test]
    fn cleaning_a_clean_house_does_not_keep_it_clean_for_longer() {
        let mut house = House::default();
        house.make_mess(-100);
        house.make_mess(RULES.untidy_from.0 as i16);
        assert!(house.is_untidy(&RULES));
    }
}
