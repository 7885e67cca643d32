//! Where careers meet the map, the ledger and the log.

use kinstead_careers::{Applicant, Opening};
use kinstead_daily_life::Journey;
use kinstead_events::{Entry, Place};
use kinstead_foundation::{BuildingId, BusinessId, PersonId, Seq, StateId};

use crate::World;

impl World {
    /// Whether someone has work or is free to look for it.
    pub fn is_in_labour_force(&self, person: PersonId) -> bool {
        let excused = || {
            self.states
                .of(person)
                .iter()
                .any(|held| self.content.catalogue.states[held.state].not_working)
        };
        self.workforce.post(person).is_some()
            || self.people.is_of_age(person, self.now()) && !excused()
    }

    pub fn workplace(&self, person: PersonId) -> Option<BuildingId> {
        Some(self.businesses[self.workforce.post(person)?.opening.business].building)
    }

    /// How someone gets to work, if they have a home, a job and a road between the two.
    pub fn commute(&self, person: PersonId) -> Option<Journey> {
        self.journey(person, self.workplace(person)?)
    }

    pub(super) fn colleagues(&self, person: PersonId) -> impl Iterator<Item = PersonId> {
        let employer = self.workforce.post(person).map(|post| post.opening.business);
        employer
            .into_iter()
            .flat_map(|employer| self.workforce.staff(employer))
            .filter(move |it| *it != person)
    }

    pub(super) fn find_opening(&self, person: PersonId) -> Option<Opening> {
        let chance = self.dice(self.people[person].key, "job hunting").key();
        self.workforce.best_opening(&self.content.jobs, &Seeker { world: self, person }, chance)
    }

    /// Pays what is owed and frees the position. Someone with no job is left as they are.
    pub(super) fn leave_job(&mut self, person: PersonId, cause: Seq) {
        self.pay_wages(person);
        self.workforce.release(person, self.now(), cause);
    }

    pub(super) fn lay_off(&mut self, person: PersonId, cause: Seq) {
        let Some(Opening { business, job, .. }) =
            self.workforce.post(person).map(|post| post.opening)
        else {
            return;
        };
        let entry = Entry::new(self.now(), self.content.kinds.laid_off, &[person]).because([cause]);
        let laid_off = self.record(Entry { job: Some(job), ..entry.at(Place::Business(business)) });
        self.leave_job(person, laid_off);
    }

    /// Notes that someone has lost their road to work by `cause`, or has one again.
    pub(crate) fn check_way_to_work(&mut self, person: PersonId, cause: Seq) {
        let (home, workplace) = (self.households.home_of(person), self.workplace(person));
        if home.is_some() && workplace.is_some() && self.commute(person).is_none() {
            self.town.stranded.entry(person).or_insert(cause);
        } else {
            self.town.stranded.remove(&person);
        }
    }

    /// Those who still have no road from home to work lose the job.
    pub(crate) fn lay_off_the_stranded(&mut self) {
        let mut stranded = Vec::from_iter(std::mem::take(&mut self.town.stranded));
        stranded.sort_by_key(|(person, _)| self.people[*person].key);
        for (person, cause) in stranded {
            if self.commute(person).is_none() {
                self.lay_off(person, cause);
            }
        }
    }
}

struct Seeker<'a> {
    world: &'a World,
    person: PersonId,
}

impl Applicant for Seeker<'_> {
    fn is_in(&self, state: StateId) -> bool {
        self.world.states.held(self.person, state).is_some()
    }

    /// To someone with no home, everywhere is equally near.
    fn distance(&self, to: BusinessId) -> Option<u32> {
        let (world, workplace) = (self.world, self.world.businesses[to].building);
        world
            .households
            .home_of(self.person)
            .map_or(Some(0), |home| world.map.road_distance(home, workplace))
    }

    fn present_job(&self) -> Option<Opening> {
        self.world.workforce.post(self.person).map(|post| post.opening)
    }
}
