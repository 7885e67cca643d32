//! Where school and courses meet birthdays, the map and the log.

use std::collections::BTreeMap;

use kinstead_careers::{CourseKind, SCHOOL_AGES, Study};
use kinstead_events::{About, Entry, Place};
use kinstead_foundation::{BusinessId, CourseId, JobId, KindId, PersonId, Seq};

use crate::World;

impl World {
    /// A school's seats.
    pub fn seats(&self, school: BusinessId) -> usize {
        self.blueprint(school).seats(self.businesses[school].size)
    }

    /// Starts or ends someone's school days, if this birthday is the one for it.
    pub(super) fn mark_school_birthday(&mut self, person: PersonId) {
        let (kinds, now) = (self.content.kinds, self.now());
        let (kind, school) = match self.people[person].age(now) {
            age if age == SCHOOL_AGES.start => {
                self.admit_to_school(person);
                (kinds.started_school, self.schools.pupil(person).and_then(|pupil| pupil.school))
            }
            age if age == SCHOOL_AGES.end => {
                let pupil =
                    self.schools.discharge(&self.content.careers, &mut self.records, person, now);
                (kinds.came_of_age, pupil.and_then(|pupil| pupil.school))
            }
            _ => return,
        };
        self.record(Entry {
            place: school.map(Place::Business),
            ..Entry::new(now, kind, &[person])
        });
    }

    /// Gives a newcomer the schooling and the trade that their years elsewhere would have.
    pub(super) fn bring_learning(&mut self, person: PersonId) {
        match self.people[person].age(self.now()) {
            age if age < SCHOOL_AGES.start => {}
            age if age < SCHOOL_AGES.end => self.admit_to_school(person),
            _ => {
                let mut dice = self.dice(self.people[person].key, "trade");
                if let Some(job) = self.content.careers.job_in_demand(&self.workforce, &mut dice) {
                    self.imagine_past(person, job);
                }
            }
        }
    }

    pub(crate) fn imagine_past(&mut self, person: PersonId, job: JobId) {
        let (age, mut dice) =
            (self.people[person].age(self.now()), self.dice(self.people[person].key, "past"));
        self.records.imagine_past(&self.content.careers, person, age, job, &mut dice);
    }

    fn admit_to_school(&mut self, child: PersonId) {
        let (born, mut dice) =
            (self.people[child].born, self.dice(self.people[child].key, "attendance"));
        self.schools.admit(
            &self.content.careers,
            &mut self.records,
            (child, born),
            self.town.now,
            &mut dice,
        );
        self.find_seat(child);
    }

    /// Moves a pupil to the nearest school that has a seat, or out of school if none has.
    pub(crate) fn find_seat(&mut self, child: PersonId) -> Option<BusinessId> {
        self.schools.pupil(child)?;
        self.schools.seat(child, None);
        let has_a_seat = |it: &BusinessId| self.schools.seats_taken(*it) < self.seats(*it);
        let nearest = self.nearest(child, self.indexes.schools.iter().copied().filter(has_a_seat));
        self.schools.seat(child, nearest);
        nearest
    }

    /// Lets every child choose again after `cause` has changed the schools or the roads. Those who
    /// had a seat choose first.
    pub(crate) fn reseat_everyone(&mut self, cause: Seq) {
        let seated: BTreeMap<_, _> = self.schools.seated().collect();
        for child in self.reseat(seated.keys().copied().collect()) {
            let entry = Entry::new(self.now(), self.content.kinds.lost_school_seat, &[child])
                .because([cause]);
            self.record(entry.at(Place::Business(seated[&child])));
        }
        self.reseat(self.schools.pupils_at(None).collect());
    }

    /// Finds seats afresh for some children, the oldest first, and returns those who get none.
    fn reseat(&mut self, mut pupils: Vec<PersonId>) -> Vec<PersonId> {
        pupils.sort_by_key(|child| (self.people[*child].born, self.people[*child].key));
        pupils.iter().for_each(|child| self.schools.seat(*child, None));
        pupils.retain(|child| self.find_seat(*child).is_none());
        pupils
    }

    pub(super) fn choose_course(&self, person: PersonId, kind: CourseKind) -> Option<CourseId> {
        let mut dice = self.dice(self.people[person].key, "course");
        self.content.careers.choose_course(
            kind,
            self.records.of(person),
            &self.workforce,
            &mut dice,
        )
    }

    /// The month's lessons, for everyone but those whose fees went unpaid.
    pub(crate) fn end_term(&mut self, fees_unpaid: &[PersonId]) {
        let kinds = self.content.kinds;
        self.schools.write_reports(&self.content.careers, &mut self.records, self.town.now);
        self.reseat(self.schools.pupils_at(None).collect());
        for student in fees_unpaid {
            self.end_study(*student, |_| kinds.could_not_pay_fees);
        }
        let mut finished = self.students.teach(&self.content.careers, &mut self.records);
        finished.sort_by_key(|student| self.people[*student].key);
        for student in finished {
            let kind = |kind| {
                if kind == CourseKind::College { kinds.graduated } else { kinds.finished_course }
            };
            if let Some((course, entry)) = self.end_study(student, kind) {
                self.records.award(student, course, entry);
            }
        }
    }

    fn end_study(
        &mut self,
        student: PersonId,
        kind: impl Fn(CourseKind) -> KindId,
    ) -> Option<(CourseId, Seq)> {
        let Study { course, cause, .. } = self.students.leave(student)?;
        let entry =
            Entry::new(self.now(), kind(self.content.careers.courses[course].kind), &[student]);
        Some((course, self.record(entry.because([cause]).about(About::Course(course)))))
    }
}
