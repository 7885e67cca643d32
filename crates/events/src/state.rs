//! States that data defines, and who is in them.

use kinstead_foundation::data::{Dollars, Word};
use kinstead_foundation::{DenseMap, Minute, PersonId, Seq, StateId};
use kinstead_records::Persist;
use serde::Deserialize;
use smallvec::SmallVec;

/// A state as `data/states/` defines it.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct State {
    pub(crate) id: Word,
    /// What a player reads: "gravely ill".
    pub label: String,
    /// Kept by someone who leaves town. Other states are forgotten then.
    #[serde(default)]
    pub lasting: bool,
    /// Ends when the person's courtship or marriage does.
    #[serde(default)]
    pub of_couple: bool,
    /// Keeps the person at home.
    #[serde(default)]
    pub housebound: bool,
    /// Takes the person out of the labour force.
    #[serde(default)]
    pub not_working: bool,
    /// Paid to the person each month from outside the town.
    #[serde(default)]
    pub monthly_income: Dollars,
    /// Adds the pension that the person's wages have earned.
    #[serde(default)]
    pub(crate) draws_pension: bool,
    /// Ends when the person takes a job.
    #[serde(default)]
    pub until_hired: bool,
}

/// One person's being in one state.
#[derive(Clone, Copy, Debug, PartialEq, Persist)]
pub struct Held {
    pub state: StateId,
    pub since: Minute,
    pub cause: Seq,
    /// The other person in the event that began it.
    pub with: Option<PersonId>,
}

/// The states that living people are in.
#[derive(Clone, Debug, Default, Persist)]
pub struct States(DenseMap<PersonId, SmallVec<[Held; 2]>>);

impl States {
    pub fn of(&self, person: PersonId) -> &[Held] {
        self.0.get(person).map_or(&[], |held| held)
    }

    pub fn held(&self, person: PersonId, state: StateId) -> Option<&Held> {
        self.of(person).iter().find(|held| held.state == state)
    }

    /// Puts someone in a state, or starts it afresh if they are in it.
    pub fn start(&mut self, person: PersonId, held: Held) {
        self.end(person, |state| state == held.state);
        self.0.or_default(person).push(held);
    }

    /// Takes someone out of every state that `ends`.
    pub fn end(&mut self, person: PersonId, ends: impl Fn(StateId) -> bool) {
        let Some(held) = self.0.get_mut(person) else { return };
        held.retain(|held| !ends(held.state));
        if held.is_empty() {
            self.0.remove(person);
        }
    }

    /// Makes a pass over people in order of id quicker; see [`DenseMap::sort`].
    pub fn sort(&mut self) {
        self.0.sort();
    }

    pub fn iter(&self) -> impl Iterator<Item = (PersonId, &[Held])> {
        self.0.iter().map(|(person, held)| (person, held.as_slice()))
    }
}
