//! How each tile stands for power, smoke and value, and what a month would do to each lot.
//!
//! Smoke and value are summed from the few tiles within reach whenever they are asked for, so an
//! edit has no field to bring up to date.

use crate::{
    Amenity, BuildingUse, Cover, Headcount, Lot, Map, Terrain, Tile, WorkplaceImpact, Works, Zone,
    Zoning,
};

/// A map under one set of rules, with the count that this month's growth starts from.
#[derive(Clone, Copy, Debug)]
pub struct Land<'a> {
    pub map: &'a Map,
    pub rules: &'a Zoning,
    pub count: Headcount,
}

/// One lot's turn in the month's sweep.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LotGrowth {
    pub tile: Tile,
    pub lot: Lot,
    pub has_road: bool,
    pub has_power: bool,
    /// Whether smoke holds the lot back. Only homes mind smoke.
    pub is_smoky: bool,
    /// The demand for its zone, once the lots before it have had their turns.
    pub demand: i32,
    pub next_level: u8,
}

/// What a lot lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GrowthBlocker {
    Road,
    Power,
    CleanAir,
    Demand,
}

impl<'a> Land<'a> {
    /// How many steps smoke and a park's good carry.
    pub const REACH: i16 = 2;

    /// How many lots and buildings need power, and how many the plants could serve.
    pub fn load_and_capacity(self) -> [usize; 2] {
        [self.map.stock().consumers.len(), self.capacity()]
    }

    fn capacity(self) -> usize {
        self.map.stock().plants * self.rules.plant_capacity()
    }

    /// Whether a tile has power, which goes round in reading order until it runs out. None for a
    /// tile that needs none.
    pub fn has_power(self, tile: Tile) -> Option<bool> {
        Some(self.map.stock().consumer_index(tile).ok()? < self.capacity())
    }

    /// Whether signals on a tile are lit. They draw too little to count, but are dark wherever the
    /// power has run out.
    pub fn powers_signals_at(self, tile: Tile) -> bool {
        let (Ok(place) | Err(place)) = self.map.stock().consumer_index(tile);
        place.max(1) <= self.capacity()
    }

    /// How many more lots and buildings would be without power after some works.
    pub fn would_lose_power(self, works: &[Works]) -> usize {
        let plant = self.rules.plant_capacity() as i64;
        let [load, capacity] = self.load_and_capacity().map(|it| it as i64);
        let added = works.iter().map(|works| match (works, self.map.cover(works.tile())) {
            (Works::Lot { .. } | Works::Building { .. }, _) => 1,
            (Works::Plant { .. }, _) => -plant,
            (Works::Clearance { .. }, Cover::Plant) => plant,
            (Works::Clearance { .. }, Cover::Lot | Cover::Building(_)) => -1,
            _ => 0,
        });
        (load - capacity + added.sum::<i64>() - (load - capacity).max(0)).max(0) as usize
    }

    /// The smoke on a tile. Parks can take it below 0.
    pub fn smoke(self, tile: Tile) -> i32 {
        tile.within(Self::REACH).map(|near| self.emission(near)).sum()
    }

    /// The tiles whose smoke reaches a given tile.
    pub fn smoke_sources(self, tile: Tile) -> impl Iterator<Item = Tile> + 'a {
        tile.within(Self::REACH).filter(move |near| self.emission(*near) > 0)
    }

    pub fn value(self, tile: Tile) -> i32 {
        let map = self.map;
        let worth = self.rules.land_value;
        let is_view = |near: &Tile| map.contains(*near) && map.terrain(*near) != Terrain::Meadow;
        let views = tile.within(1).filter(is_view).count();
        let is_landmark = |id| matches!(map[id].used_as, BuildingUse::Amenity(it) if Amenity::LANDMARKS.contains(&it));
        let landmarks =
            tile.within(Self::REACH).filter(|it| map.building_at(*it).is_some_and(is_landmark));
        ((self.parks_near(tile) + landmarks.count()) * usize::from(worth.park)
            + views * usize::from(worth.water_or_woods)) as i32
    }

    pub fn demand(self, zone: Zone) -> i32 {
        self.rules.demand(self.count, zone)
    }

    /// Every lot's turn, in reading order. The month carries these out, and a forecast only reads
    /// them.
    pub fn monthly_growth(self) -> impl Iterator<Item = LotGrowth> + 'a {
        let mut count = self.count;
        self.map.lots().map(move |(tile, lot)| {
            let mut verdict = LotGrowth {
                tile,
                lot,
                has_road: self.map.door_side(tile).is_some(),
                has_power: self.has_power(tile) == Some(true),
                is_smoky: lot.zone == Zone::Homes && self.smoke(tile) > 0,
                demand: self.rules.demand(count, lot.zone),
                next_level: lot.level,
            };
            verdict.next_level = verdict.decide(self.rules);
            let gained = f64::from(verdict.next_level) - f64::from(lot.level);
            self.rules.add_levels(&mut count, lot.zone, gained);
            verdict
        })
    }

    pub fn growth_at(self, tile: Tile) -> Option<LotGrowth> {
        self.map.lot(tile)?;
        self.monthly_growth().find(|verdict| verdict.tile == tile)
    }

    pub fn parks_near(self, tile: Tile) -> usize {
        tile.within(Self::REACH).filter(|near| self.is_green(*near)).count()
    }

    pub fn nearest_park(self, tile: Tile) -> Option<Tile> {
        tile.within(Self::REACH)
            .filter(|near| self.is_green(*near))
            .min_by_key(|it| it.steps_to(tile))
    }

    /// Whether a tile does the good of a park.
    pub fn is_green(self, tile: Tile) -> bool {
        self.presence(tile) == WorkplaceImpact::Green
    }

    fn emission(self, tile: Tile) -> i32 {
        let smoke = self.rules.smoke;
        i32::from(match self.presence(tile) {
            WorkplaceImpact::Quiet => 0,
            WorkplaceImpact::Green => smoke.park,
            WorkplaceImpact::Smoky if self.map.cover(tile) == Cover::Plant => smoke.plant,
            WorkplaceImpact::Smoky => smoke.workshop,
        })
    }

    /// Land that is zoned for workshops smokes even while it is empty.
    fn presence(self, tile: Tile) -> WorkplaceImpact {
        match self.map.cover(tile) {
            Cover::Park => WorkplaceImpact::Green,
            Cover::Plant => WorkplaceImpact::Smoky,
            Cover::Lot if self.map.lot(tile).is_some_and(|it| it.zone == Zone::Workshops) => {
                WorkplaceImpact::Smoky
            }
            Cover::Building(id) if let BuildingUse::Workplace(presence) = self.map[id].used_as => {
                presence
            }
            _ => WorkplaceImpact::Quiet,
        }
    }
}

impl LotGrowth {
    pub fn grows(self) -> bool {
        self.next_level > self.lot.level
    }

    pub fn shrinks(self) -> bool {
        self.next_level < self.lot.level
    }

    /// How many of its dwellings a lot that shrinks is left with.
    pub fn dwellings_kept(self, dwellings: usize) -> usize {
        dwellings * usize::from(self.next_level) / usize::from(self.lot.level)
    }

    /// The first thing that holds the lot back or pulls it down. None if it grows, or is safely at
    /// the top.
    pub fn lack(self) -> Option<GrowthBlocker> {
        let Lot { level, .. } = self.lot;
        match self {
            Self { has_road: false, .. } => Some(GrowthBlocker::Road),
            Self { has_power: false, .. } => Some(GrowthBlocker::Power),
            Self { is_smoky: true, .. } if level > 1 || level == 1 && !self.shrinks() => {
                Some(GrowthBlocker::CleanAir)
            }
            _ if self.grows() || self.next_level == Lot::TOP_LEVEL => None,
            _ => Some(GrowthBlocker::Demand),
        }
    }

    fn decide(self, rules: &Zoning) -> u8 {
        let level = self.lot.level;
        let ceiling = if self.is_smoky { 1 } else { Lot::TOP_LEVEL };
        if !self.has_road || !self.has_power || level > ceiling {
            level.saturating_sub(1)
        } else if self.demand > 0 && level < ceiling {
            level + 1
        } else if (self.demand as f32) < rules.falls_below.0 {
            level.saturating_sub(1)
        } else {
            level
        }
    }
}
