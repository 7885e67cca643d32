//! Bringing a family that the player has made to town.

use kinstead_events::{Entry, Place};
use kinstead_foundation::{BuildingId, Key, Seq};
use kinstead_genealogy::{NewFamily, Person};

use super::Destination;
use crate::{Act, Command, World};

impl World {
    /// An empty dwelling: a house if there is one, and the cheapest of those.
    pub fn home_for_a_new_family(&self) -> Option<BuildingId> {
        self.indexes
            .to_let
            .round_from(Key(0))
            .min_by_key(|home| (self.map[*home].dwellings(), self.rent(*home)))
    }

    /// How one of a family would look if it moved in now, for a portrait.
    pub fn likeness(&self, family: &NewFamily, member: usize) -> Person {
        family.likeness(member, self.key_for_a_new_family(), self.now())
    }

    /// With no dwelling empty they come homeless, and so are first in line for the next to be
    /// built.
    pub(crate) fn create_family(&mut self, family: &NewFamily) -> Seq {
        let (now, kinds, home) = (self.now(), self.content.kinds, self.home_for_a_new_family());
        let place = home.map_or(Place::Town, Place::Building);
        let act = self.record(self.act(kinds.family_created, &[]).at(place));
        let nature = self.content.nature(self.town.seed);
        let key = self.key_for_a_new_family();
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

    /// It takes nothing from the description, so faces hold still while that is typed.
    fn key_for_a_new_family(&self) -> Key {
        let is_family = |act: &&Act| matches!(act.command, Command::CreateFamily(_));
        let this_minute = self.journal.iter().rev().take_while(|act| act.minute == self.now());
        Key::of("new family").with(self.now().0).with(this_minute.filter(is_family).count() as i64)
    }
}
