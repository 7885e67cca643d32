//! What each person has learnt and earned.

use kinstead_foundation::{Cents, CourseId, DenseMap, JobId, PersonId, RankId, Seq, SkillId};
use kinstead_records::Persist;

use crate::{Abilities, CareerContent, CourseKind, Payslip, SkillSource};

#[derive(Clone, Debug, Default, Persist)]
#[persist(as = Career)]
pub struct Career {
    pub abilities: Abilities,
    /// The job that they hold, or last held.
    pub trade: Option<JobId>,
    /// The courses that they have finished, oldest first.
    pub diplomas: Vec<Diploma>,
    /// What their wages so far will add to each month's pension.
    pub pension: Cents,
}

/// A course that someone has finished.
#[derive(Clone, Copy, Debug, Persist)]
pub struct Diploma {
    pub course: CourseId,
    /// The entry that records it. None for a diploma that was earned off the map.
    pub cause: Option<Seq>,
}

impl Career {
    pub fn degree(&self, content: &CareerContent) -> Option<Diploma> {
        let is_degree = |it: &Diploma| content.courses[it.course].kind == CourseKind::College;
        self.diplomas.iter().copied().rfind(is_degree)
    }

    /// The jobs that they have worked in last or studied for.
    pub fn professions(&self, content: &CareerContent) -> impl Iterator<Item = JobId> {
        let studied = self.diplomas.iter().flat_map(|it| &content.courses[it.course].opens);
        self.trade.into_iter().chain(studied.copied())
    }

    /// The entries for the courses that taught them some of what a rank needs.
    pub fn diplomas_toward(
        &self,
        content: &CareerContent,
        rank: RankId,
    ) -> impl Iterator<Item = Seq> {
        let job = content.ranks[rank].job;
        let helped = move |it: &&Diploma| content.courses[it.course].opens.contains(&job);
        self.diplomas.iter().filter(helped).filter_map(|it| it.cause)
    }

    /// The best that their professions could pay them now.
    pub fn earning_power(&self, content: &CareerContent) -> Option<Cents> {
        let best = |job| content.ranks_open_to(job, &self.abilities).next();
        self.professions(content).filter_map(best).map(|rank| content.ranks[rank].wage).max()
    }
}

/// The record of everyone who has lived in town.
#[derive(Clone, Debug, Default, Persist)]
#[persist(as = Careers)]
pub struct Careers(pub(crate) DenseMap<PersonId, Career>);

impl Careers {
    /// A person's record, which is blank if nothing is known of them.
    pub fn of(&self, person: PersonId) -> &Career {
        static BLANK: Career = Career {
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
    pub fn recruit(&mut self, content: &CareerContent, person: PersonId, rank: RankId) {
        let record = self.get_or_insert(person);
        let rank = &content.ranks[rank];
        record.trade = Some(rank.job);
        if rank.step == 0 {
            record.abilities.learn_all(
                content,
                &content.jobs[rank.job].grant,
                SkillSource::Training,
            );
        }
    }

    /// Adds what the shifts on a payslip taught, and what its wages earned toward a pension.
    pub fn credit_payslip(&mut self, content: &CareerContent, slip: &Payslip) {
        let record = self.get_or_insert(slip.worker);
        record.abilities.practise(
            content,
            &content.ranks[slip.rank].uses,
            slip.shifts,
            SkillSource::Work,
        );
        record.pension += slip.wages.scaled(content.rules.pension_per_wage.0);
    }

    /// Adds a day's worth of practice at home, if the skill is one that such practice still helps.
    pub fn practise_pastimes(&mut self, content: &CareerContent, practice: &[(PersonId, SkillId)]) {
        // Nothing else has read these for days, so all are sent for before any is needed.
        practice.iter().for_each(|(person, _)| self.of(*person).abilities.prefetch());
        for (person, skill) in practice.iter().copied() {
            if self.of(person).abilities.level(skill).points()
                < content.rules.pastimes_teach_up_to.0
            {
                let abilities = &mut self.get_or_insert(person).abilities;
                abilities.practise(content, &[skill], 1, SkillSource::Pastime);
            }
        }
    }

    pub fn award_diploma(&mut self, person: PersonId, course: CourseId, cause: Seq) {
        self.get_or_insert(person).diplomas.push(Diploma { course, cause: Some(cause) });
    }

    pub(crate) fn get_or_insert(&mut self, person: PersonId) -> &mut Career {
        self.0.or_default(person)
    }
}
