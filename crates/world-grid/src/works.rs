//! Building and demolition: what may be done where, and for how much.

use kinstead_foundation::{BuildingId, Cents, Minute};

use crate::{Building, Cover, Map, Terrain, Tile, TownRules, Use, Wealth};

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
    Clearance {
        at: Tile,
    },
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
        let prices = &rules.prices;
        let (Works::Road { to: at, .. } | Works::Building { at, .. } | Works::Clearance { at }) =
            works;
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
            Works::Building { used_as, .. } => match (self.cover(at), self.terrain(at), used_as) {
                (_, Terrain::Water, _) => Err(Obstacle::Water),
                (cover, ..) if !matches!(cover, Cover::None | Cover::Field) => {
                    Err(Obstacle::Occupied)
                }
                _ if self.frontage(at).is_none() => Err(Obstacle::NoRoad),
                (.., Use::Home(form)) => Ok(prices.dwelling.0 * form.dwellings() as i64),
                (.., Use::Workplace) => Ok(prices.workplace.0),
            },
            Works::Clearance { .. } => match (self.cover(at), self.terrain(at)) {
                (Cover::None, Terrain::Meadow | Terrain::Water) => Err(Obstacle::NothingToClear),
                _ => Ok(Cents::ZERO),
            },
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
                None
            }
            Works::Building { at, used_as } => {
                let (facing, wealth) = (self.frontage(at)?, self.wealth_around(at));
                let building =
                    Building { tile: at, facing, used_as, wealth, built: now, demolished: None };
                Some(self.add_building(building))
            }
            Works::Clearance { at } => {
                let building = self.building_at(at);
                self.set_cover(at, Cover::None);
                self.turn_doors_beside(at);
                building.inspect(|building| self.buildings[*building].demolished = Some(now))
            }
        }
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
