//! Someone on foot or on a bicycle.

use kinstead_world_grid::{Map, Side};

use crate::footpath::{Crossing, Footpath};
use crate::roadway::{Hindrance, Roadway, Waiter};
use crate::{Mover, MoverPurpose, SECOND, STEP, Steps, Vehicle};

/// Drivers stop for someone who has stood at the kerb for so long, and walkers hold back for a
/// driver who has stood for as long.
const YIELDS_AFTER: Steps = 2 * SECOND;
/// Nobody steps out with less of the green left.
const TIME_TO_CROSS: Steps = SECOND;

#[derive(Clone, Debug)]
pub(crate) struct Walker {
    way: Footpath,
    vehicle: Vehicle,
    /// Their speed, in street units a second.
    pace: f32,
    along: f32,
    /// How long they have stood at a kerb. It is 1 at the end of the way, where they stand too.
    waited: Steps,
}

impl Walker {
    pub(crate) fn new(way: Footpath, vehicle: Vehicle, pace: f32) -> Self {
        Self { way, vehicle, pace, along: 0.0, waited: 0 }
    }

    /// How long it takes with no waiting.
    pub(crate) fn duration(&self) -> Steps {
        (self.way.path.length() / self.pace / STEP) as Steps
    }

    pub(crate) fn skip(&mut self, steps: Steps) {
        self.along = steps as f32 * STEP * self.pace;
        self.way.crossings.retain(|it| it.ends_at > self.along);
    }

    /// Walks for one step, and returns whether they have arrived.
    pub(crate) fn step(&mut self, map: &Map, roadway: &mut Roadway) -> bool {
        let next = self.along + self.pace * STEP;
        if let Some(crossing) = self.way.crossings.last().filter(|it| next > it.starts_at) {
            let is_at_the_kerb = self.along <= crossing.starts_at;
            let is_their_turn = !is_at_the_kerb || is_walkers_turn(crossing, map, roadway);
            let patch = &mut roadway.patches[crossing.tile];
            let goes = !is_at_the_kerb
                || is_their_turn && crossing.arms.iter().all(|arm| patch.is_clear_to_walk(*arm));
            if goes || is_their_turn && self.waited > YIELDS_AFTER {
                crossing.arms.iter().for_each(|arm| patch.walked[*arm as usize] = roadway.now);
            }
            if !goes {
                self.waited += 1;
                return false;
            }
            self.way.crossings.pop_if(|it| next > it.ends_at);
        }
        let is_there = next >= self.way.path.length();
        self.along = next.min(self.way.path.length());
        self.waited = is_there.into();
        is_there
    }

    pub(crate) fn mover(&self, errand: MoverPurpose, between: f32) -> Mover {
        let speed = if self.waited == 0 { self.pace } else { 0.0 };
        let travelled = (self.along - speed * STEP * (1.0 - between)).max(0.0);
        // Looking a little ahead and behind turns them smoothly at corners.
        let [behind, ahead] = [-0.4, 0.4].map(|it| self.way.path.at(travelled + it).0);
        let (position, heading) = self.way.path.at(travelled);
        let pose = (position, (ahead - behind).normalize_or(heading));
        Mover { speed, travelled, ..Mover::new(errand, self.vehicle, pose) }
    }
}

/// Whether walkers may cross now. At signals, they go with the traffic beside them.
fn is_walkers_turn(crossing: &Crossing, map: &Map, roadway: &Roadway) -> bool {
    let beside: Side = crossing.arms[0].turned(1);
    let is_overdue = |it: &Waiter| {
        it.hindrance == Hindrance::Passing
            && roadway.now - it.turn.due > YIELDS_AFTER
            && crossing.arms.iter().any(|arm| it.across.uses(*arm))
    };
    roadway.signal(map, crossing.tile).is_none_or(|it| it.green_left(beside) > TIME_TO_CROSS)
        && !roadway.patches[crossing.tile].waiting(roadway.now).any(is_overdue)
}
