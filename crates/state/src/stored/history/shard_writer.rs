//! Writing down what has changed in a region since its last shard.

use std::collections::BTreeMap;

use kinstead_careers::Careers;
use kinstead_economy::Account;
use kinstead_events::{FarPlace, Place};
use kinstead_foundation::{Id, PagedVec, PersonId, Seq};
use kinstead_genealogy::{Name, People};
use kinstead_persistence::{ContainerWriter, FormatError};
use kinstead_records::Persist;

use super::format::*;
use crate::State;

/// Remembers what earlier shards hold.
#[derive(Default)]
pub struct ShardWriter {
    people: People,
    careers: Careers,
    entries: u32,
    places: BTreeMap<Place, u32>,
}

impl ShardWriter {
    pub fn shard(&mut self, state: &State, is_window: bool) -> Result<Vec<u8>, FormatError> {
        let mut writer = ContainerWriter::small(MAGIC);
        writer.add(&FAMILIES, &self.families(state).to_record());
        writer.add(&CHRONICLE, &self.chronicle(state).to_record());
        writer.add(&LEARNING, &state.careers.progress_since(&self.careers).to_record());
        self.careers = state.careers().clone();
        if is_window {
            let mut residents = Vec::from_iter(state.households.residents());
            residents.sort_unstable();
            writer.add(
                &RESIDENTS,
                &residents.into_iter().map(|it| resident(state, it).to_record()).collect(),
            );
        }
        writer.finish()
    }

    fn families(&mut self, state: &State) -> Families {
        let mut persons = changed(self.people.persons(), state.people.persons());
        persons.iter_mut().for_each(|(_, person)| person.name = Name::default());
        let unions = changed(self.people.unions(), state.people.unions());
        self.people = state.people().clone();
        Families { persons, unions }
    }

    fn chronicle(&mut self, state: &State) -> Chronicle {
        let mut places = Vec::new();
        let entries = state.log.since(Seq(self.entries)).map(|(seq, entry)| {
            let mut entry = entry.clone();
            entry.places_mut().for_each(|it| *it = Place::Far(self.far(*it, state, &mut places)));
            (seq, entry)
        });
        let mut chronicle = Chronicle::pack(entries);
        (chronicle.places, self.entries) = (places, state.log.next_seq().0);
        chronicle
    }

    /// To the towns that draw on it, everywhere in this one is a far place.
    fn far(&mut self, place: Place, state: &State, new: &mut Vec<Mention>) -> u32 {
        if let Some(index) = self.places.get(&place) {
            return *index;
        }
        let name = state.place_name(place);
        let founder = match place {
            Place::Business(business) => state.businesses[business].founder,
            _ => None,
        };
        let namesake = founder.map(|it| (it, state.people[it].name.surname().to_owned()));
        let mention = Mention {
            namesake: namesake.filter(|(_, surname)| name.contains(surname)),
            place: match place {
                Place::Town => FarPlace::Town(name),
                Place::OutOfTown => FarPlace::Near(self.far(Place::Town, state, new)),
                _ => FarPlace::Within(self.far(Place::Town, state, new), name),
            },
        };
        let index = self.places.len() as u32;
        self.places.insert(place, index);
        new.push(mention);
        index
    }
}

fn resident(state: &State, person: PersonId) -> Resident {
    let things = &state.daily_life;
    let lent = things.lent_by(person).map(|(thing, _)| thing);
    let owned = things.held_by(person).iter().copied().filter(|it| it.owner == person).chain(lent);
    Resident {
        person,
        states: state.active_states.of(person).to_vec(),
        ties: state.ties.of(person).iter().copied().filter(|tie| tie.other < person).collect(),
        study: state.students.of(person),
        possessions: Possessions {
            savings: state.ledger.balance(Account::Person(person)),
            things: owned.map(|thing| (thing.kind, thing.wear)).collect(),
        },
    }
}

fn changed<I: Id, T: Clone + PartialEq>(
    before: &PagedVec<I, T>,
    after: &PagedVec<I, T>,
) -> Vec<(I, T)> {
    let differing = after.iter().filter(|(id, record)| before.get(*id) != Some(record));
    differing.map(|(id, record)| (id, record.clone())).collect()
}

impl State {
    /// Frees what has been written out and that no rule will read again: the skills of the dead,
    /// and the entries from before any life that someone alive could recall. The town goes on just the same, but can no longer
    /// be saved or told.
    pub fn forget_written_past(&mut self) {
        let living = self.people.persons().iter().filter(|(_, it)| it.is_alive());
        let recalled = living.flat_map(|(person, _)| self.lives_recalled_by(person));
        let lives = recalled.filter_map(|person| self.log.of(person).first().copied());
        let homes =
            self.households.iter().flat_map(|(_, it)| it.loss.into_iter().chain([it.cause]));
        let troubles = self.businesses.open().filter_map(|(_, it)| it.trouble);
        if let Some(oldest) = lives.chain(homes).chain(troubles).min() {
            self.log.free_before(oldest);
        }
        self.careers.retain(|person| self.people[person].is_alive());
    }
}
