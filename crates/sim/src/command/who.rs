//! How a command names a person, and how they are found.

use kinstead_foundation::{Key, PersonId};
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
        let found = match who {
            Who::Key(key) => {
                let resident = self.indexes.residents.with_key(*key, &self.people);
                resident.ok_or_else(|| "that person does not live here".into())
            }
            Who::Called(name) => self.one_called(name, self.households.residents(), "resident"),
        };
        found.map_err(Refusal::Unknown)
    }

    /// A resident, or failing that someone who is dead or lives elsewhere.
    pub(crate) fn find_anyone(&self, who: &Who) -> Result<PersonId, Refusal> {
        if let Ok(resident) = self.find(who) {
            return Ok(resident);
        }
        let mut everyone = self.people.persons().ids();
        let found = match who {
            Who::Key(key) => everyone
                .find(|it| self.people[*it].key == *key)
                .ok_or_else(|| "there is no such person".into()),
            Who::Called(name) => self.one_called(name, everyone, "person"),
        };
        found.map_err(Refusal::Unknown)
    }

    fn one_called(
        &self,
        name: &str,
        among: impl Iterator<Item = PersonId>,
        noun: &str,
    ) -> Result<PersonId, String> {
        let wanted = name.to_lowercase().replace('_', " ");
        let mut called = among.filter(|it| {
            it.0.to_string() == wanted || self.people[*it].name.to_string().to_lowercase() == wanted
        });
        match (called.next(), called.next()) {
            (Some(person), None) => Ok(person),
            (None, _) => Err(format!("no {noun} is called `{name}`")),
            _ => Err(format!("several {noun}s are called `{name}`; give an id")),
        }
    }
}
