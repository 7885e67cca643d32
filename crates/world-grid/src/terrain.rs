//! The land before anyone builds on it.

use kinstead_foundation::{Key, Seed};
use kinstead_records::Persist;

use crate::noise::noise;
use crate::{Grid, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist)]
pub enum Terrain {
    Meadow,
    Woods,
    Water,
}

/// A valley whose river passes a little to one side of its middle, with a lake on the other side
/// and woods that thicken toward the edges.
pub fn wild_terrain(seed: Seed, size: i16) -> Grid<Terrain> {
    let mut dice = seed.dice(Key(0), Key::of("terrain"), 0);
    let [bends, widths, shore, groves, copses] = std::array::from_fn(|_| dice.key());
    let turned = dice.chance(0.5);
    let mirrored = dice.chance(0.5);
    let span = f32::from(size);
    let wander = |along: f32| 20.0 * noise(bends, along, 0.0, 21.0);
    let river_offset = dice.between(6.0, 8.0) - wander(0.0);
    let lake = (-0.27 * span, if dice.chance(0.5) { 0.24 } else { -0.24 } * span);

    Grid::from_fn(size, |Tile { x, y }| {
        let x = f32::from(x - size / 2);
        let y = f32::from(y - size / 2);
        let (across, along) = if turned { (y, x) } else { (x, y) };
        let across = if mirrored { -across } else { across };

        // Measuring to the banks of the rows on either side keeps the river whole where it bends.
        let [a, b] = [-0.5, 0.5].map(|step| river_offset + wander(along + step));
        let from_river = (a.min(b) - across).max(across - a.max(b));
        let from_lake = libm::hypotf(across - lake.0, 0.8 * (along - lake.1));
        let lake_radius = span * (0.04 + 0.06 * noise(shore, x, y, span / 11.0));
        let remoteness = (libm::hypotf(x, y) / span).min(0.6);
        let wooded = 0.65 * noise(groves, x, y, 13.0) + 0.35 * noise(copses, x, y, 4.0);

        if from_river < 0.85 + 0.6 * noise(widths, along, 0.0, 9.0) || from_lake < lake_radius {
            Terrain::Water
        } else if wooded + 0.55 * remoteness > 0.8 {
            Terrain::Woods
        } else {
            Terrain::Meadow
        }
    })
}
