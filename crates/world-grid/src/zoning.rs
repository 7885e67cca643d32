//! Zones, and the figures by which they grow. The Classic board and the living town differ only in
//! those figures, and in who is counted.

use kinstead_foundation::data::Number;
use kinstead_records::Persist;
use serde::Deserialize;
use strum::{EnumCount, IntoStaticStr, VariantArray};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Persist,
    IntoStaticStr,
    EnumCount,
    VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Zone {
    Homes,
    Shops,
    Workshops,
}

/// A zoned tile. At level 0 nothing stands on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist)]
pub struct Lot {
    pub zone: Zone,
    pub level: u8,
}

/// The figures by which lots grow. `data/town.yaml` explains each.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Zoning {
    pub powered_by_a_plant: Number<1, 65536>,
    pub smoke: Smoke,
    pub land_value: LandValue,
    pub homes: DemandRules,
    pub shops: DemandRules,
    pub workshops: DemandRules,
    pub scales_from: Number<1, 1_000_000>,
    pub falls_below: Number<-101, 0>,
}

/// What each source adds to the smoke of the tiles near it.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Smoke {
    pub workshop: i8,
    pub plant: i8,
    pub park: i8,
}

/// What each attraction adds to the value of the tiles near it.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LandValue {
    pub park: u8,
    pub water_or_woods: u8,
}

/// How much of one zone a town wants.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DemandRules {
    pub per_level: Number<0, 1000>,
    pub share: Number<0, 10>,
    pub base: Number<-100, 100>,
    pub slope: Number<0, 100>,
}

/// What demand is read from: the workers who have homes, and the jobs in shops and in workshops.
#[derive(Clone, Copy, Debug, Default, PartialEq, Persist)]
pub struct Headcount(pub [f64; 3]);

impl Zone {
    pub const ALL: [Self; Self::COUNT] =
        *Self::VARIANTS.as_array().expect("the count is of the variants");

    pub fn label(self) -> &'static str {
        self.into()
    }
}

impl Lot {
    pub const TOP_LEVEL: u8 = 3;

    /// The size that a business can reach at some level, if it could reach `largest` at the top.
    pub fn room_at(level: u8, largest: u8) -> u8 {
        (largest * level / Self::TOP_LEVEL).max(1)
    }
}

impl Headcount {
    pub fn workers(self) -> f64 {
        self.0[Zone::Homes as usize]
    }

    pub fn jobs(self) -> f64 {
        self.0[Zone::Shops as usize] + self.0[Zone::Workshops as usize]
    }
}

impl Zoning {
    /// How many lots and buildings one plant powers.
    pub fn plant_capacity(&self) -> usize {
        self.powered_by_a_plant.0 as usize
    }

    /// Counts the workers or the jobs that so many levels of a zone stand for.
    pub fn add_levels(&self, count: &mut Headcount, zone: Zone, levels: f64) {
        count.0[zone as usize] += f64::from(self.demand_rules(zone).per_level.0) * levels;
    }

    /// The demand for a zone, from -100 to 100. Homes follow jobs, and shops and workshops follow
    /// workers.
    pub fn demand(&self, count: Headcount, zone: Zone) -> i32 {
        let DemandRules { share, base, slope, .. } = self.demand_rules(zone);
        let followed = if zone == Zone::Homes { count.jobs() } else { count.workers() };
        let gap = round_half_up(followed * f64::from(share.0)) - count.0[zone as usize];
        let scale = (count.workers() / f64::from(self.scales_from.0)).max(1.0);
        let demand = f64::from(base.0) + round_half_up(gap * f64::from(slope.0) / scale);
        demand.clamp(-100.0, 100.0) as i32
    }

    fn demand_rules(&self, zone: Zone) -> DemandRules {
        match zone {
            Zone::Homes => self.homes,
            Zone::Shops => self.shops,
            Zone::Workshops => self.workshops,
        }
    }
}

/// Rounds halves toward +∞, as JavaScript does and so Gridtown does.
pub fn round_half_up(value: f64) -> f64 {
    value.floor() + f64::from(value - value.floor() >= 0.5)
}
