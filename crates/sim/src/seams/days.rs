//! What a day needs to know about the person who lives it.

use kinstead_daily_life::{Circumstances, Day, Journey, Mode, Whereabouts, Work};
use kinstead_foundation::{BuildingId, BusinessId, Key, PersonId, Span};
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

    fn shift_on(&self, person: PersonId, weekday: u8) -> Option<Work> {
        let (opening, careers) = (self.workforce.post(person)?.opening, &self.content.careers);
        let shift = Some(careers.jobs[opening.job].shift(opening.turn))
            .filter(|it| it.falls_on(weekday))?;
        let ([from, to], way) = (shift.hours(), careers.way_out_of_town());
        Some(match opening.business {
            Some(business) => Work::At(self.businesses[business].building, [from, to]),
            None => Work::OutOfTown([Span(from.0 - way.0), Span(to.0 + way.0)]),
        })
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
        self.world.is_in_state(self.person, |state| state.housebound)
    }

    fn has_carer(&self) -> bool {
        let world = self.world;
        let is_free = |it: &PersonId| {
            world.people[*it].is_adult(world.now())
                && world.shift_on(*it, world.now().weekday()).is_none()
        };
        world.households.members_with(self.person).iter().any(is_free)
    }

    fn shift(&self, weekday: u8) -> Option<Work> {
        self.world.shift_on(self.person, weekday)
    }

    fn school(&self) -> Option<BuildingId> {
        let (indexes, building) =
            (&self.world.indexes, |id: &BusinessId| self.world.businesses[*id].building);
        match self.world.schools.pupil(self.person) {
            Some(pupil) => pupil.school.as_ref().map(building),
            None => self.nearest(indexes.nurseries.iter().chain(&indexes.schools).map(building)),
        }
    }

    fn venue(&self, chance: Key) -> Option<BuildingId> {
        self.nearest(self.world.indexes.venues.round_from(chance).take(VENUES_RECALLED))
    }

    fn journey(&self, to: BuildingId) -> Option<Journey> {
        self.world.journey(self.person, to)
    }
}
