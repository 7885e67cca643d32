//! Statistics of everyday life, which no rule reads.

use kinstead_foundation::{ActionId, Id, Minute, Span};
use kinstead_records::{self as records, Persist, Unordered};

use crate::action_set::ActionSet;
use crate::{Action, Need, ResidentState, Wants};

/// Sleep is counted from this age, as time-use surveys count it.
const SURVEYED_FROM: u8 = 15;

/// Running totals for the whole town, since it was founded.
#[derive(Clone, Debug, Default, Persist)]
#[persist(as = Usage)]
pub struct DailyStatistics {
    pub done: ActionCounts,
    /// The minutes slept by those of 15 and over.
    pub slept: i64,
    /// The minutes lived by those of 15 and over.
    pub lived: i64,
    pub starving: StarvingTurns,
    pub meetings: MeetingCounts,
    /// How many things have ever been bought or brought to town.
    pub things_acquired: u64,
    /// How many things have gone again: worn out, cleared out or taken away.
    pub things_discarded: u64,
}

/// How often each action has been carried out.
#[derive(Clone, Debug)]
pub struct ActionCounts([u64; ActionSet::CAPACITY]);

/// The number of turns on which someone was starving.
#[derive(Clone, Copy, Debug, Default)]
pub struct StarvingTurns {
    /// Turns within a day of their household having no money for food.
    pub without_money: u64,
    pub with_money: u64,
}

/// The number of meetings that were asked for, by the answer.
#[derive(Clone, Copy, Debug, Default)]
pub struct MeetingCounts {
    pub agreed: u64,
    pub refused: u64,
}

impl DailyStatistics {
    /// Counts the activity that has just been settled, and the state that it left someone in.
    #[inline(always)]
    pub(crate) fn record_turn(&mut self, resident: &ResidentState, action: &Action, now: Minute) {
        let is_surveyed = resident.profile.age >= SURVEYED_FROM;
        self.lived += (now - resident.activity.departs).0 * i64::from(is_surveyed);
        self.slept +=
            (now - resident.activity.arrives).0.max(0) * i64::from(is_surveyed & action.is_sleep);
        if resident.wants.of(Need::Hunger) >= Wants::DESPERATE {
            let today = now.count(Span::DAY) as i32;
            if resident.last_day_without_food.is_none_or(|day| day + 1 < today) {
                self.starving.with_money += 1;
            } else {
                self.starving.without_money += 1;
            }
        }
    }

    pub(crate) fn add(&mut self, more: &Self) {
        self.done.0.iter_mut().zip(more.done.0).for_each(|(count, more)| *count += more);
        self.slept += more.slept;
        self.lived += more.lived;
        self.starving.without_money += more.starving.without_money;
        self.starving.with_money += more.starving.with_money;
        self.meetings.agreed += more.meetings.agreed;
        self.meetings.refused += more.meetings.refused;
        self.things_acquired += more.things_acquired;
        self.things_discarded += more.things_discarded;
    }
}

impl ActionCounts {
    pub fn of(&self, action: ActionId) -> u64 {
        self.0[action.index()]
    }

    /// The actions that have ever been carried out, each with how often.
    pub fn iter(&self) -> impl Iterator<Item = (ActionId, u64)> {
        (0..).map(ActionId).zip(self.0).filter(|(_, count)| *count > 0)
    }

    pub(crate) fn add(&mut self, action: ActionId, times: u64) {
        self.0[action.index() % ActionSet::CAPACITY] += times;
    }
}

impl Default for ActionCounts {
    fn default() -> Self {
        Self([0; ActionSet::CAPACITY])
    }
}

impl MeetingCounts {
    pub(crate) fn count(&mut self, is_agreed: bool) {
        self.agreed += u64::from(is_agreed);
        self.refused += u64::from(!is_agreed);
    }
}

impl Persist<Unordered<(records::ActionId, u64)>> for ActionCounts {
    fn to_record(&self) -> Unordered<(records::ActionId, u64)> {
        self.iter().map(|it| it.to_record()).collect()
    }

    fn from_record(record: Unordered<(records::ActionId, u64)>) -> Self {
        let mut counts = Self::default();
        for (action, count) in record {
            counts.0[ActionId::from_record(action).index() % ActionSet::CAPACITY] = count;
        }
        counts
    }
}

impl Persist<[u64; 2]> for StarvingTurns {
    fn to_record(&self) -> [u64; 2] {
        [self.without_money, self.with_money]
    }

    fn from_record([without_money, with_money]: [u64; 2]) -> Self {
        Self { without_money, with_money }
    }
}

impl Persist<[u64; 2]> for MeetingCounts {
    fn to_record(&self) -> [u64; 2] {
        [self.agreed, self.refused]
    }

    fn from_record([agreed, refused]: [u64; 2]) -> Self {
        Self { agreed, refused }
    }
}
