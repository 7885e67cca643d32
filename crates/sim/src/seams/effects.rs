//! What each effect of an event does, and whether it can.

use kinstead_careers::{CourseKind, Opening};
use kinstead_daily_life::Bond;
use kinstead_economy::{Account, Purpose};
use kinstead_events::{About, Effect, Entry, Held};
use kinstead_foundation::{BuildingId, Cents, CourseId, PersonId, Seq, StateId};

use super::Destination;
use super::work::concerning;
use crate::World;

/// What was found for an event's effects before it was let happen.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Arranged {
    opening: Option<Opening>,
    course: Option<CourseId>,
    dwelling: Option<BuildingId>,
}

impl World {
    /// Checks that every effect is possible, finds what they need, and notes the details in
    /// `entry`.
    pub(super) fn arrange(
        &self,
        effects: &[Effect],
        mut entry: Entry,
    ) -> Option<(Entry, Arranged)> {
        let subject = entry.people[0];
        let mut savings = self.ledger.balance(Account::Person(subject));
        let mut arranged = Arranged::default();
        for effect in effects.iter().copied() {
            let other = effect.other().map_or(subject, |role| entry.people[role.index()]);
            if !self.is_possible(effect, [subject, other], savings, &mut arranged) {
                return None;
            }
            match effect {
                Effect::Pay(sum) | Effect::Send(sum, _) => {
                    savings -= *entry.sum.insert(sum.min(savings))
                }
                Effect::Receive(sum) => savings += *entry.sum.insert(sum),
                Effect::TakeJob | Effect::ChangeJob => {
                    let opening = arranged.opening?;
                    let studies =
                        self.records.of(subject).studies_for(&self.content.careers, opening.rank);
                    entry = concerning(entry, opening)
                        .because(studies.chain(self.workforce.made(opening)));
                }
                Effect::Die => entry.place = self.abode(subject),
                Effect::Court(_) | Effect::Befriend(_) | Effect::FallOutWith(_) => {
                    entry.place = self.first_met([subject, other]);
                }
                Effect::LeaveJob if let Some(post) = self.workforce.post(subject) => {
                    entry = concerning(entry, post.opening);
                }
                Effect::GoToCollege | Effect::TakeEveningCourse | Effect::DropOut => {
                    let present = self.students.of(subject).map(|study| study.course);
                    entry.about = arranged.course.or(present).map(About::Course);
                }
                _ => {}
            }
        }
        Some((entry, arranged))
    }

    /// Here the things that must never happen are refused, whatever the data says. What the effect
    /// needs is put in `arranged`.
    fn is_possible(
        &self,
        effect: Effect,
        [subject, other]: [PersonId; 2],
        savings: Cents,
        arranged: &mut Arranged,
    ) -> bool {
        let (now, people) = (self.now(), &self.people);
        let is_adult = people[subject].is_adult(now);
        let are_couple = people.partner(subject) == Some(other);
        let (post, study) = (self.workforce.post(subject), self.students.of(subject));
        match effect {
            _ if !self.households.is_resident(other) => false,
            Effect::Court(_) => people.may_court(subject, other, now),
            Effect::Marry(_) => are_couple && people.spouse(subject).is_none(),
            Effect::Separate(_) => are_couple,
            Effect::MoveInWith(_) => is_adult && !self.households.live_together(subject, other),
            Effect::Conceive(_) => {
                people.may_conceive(subject, other, now) && self.pregnancy(subject).is_none()
            }
            Effect::GiveBirth { .. } => {
                self.pregnancy(subject).is_some() && people.may_give_birth(subject, now)
            }
            Effect::Befriend(_) => self.ties.may_tie(subject, other, Bond::Friend),
            Effect::FallOutWith(_) => self.ties.may_tie(subject, other, Bond::Rival),
            Effect::Forget(_) => self.ties.between(subject, other).is_some(),
            Effect::TakeJob | Effect::ChangeJob => {
                let is_free = is_adult
                    && post.is_some() == (effect == Effect::ChangeJob)
                    && self.business_of(subject).is_none()
                    && !self.students.is_at_college(&self.content.careers, subject);
                arranged.opening = is_free.then(|| self.find_opening(subject)).flatten();
                arranged.opening.is_some()
            }
            Effect::GoToCollege => {
                arranged.course = self.choose_course(subject, CourseKind::College);
                let in_town = || self.nearest(subject, self.indexes.colleges.iter().copied());
                let has_a_way = self.can_commute_out(subject) || in_town().is_some();
                is_adult
                    && has_a_way
                    && study.is_none()
                    && post.is_none()
                    && arranged.course.is_some()
            }
            Effect::TakeEveningCourse => {
                arranged.course = self.choose_course(subject, CourseKind::Evening);
                is_adult && study.is_none() && arranged.course.is_some()
            }
            Effect::DropOut => study.is_some(),
            Effect::MoveSomewhereCheaper => {
                arranged.dwelling = self.find_cheaper_dwelling(subject);
                arranged.dwelling.is_some()
            }
            Effect::MoveOut => {
                arranged.dwelling = self.find_dwelling(subject);
                let alone = self.custody().with_family(subject).len()
                    == self.households.members_with(subject).len();
                is_adult && !alone && arranged.dwelling.is_some()
            }
            Effect::MoveHouse => {
                arranged.dwelling = self.find_dwelling_nearer_work(subject);
                arranged.dwelling.is_some()
            }
            Effect::LeaveTown => is_adult,
            Effect::Send(sum, _) => sum <= savings,
            Effect::Die
            | Effect::Start(..)
            | Effect::End(..)
            | Effect::LeaveJob
            | Effect::Pay(_)
            | Effect::Receive(_) => true,
        }
    }

    pub(super) fn apply(
        &mut self,
        effect: Effect,
        cast: &[PersonId],
        arranged: Arranged,
        cause: Seq,
    ) {
        let (subject, now) = (cast[0], self.now());
        let other = effect.other().map_or(subject, |role| cast[role.index()]);
        let to = arranged.dwelling.map_or(Destination::Away, Destination::Dwelling);
        match effect {
            Effect::Die => self.die(subject, cause),
            Effect::Court(_) => {
                self.ties.untie(subject, other);
                self.people.begin_courtship([subject, other], now, cause);
            }
            Effect::Marry(_) => self.wed([subject, other], cause),
            Effect::Separate(_) => self.separate([subject, other], cause),
            Effect::MoveInWith(_) if self.people.partner(subject) == Some(other) => {
                self.set_up_home([subject, other], cause)
            }
            Effect::MoveInWith(_) => self.relocate(
                &self.custody().with_family(subject),
                Destination::With(other),
                [cause],
            ),
            Effect::Conceive(_) => {
                self.start(self.content.catalogue.pregnant, subject, Some(other), cause)
            }
            Effect::GiveBirth { babies } => self.give_birth(subject, babies, cause),
            Effect::Start(state, _) => {
                self.start(state, other, cast.iter().copied().find(|it| *it != other), cause)
            }
            Effect::End(state, _) => self.states.end(other, |held| held == state),
            Effect::Befriend(_) => self.ties.tie(subject, other, Bond::Friend, cause),
            Effect::FallOutWith(_) => self.ties.tie(subject, other, Bond::Rival, cause),
            Effect::Forget(_) => self.ties.untie(subject, other),
            Effect::TakeJob | Effect::ChangeJob => {
                if let Some(opening) = arranged.opening {
                    self.take_job(subject, opening, cause);
                }
            }
            Effect::GoToCollege | Effect::TakeEveningCourse => {
                if let Some(course) = arranged.course {
                    self.students.enrol(subject, course, cause);
                }
            }
            Effect::DropOut => _ = self.students.leave(subject),
            Effect::LeaveJob => self.leave_job(subject, cause),
            Effect::MoveHouse | Effect::MoveSomewhereCheaper => {
                self.relocate(&self.custody().with_household(subject), to, [cause])
            }
            Effect::MoveOut | Effect::LeaveTown => {
                self.relocate(&self.custody().with_family(subject), to, [cause])
            }
            Effect::Pay(sum) => self.spend(subject, Account::Outside, sum),
            Effect::Send(sum, _) => self.spend(subject, Account::Person(other), sum),
            Effect::Receive(sum) => self.ledger.transfer(
                Account::Outside,
                Account::Person(subject),
                sum,
                Purpose::Fortune,
            ),
        }
    }

    fn start(&mut self, state: StateId, person: PersonId, with: Option<PersonId>, cause: Seq) {
        self.states.start(person, Held { state, since: self.now(), cause, with });
    }

    fn spend(&mut self, person: PersonId, payee: Account, at_most: Cents) {
        let payer = Account::Person(person);
        self.ledger.transfer(
            payer,
            payee,
            at_most.min(self.ledger.balance(payer)),
            Purpose::Fortune,
        );
    }
}
