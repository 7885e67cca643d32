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

/// A set of the cells of one floor. It has a row of bits for each z.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Persist)]
pub struct Cells([u16; ROWS]);

const ROWS: usize = 16;

impl Cell {
    /// The most cells that a floor has each way.
    pub(crate) const MOST_ACROSS: i8 = 14;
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

    /// Returns the cell's place in reading order, or `None` beyond the largest floor.
    pub(super) fn index(self) -> Option<usize> {
        let on_floor = 0..Self::MOST_ACROSS;
        (on_floor.contains(&self.x) && on_floor.contains(&self.z))
            .then(|| self.z as usize * Self::MOST_ACROSS as usize + self.x as usize)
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
        cell.index().is_some() && self.0[cell.z as usize] >> cell.x & 1 == 1
    }

    pub fn set(&mut self, cell: Cell, is_in: bool) {
        if cell.index().is_some() {
            let row = &mut self.0[cell.z as usize];
            *row = *row & !(1 << cell.x) | u16::from(is_in) << cell.x;
        }
    }

    pub fn overlaps(self, other: Self) -> bool {
        self & other != Self::default()
    }

    pub fn count(self) -> usize {
        self.0.iter().map(|row| row.count_ones() as usize).sum()
    }

    pub fn iter(self) -> impl Iterator<Item = Cell> + Clone {
        (0..).zip(self.0).flat_map(|(z, row)| {
            let rests = std::iter::successors(Some(row), |bits| Some(bits & bits.wrapping_sub(1)));
            rests
                .take_while(|bits| *bits != 0)
                .map(move |bits| Cell { x: bits.trailing_zeros() as i8, z })
        })
    }

    /// The rectangle of a size that has a cell at its back left corner, as far as it is on the largest floor.
    pub(super) fn rectangle(corner: Cell, [across, deep]: [i8; 2]) -> Self {
        let span = |from: i8, length: i8| {
            [from, from.saturating_add(length)].map(|it| it.clamp(0, Cell::MOST_ACROSS))
        };
        let ([left, right], [back, front]) = (span(corner.x, across), span(corner.z, deep));
        let row = (1 << right) - (1 << left);
        Self(std::array::from_fn(|z| if (back..front).contains(&(z as i8)) { row } else { 0 }))
    }

    /// Every cell moved one step. The caller must leave out those that this takes off the floor.
    pub(super) fn stepped(self, toward: Facing) -> Self {
        Self(match toward {
            Facing::Front => std::array::from_fn(|z| self.0[(z + ROWS - 1) % ROWS]),
            Facing::Right => self.0.map(|row| row << 1),
            Facing::Back => std::array::from_fn(|z| self.0[(z + 1) % ROWS]),
            Facing::Left => self.0.map(|row| row >> 1),
        })
    }
}

impl BitOr for Cells {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|z| self.0[z] | other.0[z]))
    }
}

impl BitAnd for Cells {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|z| self.0[z] & other.0[z]))
    }
}

impl Sub for Cells {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(std::array::from_fn(|z| self.0[z] & !other.0[z]))
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<Given: IntoIterator<Item = Cell>>(cells: Given) -> Self {
        let mut all = Self::default();
        cells.into_iter().for_each(|cell| all.set(cell, true));
        all
    }
}
