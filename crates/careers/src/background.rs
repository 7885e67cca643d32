//! The schooling and working years of someone who spent them off the map.

use kinstead_foundation::{Dice, JobId, PersonId};

use crate::proofs::HALF_YEAR_OF_SHIFTS;
use crate::school::ATTENDANCE_ELSEWHERE;
use crate::{Diploma, Handbook, Level, Records, SCHOOL_AGES, Source, Workforce};

/// Lives elsewhere count no working years after this age.
const RETIRING_AGE: i32 = 65;
/// The least and most of their working years that people have spent in their present trade.
const LOYALTY: [f32; 2] = [0.05, 0.6];

impl Handbook {
    /// A trade for a newcomer. People come mostly where there is call for theirs.
    pub fn job_in_demand(&self, workforce: &Workforce, dice: &mut Dice) -> Option<JobId> {
        self.jobs
            .ids()
            .nth(dice.weighted(self.jobs.iter().map(|(job, _)| 1.0 + workforce.call_for(job))))
    }
}

impl Records {
    /// Fills in the past of a grown newcomer who has no trade on record: school, any course that
    /// `job` needs, and some years in it. Those too young for the course bring only their
    /// schooling.
    pub fn imagine_past(
        &mut self,
        handbook: &Handbook,
        person: PersonId,
        age: i32,
        job: JobId,
        dice: &mut Dice,
    ) {
        let record = self.open(person);
        if record.callings(handbook).next().is_some() {
            return;
        }
        let attendance = dice.between(ATTENDANCE_ELSEWHERE, 1.0);
        let basics = Level::of(handbook.school_teaches().points() * attendance);
        record.abilities.learn_basics(handbook, basics, Source::Elsewhere);

        let mut years = age.min(RETIRING_AGE) - SCHOOL_AGES.end;
        if !record.abilities.meets(&handbook.jobs[job].entry_needs) {
            let Some(course) = handbook.way_into(job, &record.abilities) else { return };
            years -= i32::from(handbook.courses[course].months.div_ceil(12));
            if years < 0 {
                return;
            }
            record.abilities.learn_all(
                handbook,
                &handbook.courses[course].teaches,
                Source::Elsewhere,
            );
            record.diplomas.push(Diploma { course, cause: None });
        }
        if years == 0 {
            return;
        }

        record.trade = Some(job);
        record.pension = (handbook.usual_wage(job) * i64::from(years * 12))
            .scaled(handbook.rules.pension_per_wage.0);
        record.abilities.learn_all(handbook, &handbook.jobs[job].grant, Source::Elsewhere);
        for _ in 0..(2.0 * years as f32 * dice.between(LOYALTY[0], LOYALTY[1])) as u32 {
            let Some(rank) = handbook.ranks_open_to(job, &record.abilities).next() else { return };
            record.abilities.practise(
                handbook,
                &handbook.ranks[rank].uses,
                HALF_YEAR_OF_SHIFTS,
                Source::Elsewhere,
            );
        }
    }
}
