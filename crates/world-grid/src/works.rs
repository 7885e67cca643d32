//! Building and demolition: what may be done where, and for how much.

use kinstead_foundation::{BuildingId, Cents, Minute};
use kinstead_records::Persist;

use crate::{
    Amenity, Building, BuildingUse, Cover, Fixture, HomeForm, Lot, Map, Road, Terrain, Tile,
    TownRules, Wealth, WorkplaceImpact, Zone,
};

/// What is laid along a stroke. A road takes the place of a lesser one, and never of a greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist)]
pub enum Paving {
    TwoWay(Road),
    /// A street that runs the way that it is drawn.
    OneWay,
}

impl Paving {
    pub const STREET: Self = Self::TwoWay(Road::Street);

    pub fn label(self) -> &'static str {
        if let Self::TwoWay(road) = self { road.label() } else { "one-way street" }
    }

    fn road(self) -> Road {
        if let Self::TwoWay(road) = self { road } else { Road::Street }
    }
}

/// A change to the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Works {
    /// A road along [`Tile::path_to`].
    Road {
        from: Tile,
        to: Tile,
        paving: Paving,
    },
    Fixture {
        at: Tile,
        fixture: Fixture,
    },
    Building {
        at: Tile,
        used_as: BuildingUse,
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
        | Self::Fixture { at, .. }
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
pub enum BuildError {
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
    #[error("only a road can pass under the railway, and it is not the town's to bulldoze")]
    Railway,
    #[error("drag along a street, the way that it is to run")]
    NoDirection,
    #[error("that goes where three or four roads meet")]
    NoJunction,
    #[error("a bus stop goes on a straight piece of road, and not on a bridge")]
    NotStraight,
    #[error("there is one there already, or very near")]
    AlreadyFitted,
}

impl Map {
    /// The price of some works, if they are possible. Clearing is free, so that it is always
    /// allowed.
    pub fn quote(&self, works: Works, rules: &TownRules) -> Result<Cents, BuildError> {
        let prices = &rules.prices;
        let at = works.tile();
        if !self.contains(at) {
            return Err(BuildError::OffMap);
        }
        match works {
            Works::Road { from, .. } if !self.contains(from) => Err(BuildError::OffMap),
            Works::Road { from, to, paving } => self.quote_road([from, to], paving, rules),
            Works::Fixture { fixture, .. } => self.quote_fixture(at, fixture, rules),
            _ if self.cover(at) == Cover::Arches => Err(BuildError::Railway),

            Works::Clearance { .. } => match (self.cover(at), self.terrain(at)) {
                (Cover::None, Terrain::Meadow | Terrain::Water) => Err(BuildError::NothingToClear),
                _ => Ok(Cents::ZERO),
            },
            _ if self.terrain(at) == Terrain::Water => Err(BuildError::Water),
            _ if !matches!(self.cover(at), Cover::None | Cover::Field) => Err(BuildError::Occupied),
            Works::Lot { zone, .. } => Ok(prices.zones[zone as usize].0),
            Works::Park { .. } => Ok(prices.park.0),
            Works::Plant { .. } => Ok(prices.plant.0),
            Works::Building { .. } if self.door_side(at).is_none() => Err(BuildError::NoRoad),
            Works::Building { used_as: BuildingUse::Home(form), .. } => {
                Ok(prices.dwelling.0 * form.dwellings() as i64)
            }
            Works::Building { used_as: BuildingUse::Amenity(Amenity::CarPark), .. } => {
                Ok(prices.car_park.0)
            }
            Works::Building { .. } => Ok(prices.workplace.0),
        }
    }

    fn quote_road(
        &self,
        [from, to]: [Tile; 2],
        paving: Paving,
        rules: &TownRules,
    ) -> Result<Cents, BuildError> {
        let prices = &rules.prices;
        let road = paving.road();
        let is_one_way = paving == Paving::OneWay;
        let tiles = from.path_to(to);
        let is_turned = |(tile, next): &(Tile, Tile)| {
            tile.side_of(*next).is_some_and(|side| {
                self.is_barred(*tile, side) || self.is_barred(*next, side.opposite()) != is_one_way
            })
        };
        let turned = tiles.clone().zip(tiles.clone().skip(1)).filter(is_turned).count();
        let unpaved = tiles.filter(|tile| self.road(*tile) < Some(road));
        let price = |tile| match (self.cover(tile), self.terrain(tile)) {
            (Cover::None | Cover::Arches, Terrain::Water) => {
                Ok(prices.roads[road as usize].0 + prices.bridge.0)
            }
            (Cover::None | Cover::Field | Cover::Arches | Cover::Road(_), _) => {
                Ok(prices.roads[road as usize].0)
            }
            _ => Err(BuildError::Occupied),
        };
        match unpaved.clone().next() {
            _ if is_one_way && from == to => Err(BuildError::NoDirection),
            None if turned == 0 => Err(BuildError::AlreadyRoad),
            _ => {
                Ok(unpaved.map(price).sum::<Result<Cents, _>>()? + prices.one_way.0 * turned as i64)
            }
        }
    }

    fn quote_fixture(
        &self,
        at: Tile,
        fixture: Fixture,
        rules: &TownRules,
    ) -> Result<Cents, BuildError> {
        let prices = &rules.prices;
        let is_stop = fixture == Fixture::BusStop;
        let mut near = at.within(if is_stop { rules.bus_stops_apart.0 as i16 } else { 0 });
        match self.suits(at, fixture) {
            false if !is_stop => Err(BuildError::NoJunction),
            suits if !suits || is_stop && self.terrain(at) == Terrain::Water => {
                Err(BuildError::NotStraight)
            }
            _ if near.any(|it| self.fixture(it) == Some(fixture)) => Err(BuildError::AlreadyFitted),
            _ => Ok(match fixture {
                Fixture::Signals => prices.signals.0,
                Fixture::Roundabout => prices.roundabout.0,
                Fixture::BusStop => prices.bus_stop.0,
            }),
        }
    }

    /// Whether the bulldozer would take up a tile of road. It takes whatever is fitted there first.
    pub fn would_remove_road(&self, works: Works) -> bool {
        matches!(works, Works::Clearance { at } if self.is_road(at) && self.fixture(at).is_none())
    }

    /// Carries out works that have been [quoted](Self::quote), and returns the building that went
    /// up or came down.
    pub fn apply_construction(&mut self, works: Works, now: Minute) -> Option<BuildingId> {
        match works {
            Works::Road { from, to, paving } => {
                for tile in from.path_to(to) {
                    if self.road(tile) < Some(paving.road()) {
                        self.set_cover(tile, Cover::Road(paving.road()));
                        self.turn_doors_beside(tile);
                    }
                }
                for (tile, next) in from.path_to(to).zip(from.path_to(to).skip(1)) {
                    self.set_one_way(tile, tile.side_of(next)?, paving == Paving::OneWay);
                }
            }
            Works::Fixture { at, fixture } => {
                self.edit_fittings(at, |it| it.fixture = Some(fixture))
            }
            Works::Clearance { at } if self.fixture(at).is_some() => {
                self.edit_fittings(at, |it| it.fixture = None)
            }
            Works::Lot { at, zone } => self.zone(at, zone),
            Works::Park { at } => self.set_cover(at, Cover::Park),
            Works::Plant { at } => self.set_cover(at, Cover::Plant),
            Works::Building { at, used_as } => {
                let facing = self.door_side(at)?;
                let wealth = self.wealth_around(at);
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
    pub fn build_to_level(
        &mut self,
        tile: Tile,
        level: u8,
        rules: &TownRules,
        now: Minute,
    ) -> Option<BuildingId> {
        let used_as = match self.lot(tile)?.zone {
            Zone::Homes if level == Lot::TOP_LEVEL => BuildingUse::Home(HomeForm::Flats),
            Zone::Homes => BuildingUse::Home(HomeForm::Terrace),
            Zone::Shops => BuildingUse::Workplace(WorkplaceImpact::Quiet),
            Zone::Workshops => BuildingUse::Workplace(WorkplaceImpact::Smoky),
        };
        let id = match self.building_at(tile) {
            Some(id) => id,
            None => {
                let land = rules.land(self);
                let value = if land.smoke(tile) > 0 { 0 } else { land.value(tile) };
                let wealth = rules.wealth_at(value);
                self.add_building(Building::new(
                    (tile, self.door_side(tile)?),
                    used_as,
                    wealth,
                    now,
                ))
            }
        };
        self.set_level(tile, level);
        let building = &mut self.buildings[id];
        if level == 0 {
            building.demolished = Some(now);
            self.set_cover(tile, Cover::Lot);
        } else if let BuildingUse::Home(_) = used_as {
            building.used_as = used_as;
            building.room = level * rules.dwellings_per_level.0 as u8;
        }
        Some(id)
    }

    /// A building whose door has no road uses another side that has one.
    fn turn_doors_beside(&mut self, tile: Tile) {
        for beside in tile.neighbours() {
            if let Some(building) = self.building_at(beside)
                && !self.is_road(self[building].doorstep())
                && let Some(side) = self.door_side(beside)
            {
                self.buildings[building].facing = side;
            }
        }
    }

    /// How well-off a new building would be. It is in keeping with the nearest old one.
    pub fn wealth_around(&self, at: Tile) -> Wealth {
        let around = at.offset([-4, -4]).area_to(at.offset([4, 4]));
        let buildings = around.filter_map(|tile| self.building_at(tile)).map(|id| &self[id]);
        let nearest = buildings.min_by_key(|building| building.tile.steps_to(at));
        nearest.map_or(Wealth::Middling, |building| building.wealth)
    }
}
