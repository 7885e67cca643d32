//! One resident's everyday state.

use std::mem::offset_of;

use kinstead_foundation::{ActionId, HouseholdId, Minute, PersonId, Span, prefetch};
use kinstead_records::Persist;

use crate::action_set::ActionSet;
use crate::duty::DutyPeriod;
use crate::engagement::Step;
use crate::mood::MoodEffect;
use crate::profile::Profile;
use crate::scoring::{CHOICES_KEPT, RankedChoice};
use crate::{
    ActionFailure, Activity, BABY_UNTIL, Belongings, Cell, DailyContent, Diary, Duty, Engagement,
    Excuse, Feelings, Location, Motive, Need, SMALL_CHILD_UNTIL, ScoredChoice, Wants,
};

/// It is laid out as written, so that what every turn reads comes first.
#[derive(Clone, Debug, Persist)]
#[repr(C)]
#[persist(as = Life)]
pub struct ResidentState {
    pub activity: Activity,
    /// The resident's wants when the activity began.
    pub(crate) wants: Wants,
    pub person: PersonId,
    /// The resident's mood over the last weeks, from 0 to 100.
    pub spirits: f32,
    pub(crate) profile: Profile,
    /// What their belongings make possible.
    pub(crate) equipped: ActionSet,
    pub(crate) due: DutyPeriod,
    #[persist(as = glow)]
    pub(crate) mood_effect: MoodEffect,
    pub(crate) next_step: Option<Step>,
    /// The best choices of their last free turn, best first.
    pub(crate) ranked: [RankedChoice; CHOICES_KEPT],
    /// Why each of those choices fell through, if it did.
    #[persist(as = balked)]
    pub(crate) failures: [Option<ActionFailure>; CHOICES_KEPT],
    /// A call or a gathering that they will try to arrange on the hour.
    pub(crate) wish: Option<ActionId>,
    /// The minutes that it takes to get home, going by the resident's last journey.
    pub(crate) way_home: u8,
    /// The days of duty that the resident missed with no excuse, less one for each other day of
    /// duty since.
    pub days_missed: u8,
    /// Why they were not at their household's last meal together.
    pub(crate) missed_meal: Option<Excuse>,
    pub engagement: Option<Engagement>,
    pub diary: Diary,
    pub(crate) duty: Option<Duty>,
    /// The last day on which their household, this or another, had neither food nor money for any.
    #[persist(as = short_on)]
    pub(crate) last_day_without_food: Option<i32>,
    pub feelings: Feelings,
    pub belongings: Belongings,
}

impl ResidentState {
    /// How much of a resident's state a turn is likely to read.
    pub(crate) const HOT_BYTES: usize = offset_of!(Self, duty);

    pub(crate) fn prefetch_for_a_meeting(&self) {
        prefetch(self, offset_of!(Self, diary));
    }

    /// How hard each need presses at some minute of their present activity.
    #[inline(always)]
    pub fn wants(&self, content: &DailyContent, now: Minute) -> Wants {
        let Activity { departs, arrives, action, motive, failure, .. } = self.activity;
        let drift = &content.tables.drift;
        let rates = &content.actions[action].rates[usize::from(motive == Motive::Asked)];
        let rates = if failure.is_some() { drift } else { rates };
        let on_arrival = self.wants.after(*drift, (arrives.min(now) - departs).0 as f32);
        on_arrival.after(*rates, (now - arrives).0.max(0) as f32)
    }

    /// The best of what they thought of when they last chose for themselves.
    pub fn scored_choices(&self) -> impl Iterator<Item = ScoredChoice> {
        self.ranked.into_iter().zip(self.failures).filter_map(|(it, failure)| it.scored(failure))
    }

    /// The need that counted for most in their present activity; none if its own appeal did.
    pub fn main_need(&self, content: &DailyContent) -> Option<Need> {
        let offer = &content.tables.scoring[self.activity.action];
        let gains = offer.gains(self.wants, content.tables.urgency_of(self.wants));
        gains.greatest().filter(|need| gains.of(*need) > offer.appeal)
    }

    /// What they are waiting to do, or will go back to.
    pub fn next_action(&self) -> Option<ActionId> {
        self.next_step.map(|it| it.action)
    }

    /// A cell of the piece of furniture that they sleep on at home.
    pub fn bed(&self) -> Option<Cell> {
        self.profile.bed
    }

    pub fn is_asleep(&self, content: &DailyContent, now: Minute) -> bool {
        self.activity.arrives <= now && content.actions[self.activity.action].is_sleep
    }

    pub fn household(&self) -> HouseholdId {
        self.profile.household
    }

    /// The other side of the meeting that they are in, or of the call that they are on the way to.
    pub fn counterpart(&self, content: &DailyContent) -> Option<PersonId> {
        let Activity { action, with, failure, .. } = self.activity;
        with.filter(|_| failure.is_none() && content.actions[action].is_meeting())
    }

    pub(crate) fn home(&self) -> Location {
        Location::Home(self.profile.household)
    }

    pub(crate) fn is_at_home(&self, now: Minute) -> bool {
        self.activity.is_in(self.home(), now)
    }

    pub(crate) fn is_small(&self) -> bool {
        self.profile.age < SMALL_CHILD_UNTIL
    }

    pub(crate) fn is_baby(&self) -> bool {
        self.profile.age < BABY_UNTIL
    }

    /// When a duty or an engagement next calls them away.
    pub(crate) fn free_until(&self) -> Minute {
        self.due.sets_out.min(self.engagement.as_ref().map_or(Minute::NEVER, |it| it.sets_out))
    }

    /// Whether they would stop what they are doing for someone who came up to them.
    pub(crate) fn is_approachable(&self, content: &DailyContent, now: Minute) -> bool {
        let Activity { action, motive, arrives, .. } = self.activity;
        content.tables.pastimes.contains(action)
            & (arrives <= now)
            & matches!(motive, Motive::Choice | Motive::Default | Motive::Dependent)
            & self.engagement.is_none()
    }

    /// How long it is from a minute until they go to bed, which is no time at all in the night.
    pub(crate) fn waking_time(&self, from: Minute) -> Span {
        let [night_left, until_bedtime] = self.profile.sleep_habit.at(from);
        if night_left > Span::ZERO { Span::ZERO } else { until_bedtime }
    }

    /// What is promised to or by someone must be there, and have room, when the minute comes. So
    /// until then they gain and lose nothing.
    pub(crate) fn has_promised(&self) -> bool {
        self.engagement.as_ref().is_some_and(Engagement::hands_over)
    }

    pub(crate) fn refresh_equipment(&mut self, content: &DailyContent) {
        self.equipped = self.belongings.equipment(content);
    }

    /// Makes what they are doing end in time for an engagement. What that cuts off too soon to count,
    /// they go back to afterwards, as they do to a party. At a venue, they linger until it is time.
    pub(crate) fn make_way_for(&mut self, content: &DailyContent, engagement: &Engagement) {
        let Activity { action, motive, with, arrives, ends, location, .. } = self.activity;
        let doing = &content.actions[action];
        if engagement.sets_out < ends {
            let until = match motive {
                Motive::Invited => Some(ends),
                Motive::Choice | Motive::Routine
                    if !doing.counts_after(engagement.sets_out - arrives) =>
                {
                    Some(engagement.ends + (ends - engagement.sets_out))
                }
                _ => None,
            };
            let is_resumed = location == engagement.location && !doing.is_sleep;
            let is_resumed = is_resumed && (motive == Motive::Invited || location == self.home());
            let until = until.filter(|_| is_resumed);
            self.next_step = until.map(|until| Step { action, motive, with, until });
            self.activity.ends = engagement.sets_out;
        } else if motive == Motive::Choice && doing.is_outing() && location == engagement.location {
            self.activity.ends = engagement.sets_out;
        }
    }
}
