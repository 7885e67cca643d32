//! Lines of work and their ladders, from `data/jobs/`.

use kinstead_foundation::data::{DataError, Dollars, Listed, Word};
use kinstead_foundation::{Cents, JobId, Key, RankId, SkillId, Span};
use serde::Deserialize;

use crate::skill::{marks, to_bring};
use crate::{Handbook, Mark, Shift};

#[derive(Clone, Debug)]
pub struct Job {
    pub title: String,
    /// Bottom first; never empty.
    pub ladder: Vec<RankId>,
    /// The training that a recruit gets at the bottom.
    pub grant: Vec<Mark>,
    /// What a recruit must bring, for the grant to make up the rest.
    pub(crate) entry_needs: Vec<Mark>,
    pub(crate) key: Key,
    /// Dealt out to its positions in turn; never empty.
    shifts: Vec<Shift>,
}

#[derive(Clone, Debug)]
pub struct Rank {
    pub title: String,
    pub job: JobId,
    /// Its place on the ladder, from 0 at the bottom.
    pub step: usize,
    /// A month's pay.
    pub wage: Cents,
    pub needs: Vec<Mark>,
    /// What a day's work in it raises, the skills that it needs included.
    pub uses: Vec<SkillId>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Written {
    pub(crate) id: Word,
    title: Option<String>,
    shifts: Vec<Shift>,
    #[serde(default)]
    grant: Vec<Word>,
    pub(crate) ranks: Vec<WrittenRank>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WrittenRank {
    pub(crate) id: Word,
    title: Option<String>,
    wage: Dollars,
    #[serde(default)]
    needs: Vec<Word>,
    #[serde(default)]
    uses: Vec<Word>,
}

impl Job {
    /// The shift of the position that takes this turn.
    pub fn shift(&self, turn: u16) -> Shift {
        self.shifts[usize::from(turn) % self.shifts.len()]
    }

    /// `handbook` has its skills and ranks so far.
    pub(crate) fn compile(
        id: JobId,
        Listed { file, item }: &Listed<Written>,
        handbook: &Handbook,
    ) -> Result<Self, DataError> {
        let is_workable =
            |shift: &Shift| Span::ZERO < shift.length() && shift.length() <= Shift::LONGEST;
        if item.shifts.is_empty() || !item.shifts.iter().all(is_workable) {
            let problem = "it needs a shift, and each must last up to 12 hours";
            return Err(file.error(&item.id, "shifts", problem));
        }
        let ladder =
            item.ranks.iter().map(|rank| handbook.rank_names.resolve(*file, &rank.id, "id"));
        let ladder: Vec<RankId> = ladder.collect::<Result<_, _>>()?;
        let bottom = ladder
            .first()
            .ok_or_else(|| file.error(&item.id, "ranks", "at least one is needed"))?;
        let grant = marks(&handbook.skill_names, *file, &item.grant, "grant")?;
        Ok(Self {
            title: handbook.job_names.label(id, item.title.as_ref()),
            entry_needs: to_bring(&handbook.skills, &grant, &handbook.ranks[*bottom].needs),
            key: Key::of(handbook.job_names.name(id)),
            shifts: item.shifts.clone(),
            ladder,
            grant,
        })
    }
}

/// A written rank, with the job and step that it was written at.
#[derive(Debug)]
pub(crate) struct Rung<'a> {
    pub(crate) job: JobId,
    pub(crate) step: usize,
    pub(crate) rank: &'a WrittenRank,
}

impl Rank {
    /// `handbook` has its skills so far.
    pub(crate) fn compile(
        id: RankId,
        Listed { file, item }: &Listed<Rung>,
        handbook: &Handbook,
    ) -> Result<Self, DataError> {
        let Rung { job, step, rank } = *item;
        let needs = marks(&handbook.skill_names, *file, &rank.needs, "needs")?;
        let mut uses: Vec<SkillId> = Vec::new();
        let listed =
            rank.uses.iter().map(|skill| handbook.skill_names.resolve(*file, skill, "uses"));
        for skill in needs.iter().map(|need| Ok(need.skill)).chain(listed) {
            uses.extend(Some(skill?).filter(|skill| !uses.contains(skill)));
        }
        let title = handbook.rank_names.label(id, rank.title.as_ref());
        Ok(Self { title, job, step, wage: rank.wage.0, needs, uses })
    }
}
