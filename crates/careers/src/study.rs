//! Adults at college or on an evening course.

use kinstead_foundation::{Cents, CourseId, DenseMap, Dice, JobId, PersonId, Seq};
use kinstead_records::Persist;

use crate::{Course, CourseKind, Handbook, Level, Mark, Record, Records, Source, Workforce};

/// A course is worth taking if it would raise some skill by this much.
const WORTH_LEARNING: Level = Level(1000);

/// A course in one's own trade is this many times as attractive.
const PULL_OF_OWN_TRADE: f32 = 12.0;

#[derive(Clone, Copy, Debug, Persist)]
pub struct Study {
    pub course: CourseId,
    pub months_done: u16,
    /// The entry for its beginning.
    pub cause: Seq,
}

#[derive(Clone, Debug, Default, Persist)]
pub struct Students(DenseMap<PersonId, Study>);

impl Students {
    pub fn of(&self, person: PersonId) -> Option<Study> {
        self.0.get(person).copied()
    }

    pub fn all(&self) -> impl Iterator<Item = PersonId> {
        self.0.iter().map(|(person, _)| person)
    }

    pub fn is_at_college(&self, handbook: &Handbook, person: PersonId) -> bool {
        self.of(person)
            .is_some_and(|study| handbook.courses[study.course].kind == CourseKind::College)
    }

    /// What someone owes for this month's teaching.
    pub fn fee(&self, handbook: &Handbook, person: PersonId) -> Cents {
        self.of(person).map_or(Cents::ZERO, |study| handbook.courses[study.course].fee)
    }

    /// What someone is paid each month to study.
    pub fn grant(&self, handbook: &Handbook, person: PersonId) -> Cents {
        handbook.rules.college_grant.0 * self.is_at_college(handbook, person).into()
    }

    pub fn enrol(&mut self, person: PersonId, course: CourseId, cause: Seq) {
        self.0.insert(person, Study { course, months_done: 0, cause });
    }

    /// Takes up a course that was begun elsewhere.
    pub fn resume(&mut self, person: PersonId, study: Study) {
        self.0.insert(person, study);
    }

    pub fn leave(&mut self, person: PersonId) -> Option<Study> {
        self.0.remove(person)
    }

    /// Gives every student a month's lessons, and returns those who have now had them all.
    pub fn teach(&mut self, handbook: &Handbook, records: &mut Records) -> Vec<PersonId> {
        let mut finished = Vec::new();
        for (person, study) in self.0.iter_mut() {
            let course = &handbook.courses[study.course];
            study.months_done += 1;
            for Mark { skill, level } in course.teaches.iter().copied() {
                let so_far = Mark { skill, level: level.share(study.months_done, course.months) };
                records.open(person).abilities.learn(handbook, so_far, Source::Course);
            }
            finished.extend((study.months_done >= course.months).then_some(person));
        }
        finished
    }
}

impl Handbook {
    /// A course that someone could follow and would learn from, picked the more often the more work
    /// in town it leads to.
    pub fn choose_course(
        &self,
        kind: CourseKind,
        record: &Record,
        workforce: &Workforce,
        dice: &mut Dice,
    ) -> Option<CourseId> {
        let abilities = &record.abilities;
        let is_new = |it: &Mark| abilities.level(it.skill).0 + WORTH_LEARNING.0 <= it.level.0;
        let suits = |it: &Course| {
            it.kind == kind && abilities.meets(&it.needs) && it.teaches.iter().any(is_new)
        };
        let mut choices: Vec<CourseId> =
            self.courses.ids().filter(|id| suits(&self.courses[*id])).collect();
        choices.sort_by_key(|course| self.course_names.name(*course));

        let pull = |job: &JobId| {
            workforce.call_for(*job)
                * if record.trade == Some(*job) { PULL_OF_OWN_TRADE } else { 1.0 }
        };
        let weight = |course: &CourseId| {
            1.0 + self.courses[*course].opens.iter().map(pull).fold(0.0, f32::max)
        };
        choices.get(dice.weighted(choices.iter().map(weight))).copied()
    }
}
