//! Lines of work and their ladders, from `data/jobs/`.

use kinstead_foundation::data::{DataError, Dollars, Listed, Word};
use kinstead_foundation::{Cents, JobId, Key, RankId, SkillId, Span};
use serde::Deserialize;

use crate::skill::{parse_marks, prerequisites};
use crate::{CareerContent, SkillLevel, WorkShift};

/// The cut of someone's clothes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, kinstead_records::Persist)]
#[serde(rename_all = "snake_case")]
pub enum Outfit {
    #[default]
    Casual,
    Dress,
    Suit,
    Overalls,
    Apron,
    WhiteCoat,
    Uniform,
}

#[derive(Clone, Debug)]
pub struct Job {
    pub title: String,
    /// Whether it is shut to anyone with a criminal record.
    pub is_vetted: bool,
    /// Whether it is hard on the body.
    pub is_heavy: bool,
    /// What is worn on a shift, if it is not people's own clothes.
    pub wears: Option<Outfit>,
    /// Nobody older than this is taken on at its bottom rank.
    pub oldest_recruit: Option<u8>,
    /// The job's ranks, bottom first. There is always at least one.
    pub ladder: Vec<RankId>,
    /// The training that a recruit gets at the bottom.
    pub grant: Vec<SkillLevel>,
    /// The skills that a recruit must already have, for the grant to make up the rest.
    pub(crate) entry_needs: Vec<SkillLevel>,
    pub(crate) key: Key,
    /// The shifts, which are dealt out to its positions in turn. There is always at least one.
    shifts: Vec<WorkShift>,
}

#[derive(Clone, Debug)]
pub struct Rank {
    pub title: String,
    pub job: JobId,
    /// Its place on the ladder, from 0 at the bottom.
    pub step: usize,
    /// A month's pay.
    pub wage: Cents,
    pub needs: Vec<SkillLevel>,
    /// The skills that a day's work in it raises, including those that it needs.
    pub uses: Vec<SkillId>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RawJob {
    pub(crate) id: Word,
    title: Option<String>,
    shifts: Vec<WorkShift>,
    #[serde(default)]
    vetted: bool,
    #[serde(default)]
    heavy: bool,
    #[serde(default, deserialize_with = "kinstead_foundation::data::some_any_case")]
    wears: Option<Outfit>,
    oldest_recruit: Option<u8>,
    #[serde(default)]
    grant: Vec<Word>,
    pub(crate) ranks: Vec<RawRank>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RawRank {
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
    pub fn shift(&self, turn: u16) -> WorkShift {
        self.shifts[usize::from(turn) % self.shifts.len()]
    }

    /// Compiles a job. The skills and the ranks must be compiled already.
    pub(crate) fn compile(
        id: JobId,
        Listed { file, item }: &Listed<RawJob>,
        content: &CareerContent,
    ) -> Result<Self, DataError> {
        let is_workable =
            |shift: &WorkShift| Span::ZERO < shift.length() && shift.length() <= WorkShift::LONGEST;
        if item.shifts.is_empty() || !item.shifts.iter().all(is_workable) {
            let problem = "it needs a shift, and each must last up to 12 hours";
            return Err(file.error(&item.id, "shifts", problem));
        }
        let ladder =
            item.ranks.iter().map(|rank| content.rank_names.resolve(*file, &rank.id, "id"));
        let ladder: Vec<RankId> = ladder.collect::<Result<_, _>>()?;
        let bottom = ladder
            .first()
            .ok_or_else(|| file.error(&item.id, "ranks", "at least one is needed"))?;
        let grant = parse_marks(&content.skill_names, *file, &item.grant, "grant")?;
        Ok(Self {
            title: content.job_names.label(id, item.title.as_ref()),
            is_vetted: item.vetted,
            is_heavy: item.heavy,
            wears: item.wears,
            oldest_recruit: item.oldest_recruit,
            entry_needs: prerequisites(&content.skills, &grant, &content.ranks[*bottom].needs),
            key: Key::of(content.job_names.name(id)),
            shifts: item.shifts.clone(),
            ladder,
            grant,
        })
    }
}

/// A rank as data has it, with its job and its step on that job's ladder.
#[derive(Debug)]
pub(crate) struct PlacedRank<'a> {
    pub(crate) job: JobId,
    pub(crate) step: usize,
    pub(crate) rank: &'a RawRank,
}

impl Rank {
    /// Compiles a rank. The skills must be compiled already.
    pub(crate) fn compile(
        id: RankId,
        Listed { file, item }: &Listed<PlacedRank>,
        content: &CareerContent,
    ) -> Result<Self, DataError> {
        let PlacedRank { job, step, rank } = *item;
        let needs = parse_marks(&content.skill_names, *file, &rank.needs, "needs")?;
        let mut uses: Vec<SkillId> = Vec::new();
        let listed =
            rank.uses.iter().map(|skill| content.skill_names.resolve(*file, skill, "uses"));
        for skill in needs.iter().map(|need| Ok(need.skill)).chain(listed) {
            let skill = skill?;
            if !uses.contains(&skill) {
                uses.push(skill);
            }
        }
        let title = content.rank_names.label(id, rank.title.as_ref());
        Ok(Self { title, job, step, wage: rank.wage.0, needs, uses })
    }
}
