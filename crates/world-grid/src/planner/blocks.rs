//! Dividing the whole map into the blocks that a town could grow into.

use kinstead_foundation::Dice;

use super::TownSite;
use crate::{Map, Terrain, Tile};

/// One block in this many is a park.
const BLOCKS_PER_PARK: usize = 15;

/// Tiles of town for each lot, roads and gardens included.
const TILES_PER_LOT: f32 = 1.75;

/// The avenues, and the blocks between them from the centre out.
#[derive(Debug)]
pub(super) struct Blocks {
    pub(super) avenue_columns: Vec<i16>,
    pub(super) avenue_rows: Vec<i16>,
    pub(super) blocks: Vec<Block>,
    /// The rectangle that the ring road runs round.
    pub(super) ring: Option<Block>,
}

/// A rectangle whose edge tiles are road.
#[derive(Clone, Copy, Debug)]
pub(super) struct Block {
    first: Tile,
    last: Tile,
    pub(super) is_park: bool,
}

pub(super) fn divide(size: i16, site: TownSite, dice: &mut Dice) -> Blocks {
    let avenue_columns = avenues(site.centre.x, size, dice);
    let avenue_rows = avenues(site.centre.y, size, dice);
    let mut blocks = Vec::new();
    for &[north, south] in avenue_rows.array_windows() {
        for &[west, east] in avenue_columns.array_windows() {
            let first = Tile::new(west, north);
            let last = Tile::new(east, south);
            Block { first, last, is_park: false }.split(dice, &mut blocks);
        }
    }
    blocks.sort_by_cached_key(|block| site.remoteness(block.middle()).to_bits());
    for block in blocks.iter_mut().skip(7).step_by(BLOCKS_PER_PARK) {
        block.is_park = true;
    }
    Blocks { avenue_columns, avenue_rows, blocks, ring: None }
}

impl Blocks {
    /// Picks the four avenues that come nearest to the edge of town and keep out of the water.
    pub(super) fn draw_ring(&mut self, map: &Map, site: TownSite, lots: usize) {
        let radius = (lots as f32 * TILES_PER_LOT / std::f32::consts::PI).sqrt() as i16 * 9 / 10;
        let pick = |lines: &[i16], centre: i16, tile: fn(i16, i16) -> Tile| {
            [-1, 1].map(|way| {
                let beyond = lines.iter().copied().filter(|line| (line - centre) * way > 0);
                let best = beyond.min_by_key(|line| {
                    let along = (centre - radius..=centre + radius).map(|n| tile(*line, n));
                    let wet = along.filter(|it| map.terrain(*it) == Terrain::Water).count();
                    2 * wet + usize::from(line.abs_diff(centre + way * radius))
                });
                best.unwrap_or(centre)
            })
        };
        let [west, east] = pick(&self.avenue_columns, site.centre.x, Tile::new);
        let [north, south] = pick(&self.avenue_rows, site.centre.y, |y, x| Tile::new(x, y));
        let first = Tile::new(west, north);
        let last = Tile::new(east, south);
        self.ring = Some(Block { first, last, is_park: false });
    }

    /// Picks a row a little north of the centre, which runs along as few streets as it can.
    pub(super) fn row_for_railway(&self, site: TownSite) -> i16 {
        let inner = || self.blocks.iter().take(60);
        let streets = |y: &i16| inner().filter(|it| [it.first.y, it.last.y].contains(y)).count();
        (site.centre.y - 9..site.centre.y - 4).rev().min_by_key(streets).unwrap_or(0)
    }
}

/// Lines through the centre and at uneven steps to either side of it, in order.
fn avenues(centre: i16, size: i16, dice: &mut Dice) -> Vec<i16> {
    let mut lines = vec![centre];
    for direction in [-1, 1] {
        let onward = |line: &i16| Some(line + direction * (12 + dice.below(5) as i16));
        let further = std::iter::successors(Some(centre), onward).skip(1);
        lines.extend(further.take_while(|line| (1..size - 1).contains(line)));
    }
    lines.sort_unstable();
    lines
}

impl Block {
    pub(super) fn edge(self) -> impl Iterator<Item = Tile> {
        let first = self.first;
        let last = self.last;
        let on_edge = move |tile: &Tile| {
            [first.x, last.x].contains(&tile.x) || [first.y, last.y].contains(&tile.y)
        };
        first.area_to(last).filter(on_edge)
    }

    /// The block's corners, clockwise from the north-west.
    pub(super) fn corners(self) -> [Tile; 4] {
        let Self { first, last, .. } = self;
        [first, Tile::new(last.x, first.y), last, Tile::new(first.x, last.y)]
    }

    pub(super) fn inside(self) -> impl Iterator<Item = Tile> {
        self.first.offset([1, 1]).area_to(self.last.offset([-1, -1]))
    }

    fn middle(self) -> Tile {
        Tile::new(self.first.x.midpoint(self.last.x), self.first.y.midpoint(self.last.y))
    }

    /// Cuts streets through until every block is two to four lots deep and of a walkable length.
    fn split(self, dice: &mut Dice, into: &mut Vec<Self>) {
        let width = self.last.x - self.first.x - 1;
        let depth = self.last.y - self.first.y - 1;
        let cut_width = if width.max(depth) > 6 + dice.below(4) as i16 {
            width > depth
        } else if width.min(depth) > 4 {
            width < depth
        } else {
            return into.push(self);
        };
        let length = if cut_width { width } else { depth };
        // Leave at least two lots on either side, and more of a long block.
        let least = (length / 3).max(2);
        let at = 1 + least + dice.below((length - 2 * least) as usize) as i16;
        let mut near = self;
        let mut far = self;
        if cut_width {
            near.last.x = self.first.x + at;
            far.first.x = self.first.x + at;
        } else {
            near.last.y = self.first.y + at;
            far.first.y = self.first.y + at;
        }
        near.split(dice, into);
        far.split(dice, into);
    }
}
