//! One person's skills, and the ways in which they rise.

use kinstead_foundation::{SkillId, prefetch};
use kinstead_records::Persist;
use strum::{EnumCount, VariantArray};

use crate::{CareerContent, Level, SkillLevel};

/// Where some of a proficiency came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist, EnumCount, VariantArray)]
#[persist(as = SkillSource)]
pub enum SkillSource {
    School,
    Course,
    /// The grant that a recruit gets at the bottom of a ladder.
    Training,
    Work,
    /// Life off the map.
    Elsewhere,
    /// Cooking, chores and hobbies.
    Pastime,
}

impl SkillSource {
    pub const ALL: [Self; Self::COUNT] =
        *Self::VARIANTS.as_array().expect("the count is of the variants");
}

#[derive(Clone, Copy, Debug, Persist)]
pub struct Proficiency {
    pub skill: SkillId,
    /// Hundredths of a point from each source.
    gained: [u16; SkillSource::COUNT],
}

impl Proficiency {
    pub fn level(self) -> Level {
        Level(self.gained.iter().sum())
    }

    pub fn gained_from(self, source: SkillSource) -> Level {
        Level(self.gained[source as usize])
    }
}

/// A rise in one skill from one source.
#[derive(Clone, Copy, Debug, Persist)]
pub(crate) struct Gain {
    skill: SkillId,
    source: SkillSource,
    hundredths: u16,
}

/// The skills that someone has any of, in order of id. None ever falls.
#[derive(Clone, Debug, Default, Persist)]
pub struct Abilities(Vec<Proficiency>);

impl Abilities {
    pub(crate) const NONE: Self = Self(Vec::new());

    pub fn all(&self) -> &[Proficiency] {
        &self.0
    }

    pub fn level(&self, skill: SkillId) -> Level {
        self.index_of(skill).map_or(Level(0), |place| self.0[place].level())
    }

    /// The lowest of their basic skills, which is where school left them all.
    pub fn marks(&self, content: &CareerContent) -> f32 {
        content.basics.iter().map(|it| self.level(*it)).min().map_or(0.0, Level::points)
    }

    pub(crate) fn mean_points(&self, skills: &[SkillId]) -> f32 {
        skills.iter().map(|it| self.level(*it).points()).sum::<f32>() / skills.len().max(1) as f32
    }

    pub fn meets(&self, needs: &[SkillLevel]) -> bool {
        self.lacking(needs).next().is_none()
    }

    pub fn lacking(&self, needs: &[SkillLevel]) -> impl Iterator<Item = SkillLevel> {
        needs.iter().copied().filter(|need| self.level(need.skill) < need.level)
    }

    /// Brings a skill up to a level, if it is lower and what it depends on is in place.
    pub(crate) fn learn(&mut self, content: &CareerContent, mark: SkillLevel, source: SkillSource) {
        self.raise(content, mark.skill, source, |_| mark.level);
    }

    fn raise(
        &mut self,
        content: &CareerContent,
        skill: SkillId,
        source: SkillSource,
        to: impl Fn(Level) -> Level,
    ) {
        let place = match self.index_of(skill) {
            // Whoever has some of a skill has met its needs already.
            Ok(place) => place,
            Err(place) if to(Level(0)) > Level(0) && self.meets(&content.skills[skill].needs) => {
                self.0.insert(place, Proficiency { skill, gained: Default::default() });
                place
            }
            Err(_) => return,
        };
        let had = self.0[place].level();
        self.0[place].gained[source as usize] += to(had).0.saturating_sub(had.0);
    }

    pub(crate) fn learn_all(
        &mut self,
        content: &CareerContent,
        marks: &[SkillLevel],
        source: SkillSource,
    ) {
        marks.iter().for_each(|mark| self.learn(content, *mark, source));
    }

    /// Brings every basic up to one level.
    pub(crate) fn learn_basics(
        &mut self,
        content: &CareerContent,
        level: Level,
        source: SkillSource,
    ) {
        for skill in &content.basics {
            self.learn(content, SkillLevel { skill: *skill, level }, source);
        }
    }

    /// Works at some skills for so many days. The higher a skill, the slower it rises.
    pub(crate) fn practise(
        &mut self,
        content: &CareerContent,
        skills: &[SkillId],
        days: u16,
        source: SkillSource,
    ) {
        let practised = |had: Level| {
            let gain = content.rules.points_a_day.at(had.points()) * f32::from(days);
            Level::of(had.points() + gain).min(Level::HIGHEST)
        };
        skills.iter().for_each(|skill| self.raise(content, *skill, source, practised));
    }

    pub(crate) fn gains_since(&self, earlier: &Self) -> impl Iterator<Item = Gain> {
        let gains = self.0.iter().flat_map(|&Proficiency { skill, gained }| {
            let had =
                earlier.index_of(skill).map(|place| earlier.0[place].gained).unwrap_or_default();
            SkillSource::ALL.map(|source| Gain {
                skill,
                source,
                hundredths: gained[source as usize] - had[source as usize],
            })
        });
        gains.filter(|gain| gain.hundredths > 0)
    }

    pub(crate) fn add(&mut self, Gain { skill, source, hundredths }: Gain) {
        let place = self.index_of(skill).unwrap_or_else(|place| {
            self.0.insert(place, Proficiency { skill, gained: Default::default() });
            place
        });
        self.0[place].gained[source as usize] += hundredths;
    }

    pub(crate) fn prefetch(&self) {
        prefetch(&self.0[..], size_of_val(&self.0[..]));
    }

    fn index_of(&self, skill: SkillId) -> Result<usize, usize> {
        self.0.binary_search_by_key(&skill, |proficiency| proficiency.skill)
    }
}
