//! What a day needs to know about the person who lives it.

use kinstead_daily_life::{Circumstances, Day, Journey, Mode, Whereabouts};
use kinstead_foundation::{BuildingId, Key, PersonId, Span};
use kinstead_world_grid::Way;

use crate::World;

/// How many venues someone thinks of before going to the nearest.
const VENUES_RECALLED: usize = 3;

impl World {
    /// Where a resident is this minute; none for the dead, the absent and the homeless.
    pub fn whereabouts(&self, person: PersonId) -> Option<Whereabouts> {
        let home = self.households.home_of(person)?;
        Some(Day::of(&Resident { world: self, person, home }, self.now()).at(self.now()))
    }

    /// How someone would get from home to a building.
    pub(super) fn journey(&self, person: PersonId, to: BuildingId) -> Option<Journey> {
        let tiles = self.map.road_distance(self.households.home_of(person)?, to)?;
        let (way, takes) = self.content.town.way(tiles, self.people[person].is_adult(self.now()));
        let mode = match way {
            Way::Walking => Mode::Walk,
            Way::Cycling => Mode::Cycle,
            Way::Driving => Mode::Drive,
        };
        Some(Journey { mode, takes })
    }

    fn shift_today(&self, person: PersonId) -> Option<(BuildingId, [Span; 2])> {
        let opening = self.workforce.post(person)?.opening;
        let shift = self.content.jobs.all[opening.job].shift(opening.position);
        shift
            .falls_on(self.now().weekday())
            .then(|| (self.businesses[opening.business].building, shift.hours()))
    }
}

struct Resident<'a> {
    world: &'a World,
    person: PersonId,
    home: BuildingId,
}

impl Resident<'_> {
    fn nearest(&self, buildings: impl Iterator<Item = BuildingId>) -> Option<BuildingId> {
        let reachable =
            buildings.filter_map(|to| Some((self.world.map.road_distance(self.home, to)?, to)));
        reachable.min().map(|(_, building)| building)
    }
}

impl Circumstances for Resident<'_> {
    fn key(&self) -> Key {
        self.world.people[self.person].key.and(Key(self.world.seed().0))
    }

    fn age(&self) -> i32 {
        self.world.people[self.person].age(self.world.now())
    }

    fn is_adult(&self) -> bool {
        self.world.people[self.person].is_adult(self.world.now())
    }

    fn sociability(&self) -> u8 {
        self.world.people[self.person].traits.sociability
    }

    fn is_housebound(&self) -> bool {
        self.world
            .states
            .of(self.person)
            .iter()
            .any(|held| self.world.content.catalogue.states[held.state].housebound)
    }

    fn has_carer(&self) -> bool {
        let world = self.world;
        let is_free = |it: &PersonId| {
            world.people[*it].is_adult(world.now()) && world.shift_today(*it).is_none()
        };
        world.households.members_with(self.person).iter().any(is_free)
    }

    fn shift(&self) -> Option<(BuildingId, [Span; 2])> {
        self.world.shift_today(self.person)
    }

    fn school(&self) -> Option<BuildingId> {
        self.nearest(self.world.indexes.schools.iter().copied())
    }

    fn venue(&self, chance: Key) -> Option<BuildingId> {
        self.nearest(self.world.indexes.venues.round_from(chance).take(VENUES_RECALLED))
    }

    fn journey(&self, to: BuildingId) -> Option<Journey> {
        self.world.journey(self.person, to)
    }
}
