//! Adults at college or on an evening course.

use kinstead_foundation::{Cents, CourseId, DenseMap, Dice, JobId, PersonId, Seq};
use kinstead_records::Persist;

use crate::{
    Career, CareerContent, Careers, Course, CourseKind, Level, SkillLevel, SkillSource, Workforce,
};

#[derive(Clone, Copy, Debug, Persist)]
#[persist(as = Study)]
pub struct Enrolment {
    pub course: CourseId,
    pub months_done: u16,
    /// The entry for its beginning.
    pub cause: Seq,
}

#[derive(Clone, Debug, Default, Persist)]
pub struct Students(DenseMap<PersonId, Enrolment>);

impl Students {
    pub fn of(&self, person: PersonId) -> Option<Enrolment> {
        self.0.get(person).copied()
    }

    pub fn all(&self) -> impl Iterator<Item = PersonId> {
        self.0.iter().map(|(person, _)| person)
    }

    pub fn is_at_college(&self, content: &CareerContent, person: PersonId) -> bool {
        self.of(person)
            .is_some_and(|study| content.courses[study.course].kind == CourseKind::College)
    }

    /// What someone owes for this month's teaching.
    pub fn fee(&self, content: &CareerContent, person: PersonId) -> Cents {
        self.of(person).map_or(Cents::ZERO, |study| content.courses[study.course].fee)
    }

    /// What someone is paid each month to study.
    pub fn grant(&self, content: &CareerContent, person: PersonId) -> Cents {
        content.rules.college_grant.0 * self.is_at_college(content, person).into()
    }

    pub fn enrol(&mut self, person: PersonId, course: CourseId, cause: Seq) {
        self.0.insert(person, Enrolment { course, months_done: 0, cause });
    }

    /// Takes up a course that was begun elsewhere.
    pub fn resume(&mut self, person: PersonId, study: Enrolment) {
        self.0.insert(person, study);
    }

    pub fn leave(&mut self, person: PersonId) -> Option<Enrolment> {
        self.0.remove(person)
    }

    /// Gives every student a month's lessons, and returns those who have now had them all.
    pub fn teach(&mut self, content: &CareerContent, records: &mut Careers) -> Vec<PersonId> {
        let mut finished = Vec::new();
        for (person, study) in self.0.iter_mut() {
            let course = &content.courses[study.course];
            study.months_done += 1;
            for SkillLevel { skill, level } in course.teaches.iter().copied() {
                let so_far =
                    SkillLevel { skill, level: level.share(study.months_done, course.months) };
                records.get_or_insert(person).abilities.learn(content, so_far, SkillSource::Course);
            }
            if study.months_done >= course.months {
                finished.push(person);
            }
        }
        finished
    }
}

impl CareerContent {
    /// The courses that someone could follow and would learn from.
    pub fn courses_open_to(&self, kind: CourseKind, record: &Career) -> Vec<CourseId> {
        let abilities = &record.abilities;
        let least_gain = Level::of(self.rules.worth_learning.0);
        let is_new = |it: &SkillLevel| abilities.level(it.skill).0 + least_gain.0 <= it.level.0;
        let suits = |it: &Course| {
            it.kind == kind && abilities.meets(&it.needs) && it.teaches.iter().any(is_new)
        };
        let mut choices = Vec::from_iter(self.courses.ids().filter(|id| suits(&self.courses[*id])));
        choices.sort_by_key(|course| self.course_names.name(*course));
        choices
    }

    /// One of those, picked the more often the more work
    /// in town it leads to.
    pub fn choose_course(
        &self,
        kind: CourseKind,
        record: &Career,
        workforce: &Workforce,
        dice: &mut Dice,
    ) -> Option<CourseId> {
        let choices = self.courses_open_to(kind, record);
        let pull = |job: &JobId| {
            workforce.demand_for(self, *job)
                * if record.trade == Some(*job) { self.rules.pull_of_own_trade.0 } else { 1.0 }
        };
        let weight = |course: &CourseId| {
            1.0 + self.courses[*course].opens.iter().map(pull).fold(0.0, f32::max)
        };
        choices.get(dice.weighted(choices.iter().map(weight))).copied()
    }
}
