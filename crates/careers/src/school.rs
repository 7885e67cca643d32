//! Children's seats at school, and the days that they attend.

use std::ops::Range;

use kinstead_foundation::{BusinessId, DenseMap, Dice, Minute, PersonId, Span};
use kinstead_records::Persist;

use crate::{CareerContent, Careers, Level, SkillSource};

pub const SCHOOL_AGES: Range<i32> = 7..18;

/// A resident of school age.
#[derive(Clone, Copy, Debug, Persist)]
pub struct Pupil {
    /// The pupil's school. None while no school has a seat for them.
    pub school: Option<BusinessId>,
    /// School days missed so far, here or elsewhere.
    pub missed: u16,
    /// Their seventh birthday.
    began: Minute,
}

impl Pupil {
    /// How many days they could have attended before the one that `now` is in.
    pub(crate) fn days_offered(self, now: Minute) -> u16 {
        // Day 0 is a Monday.
        let weekdays_before = |at: Minute| {
            let day = at.count(Span::DAY);
            day.div_euclid(7) * 5 + day.rem_euclid(7).min(5)
        };
        (weekdays_before(now) - weekdays_before(self.began)) as u16
    }

    /// The level to which their attendance has brought every basic skill, given their
    /// [promise](CareerContent::promise).
    fn level(self, promise: Level, now: Minute) -> Level {
        let leaves = self.began + Span::YEAR * SCHOOL_AGES.len() as i64;
        promise.share(self.days_offered(now).saturating_sub(self.missed), self.days_offered(leaves))
    }
}

#[derive(Clone, Debug, Default, Persist)]
pub struct Schools {
    pupils: DenseMap<PersonId, Pupil>,
    seats_taken: DenseMap<BusinessId, usize>,
}

impl Schools {
    pub fn pupil(&self, child: PersonId) -> Option<Pupil> {
        self.pupils.get(child).copied()
    }

    pub fn all(&self) -> impl Iterator<Item = PersonId> {
        self.pupils.iter().map(|(child, _)| child)
    }

    /// The pupils of one school, or with `None` the children who have no seat.
    pub fn pupils_at(&self, school: Option<BusinessId>) -> impl Iterator<Item = PersonId> {
        self.pupils.iter().filter(move |(_, pupil)| pupil.school == school).map(|(child, _)| child)
    }

    /// Every child who has a seat, with their school.
    pub fn seated(&self) -> impl Iterator<Item = (PersonId, BusinessId)> {
        self.pupils.iter().filter_map(|(child, pupil)| Some((child, pupil.school?)))
    }

    pub fn seats_taken(&self, school: BusinessId) -> usize {
        self.seats_taken.get(school).copied().unwrap_or_default()
    }

    /// Puts a child on the roll, with no seat yet, and with most of any school days that they have
    /// spent elsewhere.
    pub fn admit(
        &mut self,
        content: &CareerContent,
        records: &mut Careers,
        (child, born, promise): (PersonId, Minute, Level),
        now: Minute,
        dice: &mut Dice,
    ) {
        let mut pupil =
            Pupil { school: None, missed: 0, began: born + Span::YEAR * SCHOOL_AGES.start.into() };
        pupil.missed = (f32::from(pupil.days_offered(now))
            * dice.between(0.0, 1.0 - content.rules.elsewhere.least_attendance.0))
            as u16;
        records.get_or_insert(child).abilities.learn_basics(
            content,
            pupil.level(promise, now),
            SkillSource::Elsewhere,
        );
        self.pupils.insert(child, pupil);
    }

    /// Moves a pupil to another school, or out of theirs.
    pub fn assign_school(&mut self, child: PersonId, school: Option<BusinessId>) {
        let Some(pupil) = self.pupils.get_mut(child) else { return };
        if let Some(old) = std::mem::replace(&mut pupil.school, school) {
            *self.seats_taken.or_default(old) -= 1;
        }
        if let Some(new) = school {
            *self.seats_taken.or_default(new) += 1;
        }
    }

    pub fn mark_absent(&mut self, child: PersonId) {
        if let Some(pupil) = self.pupils.get_mut(child) {
            pupil.missed += 1;
        }
    }

    /// Brings some pupils' basics up to date with their attendance.
    pub fn update_basic_skills(
        &self,
        content: &CareerContent,
        records: &mut Careers,
        promises: &[(PersonId, Level)],
        now: Minute,
    ) {
        for (child, promise) in promises.iter().copied() {
            let pupil = self.pupils[child];
            records.get_or_insert(child).abilities.learn_basics(
                content,
                pupil.level(promise, now),
                SkillSource::School,
            );
        }
    }

    /// Takes a child off the roll with a last report, and returns how they stood.
    pub fn remove_pupil(
        &mut self,
        content: &CareerContent,
        records: &mut Careers,
        (child, promise): (PersonId, Level),
        now: Minute,
    ) -> Option<Pupil> {
        let pupil = self.pupil(child)?;
        records.get_or_insert(child).abilities.learn_basics(
            content,
            pupil.level(promise, now),
            SkillSource::School,
        );
        self.assign_school(child, None);
        self.pupils.remove(child);
        Some(pupil)
    }
}
