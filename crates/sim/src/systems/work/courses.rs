//! A month of college and evening courses.

use kinstead_careers::{CourseKind, Enrolment};
use kinstead_events::About;
use kinstead_foundation::{CourseId, KindId, PersonId, Seq};

use crate::town::{Town, system};

system!(Courses changes students, careers);

/// Teaches everyone but those whose fees went unpaid, who leave their course.
pub(crate) fn end_term(town: &mut Town<Courses>, fees_unpaid: &[PersonId]) {
    let content = town.content;
    for student in fees_unpaid {
        end_study(town, *student, |_| content.kinds.could_not_pay_fees);
    }
    let edit = town.edit();
    let mut finished = edit.students.teach(&content.careers, edit.careers);
    finished.sort_by_key(|student| town.people()[*student].key);
    let success = |kind| match kind {
        CourseKind::College => content.kinds.graduated,
        CourseKind::Evening => content.kinds.finished_course,
    };
    for student in finished {
        if let Some((course, entry)) = end_study(town, student, success) {
            town.edit().careers.award_diploma(student, course, entry);
        }
    }
}

fn end_study(
    town: &mut Town<Courses>,
    student: PersonId,
    kind: impl Fn(CourseKind) -> KindId,
) -> Option<(CourseId, Seq)> {
    let Enrolment { course, cause, .. } = town.edit().students.leave(student)?;
    let entry = town.entry(kind(town.content.careers.courses[course].kind), &[student]);
    Some((course, town.record(entry.because([cause]).about(About::Course(course)))))
}
