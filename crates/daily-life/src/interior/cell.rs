//! The squares of a floor, each a metre across, and the edges between them.

use std::ops::{BitAnd, BitOr, Sub};

use kinstead_records::Persist;
use strum::{EnumCount, VariantArray};

/// One square of a floor, counted from the back left corner, with z toward the street.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Persist,
    serde::Serialize,
    serde::Deserialize,
)]
pub struct Cell {
    pub x: i8,
    pub z: i8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Persist, EnumCount, VariantArray)]
pub enum Facing {
    /// The side toward the street.
    Front,
    Right,
    Back,
    Left,
}

/// One side of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist)]
pub struct Edge {
    pub cell: Cell,
    pub side: Facing,
}

/// A set of the cells of one floor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Persist)]
pub struct Cells(u128);

impl Cell {
    /// The most cells that a floor has each way, so that they all fit the bits of [`Cells`].
    pub(crate) const MOST_ACROSS: i8 = 11;
    pub const CORNER: Self = Self { x: 0, z: 0 };

    pub fn toward(self, facing: Facing) -> Self {
        let [x, z] = facing.step();
        Self { x: self.x.saturating_add(x), z: self.z.saturating_add(z) }
    }

    pub fn edge(self, side: Facing) -> Edge {
        Edge { cell: self, side }
    }

    /// The rectangle of a size that has this at its back left corner.
    pub fn spanning(self, [across, deep]: [i8; 2]) -> impl Iterator<Item = Self> + Clone {
        let row = move |z| (self.x..self.x.saturating_add(across)).map(move |x| Self { x, z });
        (self.z..self.z.saturating_add(deep)).flat_map(row)
    }

    /// Returns the cell's bit in [`Cells`], or `None` beyond the largest floor.
    pub(super) fn index(self) -> Option<usize> {
        let on_floor = 0..Self::MOST_ACROSS;
        (on_floor.contains(&self.x) && on_floor.contains(&self.z))
            .then(|| (self.z * Self::MOST_ACROSS + self.x) as usize)
    }
}

impl Facing {
    pub const ALL: [Self; Self::COUNT] =
        *Self::VARIANTS.as_array().expect("the count is of the variants");

    pub fn step(self) -> [i8; 2] {
        match self {
            Self::Front => [0, 1],
            Self::Right => [1, 0],
            Self::Back => [0, -1],
            Self::Left => [-1, 0],
        }
    }

    pub fn turned(self, quarters: usize) -> Self {
        Self::ALL[(self as usize + quarters) % 4]
    }

    pub fn opposite(self) -> Self {
        self.turned(2)
    }
}

impl Edge {
    /// The same edge, from the cell on its other side.
    pub fn reversed(self) -> Self {
        self.cell.toward(self.side).edge(self.side.opposite())
    }
}

impl Cells {
    pub fn contains(self, cell: Cell) -> bool {
        cell.index().is_some_and(|index| self.0 >> index & 1 == 1)
    }

    pub fn set(&mut self, cell: Cell, is_in: bool) {
        let alone = Self::from_iter([cell]);
        *self = if is_in { *self | alone } else { *self - alone };
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn iter(self) -> impl Iterator<Item = Cell> + Clone {
        let rests = std::iter::successors(Some(self.0), |bits| Some(bits & bits.wrapping_sub(1)));
        let indices = rests.take_while(|bits| *bits != 0).map(|bits| bits.trailing_zeros() as i8);
        indices.map(|index| Cell { x: index % Cell::MOST_ACROSS, z: index / Cell::MOST_ACROSS })
    }

    /// Every cell moved one step. Those at the side of the floor wrap round, so the caller must
    /// leave them out.
    pub(super) fn stepped(self, toward: Facing) -> Self {
        Self(match toward {
            Facing::Front => self.0 << Cell::MOST_ACROSS,
            Facing::Right => self.0 << 1,
            Facing::Back => self.0 >> Cell::MOST_ACROSS,
            Facing::Left => self.0 >> 1,
        })
    }
}

impl BitOr for Cells {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Cells {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Cells {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<Given: IntoIterator<Item = Cell>>(cells: Given) -> Self {
        Self(cells.into_iter().filter_map(Cell::index).fold(0, |bits, index| bits | 1 << index))
    }
}
