//! The street, fed from a world that it never changes.

use kinstead_daily_life::Mode;
use kinstead_foundation::PersonId;
use kinstead_street::{Loads, Mover, Passage, Street, Vehicle};
use kinstead_world_grid::Grid;

use crate::World;

/// Commutes routed by each call to [`Traffic::loads`].
const ROUTES_PER_CALL: usize = 150;

/// What can be watched on the roads. It is no part of the town, and can be dropped at any time.
#[derive(Clone, Debug, Default)]
pub struct Traffic {
    street: Street,
    survey: Option<Loads>,
}

impl Traffic {
    /// Takes up the trips under way at the start of the world's present minute.
    pub fn follow(&mut self, world: &World) {
        let passages = world.households.residents().filter_map(|person| passage(world, person));
        self.street.follow(&world.map, world.now(), passages);
    }

    /// Advances by 1/30 s. When that completes a minute, the caller should advance the world by one
    /// and [`follow`](Self::follow) it.
    pub fn step(&mut self) -> bool {
        self.street.step()
    }

    pub fn steps_into_minute(&self) -> u32 {
        self.street.steps_into_minute()
    }

    /// Everyone on the street, `between` this step and the next.
    pub fn movers(&self, between: f32) -> impl Iterator<Item = Mover> {
        self.street.movers(between)
    }

    /// Works a little on counting the commutes over each tile. Returns each count as it is
    /// finished.
    pub fn loads(&mut self, world: &World) -> Option<Grid<u16>> {
        let survey = self.survey.get_or_insert_with(|| {
            let commute =
                |worker| Some([world.households.home_of(worker)?, world.workplace(worker)?]);
            Loads::new(&world.map, world.workforce.workers().filter_map(commute).collect())
        });
        let finished = survey.survey(&world.map, ROUTES_PER_CALL).cloned();
        finished.inspect(|_| self.survey = None)
    }
}

fn passage(world: &World, person: PersonId) -> Option<Passage> {
    let trip = world.activity(person).filter(|it| world.now() < it.arrives)?;
    let vehicle = match trip.mode {
        Mode::Walk => Vehicle::Feet,
        Mode::Cycle => Vehicle::Bicycle,
        Mode::Drive => Vehicle::Car,
        Mode::Taken => return None,
    };
    let (from, to) = trip.from.zip(trip.building)?;
    Some(Passage { person, vehicle, from, to, departs: trip.departs, arrives: trip.arrives })
}
