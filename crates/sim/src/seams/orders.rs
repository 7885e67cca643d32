//! Telling residents what to do.

use kinstead_daily_life::{Days, MOST_ORDERS, Order};
use kinstead_events::{Entry, Origin};
use kinstead_foundation::{Key, PersonId, Seq};
use serde::{Deserialize, Serialize};

use crate::{Refusal, World};

/// How a command names a person.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Who {
    /// This means the same person in every branch of a town.
    Key(Key),
    /// An id, or a whole name in any case with `_` for its spaces.
    Called(String),
}

impl World {
    pub fn who(&self, person: PersonId) -> Who {
        Who::Key(self.people[person].key)
    }

    pub(crate) fn find(&self, who: &Who) -> Result<PersonId, Refusal> {
        self.find_among(self.households.residents(), "resident", who)
    }

    /// A resident, or failing that someone who is dead or lives elsewhere.
    pub(crate) fn find_anyone(&self, who: &Who) -> Result<PersonId, Refusal> {
        self.find(who).or_else(|_| self.find_among(self.people.persons().ids(), "person", who))
    }

    fn find_among(
        &self,
        mut people: impl Iterator<Item = PersonId>,
        noun: &str,
        who: &Who,
    ) -> Result<PersonId, Refusal> {
        let found = match who {
            Who::Key(key) => people
                .find(|it| self.people[*it].key == *key)
                .ok_or("that person does not live here".into()),
            Who::Called(name) => {
                let wanted = name.to_lowercase().replace('_', " ");
                let mut called = people.filter(|it| {
                    it.0.to_string() == wanted
                        || self.people[*it].name.to_string().to_lowercase() == wanted
                });
                match (called.next(), called.next()) {
                    (Some(person), None) => Ok(person),
                    (None, _) => Err(format!("no {noun} is called `{name}`")),
                    _ => Err(format!("several {noun}s are called `{name}`; give an id")),
                }
            }
        };
        found.map_err(Refusal::Unknown)
    }

    /// Whether someone could be given an order now.
    pub fn check_order(&self, person: PersonId, order: Order) -> Result<(), Refusal> {
        let plan = self.interior_of(person).and_then(|it| self.plan(it));
        self.days.check(&self.content.daily, &self.outlook(), (person, plan), order)?;
        if self.days.orders(person).len() < MOST_ORDERS { Ok(()) } else { Err(Refusal::QueueFull) }
    }

    pub(crate) fn direct(&mut self, person: PersonId, change: impl FnOnce(&mut Days)) -> Seq {
        change(&mut self.days);
        self.record(Entry {
            origin: Origin::Player,
            ..Entry::new(self.now(), self.content.kinds.directed, &[person])
        })
    }
}
