//! Building and demolition: what may be done where, and for how much.

use kinstead_foundation::{BuildingId, Cents, Minute};

use crate::{
    Building, Cover, HomeForm, Lot, Map, Presence, Terrain, Tile, TownRules, Use, Wealth, Zone,
};

/// The land value from which what grows on a lot is middling, and rich.
const QUARTERS_FROM: [i32; 2] = [1, 8];

/// A change to the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Works {
    /// Along [`Tile::path_to`], over whatever is not road already.
    Road {
        from: Tile,
        to: Tile,
    },
    Building {
        at: Tile,
        used_as: Use,
    },
    Lot {
        at: Tile,
        zone: Zone,
    },
    Park {
        at: Tile,
    },
    Plant {
        at: Tile,
    },
    Clearance {
        at: Tile,
    },
}

impl Works {
    /// Where it is, or for a road where it ends.
    pub fn tile(self) -> Tile {
        let (Self::Road { to: at, .. }
        | Self::Building { at, .. }
        | Self::Lot { at, .. }
        | Self::Park { at }
        | Self::Plant { at }
        | Self::Clearance { at }) = self;
        at
    }
}

/// Why works cannot go ahead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Obstacle {
    #[error("that is off the map")]
    OffMap,
    #[error("only a road can cross water")]
    Water,
    #[error("something stands in the way; bulldoze it first")]
    Occupied,
    #[error("there is a road there already")]
    AlreadyRoad,
    #[error("a building needs a road beside it")]
    NoRoad,
    #[error("there is nothing there to bulldoze")]
    NothingToClear,
}

impl Map {
    /// The price of some works, if they are possible. Clearing is free, so that it is always
    /// allowed.
    pub fn quote(&self, works: Works, rules: &TownRules) -> Result<Cents, Obstacle> {
        let (prices, at) = (&rules.prices, works.tile());
        if !self.contains(at) {
            return Err(Obstacle::OffMap);
        }
        match works {
            Works::Road { from, .. } if !self.contains(from) => Err(Obstacle::OffMap),
            Works::Road { from, to } => {
                let mut unpaved = from.path_to(to).filter(|tile| !self.is_road(*tile)).peekable();
                unpaved.peek().ok_or(Obstacle::AlreadyRoad)?;
                let price = |tile| match (self.cover(tile), self.terrain(tile)) {
                    (Cover::None, Terrain::Water) => Ok(prices.bridge.0),
                    (Cover::None | Cover::Field, _) => Ok(prices.road.0),
                    _ => Err(Obstacle::Occupied),
                };
                unpaved.map(price).sum()
            }

            Works::Clearance { .. } => match (self.cover(at), self.terrain(at)) {
                (Cover::None, Terrain::Meadow | Terrain::Water) => Err(Obstacle::NothingToClear),
                _ => Ok(Cents::ZERO),
            },
            _ if self.terrain(at) == Terrain::Water => Err(Obstacle::Water),
            _ if !matches!(self.cover(at), Cover::None | Cover::Field) => Err(Obstacle::Occupied),
            Works::Lot { zone, .. } => Ok(prices.zones[zone as usize].0),
            Works::Park { .. } => Ok(prices.park.0),
            Works::Plant { .. } => Ok(prices.plant.0),
            Works::Building { .. } if self.frontage(at).is_none() => Err(Obstacle::NoRoad),
            Works::Building { used_as: Use::Home(form), .. } => {
                Ok(prices.dwelling.0 * form.dwellings() as i64)
            }
            Works::Building { .. } => Ok(prices.workplace.0),
        }
    }

    /// Carries out works that have been [quoted](Self::quote), and returns the building that went
    /// up or came down.
    pub fn carry_out(&mut self, works: Works, now: Minute) -> Option<BuildingId> {
        match works {
            Works::Road { from, to } => {
                for tile in from.path_to(to) {
                    if !self.is_road(tile) {
                        self.set_cover(tile, Cover::Street);
                        self.turn_doors_beside(tile);
                    }
                }
            }
            Works::Lot { at, zone } => self.zone(at, zone),
            Works::Park { at } => self.set_cover(at, Cover::Park),
            Works::Plant { at } => self.set_cover(at, Cover::Plant),
            Works::Building { at, used_as } => {
                let (facing, wealth) = (self.frontage(at)?, self.wealth_around(at));
                return Some(self.add_building(Building::new((at, facing), used_as, wealth, now)));
            }
            Works::Clearance { at } => {
                let building = self.building_at(at);
                self.clear(at);
                self.turn_doors_beside(at);
                return building
                    .inspect(|building| self.buildings[*building].demolished = Some(now));
            }
        }
        None
    }

    /// Brings a living town's lot to a level, and returns the building that this put up, altered or
    /// took down.
    pub fn build_to(
        &mut self,
        tile: Tile,
        level: u8,
        rules: &TownRules,
        now: Minute,
    ) -> Option<BuildingId> {
        let used_as = match self.lot(tile)?.zone {
            Zone::Homes if level == Lot::TOP_LEVEL => Use::Home(HomeForm::Flats),
            Zone::Homes => Use::Home(HomeForm::Terrace),
            Zone::Shops => Use::Workplace(Presence::Quiet),
            Zone::Workshops => Use::Workplace(Presence::Smoky),
        };
        let id = match self.building_at(tile) {
            Some(id) => id,
            None => {
                let land = rules.land(self);
                let value = if land.smoke(tile) > 0 { 0 } else { land.value(tile) };
                let quarter = QUARTERS_FROM.partition_point(|from| *from <= value);
                let wealth = [Wealth::Modest, Wealth::Middling, Wealth::Rich][quarter];
                self.add_building(Building::new((tile, self.frontage(tile)?), used_as, wealth, now))
            }
        };
        self.set_level(tile, level);
        let building = &mut self.buildings[id];
        if level == 0 {
            building.demolished = Some(now);
            self.set_cover(tile, Cover::Lot);
        } else if let Use::Home(_) = used_as {
            (building.used_as, building.room) =
                (used_as, level * rules.dwellings_per_level.0 as u8);
        }
        Some(id)
    }

    /// A building whose door has no road uses another side that has one.
    fn turn_doors_beside(&mut self, tile: Tile) {
        for beside in tile.neighbours() {
            if let Some(building) = self.building_at(beside)
                && !self.is_road(self[building].doorstep())
                && let Some(side) = self.frontage(beside)
            {
                self.buildings[building].facing = side;
            }
        }
    }

    /// New buildings are in keeping with the nearest old one.
    pub fn wealth_around(&self, at: Tile) -> Wealth {
        let around = at.offset([-4, -4]).area_to(at.offset([4, 4]));
        let buildings = around.filter_map(|tile| self.building_at(tile)).map(|id| &self[id]);
        let nearest = buildings.min_by_key(|building| building.tile.steps_to(at));
        nearest.map_or(Wealth::Middling, |building| building.wealth)
    }
}
