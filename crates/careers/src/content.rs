//! All that data says about skills, courses and jobs, compiled together.

use kinstead_foundation::data::{DataError, DataFiles, Dollars, Listed, Names, Number, Share};
use kinstead_foundation::{Cents, CourseId, Curve, IdVec, JobId, RankId, SkillId, Span};
use kinstead_records::Persist;
use serde::Deserialize;

use crate::job::PlacedRank;
use crate::pay::PayRules;
use crate::proofs::{RawContent, prove};
use crate::{Abilities, Course, Job, Level, Rank, Skill, SkillSource, course, job, skill};

#[derive(Clone, Debug)]
pub struct CareerContent {
    pub skill_names: Names<SkillId>,
    pub skills: IdVec<SkillId, Skill>,
    pub job_names: Names<JobId>,
    pub jobs: IdVec<JobId, Job>,
    pub rank_names: Names<RankId>,
    pub ranks: IdVec<RankId, Rank>,
    pub course_names: Names<CourseId>,
    pub courses: IdVec<CourseId, Course>,
    pub(crate) basics: Vec<SkillId>,
    pub(crate) rules: CareerRules,
}

/// The string ids of the skills, jobs, ranks and courses, in the order of their indices.
#[derive(Clone, Debug, Default, Persist)]
#[persist(as = CareerIds)]
pub struct CareerIds {
    skills: Vec<String>,
    jobs: Vec<String>,
    ranks: Vec<String>,
    courses: Vec<String>,
}

/// The figures of `data/careers.yaml`, which explains each.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct CareerRules {
    school_teaches: Number<1, 100>,
    marks_by_aptitude: Curve,
    marks_by_upbringing: Curve,
    pub(crate) pay: PayRules,
    pub(crate) points_a_day: Curve,
    pub(crate) pastimes_teach_up_to: Number<0, 100>,
    pub(crate) college_grant: Dollars,
    pub(crate) pension_per_wage: Share,
    pub(crate) places: Vec<Share>,
    pub(crate) months_in_rank: Number<1, 120>,
    pub(crate) jobs_heard_of: Number<0, 1000>,
    pub(crate) adverts_read: Number<1, 100>,
    pub(crate) worth_of_a_minute: Dollars,
    pub(crate) longest_commute: Number<1, 360>,
    pub(crate) worth_of_a_point: Dollars,
    pub(crate) worth_of_taste: Dollars,
    pub(crate) worth_of_staying: Dollars,
    pub(crate) restless_settle_for: Share,
    pub(crate) out_of_town: OutOfTown,
    pub(crate) pull_of_a_vacancy: Number<0, 1000>,
    pub(crate) pull_of_own_trade: Number<0, 1000>,
    pub(crate) worth_learning: Number<1, 100>,
    pub(crate) elsewhere: Elsewhere,
}

/// The figures for the past of someone who lived off the map.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Elsewhere {
    pub(crate) least_attendance: Share,
    pub(crate) retiring_age: Number<18, 120>,
    pub(crate) loyalty: Loyalty,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Loyalty {
    pub(crate) least: Share,
    pub(crate) most: Share,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct OutOfTown {
    pub(crate) chance: Share,
    pub(crate) counts_as: Number<0, 1000>,
    minutes: Number<1, 120>,
}

impl CareerContent {
    /// Compiles the files, keeping the pinned content at the indices given, and proves that all of
    /// it can be reached.
    pub fn load(files: &DataFiles, pins: &CareerIds) -> Result<Self, DataError> {
        let skills = files.list::<skill::RawSkill>("skills")?;
        let (skill_names, skills) = Names::index("skill", skills, |it| &it.id, &pins.skills)?;
        let jobs = files.list::<job::RawJob>("jobs")?;
        let (job_names, jobs) = Names::index("job", jobs, |it| &it.id, &pins.jobs)?;
        let placed_ranks = jobs.iter().zip(job_names.iter()).flat_map(|(listed, (job, _))| {
            let ranks = listed.item.ranks.iter().enumerate();
            ranks.map(move |(step, rank)| Listed {
                file: listed.file,
                item: PlacedRank { job, step, rank },
            })
        });
        let (rank_names, ranks) =
            Names::index("rank", placed_ranks.collect(), |it| &it.rank.id, &pins.ranks)?;
        let courses = files.list::<course::RawCourse>("courses")?;
        let (course_names, courses) = Names::index("course", courses, |it| &it.id, &pins.courses)?;

        let compiled = skill::compile(&skills, &skill_names)?;
        let mut content = Self {
            basics: compiled.ids().filter(|skill| compiled[*skill].is_basic()).collect(),
            skills: compiled,
            jobs: IdVec::default(),
            ranks: IdVec::default(),
            courses: IdVec::default(),
            rules: files.parse("careers.yaml")?,
            skill_names,
            job_names,
            rank_names,
            course_names,
        };
        content.ranks = IdVec::try_build(&ranks, |id, it| Rank::compile(id, it, &content))?;
        content.jobs = IdVec::try_build(&jobs, |id, it| Job::compile(id, it, &content))?;
        content.courses = IdVec::try_build(&courses, |id, it| Course::compile(id, it, &content))?;
        prove(&content, &RawContent { skills: &skills, ranks: &ranks, courses: &courses })?;
        Ok(content)
    }

    pub fn content_ids(&self) -> CareerIds {
        CareerIds {
            skills: self.skill_names.to_vec(),
            jobs: self.job_names.to_vec(),
            ranks: self.rank_names.to_vec(),
            courses: self.course_names.to_vec(),
        }
    }

    /// The level at which perfect attendance would leave one child's basic skills, given their
    /// aptitude, their family's rank by income and the points that its `help` adds.
    pub fn promise(&self, aptitude: f32, upbringing: f32, help: f32) -> Level {
        let rules = &self.rules;
        let gift = rules.marks_by_aptitude.at(aptitude) * rules.marks_by_upbringing.at(upbringing);
        Level::of((rules.school_teaches.0 * gift + help).clamp(0.0, 100.0))
    }

    /// The level at which perfect attendance leaves every basic skill of an ordinary child.
    pub fn school_leaving_level(&self) -> Level {
        Level::of(self.rules.school_teaches.0)
    }

    /// How long it takes to get to work out of town, each way.
    pub fn out_of_town_commute(&self) -> Span {
        Span(self.rules.out_of_town.minutes.0 as i64)
    }

    /// What a job pays someone who has settled into it.
    pub fn usual_wage(&self, job: JobId) -> Cents {
        let ladder = &self.jobs[job].ladder;
        self.ranks[*ladder.get(1).unwrap_or(&ladder[0])].wage
    }

    pub fn rank_above(&self, rank: RankId) -> Option<RankId> {
        let Rank { job, step, .. } = self.ranks[rank];
        self.jobs[job].ladder.get(step + 1).copied()
    }

    /// The ranks of a job that someone could be given, highest first: those whose needs they meet
    /// in full, and the bottom one if the grant would make up the rest.
    pub fn ranks_open_to(&self, job: JobId, abilities: &Abilities) -> impl Iterator<Item = RankId> {
        let job = &self.jobs[job];
        job.ladder.iter().copied().rev().filter(|rank| match &self.ranks[*rank] {
            Rank { step: 0, .. } => abilities.meets(&job.entry_needs),
            rank => abilities.meets(&rank.needs),
        })
    }

    /// The skills of someone who has never missed a day of school, and has done nothing since.
    pub(crate) fn school_leaver(&self) -> Abilities {
        let mut abilities = Abilities::default();
        abilities.learn_basics(self, self.school_leaving_level(), SkillSource::School);
        abilities
    }

    /// The shortest course that lets someone into a job that is closed to them.
    pub fn shortest_course_into(&self, job: JobId, abilities: &Abilities) -> Option<CourseId> {
        let lets_in = |course: &Course| {
            let mut taught = abilities.clone();
            taught.learn_all(self, &course.teaches, SkillSource::Course);
            abilities.meets(&course.needs) && taught.meets(&self.jobs[job].entry_needs)
        };
        let ways = self.courses.iter().filter(|(_, course)| lets_in(course));
        ways.min_by_key(|(id, course)| (course.months, self.course_names.name(*id)))
            .map(|(id, _)| id)
    }
}

impl CareerIds {
    pub fn is_prefix_of(&self, other: &Self) -> bool {
        other.skills.starts_with(&self.skills)
            && other.jobs.starts_with(&self.jobs)
            && other.ranks.starts_with(&self.ranks)
            && other.courses.starts_with(&self.courses)
    }
}
