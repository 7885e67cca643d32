//! How a line stands in its challenges.

use kinstead_content::{Feat, Target};
use kinstead_foundation::{BusinessId, PersonId};

use crate::{Attempt, State};

impl State {
    /// Someone and all their descendants, living or dead, each after a parent.
    pub fn line_of(&self, founder: PersonId) -> Vec<PersonId> {
        let mut line = vec![founder];
        let mut done = 0;
        while let Some(&parent) = line.get(done) {
            let children = self.people.children(parent).iter().copied();
            line.extend(Vec::from_iter(children.filter(|it| !line.contains(it))));
            done += 1;
        }
        line
    }

    /// Whether someone achieves a feat now, with the business if it is to own one.
    pub fn achieves(&self, person: PersonId, feat: Feat) -> Option<Option<BusinessId>> {
        match feat {
            Feat::Job(job) => (self.workforce.post(person)?.opening.job == job).then_some(None),
            Feat::Business => self.business_of(person).map(Some),
            Feat::Marriage(span) => {
                (self.people.union(person)?.married? + span <= self.now()).then_some(None)
            }
        }
    }

    /// How far an attempt has got, and how far it must: in generations, cents or descendants.
    pub fn progress(&self, attempt: &Attempt, target: Target) -> [i64; 2] {
        let line = self.line_of(attempt.founder).into_iter();
        let in_town = line.filter(|it| self.households.is_resident(*it));
        match target {
            Target::Generations(count, _) => {
                let runs = attempt.achievers.iter().map(|it| self.run_ending_in(attempt, *it));
                [runs.max().unwrap_or(0), count as i64]
            }
            Target::Savings(sum) => {
                let most = in_town.map(|it| self.household_savings(it)).max();
                [most.map_or(0, |it| (it - attempt.savings).0.max(0)), sum.0]
            }
            Target::Riches([_, sum]) => {
                let is_near = |it: PersonId| {
                    it == attempt.founder || self.people.children(attempt.founder).contains(&it)
                };
                let grown =
                    in_town.filter(|it| !is_near(*it) && self.people.is_of_age(*it, self.now()));
                let most =
                    grown.map(|it| self.worth_of(&self.custody().with_partner(it)).net()).max();
                [most.map_or(0, |it| it.0.max(0)), sum.0]
            }
            Target::Descendants(count) => {
                [in_town.filter(|it| *it != attempt.founder).count() as i64, count as i64]
            }
        }
    }

    /// For how many generations running, down to an achiever, the same feat has been achieved.
    fn run_ending_in(
        &self,
        attempt: &Attempt,
        (person, firm): (PersonId, Option<BusinessId>),
    ) -> i64 {
        let parents = self.people[person].parents().map(|parent| (parent, firm));
        let earlier = parents.filter(|it| attempt.achievers.contains(it));
        1 + earlier.map(|it| self.run_ending_in(attempt, it)).max().unwrap_or(0)
    }
}
