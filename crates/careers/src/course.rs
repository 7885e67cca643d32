//! Degrees and evening courses, from `data/courses/`.

use kinstead_foundation::data::{DataError, Dollars, Listed, Number, Word, any_case};
use kinstead_foundation::{Cents, CourseId, JobId};
use serde::Deserialize;

use crate::skill::{parse_marks, prerequisites};
use crate::{CareerContent, SkillLevel, SkillSource};

#[derive(Clone, Debug)]
pub struct Course {
    pub title: String,
    pub kind: CourseKind,
    pub months: u16,
    /// The fee for each month.
    pub fee: Cents,
    /// The levels that it ends at.
    pub teaches: Vec<SkillLevel>,
    /// The skills that a student must already have in order to follow it.
    pub needs: Vec<SkillLevel>,
    /// The jobs in which it lets a school-leaver start, or start higher.
    pub opens: Vec<JobId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CourseKind {
    /// A full-time course, in place of a job.
    College,
    Evening,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RawCourse {
    pub(crate) id: Word,
    title: Option<String>,
    #[serde(deserialize_with = "any_case")]
    kind: CourseKind,
    months: Number<1, 120>,
    fee: Dollars,
    teaches: Vec<Word>,
}

impl Course {
    /// Compiles a course. The skills and the jobs must be compiled already.
    pub(crate) fn compile(
        id: CourseId,
        Listed { file, item }: &Listed<RawCourse>,
        content: &CareerContent,
    ) -> Result<Self, DataError> {
        let teaches = parse_marks(&content.skill_names, *file, &item.teaches, "teaches")?;
        if teaches.is_empty() {
            return Err(file.error(&item.id, "teaches", "at least one skill is needed"));
        }
        let leaver = content.school_leaver();
        let mut taught = leaver.clone();
        taught.learn_all(content, &teaches, SkillSource::Course);
        let step = |job, abilities| {
            content.ranks_open_to(job, abilities).next().map(|rank| content.ranks[rank].step)
        };
        let mut opens: Vec<JobId> =
            content.jobs.ids().filter(|job| step(*job, &taught) > step(*job, &leaver)).collect();
        opens.sort_by_key(|job| content.job_names.name(*job));
        Ok(Self {
            title: content.course_names.label(id, item.title.as_ref()),
            kind: item.kind,
            months: item.months.0 as u16,
            fee: item.fee.0,
            needs: prerequisites(&content.skills, &teaches, &[]),
            teaches,
            opens,
        })
    }
}
