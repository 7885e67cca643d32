//! What each person has learnt and earned.

use kinstead_foundation::{Cents, CourseId, DenseMap, JobId, PersonId, RankId, Seq, SkillId};
use kinstead_records::Persist;

use crate::{Abilities, CourseKind, Handbook, Payslip, Source};

#[derive(Clone, Debug, Default, Persist)]
#[persist(as = Career)]
pub struct Record {
    pub abilities: Abilities,
    /// The job that they hold, or last held.
    pub trade: Option<JobId>,
    /// Oldest first.
    pub diplomas: Vec<Diploma>,
    /// What their wages so far will add to each month's pension.
    pub pension: Cents,
}

/// A course that someone has finished.
#[derive(Clone, Copy, Debug, Persist)]
pub struct Diploma {
    pub course: CourseId,
    /// None for one earned off the map.
    pub cause: Option<Seq>,
}

impl Record {
    pub fn degree(&self, handbook: &Handbook) -> Option<Diploma> {
        let is_degree = |it: &Diploma| handbook.courses[it.course].kind == CourseKind::College;
        self.diplomas.iter().copied().rfind(is_degree)
    }

    /// The jobs that they have worked in last or studied for.
    pub(crate) fn callings(&self, handbook: &Handbook) -> impl Iterator<Item = JobId> {
        let studied = self.diplomas.iter().flat_map(|it| &handbook.courses[it.course].opens);
        self.trade.into_iter().chain(studied.copied())
    }

    /// The entries for the courses that taught them some of what a rank needs.
    pub fn studies_for(&self, handbook: &Handbook, rank: RankId) -> impl Iterator<Item = Seq> {
        let job = handbook.ranks[rank].job;
        let helped = move |it: &&Diploma| handbook.courses[it.course].opens.contains(&job);
        self.diplomas.iter().filter(helped).filter_map(|it| it.cause)
    }

    /// The best that their callings could pay them now.
    pub fn earning_power(&self, handbook: &Handbook) -> Option<Cents> {
        let best = |job| handbook.ranks_open_to(job, &self.abilities).next();
        self.callings(handbook).filter_map(best).map(|rank| handbook.ranks[rank].wage).max()
    }
}

/// The record of everyone who has lived in town.
#[derive(Clone, Debug, Default, Persist)]
#[persist(as = Careers)]
pub struct Records(pub(crate) DenseMap<PersonId, Record>);

impl Records {
    /// Blank for anyone of whom nothing is known.
    pub fn of(&self, person: PersonId) -> &Record {
        static BLANK: Record = Record {
            abilities: Abilities::NONE,
            trade: None,
            diplomas: Vec::new(),
            pension: Cents::ZERO,
        };
        self.0.get(person).unwrap_or(&BLANK)
    }

    /// Drops the records of everyone who is not `kept`.
    pub fn retain(&mut self, kept: impl Fn(PersonId) -> bool) {
        let dropped: Vec<_> =
            self.0.iter().map(|(person, _)| person).filter(|it| !kept(*it)).collect();
        dropped.into_iter().for_each(|person| _ = self.0.remove(person));
    }

    /// Makes a job someone's trade, with the grant if they start at the bottom.
    pub fn recruit(&mut self, handbook: &Handbook, person: PersonId, rank: RankId) {
        let (record, rank) = (self.open(person), &handbook.ranks[rank]);
        record.trade = Some(rank.job);
        if rank.step == 0 {
            record.abilities.learn_all(handbook, &handbook.jobs[rank.job].grant, Source::Training);
        }
    }

    /// Adds what the shifts on a payslip taught, and what its wages earned toward a pension.
    pub fn credit(&mut self, handbook: &Handbook, slip: &Payslip) {
        let record = self.open(slip.worker);
        record.abilities.practise(
            handbook,
            &handbook.ranks[slip.rank].uses,
            slip.shifts,
            Source::Work,
        );
        record.pension += slip.wages.scaled(handbook.rules.pension_per_wage.0);
    }

    /// Adds a day's worth of practice at home, if the skill is one that such practice still helps.
    pub fn dabble(&mut self, handbook: &Handbook, person: PersonId, skill: SkillId) {
        if self.of(person).abilities.level(skill).points() < handbook.rules.pastimes_teach_up_to.0 {
            self.open(person).abilities.practise(handbook, &[skill], 1, Source::Pastime);
        }
    }

    pub fn award(&mut self, person: PersonId, course: CourseId, cause: Seq) {
        self.open(person).diplomas.push(Diploma { course, cause: Some(cause) });
    }

    pub(crate) fn open(&mut self, person: PersonId) -> &mut Record {
        self.0.or_default(person)
    }
}
