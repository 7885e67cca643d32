//! Tiles, and square tables of them.

use std::ops::{Index, IndexMut};

use kinstead_foundation::Key;
use kinstead_records::{self as records, Persist};
use strum::{EnumCount, VariantArray};

/// A square of land. `x` runs east and `y` south from the north-west corner.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Persist,
    serde::Serialize,
    serde::Deserialize,
)]
pub struct Tile {
    pub x: i16,
    pub y: i16,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Persist, EnumCount, VariantArray,
)]
pub enum Side {
    North,
    East,
    South,
    West,
}

impl Side {
    pub const ALL: [Self; Self::COUNT] =
        *Self::VARIANTS.as_array().expect("the count is of the variants");

    /// One step this way, in x and y.
    pub fn step(self) -> [i16; 2] {
        match self {
            Self::North => [0, -1],
            Self::East => [1, 0],
            Self::South => [0, 1],
            Self::West => [-1, 0],
        }
    }

    /// The side that is so many quarter turns to the right.
    pub fn turned(self, quarters: usize) -> Self {
        Self::ALL[(self as usize + quarters) % 4]
    }

    pub fn opposite(self) -> Self {
        self.turned(2)
    }

    /// The side's bit, for keeping a set of sides in a byte.
    pub fn bit(self) -> u8 {
        1 << self as u8
    }
}

impl Tile {
    pub const fn new(x: i16, y: i16) -> Self {
        Self { x, y }
    }

    pub fn offset(self, [x, y]: [i16; 2]) -> Self {
        Self::new(self.x.saturating_add(x), self.y.saturating_add(y))
    }

    pub fn toward(self, side: Side) -> Self {
        self.offset(side.step())
    }

    pub fn neighbours(self) -> [Self; 4] {
        Side::ALL.map(|side| self.toward(side))
    }

    /// The side on which a neighbour lies.
    pub fn side_of(self, neighbour: Self) -> Option<Side> {
        Side::ALL.into_iter().find(|side| self.toward(*side) == neighbour)
    }

    /// Steps between two tiles, with no diagonals.
    pub fn steps_to(self, other: Self) -> u32 {
        u32::from(self.x.abs_diff(other.x)) + u32::from(self.y.abs_diff(other.y))
    }

    /// The tiles from here to `end`: along the longer axis first, then round one corner.
    pub fn path_to(self, end: Self) -> impl Iterator<Item = Self> + Clone {
        let across_first = self.x.abs_diff(end.x) >= self.y.abs_diff(end.y);
        std::iter::successors(Some(self), move |at| {
            let [x, y] = [end.x.cmp(&at.x) as i16, end.y.cmp(&at.y) as i16];
            let step = if x != 0 && (across_first || y == 0) { [x, 0] } else { [0, y] };
            (*at != end).then(|| at.offset(step))
        })
    }

    /// The rectangle with this tile and `last` at its corners, row by row.
    pub fn area_to(self, last: Self) -> impl Iterator<Item = Self> + Clone {
        (self.y..=last.y).flat_map(move |y| (self.x..=last.x).map(move |x| Self::new(x, y)))
    }

    /// The tiles no more than so many steps away, row by row.
    pub fn within(self, steps: i16) -> impl Iterator<Item = Self> + Clone {
        (-steps..=steps).flat_map(move |y| {
            (y.abs() - steps..=steps - y.abs()).map(move |x| self.offset([x, y]))
        })
    }

    pub fn key(self) -> Key {
        Key(self.x as u64).with(self.y.into())
    }
}

/// One value for each tile of a square map.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Grid<T> {
    size: i16,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    pub fn from_fn(size: i16, value: impl FnMut(Tile) -> T) -> Self {
        let tiles = Tile::new(0, 0).area_to(Tile::new(size - 1, size - 1));
        Self { size, cells: tiles.map(value).collect() }
    }

    pub fn filled(size: i16, value: T) -> Self
    where
        T: Clone,
    {
        Self { size, cells: vec![value; size as usize * size as usize] }
    }

    pub fn size(&self) -> i16 {
        self.size
    }

    pub fn contains(&self, tile: Tile) -> bool {
        (0..self.size).contains(&tile.x) && (0..self.size).contains(&tile.y)
    }

    pub fn get(&self, tile: Tile) -> Option<&T> {
        self.contains(tile).then(|| &self[tile])
    }

    pub fn tiles(&self) -> impl Iterator<Item = Tile> + use<T> {
        Tile::new(0, 0).area_to(Tile::new(self.size - 1, self.size - 1))
    }
}

impl<T> Index<Tile> for Grid<T> {
    type Output = T;

    fn index(&self, tile: Tile) -> &T {
        &self.cells[tile.y as usize * self.size as usize + tile.x as usize]
    }
}

impl<T> IndexMut<Tile> for Grid<T> {
    fn index_mut(&mut self, tile: Tile) -> &mut T {
        &mut self.cells[tile.y as usize * self.size as usize + tile.x as usize]
    }
}

impl<T: Persist<R>, R> Persist<records::Grid<R>> for Grid<T> {
    fn to_record(&self) -> records::Grid<R> {
        records::Grid { size: self.size, cells: self.cells.to_record() }
    }

    fn from_record(records::Grid { size, cells }: records::Grid<R>) -> Self {
        Self { size, cells: Persist::from_record(cells) }
    }
}
