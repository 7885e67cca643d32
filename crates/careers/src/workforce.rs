//! Who holds which position.

use kinstead_foundation::{
    BusinessId, Cents, DenseMap, JobId, Key, Minute, PersonId, Ring, Seq, Span,
};
use serde::{Deserialize, Serialize};

use crate::Jobs;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Position {
    pub job: JobId,
    pub holder: Option<PersonId>,
}

/// One particular position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Opening {
    pub business: BusinessId,
    pub position: u16,
    pub job: JobId,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Post {
    pub opening: Opening,
    paid_until: Minute,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Employer {
    pub(crate) key: Key,
    pub(crate) positions: Vec<Position>,
}

/// The positions of every open business, and the working lives of residents.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(from = "Records")]
pub struct Workforce {
    pub(crate) employers: DenseMap<BusinessId, Employer>,
    posts: DenseMap<PersonId, Post>,
    /// When each person was last hired or left a job, and the entry that says so.
    changes: DenseMap<PersonId, (Minute, Seq)>,
    /// The businesses with a position to fill.
    #[serde(skip)]
    pub(crate) hiring: Ring<BusinessId>,
}

#[derive(Deserialize)]
struct Records {
    employers: DenseMap<BusinessId, Employer>,
    posts: DenseMap<PersonId, Post>,
    changes: DenseMap<PersonId, (Minute, Seq)>,
}

impl Workforce {
    pub fn post(&self, person: PersonId) -> Option<Post> {
        self.posts.get(person).copied()
    }

    pub fn workers(&self) -> impl Iterator<Item = PersonId> {
        self.posts.iter().map(|(person, _)| person)
    }

    pub fn last_change(&self, person: PersonId) -> Option<(Minute, Seq)> {
        self.changes.get(person).copied()
    }

    /// Empty for a business that has closed.
    pub fn positions(&self, business: BusinessId) -> &[Position] {
        self.employers.get(business).map_or(&[], |employer| &employer.positions)
    }

    pub fn staff(&self, business: BusinessId) -> impl Iterator<Item = PersonId> {
        self.positions(business).iter().filter_map(|position| position.holder)
    }

    pub fn vacancies(&self) -> usize {
        let all = self.employers.iter().map(|(_, employer)| employer.positions.len());
        all.sum::<usize>() - self.posts.len()
    }

    pub fn add_employer(
        &mut self,
        business: BusinessId,
        key: Key,
        jobs: impl Iterator<Item = JobId>,
    ) {
        let positions = jobs.map(|job| Position { job, holder: None }).collect();
        self.employers.insert(business, Employer { key, positions });
        self.hiring.insert(key, business);
    }

    /// Its staff must have been released first.
    pub fn remove_employer(&mut self, business: BusinessId) {
        if let Some(employer) = self.employers.remove(business) {
            self.hiring.remove(employer.key);
        }
    }

    /// Gives an empty position to someone with no post.
    pub fn hire(&mut self, person: PersonId, opening: Opening, now: Minute, cause: Seq) {
        self.posts.insert(person, Post { opening, paid_until: now });
        self.changes.insert(person, (now, cause));
        self.seat(opening, Some(person));
    }

    pub fn release(&mut self, person: PersonId, now: Minute, cause: Seq) {
        if let Some(post) = self.posts.remove(person) {
            self.changes.insert(person, (now, cause));
            self.seat(post.opening, None);
        }
    }

    /// Drops the record of someone who has died or left, once they are released.
    pub fn forget(&mut self, person: PersonId) {
        self.changes.remove(person);
    }

    /// Marks a worker as paid up to `now`, and returns who owes them how much for that.
    pub fn draw_pay(
        &mut self,
        person: PersonId,
        jobs: &Jobs,
        now: Minute,
    ) -> Option<(BusinessId, Cents)> {
        self.posts.get_mut(person).map(|post| post.draw_pay(jobs, now))
    }

    /// [`draw_pay`](Self::draw_pay) for every worker.
    pub fn payroll(
        &mut self,
        jobs: &Jobs,
        now: Minute,
    ) -> impl Iterator<Item = (PersonId, (BusinessId, Cents))> {
        self.posts.sort();
        self.posts.iter_mut().map(move |(person, post)| (person, post.draw_pay(jobs, now)))
    }

    fn seat(&mut self, opening: Opening, holder: Option<PersonId>) {
        let Some(employer) = self.employers.get_mut(opening.business) else { return };
        employer.positions[usize::from(opening.position)].holder = holder;
        if employer.is_hiring() {
            self.hiring.insert(employer.key, opening.business);
        } else {
            self.hiring.remove(employer.key);
        }
    }
}

impl Post {
    fn draw_pay(&mut self, jobs: &Jobs, now: Minute) -> (BusinessId, Cents) {
        let worked = now - std::mem::replace(&mut self.paid_until, now);
        (self.opening.business, jobs.all[self.opening.job].wage.share(worked.0, Span::MONTH.0))
    }
}

impl Employer {
    fn is_hiring(&self) -> bool {
        self.positions.iter().any(|position| position.holder.is_none())
    }
}

impl From<Records> for Workforce {
    fn from(Records { employers, posts, changes }: Records) -> Self {
        let mut hiring = Ring::default();
        for (business, employer) in employers.iter().filter(|(_, employer)| employer.is_hiring()) {
            hiring.insert(employer.key, business);
        }
        Self { employers, posts, changes, hiring }
    }
}
