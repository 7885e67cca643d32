//! Things that people can be good at, from `data/skills/`.

use std::fmt;

use kinstead_foundation::data::{DataError, DataFile, Listed, Names, Word, dependency_order};
use kinstead_foundation::{Id, IdVec, SkillId};
use serde::Deserialize;

#[derive(Clone, Debug)]
pub struct Skill {
    pub label: String,
    /// The skills without which it can be neither learnt nor improved.
    pub needs: Vec<SkillLevel>,
}

/// A proficiency from 0 to 100, counted in hundredths of a point. It displays in whole points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(pub u16);

/// A skill at a level: something needed, granted or taught.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SkillLevel {
    pub skill: SkillId,
    pub level: Level,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RawSkill {
    pub(crate) id: Word,
    label: Option<String>,
    #[serde(default)]
    needs: Vec<Word>,
}

impl Skill {
    /// Whether school teaches it.
    pub fn is_basic(&self) -> bool {
        self.needs.is_empty()
    }
}

impl Level {
    pub const HIGHEST: Self = Self(10_000);

    pub fn of(points: f32) -> Self {
        Self((points * 100.0).round() as u16)
    }

    pub fn points(self) -> f32 {
        f32::from(self.0) / 100.0
    }

    /// `part` in `whole` of this level, and all of it only when the two are equal.
    pub(crate) fn share(self, part: u16, whole: u16) -> Self {
        Self((u32::from(self.0) * u32::from(part.min(whole)) / u32::from(whole)) as u16)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.0 / 100).fmt(f)
    }
}

pub(crate) fn compile(
    raw: &[Listed<RawSkill>],
    names: &Names<SkillId>,
) -> Result<IdVec<SkillId, Skill>, DataError> {
    let mut skills = IdVec::default();
    for (Listed { file, item }, (id, _)) in raw.iter().zip(names.iter()) {
        let needs = parse_marks(names, *file, &item.needs, "needs")?;
        skills.push(Skill { label: names.label(id, item.label.as_ref()), needs });
    }
    let pairs =
        skills.iter().flat_map(|(id, it)| it.needs.iter().map(move |need| (need.skill, id)));
    if let Err(circular) = dependency_order(skills.len(), pairs) {
        let Listed { file, item } = &raw[circular.index()];
        let problem = format!("`{}` needs itself, in a cycle of skills", names.name(circular));
        return Err(file.error(&item.id, "needs", problem));
    }
    Ok(skills)
}

/// Reads a list such as `[kneading 30, arithmetic 40]`.
pub(crate) fn parse_marks(
    names: &Names<SkillId>,
    file: DataFile,
    words: &[Word],
    field: &str,
) -> Result<Vec<SkillLevel>, DataError> {
    let amounts = names.resolve_amounts(file, words, field, Level::HIGHEST.points())?;
    Ok(amounts
        .into_iter()
        .map(|(skill, points)| SkillLevel { skill, level: Level::of(points) })
        .collect())
}

/// The skills that someone must already have in order to learn all of `taught` in turn, and then
/// meet `wanted`.
pub(crate) fn prerequisites(
    skills: &IdVec<SkillId, Skill>,
    taught: &[SkillLevel],
    wanted: &[SkillLevel],
) -> Vec<SkillLevel> {
    let mut brought: Vec<SkillLevel> = Vec::new();
    let lessons = taught.iter().map(|lesson| skills[lesson.skill].needs.as_slice());
    for (learnt, needs) in lessons.chain([wanted]).enumerate() {
        for need in needs {
            let covers = |it: &SkillLevel| it.skill == need.skill && it.level >= need.level;
            if !taught[..learnt].iter().chain(&brought).any(covers) {
                brought.retain(|lower| lower.skill != need.skill);
                brought.push(*need);
            }
        }
    }
    brought
}
