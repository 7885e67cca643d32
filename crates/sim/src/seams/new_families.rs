//! Bringing a family that the player has made to town.

use kinstead_events::{Entry, Place};
use kinstead_foundation::{BuildingId, Key, Seq};
use kinstead_genealogy::NewFamily;

use super::Destination;
use crate::World;

impl World {
    /// An empty dwelling: a house if there is one, and the cheapest of those.
    pub fn home_for_a_new_family(&self) -> Option<BuildingId> {
        self.homes_to_let(Key(0)).min_by_key(|home| (self.map[*home].dwellings(), self.rent(*home)))
    }

    /// With no dwelling empty they come homeless, and so are first in line for the next to be
    /// built.
    pub(crate) fn create_family(&mut self, family: &NewFamily) -> Seq {
        let (now, kinds, home) = (self.now(), self.content.kinds, self.home_for_a_new_family());
        let place = home.map_or(Place::Town, Place::Building);
        let act = self.record(self.act(kinds.family_created, &[]).at(place));
        let nature = self.content.nature(self.town.seed);
        let key = self.key_for(family);
        let party = family.join(&mut self.people, nature, key, now);
        party.iter().for_each(|person| self.elsewhere.insert(*person, &self.people));
        if family.married {
            let married = self.record(Entry::new(now, kinds.married, &party[..2]).because([act]));
            self.people.begin_courtship([party[0], party[1]], now, married);
            self.people.marry(party[0], now, married);
        }
        self.relocate(&party, home.map_or(Destination::Homeless, Destination::Dwelling), [act]);
        act
    }

    /// Its own, unless a family just like it has come already. The journal keeps the result.
    pub(crate) fn key_for(&self, family: &NewFamily) -> Key {
        let mut key = family.key_at(self.now());
        while self.people.persons().iter().any(|(_, person)| person.key == key.with(0)) {
            key = key.and(Key::of("again"));
        }
        key
    }
}
