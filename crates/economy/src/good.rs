//! What is bought and sold, from `data/goods/`.

use kinstead_foundation::data::{Dollars, Names, Number, Word};
use kinstead_foundation::{Cents, GoodId, Key};
use serde::Deserialize;

#[derive(Clone, Debug)]
pub struct Good {
    pub label: String,
    /// Whether the outside world takes any surplus.
    pub exported: bool,
    pub(crate) key: Key,
    /// What one person needs of it in a month, at par.
    pub(crate) need: Cents,
    /// The good's weight in what is spent beyond needs.
    pub(crate) treat: f32,
    /// Multiplies both of those for children, adults and elders.
    pub(crate) appeal: [f32; 3],
    /// The percentage by which treats of it fall when its price rises by one.
    pub(crate) elasticity: f32,
    /// At this many tiles a seller draws half the custom that it would next door.
    pub(crate) reach: f32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RawGood {
    pub(crate) id: Word,
    label: Option<String>,
    #[serde(default)]
    exported: bool,
    #[serde(default)]
    need: Dollars,
    treat: Option<Number<0, 1000>>,
    appeal: Option<[Number<0, 100>; 3]>,
    elasticity: Option<Number<0, 10>>,
    reach: Option<Number<1, 1000>>,
}

impl Good {
    pub(crate) fn compile(id: GoodId, raw: &RawGood, names: &Names<GoodId>) -> Self {
        Self {
            label: names.label(id, raw.label.as_ref()),
            exported: raw.exported,
            key: Key::of(names.name(id)),
            need: raw.need.0,
            treat: raw.treat.map_or(0.0, |treat| treat.0),
            appeal: raw.appeal.map_or([1.0; 3], |appeal| appeal.map(|it| it.0)),
            elasticity: raw.elasticity.map_or(1.0, |elasticity| elasticity.0),
            reach: raw.reach.map_or(60.0, |reach| reach.0),
        }
    }

    /// Whether households buy it.
    pub fn is_wanted(&self) -> bool {
        self.need > Cents::ZERO || self.treat > 0.0
    }

    /// Whether two sellers so far apart draw on the same shoppers.
    pub fn are_within_rivalry_range(&self, tiles: u32) -> bool {
        tiles as f32 <= 2.0 * self.reach
    }

    /// How a seller's pull falls with distance, from 1 next door toward 0.
    pub(crate) fn nearness(&self, tiles: u32) -> f32 {
        nearness(tiles, self.reach)
    }
}

pub(crate) fn nearness(tiles: u32, reach: f32) -> f32 {
    let far = tiles as f32 / reach;
    1.0 / (1.0 + far * far)
}

/// When even the `nearest` seller is beyond a good's reach, people begin to buy it out of town.
pub(crate) fn share_in_town(nearest: f32) -> f32 {
    (2.0 * nearest).min(1.0)
}
