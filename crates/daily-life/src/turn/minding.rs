//! Small children, and what they mean for the grown-ups of the house.

use kinstead_foundation::{Minute, PersonId};

use super::{A_MOMENT, Intent, Turn};
use crate::action::Company;
use crate::{Activity, Mode, Motive, Need};

/// A small child who is this hungry will not be put off.
const CRIES_AT: f32 = 55.0;

impl Turn<'_> {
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
                let need = menus.offers[action].tends;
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

    /// A hungry small child calls a grown-up from their bed or their pastime, and waits a moment.
    /// Returns whether they did.
    pub(super) fn call_for_food(&mut self) -> bool {
        let life = self.life();
        if !life.is_small()
            || life.wants.of(Need::Hunger) < CRIES_AT
            || life.activity.motive == Motive::Dependent && life.activity.with.is_none()
        {
            return false;
        }
        let home = life.home();
        let could_come = |adult: &&PersonId| {
            let theirs = self.days.lives[**adult].activity;
            theirs.is_in(home, self.now) && theirs.motive != Motive::Order
        };
        let is_worth_it = life.activity.place == home && self.hearth().larder > 0;
        let Some(adult) =
            self.hearth().adults.iter().find(could_come).filter(|_| is_worth_it).copied()
        else {
            return false;
        };
        self.days.cut_short(adult);
        self.begin(Activity {
            motive: Motive::Dependent,
            ..self.passing_the_time(home, self.now + A_MOMENT)
        });
        true
    }

    /// Whether the small children would be left to themselves if this person were out until `back`.
    pub(super) fn would_leave_wards(&self, back: Minute) -> bool {
        let mut others = self.hearth().adults.iter().filter(|it| **it != self.person);
        !self.hearth().wards.is_empty()
            && self.life().profile.is_adult
            && !others.any(|it| self.stays_in(*it, back))
    }

    /// Whether all of them are at home, awake and free until `back`.
    pub(super) fn can_wards_come(&self, back: Minute) -> bool {
        self.hearth().wards.iter().all(|child| self.stays_in(*child, back) && self.is_about(*child))
    }

    /// Sets off with those small children who are here.
    pub(super) fn begin_with_wards(&mut self, outing: Activity) {
        let (action, with, here) =
            (self.repertoire.known.tag_along, Some(self.person), self.life().activity.place);
        self.begin(outing);
        for child in self.hearth().wards.clone() {
            if self.days.lives[child].activity.is_in(here, self.now) && here != outing.place {
                let mut turn = Turn::new(self.days, self.repertoire, self.town, child);
                turn.finish();
                turn.begin(Activity {
                    action,
                    with,
                    motive: Motive::Dependent,
                    mode: Mode::Taken,
                    ..outing
                });
            }
        }
    }

    fn stays_in(&self, person: PersonId, until: Minute) -> bool {
        let life = &self.days.lives[person];
        life.activity.is_in(life.home(), self.now) && until <= life.free_until()
    }
}
