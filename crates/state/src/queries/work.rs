//! Who works where, and what work or study someone could get.

use kinstead_careers::{
    Applicant, Career, CourseKind, JobTerm, Level, NextRank, Opening, Pay, Prospects,
};
use kinstead_daily_life::Journey;
use kinstead_events::{About, BlockingFact, Entry, Place};
use kinstead_foundation::{BuildingId, BusinessId, Cents, CourseId, Key, Minute, PersonId, Seq};
use kinstead_world_grid::{Access, Map};

use crate::State;

impl State {
    /// Whether someone has work or is free to look for it.
    pub fn is_in_labour_force(&self, person: PersonId) -> bool {
        self.workforce.post(person).is_some()
            || self.people.is_of_age(person, self.now())
                && !self.is_in_state(person, |state| state.not_working)
                && !self.students.is_at_college(&self.content.careers, person)
    }

    /// The building that someone works in, unless they work out of town or not at all.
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

    /// Whether the roads of a map take someone to their job, or they have none.
    pub fn has_way_to_work(&self, person: PersonId, map: &Map) -> bool {
        let Some(post) = self.workforce.post(person) else { return true };
        let workplace = post.opening.business.map(|it| self.businesses[it].building);
        match (self.households.home_of(person), workplace) {
            (home, None) => map.access(home) == Access::Open,
            (Some(home), Some(workplace)) => map.are_joined(home, workplace),
            (None, Some(workplace)) => !map.is_cut_off(workplace),
        }
    }

    /// When someone was last hired or left a job, or else arrived, came of age or graduated.
    pub fn last_change_of_work(&self, person: PersonId) -> Minute {
        let arrived = self.households.stay(person).map(|stay| stay.arrived);
        let changed = self.workforce.last_change(person).map(|(minute, _)| minute).or(arrived);
        let degree = self.careers.of(person).degree(&self.content.careers).and_then(|it| it.cause);
        let ready = degree
            .map_or(self.people[person].comes_of_age(), |graduated| self.log[graduated].minute);
        changed.unwrap_or(self.now()).max(ready)
    }

    /// Every vacancy in town, as it stands for one person.
    pub fn prospects(&self, person: PersonId) -> Prospects {
        self.workforce.prospects(&self.content.careers, &JobSeeker { state: self, person })
    }

    /// How many times a year someone out of work looks for a job, or why they do not.
    pub fn job_search_rate(&self, person: PersonId) -> Result<f32, BlockingFact> {
        let applied = self.content.events.event(self.content.kinds.applied);
        applied.map_or(Ok(0.0), |applied| applied.rate_for(person, self))
    }

    /// What stands between a worker and promotion.
    pub fn next_rank(&self, person: PersonId) -> Option<NextRank> {
        self.workforce.next_rank(&self.content.careers, &self.careers, person)
    }

    /// The terms on which someone would be taken on today.
    pub fn going_pay(&self, person: PersonId, job: Opening) -> Pay {
        let abilities = &self.careers.of(person).abilities;
        self.lawful_pay(self.workforce.going_pay(&self.content.careers, abilities, job), job)
    }

    /// Some terms for a job, raised to any least wage that holds there.
    pub fn lawful_pay(&self, pay: Pay, job: Opening) -> Pay {
        let least = job.business.and_then(|it| self.least_wage_at(self.businesses[it].building));
        least.map_or(pay, |(least, _)| pay.at_least(&self.content.careers, job.rank, least))
    }

    /// The level at which school would leave someone's basic skills, if they missed none of it.
    pub fn promise_of(&self, person: PersonId) -> Level {
        let fortune = self.fortunes.of(person);
        let upbringing = fortune.upbringing.mean().unwrap_or(50.0);
        self.content.careers.promise(
            self.people.aptitude(person, self.seed()),
            upbringing,
            fortune.help.mean().unwrap_or(0.0),
        )
    }

    /// One side of a job, as it would be for someone.
    pub fn job_term(&self, person: PersonId, job: Opening, term: JobTerm) -> Option<f32> {
        term.of(&self.content.careers, &JobSeeker { state: self, person }, job)
    }

    /// The job that an entry is about, if it is open to someone now.
    pub fn opening_in(&self, entry: &Entry, person: PersonId) -> Option<Opening> {
        let careers = &self.content.careers;
        let abilities = &self.careers.of(person).abilities;
        match (entry.about?, entry.place?) {
            (About::Rank(rank), Place::Business(business)) => {
                let opening = self.workforce.opening_at(
                    careers,
                    business,
                    careers.ranks[rank].job,
                    abilities,
                )?;
                self.job_term(person, opening, JobTerm::Minutes).and(Some(opening))
            }
            (About::Rank(rank), Place::OutOfTown) => {
                let turn = self.dice(self.people[person].key, "shift").below(2) as u16;
                self.can_commute_out(person).then_some(Opening {
                    business: None,
                    job: careers.ranks[rank].job,
                    turn,
                    rank,
                })
            }
            (About::Trade(trade), _) => self.founders_job(self.trade_with(trade)?, person),
            _ => None,
        }
    }

    /// The vacancies that someone would hear of this minute, the best first.
    pub fn find_openings(&self, person: PersonId) -> Vec<Opening> {
        let chance = self.dice(self.people[person].key, "job hunting").key();
        let seeker = JobSeeker { state: self, person };
        self.workforce.best_openings(&self.content.careers, &seeker, chance)
    }

    /// Every vacancy in town that someone could fill and get to, other than with their own employer.
    pub fn all_openings(&self, person: PersonId) -> Vec<Opening> {
        self.workforce.all_openings(&self.content.careers, &JobSeeker { state: self, person })
    }

    /// The course that someone would take this minute.
    pub fn choose_course(&self, person: PersonId, kind: CourseKind) -> Option<CourseId> {
        let mut dice = self.dice(self.people[person].key, "course");
        self.content.careers.choose_course(
            kind,
            self.careers.of(person),
            &self.workforce,
            &mut dice,
        )
    }

    /// The entries by which any of some people have found work since an earlier one.
    pub fn hirings_since(&self, people: &[PersonId], since: Seq) -> impl Iterator<Item = Seq> {
        let in_work = people.iter().filter(|it| self.workforce.post(**it).is_some());
        in_work
            .filter_map(|it| Some(self.workforce.last_change(*it)?.1))
            .filter(move |hired| *hired > since)
    }
}

struct JobSeeker<'a> {
    state: &'a State,
    person: PersonId,
}

impl Applicant for JobSeeker<'_> {
    fn key(&self) -> Key {
        self.state.people[self.person].key.and(Key(self.state.seed().0))
    }

    fn record(&self) -> &Career {
        self.state.careers.of(self.person)
    }

    fn minutes_to(&self, to: BusinessId) -> Option<u32> {
        let Self { state, person } = *self;
        let to = state.businesses[to].building;
        match state.households.home_of(person) {
            Some(_) => Some(state.journey(person, to)?.duration.0 as u32),
            None => state.distance_from_home(person, to),
        }
    }

    fn can_commute_out(&self) -> bool {
        self.state.can_commute_out(self.person)
    }

    fn wage_in(&self, job: Opening) -> Cents {
        let Self { state, person } = *self;
        let own = state
            .workforce
            .post(person)
            .filter(|it| it.opening == job)
            .map(|it| it.pay.with_part_time(false));
        own.unwrap_or_else(|| state.going_pay(person, job)).wage(&state.content.careers, job.rank)
    }

    fn is_restless(&self) -> bool {
        self.state.is_in_state(self.person, |it| it.restless)
    }

    fn is_barred_from(&self, opening: Opening) -> bool {
        let Self { state, person } = *self;
        let (careers, states) = (&state.content.careers, &state.content.events.states);
        let job = &careers.jobs[opening.job];
        let is_too_old = job.oldest_recruit.is_some_and(|oldest| {
            careers.ranks[opening.rank].step == 0
                && state.people[person].age(state.now()) > oldest.into()
        });
        is_too_old
            || state.active_states.of(person).iter().any(|held| {
                states[held.state].criminal_record && job.is_vetted
                    || states[held.state].in_disgrace
                        && opening.business.is_some_and(|it| {
                            state.log[held.cause].place == Some(Place::Business(it))
                        })
            })
    }

    fn present_job(&self) -> Option<Opening> {
        self.state.workforce.post(self.person).map(|post| post.opening)
    }
}
