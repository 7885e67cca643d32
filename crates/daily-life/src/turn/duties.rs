//! Going to shifts, school and the nursery, which come before any choice.

use kinstead_foundation::Span;

use super::Turn;
use crate::duty::Due;
use crate::{Activity, DutyKind, Motive};

/// In the middle of a shift or a school day.
const BREAK: Span = Span(35);
/// A duty that is shorter has no break.
const NEEDS_A_BREAK: Span = Span(5 * 60);
/// With no more of a break left than this, people go back to work.
const TOO_SHORT_TO_USE: Span = Span(4);

impl Turn<'_> {
    /// Reports a duty whose hours are over, and looks to the next.
    pub(super) fn close_duty(&mut self) {
        let Some(due) = self.life().due.filter(|due| due.until <= self.now) else { return };
        let (duty, life) = (self.days.duties[self.person], &mut self.days.lives[self.slot]);
        let attended = i64::from(due.served) * 2 >= (due.until - due.from).0;
        let learnt = attended && life.spirits > self.repertoire.rules.mood.too_low_to_learn.0;
        self.town.close_duty(self.person, duty.kind, attended, learnt);
        let is_truant = !attended && duty.place.is_some();
        life.days_missed = life.days_missed.saturating_add_signed(if is_truant { 1 } else { -1 });
        life.due = duty.next(life.profile.key, self.now);
    }

    /// Goes to a duty that is due, or takes the break in it. Returns whether they did.
    pub(super) fn attend(&mut self) -> bool {
        let now = self.now;
        let Some(due) = self.life().due.filter(|due| due.sets_out <= now) else { return false };
        let duty = self.days.duties[self.person];
        let action = self.repertoire.known.duties[duty.kind as usize];
        let going = duty.place.and_then(|place| self.going(place, action, Motive::Duty).ok());
        let Some(going) = going.filter(|going| going.arrives < due.until) else {
            self.life_mut().due = Some(Due { sets_out: due.until, ..due });
            return false;
        };
        let has_break = duty.kind != DutyKind::Nursery && due.until - due.from >= NEEDS_A_BREAK;
        let pause = due.from + Span((due.until - due.from).0 / 2);
        if has_break
            && going.arrives == now
            && pause <= now
            && now + TOO_SHORT_TO_USE < pause + BREAK
        {
            self.choose(Some(pause + BREAK));
        } else {
            self.begin(Activity {
                ends: if has_break && going.arrives < pause { pause } else { due.until },
                ..going
            });
        }
        true
    }
}
