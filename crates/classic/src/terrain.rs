//! A board's river, lake and woods, draw for draw as Gridtown makes them.

use kinstead_world_grid::{Grid, Terrain, Tile};

use crate::Board;

struct Mulberry32(u32);

impl Mulberry32 {
    fn next(&mut self) -> u32 {
        self.0 = self.0.wrapping_add(0x6D2B_79F5);
        let p = (self.0 ^ self.0 >> 15).wrapping_mul(self.0 | 1);
        let q = p ^ p.wrapping_add((p ^ p >> 7).wrapping_mul(p | 61));
        q ^ q >> 14
    }

    fn fraction(&mut self) -> f64 {
        f64::from(self.next()) / (f64::from(u32::MAX) + 1.0)
    }

    fn below(&mut self, bound: i16) -> i16 {
        (self.fraction() * f64::from(bound)) as i16
    }
}

pub(crate) fn generate(seed: u32) -> Grid<Terrain> {
    let mut dice = Mulberry32(seed);
    let mut land = Grid::from_fn(Board::SIZE, |_| Terrain::Meadow);
    let mut column = 2 + dice.below(12);
    for row in 0..Board::SIZE {
        land[Tile::new(column, row)] = Terrain::Water;
        if dice.fraction() < 0.35 {
            land[Tile::new(column - 1, row)] = Terrain::Water;
        }
        let drift = dice.fraction();
        column += i16::from(drift > 0.7 && column < 14) - i16::from(drift < 0.3 && column > 1);
    }

    let lake = Tile::new(2 + dice.below(12), 2 + dice.below(12));
    for tile in lake.offset([-1, -1]).area_to(lake.offset([1, 1])) {
        if tile.steps_to(lake) < 2 || dice.fraction() < 0.5 {
            land[tile] = Terrain::Water;
        }
    }

    for _ in 0..5 + dice.below(4) {
        for tile in Tile::new(dice.below(Board::SIZE), dice.below(Board::SIZE)).within(2) {
            if land.contains(tile) && dice.fraction() < 0.65 && land[tile] == Terrain::Meadow {
                land[tile] = Terrain::Woods;
            }
        }
    }
    land
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_generator_is_mulberry32() {
        let mut dice = Mulberry32(0);
        assert_eq!([(); 3].map(|()| dice.next()), [1_144_304_738, 1_416_247, 958_946_056]);
    }
}
