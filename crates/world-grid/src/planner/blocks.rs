//! Dividing the whole map into the blocks that a town could grow into.

use kinstead_foundation::Dice;

use super::Site;
use crate::Tile;

/// One block in this many is a park.
const BLOCKS_PER_PARK: usize = 15;

/// The avenues, and the blocks between them from the centre out.
#[derive(Debug)]
pub(super) struct Blocks {
    pub(super) avenue_columns: Vec<i16>,
    pub(super) avenue_rows: Vec<i16>,
    pub(super) blocks: Vec<Block>,
}

/// A rectangle whose edge tiles are road.
#[derive(Clone, Copy, Debug)]
pub(super) struct Block {
    first: Tile,
    last: Tile,
    pub(super) is_park: bool,
}

pub(super) fn divide(size: i16, site: Site, dice: &mut Dice) -> Blocks {
    let avenue_columns = avenues(site.centre.x, size, dice);
    let avenue_rows = avenues(site.centre.y, size, dice);
    let mut blocks = Vec::new();
    for rows in avenue_rows.windows(2) {
        for columns in avenue_columns.windows(2) {
            let (first, last) = (Tile::new(columns[0], rows[0]), Tile::new(columns[1], rows[1]));
            Block { first, last, is_park: false }.split(dice, &mut blocks);
        }
    }
    blocks.sort_by_cached_key(|block| site.remoteness(block.middle()).to_bits());
    for block in blocks.iter_mut().skip(7).step_by(BLOCKS_PER_PARK) {
        block.is_park = true;
    }
    Blocks { avenue_columns, avenue_rows, blocks }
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
        let (first, last) = (self.first, self.last);
        let on_edge = move |tile: &Tile| {
            [first.x, last.x].contains(&tile.x) || [first.y, last.y].contains(&tile.y)
        };
        first.area_to(last).filter(on_edge)
    }

    pub(super) fn inside(self) -> impl Iterator<Item = Tile> {
        self.first.offset([1, 1]).area_to(self.last.offset([-1, -1]))
    }

    fn middle(self) -> Tile {
        Tile::new(self.first.x.midpoint(self.last.x), self.first.y.midpoint(self.last.y))
    }

    /// Cuts streets through until every block is two to four lots deep and of a walkable length.
    fn split(self, dice: &mut Dice, into: &mut Vec<Self>) {
        let (width, depth) = (self.last.x - self.first.x - 1, self.last.y - self.first.y - 1);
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
        let (mut near, mut far) = (self, self);
        if cut_width {
            (near.last.x, far.first.x) = (self.first.x + at, self.first.x + at);
        } else {
            (near.last.y, far.first.y) = (self.first.y + at, self.first.y + at);
        }
        near.split(dice, into);
        far.split(dice, into);
    }
}
