//! Zones, and the figures by which they grow. The Classic board and the living town differ only in
//! those figures, and in who is counted.

use kinstead_foundation::data::Number;
use kinstead_records::Persist;
use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Persist)]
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

/// `data/town.yaml` explains each figure.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Zoning {
    pub(crate) powered_by_a_plant: Number<1, 65536>,
    pub(crate) smoke: Smoke,
    pub(crate) land_value: LandValue,
    pub(crate) homes: Appetite,
    pub(crate) shops: Appetite,
    pub(crate) workshops: Appetite,
    pub(crate) scales_from: Number<1, 1_000_000>,
    pub(crate) falls_below: Number<-101, 0>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Smoke {
    pub(crate) workshop: i8,
    pub(crate) plant: i8,
    pub(crate) park: i8,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct LandValue {
    pub(crate) park: u8,
    pub(crate) water_or_woods: u8,
}

/// How much of one zone a town wants.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Appetite {
    pub(crate) per_level: Number<0, 1000>,
    pub(crate) share: Number<0, 10>,
    pub(crate) base: Number<-100, 100>,
    pub(crate) slope: Number<0, 100>,
}

/// What demand is read from: the workers who have homes, and the jobs in shops and in workshops.
#[derive(Clone, Copy, Debug, Default, PartialEq, Persist)]
pub struct Headcount(pub [f64; 3]);

impl Zone {
    pub const ALL: [Self; 3] = [Self::Homes, Self::Shops, Self::Workshops];

    pub fn label(self) -> &'static str {
        ["homes", "shops", "workshops"][self as usize]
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
        count.0[zone as usize] += f64::from(self.appetite(zone).per_level.0) * levels;
    }

    /// From -100 to 100. Homes follow jobs, and shops and workshops follow workers.
    pub fn demand(&self, count: Headcount, zone: Zone) -> i32 {
        let Appetite { share, base, slope, .. } = self.appetite(zone);
        let followed = if zone == Zone::Homes { count.jobs() } else { count.workers() };
        let gap = round_half_up(followed * f64::from(share.0)) - count.0[zone as usize];
        let scale = (count.workers() / f64::from(self.scales_from.0)).max(1.0);
        let demand = f64::from(base.0) + round_half_up(gap * f64::from(slope.0) / scale);
        demand.clamp(-100.0, 100.0) as i32
    }

    fn appetite(&self, zone: Zone) -> Appetite {
        [self.homes, self.shops, self.workshops][zone as usize]
    }
}

/// Halves go toward +∞, as they do in JavaScript and so in Gridtown.
pub(crate) fn round_half_up(value: f64) -> f64 {
    value.floor() + f64::from(value - value.floor() >= 0.5)
}
