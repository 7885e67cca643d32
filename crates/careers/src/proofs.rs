//! Proving that no skill, course or rank is out of reach, by living a career in each job with the
//! rules that the town uses.

use kinstead_foundation::data::{DataError, DataFiles, Listed};
use kinstead_foundation::{Id, IdVec, JobId, RankId, SkillId};

use crate::job::Rung;
use crate::{Abilities, Handbook, Level, Mark, Source, course, job, skill};

/// A ladder stalls if a rank is not reached in this long from the one below.
const YEARS_TO_CLIMB: u16 = 20;
/// Five days a week for half a year, which is the step that the careers here are lived in.
pub(crate) const HALF_YEAR_OF_SHIFTS: u16 = 128;

/// The content as it was written, in order of index, to say where a flaw is.
pub(crate) struct Sources<'a> {
    pub(crate) skills: &'a [Listed<'a, skill::Written>],
    pub(crate) ranks: &'a [Listed<'a, Rung<'a>>],
    pub(crate) courses: &'a [Listed<'a, course::Written>],
}

pub(crate) fn prove(handbook: &Handbook, sources: &Sources) -> Result<(), DataError> {
    let leaver = handbook.school_leaver();
    for ((_, course), Listed { file, item }) in handbook.courses.iter().zip(sources.courses) {
        if let Some(need) = leaver.lacking(&course.needs).next() {
            let problem =
                format!("a school-leaver cannot follow it, for want of {}", word(handbook, need));
            return Err(file.error(&item.id, "teaches", problem));
        }
    }

    let mut learnt: IdVec<SkillId, bool> = handbook.skills.ids().map(|_| false).collect();
    for job in handbook.jobs.ids() {
        let veteran = climb(handbook, job, leaver.clone()).map_err(|(rank, problem)| {
            let Listed { file, item } = &sources.ranks[rank.index()];
            file.error(&item.rank.id, "needs", problem)
        })?;
        let used = handbook.jobs[job].ladder.iter().flat_map(|rank| &handbook.ranks[*rank].uses);
        used.for_each(|skill| learnt[*skill] |= veteran.level(*skill) > Level(0));
    }

    learnt.iter().find(|(_, learnt)| !**learnt).map_or(Ok(()), |(skill, _)| {
        let Listed { file, item } = &sources.skills[skill.index()];
        let problem = "no rank needs this skill or uses it, or none whose holders could learn it";
        Err(file.error(&item.id, "id", problem))
    })
}

impl Handbook {
    /// Proves that every rank has a place in some business, given the most positions that any has
    /// in each job.
    pub fn prove_places(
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
        for Listed { file, item } in files.list::<job::Written>("jobs")? {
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
fn climb(
    handbook: &Handbook,
    id: JobId,
    mut abilities: Abilities,
) -> Result<Abilities, (RankId, String)> {
    let job = &handbook.jobs[id];
    let lacking = abilities.lacking(&job.entry_needs).next();
    if let Some(need) = lacking {
        let course = handbook.way_into(id, &abilities).ok_or_else(|| {
            let need = word(handbook, need);
            let problem = format!(
                "no school-leaver can reach it: neither the grant nor any one course gives {need}"
            );
            (job.ladder[0], problem)
        })?;
        abilities.learn_all(handbook, &handbook.courses[course].teaches, Source::Course);
    }
    abilities.learn_all(handbook, &job.grant, Source::Training);

    for rank in job.ladder.iter().copied() {
        if let Some(need) = abilities.lacking(&handbook.ranks[rank].needs).next() {
            let need = word(handbook, need);
            return Err((
                rank,
                format!(
                    "the ladder stalls: {YEARS_TO_CLIMB} years in the rank below do not give {need}"
                ),
            ));
        }
        for _ in 0..YEARS_TO_CLIMB * 2 {
            abilities.practise(
                handbook,
                &handbook.ranks[rank].uses,
                HALF_YEAR_OF_SHIFTS,
                Source::Work,
            );
        }
    }
    Ok(abilities)
}

fn word(handbook: &Handbook, mark: Mark) -> String {
    format!("`{} {}`", handbook.skill_names.name(mark.skill), mark.level)
}
