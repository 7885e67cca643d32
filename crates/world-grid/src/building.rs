//! One building.

use kinstead_foundation::{Key, Minute};
use serde::{Deserialize, Serialize};

use crate::{Side, Tile};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Building {
    pub tile: Tile,
    /// The side that its door is on.
    pub facing: Side,
    pub used_as: Use,
    pub wealth: Wealth,
    pub built: Minute,
    pub demolished: Option<Minute>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Use {
    Home(HomeForm),
    Workplace,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum HomeForm {
    House,
    Terrace,
    Flats,
    Tower,
}

/// How well-off a building's quarter was when it was built.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Wealth {
    Modest,
    Middling,
    Rich,
}

impl HomeForm {
    /// How many households it holds.
    pub fn dwellings(self) -> usize {
        [1, 3, 6, 12][self as usize]
    }

    pub fn label(self) -> &'static str {
        ["house", "terrace", "block of flats", "tall block of flats"][self as usize]
    }
}

impl Building {
    pub fn key(&self) -> Key {
        self.tile.key().with(self.built.0)
    }

    /// The tile outside its door.
    pub fn doorstep(&self) -> Tile {
        self.tile.toward(self.facing)
    }

    /// How many households can live in it now.
    pub fn dwellings(&self) -> usize {
        match self.used_as {
            Use::Home(form) if self.demolished.is_none() => form.dwellings(),
            _ => 0,
        }
    }
}
