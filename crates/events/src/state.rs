//! States that data defines, and who is in them.

use kinstead_foundation::data::{DataError, DataFiles, Dollars, Listed, Word, some_any_case};
use kinstead_foundation::{DenseMap, Minute, PersonId, Seq, StateId};
use kinstead_records::Persist;
use serde::Deserialize;
use smallvec::SmallVec;

/// A state as `data/states/` defines it.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StateKind {
    pub(crate) id: Word,
    /// What a player reads: "gravely ill".
    pub label: String,
    /// Whether someone who leaves town keeps the state. Other states are forgotten then.
    #[serde(default)]
    pub lasting: bool,
    /// Ends when the person's courtship or marriage does.
    #[serde(default)]
    pub of_couple: bool,
    /// Keeps the person at home.
    #[serde(default)]
    pub housebound: bool,
    /// Keeps the person from their shifts.
    #[serde(default)]
    pub off_work: bool,
    /// Takes the person out of the labour force.
    #[serde(default)]
    pub not_working: bool,
    /// The sum that is paid to the person each month from outside the town.
    #[serde(default)]
    pub monthly_income: Dollars,
    /// Adds the pension that the person's wages have earned.
    #[serde(default)]
    pub(crate) draws_pension: bool,
    /// Ends when the person takes a job.
    #[serde(default)]
    pub until_hired: bool,
    /// Makes the person look at jobs that are no better than their own.
    #[serde(default)]
    pub restless: bool,
    /// Shuts the person out of vetted jobs.
    #[serde(default)]
    pub criminal_record: bool,
    /// Shuts the person out of the business where it began.
    #[serde(default)]
    pub in_disgrace: bool,
    /// Makes the person one who may be behind an incident.
    #[serde(default)]
    pub lawless: bool,
    /// Is one side of something between two people, and ends when either dies or leaves town.
    #[serde(default)]
    pub shared: bool,
    /// The sum that the person's household pays for it each month.
    #[serde(default)]
    pub monthly_cost: Dollars,
    /// Gives the person something to drive.
    #[serde(default, deserialize_with = "some_any_case")]
    pub vehicle: Option<Motor>,
    /// The points that it would add to a pupil's marks, if it lasted all their school days.
    #[serde(default)]
    pub schooling: i8,
    /// Has the bank lend a student their fees and their keep.
    #[serde(default)]
    pub borrows_to_study: bool,
    /// Makes the bank refuse the person a mortgage.
    #[serde(default)]
    pub bad_credit: bool,
    /// Puts buyers off the person's neighbourhood.
    #[serde(default)]
    pub fears_crime: bool,
    /// Puts the person on the doctors' waiting list as it begins.
    #[serde(default)]
    pub needs_a_doctor: bool,
    /// Puts them at the head of that list, and keeps them from going to the surgery.
    #[serde(default)]
    pub urgent: bool,
    /// Keeps the person in the county jail.
    #[serde(default)]
    pub in_custody: bool,
    /// Is held for just as long as some ordinance gives it.
    #[serde(default)]
    pub by_ordinance: bool,
    /// Is left off the person's page.
    #[serde(default)]
    pub unseen: bool,
    #[serde(skip)]
    pub is_goal: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Motor {
    Car,
    Scooter,
}

impl StateKind {
    /// Reads `data/states/`. Each entry of `data/goals/` is a state too: that of having the goal.
    pub(crate) fn load(files: &DataFiles) -> Result<Vec<Listed<'_, Self>>, DataError> {
        #[derive(Deserialize)]
        struct Goal {
            id: Word,
        }

        let goals = files.list("goals")?.into_iter().map(|Listed { file, item: Goal { id } }| {
            let item = Self {
                label: format!("out to {}", id.value.trim().replace('_', " ")),
                id,
                lasting: false,
                of_couple: false,
                housebound: false,
                off_work: false,
                not_working: false,
                monthly_income: Dollars::default(),
                draws_pension: false,
                until_hired: false,
                restless: false,
                criminal_record: false,
                in_disgrace: false,
                lawless: false,
                shared: false,
                monthly_cost: Dollars::default(),
                vehicle: None,
                schooling: 0,
                borrows_to_study: false,
                bad_credit: false,
                fears_crime: false,
                needs_a_doctor: false,
                urgent: false,
                in_custody: false,
                by_ordinance: false,
                unseen: true,
                is_goal: true,
            };
            Listed { file, item }
        });
        Ok(files.list("states")?.into_iter().chain(goals).collect())
    }
}

/// A state that one person is in.
#[derive(Clone, Copy, Debug, PartialEq, Persist)]
#[persist(as = Held)]
pub struct ActiveState {
    pub state: StateId,
    pub since: Minute,
    pub cause: Seq,
    /// The other person in the event that began it.
    pub with: Option<PersonId>,
}

/// The states that living people are in.
#[derive(Clone, Debug, Default, Persist)]
#[persist(as = States)]
pub struct ActiveStates(DenseMap<PersonId, SmallVec<[ActiveState; 2]>>);

impl ActiveStates {
    pub fn of(&self, person: PersonId) -> &[ActiveState] {
        self.0.get(person).map_or(&[], |active| active)
    }

    pub fn get(&self, person: PersonId, state: StateId) -> Option<&ActiveState> {
        self.of(person).iter().find(|active| active.state == state)
    }

    /// Puts someone in a state, or starts it afresh if they are in it.
    pub fn start(&mut self, person: PersonId, active: ActiveState) {
        self.end(person, |state| state == active.state);
        self.0.or_default(person).push(active);
    }

    /// Takes someone out of every state that `ends`.
    pub fn end(&mut self, person: PersonId, ends: impl Fn(StateId) -> bool) {
        let Some(active) = self.0.get_mut(person) else { return };
        active.retain(|active| !ends(active.state));
        if active.is_empty() {
            self.0.remove(person);
        }
    }

    /// Takes others out of the states that they share with someone. Returns who they were.
    pub fn end_shared_with(
        &mut self,
        person: PersonId,
        is_shared: impl Fn(StateId) -> bool,
    ) -> Vec<PersonId> {
        let others = Vec::from_iter(
            self.of(person).iter().filter(|it| is_shared(it.state)).filter_map(|it| it.with),
        );
        for other in others.iter().copied() {
            let theirs = Vec::from_iter(
                self.of(other).iter().filter(|it| it.with == Some(person)).map(|it| it.state),
            );
            self.end(other, |state| is_shared(state) && theirs.contains(&state));
        }
        others
    }

    /// Makes a pass over people in order of id quicker; see [`DenseMap::sort`].
    pub fn sort(&mut self) {
        self.0.sort();
    }

    pub fn iter(&self) -> impl Iterator<Item = (PersonId, &[ActiveState])> {
        self.0.iter().map(|(person, active)| (person, active.as_slice()))
    }
}
