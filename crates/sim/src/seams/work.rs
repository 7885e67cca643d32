//! Where careers meet the map, the ledger and the log.

use kinstead_careers::{Applicant, NextRank, Opening, Payslip, Promotion, Prospects, Record};
use kinstead_daily_life::Journey;
use kinstead_events::{About, Bar, Entry, Place};
use kinstead_foundation::{BuildingId, BusinessId, Key, Minute, PersonId, Seq};
use kinstead_world_grid::{Access, Map};

use crate::World;

impl World {
    /// Whether someone has work or is free to look for it.
    pub fn is_in_labour_force(&self, person: PersonId) -> bool {
        self.workforce.post(person).is_some()
            || self.people.is_of_age(person, self.now())
                && !self.is_in_state(person, |state| state.not_working)
                && !self.students.is_at_college(&self.content.careers, person)
    }

    /// None for those who work out of town, as for those who do not work.
    pub fn workplace(&self, person: PersonId) -> Option<BuildingId> {
        Some(self.businesses[self.workforce.employer(person)?].building)
    }

    /// How someone gets to work, if they have a job and a way to it.
    pub fn commute(&self, person: PersonId) -> Option<Journey> {
        match self.workforce.post(person)?.opening.business {
            Some(business) => self.journey(person, self.businesses[business].building),
            None => self.way_out_of_town(person),
        }
    }

    /// When someone was last hired or left a job, or else arrived, came of age or graduated.
    pub fn last_change_of_work(&self, person: PersonId) -> Minute {
        let arrived = self.households.stay(person).map(|stay| stay.arrived);
        let changed = self.workforce.last_change(person).map(|(minute, _)| minute).or(arrived);
        let degree = self.records.of(person).degree(&self.content.careers).and_then(|it| it.cause);
        let ready = degree
            .map_or(self.people[person].comes_of_age(), |graduated| self.log[graduated].minute);
        changed.unwrap_or(self.now()).max(ready)
    }

    /// Every vacancy in town, as it stands for one person.
    pub fn prospects(&self, person: PersonId) -> Prospects {
        self.workforce.prospects(&self.content.careers, &Seeker { world: self, person })
    }

    /// How many times a year someone out of work gets a chance of a job, or why they get none.
    pub fn search_for_work(&self, person: PersonId) -> Result<f32, Bar> {
        let hired = self
            .content
            .catalogue
            .events()
            .iter()
            .find(|event| event.kind == self.content.kinds.hired);
        hired.map_or(Ok(0.0), |hired| hired.rate_for(person, self))
    }

    /// What stands between a worker and promotion.
    pub fn next_rank(&self, person: PersonId) -> Option<NextRank> {
        self.workforce.next_rank(&self.content.careers, &self.records, person)
    }

    pub(super) fn colleagues(&self, person: PersonId) -> impl Iterator<Item = PersonId> {
        let staff =
            self.workforce.employer(person).into_iter().flat_map(|it| self.workforce.staff(it));
        staff.filter(move |it| *it != person)
    }

    /// In tiles of road from someone's home. To the homeless, all that is not cut off is equally near.
    pub(super) fn distance_from_home(&self, person: PersonId, to: BuildingId) -> Option<u32> {
        match self.households.home_of(person) {
            Some(home) => self.map.road_distance(home, to),
            None => (!self.map.is_cut_off(to)).then_some(0),
        }
    }

    /// Whether the roads of a map take someone to their job, or they have none.
    pub(super) fn has_way_to_work(&self, person: PersonId, map: &Map) -> bool {
        let Some(post) = self.workforce.post(person) else { return true };
        let workplace = post.opening.business.map(|it| self.businesses[it].building);
        match (self.households.home_of(person), workplace) {
            (home, None) => map.access(home) == Access::Open,
            (Some(home), Some(workplace)) => map.are_joined(home, workplace),
            (None, Some(workplace)) => !map.is_cut_off(workplace),
        }
    }

    /// To someone's home, of those that a road leads to.
    pub(super) fn nearest(
        &self,
        person: PersonId,
        among: impl Iterator<Item = BusinessId>,
    ) -> Option<BusinessId> {
        let reachable = among.filter_map(|it| {
            Some((self.distance_from_home(person, self.businesses[it].building)?, it))
        });
        reachable.min().map(|(_, business)| business)
    }

    pub(super) fn find_opening(&self, person: PersonId) -> Option<Opening> {
        let chance = self.dice(self.people[person].key, "job hunting").key();
        self.workforce.best_opening(&self.content.careers, &Seeker { world: self, person }, chance)
    }

    /// Moves someone into an empty position, out of any that they hold.
    pub(super) fn take_job(&mut self, person: PersonId, opening: Opening, cause: Seq) {
        self.leave_job(person, cause);
        self.records.recruit(&self.content.careers, person, opening.rank);
        self.workforce.hire(person, opening, self.now(), cause);
        self.states.end(person, |state| self.content.catalogue.states[state].until_hired);
        if let Some(business) = opening.business {
            self.want_owner(business, None, cause);
        }
    }

    /// Pays what is owed and frees the position. Someone with no job is left as they are.
    pub(super) fn leave_job(&mut self, person: PersonId, cause: Seq) {
        if let Some(business) = self.business_of(person) {
            self.businesses[business].owner = None;
            self.want_owner(business, Some(person), cause);
        }
        self.pay_up(person);
        self.workforce.release(person, self.now(), cause);
        self.town.stranded.remove(&person);
    }

    pub(super) fn lay_off(&mut self, person: PersonId, cause: Seq) {
        let Some(post) = self.workforce.post(person) else { return };
        let entry = Entry::new(self.now(), self.content.kinds.laid_off, &[person]).because([cause]);
        let laid_off = self.record(concerning(entry, post.opening));
        self.leave_job(person, laid_off);
    }

    pub(crate) fn make_promotions(&mut self) {
        let now = self.now();
        for business in self.businesses.open_ids() {
            while let Some(Promotion { worker, rank, vacated_by }) =
                self.workforce.next_promotion(&self.content.careers, &self.records, business, now)
            {
                let hired = self.workforce.last_change(worker).map(|(_, hired)| hired);
                let studies = self.records.of(worker).studies_for(&self.content.careers, rank);
                let entry = Entry::new(now, self.content.kinds.promoted, &[worker])
                    .because(studies.chain(hired).chain(vacated_by))
                    .at(Place::Business(business))
                    .about(About::Rank(rank))
                    .with_sum(self.content.careers.ranks[rank].wage);
                let promoted = self.record(entry);
                self.workforce.promote(worker, rank, now, promoted);
            }
        }
        self.workforce.end_promotions();
    }

    pub(super) fn pay_everyones_wages(&mut self) {
        let slips: Vec<Payslip> =
            self.workforce.payroll(&self.content.careers, self.town.now).collect();
        slips.iter().for_each(|slip| self.honour(slip));
    }

    pub(super) fn pay_up(&mut self, person: PersonId) {
        if let Some(slip) = self.workforce.draw_pay(&self.content.careers, person, self.town.now) {
            self.honour(&slip);
        }
    }

    fn honour(&mut self, slip: &Payslip) {
        self.records.credit(&self.content.careers, slip);
        let period = slip.since..self.town.now;
        self.ledger.pay_wages(
            &mut self.businesses,
            (slip.business, slip.worker),
            slip.wages,
            period,
        );
    }

    /// Notes that someone has lost their road to work by `cause`, or has one again.
    pub(crate) fn check_way_to_work(&mut self, person: PersonId, cause: Seq) {
        if self.has_way_to_work(person, &self.map) {
            self.town.stranded.remove(&person);
        } else {
            self.town.stranded.entry(person).or_insert(cause);
        }
    }

    /// For a job that earlier rules let someone take with no way to it. Where they live is to blame.
    pub(crate) fn check_ways_to_work_anew(&mut self) {
        for worker in Vec::from_iter(self.workforce.workers()) {
            if let Some(household) = self.households.of(worker) {
                self.check_way_to_work(worker, household.cause);
            }
        }
    }

    /// Those who still have no road from home to work lose the job.
    pub(crate) fn lay_off_the_stranded(&mut self) {
        let mut stranded = Vec::from_iter(std::mem::take(&mut self.town.stranded));
        stranded.sort_by_key(|(person, _)| self.people[*person].key);
        for (person, cause) in stranded {
            self.lay_off(person, cause);
        }
    }
}

/// Adds to an entry the rank and the place of a job.
pub(super) fn concerning(entry: Entry, opening: Opening) -> Entry {
    entry
        .at(opening.business.map_or(Place::OutOfTown, Place::Business))
        .about(About::Rank(opening.rank))
}

struct Seeker<'a> {
    world: &'a World,
    person: PersonId,
}

impl Applicant for Seeker<'_> {
    fn key(&self) -> Key {
        self.world.people[self.person].key.and(Key(self.world.seed().0))
    }

    fn record(&self) -> &Record {
        self.world.records.of(self.person)
    }

    fn minutes_to(&self, to: BusinessId) -> Option<u32> {
        let Self { world, person } = *self;
        let to = world.businesses[to].building;
        match world.households.home_of(person) {
            Some(_) => Some(world.journey(person, to)?.takes.0 as u32),
            None => world.distance_from_home(person, to),
        }
    }

    fn can_commute_out(&self) -> bool {
        self.world.can_commute_out(self.person)
    }

    fn present_job(&self) -> Option<Opening> {
        self.world.workforce.post(self.person).map(|post| post.opening)
    }
}
