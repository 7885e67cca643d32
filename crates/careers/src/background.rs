//! The schooling and working years of someone who spent them off the map.

use kinstead_foundation::{Dice, JobId, PersonId};

use crate::content::Loyalty;
use crate::proofs::HALF_YEAR_OF_SHIFTS;
use crate::{CareerContent, Careers, Diploma, Level, SCHOOL_AGES, SkillSource, Workforce};

impl CareerContent {
    /// Draws a trade for a newcomer. People come mostly where there is demand for theirs.
    pub fn job_in_demand(&self, workforce: &Workforce, dice: &mut Dice) -> Option<JobId> {
        self.jobs.ids().nth(
            dice.weighted(self.jobs.iter().map(|(job, _)| 1.0 + workforce.demand_for(self, job))),
        )
    }
}

impl Careers {
    /// Fills in the past of a grown newcomer who has no trade on record: school, any course that
    /// `job` needs, and some years in it. Those too young for the course bring only their
    /// schooling.
    pub fn generate_past(
        &mut self,
        content: &CareerContent,
        (person, promise): (PersonId, Level),
        age: i32,
        job: JobId,
        dice: &mut Dice,
    ) {
        let record = self.get_or_insert(person);
        if record.professions(content).next().is_some() {
            return;
        }
        let elsewhere = content.rules.elsewhere;
        let attendance = dice.between(elsewhere.least_attendance.0, 1.0);
        let basics = |promise: Level| Level::of(promise.points() * attendance);
        record.abilities.learn_basics(content, basics(promise), SkillSource::Elsewhere);
        if !record.abilities.meets(&content.jobs[job].entry_needs) {
            // Whoever has such a job did well enough at school to get into it.
            let usual = basics(content.school_leaving_level());
            record.abilities.learn_basics(content, usual, SkillSource::Elsewhere);
        }

        let mut years = age.min(elsewhere.retiring_age.0 as i32) - SCHOOL_AGES.end;
        if !record.abilities.meets(&content.jobs[job].entry_needs) {
            let Some(course) = content.shortest_course_into(job, &record.abilities) else { return };
            years -= i32::from(content.courses[course].months.div_ceil(12));
            if years < 0 {
                return;
            }
            record.abilities.learn_all(
                content,
                &content.courses[course].teaches,
                SkillSource::Elsewhere,
            );
            record.diplomas.push(Diploma { course, cause: None });
        }
        if years == 0 {
            return;
        }

        record.trade = Some(job);
        record.pension = (content.usual_wage(job) * i64::from(years * 12))
            .scaled(content.rules.pension_per_wage.0);
        record.abilities.learn_all(content, &content.jobs[job].grant, SkillSource::Elsewhere);
        let Loyalty { least, most } = elsewhere.loyalty;
        let half_years = (2.0 * years as f32 * dice.between(least.0, most.0)) as u32;
        for _ in 0..half_years {
            let Some(rank) = content.ranks_open_to(job, &record.abilities).next() else { return };
            record.abilities.practise(
                content,
                &content.ranks[rank].uses,
                HALF_YEAR_OF_SHIFTS,
                SkillSource::Elsewhere,
            );
        }
    }
}
