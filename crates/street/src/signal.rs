//! Traffic signals, which keep to a fixed cycle.

use kinstead_world_grid::{Side, Tile};

use crate::{SECOND, Steps};

const CYCLE: Steps = 15 * SECOND;
/// How long each way is green. Half a second follows in which every light is red.
const GREEN: Steps = 7 * SECOND;

/// The lights at one junction, at one instant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Signal(Steps);

impl Signal {
    /// The lights at a junction. Each has its own place in the cycle.
    pub(crate) fn at(tile: Tile, clock: Steps) -> Self {
        Self(clock + (tile.key().0 % CYCLE as u64) as Steps)
    }

    pub fn is_green(self, from: Side) -> bool {
        self.green_left(from) > 0
    }

    pub(crate) fn green_left(self, from: Side) -> Steps {
        (GREEN - (self.0 + from as Steps * CYCLE / 2).rem_euclid(CYCLE)).max(0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_way_has_seven_seconds_of_green_with_half_a_second_of_red_between() {
        let lights = |step| Side::ALL.map(|from| Signal(step).is_green(from));
        let cycle: Vec<_> = (0..900).map(lights).collect();
        let phases: Vec<_> = cycle.chunk_by(|a, b| a == b).map(|it| (it[0], it.len())).collect();
        let north_south = [true, false, true, false];
        let east_west = [false, true, false, true];
        let expected = [(north_south, 210), ([false; 4], 15), (east_west, 210), ([false; 4], 15)];
        assert_eq!(phases, [expected, expected].concat());
    }
}
