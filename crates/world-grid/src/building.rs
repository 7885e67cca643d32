//! One building.

use kinstead_foundation::{Key, Minute};
use kinstead_records::Persist;
use strum::IntoStaticStr;

use crate::{Side, Tile};

#[derive(Clone, Debug, PartialEq, Persist)]
pub struct Building {
    pub tile: Tile,
    /// The side that its door is on.
    pub facing: Side,
    pub used_as: BuildingUse,
    pub wealth: Wealth,
    pub built: Minute,
    pub demolished: Option<Minute>,
    /// How many dwellings it was built with.
    pub(crate) room: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist)]
#[persist(as = Use)]
pub enum BuildingUse {
    Home(HomeForm),
    Workplace(WorkplaceImpact),
    Amenity(Amenity),
}

/// What a town has that nobody lives or works in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Amenity {
    #[strum(to_string = "car park")]
    CarPark,
    #[strum(to_string = "railway station")]
    Station,
    Quay,
    #[strum(to_string = "clock tower")]
    ClockTower,
    Minster,
    #[strum(to_string = "water tower")]
    WaterTower,
}

impl Amenity {
    /// The amenities that raise the value of land as a park does.
    pub const LANDMARKS: [Self; 3] = [Self::ClockTower, Self::Minster, Self::WaterTower];

    pub fn label(self) -> &'static str {
        self.into()
    }
}

/// What a workplace is to those who live near it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist)]
#[persist(as = Presence)]
pub enum WorkplaceImpact {
    Quiet,
    Smoky,
    /// The workplace does as much good as a park.
    Green,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Persist, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum HomeForm {
    House,
    Terrace,
    #[strum(to_string = "block of flats")]
    Flats,
    #[strum(to_string = "tall block of flats")]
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
        match self {
            Self::House => 1,
            Self::Terrace => 3,
            Self::Flats => 6,
            Self::Tower => 12,
        }
    }

    pub fn label(self) -> &'static str {
        self.into()
    }
}

impl Building {
    pub(crate) fn new(
        (tile, facing): (Tile, Side),
        used_as: BuildingUse,
        wealth: Wealth,
        built: Minute,
    ) -> Self {
        let room = if let BuildingUse::Home(form) = used_as { form.dwellings() as u8 } else { 0 };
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
