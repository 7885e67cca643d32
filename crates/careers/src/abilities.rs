//! One person's skills, and the ways in which they rise.

use kinstead_foundation::SkillId;
use kinstead_records::Persist;

use crate::{Handbook, Level, Mark};

/// Where some of a proficiency came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist)]
#[persist(as = SkillSource)]
pub enum Source {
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

impl Source {
    pub const ALL: [Self; 6] =
        [Self::School, Self::Course, Self::Training, Self::Work, Self::Elsewhere, Self::Pastime];
}

#[derive(Clone, Copy, Debug, Persist)]
pub struct Proficiency {
    pub skill: SkillId,
    /// Hundredths of a point from each source.
    gained: [u16; Source::ALL.len()],
}

impl Proficiency {
    pub fn level(self) -> Level {
        Level(self.gained.iter().sum())
    }

    pub fn gained_from(self, source: Source) -> Level {
        Level(self.gained[source as usize])
    }
}

/// A rise in one skill from one source.
#[derive(Clone, Copy, Debug, Persist)]
pub(crate) struct Gain {
    skill: SkillId,
    source: Source,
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
        self.place_of(skill).map_or(Level(0), |place| self.0[place].level())
    }

    pub fn meets(&self, needs: &[Mark]) -> bool {
        self.lacking(needs).next().is_none()
    }

    pub fn lacking(&self, needs: &[Mark]) -> impl Iterator<Item = Mark> {
        needs.iter().copied().filter(|need| self.level(need.skill) < need.level)
    }

    /// Brings a skill up to a level, if it is lower and what it depends on is in place.
    pub(crate) fn learn(&mut self, handbook: &Handbook, mark: Mark, source: Source) {
        self.raise(handbook, mark.skill, source, |_| mark.level);
    }

    fn raise(
        &mut self,
        handbook: &Handbook,
        skill: SkillId,
        source: Source,
        to: impl Fn(Level) -> Level,
    ) {
        let place = match self.place_of(skill) {
            // Whoever has some of a skill has met its needs already.
            Ok(place) => place,
            Err(place) if to(Level(0)) > Level(0) && self.meets(&handbook.skills[skill].needs) => {
                self.0.insert(place, Proficiency { skill, gained: Default::default() });
                place
            }
            Err(_) => return,
        };
        let had = self.0[place].level();
        self.0[place].gained[source as usize] += to(had).0.saturating_sub(had.0);
    }

    pub(crate) fn learn_all(&mut self, handbook: &Handbook, marks: &[Mark], source: Source) {
        marks.iter().for_each(|mark| self.learn(handbook, *mark, source));
    }

    /// Brings every basic up to one level.
    pub(crate) fn learn_basics(&mut self, handbook: &Handbook, level: Level, source: Source) {
        for skill in &handbook.basics {
            self.learn(handbook, Mark { skill: *skill, level }, source);
        }
    }

    /// Works at some skills for so many days. The higher a skill, the slower it rises.
    pub(crate) fn practise(
        &mut self,
        handbook: &Handbook,
        skills: &[SkillId],
        days: u16,
        source: Source,
    ) {
        let practised = |had: Level| {
            let gain = handbook.rules.points_a_day.at(had.points()) * f32::from(days);
            Level::of(had.points() + gain).min(Level::HIGHEST)
        };
        skills.iter().for_each(|skill| self.raise(handbook, *skill, source, practised));
    }

    pub(crate) fn gains_since(&self, earlier: &Self) -> impl Iterator<Item = Gain> {
        let gains = self.0.iter().flat_map(|&Proficiency { skill, gained }| {
            let had =
                earlier.place_of(skill).map(|place| earlier.0[place].gained).unwrap_or_default();
            Source::ALL.map(|source| Gain {
                skill,
                source,
                hundredths: gained[source as usize] - had[source as usize],
            })
        });
        gains.filter(|gain| gain.hundredths > 0)
    }

    pub(crate) fn add(&mut self, Gain { skill, source, hundredths }: Gain) {
        let place = self.place_of(skill).unwrap_or_else(|place| {
            self.0.insert(place, Proficiency { skill, gained: Default::default() });
            place
        });
        self.0[place].gained[source as usize] += hundredths;
    }

    fn place_of(&self, skill: SkillId) -> Result<usize, usize> {
        self.0.binary_search_by_key(&skill, |proficiency| proficiency.skill)
    }
}
