//! How a command names a person, and how they are found.

use kinstead_foundation::{Key, PersonId};
use kinstead_records::Persist;

use crate::{NameMatch, NameQuery, Refusal, World};

/// How a command names a person.
#[derive(Clone, Debug, PartialEq, Eq, Persist)]
pub enum Who {
    /// This means the same person in every branch of a town.
    Key(Key),
    /// An id, or a whole name as a [`NameQuery`] matches it.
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
        let (id, query) = (name.parse().ok().map(PersonId), NameQuery::new(name));
        let fit = |person| match id {
            Some(id) => (id == person).then_some(NameMatch::Exact),
            None => query.fit(&self.people[person].name.to_string()),
        };
        let mut fitting = Vec::from_iter(among.filter_map(|person| Some((fit(person)?, person))));
        fitting.sort();
        let best = fitting.first().map(|(fit, _)| *fit);
        fitting.retain(|(fit, _)| Some(*fit) == best);
        match fitting[..] {
            [] => Err(format!("no {noun} is called `{name}`")),
            // A line acts on someone, so it does not guess from part of a name.
            [(NameMatch::Part, person), ..] => Err(format!(
                "no {noun} is called `{name}`; give a whole name, such as {}",
                self.people[person].name.to_string().replace(' ', "_")
            )),
            [(_, person)] => Ok(person),
            _ => {
                let ids = Vec::from_iter(fitting.iter().map(|(_, person)| person.0.to_string()));
                Err(format!("several {noun}s are called `{name}`; give an id: {}", ids.join(", ")))
            }
        }
    }
}
