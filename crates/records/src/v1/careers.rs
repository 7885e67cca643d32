//! Jobs, skills, schools and courses.

use serde::{Deserialize, Serialize};

use super::*;
use crate::Unordered;

#[derive(Serialize, Deserialize)]
pub struct Position {
    pub job: JobId,
    /// Tells it from the business's other positions in the job, and gives it its shift.
    pub turn: u16,
    pub holder: Option<(PersonId, RankId)>,
    /// The entry that made it, until it is first filled.
    pub made: Option<Seq>,
}

/// One particular position, at the rank that someone would hold it at.
#[derive(Serialize, Deserialize)]
pub struct Opening {
    /// None for work out of town.
    pub business: Option<BusinessId>,
    pub job: JobId,
    pub turn: u16,
    pub rank: RankId,
}

#[derive(Serialize, Deserialize)]
pub struct Post {
    pub opening: Opening,
    /// When they came to the rank.
    pub since: Minute,
    pub paid_until: Minute,
    /// Worked since they were last paid.
    pub shifts: u16,
}

#[derive(Serialize, Deserialize)]
pub struct Employer {
    pub key: Key,
    pub positions: Vec<Position>,
    /// The ranks given up since the last promotions, each with the entry that says so.
    pub freed: Vec<(RankId, Seq)>,
}

/// The positions of every open business, and the working lives of residents.
#[derive(Serialize, Deserialize)]
pub struct Workforce {
    pub employers: Unordered<(BusinessId, Employer)>,
    pub posts: Unordered<(PersonId, Post)>,
    /// When each person was last hired or left a job, and the entry that says so.
    pub changes: Unordered<(PersonId, (Minute, Seq))>,
}

#[derive(Serialize, Deserialize)]
pub struct Career {
    pub abilities: Abilities,
    /// The job that they hold, or last held.
    pub trade: Option<JobId>,
    /// Oldest first.
    pub diplomas: Vec<Diploma>,
    /// What their wages so far will add to each month's pension.
    pub pension: Cents,
}

/// A course that someone has finished.
#[derive(Serialize, Deserialize)]
pub struct Diploma {
    pub course: CourseId,
    /// None for one earned off the map.
    pub cause: Option<Seq>,
}

/// The record of everyone who has lived in town.
#[derive(Serialize, Deserialize)]
pub struct Careers(pub Unordered<(PersonId, Career)>);

/// Where some of a proficiency came from.
#[derive(Serialize, Deserialize)]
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

#[derive(Serialize, Deserialize)]
pub struct Proficiency {
    pub skill: SkillId,
    /// Hundredths of a point from each [`SkillSource`], in order.
    pub gained: [u16; 6],
}

/// The skills that someone has any of, in order of id. None ever falls.
#[derive(Serialize, Deserialize)]
pub struct Abilities(pub Unordered<Proficiency>);

/// A resident of school age.
#[derive(Serialize, Deserialize)]
pub struct Pupil {
    /// None while no school has a seat for them.
    pub school: Option<BusinessId>,
    /// School days missed so far, here or elsewhere.
    pub missed: u16,
    /// Their seventh birthday.
    pub began: Minute,
}

#[derive(Serialize, Deserialize)]
pub struct Schools {
    pub pupils: Unordered<(PersonId, Pupil)>,
    pub seats_taken: Unordered<(BusinessId, u64)>,
}

#[derive(Serialize, Deserialize)]
pub struct Study {
    pub course: CourseId,
    pub months_done: u16,
    /// The entry for its beginning.
    pub cause: Seq,
}

#[derive(Serialize, Deserialize)]
pub struct Students(pub Unordered<(PersonId, Study)>);
