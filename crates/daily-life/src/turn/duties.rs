//! Going to shifts, school and college, which come before any choice.

use kinstead_foundation::{Minute, Span};

use super::Turn;
use crate::duty::DutyPeriod;
use crate::venues::Venues;
use crate::{Activity, Attendance, Duty, DutyKind, Location, Motive, Need};

/// With no more of a break left than this, people go back to work.
const TOO_SHORT_TO_USE: Span = Span(4);

impl Turn<'_> {
    /// Reports a duty whose hours are over, and looks to the next.
    #[inline(always)]
    pub(super) fn close_duty(&mut self) {
        if self.me().due.until <= self.now {
            self.report_duty();
        }
    }

    fn report_duty(&mut self) {
        let me = &mut self.members[self.member];
        let (due, Some(duty)) = (me.due, me.duty) else { return };
        let attended = i64::from(due.served) * 2 >= (due.until - due.from).0;
        let learnt = attended && me.spirits > self.content.rules.mood.too_low_to_learn.0;
        let person = me.person;
        if matches!(duty.kind, DutyKind::Appointment | DutyKind::Custody) {
            me.due = DutyPeriod::next(me.duty, me.profile.key, self.now);
            return;
        }
        self.report.attendance.push(Attendance { person, kind: duty.kind, attended, learnt });
        let is_truant = !attended && Self::place_of_duty(self.around.venues, duty, due).is_some();
        me.days_missed = me.days_missed.saturating_add_signed(if is_truant { 1 } else { -1 });
        me.due = DutyPeriod::next(me.duty, me.profile.key, self.now);
    }

    /// Goes to a duty that is due, or takes the break in it. Returns whether they did.
    #[inline(always)]
    pub(super) fn attend_duty(&mut self) -> bool {
        self.me().due.sets_out <= self.now && self.go_on_duty()
    }

    fn go_on_duty(&mut self) -> bool {
        let now = self.now;
        let (due, Some(duty)) = (self.me().due, self.me().duty) else { return false };
        let action = self.content.built_in.for_duty(duty.kind);
        let location = Self::place_of_duty(self.around.venues, duty, due);
        let trip = location.and_then(|it| self.travel_to(it, action, Motive::Duty).ok());
        let Some(trip) = trip.filter(|trip| trip.arrives < due.until) else {
            self.me_mut().due.sets_out = due.until;
            return false;
        };
        if self.house.has_small_children && self.drop_off_children() {
            return true;
        }
        let habits = &self.content.rules.habits;
        match due.pause(habits) {
            _ if duty.kind == DutyKind::Custody => self.begin(Activity { ends: due.until, ..trip }),
            Some([pause, back])
                if trip.arrives == now && pause <= now && now + TOO_SHORT_TO_USE < back =>
            {
                self.choose(Some(back))
            }
            _ if trip.arrives == now && due.served > 0 && self.must_eat_at() <= now => {
                self.choose(Some(due.until.min(now + habits.minutes_to_eat.0)))
            }
            pause => {
                let pause = pause.map(|[pause, _]| pause).filter(|it| trip.arrives < *it);
                let bite = self.must_eat_at().max(trip.arrives + TOO_SHORT_TO_USE);
                self.begin(Activity { ends: pause.unwrap_or(due.until).min(bite), ..trip })
            }
        }
        true
    }

    /// When someone will be too hungry to wait for their break, if there is food for them to bring.
    fn must_eat_at(&self) -> Minute {
        let left =
            self.content.rules.habits.hunger_to_stop_work.0 - self.me().wants.of(Need::Hunger);
        let minutes = left / self.content.tables.drift.of(Need::Hunger).max(0.001);
        if self.house.larder > 0 { self.now + Span(minutes as i64) } else { Minute::NEVER }
    }

    /// Where a duty is done, unless it is off. There are no lessons on a day with nobody to teach.
    fn place_of_duty(venues: &Venues, duty: Duty, due: DutyPeriod) -> Option<Location> {
        let midway = due.from + Span((due.until - due.from).0 / 2);
        duty.location.filter(|location| match (location, duty.kind) {
            (Location::Business(at), DutyKind::School | DutyKind::College) => {
                venues.is_serving(*at, midway)
            }
            _ => true,
        })
    }
}
