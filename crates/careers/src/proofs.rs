//! Proving that no skill, course or rank is out of reach, by living a career in each job with the
//! rules that the town uses.

use kinstead_foundation::data::{DataError, DataFiles, Listed};
use kinstead_foundation::{Id, IdVec, JobId, RankId, SkillId};

use crate::job::PlacedRank;
use crate::{Abilities, CareerContent, Level, SkillLevel, SkillSource, course, job, skill};

/// A ladder stalls if a rank is not reached in this long from the one below.
const YEARS_TO_CLIMB: u16 = 20;
/// The shifts in half a year of five-day weeks, which is the step that simulated careers advance
/// by.
pub(crate) const HALF_YEAR_OF_SHIFTS: u16 = 128;

/// The content as it was written, in order of index, to say where a flaw is.
pub(crate) struct RawContent<'a> {
    pub(crate) skills: &'a [Listed<'a, skill::RawSkill>],
    pub(crate) ranks: &'a [Listed<'a, PlacedRank<'a>>],
    pub(crate) courses: &'a [Listed<'a, course::RawCourse>],
}

pub(crate) fn prove(content: &CareerContent, raw: &RawContent) -> Result<(), DataError> {
    let leaver = content.school_leaver();
    for ((_, course), Listed { file, item }) in content.courses.iter().zip(raw.courses) {
        if let Some(need) = leaver.lacking(&course.needs).next() {
            let problem = format!(
                "a school-leaver cannot follow it, for want of {}",
                quote_mark(content, need)
            );
            return Err(file.error(&item.id, "teaches", problem));
        }
    }

    let mut learnt: IdVec<SkillId, bool> = content.skills.ids().map(|_| false).collect();
    for job in content.jobs.ids() {
        let veteran = climb_ladder(content, job, leaver.clone()).map_err(|(rank, problem)| {
            let Listed { file, item } = &raw.ranks[rank.index()];
            file.error(&item.rank.id, "needs", problem)
        })?;
        let used = content.jobs[job].ladder.iter().flat_map(|rank| &content.ranks[*rank].uses);
        used.for_each(|skill| learnt[*skill] |= veteran.level(*skill) > Level(0));
    }

    learnt.iter().find(|(_, learnt)| !**learnt).map_or(Ok(()), |(skill, _)| {
        let Listed { file, item } = &raw.skills[skill.index()];
        let problem = "no rank needs this skill or uses it, or none whose holders could learn it";
        Err(file.error(&item.id, "id", problem))
    })
}

impl CareerContent {
    /// Proves that every rank has a place in some business, given the most positions that any has
    /// in each job.
    pub fn check_every_rank_has_a_place(
        &self,
        files: &DataFiles,
        most_positions: impl Fn(JobId) -> usize,
    ) -> Result<(), DataError> {
        let mut ranks = self.ranks.iter();
        let Some((placeless, _)) =
            ranks.find(|(id, rank)| self.places_among(most_positions(rank.job), *id) == 0)
        else {
            return Ok(());
        };
        for Listed { file, item } in files.list::<job::RawJob>("jobs")? {
            if let Some(rank) =
                item.ranks.iter().find(|it| self.rank_names.find(&it.id.value) == Ok(placeless))
            {
                let problem = "the ladder stalls: no business has enough positions in this job to \
                    have a place at this rank";
                return Err(file.error(&rank.id, "id", problem));
            }
        }
        Ok(())
    }
}

/// Takes a school-leaver to the top of one ladder, or says at which rank they stick, and why.
fn climb_ladder(
    content: &CareerContent,
    id: JobId,
    mut abilities: Abilities,
) -> Result<Abilities, (RankId, String)> {
    let job = &content.jobs[id];
    let lacking = abilities.lacking(&job.entry_needs).next();
    if let Some(need) = lacking {
        let course = content.shortest_course_into(id, &abilities).ok_or_else(|| {
            let need = quote_mark(content, need);
            let problem = format!(
                "no school-leaver can reach it: neither the grant nor any one course gives {need}"
            );
            (job.ladder[0], problem)
        })?;
        abilities.learn_all(content, &content.courses[course].teaches, SkillSource::Course);
    }
    abilities.learn_all(content, &job.grant, SkillSource::Training);

    for rank in job.ladder.iter().copied() {
        if let Some(need) = abilities.lacking(&content.ranks[rank].needs).next() {
            let need = quote_mark(content, need);
            return Err((
                rank,
                format!(
                    "the ladder stalls: {YEARS_TO_CLIMB} years in the rank below do not give {need}"
                ),
            ));
        }
        for _ in 0..YEARS_TO_CLIMB * 2 {
            abilities.practise(
                content,
                &content.ranks[rank].uses,
                HALF_YEAR_OF_SHIFTS,
                SkillSource::Work,
            );
        }
    }
    Ok(abilities)
}

fn quote_mark(content: &CareerContent, mark: SkillLevel) -> String {
    format!("`{} {}`", content.skill_names.name(mark.skill), mark.level)
}
