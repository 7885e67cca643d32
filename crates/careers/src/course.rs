//! Degrees and evening courses, from `data/courses/`.

use kinstead_foundation::data::{DataError, Dollars, Listed, Number, Word, any_case};
use kinstead_foundation::{Cents, CourseId, JobId};
use serde::Deserialize;

use crate::skill::{marks, to_bring};
use crate::{Handbook, Mark, Source};

#[derive(Clone, Debug)]
pub struct Course {
    pub title: String,
    pub kind: CourseKind,
    pub months: u16,
    /// For each month.
    pub fee: Cents,
    /// The levels that it ends at.
    pub teaches: Vec<Mark>,
    /// What a student must bring in order to follow it.
    pub needs: Vec<Mark>,
    /// The jobs in which it lets a school-leaver start, or start higher.
    pub opens: Vec<JobId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CourseKind {
    /// Full time, in place of a job.
    College,
    Evening,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Written {
    pub(crate) id: Word,
    title: Option<String>,
    #[serde(deserialize_with = "any_case")]
    kind: CourseKind,
    months: Number<1, 120>,
    fee: Dollars,
    teaches: Vec<Word>,
}

impl Course {
    /// `handbook` has its skills and jobs so far.
    pub(crate) fn compile(
        id: CourseId,
        Listed { file, item }: &Listed<Written>,
        handbook: &Handbook,
    ) -> Result<Self, DataError> {
        let teaches = marks(&handbook.skill_names, *file, &item.teaches, "teaches")?;
        if teaches.is_empty() {
            return Err(file.error(&item.id, "teaches", "at least one skill is needed"));
        }
        let leaver = handbook.school_leaver();
        let mut taught = leaver.clone();
        taught.learn_all(handbook, &teaches, Source::Course);
        let step = |job, abilities| {
            handbook.ranks_open_to(job, abilities).next().map(|rank| handbook.ranks[rank].step)
        };
        let mut opens: Vec<JobId> =
            handbook.jobs.ids().filter(|job| step(*job, &taught) > step(*job, &leaver)).collect();
        opens.sort_by_key(|job| handbook.job_names.name(*job));
        Ok(Self {
            title: handbook.course_names.label(id, item.title.as_ref()),
            kind: item.kind,
            months: item.months.0 as u16,
            fee: item.fee.0,
            needs: to_bring(&handbook.skills, &teaches, &[]),
            teaches,
            opens,
        })
    }
}
