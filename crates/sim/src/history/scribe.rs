//! Writing down what has changed in a region since its last shard.

use std::collections::BTreeMap;

use kinstead_careers::Records;
use kinstead_economy::Account;
use kinstead_events::{Entry, FarPlace, Place};
use kinstead_foundation::{Id, IdVec, PersonId, Seq};
use kinstead_genealogy::{Name, People};
use kinstead_persistence::{FormatError, Writer};
use kinstead_records::Persist;

use super::format::*;
use crate::World;

/// Remembers what earlier shards have told.
#[derive(Default)]
pub(super) struct Scribe {
    people: People,
    records: Records,
    entries: u32,
    places: BTreeMap<Place, u32>,
}

impl Scribe {
    pub(super) fn shard(&mut self, world: &World, is_window: bool) -> Result<Vec<u8>, FormatError> {
        let mut writer = Writer::small(MAGIC);
        writer.add(&FAMILIES, &self.families(world).to_record());
        writer.add(&CHRONICLE, &self.chronicle(world).to_record());
        writer.add(&LEARNING, &world.records.progress_since(&self.records).to_record());
        self.records = world.records.clone();
        if is_window {
            let mut residents = Vec::from_iter(world.households.residents());
            residents.sort_unstable();
            writer.add(
                &RESIDENTS,
                &residents.into_iter().map(|it| resident(world, it).to_record()).collect(),
            );
        }
        writer.finish()
    }

    fn families(&mut self, world: &World) -> Families {
        let mut persons = changed(self.people.persons(), world.people.persons());
        persons.iter_mut().for_each(|(_, person)| person.name = Name::default());
        let unions = changed(self.people.unions(), world.people.unions());
        self.people = world.people.clone();
        Families { persons, unions }
    }

    fn chronicle(&mut self, world: &World) -> Chronicle {
        let mut places = Vec::new();
        let entries = world.log.since(Seq(self.entries)).map(|(seq, entry)| {
            let place = entry.place.map(|place| Place::Far(self.far(place, world, &mut places)));
            (seq, Entry { place, ..entry.clone() })
        });
        let mut chronicle = Chronicle::pack(entries);
        (chronicle.places, self.entries) = (places, world.log.next_seq().0);
        chronicle
    }

    /// To the towns that draw on it, everywhere in this one is a far place.
    fn far(&mut self, place: Place, world: &World, new: &mut Vec<Mention>) -> u32 {
        if let Some(index) = self.places.get(&place) {
            return *index;
        }
        let name = world.place_name(place);
        let founder = match place {
            Place::Business(business) => world.businesses[business].founder,
            _ => None,
        };
        let namesake = founder.map(|it| (it, world.people[it].name.surname().to_owned()));
        let mention = Mention {
            namesake: namesake.filter(|(_, surname)| name.contains(surname)),
            place: match place {
                Place::Town => FarPlace::Town(name),
                Place::OutOfTown => FarPlace::Near(self.far(Place::Town, world, new)),
                _ => FarPlace::Within(self.far(Place::Town, world, new), name),
            },
        };
        let index = self.places.len() as u32;
        self.places.insert(place, index);
        new.push(mention);
        index
    }
}

fn resident(world: &World, person: PersonId) -> Resident {
    let things = world.days.things();
    let lent = things.lent_by(person).map(|(thing, _)| thing);
    let owned = things.held_by(person).iter().copied().filter(|it| it.owner == person).chain(lent);
    Resident {
        person,
        states: world.states.of(person).to_vec(),
        ties: world.ties.of(person).iter().copied().filter(|tie| tie.other < person).collect(),
        study: world.students.of(person),
        possessions: Possessions {
            savings: world.ledger.balance(Account::Person(person)),
            things: owned.map(|thing| (thing.kind, thing.wear)).collect(),
        },
    }
}

fn changed<I: Id, T: Clone + PartialEq>(before: &IdVec<I, T>, after: &IdVec<I, T>) -> Vec<(I, T)> {
    let differing = after.iter().filter(|(id, record)| before.get(*id) != Some(record));
    differing.map(|(id, record)| (id, record.clone())).collect()
}
