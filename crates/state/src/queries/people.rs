//! Finding people, and what state they are in.

use kinstead_events::{self as events, ActiveState};
use kinstead_foundation::PersonId;
use kinstead_genealogy::Custody;

use crate::{NameMatch, NameQuery, PersonRef, State};

impl State {
    /// Whether any of the states that someone is in passes a test.
    pub fn is_in_state(&self, person: PersonId, test: impl Fn(&events::StateKind) -> bool) -> bool {
        self.active_states
            .of(person)
            .iter()
            .any(|held| test(&self.content.events.states[held.state]))
    }

    pub fn is_housebound(&self, person: PersonId) -> bool {
        self.is_in_state(person, |state| state.housebound)
    }

    /// Notes in the entry for a death what they died of. A mod's own kind of death is given no cause by chance.
    pub fn with_cause_of_death(&self, death: events::Entry) -> events::Entry {
        let (causes, person) = (&self.content.events.causes_of_death, death.people[0]);
        let drawn = || {
            let mut dice = self.dice(self.people[person].key, "cause of death");
            let cause = causes.draw(
                self.people[person].age(self.now()),
                self.households.is_resident(person),
                &mut dice,
            );
            cause.filter(|_| death.kind == self.content.kinds.died)
        };
        let about = causes
            .behind(&self.log, &death)
            .or_else(drawn)
            .map(|it| events::About::CauseOfDeath(it.key));
        events::Entry { about, ..death }
    }

    pub fn pregnancy(&self, mother: PersonId) -> Option<ActiveState> {
        self.active_states.get(mother, self.content.events.pregnant).copied()
    }

    /// How many people are alive off the map.
    pub fn living_elsewhere(&self) -> usize {
        self.elsewhere.living()
    }

    pub fn custody(&self) -> Custody<'_> {
        Custody {
            people: &self.people,
            households: &self.households,
            demography: &self.content.demography,
            now: self.now(),
        }
    }

    pub fn person_ref(&self, person: PersonId) -> PersonRef {
        PersonRef::Key(self.people[person].key)
    }

    /// The resident whom a command names, or why there is none.
    pub fn find_resident(&self, who: &PersonRef) -> Result<PersonId, String> {
        match who {
            PersonRef::Key(key) => {
                let resident = self.indexes.residents.with_key(*key, &self.people);
                resident.ok_or_else(|| "that person does not live here".into())
            }
            PersonRef::Called(name) => {
                self.one_called(name, self.households.residents(), "resident")
            }
        }
    }

    /// A resident, or failing that someone who is dead or lives elsewhere.
    pub fn find_anyone(&self, who: &PersonRef) -> Result<PersonId, String> {
        if let Ok(resident) = self.find_resident(who) {
            return Ok(resident);
        }
        let mut everyone = self.people.persons().ids();
        match who {
            PersonRef::Key(key) => everyone
                .find(|it| self.people[*it].key == *key)
                .ok_or_else(|| "there is no such person".into()),
            PersonRef::Called(name) => self.one_called(name, everyone, "person"),
        }
    }

    fn one_called(
        &self,
        name: &str,
        among: impl Iterator<Item = PersonId>,
        noun: &str,
    ) -> Result<PersonId, String> {
        let id = name.parse().ok().map(PersonId);
        let query = NameQuery::new(name);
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
