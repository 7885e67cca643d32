//! Which vacancy someone takes.

use kinstead_foundation::data::Dollars;
use kinstead_foundation::{BusinessId, JobId, Key, StateId};
use serde::Deserialize;

use crate::{Jobs, Opening, Workforce};

/// How many hiring businesses one search looks at, however large the town.
const ADVERTS_READ: usize = 16;

/// `data/hiring.yaml`, which explains each figure.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Preferences {
    worth_of_a_tile: Dollars,
    worth_of_staying: Dollars,
}

/// What hiring needs to know about someone who is looking for work.
pub trait Applicant {
    fn is_in(&self, state: StateId) -> bool;
    /// In tiles of road from home; none if they could not get there.
    fn distance(&self, to: BusinessId) -> Option<u32>;
    fn present_job(&self) -> Option<Opening>;
}

impl Workforce {
    /// The best of a few vacancies, picked by `chance`, weighing pay against distance.
    pub fn best_opening(
        &self,
        jobs: &Jobs,
        applicant: &impl Applicant,
        chance: Key,
    ) -> Option<Opening> {
        let Preferences { worth_of_a_tile, worth_of_staying } = jobs.preferences;
        let worth = |job: JobId, tiles: u32| jobs.all[job].wage - worth_of_a_tile.0 * tiles.into();
        let present = applicant.present_job();
        let mut to_beat = present.and_then(|present| {
            Some(worth(present.job, applicant.distance(present.business)?) + worth_of_staying.0)
        });
        let mut best = None;
        for business in self.hiring.round_from(chance).take(ADVERTS_READ) {
            let elsewhere = present.is_none_or(|present| present.business != business);
            let Some(tiles) = applicant.distance(business).filter(|_| elsewhere) else { continue };
            for (position, seat) in (0..).zip(self.positions(business)) {
                let offer = Some(worth(seat.job, tiles));
                if seat.holder.is_none()
                    && offer > to_beat
                    && jobs.all[seat.job].requires.is_none_or(|state| applicant.is_in(state))
                {
                    (to_beat, best) = (offer, Some(Opening { business, position, job: seat.job }));
                }
            }
        }
        best
    }
}

#[cfg(test)]
mod tests {
    use kinstead_foundation::data::{DataFiles, Names, Word};
    use kinstead_foundation::{Cents, Minute, PersonId, Seq, Span};

    use super::*;

    struct Seeker {
        graduate: bool,
        commutes: [Option<u32>; 3],
    }

    impl Applicant for Seeker {
        fn is_in(&self, _: StateId) -> bool {
            self.graduate
        }

        fn distance(&self, to: BusinessId) -> Option<u32> {
            self.commutes[to.0 as usize]
        }

        fn present_job(&self) -> Option<Opening> {
            None
        }
    }

    /// Businesses 0 and 1 each want a clerk, and business 2 a doctor.
    fn town() -> (Jobs, Workforce) {
        let mut files = DataFiles::default();
        files.insert("hiring.yaml", "{ worth_of_a_tile: 60, worth_of_staying: 300 }");
        files.insert("states/a.yaml", "[degree]");
        files.insert(
            "jobs/a.yaml",
            "- { id: clerk, title: clerk, wage: 2000, shifts: [{ from: 9, to: 17 }] }\n\
             - { id: doctor, title: doctor, wage: 9000, requires: degree, shifts: [{ from: 9, to: 17 }] }",
        );
        let states = files.list::<Word>("states").unwrap();
        let (states, _) = Names::index("state", states, |word| word, &[]).unwrap();
        let mut workforce = Workforce::default();
        for (business, job) in [(0, 0), (1, 0), (2, 1)] {
            workforce.add_employer(
                BusinessId(business),
                Key(business.into()),
                [JobId(job)].into_iter(),
            );
        }
        (Jobs::load(&files, &states, &[]).unwrap(), workforce)
    }

    #[test]
    fn people_take_the_nearest_job_that_they_can_reach_and_do_unless_another_pays_far_more() {
        let (jobs, workforce) = town();
        let chosen = |graduate, commutes| {
            let opening = workforce.best_opening(&jobs, &Seeker { graduate, commutes }, Key(0));
            opening.map(|opening| opening.business.0)
        };
        assert_eq!(chosen(false, [Some(20), Some(10), Some(5)]), Some(1));
        assert_eq!(chosen(false, [Some(20), None, Some(5)]), Some(0));
        assert_eq!(chosen(true, [Some(5), Some(5), Some(40)]), Some(2));
        assert_eq!(chosen(false, [None, None, Some(5)]), None);
    }

    #[test]
    fn a_filled_position_is_not_offered_and_pay_follows_the_days_worked() {
        let (jobs, mut workforce) = town();
        let seeker = Seeker { graduate: false, commutes: [Some(5), None, None] };
        let opening = workforce.best_opening(&jobs, &seeker, Key(0)).unwrap();
        workforce.hire(PersonId(0), opening, Minute(0), Seq(0));
        assert_eq!(workforce.best_opening(&jobs, &seeker, Key(0)), None);

        let mut pay = || workforce.draw_pay(PersonId(0), &jobs, Minute(0) + Span::DAY * 15);
        assert_eq!(pay(), Some((BusinessId(0), Cents::dollars(1000))));
        assert_eq!(pay(), Some((BusinessId(0), Cents::ZERO)));
    }
}
