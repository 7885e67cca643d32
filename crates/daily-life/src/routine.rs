//! What someone always does about the toilet, a wash and the night, and so need not weigh each time.
//!
//! A routine is worked out with their profile, and kept until that changes. It holds only in the hours
//! when nothing better could come to mind, so it decides as weighing would have, and a mod's actions
//! take their place in it unasked.

use kinstead_foundation::{ActionId, IdVec, Minute, Span};
use kinstead_records::Persist;

use crate::action::{Frequency, Situation};
use crate::action_set::ActionSet;
use crate::needs::total;
use crate::{Action, Need, ResidentState, Wants};

/// With less time than this to spare, someone weighs a wash against their breakfast.
const TIME_TO_WASH: Span = Span(45);

#[derive(Clone, Copy, Debug, Persist)]
pub(crate) struct Routine {
    action: ActionId,
    /// A bit for each hour of the day in which it holds.
    hours: u32,
}

/// For the toilet, a wash and the night, in that order.
pub(crate) type Routines = [Routine; 3];

/// For each of the [`Routines`], every action that would do, the best first.
#[derive(Clone, Debug)]
pub(crate) struct RoutineOptions([Vec<Way>; 3]);

#[derive(Clone, Copy, Debug)]
struct Way {
    routine: Routine,
    /// Whether it comes to mind whenever it is wanted, with nothing to carry, pay or ask.
    is_dependable: bool,
}

impl Routine {
    pub(crate) const NONE: Self = Self { action: ActionId(0), hours: 0 };
}

impl RoutineOptions {
    pub(crate) fn of(actions: &IdVec<ActionId, Action>) -> Self {
        let ways = |would_do: &dyn Fn(&Action) -> bool| {
            let is_solitary = |it: &Action| !it.is_meeting() && !it.is_gathering();
            let fit = actions.iter().filter(|(_, it)| it.is_done_at_home() && is_solitary(it));
            let mut fit = Vec::from_iter(fit.filter(|(_, it)| would_do(it)));
            let merit = |it: &Action| total(it.eases.folded()) + it.appeal;
            fit.sort_by(|(_, a), (_, b)| merit(b).total_cmp(&merit(a)));
            fit.into_iter().map(|(id, action)| Way::of(id, action)).collect()
        };
        Self([
            ways(&|it| it.need_served() == Some(Need::Bladder)),
            ways(&|it| it.need_served() == Some(Need::Hygiene)),
            ways(&Action::is_a_nights_sleep),
        ])
    }

    /// The routines of someone who can do these `actions` at home.
    pub(crate) fn choose(&self, actions: ActionSet) -> Routines {
        self.0.each_ref().map(|ways| {
            let mut contested = 0;
            for way in ways.iter().filter(|it| actions.contains(it.routine.action)) {
                if way.is_dependable {
                    return Routine { hours: way.routine.hours & !contested, ..way.routine };
                }
                contested |= way.routine.hours;
            }
            Routine::NONE
        })
    }
}

impl Way {
    fn of(id: ActionId, action: &Action) -> Self {
        let open = (0..24).filter(|hour| action.is_open_at(Minute(0) + Span::HOUR * *hour));
        let bedtime = u8::from(action.is_sleep) << Situation::Bedtime as u8;
        Self {
            routine: Routine { action: id, hours: open.fold(0, |all, hour| all | 1 << hour) },
            is_dependable: action.often == Frequency::Always
                && (action.situations & !bedtime, action.skies) == (0, 0)
                && action.carrying.is_empty()
                && action.counter.is_none(),
        }
    }
}

impl ResidentState {
    /// What they would do now at home without a thought, if anything. Hunger is always weighed.
    #[inline(always)]
    pub(crate) fn routine(
        &self,
        felt_at: Wants,
        (now, free_for): (Minute, Span),
        is_bedtime: bool,
    ) -> Option<ActionId> {
        let felt = self.wants.at_least(felt_at);
        let feels = |need: Need| felt >> need as usize & 1 == 1;
        let can_wait_to_eat = self.wants.of(Need::Hunger) < self.wants.of(Need::Hygiene);
        let are_due = [
            feels(Need::Bladder),
            feels(Need::Hygiene) & can_wait_to_eat & !is_bedtime & (TIME_TO_WASH <= free_for),
            is_bedtime & !feels(Need::Hunger),
        ];
        let place = usize::from(!are_due[0]) + usize::from(!are_due[0] & !are_due[1]);
        let Routine { action, hours } = self.profile.routines[place];
        (are_due[place] & (hours >> (now.time_of_day() / 60) & 1 == 1)).then_some(action)
    }
}
