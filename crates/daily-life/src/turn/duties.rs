//! What comes before any choice: shifts, school, and small children.

use kinstead_foundation::{Minute, PersonId, Span};

use super::{Intent, Turn};
use crate::action::Company;
use crate::{Activity, DutyKind, Failure, Mode, Motive};

/// In the middle of a shift or a school day.
const BREAK: Span = Span(35);
/// A duty that is shorter has no break.
const NEEDS_A_BREAK: Span = Span(5 * 60);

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
            self.life_mut().due = Some(crate::duty::Due { sets_out: due.until, ..due });
            return false;
        };
        let has_break = duty.kind != DutyKind::Nursery && due.until - due.from >= NEEDS_A_BREAK;
        let pause = due.from + Span((due.until - due.from).0 / 2);
        if has_break && going.arrives == now && pause <= now && now + Span(4) < pause + BREAK {
            self.choose(Some(pause + BREAK));
        } else {
            self.begin(Activity {
                ends: if has_break && going.arrives < pause { pause } else { due.until },
                ..going
            });
        }
        true
    }

    /// Sees to a small child of the house who is in want. Returns whether there was one.
    pub(super) fn mind_children(&mut self) -> bool {
        let (life, hearth, repertoire) = (self.life(), self.hearth(), self.repertoire);
        if hearth.wards.is_empty() || !life.profile.is_adult || life.activity.place != life.home() {
            return false;
        }
        let menus = &repertoire.menus;
        let possible = menus.with(Company::Ward)
            & life.profile.able
            & hearth.site.offers
            & menus.by_situations[hearth.situations()];
        let mut pressing = None;
        for child in hearth.wards.iter().copied().filter(|child| self.is_about(*child)) {
            let wants = self.days.lives[child].wants(repertoire, self.now);
            possible.for_each(|action| {
                let need = repertoire.actions[action].meeting.and_then(|it| it.theirs.greatest());
                if need.is_some_and(|need| wants.of(need) >= menus.felt_at.of(need)) {
                    pressing = pressing.or(Some((action, child)));
                }
            });
        }
        let by = life.free_until();
        pressing.is_some_and(|(action, child)| {
            self.undertake(Intent::new(action, Some(child), Motive::Duty, by)).is_ok()
        })
    }

    /// Whether someone who would be out until `back` must bring the small children along.
    pub(super) fn must_bring_wards(&self, back: Minute) -> Result<bool, Failure> {
        let (hearth, home) = (self.hearth(), self.life().home());
        if hearth.wards.is_empty() || !self.life().profile.is_adult {
            return Ok(false);
        }
        let stays_in = |person: &PersonId| {
            let life = &self.days.lives[*person];
            life.activity.is_in(home, self.now) && back <= life.free_until()
        };
        if hearth.adults.iter().filter(|it| **it != self.person).any(stays_in) {
            return Ok(false);
        }
        let can_come = |child: &PersonId| stays_in(child) && self.is_about(*child);
        if hearth.wards.iter().all(can_come) { Ok(true) } else { Err(Failure::Minding) }
    }

    pub(super) fn bring_wards(&mut self, outing: Activity) {
        let (action, with) = (self.repertoire.known.tag_along, Some(self.person));
        for child in self.hearth().wards.clone() {
            let mut turn = Turn::new(self.days, self.repertoire, self.town, child);
            turn.finish();
            turn.begin(Activity {
                action,
                with,
                motive: Motive::Default,
                mode: Mode::Taken,
                ..outing
            });
        }
    }
}
