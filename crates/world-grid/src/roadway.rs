//! Kinds of road, what is fitted to them, and who has right of way where they meet.

use kinstead_records::Persist;
use strum::IntoStaticStr;

use crate::{Map, Side, Tile};

/// A straight road has a crossing on one tile in so many.
const TILES_BETWEEN_CROSSINGS: i16 = 7;

/// A kind of road. Each has right of way over those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Persist, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Road {
    Street,
    Avenue,
    #[strum(to_string = "ring road")]
    Ring,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Fixture {
    Signals,
    Roundabout,
    #[strum(to_string = "bus stop")]
    BusStop,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Persist)]
pub(crate) struct Fittings {
    /// A bit for each side by which a one-way street forbids driving off the tile.
    pub(crate) barred: u8,
    pub(crate) fixture: Option<Fixture>,
}

/// What a driver must do before coming onto a tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum JunctionControl {
    /// The tile is no junction.
    #[default]
    Open,
    Priority,
    GiveWay,
    /// Everyone stops, and they go in the order in which they came.
    Stop,
    Signals,
    /// Give way to those who are on the roundabout.
    Circle,
}

impl Road {
    pub fn label(self) -> &'static str {
        self.into()
    }

    /// The speed limit, in tiles a minute.
    pub fn speed_limit(self) -> f32 {
        match self {
            Self::Street => 1.6,
            Self::Avenue => 2.1,
            Self::Ring => 2.5,
        }
    }
}

impl Fixture {
    pub fn label(self) -> &'static str {
        self.into()
    }
}

impl Map {
    pub fn road(&self, tile: Tile) -> Option<Road> {
        self.cover(tile).road()
    }

    /// The sides on which there is more road.
    pub fn arms(&self, tile: Tile) -> impl Iterator<Item = Side> + Clone {
        Side::ALL.into_iter().filter(move |side| self.is_road(tile.toward(*side)))
    }

    pub fn is_junction(&self, tile: Tile) -> bool {
        self.is_road(tile) && self.arms(tile).count() > 2
    }

    /// The way that a road runs straight through a tile, as north or east. None if it does not.
    pub fn axis(&self, tile: Tile) -> Option<Side> {
        match tile.neighbours().map(|beside| self.is_road(tile) && self.is_road(beside)) {
            [true, false, true, false] => Some(Side::North),
            [false, true, false, true] => Some(Side::East),
            _ => None,
        }
    }

    /// The side by which an avenue that ends at the edge of the map leaves the valley.
    pub fn valley_exit(&self, tile: Tile) -> Option<Side> {
        let mut arms = self.arms(tile);
        let out = arms.next()?.opposite();
        let is_end = arms.next().is_none() && !self.contains(tile.toward(out));
        (is_end && self.road(tile) > Some(Road::Street)).then_some(out)
    }

    /// Whether a one-way street forbids leaving a tile by one side.
    pub fn is_barred(&self, tile: Tile, side: Side) -> bool {
        self.fittings.get(tile).is_some_and(|it| it.barred & side.bit() != 0)
    }

    /// The fixture that is in use on a tile. One is out of use while the roads round it do not suit
    /// it.
    pub fn fixture(&self, tile: Tile) -> Option<Fixture> {
        self.fittings.get(tile)?.fixture.filter(|fixture| self.suits(tile, *fixture))
    }

    pub(crate) fn suits(&self, tile: Tile, fixture: Fixture) -> bool {
        match fixture {
            Fixture::Signals | Fixture::Roundabout => self.is_junction(tile),
            Fixture::BusStop => self.axis(tile).is_some(),
        }
    }

    /// Whether walkers may cross the road on a tile.
    pub fn has_crossing(&self, tile: Tile) -> bool {
        match self.axis(tile) {
            Some(_) if (tile.x + tile.y) % TILES_BETWEEN_CROSSINGS != 0 => false,
            Some(_) => !tile.neighbours().into_iter().any(|beside| self.is_junction(beside)),
            None => self.arms(tile).count() > 1,
        }
    }

    /// What a driver who comes in by the side `from` must do.
    pub fn control(&self, tile: Tile, from: Side) -> JunctionControl {
        let is_major = |side: Side| self.road(tile.toward(side)) >= self.road(tile);
        match self.fixture(tile) {
            _ if !self.is_junction(tile) => JunctionControl::Open,
            Some(Fixture::Signals) => JunctionControl::Signals,
            Some(Fixture::Roundabout) => JunctionControl::Circle,
            _ if self.arms(tile).filter(|side| is_major(*side)).count() != 2 => {
                JunctionControl::Stop
            }
            _ if is_major(from) => JunctionControl::Priority,
            _ => JunctionControl::GiveWay,
        }
    }

    /// Makes the road from a tile to the next run only that way, or both ways.
    pub(crate) fn set_one_way(&mut self, tile: Tile, side: Side, is_one_way: bool) {
        self.edit_fittings(tile, |it| it.barred &= !side.bit());
        let back = side.opposite().bit();
        self.edit_fittings(tile.toward(side), |it| {
            it.barred = it.barred & !back | (back * u8::from(is_one_way));
        });
    }
}
