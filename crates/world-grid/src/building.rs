//! One building.

use kinstead_foundation::{Key, Minute};
use kinstead_records::Persist;

use crate::{Side, Tile};

#[derive(Clone, Debug, PartialEq, Persist)]
pub struct Building {
    pub tile: Tile,
    /// The side that its door is on.
    pub facing: Side,
    pub used_as: Use,
    pub wealth: Wealth,
    pub built: Minute,
    pub demolished: Option<Minute>,
    /// How many dwellings it was built with.
    pub(crate) room: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist)]
pub enum Use {
    Home(HomeForm),
    Workplace(Presence),
    Amenity(Amenity),
}

/// What a town has that nobody lives or works in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist)]
pub enum Amenity {
    CarPark,
    Station,
    Quay,
    ClockTower,
    Minster,
    WaterTower,
}

impl Amenity {
    /// These raise the value of land as a park does.
    pub const LANDMARKS: [Self; 3] = [Self::ClockTower, Self::Minster, Self::WaterTower];

    pub fn label(self) -> &'static str {
        ["car park", "railway station", "quay", "clock tower", "minster", "water tower"]
            [self as usize]
    }
}

/// What a workplace is to those who live near it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist)]
pub enum Presence {
    Quiet,
    Smoky,
    /// As good as a park.
    Green,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Persist)]
pub enum HomeForm {
    House,
    Terrace,
    Flats,
    Tower,
}

/// How well-off a building's quarter was when it was built.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Persist)]
pub enum Wealth {
    Modest,
    Middling,
    Rich,
}

impl HomeForm {
    /// How many households it holds, unless it grew on a lot.
    pub fn dwellings(self) -> usize {
        [1, 3, 6, 12][self as usize]
    }

    pub fn label(self) -> &'static str {
        ["house", "terrace", "block of flats", "tall block of flats"][self as usize]
    }
}

impl Building {
    pub(crate) fn new(
        (tile, facing): (Tile, Side),
        used_as: Use,
        wealth: Wealth,
        built: Minute,
    ) -> Self {
        let room = if let Use::Home(form) = used_as { form.dwellings() as u8 } else { 0 };
        Self { tile, facing, used_as, wealth, built, demolished: None, room }
    }

    pub fn key(&self) -> Key {
        self.tile.key().with(self.built.0)
    }

    /// The tile outside its door.
    pub fn doorstep(&self) -> Tile {
        self.tile.toward(self.facing)
    }

    /// How many households can live in it now.
    pub fn dwellings(&self) -> usize {
        if self.demolished.is_none() { self.room.into() } else { 0 }
    }
}
